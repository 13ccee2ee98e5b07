//! Human-style deduction and exact search for both queens puzzles, on boards of up to [`MAX_LOGIC_SIZE`].
//!
//! A *house* is a row, a column or a region, and holds exactly one queen. A *candidate* is a square that no queen
//! attacks and no step has eliminated. A [`Layout`] states the houses and the attacks of one board. No technique has
//! access to a solution.

mod house;
mod layout;
mod matching;
mod path;
mod position;
mod search;
mod square_set;
mod step;
mod techniques;

#[cfg(test)]
pub use house::House;
pub use house::{HouseKind, HouseSet};
pub use layout::Layout;
pub use matching::Contradiction;
pub use path::{Ending, Path, compute_path, rate_position, rate_within_budget};
pub use position::Position;
pub use search::find_solutions;
pub use square_set::{MAX_LOGIC_SIZE, SquareSet};
pub use step::{Chain, Justification, Step, Technique};
pub use techniques::{Depth, find_step};
