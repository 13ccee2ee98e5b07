//! The second stage of generation: removes clues while the puzzle stays unique and within its level.

use std::ops::Range;

use fastrand::Rng;
use strum::VariantArray;

use super::config::{GenerationError, GeneratorConfig};
use super::draft::{Draft, create_drafts};
use crate::search::random::create_puzzle_rng;
use crate::search::{CancellationToken, Interrupted};
use crate::sudoku::logic::{Level, Position, Uniqueness, compute_path};
use crate::sudoku::solver::{Solver, Verdict};
use crate::sudoku::{Puzzle, PuzzleRef};

const MAX_ATTEMPT_COUNT: usize = 20_000;

/// The attempt limit for a side below 6, where most levels do not exist.
const SMALL_GRID_MAX_ATTEMPT_COUNT: usize = 1_000;

/// Above this side, search costs more than logic, so logic proves uniqueness by solving the puzzle.
const MAX_SIDE_FOR_SEARCH: usize = 9;

impl GeneratorConfig {
    /// Generates the puzzles at `indices` of the sequence that `seed` determines.
    ///
    /// `on_progress` receives the completed fraction of the current attempt.
    ///
    /// # Errors
    /// Returns an error if the configuration is invalid, no puzzle of its level is found, or `token` is cancelled or
    /// times out.
    pub fn generate(
        &self,
        seed: u64,
        indices: Range<u64>,
        token: &CancellationToken,
        on_progress: &dyn Fn(f64),
    ) -> Result<Vec<Puzzle>, GenerationError> {
        self.validate()?;
        let mut generator = Generator {
            config: *self,
            solver: Solver::new(token),
            token,
            on_progress,
        };
        let rngs = indices.map(|index| create_puzzle_rng(seed, index));
        match self.level {
            None => Ok(generator.generate_minimal_puzzles(rngs.collect())?),
            Some(level) => rngs
                .map(|rng| generator.generate_rated_puzzle(level, rng))
                .collect(),
        }
    }
}

struct Generator<'a> {
    config: GeneratorConfig,
    solver: Solver,
    token: &'a CancellationToken,
    on_progress: &'a dyn Fn(f64),
}

impl Generator<'_> {
    /// Removes each pair of clues in turn, and restores it if the solution is no longer unique.
    fn generate_minimal_puzzles(&mut self, mut rngs: Vec<Rng>) -> Result<Vec<Puzzle>, Interrupted> {
        let mut drafts = create_drafts(self.config, &mut self.solver, &mut rngs)?;
        let pair_count = drafts.first().map_or(0, Draft::pair_count);
        for pair_index in 0..pair_count {
            let removed_clues =
                Vec::from_iter(drafts.iter_mut().map(|draft| draft.remove_pair(pair_index)));
            // An empty slice saves the solver from applying 81 empty exclusion sets.
            let puzzles = Vec::from_iter(drafts.iter().map(|draft| PuzzleRef {
                excluded: &[],
                ..draft.puzzle.as_ref()
            }));
            let counts = self.solver.search(&puzzles, 2, &mut |_| {});
            for ((draft, clues), count) in drafts.iter_mut().zip(removed_clues).zip(counts) {
                if count.to_result()? > 1 {
                    draft.set_pair(pair_index, clues);
                }
            }
            (self.on_progress)(pair_index as f64 / pair_count as f64);
        }
        Ok(drafts.into_iter().map(|draft| draft.puzzle).collect())
    }

    fn generate_rated_puzzle(&mut self, level: Level, rng: Rng) -> Result<Puzzle, GenerationError> {
        let side = self.config.side;
        let attempt_count = if side < 6 {
            SMALL_GRID_MAX_ATTEMPT_COUNT
        } else {
            MAX_ATTEMPT_COUNT
        };
        let mut rngs = [rng];
        for _ in 0..attempt_count {
            self.token.check()?;
            let mut draft = create_drafts(self.config, &mut self.solver, &mut rngs)?.remove(0);
            self.remove_clues(&mut draft, level)?;
            if self.has_level(&draft.puzzle, level)? {
                return Ok(draft.puzzle);
            }
        }
        Err(GenerationError::AttemptsExhausted {
            side,
            level,
            attempt_count,
        })
    }

    /// Removes each pair of clues whose removal leaves the puzzle unique and no harder than `level`.
    fn remove_clues(&mut self, draft: &mut Draft, level: Level) -> Result<(), Interrupted> {
        for pair_index in 0..draft.pair_count() {
            (self.on_progress)(pair_index as f64 / draft.pair_count() as f64);
            let clues = draft.remove_pair(pair_index);
            let puzzle = &draft.puzzle;
            if self.config.side <= MAX_SIDE_FOR_SEARCH {
                if self.has_unique_solution(puzzle)? && self.is_within_level(puzzle, level)? {
                    continue;
                }
            } else if self.is_solved_by_logic(
                puzzle,
                level.min(Level::Expert),
                Uniqueness::Unknown,
            )? {
                continue;
            } else if level == Level::Extreme && self.has_unique_solution(puzzle)? {
                return Ok(());
            }
            draft.set_pair(pair_index, clues);
        }
        Ok(())
    }

    fn has_unique_solution(&mut self, puzzle: &Puzzle) -> Result<bool, Interrupted> {
        Ok(self.solver.solve(puzzle.as_ref())?.verdict == Verdict::Unique)
    }

    /// Returns true if `puzzle`, which must be unique, has exactly the difficulty `level`.
    fn has_level(&self, puzzle: &Puzzle, level: Level) -> Result<bool, Interrupted> {
        if let Some(&lower_level) = Level::VARIANTS.iter().rfind(|&&other| other < level)
            && self.is_within_level(puzzle, lower_level)?
        {
            return Ok(false);
        }
        self.is_within_level(puzzle, level)
    }

    /// Returns true if `puzzle`, which must be unique, is no harder than `level`.
    fn is_within_level(&self, puzzle: &Puzzle, level: Level) -> Result<bool, Interrupted> {
        Ok(
            level == Level::Extreme
                || self.is_solved_by_logic(puzzle, level, Uniqueness::Proven)?,
        )
    }

    fn is_solved_by_logic(
        &self,
        puzzle: &Puzzle,
        max_level: Level,
        uniqueness: Uniqueness,
    ) -> Result<bool, Interrupted> {
        self.token.check()?;
        let position = Position::start(puzzle.as_ref(), uniqueness);
        let path = compute_path(position, max_level.max_rating(), self.token, |_| {})?;
        Ok(path.is_solved)
    }
}
