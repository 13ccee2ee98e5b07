//! Random changes to puzzles.

use fastrand::Rng;
use proptest::prelude::{Strategy, any};

use super::fixtures::generate_minimal_puzzles;
use crate::grid::{CellIndex, Digit, DigitGrid, DigitGridRef, Geometry};
use crate::sudoku::Puzzle;
use crate::sudoku::generator::VariantKind;

/// Generates minimal puzzles changed by [`mutate_puzzle`].
pub fn arbitrary_mutated_puzzle(
    side: usize,
    variant: VariantKind,
) -> impl Strategy<Value = Puzzle> {
    any::<u64>().no_shrink().prop_map(move |seed| {
        let puzzle = generate_minimal_puzzles(side, variant, seed, 1).remove(0);
        mutate_puzzle(&puzzle, &mut Rng::with_seed(seed))
    })
}

/// Sets a clue, excludes a candidate or erases a clue, up to three times. The result can have any verdict.
pub fn mutate_puzzle(puzzle: &Puzzle, rng: &mut Rng) -> Puzzle {
    let rules = puzzle.rules();
    let mut clues = puzzle.clues().to_grid();
    let mut excluded = puzzle.excluded().to_vec();
    for _ in 0..rng.usize(..4) {
        let cell = CellIndex::new(rng.usize(..rules.cell_count()));
        let digit = Digit::from_index(rng.usize(..rules.side()));
        match rng.u8(..4) {
            0 => clues.set(cell, Some(digit)),
            1 => excluded[cell].insert(digit),
            _ => {
                let next_clue = clues
                    .as_ref()
                    .iter_filled()
                    .find(|&(other, _)| other >= cell);
                if let Some((clue_cell, _)) = next_clue {
                    clues.set(clue_cell, None);
                }
            }
        }
    }
    Puzzle::from_parts(rules.clone(), clues, excluded)
}

/// Returns a random classic grid that is isomorphic to `grid`.
pub fn shuffle_classic_grid(grid: DigitGridRef<'_>, rng: &mut Rng) -> DigitGrid {
    let geometry = Geometry::new(9);
    let rows = draw_line_permutation(rng);
    let columns = draw_line_permutation(rng);
    let digit_indices = draw_permutation(9, rng);
    let is_transposed = rng.bool();
    let map_cell = |cell| {
        let coordinates = geometry.coordinates(cell);
        let row = rows[coordinates.row];
        let column = columns[coordinates.column];
        let source_cell = if is_transposed {
            geometry.cell_at(column, row)
        } else {
            geometry.cell_at(row, column)
        };
        Some(Digit::from_index(
            digit_indices[grid.get(source_cell)?.index()],
        ))
    };
    geometry.cells().map(map_cell).collect()
}

fn draw_permutation(length: usize, rng: &mut Rng) -> Vec<usize> {
    let mut indices = Vec::from_iter(0..length);
    rng.shuffle(&mut indices);
    indices
}

/// Permutes the three bands, and the three lines within each band.
fn draw_line_permutation(rng: &mut Rng) -> Vec<usize> {
    let mut lines = Vec::new();
    for band in draw_permutation(3, rng) {
        lines.extend(draw_permutation(3, rng).iter().map(|line| 3 * band + line));
    }
    lines
}
