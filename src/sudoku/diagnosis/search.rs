//! The stages of a diagnosis, and its result.

use super::batch_solver::{BatchSolver, erase_clues, list_clue_cells};
use super::cage_sums::list_sum_changes;
use super::candidates::{list_additions, list_rearrangements, list_replacements};
use super::conflict::Conflict;
use super::likelihood::{LikelihoodModel, ScoredRepair, sort_by_score};
use super::minimization::find_minimal_conflict;
use super::quick_conflict::find_quick_conflict;
use super::ranking::refine_ranking;
use super::repair::{ClueChange, Repair, list_clues};
use super::solution_sample::SolutionSample;
use crate::grid::{CellIndex, DigitSet};
use crate::search::{CancellationToken, Interrupted};
use crate::sudoku::PuzzleRef;
use crate::sudoku::solver::{Solver, Verdict};

/// The number of classic puzzles per solver call. Other puzzles gain nothing from a batch.
const CLASSIC_BATCH_SIZE: usize = 256;

/// The result of [`diagnose_puzzle`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    pub verdict: Verdict,
    /// With no solution, a minimal unsatisfiable set of clues.
    pub conflict: Option<Conflict>,
    /// With several solutions, the digits that each cell has in at least one of them. Otherwise empty.
    pub possible_digits: Vec<DigitSet>,
    /// The repairs that leave exactly one solution, likeliest first. Empty for a unique puzzle.
    pub repairs: Vec<Repair>,
    /// False for an intermediate result of [`stream_diagnosis`]. In one, `repairs` and `possible_digits` may lack
    /// elements, and `conflict` may be absent or not minimal.
    pub is_complete: bool,
}

impl Diagnosis {
    /// The number of repairs that are shown before the others.
    pub const BEST_REPAIR_COUNT: usize = 3;

    /// Returns the clues of the conflict, or an empty slice if there is no conflict.
    pub fn conflict_clues(&self) -> &[CellIndex] {
        self.conflict
            .as_ref()
            .map_or(&[], |conflict| &conflict.clues)
    }

    /// Iterates over the cells whose digit differs between solutions.
    pub fn iter_undecided_cells(&self) -> impl Iterator<Item = CellIndex> {
        (0..self.possible_digits.len())
            .map(CellIndex::new)
            .filter(|&cell| self.possible_digits[cell].len() > 1)
    }

    /// Returns every change to one cell that leaves exactly one solution, in ascending order.
    pub fn list_fixes(&self) -> Vec<ClueChange> {
        let mut fixes = Vec::from_iter(self.repairs.iter().filter_map(Repair::to_single_change));
        fixes.sort_unstable();
        fixes
    }
}

/// Returns the verdict of `puzzle` and, unless it is unique, the cause and the repairs.
pub fn diagnose_puzzle(
    puzzle: PuzzleRef<'_>,
    token: &CancellationToken,
) -> Result<Diagnosis, Interrupted> {
    stream_diagnosis(puzzle, token, &mut |_| {})
}

/// Like [`diagnose_puzzle`], and passes the intermediate result to `on_progress` between solver calls.
pub fn stream_diagnosis(
    puzzle: PuzzleRef<'_>,
    token: &CancellationToken,
    on_progress: &mut dyn FnMut(&Diagnosis),
) -> Result<Diagnosis, Interrupted> {
    let conflict = find_quick_conflict(puzzle, token)?;
    let verdict = match conflict {
        Some(_) => Verdict::None,
        None => Solver::new(token).solve(puzzle)?.verdict,
    };
    let mut search = Search {
        puzzle,
        token,
        solver: BatchSolver::new(token),
        on_progress,
        diagnosis: Diagnosis {
            verdict,
            conflict,
            possible_digits: Vec::new(),
            repairs: Vec::new(),
            is_complete: false,
        },
    };
    match verdict {
        Verdict::None => search.diagnose_unsolvable_puzzle()?,
        Verdict::Unique => {}
        Verdict::Multiple => search.diagnose_ambiguous_puzzle()?,
    }
    search.diagnosis.is_complete = true;
    Ok(search.diagnosis)
}

struct Search<'a> {
    puzzle: PuzzleRef<'a>,
    token: &'a CancellationToken,
    solver: BatchSolver<'a>,
    on_progress: &'a mut dyn FnMut(&Diagnosis),
    diagnosis: Diagnosis,
}

