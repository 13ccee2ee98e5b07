//! Board generators and wrappers for the tests.

use std::ops::ControlFlow;

use proptest::prelude::*;

use super::oracle::Problem;
use crate::grid::Coordinates;
use crate::queens::{Board, CompletionOptions};
use crate::search::CancellationToken;

pub fn create_square(row: usize, column: usize) -> Coordinates {
    Coordinates { row, column }
}

pub fn list_squares(size: usize) -> Vec<Coordinates> {
    (0..size * size)
        .map(|index| create_square(index / size, index % size))
        .collect()
}

/// Parses rows of `Q`, `x` and `.` that are separated by spaces.
pub fn parse_board(text: &str) -> Board {
    let rows: Vec<&str> = text.split(' ').collect();
    let find_squares = |symbol: u8| {
        let mut squares = list_squares(rows.len());
        squares.retain(|square| rows[square.row].as_bytes()[square.column] == symbol);
        squares
    };
    Board::with_squares(rows.len(), find_squares(b'Q'), find_squares(b'x')).unwrap()
}

pub fn create_oracle(board: &Board) -> Problem {
    Problem {
        size: board.size(),
        queens: board.queens().to_vec(),
        blocked_squares: board.blocked_squares().to_vec(),
    }
}

pub fn create_cancelled_token() -> CancellationToken {
    let token = CancellationToken::default();
    token.cancel();
    token
}

pub fn find_solution(board: &Board, seed: Option<u64>) -> Option<Vec<usize>> {
    let options = CompletionOptions {
        seed,
        on_progress: None,
    };
    board
        .find_solution(options, &CancellationToken::default())
        .unwrap()
}

pub fn collect_solutions(board: &Board) -> Vec<Vec<usize>> {
    let mut solutions = Vec::new();
    let visit = |columns: &[usize]| {
        solutions.push(columns.to_vec());
        ControlFlow::Continue(())
    };
    board
        .list_solutions(&CancellationToken::default(), visit)
        .unwrap();
    solutions
}

/// Returns a solvable board: a pseudorandom solution without the queens of `empty_row_count` rows.
pub fn create_partial_solution(size: usize, empty_row_count: usize) -> Board {
    let seed = size as u64;
    let solution = find_solution(&Board::empty(size), Some(seed)).unwrap();
    let mut queens: Vec<_> = (0..size)
        .map(|row| create_square(row, solution[row]))
        .collect();
    fastrand::Rng::with_seed(seed).shuffle(&mut queens);
    Board::with_squares(size, queens.split_off(empty_row_count), []).unwrap()
}

/// Generates boards of size 1 to 9 with up to two queens. Half of them have up to a quarter of their squares blocked.
pub fn arbitrary_board() -> impl Strategy<Value = Board> {
    (1..=9usize)
        .prop_flat_map(|size| {
            let squares = Just(list_squares(size)).prop_shuffle();
            let blocked_count = prop_oneof![Just(0), 0..=size * size / 4];
            (Just(size), squares, 0..=size.min(2), blocked_count)
        })
        .prop_map(|(size, mut squares, queen_count, blocked_count)| {
            squares.truncate(queen_count + blocked_count);
            let blocked_squares = squares.split_off(queen_count);
            Board::with_squares(size, squares, blocked_squares).unwrap()
        })
}
