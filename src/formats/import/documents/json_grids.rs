//! The grids that have been found in one JSON document.

use super::cell_objects::{CellObject, decode_cells, find_unread_flag};
use crate::formats::import::decode::decode_symbols;
use crate::formats::import::draft::{Draft, RawGrid};
use crate::formats::import::merge::Merger;
use crate::formats::import::options::GridLayout;
use crate::formats::import::output::RecordWriter;
use crate::formats::import::text::{TextReader, decode_run, is_grid_run};
use crate::formats::import::token::Token;
use crate::formats::labels::{create_excerpt, inherit_labels};
use crate::formats::{DiagnosticKind, GridError};
use crate::game::Metadata;
use crate::grid::DigitGridRef;
use crate::sudoku::Rules;

/// A string of this length may be a whole grid.
const MIN_GRID_STRING_LENGTH: usize = 30;

/// A typo makes at most this many cells conflict.
const MAX_TYPO_CONFLICTS: usize = 3;

struct Entry {
    draft: Draft,
    /// The innermost key above it.
    key: Option<String>,
    is_array: bool,
    /// True if it is a puzzle only if the document has no other: it may as well be moves, candidates or cages.
    is_secondary: bool,
}

impl Entry {
    /// Returns true for a string, and for an array that is a puzzle with at most a typo.
    fn is_puzzle(&self) -> bool {
        let Some(clues) = self.draft.clues().filter(|_| self.is_array) else {
            return self.draft.content.is_ok() || !self.is_array;
        };
        let digits = DigitGridRef::from_bytes(&clues.digits);
        clues.rules.find_conflicts(digits).len() <= MAX_TYPO_CONFLICTS
    }
}

pub struct Grids<'a> {
    /// The first line of the document.
    line: u64,
    entries: Vec<Entry>,
    output: &'a mut RecordWriter,
}

/// Returns the cells of a string that is one row.
pub fn parse_row_string(text: &str) -> Option<Vec<Token>> {
    if text.len() < Rules::MIN_SIDE {
        None
    } else if text.len() != 10
        && text
            .bytes()
            .all(|byte| byte.is_ascii_digit() || b".-_".contains(&byte))
    {
        Some(Token::from_characters(text))
    } else if text.matches(',').count() == 8 {
        Some(text.split(',').map(str::trim).map(Token::parse).collect())
    } else {
        let words = text.split_whitespace();
        words
            .clone()
            .map(str::len)
            .eq([1; 9])
            .then(|| words.map(Token::parse).collect())
    }
}

