//! Combines consecutive rows into grids of tokens.
//!
//! Each layout is a function that either consumes a prefix of the rows, or declines.

mod columns;
mod positional;
mod rows;
mod sequences;
mod tiling;
mod triples;

use super::cells::is_bar;
use super::row::{BORDER_GAP, Row};
use crate::formats::ReadErrorKind;
use crate::formats::import::draft::RawGrid;
use crate::formats::import::options::{GridLayout, ReadOptions};
use crate::formats::import::token::Token;
use crate::sudoku::Rules;

/// With this many rows or bytes, the first part of a block is assembled, so that memory stays bounded.
const MAX_ROW_COUNT: usize = 8100;
const MAX_BLOCK_BYTES: usize = 1 << 20;

/// Appends the grids or errors at the start of some rows to the assembly, and returns the number of rows consumed.
type AssembleLayout = fn(&[Row], &mut Assembly) -> Option<usize>;

/// The layouts in the order in which they are tried, each with the [`ReadOptions::layout`] that allows it.
const LAYOUTS: [(GridLayout, AssembleLayout); 6] = [
    (GridLayout::Rows, positional::assemble_positional_rows),
    (GridLayout::Triples, triples::assemble_triple_lines),
    (GridLayout::Triples, triples::assemble_free_triples),
    (GridLayout::Line, sequences::assemble_wrapped_cells),
    (GridLayout::Line, sequences::assemble_whole_lines),
    (GridLayout::Rows, rows::assemble_rows),
];

pub enum Piece {
    Grid(RawGrid),
    Error(u64, ReadErrorKind),
    /// The number and the text of a line that no layout has consumed.
    Unread(u64, String),
}

/// The output for one block, and what the layouts need to know about its rows.
struct Assembly {
    pieces: Vec<Piece>,
    options: ReadOptions,
    /// The numbers on the unread lines just before the current row.
    header_numbers: Vec<usize>,
    /// True if a count without triples is a puzzle, and not a number in another layout.
    accepts_lone_count: bool,
    is_whole_input: bool,
}

impl Assembly {
    fn push_grid(&mut self, layout: GridLayout, line: u64, tokens: Vec<Token>) {
        self.pieces
            .push(Piece::Grid(RawGrid::new(layout, line, tokens)));
    }

    fn push_error(&mut self, line: u64, kind: impl Into<ReadErrorKind>) {
        self.pieces.push(Piece::Error(line, kind.into()));
    }
}

/// Consecutive rows, with only empty lines and borders between them.
#[derive(Default)]
pub struct Block {
    rows: Vec<Row>,
    byte_count: usize,
    gap: u8,
}

impl Block {
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn ends_without_gap(&self) -> bool {
        !self.is_empty() && self.gap <= BORDER_GAP
    }

    /// Returns true if the last rows are part of a 9×9.
    pub fn is_within_grid(&self) -> bool {
        !self
            .rows
            .iter()
            .rev()
            .take(9)
            .filter(|row| row.width() == 9)
            .count()
            .is_multiple_of(9)
    }

    pub fn add_gap(&mut self, gap: u8) {
        self.gap = self.gap.saturating_add(gap);
    }

    /// Appends `row`. Returns the pieces of the first part of the block if it has become too large.
    pub fn push_row(&mut self, row: Row, options: ReadOptions) -> Vec<Piece> {
        self.byte_count += row.text.len();
        self.rows.push(Row {
            gap: std::mem::take(&mut self.gap),
            ..row
        });
        if self.rows.len() < MAX_ROW_COUNT && self.byte_count < MAX_BLOCK_BYTES {
            return Vec::new();
        }
        let remainder = self.rows.split_off(tiling::find_grid_boundary(&self.rows));
        self.byte_count = remainder.iter().map(|row| row.text.len()).sum();
        assemble_grids(std::mem::replace(&mut self.rows, remainder), options, false)
    }

    /// Assembles and removes all rows. `is_whole_input` is true if the input has no other puzzles.
    pub fn take_pieces(&mut self, options: ReadOptions, is_whole_input: bool) -> Vec<Piece> {
        let block = std::mem::take(self);
        if block.is_empty() {
            Vec::new()
        } else {
            assemble_grids(block.rows, options, is_whole_input)
        }
    }
}

