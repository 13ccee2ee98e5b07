//! Generates N-Queens boards that have exactly one completion.

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::board::Board;
use super::complete::{CompletionOptions, complete_board};
use super::logic::{Layout, Position, SquareSet, rate_within_budget};
use crate::grid::Coordinates;
use crate::search::random::{create_puzzle_rng, shuffle_items};
use crate::search::{CancellationToken, Interrupted};
use crate::sudoku::generator::GenerationError;
use crate::sudoku::logic::Level;

const MAX_ATTEMPT_COUNT: usize = 300;
/// Neither generator finds a hard puzzle below this size.
const MIN_HARD_SIZE: usize = 5;

/// The parameters of a generated N-Queens or Region Queens puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardConfig {
    /// The number of rows, which must be in [`Self::SIZES`].
    pub size: usize,
    /// The level of the hardest step, which must be in [`Self::LEVELS`].
    pub level: Level,
}

impl Default for BoardConfig {
    fn default() -> Self {
        Self {
            size: 8,
            level: Level::Medium,
        }
    }
}

impl BoardConfig {
    /// The sizes that can be generated.
    pub const SIZES: RangeInclusive<usize> = 4..=20;
    /// The levels that a queens puzzle can have.
    pub const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

    /// Checks that the generators make puzzles of this size and level.
    ///
    /// # Errors
    ///
    /// Returns an error if the size is out of range, or if no puzzle of that size reaches the level.
    pub fn validate(self) -> Result<(), GenerationError> {
        let Self { size, level } = self;
        if !Self::SIZES.contains(&size) {
            return Err(GenerationError::BoardSizeOutOfRange { size });
        }
        let max_level = if size < MIN_HARD_SIZE {
            Level::Medium
        } else {
            Level::Hard
        };
        (level <= max_level).ok_or(GenerationError::LevelOutOfRange { size, max_level })
    }

    /// Calls `attempt` until it returns a puzzle, with the random numbers of the puzzle at `index` for `seed`.
    pub(crate) fn repeat_attempts<T>(
        self,
        seed: u64,
        index: u64,
        mut attempt: impl FnMut(&mut Rng) -> Result<Option<T>, Interrupted>,
    ) -> Result<T, GenerationError> {
        self.validate()?;
        // With equal random numbers, the puzzles of two levels would be nearly the same.
        let mut rng = create_puzzle_rng(seed ^ ((self.level as u64) << 60), index);
        for _ in 0..MAX_ATTEMPT_COUNT {
            if let Some(puzzle) = attempt(&mut rng)? {
                return Ok(puzzle);
            }
        }
        Err(GenerationError::AttemptsExhausted {
            side: self.size,
            level: self.level,
            attempt_count: MAX_ATTEMPT_COUNT,
        })
    }

    /// Returns the usual number of given queens. Fewer would make a large board need a blocked square almost everywhere.
    fn count_given_queens(self) -> usize {
        match self.level {
            Level::Easy => self.size * 2 / 5,
            Level::Medium => (self.size - 3) * 2 / 5,
            _ => (self.size - 4) / 3,
        }
    }
}

/// Returns the board at `index` of the sequence that `seed` selects.
pub fn generate_board(
    config: BoardConfig,
    seed: u64,
    index: u64,
    token: &CancellationToken,
) -> Result<Board, GenerationError> {
    config.repeat_attempts(seed, index, |rng| try_generate_board(config, rng, token))
}

/// Gives some queens of a random solution and blocks every other safe square. Then it frees each square that the
/// techniques of the level do not require. Returns `None` if the result is easier than that level.
fn try_generate_board(
    config: BoardConfig,
    rng: &mut Rng,
    token: &CancellationToken,
) -> Result<Option<Board>, Interrupted> {
    let size = config.size;
    let options = CompletionOptions {
        seed: Some(rng.u64(..)),
        on_progress: None,
    };
    let columns = complete_board(&Board::empty(size), options, token)?;
    let solution = Vec::from_iter(Coordinates::iter_columns(&columns.unwrap_or_default()));
    let mut given_queens = shuffle_items(solution.iter().copied(), rng);
    given_queens.truncate(config.count_given_queens());
    given_queens.sort_unstable();

    let layout = Layout::without_regions(size);
    let mut position = Position::empty(&layout);
    for &queen in &given_queens {
        position.place_queen(&layout, queen);
    }
    let mut blocked_squares = position.candidates - SquareSet::from_iter(solution);
    position.candidates = position.candidates - blocked_squares;
    let mut level = Level::Easy;
    for square in shuffle_items(blocked_squares.iter(), rng) {
        let mut trial = position;
        trial.candidates.insert(square);
        if let Some(trial_level) = rate_within_budget(&layout, trial, config.level, token)? {
            position = trial;
            level = trial_level;
            blocked_squares.remove(square);
        }
    }
    let board = Board::from_parts(size, given_queens, blocked_squares.iter().collect());
    Ok((level == config.level).then_some(board))
}
