//! The schema that both queens types share.

use serde::{Deserialize, Serialize};

use super::stored::{
    NativePuzzle, StoredEntry, StoredMove, is_default, restore_board, restore_moves, store_board,
    store_moves,
};
use crate::formats::ReadErrorKind;
use crate::game::queens::{Piece, QueensType};
use crate::game::{History, PlayStats, Session};

/// A session whose moves may replace the rules `R`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "R: Deserialize<'de>"))]
pub struct StoredBoard<R> {
    #[serde(default)]
    pub size: usize,
    /// The one-based region of each square, or 0 for none. Only Region Queens has this key.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub regions: Option<Vec<u8>>,
    #[serde(default)]
    squares: Vec<StoredEntry<StoredPiece>>,
    #[serde(default, rename = "seconds", skip_serializing_if = "is_default")]
    elapsed_seconds: u64,
    #[serde(default, rename = "hints", skip_serializing_if = "is_default")]
    hint_count: u32,
    #[serde(default, rename = "unranked", skip_serializing_if = "is_default")]
    is_unranked: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    undo: Vec<StoredMove<StoredPiece, R>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    redo: Vec<StoredMove<StoredPiece, R>>,
}

impl<R> StoredBoard<R> {
    /// Converts everything in `session` but its regions and its metadata.
    pub fn from_session<P>(session: &Session<P>) -> Self
    where
        P: QueensType + NativePuzzle<StoredCell = StoredPiece, StoredRules = R>,
    {
        let geometry = session.geometry();
        Self {
            size: session.size(),
            regions: None,
            squares: store_board::<P>(session.cells().iter().copied(), geometry),
            elapsed_seconds: session.stats.elapsed_seconds,
            hint_count: session.stats.hint_count,
            is_unranked: session.stats.is_unranked,
            undo: store_moves::<P>(session.history.undo_stack(), geometry),
            redo: store_moves::<P>(session.history.redo_stack(), geometry),
        }
    }

    /// Validates the squares and the moves, and returns them as a session under `rules`.
    pub fn into_session<P>(self, rules: P::Rules) -> Result<Session<P>, ReadErrorKind>
    where
        P: QueensType + NativePuzzle<StoredCell = StoredPiece, StoredRules = R>,
    {
        let geometry = P::geometry(&rules);
        let pieces = restore_board::<P>(self.squares, geometry)?;
        let history = History::new(pieces, rules).with_stacks(
            restore_moves::<P>(self.undo, geometry)?,
            restore_moves::<P>(self.redo, geometry)?,
        );
        Ok(Session {
            stats: PlayStats {
                elapsed_seconds: self.elapsed_seconds,
                hint_count: self.hint_count,
                is_unranked: self.is_unranked,
            },
            ..Session::from_history(history)
        })
    }
}

#[derive(Serialize, Deserialize)]
pub enum StoredPiece {
    #[serde(rename = "free")]
    Free,
    #[serde(rename = "given")]
    Given,
    #[serde(rename = "queen")]
    Queen,
    #[serde(rename = "solved")]
    SolverQueen,
    #[serde(rename = "blocked")]
    Blocked,
    #[serde(rename = "cross")]
    Cross,
}

impl From<Piece> for StoredPiece {
    fn from(piece: Piece) -> Self {
        match piece {
            Piece::Free => Self::Free,
            Piece::Given => Self::Given,
            Piece::Queen => Self::Queen,
            Piece::SolverQueen => Self::SolverQueen,
            Piece::Blocked => Self::Blocked,
            Piece::Cross => Self::Cross,
        }
    }
}

impl From<StoredPiece> for Piece {
    fn from(stored: StoredPiece) -> Self {
        match stored {
            StoredPiece::Free => Self::Free,
            StoredPiece::Given => Self::Given,
            StoredPiece::Queen => Self::Queen,
            StoredPiece::SolverQueen => Self::SolverQueen,
            StoredPiece::Blocked => Self::Blocked,
            StoredPiece::Cross => Self::Cross,
        }
    }
}
