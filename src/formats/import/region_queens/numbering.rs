//! Removes the row numbers and the column numbers that programs print around a board.

use super::label::{Label, LabelText};
use super::record::Row;
use crate::region_queens::RegionError;

/// Removes the first label of each row of every board that has N rows of N + 1 labels and is numbered, and its header.
pub fn remove_numbering(rows: &mut Vec<Row>) {
    let mut index = 0;
    while index < rows.len() {
        let size = rows[index].labels.len() - 1;
        let has_full_row_above = index > 0 && rows[index - 1].labels.len() == size + 1;
        // A board of digits can have a first column that counts, and then has one more row of that length.
        if has_full_row_above || !is_numbered(&rows[index..], size) {
            index += 1;
            continue;
        }
        for row in &mut rows[index..index + size] {
            row.labels.remove(0);
        }
        if index > 0 && is_counting(rows[index - 1].labels.iter()) {
            index -= 1;
            rows.remove(index);
        }
        index += size;
    }
}

fn is_numbered(rows: &[Row], size: usize) -> bool {
    RegionError::check_size(size).is_ok()
        && rows.get(..size).is_some_and(|board_rows| {
            is_counting(board_rows.iter().map(|row| &row.labels[0]))
                && board_rows.iter().all(|row| row.labels.len() == size + 1)
        })
        && rows
            .get(size)
            .is_none_or(|row| row.labels.len() != size + 1)
}

/// Returns true if `labels` are consecutive numbers from 0 or from 1.
fn is_counting<'a>(labels: impl Iterator<Item = &'a Label>) -> bool {
    let parse_number = |label: &Label| match &label.text {
        LabelText::Character(character) => character.to_digit(10),
        LabelText::Word(word) => word.trim_end_matches([':', '.']).parse().ok(),
    };
    let numbers = Vec::from_iter(labels.map(parse_number));
    let counts_from = |first: u32| {
        (first..)
            .zip(&numbers)
            .all(|(expected, &number)| number == Some(expected))
    };
    counts_from(0) || counts_from(1)
}