fn assemble_grids(mut rows: Vec<Row>, options: ReadOptions, is_whole_input: bool) -> Vec<Piece> {
    convert_rules_to_gaps(&mut rows);
    columns::remove_trailing_delimiters(&mut rows);
    let is_all_triples = rows
        .iter()
        .all(|row| row.triple.is_some() || (row.width() <= 6 && row.words().count() <= 3));
    let has_triples = rows.iter().any(|row| row.triple.is_some());
    let has_only_zero_counts = rows.len() < 81
        && rows
            .iter()
            .all(|row| row.cells.last() == Some(&Token::Number(0)));
    let mut assembly = Assembly {
        pieces: Vec::new(),
        options,
        header_numbers: Vec::new(),
        is_whole_input,
        accepts_lone_count: is_all_triples
            && (has_triples || (is_whole_input && has_only_zero_counts)),
    };
    let mut rest = rows.as_slice();
    while let [first, ..] = rest {
        let mut layouts = LAYOUTS.iter().filter(|(layout, _)| options.allows(*layout));
        if let Some(row_count) = layouts.find_map(|(_, assemble)| assemble(rest, &mut assembly)) {
            assembly.header_numbers.clear();
            rest = &rest[row_count..];
        } else {
            assembly
                .header_numbers
                .extend(first.parse_numbers().unwrap_or_default());
            assembly
                .pieces
                .push(Piece::Unread(first.line, first.text.clone()));
            rest = &rest[1..];
        }
    }
    assembly.pieces
}

/// Replaces each row of one repeated character by a gap, unless rows of its width use that character as their blank.
fn convert_rules_to_gaps(rows: &mut Vec<Row>) {
    let is_rule = |row: &Row| row.find_rule_character().is_some();
    // Where only whole rows of a square are empty, no other row shows the blank.
    let is_square = rows.iter().all(|row| row.width() == rows.len())
        && rows
            .iter()
            .all(|row| is_rule(row) || !row.cells.iter().any(|token| token.is_blank()));
    if is_square || !rows.iter().any(is_rule) {
        return;
    }
    let mut used_blanks = Vec::new();
    for row in rows
        .iter()
        .filter(|row| !is_rule(row) && row.width() <= Rules::MAX_SIDE + 1)
    {
        for &token in &row.cells {
            let is_rare_blank = matches!(token, Token::Blank(blank) if blank != b'.');
            if is_rare_blank && !used_blanks.contains(&(token, row.width())) {
                used_blanks.push((token, row.width()));
            }
        }
    }
    let mut gap = 0u8;
    rows.retain_mut(|row| {
        gap = gap.saturating_add(row.gap);
        let is_border = row
            .find_rule_character()
            .is_some_and(|token| !used_blanks.contains(&(token, row.width())));
        if is_border {
            gap = gap.saturating_add(BORDER_GAP);
        } else {
            row.gap = std::mem::take(&mut gap);
        }
        !is_border
    });
}

/// Returns true if `rows` are too many for a 9×9, and nearly all are triples.
fn resemble_triples(rows: &[Row]) -> bool {
    let is_triple = |row: &&Row| row.triple.is_some() && !row.text.contains(is_bar);
    rows.len() > 9 && 4 * rows.iter().filter(is_triple).count() >= 3 * rows.len()
}

/// Returns the rows up to the next empty line, and at most `limit`.
fn take_paragraph(rows: &[Row], limit: usize) -> &[Row] {
    let rows = &rows[..rows.len().min(limit)];
    rows.chunk_by(|_, next| !next.follows_blank_line())
        .next()
        .unwrap_or_default()
}

/// Returns true if the first `row_count` of `rows` are followed by an empty line or by nothing.
fn ends_paragraph(rows: &[Row], row_count: usize) -> bool {
    rows.get(row_count).is_none_or(Row::follows_blank_line)
}

/// Returns the highest number or letter among the cells of `rows`, in the sequence 0 to 9, A, B.
fn find_highest_symbol<'a>(rows: impl IntoIterator<Item = &'a Row>) -> usize {
    let cells = rows.into_iter().flat_map(|row| &row.cells);
    cells
        .filter_map(|token| token.to_ordinal())
        .max()
        .unwrap_or(0) as usize
}
