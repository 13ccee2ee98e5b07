//! The rows of an HTML table, whose classes may tell the clues from the digits that were solved.

use quick_xml::events::attributes::Attribute;

use super::cell_objects::Origin;
use crate::sudoku::Rules;

#[derive(Default)]
pub struct TableCell {
    pub text: String,
    /// The classes of the cell and of the elements in it.
    classes: String,
    origin: Option<Origin>,
}

impl TableCell {
    /// Adds an attribute of the cell or of an element in it.
    pub fn add_attribute(&mut self, element_name: &str, attribute: &Attribute<'_>) {
        let mark = match attribute.key.0.to_ascii_lowercase().as_str() {
            "value" if element_name == "input" => return self.text.push_str(&attribute.value),
            "class" => {
                self.classes.push_str(&attribute.value);
                Origin::parse(&attribute.value)
            }
            name => Origin::parse(name)
                .filter(|_| attribute.value.is_empty() || attribute.value == name),
        };
        self.origin = mark.or(self.origin);
    }

    fn to_field(&self) -> String {
        self.text.split_whitespace().collect()
    }
}

pub struct TableRow {
    pub line: u64,
    pub cells: Vec<TableCell>,
}

impl TableRow {
    /// Returns true if it could be a row of a grid, and not of the page's layout.
    pub fn may_be_grid_row(&self) -> bool {
        let mut fields = self.cells.iter().map(TableCell::to_field);
        self.cells.len() >= Rules::MIN_SIDE
            && fields.all(|field| field.len() <= 9 && !field.contains(','))
    }
}

fn iterate_filled_cells(rows: &[TableRow]) -> impl Iterator<Item = &TableCell> + Clone {
    let cells = rows.iter().flat_map(|row| &row.cells);
    cells.filter(|cell| !cell.text.trim().is_empty())
}

/// Returns `rows` as numbered lines of comma-separated clues. Any other digits follow in a `[State]` section.
pub fn format_lines(rows: &[TableRow]) -> Vec<(u64, String)> {
    let mut filled_cells = iterate_filled_cells(rows);
    let default_origin = Origin::find_default(filled_cells.clone().map(|cell| cell.origin));
    let is_clue = |cell: &TableCell| cell.origin.unwrap_or(default_origin) == Origin::Setter;
    let all_lines = format_rows(rows, TableCell::to_field);
    // A table whose cells are all marked as solved is a solution.
    if filled_cells.clone().all(is_clue) || !filled_cells.any(is_clue) {
        return all_lines;
    }
    let section = vec![(rows[0].line, "[State]".to_owned())];
    let format_clue = |cell: &TableCell| {
        if is_clue(cell) {
            cell.to_field()
        } else {
            String::new()
        }
    };
    [format_rows(rows, format_clue), section, all_lines].concat()
}

fn format_rows(
    rows: &[TableRow],
    format_cell: impl Fn(&TableCell) -> String,
) -> Vec<(u64, String)> {
    let format_row = |row: &TableRow| Vec::from_iter(row.cells.iter().map(&format_cell)).join(",");
    rows.iter().map(|row| (row.line, format_row(row))).collect()
}

/// Returns classes that some digits of `rows` have and others lack.
pub fn find_distinctive_classes(rows: &[TableRow]) -> Option<&str> {
    let mut classes = iterate_filled_cells(rows).map(|cell| cell.classes.as_str());
    let first = classes.next()?;
    classes
        .find(|&other| other != first)
        .map(|other| other.max(first))
}
