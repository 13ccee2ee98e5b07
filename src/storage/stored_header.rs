//! The first line of an autosave, and its migration.
//!
//! | Version | Change |
//! |---|---|
//! | 1 | Has no `version` key. The session of an untitled record is titled "Puzzle N". |
//! | 2 | Adds `version`. The session of an untitled record has no title. |
//!
//! Release 0.1.0 ignores `version` and unknown keys, gives each missing key a default, and deletes an autosave whose
//! header then shows no work. Every later version must therefore keep writing these keys with these types.

use std::path::PathBuf;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::header::{ListOrigin, SavedFile, SessionHeader, SessionId, SessionSnapshot};
use crate::collection::{LabelsHash, PuzzleHash};
use crate::formats::native;
use crate::game::Labels;

const FIRST_VERSION: u64 = 1;
const CURRENT_VERSION: u64 = 2;

/// Why the text of an autosave cannot be used.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum ParseError {
    Damaged,
    /// The header or the document has a version that this program does not know.
    NewerVersion,
}

/// The part of the header that every version shares.
#[derive(Deserialize)]
struct StoredVersion {
    #[serde(rename = "version")]
    version: Option<u64>,
}

/// Every key but `version` is required. `deserialize_with` stops serde from reading a missing key as `None`.
#[derive(Serialize, Deserialize)]
struct StoredHeader {
    #[serde(rename = "version", default = "get_first_version")]
    version: u64,
    /// Empty if the session has no title.
    #[serde(rename = "title")]
    title: String,
    #[serde(rename = "unsaved")]
    has_unsaved_work: bool,
    #[serde(rename = "file", deserialize_with = "Option::deserialize")]
    file: Option<StoredFile>,
    #[serde(rename = "place", deserialize_with = "Option::deserialize")]
    list_origin: Option<StoredListOrigin>,
}

#[derive(Serialize, Deserialize)]
struct StoredFile {
    #[serde(rename = "path")]
    path: PathBuf,
    #[serde(rename = "modified", deserialize_with = "Option::deserialize")]
    modified: Option<SystemTime>,
}

#[derive(Serialize, Deserialize)]
struct StoredListOrigin {
    #[serde(rename = "list")]
    list_path: String,
    #[serde(rename = "index")]
    record_index: usize,
    #[serde(rename = "puzzle")]
    puzzle_hash: u64,
    #[serde(rename = "labels")]
    labels_hash: u64,
}

fn get_first_version() -> u64 {
    FIRST_VERSION
}

impl StoredHeader {
    fn from_header(header: &SessionHeader) -> Self {
        Self {
            version: CURRENT_VERSION,
            title: header.title.clone().unwrap_or_default(),
            has_unsaved_work: header.has_unsaved_work,
            file: header.file.as_ref().map(|file| StoredFile {
                path: file.path.clone(),
                modified: file.modified,
            }),
            list_origin: header.list_origin.as_ref().map(|origin| StoredListOrigin {
                list_path: origin.list_path.to_string_lossy().into_owned(),
                record_index: origin.record_index,
                puzzle_hash: origin.puzzle_hash.0,
                labels_hash: origin.labels_hash.0,
            }),
        }
    }

    fn parse_line(line: &str) -> Result<Self, ParseError> {
        let StoredVersion { version } =
            serde_json::from_str(line).map_err(|_| ParseError::Damaged)?;
        match version.unwrap_or(FIRST_VERSION) {
            FIRST_VERSION..=CURRENT_VERSION => {
                serde_json::from_str(line).map_err(|_| ParseError::Damaged)
            }
            0 => Err(ParseError::Damaged),
            _ => Err(ParseError::NewerVersion),
        }
    }

    /// Returns true if version 1 generated the title in `labels` for an untitled record.
    fn is_generated_title(&self, labels: Labels<'_>) -> bool {
        let Some(origin) = &self.list_origin else {
            return false;
        };
        // The record had either the session's other labels, or none if the player has added them since.
        let untitled_labels = [
            Labels {
                title: None,
                ..labels
            },
            Labels::default(),
        ];
        self.version == FIRST_VERSION
            && labels.title == Some(&format_version_1_title(origin.record_index))
            && untitled_labels
                .map(LabelsHash::from_labels)
                .contains(&LabelsHash(origin.labels_hash))
    }

    fn into_header(self, id: SessionId) -> SessionHeader {
        let is_generated = self.is_generated_title(Labels {
            title: Some(&self.title),
            ..Labels::default()
        });
        SessionHeader {
            id,
            title: (!is_generated && !self.title.is_empty()).then_some(self.title),
            has_unsaved_work: self.has_unsaved_work,
            file: self.file.map(|file| SavedFile {
                path: file.path,
                modified: file.modified,
            }),
            list_origin: self.list_origin.map(|origin| ListOrigin {
                puzzle_hash: PuzzleHash(origin.puzzle_hash),
                labels_hash: LabelsHash(origin.labels_hash),
                list_path: origin.list_path.into(),
                record_index: origin.record_index,
            }),
        }
    }
}

/// Returns the title that version 1 stored for the untitled record at `index`. It must not follow the catalogs.
fn format_version_1_title(index: usize) -> String {
    let mut number = index.saturating_add(1).to_string();
    for offset in (1..number.len()).rev().skip(2).step_by(3) {
        number.insert(offset, ',');
    }
    format!("Puzzle {number}")
}

/// Parses the first `line` of the autosave of session `id`.
pub(super) fn parse_header(id: SessionId, line: &str) -> Result<SessionHeader, ParseError> {
    Ok(StoredHeader::parse_line(line)?.into_header(id))
}

/// Parses the whole autosave of session `id`: a header line, then a native document.
pub(super) fn parse_snapshot(id: SessionId, text: &str) -> Result<SessionSnapshot, ParseError> {
    let (line, document) = text.split_once('\n').unwrap_or((text, ""));
    if native::find_newer_feature(document).is_some() {
        return Err(ParseError::NewerVersion);
    }
    let mut stored_header = StoredHeader::parse_line(line)?;
    let mut session = native::read_document(document).map_err(|_| ParseError::Damaged)?;
    if session.kind() != id.kind {
        return Err(ParseError::Damaged);
    }
    if stored_header.is_generated_title(session.metadata().labels()) {
        session.metadata_mut().title = None;
        stored_header.title.clear();
    }
    Ok(SessionSnapshot {
        header: stored_header.into_header(id),
        session,
    })
}

/// The content of an autosave's file.
pub(super) struct FormattedSnapshot {
    pub text: String,
    /// True if moves of the history were omitted to keep the document within the size limit.
    pub omits_moves: bool,
}

/// Returns the autosave of `snapshot`.
pub(super) fn format_snapshot(snapshot: &SessionSnapshot) -> serde_json::Result<FormattedSnapshot> {
    let stored_header = StoredHeader::from_header(&snapshot.header);
    // JSON cannot hold a path that is not UTF-8 or a time before 1970. The session is then stored without its file.
    let line = serde_json::to_string(&stored_header).or_else(|_| {
        serde_json::to_string(&StoredHeader {
            file: None,
            ..stored_header
        })
    })?;
    let (document, omits_moves) = match native::write_limited_document(&snapshot.session) {
        Ok(document) => (document.text, document.omitted_move_count > 0),
        // An autosave of any size is read, and a larger one is better than none.
        Err(native::DocumentTooLarge) => (native::write_document(&snapshot.session), false),
    };
    Ok(FormattedSnapshot {
        text: format!("{line}\n{document}"),
        omits_moves,
    })
}