impl<'a> Grids<'a> {
    pub fn new(line: u64, output: &'a mut RecordWriter) -> Self {
        Self {
            line,
            entries: Vec::new(),
            output,
        }
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn truncate(&mut self, length: usize) {
        self.entries.truncate(length);
    }

    fn add_draft(&mut self, draft: Draft, is_array: bool) -> &mut Entry {
        self.entries.push_mut(Entry {
            draft,
            key: None,
            is_array,
            is_secondary: false,
        })
    }

    pub fn add_cells(&mut self, cells: &[CellObject]) {
        let draft = decode_cells(self.line, cells);
        if let Some(kind) = find_unread_flag(cells).filter(|_| draft.content.is_ok()) {
            self.add_diagnostic(kind);
        }
        self.add_draft(draft, true).is_secondary = true;
    }

    pub fn add_unread_key(&mut self, key: &str) {
        self.add_diagnostic(DiagnosticKind::UnreadArray {
            key: create_excerpt(key),
        });
    }

    pub fn add_diagnostic(&mut self, kind: DiagnosticKind) {
        self.output.report_diagnostic(self.line, kind);
    }

    /// Adds the puzzles in the string `text`, in any layout. Returns false if there are none.
    pub fn add_string(&mut self, text: &str) -> bool {
        let previous_length = self.len();
        if text.len() < MIN_GRID_STRING_LENGTH {
            return false;
        }
        if text.len() <= 81 && !text.contains([' ', '\n', ',', '|']) && is_grid_run(text) {
            self.add_draft(decode_run(self.line, text), false);
            return true;
        }
        let (mut reader, mut merger) = (TextReader::new(true), Merger::collecting_drafts());
        for (number, line) in (1..).zip(text.lines()) {
            reader.read_line(number, line, &mut merger);
        }
        reader.finish(&mut merger);
        for draft in merger.output.into_drafts() {
            self.add_draft(draft.relocate(self.line), false);
        }
        self.len() > previous_length
    }

    /// Adds an array of all cells. Returns false if it is not meant as a grid.
    pub fn add_sequence(&mut self, tokens: Vec<Token>) -> bool {
        let side = tokens.len().isqrt();
        let has_grid_length = (side * side == tokens.len() && Rules::from_side(side).is_some())
            || (72..=90).contains(&tokens.len());
        let is_cell = |token: &Token| !matches!(token, Token::Invalid(_) | Token::Number(100..));
        has_grid_length && tokens.iter().all(is_cell) && self.add_tokens(GridLayout::Line, tokens)
    }

    /// Adds cells that have no other rows beside them. Returns false if they are not a grid by themselves.
    pub fn add_small_grid(&mut self, tokens: &[Token]) -> bool {
        let is_cell = |token: &Token| token.is_blank() || matches!(token, Token::Number(..=4));
        (tokens.len() > Rules::MAX_SIDE || (tokens.len() == 16 && tokens.iter().all(is_cell)))
            && self.add_sequence(tokens.to_vec())
    }

    /// Adds an array of rows. Returns false if it is not meant as one or more grids.
    pub fn add_rows(&mut self, rows: &[Vec<Token>]) -> bool {
        let has_width =
            |width: usize| 2 * rows.iter().filter(|row| row.len() == width).count() > rows.len();
        let side = rows.len();
        let has_large_number = || rows.iter().flatten().any(|token| token.to_number() > 9);
        let error = if side >= Rules::MIN_SIDE
            && has_width(side)
            && (side <= Rules::MAX_SIDE || has_large_number())
        {
            match rows.iter().position(|row| row.len() != side) {
                Some(index) => GridError::WrongRowLength {
                    row_number: index + 1,
                    found: rows[index].len(),
                    side,
                },
                None => return self.add_tokens(GridLayout::Rows, rows.concat()),
            }
        } else if has_width(9) {
            GridError::WrongRowCount {
                found: side,
                side: 9,
            }
        } else {
            return rows.iter().filter(|row| self.add_small_grid(row)).count() == side;
        };
        self.add_draft(Draft::from_error(self.line, error), true);
        true
    }

    /// Returns false for a mask, which has many cells of 1 and no other digit.
    fn add_tokens(&mut self, layout: GridLayout, tokens: Vec<Token>) -> bool {
        let is_mask = tokens
            .iter()
            .all(|token| matches!(token, Token::Number(0 | 1)))
            && tokens.iter().filter(|token| !token.is_blank()).count() > tokens.len().isqrt();
        if !is_mask {
            self.add_draft(
                decode_symbols(&RawGrid {
                    may_be_box_ordered: true,
                    ..RawGrid::new(layout, self.line, tokens)
                }),
                true,
            );
        }
        !is_mask
    }

    /// Records that the entries from `first_index` on are under `key`, and gives them `metadata`.
    pub fn name_entries(
        &mut self,
        first_index: usize,
        key: &str,
        is_secondary: bool,
        metadata: &Metadata,
    ) {
        for entry in &mut self.entries[first_index..] {
            entry.is_secondary |= is_secondary;
            if entry.is_array || entry.is_secondary {
                entry.key.get_or_insert_with(|| key.to_owned());
            }
            inherit_labels(&mut entry.draft.metadata, metadata, false);
        }
    }

    /// Applies the `metadata` and the map of regions of an object to its entries, which start at `first_index`.
    ///
    /// Each of `sole_indices` is the only entry under its key. Beside a puzzle, it is unread unless it is one too.
    pub fn complete_object(
        &mut self,
        first_index: usize,
        sole_indices: &[usize],
        metadata: &Metadata,
    ) {
        let has_siblings = self.len() > first_index + 1;
        if has_siblings
            && !self.apply_region_map(first_index)
            && self.entries[first_index..].iter().any(Entry::is_puzzle)
        {
            for &index in sole_indices {
                self.entries[index].is_secondary |= !self.entries[index].is_puzzle();
            }
        }
        for (offset, entry) in self.entries[first_index..].iter_mut().enumerate() {
            inherit_labels(&mut entry.draft.metadata, metadata, offset == 0);
        }
    }

    /// Moves a map of regions among the entries from `first_index` on into the others. Returns false if there is none.
    fn apply_region_map(&mut self, first_index: usize) -> bool {
        let Some(index) =
            (first_index..self.len()).find(|&index| self.entries[index].draft.is_region_map())
        else {
            return false;
        };
        let map = self.entries.remove(index);
        let mut is_applied = false;
        for entry in &mut self.entries[first_index..] {
            is_applied |= entry.draft.apply_regions(&map.draft);
        }
        if !is_applied {
            self.entries.insert(index, map);
        }
        true
    }

    /// Returns the puzzles, and reports the other entries.
    pub fn finish(mut self) -> Vec<Draft> {
        let has_primary = self.entries.iter().any(|entry| !entry.is_secondary);
        let mut drafts = Vec::with_capacity(self.len());
        for entry in std::mem::take(&mut self.entries) {
            if entry.is_secondary && has_primary {
                self.add_unread_key(&entry.key.unwrap_or_default());
            } else {
                drafts.push(entry.draft);
            }
        }
        drafts
    }
}
