//! One JSON document: Queendoku's own, another known format, or any that has grids as arrays or strings.

use super::json_walker::Walker;
use crate::formats::import::codes::read_json_code;
use crate::formats::import::draft::Draft;
use crate::formats::import::merge::Merger;
use crate::formats::{ReadErrorKind, native};
use crate::game::{AnySession, PuzzleKind};

/// Reads a well-formed document that starts on `line`. Returns false if it holds no puzzle.
pub fn read_json(bytes: &[u8], line: u64, merger: &mut Merger) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let drafts = if native::is_native_document(&text) {
        merger.output.batch.mark_native_document();
        vec![read_native_document(&text, line)]
    } else if let Some(session) = read_json_code(&text) {
        vec![Draft::from_session(line, session)]
    } else {
        Walker::find_puzzles(&text, line, &mut merger.output)
    };
    let has_records = !drafts.is_empty();
    for draft in drafts {
        // A map that is left has no clues in its own object.
        if draft.is_region_map() {
            merger.write_alone(draft);
        } else {
            merger.merge_record(draft);
        }
    }
    merger.finish();
    has_records
}

fn read_native_document(text: &str, line: u64) -> Draft {
    match native::read_document(text) {
        Ok(AnySession::Sudoku(session)) => Draft::from_session(line, Ok(session)),
        Ok(other) => Draft::from_error(
            line,
            ReadErrorKind::WrongPuzzleType {
                expected: PuzzleKind::Sudoku,
                found: other.kind(),
            },
        ),
        Err(error) => Draft::new(line, Err(error.offset_by_first_line(line))),
    }
}
