//! The main loop: assigns puzzles to lanes, alternates propagation with branching, and steals work for idle lanes.

use fearless_simd::dispatch;
use fearless_simd::prelude::*;

use super::search::{BatchSearch, Buffers, Request, compute_stack_index, is_supported, iter_lanes};
use super::speculation::SpeculativeSearch;
use super::sweep::{self, CellVectors, SweepResult};
use crate::search::simd::SimdLevel;

/// The transposes and the branching of one round cost about as much as two sweeps.
const SWEEPS_PER_ROUND: usize = 3;

/// This many rounds take well under a millisecond.
const ROUNDS_PER_WATCHDOG_CHECK: u64 = 256;

/// The number of rounds before the only puzzle of a batch starts a [`SpeculativeSearch`].
const SINGLE_PUZZLE_SPECULATION_DELAY: u64 = 2;

/// The number of rounds before a puzzle in a larger batch starts a [`SpeculativeSearch`].
const BATCH_SPECULATION_DELAY: u64 = 32;

/// Searches the puzzles of `request` for which [`is_supported`] returns true.
pub fn search_batch<'a>(level: SimdLevel, buffers: &'a mut Buffers, request: Request<'a>) {
    let mut search = BatchSearch::new(buffers, request);
    dispatch!(level, simd => search.run(simd));
    search.report_withheld_solutions();
}

impl BatchSearch<'_> {
    #[inline(always)]
    fn run<S: Simd>(&mut self, simd: S) {
        let all_lanes = (1 << S::u16s::LEN) - 1;
        let mut cells: CellVectors<S> = [S::u16s::splat(simd, 0); 88];
        let mut bands = sweep::create_band_buffers(simd);
        loop {
            self.start_waiting_puzzles(simd, all_lanes & !self.busy_lanes);
            if self.busy_lanes == 0 {
                return;
            }
            if self.busy_lanes != all_lanes {
                self.steal_work(all_lanes & !self.busy_lanes);
            }
            self.buffers.positions.scatter_cells(simd, &mut cells);
            for _ in 1..SWEEPS_PER_ROUND {
                sweep::sweep_cells(simd, &mut cells, &mut bands);
            }
            let result = sweep::sweep_cells(simd, &mut cells, &mut bands);
            let branch_keys = sweep::compute_branch_keys(simd, &cells);
            self.buffers.positions.gather_cells::<S>(&cells);

            self.advance_lanes(simd, result, branch_keys);
            while let Some(puzzle_index) = self.pending_restarts.pop() {
                let idle_lane = self.busy_lanes.trailing_ones() as usize;
                self.start_puzzle(simd, idle_lane, puzzle_index);
            }
            self.round += 1;
            if self.round.is_multiple_of(ROUNDS_PER_WATCHDOG_CHECK) {
                self.check_running_puzzles();
            }
        }
    }

    /// Branches in each lane that is at a fixpoint, and backtracks in each that is solved or contradictory.
    #[inline(always)]
    fn advance_lanes<S: Simd>(&mut self, simd: S, result: SweepResult, branch_keys: S::u16s) {
        let consistent_lanes = self.busy_lanes & !result.contradictory_lanes;
        let fixpoint_lanes = consistent_lanes & result.unchanged_lanes;
        let full_lanes = branch_keys.simd_ge(sweep::MIN_SOLVED_KEY).to_bitmask();
        let solved_lanes = fixpoint_lanes & full_lanes;
        // A single puzzle fills the idle lanes sooner if it branches before reaching a fixpoint.
        let branches_early = 2 * self.busy_lanes.count_ones() as usize <= S::u16s::LEN
            && self.request.puzzles.len() == 1
            && self.speculations.has_single_active_search();
        let branching_lanes = if branches_early {
            consistent_lanes
        } else {
            fixpoint_lanes
        };
        for lane in iter_lanes(branching_lanes & !full_lanes) {
            self.branch_lane(lane, sweep::decode_branch_cell(branch_keys[lane]));
        }
        for lane in iter_lanes(solved_lanes) {
            let grid = self.buffers.positions.decode_solution(simd, lane);
            self.record_solution(lane, &grid);
        }
        for lane in iter_lanes(self.busy_lanes & (result.contradictory_lanes | solved_lanes)) {
            self.backtrack_lane(lane);
        }
    }

    #[inline(always)]
    fn start_waiting_puzzles<S: Simd>(&mut self, simd: S, idle_lanes: u64) {
        let puzzles = self.request.puzzles;
        for lane in iter_lanes(idle_lanes) {
            let mut waiting_puzzles = puzzles.iter().enumerate().skip(self.next_puzzle_index);
            let Some((index, _)) = waiting_puzzles.find(|&(_, &puzzle)| is_supported(puzzle))
            else {
                self.next_puzzle_index = puzzles.len();
                return;
            };
            self.next_puzzle_index = index + 1;
            self.start_puzzle(simd, lane, index);
        }
    }

    /// Moves the oldest unexplored position of each busy lane to one of `idle_lanes`.
    #[inline(always)]
    fn steal_work(&mut self, idle_lanes: u64) {
        let mut idle_lanes = iter_lanes(idle_lanes);
        for source_lane in iter_lanes(self.busy_lanes) {
            let source = self.lane_states[source_lane];
            if source.stack_bottom == source.stack_top {
                continue;
            }
            let is_shareable = self.try_enable_sharing(source.puzzle_index);
            if !is_shareable {
                continue;
            }
            let Some(target_lane) = idle_lanes.next() else {
                return;
            };
            let position =
                &self.buffers.stacks[compute_stack_index(source_lane, source.stack_bottom)];
            self.buffers.positions.set_position(target_lane, position);
            self.lane_states[source_lane].stack_bottom += 1;
            self.activate_lane(target_lane, source.puzzle_index);
        }
    }

    /// Starts a speculative search of the puzzle if one is due. Returns true if the puzzle may use several lanes.
    #[inline(always)]
    fn try_enable_sharing(&mut self, puzzle_index: usize) -> bool {
        if self.request.counts[puzzle_index].count > 0 {
            return true;
        }
        if let Some(speculation) = self.speculations.get_mut(puzzle_index) {
            return !matches!(speculation, SpeculativeSearch::Failed);
        }
        let delay = if self.request.puzzles.len() > 1 {
            BATCH_SPECULATION_DELAY
        } else {
            SINGLE_PUZZLE_SPECULATION_DELAY
        };
        let elapsed_rounds = self.round - self.last_progress_rounds[puzzle_index];
        let is_due = self.request.limit > 1 && elapsed_rounds >= delay;
        if is_due {
            self.speculations.insert(puzzle_index);
        }
        is_due
    }
}
