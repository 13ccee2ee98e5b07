//! The interface of a puzzle type's generator.

use std::fmt::Debug;

use super::{AnySession, PuzzleKind, PuzzleType, Session, with_puzzle_types};
use crate::search::CancellationToken;
use crate::sudoku::generator::GenerationError;

/// A puzzle type that can be generated.
pub trait GeneratePuzzle: PuzzleType {
    /// The parameters, such as the size and the level.
    type Config: Copy + Debug + Default + PartialEq;

    /// Returns an empty board of the size of `config`, or `None` if that is out of range.
    fn create_blank_session(config: Self::Config) -> Option<Session<Self>>;

    /// Returns the puzzle at `index` of the sequence that `seed` selects. `on_progress` may receive fractions.
    fn generate_session(
        config: Self::Config,
        seed: u64,
        index: u64,
        token: &CancellationToken,
        on_progress: &dyn Fn(f64),
    ) -> Result<Session<Self>, GenerationError>;
}

macro_rules! define_any_config {
    ([$($variant:ident($type:ty) = $name:literal,)+]) => {
        /// The generator's parameters for any puzzle type.
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum AnyConfig {
            $($variant(<$type as GeneratePuzzle>::Config),)+
        }

        impl AnyConfig {
            /// Returns the default parameters of `kind`.
            pub fn from_kind(kind: PuzzleKind) -> Self {
                match kind {
                    $(PuzzleKind::$variant => Self::$variant(Default::default()),)+
                }
            }

            pub fn kind(self) -> PuzzleKind {
                match self {
                    $(Self::$variant(_) => PuzzleKind::$variant,)+
                }
            }

            /// See [`GeneratePuzzle::create_blank_session`].
            pub fn create_blank_session(self) -> Option<AnySession> {
                match self {
                    $(Self::$variant(config) => <$type>::create_blank_session(config).map(AnySession::from),)+
                }
            }

            /// See [`GeneratePuzzle::generate_session`].
            pub fn generate_session(
                self,
                seed: u64,
                index: u64,
                token: &CancellationToken,
                on_progress: &dyn Fn(f64),
            ) -> Result<AnySession, GenerationError> {
                match self {
                    $(Self::$variant(config) => {
                        <$type>::generate_session(config, seed, index, token, on_progress).map(AnySession::from)
                    })+
                }
            }
        }
    };
}

with_puzzle_types!(define_any_config);
