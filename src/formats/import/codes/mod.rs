//! Formats that state a whole puzzle and leave nothing to infer. To add one, write its reader and list it here.

mod fpuzzles;
mod hodoku;
mod lz_string;
mod packed_links;
mod solo;

use crate::formats::ReadErrorKind;
use crate::game::SudokuSession;

/// Returns `None` if the text is not in the importer's format.
type Importer = fn(&str) -> Option<Result<SudokuSession, ReadErrorKind>>;

/// The importers of one line, in the order in which they are tried.
const LINE_IMPORTERS: [Importer; 5] = [
    hodoku::read_library_line,
    solo::read_game_id,
    fpuzzles::read_link,
    packed_links::read_sudokuwiki_link,
    packed_links::read_sudoku_exchange_link,
];

/// The importers of one JSON document, which are tried after the native format.
const JSON_IMPORTERS: [Importer; 1] = [fpuzzles::read_json];

pub fn read_line_code(text: &str) -> Option<Result<SudokuSession, ReadErrorKind>> {
    LINE_IMPORTERS.iter().find_map(|importer| importer(text))
}

pub fn read_json_code(text: &str) -> Option<Result<SudokuSession, ReadErrorKind>> {
    JSON_IMPORTERS.iter().find_map(|importer| importer(text))
}
