//! The Sudoku puzzle type.

mod cell;
mod check;
mod hint;
mod marks;
mod moves;
mod position;

pub use cell::{Cell, CellColour};
pub use hint::HintPath;
pub use marks::{MarkSource, Marks};
pub use moves::InputMode;

use super::{GeneratePuzzle, Outcome, PuzzleType, Session};
use crate::grid::Geometry;
use crate::search::CancellationToken;
use crate::sudoku::generator::{GenerationError, GeneratorConfig};
use crate::sudoku::{Rules, Symbols, Variant};

/// The Sudoku puzzle type. Its options are the symbols that digits are displayed as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sudoku;

/// A Sudoku being played.
pub type SudokuSession = Session<Sudoku>;

impl PuzzleType for Sudoku {
    type Cell = Cell;
    type Rules = Rules;
    type Options = Symbols;

    fn geometry(rules: &Rules) -> Geometry {
        rules.geometry()
    }

    fn reset_cell(cell: Cell) -> Cell {
        Cell {
            clue: cell.clue,
            excluded: cell.excluded,
            ..Cell::default()
        }
    }

    fn compute_outcome(session: &SudokuSession) -> Outcome {
        let cells = session.cells();
        if !session.is_solved() {
            Outcome::Unfinished
        } else if cells.iter().any(|cell| cell.solver_digit.is_some()) {
            Outcome::FilledBySolver
        } else if cells.iter().any(|cell| cell.player_digit.is_some()) {
            Outcome::SolvedByPlayer
        } else {
            // A full grid of clues is a solution that the player had no part in.
            Outcome::FilledBySolver
        }
    }
}

impl GeneratePuzzle for Sudoku {
    type Config = GeneratorConfig;

    fn create_blank_session(config: GeneratorConfig) -> Option<SudokuSession> {
        Rules::new(Variant::plain(config.side))
            .ok()
            .map(SudokuSession::blank)
    }

    fn generate_session(
        config: GeneratorConfig,
        seed: u64,
        index: u64,
        token: &CancellationToken,
        on_progress: &dyn Fn(f64),
    ) -> Result<SudokuSession, GenerationError> {
        let puzzles = config.generate(seed, index..index + 1, token, on_progress)?;
        Ok(SudokuSession::from_puzzle(puzzles[0].as_ref()))
    }
}
