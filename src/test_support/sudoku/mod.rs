//! Sudoku fixtures, random puzzles and a reference solver.

mod fixtures;
mod mutation;
mod reference;

pub use fixtures::{
    EASY_PUZZLE, EASY_SOLUTION, HARDEST_PUZZLE, create_cells, create_classic_puzzle, create_digit,
    find_solution, generate_minimal_puzzles, parse_grid,
};
pub use mutation::{arbitrary_mutated_puzzle, mutate_puzzle, shuffle_classic_grid};
pub use reference::{ReferenceSolver, count_reference_solutions, is_reference_solution};
