//! The puzzle that a watched search solves.

use std::fmt::Debug;

use crate::game::{PuzzleType, Session, dispatch, with_puzzle_types};
use crate::search::backtrack::Algorithm;
use crate::search::trace::TracedSearch;
use crate::search::{CancellationToken, Interrupted};

/// A puzzle type that has textbook searches.
pub trait Searchable: PuzzleType {
    /// The part of a session that a search starts from.
    type Puzzle: Clone + Debug + Eq + Send;

    /// Returns the puzzle of `session`, or `None` if it is too large to trace.
    fn extract_puzzle(session: &Session<Self>) -> Option<Self::Puzzle>;

    /// Returns the search of `puzzle` by `algorithm`, in its initial state.
    fn create_trace(puzzle: &Self::Puzzle, algorithm: Algorithm) -> Box<dyn TracedSearch>;

    /// Returns a function that runs the fast solver on `puzzle` up to its first solution. It can be called repeatedly.
    fn create_fast_solver(
        puzzle: &Self::Puzzle,
        token: &CancellationToken,
    ) -> impl FnMut() -> Result<(), Interrupted>;
}

/// A puzzle of type `P` to be searched.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subject<P: Searchable> {
    pub puzzle: P::Puzzle,
}

impl<P: Searchable> Subject<P> {
    /// Returns the subject of `session`, or `None` if it is too large to trace.
    pub fn from_session(session: &Session<P>) -> Option<Self> {
        P::extract_puzzle(session).map(|puzzle| Self { puzzle })
    }

    fn create_trace(&self, algorithm: Algorithm) -> Box<dyn TracedSearch> {
        P::create_trace(&self.puzzle, algorithm)
    }
}

macro_rules! define_any_subject {
    ([$($variant:ident($type:ty) = $name:literal,)+]) => {
        /// A subject of any puzzle type.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum AnySubject {
            $($variant(Subject<$type>),)+
        }

        $(impl From<Subject<$type>> for AnySubject {
            fn from(subject: Subject<$type>) -> Self {
                Self::$variant(subject)
            }
        })+
    };
}

with_puzzle_types!(define_any_subject);

impl AnySubject {
    pub(super) fn create_trace(&self, algorithm: Algorithm) -> Box<dyn TracedSearch> {
        dispatch!(Self, self, subject => subject.create_trace(algorithm))
    }
}
