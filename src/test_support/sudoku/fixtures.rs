//! Known puzzles and short constructors.

use crate::grid::{CellIndex, Digit, DigitGrid};
use crate::search::CancellationToken;
use crate::sudoku::generator::{GeneratorConfig, Symmetry, VariantKind};
use crate::sudoku::{Puzzle, Rules};

/// From Wikipedia's article on Sudoku.
pub const EASY_PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
pub const EASY_SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
/// Arto Inkala's puzzle of 2012.
pub const HARDEST_PUZZLE: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

pub fn create_digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

pub fn create_cells(indices: impl IntoIterator<Item = usize>) -> Vec<CellIndex> {
    indices.into_iter().map(CellIndex::new).collect()
}

/// Parses one base-36 digit per cell. `0` and any other character are blanks.
pub fn parse_grid(line: &str) -> DigitGrid {
    let parse_cell = |character: char| Digit::new(character.to_digit(36)? as u8);
    line.chars().map(parse_cell).collect()
}

pub fn create_classic_puzzle(line: &str) -> Puzzle {
    Puzzle::new(Rules::classic().clone(), parse_grid(line)).unwrap()
}

/// Returns the solver's first solution. Panics if there is none.
pub fn find_solution(puzzle: &Puzzle) -> DigitGrid {
    puzzle.solve().grid.unwrap()
}

/// Returns `count` minimal puzzles without symmetry.
pub fn generate_minimal_puzzles(
    side: usize,
    variant: VariantKind,
    seed: u64,
    count: u64,
) -> Vec<Puzzle> {
    let config = GeneratorConfig {
        side,
        variant,
        level: None,
        symmetry: Symmetry::None,
    };
    config
        .generate(seed, 0..count, &CancellationToken::default(), &|_| {})
        .unwrap()
}
