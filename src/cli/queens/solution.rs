//! The line of output for one queens solution.

use std::io::Write;

use crate::cli::numbers::{push_json_array, push_numbers};
use crate::cli::options::OutputFormat;

/// A field that follows `columns` in JSON.
#[derive(Clone, Copy)]
pub enum ExtraField {
    PlacementCount(u64),
    /// The one-based number of the board in its file.
    BoardNumber(u64),
}

/// Appends the one-based `columns`, indexed by row, or the line for no solution. Only JSON includes `extra_field`.
pub fn push_solution(
    buffer: &mut Vec<u8>,
    columns: Option<&[usize]>,
    extra_field: Option<ExtraField>,
    format: OutputFormat,
) {
    let column_numbers = columns.map(|columns| columns.iter().map(|column| column + 1));
    match (format, column_numbers) {
        (OutputFormat::Text, Some(column_numbers)) => push_numbers(buffer, column_numbers, b' '),
        (OutputFormat::Text, None) => buffer.extend_from_slice(b"none"),
        (OutputFormat::JsonLines, Some(column_numbers)) => {
            buffer.extend_from_slice(br#"{"status":"solved","columns":"#);
            push_json_array(buffer, column_numbers);
        }
        (OutputFormat::JsonLines, None) => {
            buffer.extend_from_slice(br#"{"status":"none","columns":null"#);
        }
    }
    if format == OutputFormat::JsonLines {
        // Writing to a vector cannot fail.
        let _ = match extra_field {
            Some(ExtraField::PlacementCount(count)) => write!(buffer, r#","placements":{count}"#),
            Some(ExtraField::BoardNumber(number)) => write!(buffer, r#","board":{number}"#),
            None => Ok(()),
        };
        buffer.push(b'}');
    }
    buffer.push(b'\n');
}
