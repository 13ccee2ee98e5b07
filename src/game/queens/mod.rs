//! The two puzzle types in which queens are placed, and the moves and hints that they share.

mod assessment;
mod hint;
mod moves;
mod n_queens;
mod queens_type;
mod region_queens;

pub use assessment::Assessment;
pub use hint::Hint;
pub use n_queens::{Queens, QueensSession};
pub use queens_type::{Piece, QueensType};
pub use region_queens::{RegionQueens, RegionSession};
