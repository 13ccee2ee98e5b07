//! Exact backtracking that branches on the row or column with the fewest safe entries.

use super::subproblem::Subproblem;
use crate::search::{CancellationToken, Interrupted};

const PLACEMENTS_PER_CANCELLATION_CHECK: u64 = 256;

/// Added to the safe count of a line that has a queen, so that the most constrained line is a plain minimum.
const FILLED_LINE_OFFSET: u32 = 1 << 15;

/// The number of low bits that hold the line index in a key of [`ExactSearch::find_most_constrained_line`].
const LINE_INDEX_BITS: u32 = 16;

/// The result of [`ExactSearch::run`].
pub enum SearchStatus {
    /// An assignment. The next run continues to the next solution.
    Solved(Vec<usize>),
    Exhausted,
    OutOfBudget,
}

/// An entry of the subproblem's matrix.
#[derive(Clone, Copy)]
struct Entry<T = usize> {
    row: T,
    column: T,
}

struct Decision {
    queen: Entry,
    previous_trail_length: usize,
}

/// A resumable search. Its lines are indexed rows first, then columns.
pub struct ExactSearch<'a> {
    subproblem: &'a Subproblem,
    order: usize,
    /// The matrix column of each board column, offset by the board size so that off-board squares need no test.
    matrix_columns: Vec<Option<u16>>,
    safe_entries: Vec<bool>,
    /// The number of safe entries on each line.
    safe_counts: Vec<u32>,
    /// All rows, with the unfilled ones first.
    rows: Vec<usize>,
    /// All columns, with the unfilled ones first.
    columns: Vec<usize>,
    /// The entries marked unsafe, oldest first.
    trail: Vec<Entry<u16>>,
    decisions: Vec<Decision>,
    /// `None` samples uniformly.
    weights: Option<Vec<f32>>,
    rng: fastrand::Rng,
    is_at_solution: bool,
}

impl<'a> ExactSearch<'a> {
    pub fn new(subproblem: &'a Subproblem, seed: u64) -> Self {
        let order = subproblem.order();
        let mut matrix_columns = vec![None; 3 * subproblem.board_size];
        for (column, &board_column) in subproblem.board_columns.iter().enumerate() {
            matrix_columns[subproblem.board_size + board_column] = Some(column as u16);
        }
        let mut safe_counts = vec![0; 2 * order];
        let (row_counts, column_counts) = safe_counts.split_at_mut(order);
        for (row_count, entries) in row_counts
            .iter_mut()
            .zip(subproblem.safe_entries.chunks(order.max(1)))
        {
            *row_count = entries.iter().map(|&is_safe| u32::from(is_safe)).sum();
            for (column_count, &is_safe) in column_counts.iter_mut().zip(entries) {
                *column_count += u32::from(is_safe);
            }
        }
        Self {
            subproblem,
            order,
            matrix_columns,
            safe_entries: subproblem.safe_entries.clone(),
            safe_counts,
            rows: (0..order).collect(),
            columns: (0..order).collect(),
            trail: Vec::new(),
            decisions: Vec::new(),
            weights: None,
            rng: fastrand::Rng::with_seed(seed),
            is_at_solution: false,
        }
    }

    /// Makes later placements sample entries in proportion to `weights`, which is in row-major order.
    pub fn set_weights(&mut self, weights: Vec<f32>) {
        self.weights = Some(weights);
    }

    /// Undoes every decision. Entries that were refuted at the root stay refuted.
    pub fn restart(&mut self) {
        while let Some(decision) = self.decisions.pop() {
            self.undo_decision(&decision);
        }
    }

    /// Continues the search for at most `budget` placements.
    pub fn run(
        &mut self,
        budget: u64,
        token: &CancellationToken,
    ) -> Result<SearchStatus, Interrupted> {
        if self.is_at_solution {
            self.is_at_solution = false;
            let Some(decision) = self.decisions.pop() else {
                return Ok(SearchStatus::Exhausted);
            };
            self.refute_decision(&decision);
        }
        for placement_index in 0..budget {
            if placement_index.is_multiple_of(PLACEMENTS_PER_CANCELLATION_CHECK) {
                token.check()?;
            }
            loop {
                let Some(line) = self.find_most_constrained_line() else {
                    self.is_at_solution = true;
                    return Ok(SearchStatus::Solved(self.collect_assignment()));
                };
                if self.safe_counts[line] > 0 {
                    let queen = self.sample_safe_entry(line);
                    self.place_queen(queen);
                    break;
                }
                let Some(decision) = self.decisions.pop() else {
                    return Ok(SearchStatus::Exhausted);
                };
                self.refute_decision(&decision);
            }
        }
        Ok(SearchStatus::OutOfBudget)
    }

