//! Grids of candidates: pencil-mark grids, `.sdx` and sukaku.

use super::token::{Token, parse_sukaku_cell};
use crate::formats::plausibility::{CLASSIC_BOXES, has_conflicts};
use crate::formats::{GridError, ReadErrorKind};
use crate::game::SudokuSession;
use crate::game::sudoku::Cell;
use crate::grid::{CellIndex, Digit, DigitGrid, DigitSet};
use crate::sudoku::Rules;

/// One cell of a grid of candidates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellMarks {
    pub digits: DigitSet,
    /// True if the only digit is the player's.
    pub is_placed: bool,
}

/// Returns true for 81 tokens among which there are lists of candidates and no blank symbols.
pub fn is_candidate_grid(tokens: &[Token]) -> bool {
    let is_list =
        |token: &Token| (token.to_number() >= 10) | matches!(token, Token::Candidates { .. });
    let is_blank_symbol = |&token: &Token| token != Token::Empty && token.is_blank();
    tokens.len() == 81
        && tokens
            .iter()
            .fold(false, |has_list, token| has_list | is_list(token))
        && !tokens.iter().any(is_blank_symbol)
}

/// Returns the marks of each token, or the index of the first invalid one.
pub fn parse_marks(tokens: &[Token]) -> Result<Vec<CellMarks>, usize> {
    let parse_token = |(index, token): (usize, &Token)| {
        let is_placed = matches!(
            token,
            Token::Candidates {
                is_placed: true,
                ..
            }
        );
        Ok(CellMarks {
            digits: token.to_digit_set().ok_or(index)?,
            is_placed,
        })
    };
    tokens.iter().enumerate().map(parse_token).collect()
}

/// Returns true if each digit n is in column n, as when nine cells of a sukaku are read as a 9×9.
///
/// It has no branches, so that it is vectorized.
#[inline]
#[expect(clippy::needless_bitwise_bool, reason = "lazy operators would branch")]
pub fn may_be_sukaku_row(digits: &[u8; 81]) -> bool {
    const COLUMN_NUMBERS: [[u8; 9]; 9] = [[1, 2, 3, 4, 5, 6, 7, 8, 9]; 9];
    let pairs = digits.iter().zip(COLUMN_NUMBERS.as_flattened());
    pairs.fold(true, |fits, (&digit, &number)| {
        fits & ((digit == 0) | (digit == number))
    })
}

/// Returns one cell for each nine `digits` of a sukaku, or `None` if they are more likely to be sparse puzzles.
pub fn join_sukaku_cells(digits: &[u8]) -> Option<Vec<CellMarks>> {
    let create_marks = |values: &[u8]| CellMarks {
        digits: values.iter().copied().filter_map(Digit::new).collect(),
        is_placed: false,
    };
    let marks = Vec::from_iter(digits.chunks(9).map(create_marks));
    let singles = Vec::from_iter(
        marks
            .iter()
            .filter_map(|cell| cell.digits.to_single())
            .map(Digit::get),
    );
    let is_solution = singles.len() == 81 && !has_conflicts(&singles, CLASSIC_BOXES);
    let filled_count = marks.iter().filter(|cell| !cell.digits.is_empty()).count();
    (filled_count >= 27 && (singles.len() < filled_count || is_solution)).then_some(marks)
}

/// Converts a grid of candidates that stands alone.
///
/// A single digit is a clue unless a peer still lists it. The lists are the player's notes, and also limit the
/// solver unless the grid marks the player's digits.
pub fn create_marked_session(marks: &[CellMarks]) -> Result<SudokuSession, ReadErrorKind> {
    let rules = Rules::classic();
    let geometry = rules.geometry();
    if let Some(cell) = geometry.cells().find(|&cell| marks[cell].digits.is_empty()) {
        let list_cell = geometry.cells().find(|&cell| marks[cell].digits.len() > 1);
        return Err(GridError::MissingCandidates {
            list_cell: geometry.coordinates(list_cell.unwrap_or(cell)),
            empty_cell: geometry.coordinates(cell),
        }
        .into());
    }
    let is_listed_by_peer = |cell: CellIndex, digit: Digit| {
        let mut lists = rules.peers(cell).iter().map(|&peer| marks[peer].digits);
        lists.any(|digits| digits.contains(digit) && !digits.is_single())
    };
    let mut cells = vec![Cell::default(); marks.len()];
    for cell in geometry.cells() {
        match marks[cell].digits.to_single() {
            Some(digit) if marks[cell].is_placed => cells[cell].player_digit = Some(digit),
            Some(digit) if !is_listed_by_peer(cell, digit) => cells[cell].clue = Some(digit),
            _ => cells[cell].centre_marks = marks[cell].digits,
        }
    }
    if !marks.iter().any(|cell| cell.is_placed) {
        let clues: DigitGrid = cells.iter().map(|cell| cell.clue).collect();
        for cell in geometry.cells().filter(|&cell| clues.get(cell).is_none()) {
            cells[cell].excluded =
                rules.compute_candidates(clues.as_ref(), cell) - cells[cell].centre_marks;
        }
    }
    Ok(SudokuSession::from_cells(rules.clone(), cells))
}

/// Parses a sukaku of 729 characters.
pub fn parse_sukaku(run: &str) -> Option<Vec<CellMarks>> {
    (run.len() == 729 && run.is_ascii()).then_some(())?;
    let parse_cell = |index: usize| {
        Some(CellMarks {
            digits: parse_sukaku_cell(&run[9 * index..][..9])?,
            is_placed: false,
        })
    };
    (0..81).map(parse_cell).collect()
}
