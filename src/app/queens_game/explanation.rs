//! The steps that the Explain tab lists, with the one that is selected.

use super::feedback::ShownStep;
use crate::game::Session;
use crate::game::queens::{Piece, QueensType};
use crate::queens::logic::{
    Contradiction, Ending, Justification, Layout, Path, Position, SquareSet, Step,
};

pub struct Explanation {
    pub path: Path,
    /// The selected step, with its index.
    selection: Option<(usize, ShownStep)>,
    /// The board before the selected step.
    pieces: Vec<Piece>,
}

impl Explanation {
    pub(super) fn new(path: Path) -> Self {
        Self {
            path,
            selection: None,
            pieces: Vec::new(),
        }
    }

    pub fn selected_index(&self) -> Option<usize> {
        self.selection.as_ref().map(|&(index, _)| index)
    }

    pub fn selected_step(&self) -> Option<&ShownStep> {
        self.selection.as_ref().map(|(_, step)| step)
    }

    /// Returns the board before the selected step, with a cross on each square that is no candidate.
    pub(super) fn selected_pieces(&self) -> Option<&[Piece]> {
        self.selection.as_ref().map(|_| self.pieces.as_slice())
    }

    /// Selects the step at `index`, or none if `index` is out of range.
    pub(super) fn select_step<P: QueensType>(
        &mut self,
        index: usize,
        session: &Session<P>,
        layout: &Layout,
    ) {
        self.selection = None;
        if let Some(step) = self.create_step(index) {
            let position = self.path.compute_position(layout, index);
            self.pieces = convert_to_pieces(session, &position);
            self.selection = Some((index, ShownStep::new(step, position)));
        }
    }

    /// Returns the number of steps. A final contradiction counts as one.
    pub fn row_count(&self) -> usize {
        self.path.steps.len() + usize::from(matches!(self.path.ending, Ending::Contradiction(_)))
    }

    /// Returns the step to draw at `index`. A contradiction is drawn as a confinement that eliminates nothing.
    fn create_step(&self, index: usize) -> Option<Step> {
        match self.path.ending {
            Ending::Contradiction(Contradiction { sources, targets })
                if index == self.path.steps.len() =>
            {
                Some(Step {
                    justification: Justification::Confinement { sources, targets },
                    eliminations: SquareSet::default(),
                })
            }
            _ => self.path.steps.get(index).cloned(),
        }
    }
}

/// Returns the pieces of `position`. Its queens that `session` lacks are the solver's.
fn convert_to_pieces<P: QueensType>(session: &Session<P>, position: &Position) -> Vec<Piece> {
    let geometry = session.geometry();
    let queens = Vec::from_iter(position.iter_queens());
    let convert = |(cell, &piece): (_, &Piece)| {
        let square = geometry.coordinates(cell);
        match (queens.contains(&square), piece) {
            (_, Piece::Given | Piece::Blocked) | (true, Piece::Queen) => piece,
            (true, _) => Piece::SolverQueen,
            (false, _) if position.candidates.contains(square) => Piece::Free,
            (false, _) => Piece::Cross,
        }
    };
    geometry.cells().zip(session.cells()).map(convert).collect()
}
