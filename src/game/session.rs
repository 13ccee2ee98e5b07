//! One puzzle being played.

use super::{History, Metadata, Outcome, PlayStats, PuzzleType};
use crate::grid::Geometry;

/// A puzzle of type `P` with the player's entries and the undo history.
///
/// A method that makes a move returns true if it changed anything.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session<P: PuzzleType> {
    /// The title, author, rating and rules text.
    pub metadata: Metadata,
    /// The presentation options of the puzzle type.
    pub options: P::Options,
    /// The time and the hints used.
    pub stats: PlayStats,
    /// The current cells and rules, with the undo and redo stacks.
    pub history: History<P::Cell, P::Rules>,
}

/// The most significant part in which two sessions differ, apart from their metadata, options and stats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum BoardDifference {
    None,
    /// The undo or the redo stack.
    History,
    /// The player's or the solver's entries.
    Entries,
    /// The clues or the rules.
    Puzzle,
}

impl<P: PuzzleType> Session<P> {
    /// Returns a session with `history` and no metadata.
    pub fn from_history(history: History<P::Cell, P::Rules>) -> Self {
        Self {
            metadata: Metadata::default(),
            options: P::Options::default(),
            stats: PlayStats::default(),
            history,
        }
    }

    /// Returns a session that starts from `cells`, which must have one element per cell of `rules`.
    pub fn from_cells(rules: P::Rules, cells: Vec<P::Cell>) -> Self {
        Self::from_history(History::new(cells, rules))
    }

    /// Returns a session on an empty board.
    pub fn blank(rules: P::Rules) -> Self {
        let cells = vec![P::Cell::default(); P::geometry(&rules).cell_count()];
        Self::from_cells(rules, cells)
    }

    /// Fills the missing metadata fields from `fallback`.
    pub fn with_fallback_metadata(self, fallback: Metadata) -> Self {
        Self {
            metadata: self.metadata.or(fallback),
            ..self
        }
    }

    /// Returns a session with the same metadata, options and rules that starts from `cells`.
    pub(crate) fn with_cells(&self, cells: Vec<P::Cell>) -> Self {
        Self {
            metadata: self.metadata.clone(),
            options: self.options.clone(),
            ..Self::from_cells(self.rules().clone(), cells)
        }
    }

    /// Returns a copy without history, in which `convert` has replaced each cell.
    pub(crate) fn map_cells(&self, convert: impl Fn(P::Cell) -> P::Cell) -> Self {
        self.with_cells(self.cells().iter().copied().map(convert).collect())
    }

    /// Returns the clues and the rules, and nothing else.
    pub(crate) fn to_bare_puzzle(&self) -> Self {
        let cells = self.cells().iter().copied().map(P::reset_cell);
        Self::from_cells(self.rules().clone(), cells.collect())
    }

    /// Returns the current rules.
    pub fn rules(&self) -> &P::Rules {
        self.history.rules()
    }

    /// Returns the board's geometry.
    pub fn geometry(&self) -> Geometry {
        P::geometry(self.rules())
    }

    /// Returns the cells in row-major order.
    pub fn cells(&self) -> &[P::Cell] {
        self.history.cells()
    }

    /// Returns true if [`Self::restart`] would change a cell.
    pub(crate) fn has_entries(&self) -> bool {
        self.cells().iter().any(|&cell| P::reset_cell(cell) != cell)
    }

    /// Returns how the board differs from that of `other`.
    pub(crate) fn compare_boards(&self, other: &Self) -> BoardDifference {
        let mut cell_pairs = self.cells().iter().zip(other.cells());
        if self.rules() != other.rules()
            || cell_pairs.any(|(&cell, &other)| P::reset_cell(cell) != P::reset_cell(other))
        {
            BoardDifference::Puzzle
        } else if self.cells() != other.cells() {
            BoardDifference::Entries
        } else if self.history != other.history {
            BoardDifference::History
        } else {
            BoardDifference::None
        }
    }

    /// Returns whether the board shows a solution.
    pub(crate) fn compute_outcome(&self) -> Outcome {
        P::compute_outcome(self)
    }

    /// Removes the player's and the solver's entries, as one move.
    pub fn restart(&mut self) -> bool {
        self.history.edit(|cells| {
            for cell in cells {
                *cell = P::reset_cell(*cell);
            }
        })
    }
}
