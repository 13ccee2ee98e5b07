//! The text of one puzzle in the formats that are not framed grids.

use std::fmt::Write;

use super::comments::is_first_row_doubtful;
use super::line::{format_line, format_zero_filled_line};
use super::pencil_marks::format_digit_set;
use crate::formats::export::csv::{escape_spreadsheet_text, format_csv_record};
use crate::formats::plausibility::resembles_queens_matrix;
use crate::formats::{MAX_LINE_BYTES, escape_xml, sanitize_label};
use crate::game::sudoku::Cell;
use crate::game::{Labels, SudokuSession};
use crate::grid::{Digit, DigitGridRef, Geometry};
use crate::sudoku::Symbols;

/// The length of the longest label that is written. Three of them fit in [`MAX_LINE_BYTES`] even if CSV doubles them.
pub const MAX_LABEL_BYTES: usize = MAX_LINE_BYTES / 8;

fn join_rows<T: Copy, S: AsRef<str>>(
    cells: &[T],
    column_count: usize,
    separator: &str,
    format_cell: impl Fn(T) -> S,
) -> String {
    let mut text = String::with_capacity(3 * cells.len());
    for row in cells.chunks(column_count) {
        for (column, &cell) in row.iter().enumerate() {
            text.push_str(format_cell(cell).as_ref());
            text.push_str(if column + 1 < column_count {
                separator
            } else {
                "\n"
            });
        }
    }
    text
}

/// Each of `numbers` must be at most [`Digit::MAX`].
fn join_number_rows(numbers: &[u8], column_count: usize) -> String {
    join_rows(numbers, column_count, " ", |number| {
        Digit::new(number).map_or("0", |digit| Symbols::Numbers.format_digit(digit))
    })
}

pub fn format_integer_rows(clues: DigitGridRef<'_>, geometry: Geometry) -> String {
    join_number_rows(clues.as_bytes(), geometry.side())
}

/// Returns the clue count, preceded by the box side unless it is 3, and then a `row column digit` line for each clue.
pub fn format_triples(clues: DigitGridRef<'_>, geometry: Geometry) -> String {
    let numbers = Vec::from_iter(clues.iter_filled().flat_map(|(cell, digit)| {
        let coordinates = geometry.coordinates(cell);
        [
            coordinates.row_number() as u8,
            coordinates.column_number() as u8,
            digit.get(),
        ]
    }));
    let clue_count = numbers.len() / 3;
    let triples = join_number_rows(&numbers, 3);
    match geometry.side().isqrt() {
        3 => format!("{clue_count}\n{triples}"),
        box_side => format!("{box_side} {clue_count}\n{triples}"),
    }
}

pub fn format_simple_sudoku(clues: DigitGridRef<'_>) -> String {
    let line = format_line(clues, Symbols::default());
    let box_rows = Vec::from_iter((0..27).map(|index| &line[3 * index..][..3]));
    let bands = box_rows
        .chunks(9)
        .map(|band| join_rows(band, 3, "|", |box_row| box_row));
    Vec::from_iter(bands).join("-----------\n")
}

/// Returns the sanitized text of `label`, which is empty if there is none or it exceeds [`MAX_LABEL_BYTES`].
fn format_label(label: Option<&str>) -> String {
    let label = label.filter(|label| label.len() <= MAX_LABEL_BYTES);
    sanitize_label(label.unwrap_or_default()).collect()
}

pub fn format_sdk(session: &SudokuSession) -> String {
    let mut text = String::new();
    let Labels {
        title,
        author,
        rating,
    } = session.metadata.labels();
    for (tag, label) in [("#D", title), ("#A", author), ("#L", rating)] {
        let label = format_label(label);
        if !label.is_empty() {
            writeln!(text, "{tag} {label}").expect("writing to a string cannot fail");
        }
    }
    let cells = session.cells();
    let format_rows = |select_digit: fn(Cell) -> Option<Digit>| {
        join_rows(cells, 9, "", |cell| {
            Symbols::default().format_cell(select_digit(cell))
        })
    };
    let mut sections = String::new();
    if cells.iter().any(|cell| cell.player_digit.is_some()) {
        sections += "[State]\n";
        sections += &format_rows(Cell::entered_digit);
    }
    if cells.iter().any(|cell| !cell.centre_marks.is_empty()) {
        sections += "[PencilMarks]\n";
        sections += &join_rows(cells, 9, ",", |cell| format_digit_set(cell.centre_marks));
    }
    if cells.iter().any(|cell| cell.colour.is_some()) {
        sections += "[Colours]\n";
        sections += &format_rows(|cell| Digit::new(cell.colour? as u8));
    }
    let clues = session.to_grid(|cell| cell.clue);
    if !sections.is_empty()
        || resembles_queens_matrix(clues.as_bytes())
        || is_first_row_doubtful(session.rules(), &clues)
    {
        text += "[Puzzle]\n";
    }
    text + &format_rows(|cell| cell.clue) + &sections
}

pub const CSV_HEADER: &str = "puzzle,title,author,rating\n";

pub fn format_csv_row(clues: DigitGridRef<'_>, symbols: Symbols, labels: Labels<'_>) -> String {
    let format_field = |label| escape_spreadsheet_text(&format_label(label));
    format_csv_record([
        format_line(clues, symbols),
        format_field(labels.title),
        format_field(labels.author),
        format_field(labels.rating),
    ])
}

pub const OPENSUDOKU_HEADER: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n";
pub const OPENSUDOKU_FOOTER: &str = "</opensudoku>\n";

pub fn format_opensudoku_game(clues: DigitGridRef<'_>, labels: Labels<'_>) -> String {
    let mut attributes = String::new();
    for (name, label) in [
        ("name", labels.title),
        ("author", labels.author),
        ("level", labels.rating),
    ] {
        let label = format_label(label);
        if !label.is_empty() {
            write!(attributes, " {name}=\"{}\"", escape_xml(&label))
                .expect("writing to a string cannot fail");
        }
    }
    format!(
        "  <game data=\"{}\"{attributes}/>\n",
        format_zero_filled_line(clues)
    )
}
