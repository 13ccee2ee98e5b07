//! Divides a count into independent tasks.

use std::ops::ControlFlow;

use super::borders::{BorderClass, list_border_classes};
use super::kernel::Counter;
use super::options::{CountOptions, Partition};
use crate::queens::board::Board;
use crate::queens::masks::RowMasks;
use crate::queens::symmetry::{SYMMETRY_COUNT, is_canonical};
use crate::search::bits::iter_set_bits;
use crate::search::{CancellationToken, Interrupted};

/// The number of empty rows left to a task, chosen so that it takes milliseconds.
const ROWS_PER_TASK: usize = 12;
/// Like [`ROWS_PER_TASK`], for a board whose border queens prune the search.
const ROWS_PER_BORDER_TASK: usize = 16;
/// With longer prefixes most tasks are infeasible, and skipping them dominates the time.
const MAX_PREFIX_ROWS: usize = 6;
/// A partitioned count needs enough tasks to distribute.
const MIN_PARTITIONED_PREFIX_ROWS: usize = 3;
const BORDER_QUEEN_COUNT: usize = 4;

/// The result of one or more tasks.
#[derive(Default)]
pub struct Subtotal {
    pub total: u128,
    /// Eight times the number of distinct solutions, which is the sum in Burnside's lemma.
    pub distinct_eighths: u128,
}

/// The boards that the tasks start from.
enum Roots {
    /// The board as given. Every partition has all tasks, and skips those of the others.
    Board(Partition),
    /// The partition's border classes of an empty board.
    BorderClasses(Vec<BorderClass>),
}

/// The tasks of a count. A task is a root and a *prefix*: the queens in the root's first `prefix_row_count` empty rows.
pub struct Plan<'a> {
    board: &'a Board,
    roots: Roots,
    prefix_row_count: usize,
    include_distinct: bool,
}

impl<'a> Plan<'a> {
    pub fn new(board: &'a Board, options: CountOptions<'_>) -> Self {
        let CountOptions {
            partition,
            include_distinct,
            ..
        } = options;
        let size = board.size();
        if board.is_empty() && size >= BORDER_QUEEN_COUNT {
            // A partition takes whole classes, so that its number of distinct solutions is an integer.
            let classes = list_border_classes(size)
                .into_iter()
                .skip(partition.index as usize)
                .step_by(partition.count as usize)
                .collect();
            let prefix_row_count = (size - BORDER_QUEEN_COUNT)
                .saturating_sub(ROWS_PER_BORDER_TASK)
                .min(MAX_PREFIX_ROWS);
            return Self {
                board,
                roots: Roots::BorderClasses(classes),
                prefix_row_count,
                include_distinct,
            };
        }
        let empty_row_count =
            RowMasks::from_board(board).map_or(0, |masks| masks.empty_row_count());
        let min_prefix_rows = if partition == Partition::WHOLE {
            0
        } else {
            empty_row_count.min(MIN_PARTITIONED_PREFIX_ROWS)
        };
        let prefix_row_count = empty_row_count
            .saturating_sub(ROWS_PER_TASK)
            .clamp(min_prefix_rows, MAX_PREFIX_ROWS);
        Self {
            board,
            roots: Roots::Board(partition),
            prefix_row_count,
            include_distinct,
        }
    }

    pub fn task_count(&self) -> u64 {
        let prefix_count = (self.board.size() as u64).pow(self.prefix_row_count as u32);
        match &self.roots {
            Roots::Board(_) => prefix_count,
            Roots::BorderClasses(classes) => classes.len() as u64 * prefix_count,
        }
    }

    /// Counts the solutions of the task at `task_index`, which must be below [`Self::task_count`].
    pub fn run_task(
        &self,
        task_index: u64,
        counter: &mut Counter,
        token: &CancellationToken,
    ) -> Result<Subtotal, Interrupted> {
        match &self.roots {
            Roots::Board(partition) => {
                // Tasks are assigned by a hash, because a plain remainder would tie a partition to certain columns.
                let owner_index = fastrand::Rng::with_seed(task_index).u64(..partition.count);
                if owner_index != partition.index {
                    return Ok(Subtotal::default());
                }
                self.run_board_task(task_index, counter, token)
            }
            Roots::BorderClasses(classes) => {
                let class_count = classes.len() as u64;
                let class = classes[(task_index % class_count) as usize];
                self.run_border_task(class, task_index / class_count, counter, token)
            }
        }
    }

    fn run_board_task(
        &self,
        prefix: u64,
        counter: &mut Counter,
        token: &CancellationToken,
    ) -> Result<Subtotal, Interrupted> {
        let Some(masks) =
            RowMasks::from_board(self.board).and_then(|masks| self.place_prefix(masks, prefix))
        else {
            return Ok(Subtotal::default());
        };
        let mut canonical_count = 0;
        if self.include_distinct {
            masks.visit_solutions(token, &mut |columns| {
                canonical_count += u128::from(is_canonical(self.board, columns));
                ControlFlow::Continue(())
            })?;
        }
        Ok(Subtotal {
            total: counter.count_completions(&masks, token)?.into(),
            distinct_eighths: u128::from(SYMMETRY_COUNT) * canonical_count,
        })
    }

    fn run_border_task(
        &self,
        class: BorderClass,
        prefix: u64,
        counter: &mut Counter,
        token: &CancellationToken,
    ) -> Result<Subtotal, Interrupted> {
        let size = self.board.size();
        let solution_count =
            match self.place_prefix(class.representative.find_cheapest_image(size), prefix) {
                Some(masks) => counter.count_completions(&masks, token)?,
                None => 0,
            };
        // This term covers the whole class, so only one of its tasks adds it.
        let fixed_point_count = if self.include_distinct && prefix == 0 {
            class
                .representative
                .count_rotation_fixed_points(size, token)?
        } else {
            0
        };
        let border_count = u128::from(class.border_count);
        Ok(Subtotal {
            total: u128::from(solution_count) * border_count,
            distinct_eighths: u128::from(solution_count + fixed_point_count) * border_count,
        })
    }

    /// Decodes `prefix` in base `masks.size`, one column for each prefix row. Returns `None` if a square is not allowed.
    fn place_prefix(&self, masks: RowMasks, mut prefix: u64) -> Option<RowMasks> {
        let base = masks.size as u64;
        iter_set_bits(masks.empty_rows)
            .take(self.prefix_row_count)
            .try_fold(masks, |masks, row| {
                let column = (prefix % base) as usize;
                prefix /= base;
                masks.with_queen(row, column)
            })
    }
}
