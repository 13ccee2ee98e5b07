//! The first stage of generation: random rules, a full grid, and an order in which to remove its clues.

use fastrand::Rng;

use super::config::{GeneratorConfig, VariantKind};
use super::{jigsaw, killer};
use crate::grid::{CellIndex, Digit, DigitGrid, Geometry};
use crate::search::Interrupted;
use crate::search::random::{draw_index, shuffle_items};
use crate::sudoku::solver::Solver;
use crate::sudoku::{Puzzle, PuzzleRef, Rules, Switch, Variant};

/// The solver completes a grid in which one cell in this many has a random clue.
const CELLS_PER_INITIAL_CLUE: usize = 5;

/// A puzzle under construction. Initially every cell is a clue.
pub struct Draft {
    pub puzzle: Puzzle,
    /// Each cell with its symmetric image, which may be the same cell, in the order of removal.
    pairs: Vec<[CellIndex; 2]>,
}

/// The clues of one pair of cells.
pub type CluePair = [Option<Digit>; 2];

impl Draft {
    pub fn pair_count(&self) -> usize {
        self.pairs.len()
    }

    /// Clears both cells of the pair at `pair_index`, and returns their clues.
    pub fn remove_pair(&mut self, pair_index: usize) -> CluePair {
        let clues = self.pairs[pair_index].map(|cell| self.puzzle.clues().get(cell));
        self.set_pair(pair_index, [None; 2]);
        clues
    }

    pub fn set_pair(&mut self, pair_index: usize, clues: CluePair) {
        for (cell, clue) in self.pairs[pair_index].into_iter().zip(clues) {
            self.puzzle.set_clue(cell, clue);
        }
    }
}

/// Returns one draft for each of `rngs`. `config` must be valid.
pub fn create_drafts(
    config: GeneratorConfig,
    solver: &mut Solver,
    rngs: &mut [Rng],
) -> Result<Vec<Draft>, Interrupted> {
    let regions = jigsaw::create_initial_regions(Geometry::new(config.side));
    let mut variant = Variant::with_regions(config.side, regions);
    if config.variant == VariantKind::Diagonal {
        variant.switches = vec![Switch::FallingDiagonal, Switch::RisingDiagonal];
    }
    let rules = Rules::new(variant).expect("the configuration was validated");
    let solutions = generate_solutions(&rules, solver, rngs)?;
    let drafts = solutions.iter().zip(rngs);
    Ok(drafts
        .map(|(solution, rng)| create_draft(config, &rules, solution, rng))
        .collect())
}

/// Returns one full grid for each of `rngs`. They are solved as a batch, which fills the SIMD lanes.
fn generate_solutions(
    rules: &Rules,
    solver: &mut Solver,
    rngs: &mut [Rng],
) -> Result<Vec<DigitGrid>, Interrupted> {
    let mut solutions = vec![DigitGrid::default(); rngs.len()];
    let mut pending_indices = Vec::from_iter(0..rngs.len());
    // Retries are rare, except on the smallest grids.
    while !pending_indices.is_empty() {
        let initial_grids: Vec<DigitGrid> = pending_indices
            .iter()
            .map(|&index| draw_initial_clues(rules, &mut rngs[index]))
            .collect();
        let puzzles = Vec::from_iter(initial_grids.iter().map(|grid| PuzzleRef {
            rules,
            clues: grid.as_ref(),
            excluded: &[],
        }));
        let results = solver.solve_batch(&puzzles, 1);
        let attempted_indices = std::mem::take(&mut pending_indices);
        for (index, (count, solution)) in attempted_indices.into_iter().zip(results.iter()) {
            count.to_result()?;
            match solution {
                Some(solution) => solutions[index] = solution.to_grid(),
                None => pending_indices.push(index),
            }
        }
    }
    Ok(solutions)
}

/// Returns a sparse grid of random clues without conflicts.
fn draw_initial_clues(rules: &Rules, rng: &mut Rng) -> DigitGrid {
    let mut clues = DigitGrid::blank(rules.cell_count());
    let cells = shuffle_items(rules.geometry().cells(), rng);
    for &cell in &cells[..cells.len() / CELLS_PER_INITIAL_CLUE] {
        let candidates = rules.compute_candidates(clues.as_ref(), cell);
        let index = draw_index(candidates.len().max(1), rng);
        clues.set(cell, candidates.iter().nth(index));
    }
    clues
}

fn create_draft(
    config: GeneratorConfig,
    initial_rules: &Rules,
    solution: &DigitGrid,
    rng: &mut Rng,
) -> Draft {
    let geometry = initial_rules.geometry();
    // The solver tries low digits first. A random permutation of the digits removes that bias.
    let permutation = shuffle_items(initial_rules.digits().iter(), rng);
    let solution: DigitGrid = solution
        .iter()
        .map(|digit| Some(permutation[digit?.index()]))
        .collect();
    let compile_rules = |variant| Rules::new(variant).expect("generated layouts are valid");
    let rules = match config.variant {
        VariantKind::Classic | VariantKind::Diagonal => initial_rules.clone(),
        VariantKind::Jigsaw => {
            let regions = jigsaw::generate_regions(geometry, solution.as_ref(), rng);
            compile_rules(Variant::with_regions(config.side, regions))
        }
        VariantKind::Killer => compile_rules(Variant {
            cages: killer::generate_cages(geometry, solution.as_ref(), rng),
            ..Variant::plain(config.side)
        }),
    };
    let pairs = geometry
        .cells()
        .map(|cell| [cell, config.symmetry.map_cell(geometry, cell)])
        .filter(|[cell, image]| cell <= image);
    Draft {
        puzzle: Puzzle::from_parts(rules, solution, Vec::new()),
        pairs: shuffle_items(pairs, rng),
    }
}
