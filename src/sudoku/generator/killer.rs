//! Random killer cages for a given solution.

use fastrand::Rng;

use crate::grid::{CellIndex, DigitGridRef, Geometry};
use crate::search::random::{choose_item, draw_index, shuffle_items};
use crate::sudoku::Cage;

/// The target size of a cage is drawn uniformly from this table.
const TARGET_SIZES: [usize; 8] = [2, 2, 2, 2, 3, 3, 3, 4];

/// Merging single cells does not grow a cage beyond this size.
const MAX_CAGE_SIZE: usize = 5;

/// Returns small cages that partition the grid, with their sums in `solution`.
pub fn generate_cages(geometry: Geometry, solution: DigitGridRef<'_>, rng: &mut Rng) -> Vec<Cage> {
    let mut partition = Partition {
        geometry,
        solution,
        cages: Vec::new(),
        cage_indices: vec![None; geometry.cell_count()],
    };
    for cell in shuffle_items(geometry.cells(), rng) {
        if partition.cage_indices[cell].is_none() {
            partition.assign_cell(cell, rng);
        }
    }
    let create_cage = |cells: Vec<CellIndex>| {
        let digits = cells.iter().filter_map(|&cell| solution.get(cell));
        Cage {
            sum: Some(digits.map(|digit| u32::from(digit.get())).sum()),
            cells,
        }
    };
    partition.cages.into_iter().map(create_cage).collect()
}

struct Partition<'a> {
    geometry: Geometry,
    solution: DigitGridRef<'a>,
    cages: Vec<Vec<CellIndex>>,
    /// For each cell, the index of its cage.
    cage_indices: Vec<Option<usize>>,
}

impl Partition<'_> {
    /// Starts a cage at `start`. If it cannot grow, `start` is merged into an adjacent cage where possible.
    fn assign_cell(&mut self, start: CellIndex, rng: &mut Rng) {
        let cells = self.grow_cage(start, rng);
        if cells.len() == 1
            && let Some(cage_index) = self.choose_adjacent_cage(start, rng)
        {
            self.cages[cage_index].push(start);
            self.cage_indices[start] = Some(cage_index);
            return;
        }
        for &cell in &cells {
            self.cage_indices[cell] = Some(self.cages.len());
        }
        self.cages.push(cells);
    }

    fn grow_cage(&self, start: CellIndex, rng: &mut Rng) -> Vec<CellIndex> {
        let target_size = TARGET_SIZES[draw_index(TARGET_SIZES.len(), rng)];
        let mut cells = vec![start];
        for _ in 1..target_size {
            let eligible_cells = cells
                .iter()
                .flat_map(|&cell| self.geometry.iter_neighbours(cell))
                .filter(|&cell| self.cage_indices[cell].is_none())
                .filter(|&cell| !self.would_repeat_digit(&cells, cell));
            let next_cell = choose_item(eligible_cells, rng);
            cells.extend(next_cell);
        }
        cells
    }

    fn choose_adjacent_cage(&self, cell: CellIndex, rng: &mut Rng) -> Option<usize> {
        let can_accept_cell = |&cage_index: &usize| {
            let cage = &self.cages[cage_index];
            cage.len() < MAX_CAGE_SIZE && !self.would_repeat_digit(cage, cell)
        };
        let cage_indices = self
            .geometry
            .iter_neighbours(cell)
            .filter_map(|neighbour| self.cage_indices[neighbour])
            .filter(can_accept_cell);
        choose_item(cage_indices, rng)
    }

    fn would_repeat_digit(&self, cage: &[CellIndex], new_cell: CellIndex) -> bool {
        let digit = self.solution.get(new_cell);
        cage.iter().any(|&cell| self.solution.get(cell) == digit)
    }
}
