//! Wording for the `grid` module.

use super::{Localize, message};
use crate::grid::Coordinates;

impl Localize for Coordinates {
    fn localize(&self) -> String {
        message!(
            "common-coordinates",
            row = self.row_number(),
            column = self.column_number()
        )
    }
}
