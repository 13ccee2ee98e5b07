//! Validates the rows of one board, and numbers its regions.

use super::label::{Label, LabelText};
use crate::formats::labels::create_excerpt;
use crate::formats::{ReadError, RegionTextError};
use crate::game::RegionSession;
use crate::game::queens::Piece;
use crate::region_queens::{MAX_REGION_SIZE, MIN_REGION_SIZE, RegionError};

/// The number of rows and columns that any test but validation looks at.
const MAX_SAMPLED_LENGTH: usize = 2 * MAX_REGION_SIZE;

/// A line that may be a row of a board.
pub struct Row {
    /// The one-based number of the line that contains it.
    pub line: u64,
    /// It is never empty.
    pub labels: Vec<Label>,
    /// The line as it was written, in case it is a caption.
    pub text: String,
}

impl Row {
    /// Returns a row that is known not to be a caption.
    pub fn new(line: u64, labels: Vec<Label>) -> Self {
        Self {
            line,
            labels,
            text: String::new(),
        }
    }

    /// Returns true if at least half of the labels repeat their neighbour, as in most rows and in no word.
    pub fn has_areas(&self) -> bool {
        let pairs = self.labels.array_windows();
        let repeat_count = pairs
            .filter(|[first, second]| first.text == second.text)
            .count();
        self.labels.len() >= MIN_REGION_SIZE && 2 * repeat_count >= self.labels.len()
    }

    /// Returns true if most labels also occur in the first of `other_rows`.
    pub fn shares_labels_with(&self, other_rows: &[Self]) -> bool {
        let other_labels = Vec::from_iter(iter_sample(other_rows));
        let labels = Vec::from_iter(iter_sample(std::slice::from_ref(self)));
        let shared_labels = labels.iter().filter(|label| other_labels.contains(label));
        labels.len() >= MIN_REGION_SIZE && 2 * shared_labels.count() > labels.len()
    }
}

/// Iterates over the labels in the first [`MAX_SAMPLED_LENGTH`] rows and columns.
fn iter_sample(rows: &[Row]) -> impl Iterator<Item = &LabelText> {
    let rows = rows.iter().take(MAX_SAMPLED_LENGTH);
    rows.flat_map(|row| row.labels.iter().take(MAX_SAMPLED_LENGTH))
        .map(|label| &label.text)
}

/// Returns the distinct labels of `rows` if they are exactly a valid board.
pub fn find_valid_labels(rows: &[Row]) -> Option<Vec<&LabelText>> {
    let size = rows.len();
    if RegionError::check_size(size).is_err() || rows.iter().any(|row| row.labels.len() != size) {
        return None;
    }
    let labels = list_distinct(iter_sample(rows));
    let count_ignoring_case = || {
        list_distinct(&Vec::from_iter(
            labels.iter().map(|label| label.to_uppercase()),
        ))
        .len()
    };
    let has_all_regions =
        labels.len() == size || (labels.len() > size && count_ignoring_case() == size);
    (has_all_regions && labels.iter().all(|label| label.is_valid())).then_some(labels)
}

/// A board, or the reason that some rows are not one.
#[derive(Debug)]
pub struct RegionRecord {
    /// The one-based number of its first line.
    pub line: u64,
    pub session: Result<RegionSession, ReadError>,
    /// The input's label of each region, if it has labels.
    pub region_names: Option<Vec<String>>,
    /// True if the rows show areas of several labels, which no other puzzle type's grid does.
    pub resembles_map: bool,
}

impl RegionRecord {
    /// Returns a record that did not come from rows of labels.
    pub(super) fn from_result(line: u64, session: Result<RegionSession, ReadError>) -> Self {
        Self {
            line,
            resembles_map: session.is_ok(),
            session,
            region_names: None,
        }
    }

    /// Converts `rows`, which must not be empty and most of which have `size` labels.
    pub(super) fn from_rows(rows: &[Row], size: usize) -> Self {
        let line = rows[0].line;
        let result = validate_rows(rows, size).and_then(|()| {
            number_regions(rows, size).map_err(|error| ReadError::on_line(line, error))
        });
        let (session, region_names) = match result {
            Ok((session, names)) => (Ok(session), Some(names)),
            Err(error) => (Err(error), None),
        };
        Self {
            line,
            session,
            region_names,
            resembles_map: resembles_map(rows),
        }
    }
}

