//! Counts the solutions.
//!
//! A few are enumerated by the exact search, which is strong on tight boards. More are counted row by row, with the
//! count of each state cached, so the time does not grow with their number.

use rustc_hash::FxHashMap;

use super::board::{MAX_REGION_SIZE, RegionBoard};
use crate::grid::Coordinates;
use crate::queens::logic::Layout;
use crate::search::bits::iter_set_bits;
use crate::search::{CancellationToken, Interrupted};

/// The largest size of a board that is counted by rows without first being enumerated.
const MAX_DIRECT_SIZE: usize = 9;
/// The enumeration is abandoned at this number of solutions per square.
const ENUMERATED_SOLUTIONS_PER_SQUARE: usize = 2;
/// The cache of a row is cleared at this number of entries, which take about 70 MB.
const MAX_CACHED_STATES_PER_ROW: usize = 3_500_000;
const STATES_PER_CANCELLATION_CHECK: usize = 1 << 14;

impl RegionBoard {
    /// Returns the number of solutions.
    ///
    /// # Errors
    ///
    /// Returns an error if `token` interrupts the count.
    pub fn count_solutions(&self, token: &CancellationToken) -> Result<u64, Interrupted> {
        if self.size() > MAX_DIRECT_SIZE {
            let limit = ENUMERATED_SOLUTIONS_PER_SQUARE * self.size().pow(2);
            let solution_count = self.find_solutions(limit, token)?.len();
            if solution_count < limit {
                return Ok(solution_count as u64);
            }
        }
        Counter::new(&self.layout, token).count_completions(0, State::default())
    }
}

/// What the queens of the earlier rows leave of a board.
#[derive(Clone, Copy, Default)]
struct State {
    used_columns: u32,
    used_regions: u32,
    /// The columns that the queen of the previous row touches.
    adjacent_columns: u32,
}

struct Counter<'a> {
    layout: &'a Layout,
    token: &'a CancellationToken,
    /// For each row, a bit for each region that has no square below it.
    finished_regions: [u32; MAX_REGION_SIZE],
    caches: [FxHashMap<u64, u64>; MAX_REGION_SIZE],
    state_count: usize,
}

impl<'a> Counter<'a> {
    fn new(layout: &'a Layout, token: &'a CancellationToken) -> Self {
        let mut finished_regions = [0; _];
        for index in 0..layout.size() {
            let last_square = layout.get_region_squares(index).iter().last();
            let last_row = last_square.map_or(0, |square| square.row);
            for mask in &mut finished_regions[last_row..] {
                *mask |= 1 << index;
            }
        }
        Self {
            layout,
            token,
            finished_regions,
            caches: Default::default(),
            state_count: 0,
        }
    }

    fn count_completions(&mut self, row: usize, state: State) -> Result<u64, Interrupted> {
        let size = self.layout.size();
        if row == size {
            return Ok(1);
        }
        let free_columns = ((1 << size) - 1) & !state.used_columns & !state.adjacent_columns;
        let key = [state.used_columns, state.used_regions, free_columns]
            .into_iter()
            .fold(0, |key, mask| (key << MAX_REGION_SIZE) | u64::from(mask));
        if let Some(&count) = self.caches[row].get(&key) {
            return Ok(count);
        }
        self.state_count += 1;
        if self
            .state_count
            .is_multiple_of(STATES_PER_CANCELLATION_CHECK)
        {
            self.token.check()?;
        }
        let mut count = 0;
        for column in iter_set_bits(free_columns) {
            let region_bit = 1 << self.layout.get_region(Coordinates { row, column });
            let column_bit = 1 << column;
            let next_state = State {
                used_columns: state.used_columns | column_bit,
                used_regions: state.used_regions | region_bit,
                adjacent_columns: (column_bit << 1) | (column_bit >> 1),
            };
            let skipped_regions = self.finished_regions[row] & !next_state.used_regions;
            if state.used_regions & region_bit == 0 && skipped_regions == 0 {
                count += self.count_completions(row + 1, next_state)?;
            }
        }
        let cache = &mut self.caches[row];
        if cache.len() == MAX_CACHED_STATES_PER_ROW {
            cache.clear();
        }
        cache.insert(key, count);
        Ok(count)
    }
}
