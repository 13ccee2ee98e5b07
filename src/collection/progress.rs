//! The player's work on one puzzle, as it applies to each record of that puzzle.

use super::hash::{LabelsHash, PuzzleHash};
use super::listed_puzzle::ListedPuzzle;
use crate::formats::ListRecord;
use crate::game::{
    AnySession, BoardDifference, Labels, Metadata, Outcome, PuzzleType, Session, dispatch,
};
use crate::sudoku::Puzzle;

/// Identifies the records of a collection that share progress. It is never stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ProgressKey {
    /// The hash of the puzzle as the file has it.
    pub puzzle_hash: PuzzleHash,
    /// The index of a record with entries in its file. It shares no progress, because that would hide the entries.
    pub record_index: Option<usize>,
}

impl ProgressKey {
    /// Returns the key of every record with `puzzle_hash` that has no entries in its file.
    pub fn shared(puzzle_hash: PuzzleHash) -> Self {
        Self {
            puzzle_hash,
            record_index: None,
        }
    }
}

/// How a record with progress differs from its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProgressStatus {
    /// The clues, rules or labels differ.
    Edited,
    /// Only the entries differ.
    Played,
}

/// How far the player has got with a puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PlayState {
    /// The board has no entries.
    #[default]
    Untouched,
    Started,
    /// The player's entries are a solution.
    Solved,
    /// Some cell has an entry from Solve.
    FilledBySolver,
}

impl PlayState {
    pub(super) fn from_any_session(session: &AnySession) -> Self {
        dispatch!(AnySession, session, session => Self::from_session(session))
    }

    pub(super) fn from_session<P: PuzzleType>(session: &Session<P>) -> Self {
        if !session.has_entries() {
            return Self::Untouched;
        }
        match session.compute_outcome() {
            Outcome::Unfinished => Self::Started,
            Outcome::SolvedByPlayer => Self::Solved,
            Outcome::FilledBySolver => Self::FilledBySolver,
        }
    }
}

/// A session that was opened from a record.
#[derive(Debug)]
pub struct Progress {
    session: AnySession,
    /// The current puzzle of a Sudoku session, stored so that it can be borrowed.
    sudoku_puzzle: Option<Puzzle>,
    has_edited_labels: bool,
    play_state: PlayState,
}

impl Progress {
    /// Wraps `session`, which was opened from a record whose labels hash to `original_labels`.
    pub fn new(session: AnySession, original_labels: LabelsHash) -> Self {
        let sudoku_puzzle = match &session {
            AnySession::Sudoku(session) => Some(session.to_puzzle()),
            _ => None,
        };
        Self {
            sudoku_puzzle,
            has_edited_labels: LabelsHash::from_labels(session.metadata().labels())
                != original_labels,
            play_state: PlayState::from_any_session(&session),
            session,
        }
    }

    /// Returns true if the player has changed nothing since the session was opened from `original`, if that is known.
    pub fn is_unmodified(&self, original: Option<ListRecord<'_>>) -> bool {
        let has_moves =
            dispatch!(AnySession, &self.session, session => session.history.has_moves());
        let rules_text = &self.session.metadata().rules_text;
        let is_equal_to = |record: ListRecord<'_>| {
            record.to_session().is_ok_and(|session| {
                (!has_moves || session.compare_boards(&self.session) == BoardDifference::None)
                    && session.metadata().rules_text == *rules_text
            })
        };
        let is_pristine = !has_moves && rules_text.is_none();
        !self.has_edited_labels && (is_pristine || original.is_some_and(is_equal_to))
    }

    pub(super) fn play_state(&self) -> PlayState {
        self.play_state
    }

    /// Returns the session's current puzzle, which differs from the record's after an edit.
    pub(super) fn puzzle(&self) -> ListedPuzzle<'_> {
        match &self.sudoku_puzzle {
            Some(puzzle) => ListedPuzzle::Sudoku(puzzle.as_ref()),
            None => ListedPuzzle::Session(&self.session),
        }
    }

    /// Returns the session's labels if the player changed them. Otherwise each record keeps its own.
    pub(super) fn edited_labels(&self) -> Option<Labels<'_>> {
        self.has_edited_labels
            .then(|| self.session.metadata().labels())
    }

    /// Compares the session with `original`, the session of a record. Returns `None` if nothing differs.
    pub(super) fn compute_status(&self, original: &AnySession) -> Option<ProgressStatus> {
        let has_other_labels = self
            .edited_labels()
            .is_some_and(|labels| labels != original.metadata().labels());
        let rules_text = &self.session.metadata().rules_text;
        let has_other_rules_text =
            rules_text.is_some() && *rules_text != original.metadata().rules_text;
        match self.session.compare_boards(original) {
            _ if has_other_labels || has_other_rules_text => Some(ProgressStatus::Edited),
            BoardDifference::Puzzle => Some(ProgressStatus::Edited),
            BoardDifference::Entries => Some(ProgressStatus::Played),
            BoardDifference::History | BoardDifference::None => None,
        }
    }

    /// Returns the session with the `original` metadata, apart from edited labels and its own rules text.
    pub(super) fn with_metadata(&self, original: Metadata) -> AnySession {
        let mut metadata = match self.edited_labels() {
            Some(labels) => Metadata {
                rules_text: original.rules_text,
                unread_text: original.unread_text,
                ..labels.into()
            },
            None => original,
        };
        let mut session = self.session.clone();
        metadata.rules_text = session
            .metadata_mut()
            .rules_text
            .take()
            .or(metadata.rules_text);
        *session.metadata_mut() = metadata;
        session
    }
}
