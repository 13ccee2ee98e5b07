//! The state of a batch search, and the depth-first operations on one lane.

use std::cell::Cell;
use std::time::Duration;

use fearless_simd::prelude::*;

use super::lanes::{LanePositions, MAX_LANE_COUNT, Position};
use super::speculation::{SpeculativeSearch, SpeculativeSearches};
use crate::grid::DigitGridRef;
use crate::search::CancellationToken;
use crate::search::bits::iter_set_bits;
use crate::sudoku::PuzzleRef;
use crate::sudoku::solver::outcome::{FoundSolution, SolutionCount};
use crate::sudoku::solver::sat_encoding::SatEncoding;

/// Each branch solves a cell, which bounds the depth of a stack.
const MAX_DEPTH: usize = 81;

/// Returns true if the SIMD solver can solve `puzzle`.
#[inline]
pub fn is_supported(puzzle: PuzzleRef<'_>) -> bool {
    puzzle.rules.is_classic()
}

/// The inputs and outputs of a batch search.
pub struct Request<'a> {
    pub puzzles: &'a [PuzzleRef<'a>],
    /// The maximum number of solutions per puzzle.
    pub limit: u64,
    pub token: &'a CancellationToken,
    /// The timeout per puzzle.
    pub timeout: Option<Duration>,
    /// One element per puzzle.
    pub counts: &'a mut [SolutionCount],
    pub on_solution: &'a mut dyn FnMut(FoundSolution<'_>),
}

/// Allocations that are reused between batches.
#[derive(Default)]
pub struct Buffers {
    pub(super) positions: Box<LanePositions>,
    /// The unexplored positions of all lanes, indexed by [`compute_stack_index`].
    pub(super) stacks: Vec<Position>,
    /// The encoding of the blank classic grid.
    pub(super) sat_encoding: Option<SatEncoding>,
}

thread_local! {
    /// The stacks of this thread's last solver. Zeroing new ones takes longer than solving a puzzle.
    static SPARE_STACKS: Cell<Vec<Position>> = const { Cell::new(Vec::new()) };
}

impl Drop for Buffers {
    fn drop(&mut self) {
        if !self.stacks.is_empty() {
            // This fails only while the thread is exiting.
            let _ = SPARE_STACKS.try_with(|spare| spare.set(std::mem::take(&mut self.stacks)));
        }
    }
}

/// Orders the stacks by depth and then by lane, so that the shallow part, which is the one in use, is contiguous.
#[inline(always)]
pub fn compute_stack_index(lane: usize, depth: usize) -> usize {
    depth * MAX_LANE_COUNT + lane
}

/// Iterates over the lanes in `mask`. The remainder lets the compiler remove bounds checks.
#[inline(always)]
pub fn iter_lanes(mask: u64) -> impl Iterator<Item = usize> {
    iter_set_bits(mask).map(|lane| lane % MAX_LANE_COUNT)
}

#[derive(Clone, Copy, Default)]
pub struct LaneState {
    pub puzzle_index: usize,
    /// The unexplored positions are at the depths `stack_bottom..stack_top`. Idle lanes steal from the bottom.
    pub stack_bottom: usize,
    pub stack_top: usize,
}

pub struct BatchSearch<'a> {
    pub request: Request<'a>,
    pub buffers: &'a mut Buffers,
    /// The index of the first puzzle that has not been started.
    pub next_puzzle_index: usize,
    pub round: u64,
    /// One bit for each lane that holds a position.
    pub busy_lanes: u64,
    pub lane_states: [LaneState; MAX_LANE_COUNT],
    /// For each puzzle, the last round in which it started, yielded a solution or was pruned.
    pub last_progress_rounds: Vec<u64>,
    /// The index and the token, with its deadline, of each puzzle that was running at the last watchdog check.
    pub puzzle_tokens: Vec<(usize, CancellationToken)>,
    pub speculations: SpeculativeSearches,
    /// The indices of the puzzles whose speculative search failed in this round.
    pub pending_restarts: Vec<usize>,
}

impl<'a> BatchSearch<'a> {
    pub fn new(buffers: &'a mut Buffers, request: Request<'a>) -> Self {
        if buffers.stacks.is_empty() {
            buffers.stacks = SPARE_STACKS.take();
            buffers
                .stacks
                .resize(MAX_DEPTH * MAX_LANE_COUNT, [[0; 8]; _]);
        }
        Self {
            last_progress_rounds: vec![0; request.puzzles.len()],
            request,
            buffers,
            next_puzzle_index: 0,
            round: 0,
            busy_lanes: 0,
            lane_states: [LaneState::default(); _],
            puzzle_tokens: Vec::new(),
            speculations: SpeculativeSearches::default(),
            pending_restarts: Vec::new(),
        }
    }