    fn collect_assignment(&self) -> Vec<usize> {
        let mut assignment = vec![0; self.order];
        for decision in &self.decisions {
            assignment[decision.queen.row] = decision.queen.column;
        }
        assignment
    }

    fn unfilled_count(&self) -> usize {
        self.order - self.decisions.len()
    }

    /// Returns `None` if every line is filled.
    fn find_most_constrained_line(&self) -> Option<usize> {
        let keys = self
            .safe_counts
            .iter()
            .enumerate()
            .map(|(line, count)| (count << LINE_INDEX_BITS) | line as u32);
        let min_key = keys.min()?;
        let line = min_key & ((1 << LINE_INDEX_BITS) - 1);
        (min_key >> LINE_INDEX_BITS < FILLED_LINE_OFFSET).then_some(line as usize)
    }

    fn sample_safe_entry(&mut self, line: usize) -> Entry {
        let order = self.order;
        let is_row = line < order;
        let crossing_lines = if is_row { &self.columns } else { &self.rows };
        let mut entries = crossing_lines[..self.unfilled_count()]
            .iter()
            .map(|&crossing| {
                if is_row {
                    Entry {
                        row: line,
                        column: crossing,
                    }
                } else {
                    Entry {
                        row: crossing,
                        column: line - order,
                    }
                }
            })
            .filter(|entry| self.safe_entries[entry.row * order + entry.column]);
        let Some(weights) = &self.weights else {
            let index = self.rng.u32(..self.safe_counts[line]) as usize;
            return entries
                .nth(index)
                .expect("safe_counts matches safe_entries");
        };
        let get_weight = |entry: Entry| weights[entry.row * order + entry.column];
        let mut remaining_weight = entries.clone().map(get_weight).sum::<f32>() * self.rng.f32();
        for entry in entries.clone() {
            let weight = get_weight(entry);
            remaining_weight -= weight;
            if remaining_weight <= 0.0 && weight > 0.0 {
                return entry;
            }
        }
        // Every weight is 0, or rounding left a remainder.
        entries.next().expect("the line has a safe entry")
    }

    fn place_queen(&mut self, queen: Entry) {
        let Entry { row, column } = queen;
        self.decisions.push(Decision {
            queen,
            previous_trail_length: self.trail.len(),
        });
        let unfilled_count = self.unfilled_count();
        swap_to_index(&mut self.rows, row, unfilled_count);
        swap_to_index(&mut self.columns, column, unfilled_count);
        self.safe_counts[row] += FILLED_LINE_OFFSET;
        self.safe_counts[self.order + column] += FILLED_LINE_OFFSET;
        let offset_column = self.subproblem.board_size + self.subproblem.board_columns[column];
        for index in 0..unfilled_count {
            self.mark_unsafe(row, self.columns[index]);
            let other_row = self.rows[index];
            self.mark_unsafe(other_row, column);
            let distance =
                self.subproblem.board_rows[other_row].abs_diff(self.subproblem.board_rows[row]);
            let diagonal_columns = [
                self.matrix_columns[offset_column - distance],
                self.matrix_columns[offset_column + distance],
            ];
            for attacked_column in diagonal_columns.into_iter().flatten() {
                self.mark_unsafe(other_row, attacked_column.into());
            }
        }
    }

    #[inline]
    fn mark_unsafe(&mut self, row: usize, column: usize) {
        // `was_safe` is unpredictable, so this function is branchless.
        let was_safe = std::mem::take(&mut self.safe_entries[row * self.order + column]);
        self.safe_counts[row] -= u32::from(was_safe);
        self.safe_counts[self.order + column] -= u32::from(was_safe);
        self.trail.push(Entry {
            row: row as u16,
            column: column as u16,
        });
        self.trail
            .truncate(self.trail.len() - usize::from(!was_safe));
    }

    /// Reverts `decision`, which was just popped from the stack.
    fn undo_decision(&mut self, decision: &Decision) {
        self.safe_counts[decision.queen.row] -= FILLED_LINE_OFFSET;
        self.safe_counts[self.order + decision.queen.column] -= FILLED_LINE_OFFSET;
        for entry in self.trail.drain(decision.previous_trail_length..) {
            let row = usize::from(entry.row);
            let column = usize::from(entry.column);
            self.safe_entries[row * self.order + column] = true;
            self.safe_counts[row] += 1;
            self.safe_counts[self.order + column] += 1;
        }
    }

    /// Like [`Self::undo_decision`], and marks the queen's entry unsafe.
    fn refute_decision(&mut self, decision: &Decision) {
        self.undo_decision(decision);
        self.mark_unsafe(decision.queen.row, decision.queen.column);
    }
}

fn swap_to_index(lines: &mut [usize], line: usize, target_index: usize) {
    let index = lines
        .iter()
        .position(|&other| other == line)
        .expect("every line is listed");
    lines.swap(index, target_index);
}
