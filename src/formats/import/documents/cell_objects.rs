//! Grids with one JSON object or XML element per cell, which may give its coordinates, its digit and whose that is.

use crate::formats::import::decode::{decode_symbols, transpose_box_index};
use crate::formats::import::draft::{Clues, Draft, RawGrid};
use crate::formats::import::options::GridLayout;
use crate::formats::import::token::Token;
use crate::formats::labels::create_excerpt;
use crate::formats::{DiagnosticKind, GridError};
use crate::game::sudoku::Cell;
use crate::grid::{Digit, DigitSet};
use crate::sudoku::Rules;

pub const MAX_CELL_COUNT: usize = Rules::MAX_SIDE * Rules::MAX_SIDE;

pub const REGION_NAMES: [&str; 5] = ["box", "block", "region", "zone", "area"];

/// Under any key or as a class, these words mark a digit as derived from the clues, or as a clue.
const DERIVED_WORDS: [&str; 7] = [
    "calculated",
    "computed",
    "solved",
    "solver",
    "solution",
    "answer",
    "guess",
];
const CLUE_WORDS: [&str; 8] = [
    "given",
    "clue",
    "fixed",
    "locked",
    "initial",
    "original",
    "prefilled",
    "readonly",
];

/// Who has entered a digit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Setter,
    Player,
}

impl Origin {
    /// Returns the origin that one of the words of `text` names, as in `cell solved` or `is-given`.
    pub fn parse(text: &str) -> Option<Self> {
        let has_any = |known_words: &[&str]| {
            let mut words = text.split(|character: char| !character.is_alphabetic());
            words.any(|word| {
                known_words
                    .iter()
                    .any(|known| known.eq_ignore_ascii_case(word))
            })
        };
        if has_any(&["not", "non"]) {
            None
        } else if has_any(&DERIVED_WORDS) {
            Some(Self::Player)
        } else {
            has_any(&CLUE_WORDS).then_some(Self::Setter)
        }
    }

    /// Returns the origin of the unmarked digits in a grid with `marks`: if it marks its clues, they are not clues.
    pub fn find_default(mut marks: impl Iterator<Item = Option<Self>>) -> Self {
        if marks.any(|mark| mark == Some(Self::Setter)) {
            Self::Player
        } else {
            Self::Setter
        }
    }

    fn from_clue_flag(is_clue: bool) -> Self {
        if is_clue { Self::Setter } else { Self::Player }
    }
}

#[derive(Clone, Default)]
pub struct CellObject {
    row: Option<u8>,
    column: Option<u8>,
    pub value: Option<Token>,
    notes: DigitSet,
    region: Option<u8>,
    /// True if it is listed among the cells of its box, and not of its row.
    pub is_box_ordered: bool,
    origin: Option<Origin>,
    is_hidden: bool,
    /// Its other properties.
    pub unread_text: Option<String>,
}

impl CellObject {
    /// Stores the property with the lowercase `name`. Returns `None` if it is not understood.
    pub fn set_property(&mut self, name: &str, value: &str) -> Option<()> {
        let is_any = |words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(value));
        let parse_flag = || is_any(&["true", "1", "false", "0"]).then(|| is_any(&["true", "1"]));
        match name.trim_start_matches("is").trim_start_matches(['_', '-']) {
            "row" | "r" | "i" | "y" => self.row = Some(value.parse().ok()?),
            "column" | "col" | "c" | "j" | "x" => self.column = Some(value.parse().ok()?),
            "value" | "val" | "v" | "digit" | "number" | "num" => {
                self.value = Some(Token::parse(value.trim()));
            }
            "notes" | "candidates" | "pencilmarks" => {
                self.notes = value
                    .chars()
                    .filter_map(|character| Digit::new(character.to_digit(10)? as u8))
                    .collect();
            }
            name if CLUE_WORDS.contains(&name) => {
                self.origin = Some(Origin::from_clue_flag(parse_flag()?));
            }
            "editable" | "mutable" | "calculated" | "computed" | "solved" => {
                self.origin = Some(Origin::from_clue_flag(!parse_flag()?));
            }
            "hidden" => self.is_hidden = parse_flag()?,
            "visible" | "shown" | "revealed" => self.is_hidden = !parse_flag()?,
            name if REGION_NAMES.contains(&name) => self.region = Some(value.parse().ok()?),
            "origin" => self.origin = Origin::parse(value),
            _ => self.origin = Some(Origin::parse(value)?),
        }
        Some(())
    }

    pub fn is_cell(&self) -> bool {
        self.value.is_some() || self.find_coordinates().is_some()
    }

    fn find_coordinates(&self) -> Option<[usize; 2]> {
        Some([self.row?, self.column?].map(usize::from))
    }
}

/// Returns true if an XML element with the lowercase `name` may be one cell.
pub fn is_cell_name(name: &str) -> bool {
    matches!(
        name,
        "cell" | "square" | "field" | "case" | "entry" | "col" | "c"
    )
}

