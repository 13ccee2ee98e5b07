//! The Region Queens puzzle type, and the moves that change its regions.

use super::moves::remove_solver_queens;
use super::queens_type::{Piece, QueensType};
use crate::game::{GeneratePuzzle, Outcome, PuzzleType, Session};
use crate::grid::{Coordinates, Geometry, RegionMap};
use crate::queens::logic::{Layout, Position, find_solutions};
use crate::queens::{Board, BoardConfig, Conflict};
use crate::region_queens::{RegionBoard, RegionError, find_conflicts};
use crate::search::{CancellationToken, Interrupted};
use crate::sudoku::generator::GenerationError;

/// The Region Queens puzzle type. Its rules are a square map of regions, which is incomplete while it is being painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RegionQueens;

/// A Region Queens board being played. It has no given queens and no blocked squares.
pub type RegionSession = Session<RegionQueens>;

impl PuzzleType for RegionQueens {
    type Cell = Piece;
    type Rules = RegionMap;
    type Options = ();

    fn geometry(regions: &RegionMap) -> Geometry {
        Geometry::new(regions.cell_count().isqrt())
    }

    fn reset_cell(_: Piece) -> Piece {
        Piece::Free
    }

    fn compute_outcome(session: &RegionSession) -> Outcome {
        match session.compute_queens_outcome() {
            Outcome::Unfinished => Outcome::Unfinished,
            _ if RegionBoard::new(session.rules()).is_err() => Outcome::Unfinished,
            outcome => outcome,
        }
    }
}

impl QueensType for RegionQueens {
    const HAS_REGIONS: bool = true;

    fn create_layout(regions: &RegionMap) -> Option<Layout> {
        RegionBoard::new(regions).ok().map(RegionBoard::into_layout)
    }

    fn find_solutions(
        regions: &RegionMap,
        board: &Board,
        limit: usize,
        token: &CancellationToken,
    ) -> Result<Vec<Vec<usize>>, Interrupted> {
        if let Some(layout) = Self::create_layout(regions)
            && let Some(position) = Position::from_board(&layout, board)
        {
            return Ok(find_solutions(&layout, &position, limit, token)?.solutions);
        }
        Ok(Vec::new())
    }

    fn find_conflicts(regions: &RegionMap, queens: &[Coordinates]) -> Vec<Conflict> {
        find_conflicts(regions, queens)
    }
}

impl GeneratePuzzle for RegionQueens {
    type Config = BoardConfig;

    fn create_blank_session(config: BoardConfig) -> Option<RegionSession> {
        RegionError::check_size(config.size).ok()?;
        Some(RegionSession::unpainted(config.size))
    }

    fn generate_session(
        config: BoardConfig,
        seed: u64,
        index: u64,
        token: &CancellationToken,
        _: &dyn Fn(f64),
    ) -> Result<RegionSession, GenerationError> {
        let board = RegionBoard::generate(config, seed, index, token)?;
        Ok(RegionSession::blank(board.to_region_map()))
    }
}

impl Session<RegionQueens> {
    /// Returns a session of `size` in which no square has a region.
    pub fn unpainted(size: usize) -> Self {
        Self::blank(std::iter::repeat_n(None, size * size).collect())
    }

    /// Returns a session of `size` with the regions that fit in it, aligned at the top left, and without entries.
    pub fn to_resized(&self, size: usize) -> Self {
        let geometry = Geometry::new(size);
        let get_region = |cell| {
            let square = geometry.coordinates(cell);
            let old_cell = self
                .geometry()
                .find_cell(square.row_number(), square.column_number())?;
            self.rules()
                .get(old_cell)
                .filter(|&region| usize::from(region) < size)
        };
        Self::blank(geometry.cells().map(get_region).collect())
    }

    /// Returns the region of `square`.
    pub fn region_at(&self, square: Coordinates) -> Option<u8> {
        self.rules().get(self.locate_square(square))
    }

    /// Assigns `squares` to `region`, as one move.
    pub fn paint_squares(&mut self, squares: &[Coordinates], region: Option<u8>) -> bool {
        let mut regions = self.rules().clone();
        for &square in squares {
            regions.set(self.locate_square(square), region);
        }
        regions != *self.rules() && self.history.edit_with_rules(regions, remove_solver_queens)
    }
}