fn validate_rows(rows: &[Row], size: usize) -> Result<(), ReadError> {
    for (row_number, row) in (1..).zip(rows) {
        if let Some(label) = row.labels.iter().find(|label| !label.text.is_valid()) {
            let label = create_excerpt(&label.text.to_string());
            let error = RegionTextError::InvalidLabel { row_number, label };
            return Err(ReadError::on_line(row.line, error));
        }
        if row.labels.len() != size {
            let error = RegionTextError::WrongRowLength {
                row_number,
                expected: size,
                found: row.labels.len(),
            };
            return Err(ReadError::on_line(row.line, error));
        }
    }
    RegionError::check_size(size).map_err(|error| ReadError::on_line(rows[0].line, error))?;
    let error = RegionTextError::WrongRowCount {
        expected: size,
        found: rows.len(),
    };
    (rows.len() == size).ok_or(ReadError::on_line(rows[0].line, error))
}

/// Returns the session of valid `rows`, and the label of each region.
///
/// Letters from A keep their regions' names. Other labels are numbered in reading order.
fn number_regions(rows: &[Row], size: usize) -> Result<(RegionSession, Vec<String>), RegionError> {
    let labels = Vec::from_iter(rows.iter().flat_map(|row| &row.labels));
    let mut texts = Vec::from_iter(labels.iter().map(|label| label.text.clone()));
    if list_distinct(&texts).len() > size {
        // Case distinguishes regions only where that gives the right count.
        for text in &mut texts {
            *text = text.to_uppercase();
        }
    }
    let mut names = list_distinct(&texts);
    if names.len() != size {
        let count = names.len();
        return Err(RegionError::WrongRegionCount { size, count });
    }
    let find_letter = |index: usize| {
        let letter = char::from(b'A' + index as u8);
        names.iter().copied().find(|name| matches!(name, LabelText::Character(character) if character.eq_ignore_ascii_case(&letter)))
    };
    if let Some(letters) = (0..size).map(find_letter).collect() {
        names = letters;
    }
    let find_region = |text| Some(names.iter().position(|&name| name == text)? as u8);
    let regions = texts.iter().map(find_region).collect();
    let to_piece = |label: &&Label| {
        if label.has_queen {
            Piece::Queen
        } else {
            Piece::Free
        }
    };
    let session = RegionSession::from_cells(regions, labels.iter().map(to_piece).collect());
    Ok((
        session,
        names.into_iter().map(LabelText::to_string).collect(),
    ))
}

fn list_distinct<'a>(texts: impl IntoIterator<Item = &'a LabelText>) -> Vec<&'a LabelText> {
    let mut distinct = Vec::with_capacity(MAX_REGION_SIZE);
    let mut previous = None;
    for text in texts {
        // Most squares repeat their neighbour, which saves the search.
        if previous != Some(text) && !distinct.contains(&text) {
            distinct.push(text);
        }
        previous = Some(text);
    }
    distinct
}

/// Returns true if at least three labels each repeat in adjacent squares, and few squares have no label.
///
/// In a Sudoku only the blank does that, and on an N-Queens board only the free and the blocked square.
fn resembles_map(rows: &[Row]) -> bool {
    let mut repeated_labels = Vec::new();
    let mut invalid_count = 0;
    let mut square_count = 0;
    for (row_index, row) in rows.iter().enumerate().take(MAX_SAMPLED_LENGTH) {
        for (column, label) in row.labels.iter().enumerate().take(MAX_SAMPLED_LENGTH) {
            let left = column.checked_sub(1).map(|column| &row.labels[column]);
            let above = rows[..row_index]
                .last()
                .and_then(|row| row.labels.get(column));
            square_count += 1;
            if !label.text.is_valid() {
                invalid_count += 1;
            } else if [left, above]
                .iter()
                .flatten()
                .any(|other| other.text == label.text)
            {
                repeated_labels.push(&label.text);
            }
        }
    }
    rows.len() > 2
        && invalid_count <= 2
        && 2 * repeated_labels.len() >= square_count
        && list_distinct(repeated_labels).len() >= 3.max(rows.len().min(MAX_REGION_SIZE) / 2)
}