/// Appends `more`, up to one cell beyond the largest grid.
pub fn append_cells(cells: &mut Vec<CellObject>, more: impl IntoIterator<Item = CellObject>) {
    cells.extend(
        more.into_iter()
            .take((MAX_CELL_COUNT + 1).saturating_sub(cells.len())),
    );
}

fn collect_coordinates(cells: &[CellObject]) -> Option<Vec<[usize; 2]>> {
    cells.iter().map(CellObject::find_coordinates).collect()
}

fn find_range(numbers: impl Iterator<Item = usize> + Clone) -> (usize, usize) {
    (
        numbers.clone().min().unwrap_or(0),
        numbers.max().unwrap_or(0),
    )
}

/// Returns true if `cells` are meant as a grid, and not as a row, a box or a band. No more follow if `is_complete`.
pub fn is_whole_grid(cells: &[CellObject], is_complete: bool) -> bool {
    let spans_grid = |coordinates: Vec<[usize; 2]>| {
        let mut ranges = (0..2).map(|axis| find_range(coordinates.iter().map(|pair| pair[axis])));
        ranges.all(|(first, last)| last - first + 1 >= Rules::MIN_SIDE)
    };
    let has_grid_length =
        cells.len() == 36 || cells.len() > 64 || (is_complete && cells.len() >= 16);
    cells.len() >= Rules::MIN_SIDE
        && cells.iter().any(|cell| cell.value.is_some())
        && collect_coordinates(cells).map_or(has_grid_length, spans_grid)
}

/// Returns the first unread property that is not a number. It could tell the clues from the other digits.
pub fn find_unread_flag(cells: &[CellObject]) -> Option<DiagnosticKind> {
    let mut texts = cells
        .iter()
        .filter_map(|cell| cell.unread_text.as_deref())
        .flat_map(|text| text.split("; "));
    let text = texts.find(|text| !text.ends_with(|character: char| character.is_ascii_digit()))?;
    Some(DiagnosticKind::UnreadKey {
        text: create_excerpt(text),
    })
}

pub fn decode_cells(line: u64, cells: &[CellObject]) -> Draft {
    let cells = match arrange_cells(cells) {
        Ok(cells) => cells,
        Err(error) => return Draft::from_error(line, error),
    };
    let regions: Option<Vec<Token>> = cells
        .iter()
        .map(|cell| Some(Token::Number(u32::from(cell.region?) + 1)))
        .collect();
    let tokens = cells
        .iter()
        .map(|cell| cell.value.filter(|_| !cell.is_hidden).unwrap_or_default());
    let mut draft = decode_symbols(&RawGrid {
        may_be_box_ordered: true,
        ..RawGrid::new(GridLayout::Line, line, tokens.collect())
    });
    if let Some(regions) = regions {
        draft.apply_regions(&decode_symbols(&RawGrid::new(
            GridLayout::Line,
            line,
            regions,
        )));
    }
    draft.metadata.unread_text = cells.iter().find_map(|cell| cell.unread_text.clone());
    if let Some(clues) = draft.clues_mut() {
        extract_entries(&cells, clues);
    }
    draft
}

/// Moves the digits that are not the setter's from `clues` to its entries, and adds the notes of `cells`.
fn extract_entries(cells: &[CellObject], clues: &mut Clues) {
    let default_origin = Origin::find_default(cells.iter().map(|cell| cell.origin));
    let has_notes = clues.side() <= 9;
    for (cell, digit) in cells.iter().zip(&mut clues.digits) {
        let mut entry = Cell::default();
        if *digit == 0 && has_notes {
            entry.centre_marks = cell.notes & clues.rules.digits();
        } else if cell.origin.unwrap_or(default_origin) == Origin::Player {
            entry.player_digit = Digit::new(std::mem::take(digit));
        }
        clues.entries.push(entry);
    }
    if clues.entries.iter().all(|entry| *entry == Cell::default()) {
        clues.entries.clear();
    }
}

/// Returns one object per cell, row by row.
fn arrange_cells(cells: &[CellObject]) -> Result<Vec<CellObject>, GridError> {
    let Some(coordinates) = collect_coordinates(cells) else {
        return match cells.len() {
            _ if !cells[0].is_box_ordered => Ok(cells.to_vec()),
            81 => Ok((0..81)
                .map(|index| cells[transpose_box_index(index)].clone())
                .collect()),
            found => Err(GridError::WrongCellCount { found, side: 9 }),
        };
    };
    let (first, last) = find_range(coordinates.as_flattened().iter().copied());
    let side = last + 1 - first;
    if first > 1 || Rules::from_side(side).is_none() || (side > 9 && 8 * cells.len() < side * side)
    {
        return Err(GridError::UncertainExtent { first, last });
    }
    let mut arranged = vec![None; side * side];
    for (cell, [row, column]) in cells.iter().zip(coordinates) {
        if arranged[(row - first) * side + column - first]
            .replace(cell)
            .is_some()
        {
            return Err(GridError::DuplicateCell { row, column });
        }
    }
    Ok(arranged
        .into_iter()
        .map(|cell| cell.cloned().unwrap_or_default())
        .collect())
}
