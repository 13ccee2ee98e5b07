//! The top level of a document: the header, the metadata and one puzzle.

use serde::{Deserialize, Serialize};

use super::header::{FORMAT_NAME, FORMAT_VERSION, find_newer_feature};
use super::stored::NativePuzzle;
use crate::formats::labels::discard_empty;
use crate::formats::{DocumentError, ReadError, ReadErrorKind};
use crate::game::{AnySession, Metadata, dispatch, with_puzzle_types};

macro_rules! define_document {
    ([$($variant:ident($type:ty) = $name:literal,)+]) => {
        /// A document. The puzzle's key is the registered name of its type.
        #[derive(Default, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        #[expect(non_snake_case, reason = "the puzzle fields are named after the registry's variants")]
        struct StoredDocument {
            format: String,
            version: u64,
            #[serde(rename = "requires", skip_serializing_if = "Vec::is_empty")]
            required_extensions: Vec<String>,
            #[serde(skip_serializing_if = "String::is_empty")]
            title: String,
            #[serde(skip_serializing_if = "String::is_empty")]
            author: String,
            #[serde(skip_serializing_if = "String::is_empty")]
            rating: String,
            #[serde(rename = "prose", skip_serializing_if = "String::is_empty")]
            rules_text: String,
            $(
                #[serde(rename = $name, skip_serializing_if = "Option::is_none")]
                $variant: Option<<$type as NativePuzzle>::Stored>,
            )+
        }

        impl StoredDocument {
            fn store_puzzle(&mut self, session: &AnySession) {
                match session {
                    $(AnySession::$variant(session) => {
                        self.required_extensions.extend(NativePuzzle::find_extension(session).map(str::to_owned));
                        self.$variant = Some(NativePuzzle::store_session(session));
                    })+
                }
            }

            fn restore_puzzle(&mut self) -> Result<AnySession, ReadErrorKind> {
                let count = 0 $(+ usize::from(self.$variant.is_some()))+;
                $(if count == 1 && let Some(stored) = self.$variant.take() {
                    return Ok(<$type>::restore_session(stored)?.into());
                })+
                Err(DocumentError::WrongPuzzleCount { count }.into())
            }
        }
    };
}

with_puzzle_types!(define_document);

/// Returns `session` as one line of JSON, with its line terminator.
pub fn write_document(session: &AnySession) -> String {
    write_labelled_document(session, FORMAT_VERSION)
}

/// Returns the text that identifies the puzzle of `session`, which has no entries, in stored hashes.
///
/// It is labelled as version 1 in every release, so that the hashes never change.
pub fn write_hashed_document(session: &AnySession) -> String {
    write_labelled_document(session, 1)
}

fn write_labelled_document(session: &AnySession, version: u64) -> String {
    let metadata = session.metadata().clone();
    let mut document = StoredDocument {
        format: FORMAT_NAME.to_owned(),
        version,
        title: metadata.title.unwrap_or_default(),
        author: metadata.author.unwrap_or_default(),
        rating: metadata.rating.unwrap_or_default(),
        rules_text: metadata.rules_text.unwrap_or_default(),
        ..StoredDocument::default()
    };
    document.store_puzzle(session);
    serde_json::to_string(&document).expect("a document has only string keys") + "\n"
}

/// Reads a document and validates every number in it.
pub fn read_document(text: &str) -> Result<AnySession, ReadError> {
    let mut document = parse_document(text)?;
    let mut session = document.restore_puzzle().map_err(ReadError::without_line)?;
    if document.version == 1 {
        migrate_version_1(&mut session);
    }
    *session.metadata_mut() = Metadata {
        title: discard_empty(document.title),
        author: discard_empty(document.author),
        rating: discard_empty(document.rating),
        rules_text: discard_empty(document.rules_text),
        unread_text: None,
    };
    Ok(session)
}

/// Keeps a started game out of the record of times, since version 1 counted neither hints nor a hidden timer.
fn migrate_version_1(session: &mut AnySession) {
    dispatch!(AnySession, session, session => session.stats.is_unranked = session.has_entries());
}

/// Parses a document of any supported version.
///
/// Version 2 only adds keys to version 1, whose `notes` are the centre marks, so one schema reads both.
fn parse_document(text: &str) -> Result<StoredDocument, ReadError> {
    if let Some(error) = find_newer_feature(text) {
        return Err(ReadError::without_line(error));
    }
    let document: StoredDocument =
        serde_json::from_str(text).map_err(|error| ReadError::from_json(&error, 1))?;
    if document.format != FORMAT_NAME || document.version == 0 {
        return Err(ReadError::without_line(DocumentError::InvalidHeader));
    }
    Ok(document)
}
