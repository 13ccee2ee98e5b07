//! The errors of reading. `i18n/formats/` words them.

mod document;
mod foreign;
mod grid;
mod read;
mod regions;
mod syntax;

pub use document::DocumentError;
pub use foreign::{FPuzzlesError, OpenSudokuError, QueensTextError, SoloError, SoloField};
pub use grid::{Ambiguity, Doubt, GridError};
pub use read::{ReadError, ReadErrorKind};
pub use regions::RegionTextError;
pub use syntax::{IoError, JsonError, XmlError};
