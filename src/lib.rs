//! Solves, rates and generates Sudoku, solves and counts N-Queens, and does all of that for Region Queens.
//!
//! A [`Puzzle`] parses from any format that Queendoku reads:
//!
//! ```
//! use queendoku::{Puzzle, Verdict};
//!
//! let puzzle: Puzzle = ".75.32.......5..749.34..1......2754...........4159......9..46.263..1.......76.98.".parse()?;
//! let solution = puzzle.solve();
//! assert_eq!(solution.verdict, Verdict::Unique);
//! assert!(solution.grid.unwrap().to_string().starts_with("475132"));
//! # Ok::<(), queendoku::ReadError>(())
//! ```
//!
//! So does a queens [`Board`]:
//!
//! ```
//! use queendoku::{Board, CancellationToken, CompletionOptions};
//!
//! let board: Board = ".Q..\n....\n....\n....".parse()?;
//! let columns = board.find_solution(CompletionOptions::default(), &CancellationToken::default())?;
//! assert_eq!(columns, Some(vec![1, 3, 0, 2]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! And a [`RegionBoard`]:
//!
//! ```
//! use queendoku::{CancellationToken, RegionBoard};
//!
//! let board: RegionBoard = "ABBB\nABBC\nDDBC\nDDDC".parse()?;
//! assert_eq!(board.find_solutions(2, &CancellationToken::default())?, [[2, 0, 3, 1]]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A computation that can take long accepts a [`CancellationToken`], which cancels it or gives it a timeout:
//!
//! ```
//! use std::time::Duration;
//!
//! use queendoku::{CancellationToken, GeneratorConfig, Level, rate_puzzle};
//!
//! let token = CancellationToken::default().with_timeout(Duration::from_mins(1));
//! let config = GeneratorConfig { level: Some(Level::Medium), ..GeneratorConfig::default() };
//! let puzzles = config.generate(7, 0..1, &token, &|_| {})?;
//! assert_eq!(rate_puzzle(puzzles[0].as_ref(), &token)?.level(), Level::Medium);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![cfg_attr(
    not(feature = "window"),
    allow(
        dead_code,
        unused_imports,
        reason = "the shared modules have items that only the window uses"
    )
)]

// Each module uses only those above it. The blank lines keep rustfmt from sorting them.
mod grid;

mod search;

mod sudoku;

mod queens;

mod region_queens;

mod game;

mod formats;

mod collection;

mod i18n;

mod render;

#[cfg(feature = "window")]
mod storage;

#[cfg(feature = "window")]
mod jobs;

#[cfg(feature = "window")]
mod app;

#[cfg(feature = "window")]
#[doc(hidden)]
pub mod ui;

#[doc(hidden)]
pub mod cli;

#[doc(hidden)]
pub mod bench_support;

#[cfg(test)]
mod test_support;

pub use formats::{
    Ambiguity, Convention, DocumentError, Doubt, FPuzzlesError, GridError, IoError, JsonError,
    OpenSudokuError, QueensTextError, ReadError, ReadErrorKind, RegionTextError, SoloError,
    SoloField, XmlError,
};
pub use game::PuzzleKind;
pub use grid::{
    BoxShape, CellIndex, Coordinates, Digit, DigitGrid, DigitGridRef, DigitSet, Geometry, RegionMap,
};
pub use queens::{
    Board, BoardConfig, BoardError, CompletionOptions, CountOptions, CountProgress, Partition,
    SearchError, SolutionTotals,
};
pub use region_queens::{RegionBoard, RegionError};
pub use search::{CancellationToken, Interrupted};
pub use sudoku::generator::{GenerationError, GeneratorConfig, Symmetry, VariantKind};
pub use sudoku::logic::{Level, Rating, rate_puzzle};
pub use sudoku::solver::{BatchSolutions, FoundSolution, Solution, SolutionCount, Solver, Verdict};
pub use sudoku::{
    Cage, DefectKind, Puzzle, PuzzleError, PuzzleRef, RuleDefect, Rules, RulesError, Switch,
    Variant,
};
