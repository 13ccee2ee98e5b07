//! One open session: its editor and its identity in storage.

use std::path::{Path, PathBuf};

use super::timer::TimerState;
use super::{AnyEditor, AppContext, Finish, PuzzleEditor, Tab};
use crate::game::{AnySession, Metadata, PlayStats, PuzzleKind, dispatch};
use crate::i18n::{Localize, PuzzleNames, format_record_title};
use crate::storage::{SessionHeader, SessionSnapshot};

/// The board of one puzzle type.
pub struct Board {
    pub editor: AnyEditor,
    pub header: SessionHeader,
    /// The file that the session was opened from, if that is neither a native document nor a list.
    pub imported_path: Option<PathBuf>,
    /// The editor's revision at the last call of [`Self::take_change`].
    observed_revision: u64,
    /// The number of changes that the user made to the metadata.
    metadata_revision: u64,
    /// The stats in the last autosave, or when the session was opened.
    autosaved_stats: PlayStats,
    /// True if the session was opened with entries that no timer has measured.
    pub(super) has_untimed_entries: bool,
    pub(super) timer: TimerState,
    /// The result of the game, from the move that finished it until it is dismissed or undone.
    pub(super) finish: Option<Finish>,
}

impl Board {
    /// Returns a board for `snapshot`, whose editor inherits settings from that of `previous`.
    pub fn new(
        snapshot: SessionSnapshot,
        previous: Option<&Self>,
        context: &mut AppContext,
    ) -> Self {
        let previous_editor = previous.map(|board| &board.editor);
        let stats = dispatch!(AnySession, &snapshot.session, session => session.stats);
        let has_entries = snapshot.session.has_entries();
        Self {
            editor: AnyEditor::new(snapshot.session, previous_editor, context),
            header: snapshot.header,
            imported_path: None,
            observed_revision: 0,
            metadata_revision: 0,
            autosaved_stats: stats,
            has_untimed_entries: has_entries && stats.elapsed_seconds == 0,
            timer: TimerState::default(),
            finish: None,
        }
    }

    pub fn kind(&self) -> PuzzleKind {
        self.header.id.kind
    }

    /// Iterates over the files that the session was opened from or saved to.
    pub fn iter_paths(&self) -> impl Iterator<Item = &Path> {
        let header = &self.header;
        let document_path = header.file.as_ref().map(|file| file.path.as_path());
        let list_path = header
            .list_origin
            .as_ref()
            .map(|origin| origin.list_path.as_path());
        [document_path, list_path, self.imported_path.as_deref()]
            .into_iter()
            .flatten()
    }

    pub fn revision(&self) -> u64 {
        dispatch!(AnyEditor, &self.editor, editor => editor.revision()) + self.metadata_revision
    }

    /// Returns true if the session has no work, from this run or an earlier one.
    pub fn is_untouched(&self) -> bool {
        !self.header.must_be_retained() && self.revision() == 0
    }

    pub fn tab(&self) -> Tab {
        dispatch!(AnyEditor, &self.editor, editor => editor.tab())
    }

    pub fn can_undo(&self) -> bool {
        dispatch!(AnyEditor, &self.editor, editor => editor.session().history.undo_stack().len() > 0)
    }

    pub fn can_redo(&self) -> bool {
        dispatch!(AnyEditor, &self.editor, editor => editor.session().history.redo_stack().len() > 0)
    }

    pub fn metadata(&self) -> &Metadata {
        dispatch!(AnyEditor, &self.editor, editor => &editor.session().metadata)
    }

    pub fn set_metadata(&mut self, metadata: Metadata) {
        dispatch!(AnyEditor, &mut self.editor, editor => editor.set_metadata(metadata));
    }

    /// Replaces the metadata as a change by the user, which is saved.
    pub fn edit_metadata(&mut self, metadata: Metadata) {
        if metadata != *self.metadata() {
            self.set_metadata(metadata);
            self.metadata_revision += 1;
        }
    }

    /// Returns the heading: the title, else the record's number, else the puzzle type's default title.
    pub fn format_title(&self) -> String {
        self.format_record_title().unwrap_or_else(
            || dispatch!(AnyEditor, &self.editor, editor => editor.session().localize()),
        )
    }

    /// Returns the numbered title if the session is an untitled record of a list.
    fn format_record_title(&self) -> Option<String> {
        if self.metadata().title.is_some() {
            return None;
        }
        let origin = self.header.list_origin.as_ref()?;
        Some(format_record_title(origin.record_index))
    }

    pub fn to_session(&self) -> AnySession {
        dispatch!(AnyEditor, &self.editor, editor => editor.session().clone().into())
    }

    /// Returns the session for Save, where an untitled record has its number as its title.
    pub fn to_titled_session(&self) -> AnySession {
        self.add_record_title(self.to_session())
    }

    /// Gives `session` the numbered title if the board is an untitled record.
    pub(super) fn add_record_title(&self, mut session: AnySession) -> AnySession {
        if let Some(title) = self.format_record_title() {
            session.metadata_mut().title = Some(title);
        }
        session
    }

    /// Returns the session and its header, whose title is the name to list under Recent.
    pub fn to_snapshot(&self) -> SessionSnapshot {
        let mut header = self.header.clone();
        header.title.clone_from(&self.metadata().title);
        if header.title.is_none() && header.list_origin.is_none() {
            let summary = dispatch!(AnyEditor, &self.editor, editor => PuzzleNames::format_summary(editor.session()));
            header.title = Some(summary);
        }
        SessionSnapshot {
            header,
            session: self.to_session(),
        }
    }

    pub fn create_blank_session(&self) -> AnySession {
        dispatch!(AnyEditor, &self.editor, editor => editor.create_blank_session().into())
    }

    pub fn stats(&self) -> PlayStats {
        dispatch!(AnyEditor, &self.editor, editor => editor.session().stats)
    }

    /// Returns true if the stats changed since [`Self::mark_autosaved`]. That does not change the revision.
    pub fn have_stats_changed(&self) -> bool {
        self.stats() != self.autosaved_stats
    }

    /// Records that the session was sent to storage.
    pub fn mark_autosaved(&mut self) {
        self.autosaved_stats = self.stats();
    }

    /// Returns true, and marks the board as unsaved, if the session changed since the last call.
    pub fn take_change(&mut self) -> bool {
        let revision = self.revision();
        if revision == self.observed_revision {
            return false;
        }
        self.observed_revision = revision;
        self.header.has_unsaved_work = true;
        true
    }
}