impl Search<'_> {
    /// Minimizes the conflict last, since on a large grid that can take much longer than the repairs.
    fn diagnose_unsolvable_puzzle(&mut self) -> Result<(), Interrupted> {
        let puzzle = self.puzzle;
        // A repair must edit one of these clues, or else a sum.
        let conflict_cells = match &self.diagnosis.conflict {
            Some(conflict) => conflict.clues.clone(),
            None => list_clue_cells(puzzle),
        };
        let mut candidates = list_rearrangements(puzzle, &conflict_cells);
        let mut suspect_cells = Vec::new();
        for clue in list_clues(puzzle) {
            if !conflict_cells.contains(&clue.cell) {
                continue;
            }
            (self.on_progress)(&self.diagnosis);
            if self
                .solver
                .is_solvable(&erase_clues(puzzle, &[clue.cell]))?
            {
                suspect_cells.push(clue.cell);
                candidates.push(Repair::ExtraClue(clue));
                candidates.extend(list_replacements(puzzle, clue));
            }
        }
        self.find_repairs(candidates)?;
        let quick_conflict = self.diagnosis.conflict.as_ref();
        let conflict = find_minimal_conflict(puzzle, quick_conflict, &suspect_cells, self.token)?;
        self.diagnosis.conflict = Some(conflict);
        Ok(())
    }

    fn diagnose_ambiguous_puzzle(&mut self) -> Result<(), Interrupted> {
        let puzzle = self.puzzle;
        self.diagnosis.possible_digits = puzzle.clues.iter().map(DigitSet::from).collect();
        let sample = SolutionSample::collect(puzzle, self.token)?;
        let mut candidates = Vec::new();
        for repair in list_additions(puzzle) {
            if let Repair::MissingClue(clue) = repair
                && let Some(verdict @ (Verdict::None | Verdict::Multiple)) =
                    sample.infer_verdict(clue)
            {
                self.record_verdict(&repair, verdict);
            } else {
                candidates.push(repair);
            }
        }
        for clue in list_clues(puzzle) {
            candidates.extend(list_replacements(puzzle, clue));
        }
        candidates.extend(list_rearrangements(puzzle, &list_clue_cells(puzzle)));
        self.find_repairs(candidates)
    }

    /// Verifies `candidates` and the changes to a sum, likeliest first, and ranks those that leave one solution.
    fn find_repairs(&mut self, mut candidates: Vec<Repair>) -> Result<(), Interrupted> {
        let puzzle = self.puzzle;
        (self.on_progress)(&self.diagnosis);
        let verdict = self.diagnosis.verdict;
        candidates.extend(list_sum_changes(puzzle, verdict, &mut self.solver)?);
        let model = LikelihoodModel::new(puzzle);
        let mut candidates = Vec::from_iter(
            candidates
                .into_iter()
                .map(|repair| model.score_repair(repair)),
        );
        sort_by_score(&mut candidates);

        let batch_size = if puzzle.rules.is_classic() {
            CLASSIC_BATCH_SIZE
        } else {
            1
        };
        let mut repairs: Vec<ScoredRepair> = Vec::new();
        for batch in candidates.chunks(batch_size) {
            let puzzles = Vec::from_iter(batch.iter().map(|scored| scored.repair.apply_to(puzzle)));
            for (scored, verdict) in batch.iter().zip(self.solver.compute_verdicts(&puzzles)?) {
                self.record_verdict(&scored.repair, verdict);
                if verdict == Verdict::Unique {
                    repairs.push(scored.clone());
                }
            }
            (self.on_progress)(&self.diagnosis);
        }
        refine_ranking(puzzle, &mut repairs, self.token)?;
        self.diagnosis.repairs = repairs.into_iter().map(|scored| scored.repair).collect();
        Ok(())
    }

    /// Updates the diagnosis with the `verdict` of the puzzle after `repair`.
    fn record_verdict(&mut self, repair: &Repair, verdict: Verdict) {
        if let Repair::MissingClue(clue) = repair
            && verdict != Verdict::None
        {
            self.diagnosis.possible_digits[clue.cell].insert(clue.digit);
        }
        if verdict == Verdict::Unique {
            self.diagnosis.repairs.push(repair.clone());
        }
    }
}
