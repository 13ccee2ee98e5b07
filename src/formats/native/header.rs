//! The keys that every version of the format shares.

use serde::Deserialize;

use crate::formats::DocumentError;

/// The value of the `format` key.
pub(super) const FORMAT_NAME: &str = "queendoku";

/// The newest version of the format, which is the one that is written.
pub const FORMAT_VERSION: u64 = 2;

pub(super) const GIVEN_QUEENS_EXTENSION: &str = "given-queens";
pub(super) const REGION_QUEENS_EXTENSION: &str = "region-queens";
const KNOWN_EXTENSIONS: [&str; 2] = [GIVEN_QUEENS_EXTENSION, REGION_QUEENS_EXTENSION];

#[derive(Deserialize)]
struct Header {
    format: String,
    version: Option<u64>,
    /// The names of the extensions that a reader must know.
    #[serde(rename = "requires", default)]
    required_extensions: Vec<String>,
}

/// Returns true if `text` is a document in this format, of any version.
pub fn is_native_document(text: &str) -> bool {
    text.trim_start().starts_with('{')
        && serde_json::from_str::<Header>(text).is_ok_and(|header| header.format == FORMAT_NAME)
}

/// Returns true if `prefix`, the start of a file, contains the format name as a JSON string.
pub fn contains_format_name(prefix: &[u8]) -> bool {
    memchr::memmem::find(prefix, format!("\"{FORMAT_NAME}\"").as_bytes()).is_some()
}

/// Returns the reason that only a newer release can read `text`: its version, or an extension that it requires.
pub fn find_newer_feature(text: &str) -> Option<DocumentError> {
    let header = serde_json::from_str::<Header>(text).ok()?;
    if let Some(version) = header.version
        && version > FORMAT_VERSION
    {
        return Some(DocumentError::NewerVersion { version });
    }
    let mut names = header.required_extensions.into_iter();
    let name = names.find(|name| !KNOWN_EXTENSIONS.contains(&name.as_str()))?;
    Some(DocumentError::UnknownExtension { name })
}
