//! Validates the rows of one board.

use super::rows::Row;
use super::squares::{EXCLUSIVE_FREE_CHARACTERS, parse_piece};
use crate::formats::{QueensTextError, ReadError};
use crate::game::QueensSession;
use crate::game::queens::Piece;
use crate::grid::{Coordinates, Geometry};

/// A board with its position in the input.
#[derive(Debug)]
pub struct QueensRecord {
    /// The one-based number of its first line.
    pub line: u64,
    pub session: QueensSession,
}

/// Converts `rows`, which must not be empty, to a board.
pub fn parse_board(rows: &[Row]) -> Result<QueensRecord, ReadError> {
    let (first_row, last_row) = (&rows[0], &rows[rows.len() - 1]);
    let size = first_row.characters.len();
    if rows.len() > size + 1 && rows[1].characters.len() == size {
        let error = QueensTextError::UnevenRows {
            found: rows.len(),
            size,
        };
        return Err(ReadError::on_line(first_row.line, error));
    }
    let mut pieces = Vec::with_capacity(size * size);
    for (row_index, row) in rows.iter().enumerate() {
        parse_row(&row.characters, row_index, size, &mut pieces)
            .map_err(|error| ReadError::on_line(row.line, error))?;
    }
    if rows.len() < size {
        let error = QueensTextError::TooFewRows {
            expected: size,
            found: rows.len(),
        };
        return Err(ReadError::on_line(last_row.line, error));
    }
    reject_mixed_free_characters(rows)
        .and_then(|()| reject_ambiguous_capitals(rows, &pieces))
        .map_err(|error| ReadError::on_line(first_row.line, error))?;
    Ok(QueensRecord {
        line: first_row.line,
        session: QueensSession::from_cells(Geometry::new(size), pieces),
    })
}

/// Fails if one of [`EXCLUSIVE_FREE_CHARACTERS`] occurs together with another character for the free square.
fn reject_mixed_free_characters(rows: &[Row]) -> Result<(), QueensTextError> {
    let mut free_characters = rows
        .iter()
        .flat_map(|row| row.characters.iter().copied())
        .filter(|&character| parse_piece(character) == Some(Piece::Free));
    let is_exclusive = |character: &char| EXCLUSIVE_FREE_CHARACTERS.contains(character);
    if let Some(character) = free_characters.clone().find(is_exclusive)
        && let Some(free_character) = free_characters.find(|&other| other != character)
    {
        return Err(QueensTextError::AmbiguousCharacter {
            character,
            free_character,
        });
    }
    Ok(())
}

/// Appends the squares of the zero-based `row` to `pieces`.
fn parse_row(
    characters: &[char],
    row: usize,
    size: usize,
    pieces: &mut Vec<Piece>,
) -> Result<(), QueensTextError> {
    for (column, &character) in characters.iter().enumerate() {
        let Some(piece) = parse_piece(character) else {
            let square = Coordinates { row, column };
            return Err(QueensTextError::InvalidCharacter { character, square });
        };
        pieces.push(piece);
    }
    if characters.len() != size {
        return Err(QueensTextError::WrongRowLength {
            row_number: row + 1,
            expected: size,
            found: characters.len(),
        });
    }
    (row < size).ok_or(QueensTextError::TooManyRows { expected: size })
}

/// Some programs write `X` for a queen, and others for a free square. Fails if the board fits either convention.
fn reject_ambiguous_capitals(rows: &[Row], pieces: &[Piece]) -> Result<(), QueensTextError> {
    let size = rows.len();
    if size <= 3 {
        return Ok(());
    }
    let count_capitals = |row: &Row| {
        row.characters
            .iter()
            .filter(|&&character| character == 'X')
            .count()
    };
    let queen_count = pieces
        .iter()
        .filter(|&&piece| piece == Piece::Given)
        .count();
    if queen_count == 0 && rows.iter().all(|row| count_capitals(row) == 1) {
        return Err(QueensTextError::AmbiguousQueens);
    }
    if queen_count < size
        && rows.iter().map(count_capitals).sum::<usize>() + queen_count == pieces.len()
    {
        return Err(QueensTextError::AmbiguousFreeSquares);
    }
    Ok(())
}
