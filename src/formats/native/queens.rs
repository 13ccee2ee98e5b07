//! The schema of an N-Queens session.

use serde::{Deserialize, Serialize};

use super::header::GIVEN_QUEENS_EXTENSION;
use super::pieces::{StoredBoard, StoredPiece};
use super::stored::NativePuzzle;
use crate::formats::{DocumentError, ReadErrorKind};
use crate::game::queens::Piece;
use crate::game::{Queens, QueensSession};
use crate::grid::Geometry;
use crate::queens::MAX_SIZE;

/// Any object. A move on an N-Queens board must not have rules.
#[derive(Serialize, Deserialize)]
pub struct UnexpectedRules {}

impl NativePuzzle for Queens {
    type Stored = StoredBoard<UnexpectedRules>;
    type StoredCell = StoredPiece;
    type StoredRules = UnexpectedRules;

    fn find_extension(session: &QueensSession) -> Option<&'static str> {
        let history = &session.history;
        let moves = history.undo_stack().chain(history.redo_stack());
        let mut replaced_pieces = moves.flat_map(|change| change.cells.iter());
        let has_given_queen = session.cells().contains(&Piece::Given)
            || replaced_pieces.any(|&(_, piece)| piece == Piece::Given);
        has_given_queen.then_some(GIVEN_QUEENS_EXTENSION)
    }

    fn store_session(session: &QueensSession) -> Self::Stored {
        StoredBoard::from_session(session)
    }

    fn restore_session(stored: Self::Stored) -> Result<QueensSession, ReadErrorKind> {
        let size = stored.size;
        if !(1..=MAX_SIZE).contains(&size) {
            return Err(ReadErrorKind::QueensSizeOutOfRange { size });
        }
        if stored.regions.is_some() {
            return Err(DocumentError::UnexpectedRules.into());
        }
        stored.into_session(Geometry::new(size))
    }

    fn store_cell(piece: Piece) -> StoredPiece {
        piece.into()
    }

    fn restore_cell(stored: StoredPiece, _: Geometry) -> Result<Piece, DocumentError> {
        Ok(stored.into())
    }

    fn store_rules(_: &Geometry) -> Option<UnexpectedRules> {
        None
    }

    fn restore_rules(_: UnexpectedRules, _: Geometry) -> Result<Geometry, ReadErrorKind> {
        Err(DocumentError::UnexpectedRules.into())
    }
}
