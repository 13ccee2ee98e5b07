//! What N-Queens and Region Queens have in common, and the interface for what they do not.

use crate::game::PuzzleType;
use crate::grid::Coordinates;
use crate::queens::logic::Layout;
use crate::queens::{Board, Conflict};
use crate::search::{CancellationToken, Interrupted};

/// The content of a square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Piece {
    /// An empty square.
    #[default]
    Free,
    /// A queen that belongs to the puzzle.
    Given,
    /// A queen placed by the player.
    Queen,
    /// A queen placed by the solver.
    SolverQueen,
    /// A square on which the puzzle allows no queen.
    Blocked,
    /// A pencil mark, which the solver ignores.
    Cross,
}

impl Piece {
    /// Returns true for a given queen and for the player's, which a completion of the board must have.
    pub fn is_binding_queen(self) -> bool {
        matches!(self, Self::Given | Self::Queen)
    }

    /// Returns true if the piece belongs to the puzzle.
    pub fn is_clue(self) -> bool {
        matches!(self, Self::Given | Self::Blocked)
    }

    /// Returns true if a dragged queen can land on the piece.
    pub fn is_replaceable(self) -> bool {
        matches!(self, Self::Free | Self::Cross | Self::SolverQueen)
    }

    pub fn is_queen(self) -> bool {
        matches!(self, Self::Given | Self::Queen | Self::SolverQueen)
    }
}

/// A puzzle type whose solution is one queen in each row.
pub trait QueensType: PuzzleType<Cell = Piece, Options = ()> {
    /// True if each region holds one queen, and false if each diagonal holds at most one.
    const HAS_REGIONS: bool;

    /// Returns `None` if `rules` are incomplete, or the board is too large for logic steps.
    fn create_layout(rules: &Self::Rules) -> Option<Layout>;

    /// Returns up to `limit` solutions that have the queens of `board` and avoid its blocked squares.
    ///
    /// Each is the column of each row's queen. Incomplete `rules` have none.
    fn find_solutions(
        rules: &Self::Rules,
        board: &Board,
        limit: usize,
        token: &CancellationToken,
    ) -> Result<Vec<Vec<usize>>, Interrupted>;

    /// Returns the pairs of `queens`, which are in row-major order, that break a rule.
    fn find_conflicts(rules: &Self::Rules, queens: &[Coordinates]) -> Vec<Conflict>;
}
