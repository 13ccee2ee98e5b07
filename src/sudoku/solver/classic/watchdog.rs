//! Periodic checks of the running puzzles: cancellation, timeouts and stalled searches.

use super::lanes::Position;
use super::search::{BatchSearch, Buffers, compute_stack_index, iter_lanes};
use crate::grid::DigitSet;
use crate::search::{CancellationToken, Interrupted};
use crate::sudoku::Rules;
use crate::sudoku::solver::sat_encoding::SatEncoding;

/// The number of rounds without a solution after which a search is pruned. The hardest known puzzles need fewer.
const SAT_FALLBACK_ROUND_LIMIT: u64 = 4096;

impl BatchSearch<'_> {
    /// Stops each puzzle that is cancelled or has timed out, and prunes each that has stalled.
    #[cold]
    pub fn check_running_puzzles(&mut self) {
        let mut previous_tokens = std::mem::take(&mut self.puzzle_tokens);
        let mut unchecked_lanes = self.busy_lanes;
        while let Some(lane) = iter_lanes(unchecked_lanes).next() {
            let puzzle_index = self.lane_states[lane].puzzle_index;
            unchecked_lanes &= !self.find_puzzle_lanes(puzzle_index);
            let entry_index = previous_tokens
                .iter()
                .position(|&(index, _)| index == puzzle_index);
            let token = match entry_index {
                Some(entry_index) => previous_tokens.swap_remove(entry_index).1,
                None => self.request.token.with_timeout(self.request.timeout),
            };
            let result = self.check_puzzle(puzzle_index, &token);
            if result.is_err() {
                self.request.counts[puzzle_index].is_interrupted = true;
                self.stop_puzzle(puzzle_index);
            }
            self.puzzle_tokens.push((puzzle_index, token));
        }
        if self.request.token.check().is_err() {
            for count in &mut self.request.counts[self.next_puzzle_index..] {
                count.is_interrupted = true;
            }
            self.next_puzzle_index = self.request.puzzles.len();
        }
    }

    fn check_puzzle(
        &mut self,
        puzzle_index: usize,
        token: &CancellationToken,
    ) -> Result<(), Interrupted> {
        token.check()?;
        if self.round - self.last_progress_rounds[puzzle_index] >= SAT_FALLBACK_ROUND_LIMIT {
            self.last_progress_rounds[puzzle_index] = self.round;
            for lane in iter_lanes(self.find_puzzle_lanes(puzzle_index)) {
                self.prune_lane(lane, token)?;
            }
        }
        Ok(())
    }

    /// Discards each position of `lane` that the SAT solver refutes, which skips large subtrees without solutions.
    /// The search then finds the same solutions in the same order.
    fn prune_lane(&mut self, lane: usize, token: &CancellationToken) -> Result<(), Interrupted> {
        let Buffers {
            positions,
            stacks,
            sat_encoding,
        } = &mut *self.buffers;
        let encoding = sat_encoding
            .get_or_insert_with(|| SatEncoding::new(Rules::classic(), &[DigitSet::full(9); 81]));
        let state = &mut self.lane_states[lane];
        let mut new_top = state.stack_bottom;
        for depth in state.stack_bottom..state.stack_top {
            let position = stacks[compute_stack_index(lane, depth)];
            let solution = encoding.find_solution(&decode_candidates(&position), token)?;
            if solution.is_some() {
                stacks[compute_stack_index(lane, new_top)] = position;
                new_top += 1;
            }
        }
        state.stack_top = new_top;

        let mut current_position = Position::default();
        positions.copy_position(lane, &mut current_position);
        let solution = encoding.find_solution(&decode_candidates(&current_position), token)?;
        if solution.is_none() {
            self.backtrack_lane(lane);
        }
        Ok(())
    }
}

fn decode_candidates(position: &Position) -> [DigitSet; 81] {
    std::array::from_fn(|cell| DigitSet::from_bits(position.as_flattened()[cell].into()))
}
