//! Wording for the `game` module.

use super::{Localize, message};
use crate::game::{
    AnyConfig, AnySession, PuzzleKind, PuzzleType, Queens, RegionQueens, Session, Sudoku, dispatch,
    dispatch_kind,
};

/// The names of a puzzle type and of its untitled sessions.
pub trait PuzzleNames: PuzzleType {
    /// Returns the name of the puzzle type.
    fn format_type_name() -> String;

    /// Returns the heading for a `session` that has no title.
    fn format_default_title(session: &Session<Self>) -> String;

    /// Returns a name that distinguishes an untitled `session` from others in a menu.
    fn format_summary(session: &Session<Self>) -> String {
        Self::format_default_title(session)
    }
}

impl PuzzleNames for Sudoku {
    fn format_type_name() -> String {
        message!("common-puzzle-type-sudoku")
    }

    fn format_default_title(_: &Session<Self>) -> String {
        message!("common-title-untitled")
    }

    fn format_summary(session: &Session<Self>) -> String {
        let count = session
            .cells()
            .iter()
            .filter(|cell| cell.clue.is_some())
            .count();
        message!("common-title-clue-count", count = count)
    }
}

impl PuzzleNames for Queens {
    fn format_type_name() -> String {
        message!("common-puzzle-type-queens")
    }

    fn format_default_title(session: &Session<Self>) -> String {
        message!("common-title-queens", size = session.size())
    }
}

impl PuzzleNames for RegionQueens {
    fn format_type_name() -> String {
        message!("common-puzzle-type-region-queens")
    }

    fn format_default_title(session: &Session<Self>) -> String {
        message!("common-title-region-queens", size = session.size())
    }
}

/// A configuration is worded as the title of its puzzles.
impl Localize for AnyConfig {
    fn localize(&self) -> String {
        dispatch!(Self, self, config => config.localize())
    }
}

impl Localize for PuzzleKind {
    fn localize(&self) -> String {
        dispatch_kind!(self, P => P::format_type_name())
    }
}

/// A session is worded as its title, or as the default title of its puzzle type.
impl<P: PuzzleNames> Localize for Session<P> {
    fn localize(&self) -> String {
        self.metadata
            .title
            .clone()
            .unwrap_or_else(|| P::format_default_title(self))
    }
}

impl Localize for AnySession {
    fn localize(&self) -> String {
        dispatch!(Self, self, session => session.localize())
    }
}

/// Returns the title of the untitled record at the zero-based `index` of a collection.
pub fn format_record_title(index: usize) -> String {
    message!("common-title-numbered", number = index + 1)
}
