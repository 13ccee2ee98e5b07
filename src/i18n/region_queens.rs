//! Wording for the errors of Region Queens boards.

use super::{Localize, impl_display, message};
use crate::formats::RegionTextError;
use crate::region_queens::{MAX_REGION_SIZE, MIN_REGION_SIZE, RegionError};

impl_display!(RegionError, RegionTextError);

impl Localize for RegionError {
    fn localize(&self) -> String {
        match *self {
            Self::SizeOutOfRange { size } => message!(
                "queens-regions-size-out-of-range",
                size = size.to_string(),
                min = MIN_REGION_SIZE,
                max = MAX_REGION_SIZE
            ),
            Self::NotSquare { square_count } => {
                message!("queens-regions-not-square", count = square_count)
            }
            Self::UnassignedSquares { count } => {
                message!("queens-regions-unassigned", count = count)
            }
            Self::WrongRegionCount { size, count } => {
                message!("queens-regions-wrong-count", size = size, count = count)
            }
        }
    }
}

impl Localize for RegionTextError {
    fn localize(&self) -> String {
        match *self {
            Self::NoBoard => message!("queens-regions-no-board"),
            Self::WrongRowLength {
                row_number,
                expected,
                found,
            } => message!(
                "queens-regions-wrong-row-length",
                row = row_number,
                expected = expected,
                found = found
            ),
            Self::WrongRowCount { expected, found } => message!(
                "queens-regions-wrong-row-count",
                expected = expected,
                found = found
            ),
            Self::InvalidLabel {
                row_number,
                ref label,
            } => message!(
                "queens-regions-invalid-label",
                row = row_number,
                label = label.as_str()
            ),
        }
    }
}
