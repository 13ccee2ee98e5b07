//! Undo and redo for every puzzle type.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::grid::CellIndex;

/// The maximum length of the undo stack.
pub const MAX_UNDO_DEPTH: usize = 10_000;

/// The values that a move replaced. Swapping them into the board undoes or redoes the move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move<C, R> {
    /// The changed cells with their replaced values.
    pub cells: Arc<[(CellIndex, C)]>,
    /// The replaced rules, if the move changed them.
    pub rules: Option<R>,
}

/// A board of cells `C` under rules `R`, with its undo and redo stacks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History<C, R> {
    cells: Vec<C>,
    rules: R,
    undo_stack: VecDeque<Move<C, R>>,
    redo_stack: Vec<Move<C, R>>,
}

impl<C: Copy + PartialEq, R: Clone + PartialEq> History<C, R> {
    /// Returns a board with empty stacks.
    pub fn new(cells: Vec<C>, rules: R) -> Self {
        Self {
            cells,
            rules,
            undo_stack: VecDeque::new(),
            redo_stack: Vec::new(),
        }
    }

    /// Replaces both stacks. Each has its top last, and every cell index must be on the board.
    pub fn with_stacks(self, mut undo_stack: Vec<Move<C, R>>, redo_stack: Vec<Move<C, R>>) -> Self {
        undo_stack.drain(..undo_stack.len().saturating_sub(MAX_UNDO_DEPTH));
        Self {
            undo_stack: undo_stack.into(),
            redo_stack,
            ..self
        }
    }

    /// Returns true if there is a move to undo or to redo.
    pub fn has_moves(&self) -> bool {
        !self.undo_stack.is_empty() || !self.redo_stack.is_empty()
    }

    /// Empties both stacks.
    pub fn clear_stacks(&mut self) {
        self.undo_stack.clear();
        self.redo_stack.clear();
    }

    /// Returns the current cells in row-major order.
    pub fn cells(&self) -> &[C] {
        &self.cells
    }

    /// Returns the current rules.
    pub fn rules(&self) -> &R {
        &self.rules
    }

    /// Iterates over the undo stack from bottom to top.
    pub fn undo_stack(&self) -> impl ExactSizeIterator<Item = &Move<C, R>> {
        self.undo_stack.iter()
    }

    /// Iterates over the redo stack from bottom to top.
    pub fn redo_stack(&self) -> impl ExactSizeIterator<Item = &Move<C, R>> {
        self.redo_stack.iter()
    }

    /// Records the effect of `change` on the cells as one move. Returns false and records nothing if it has no effect.
    pub fn edit(&mut self, change: impl FnOnce(&mut [C])) -> bool {
        self.edit_with_rules(self.rules.clone(), change)
    }

    /// Like [`Self::edit`], and also replaces the rules in the same move.
    pub fn edit_with_rules(&mut self, rules: R, change: impl FnOnce(&mut [C])) -> bool {
        let previous_cells = self.cells.clone();
        change(&mut self.cells);
        let replaced_cells: Arc<[_]> = previous_cells
            .into_iter()
            .enumerate()
            .filter(|(index, cell)| *cell != self.cells[*index])
            .map(|(index, cell)| (CellIndex::new(index), cell))
            .collect();
        let mut replaced_rules = None;
        if rules != self.rules {
            replaced_rules = Some(std::mem::replace(&mut self.rules, rules));
        }
        if replaced_cells.is_empty() && replaced_rules.is_none() {
            return false;
        }
        if self.undo_stack.len() >= MAX_UNDO_DEPTH {
            self.undo_stack.pop_front();
        }
        self.undo_stack.push_back(Move {
            cells: replaced_cells,
            rules: replaced_rules,
        });
        self.redo_stack.clear();
        true
    }

    /// Combines the last two moves into one, so that a pointer drag is undone as a whole.
    pub fn merge_last_moves(&mut self) {
        if self.undo_stack.len() < 2 {
            return;
        }
        let (cells, rules) = (self.cells.clone(), self.rules.clone());
        self.undo();
        self.undo();
        self.edit_with_rules(rules, |current_cells| current_cells.copy_from_slice(&cells));
        self.redo_stack.clear();
    }

    /// Undoes the last move. Returns false if the undo stack is empty.
    pub fn undo(&mut self) -> bool {
        let Some(last_move) = self.undo_stack.pop_back() else {
            return false;
        };
        let inverse = self.apply_move(last_move);
        self.redo_stack.push(inverse);
        true
    }

    /// Redoes the last undone move. Returns false if the redo stack is empty.
    pub fn redo(&mut self) -> bool {
        let Some(next_move) = self.redo_stack.pop() else {
            return false;
        };
        let inverse = self.apply_move(next_move);
        self.undo_stack.push_back(inverse);
        true
    }

    /// Undoes moves until `predicate` holds for the cells. Returns false and changes nothing if it never holds.
    pub fn undo_until(&mut self, predicate: impl Fn(&[C]) -> bool) -> bool {
        let mut history = self.clone();
        while !predicate(&history.cells) {
            if !history.undo() {
                return false;
            }
        }
        *self = history;
        true
    }

    /// Swaps the values of `change` into the board, and returns the inverse move.
    fn apply_move(&mut self, change: Move<C, R>) -> Move<C, R> {
        let swap_cell = |&(cell, value): &(CellIndex, C)| {
            (cell, std::mem::replace(&mut self.cells[cell], value))
        };
        Move {
            cells: change.cells.iter().map(swap_cell).collect(),
            rules: change
                .rules
                .map(|rules| std::mem::replace(&mut self.rules, rules)),
        }
    }
}