    #[inline(always)]
    pub fn start_puzzle<S: Simd>(&mut self, simd: S, lane: usize, puzzle_index: usize) {
        let puzzle = self.request.puzzles[puzzle_index];
        let clues = puzzle.clues.as_bytes().try_into();
        let positions = &mut self.buffers.positions;
        positions.load_clues(simd, lane, clues.expect("a 9×9 grid has 81 cells"));
        for (cell, excluded) in puzzle.excluded.iter().enumerate() {
            *positions.cell_mut(lane, cell) &= !(excluded.to_bits() as u16);
        }
        self.activate_lane(lane, puzzle_index);
        self.last_progress_rounds[puzzle_index] = self.round;
    }

    /// Marks `lane` as busy with the puzzle at `puzzle_index`, with an empty stack.
    #[inline(always)]
    pub fn activate_lane(&mut self, lane: usize, puzzle_index: usize) {
        self.lane_states[lane] = LaneState {
            puzzle_index,
            stack_bottom: 0,
            stack_top: 0,
        };
        self.busy_lanes |= 1 << lane;
    }

    /// Assigns the lowest candidate to `cell`, and pushes the position with its other candidates.
    #[inline(always)]
    pub fn branch_lane(&mut self, lane: usize, cell: usize) {
        let stack_top = &mut self.lane_states[lane].stack_top;
        let alternative = &mut self.buffers.stacks[compute_stack_index(lane, *stack_top)];
        *stack_top += 1;
        self.buffers.positions.copy_position(lane, alternative);
        let digits = self.buffers.positions.cell_mut(lane, cell);
        let higher_digits = *digits & digits.wrapping_sub(1);
        alternative[cell / 8][cell % 8] = higher_digits;
        *digits ^= higher_digits;
    }

    /// Pops the next position of `lane`, or marks the lane as idle if its stack is empty.
    #[inline(always)]
    pub fn backtrack_lane(&mut self, lane: usize) {
        let state = &mut self.lane_states[lane];
        if state.stack_top == state.stack_bottom {
            self.busy_lanes &= !(1 << lane);
        } else {
            state.stack_top -= 1;
            let position = &self.buffers.stacks[compute_stack_index(lane, state.stack_top)];
            self.buffers.positions.set_position(lane, position);
        }
    }

    /// Handles the solution `grid` that `lane` found.
    #[inline(always)]
    pub fn record_solution(&mut self, lane: usize, grid: &[u8; 81]) {
        let puzzle_index = self.lane_states[lane].puzzle_index;
        // Another lane may have stopped this puzzle earlier in the round.
        if (self.busy_lanes >> lane) & 1 == 0 {
            return;
        }
        match self.speculations.get_mut(puzzle_index) {
            Some(speculation @ SpeculativeSearch::Unsolved) => {
                *speculation = SpeculativeSearch::Withheld(*grid);
            }
            Some(speculation @ SpeculativeSearch::Withheld(_)) => {
                *speculation = SpeculativeSearch::Failed;
                self.stop_puzzle(puzzle_index);
                self.pending_restarts.push(puzzle_index);
            }
            Some(SpeculativeSearch::Failed) | None => self.report_solution(puzzle_index, grid),
        }
    }

    #[inline(always)]
    fn report_solution(&mut self, puzzle_index: usize, grid: &[u8; 81]) {
        let count = &mut self.request.counts[puzzle_index].count;
        if *count >= self.request.limit {
            return;
        }
        (self.request.on_solution)(FoundSolution {
            puzzle_index,
            solution_index: *count,
            grid: DigitGridRef::from_bytes(grid),
        });
        *count += 1;
        self.last_progress_rounds[puzzle_index] = self.round;
        if *count == self.request.limit {
            self.stop_puzzle(puzzle_index);
        }
    }

    /// Reports the solution of each speculative search that completed with exactly one.
    pub fn report_withheld_solutions(&mut self) {
        for (puzzle_index, grid) in self.speculations.iter_withheld_solutions() {
            let count = &mut self.request.counts[puzzle_index];
            if !count.is_interrupted {
                (self.request.on_solution)(FoundSolution {
                    puzzle_index,
                    solution_index: 0,
                    grid: DigitGridRef::from_bytes(grid),
                });
                count.count = 1;
            }
        }
    }

    /// Marks every lane of the puzzle at `puzzle_index` as idle.
    #[inline(always)]
    pub fn stop_puzzle(&mut self, puzzle_index: usize) {
        self.busy_lanes &= !self.find_puzzle_lanes(puzzle_index);
    }

    /// Returns the mask of the busy lanes that search the puzzle at `puzzle_index`.
    #[inline(always)]
    pub fn find_puzzle_lanes(&self, puzzle_index: usize) -> u64 {
        let states = self.lane_states.iter().enumerate();
        let bits =
            states.map(|(lane, state)| u64::from(state.puzzle_index == puzzle_index) << lane);
        bits.sum::<u64>() & self.busy_lanes
    }
}
