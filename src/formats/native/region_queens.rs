//! The schema of a Region Queens session.

use serde::{Deserialize, Serialize};

use super::header::REGION_QUEENS_EXTENSION;
use super::pieces::{StoredBoard, StoredPiece};
use super::stored::NativePuzzle;
use crate::formats::{DocumentError, ReadErrorKind};
use crate::game::queens::Piece;
use crate::game::{RegionQueens, RegionSession};
use crate::grid::{Geometry, RegionMap};
use crate::region_queens::RegionError;

/// The regions that a move replaced.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredRegions {
    regions: Vec<u8>,
}

fn store_regions(regions: &RegionMap) -> Vec<u8> {
    let to_number = |region: Option<u8>| region.map_or(0, |index| index + 1);
    regions.iter().map(to_number).collect()
}

impl NativePuzzle for RegionQueens {
    type Stored = StoredBoard<StoredRegions>;
    type StoredCell = StoredPiece;
    type StoredRules = StoredRegions;

    fn find_extension(_: &RegionSession) -> Option<&'static str> {
        Some(REGION_QUEENS_EXTENSION)
    }

    fn store_session(session: &RegionSession) -> Self::Stored {
        let mut stored = StoredBoard::from_session(session);
        stored.regions = Some(store_regions(session.rules()));
        stored
    }

    fn restore_session(mut stored: Self::Stored) -> Result<RegionSession, ReadErrorKind> {
        RegionError::check_size(stored.size)?;
        let regions = stored.regions.take().unwrap_or_default();
        let rules = Self::restore_rules(StoredRegions { regions }, Geometry::new(stored.size))?;
        stored.into_session(rules)
    }

    fn store_cell(piece: Piece) -> StoredPiece {
        piece.into()
    }

    fn restore_cell(stored: StoredPiece, _: Geometry) -> Result<Piece, DocumentError> {
        let piece = Piece::from(stored);
        if piece.is_clue() {
            return Err(DocumentError::UnexpectedClue);
        }
        Ok(piece)
    }

    fn store_rules(regions: &RegionMap) -> Option<StoredRegions> {
        let regions = store_regions(regions);
        Some(StoredRegions { regions })
    }

    fn restore_rules(
        StoredRegions { regions }: StoredRegions,
        geometry: Geometry,
    ) -> Result<RegionMap, ReadErrorKind> {
        let side = geometry.side();
        let is_out_of_range = |&number: &u8| usize::from(number) > side;
        if regions.len() != geometry.cell_count() || regions.iter().any(is_out_of_range) {
            return Err(DocumentError::InvalidRegions { side }.into());
        }
        Ok(regions.iter().map(|number| number.checked_sub(1)).collect())
    }
}
