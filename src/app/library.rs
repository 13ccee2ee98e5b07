//! The puzzles that are compiled into the program.

use crate::formats::import::{DetectedContent, detect_content};
use crate::game::{AnySession, PuzzleKind, PuzzleType, Session};
use crate::i18n::{Localize, message};

/// A tab of the Library dialog, backed by one file in `puzzles/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray)]
pub enum LibrarySection {
    Classic,
    Famous,
    OtherSizes,
    Variants,
    Queens,
    RegionQueens,
}

impl LibrarySection {
    /// Returns the puzzle type of the section's puzzles.
    pub fn kind(self) -> PuzzleKind {
        match self {
            Self::Classic | Self::Famous | Self::OtherSizes | Self::Variants => PuzzleKind::Sudoku,
            Self::Queens => PuzzleKind::Queens,
            Self::RegionQueens => PuzzleKind::RegionQueens,
        }
    }

    /// Returns the content of the section's file.
    pub(super) fn source(self) -> &'static str {
        match self {
            Self::Classic => include_str!("../../puzzles/classic.csv"),
            Self::Famous => include_str!("../../puzzles/famous.csv"),
            Self::OtherSizes => include_str!("../../puzzles/sizes.csv"),
            Self::Variants => include_str!("../../puzzles/variants.jsonl"),
            Self::Queens => include_str!("../../puzzles/queens.jsonl"),
            Self::RegionQueens => include_str!("../../puzzles/regions.txt"),
        }
    }

    /// Parses the section's puzzles.
    pub fn load_sessions(self) -> Vec<AnySession> {
        let mut sessions = Vec::new();
        match detect_content(self.source().as_bytes(), self.kind()) {
            Ok(DetectedContent::Sessions(reader)) => sessions.extend(reader.flatten()),
            Ok(DetectedContent::Records(reader)) => {
                for batch in reader {
                    let records = batch.iter().filter_map(|record| record.to_session().ok());
                    sessions.extend(records.map(AnySession::from));
                }
            }
            Err(_) => {}
        }
        sessions
    }

    /// Returns the section's first puzzle, which must be of type `P`.
    pub fn load_first_session<P: PuzzleType>(self) -> Session<P>
    where
        Session<P>: TryFrom<AnySession>,
    {
        let session = self.load_sessions().swap_remove(0).try_into();
        session.ok().expect("a test reads every section")
    }
}

impl Localize for LibrarySection {
    fn localize(&self) -> String {
        match self {
            Self::Classic => message!("app-library-classic"),
            Self::Famous => message!("app-library-famous"),
            Self::OtherSizes => message!("app-library-other-sizes"),
            Self::Variants => message!("app-library-variants"),
            Self::Queens => message!("app-library-queens"),
            Self::RegionQueens => message!("app-library-region-queens"),
        }
    }
}
