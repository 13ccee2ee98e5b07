//! Recognizes the kind of a file by its content.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;
use quick_xml::events::Event;

use crate::formats::MAX_DOCUMENT_BYTES;
use crate::formats::native::{contains_format_name, find_newer_feature, is_native_document};

/// The length of the prefix that decides every kind but the native ones.
const PREFIX_BYTES: usize = 1 << 16;

/// The control characters that text files use: tab, line feed, form feed, carriage return, end of file and escape.
const TEXT_CONTROL_BYTES: &[u8] = b"\t\n\x0c\r\x1a\x1b";

/// A kind of file that the program writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Pdf,
    Png,
    Svg,
    /// One native document, such as a saved game.
    Document,
    /// Several native documents.
    DocumentList,
    /// Text of none of the other kinds.
    Text,
}

/// The content of an existing file.
pub(super) enum FileContent {
    Known(FileKind),
    /// A native document, or a list with one, whose format version is newer than this program's.
    NewerDocument,
    Binary,
}

/// Returns up to `max_length` bytes of the file at `path`. A byte order mark is removed, and UTF-16 becomes UTF-8.
pub fn read_decoded_prefix(path: &Path, max_length: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(File::open(path)?)
        .take(max_length as u64)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Classifies the regular file at `path`.
pub(super) fn detect_file_content(path: &Path) -> io::Result<FileContent> {
    let prefix = read_decoded_prefix(path, PREFIX_BYTES)?;
    let is_binary = |byte: &u8| *byte < b' ' && !TEXT_CONTROL_BYTES.contains(byte);
    let kind = if prefix.starts_with(b"%PDF-") {
        FileKind::Pdf
    } else if prefix.starts_with(b"\x89PNG\r\n\x1a\n") {
        FileKind::Png
    } else if prefix.iter().any(is_binary) {
        return Ok(FileContent::Binary);
    } else if let [b'{' | b'[', ..] = prefix.trim_ascii_start() {
        return Ok(classify_json(read_decoded_prefix(
            path,
            MAX_DOCUMENT_BYTES,
        )?));
    } else if has_svg_root(&prefix) {
        FileKind::Svg
    } else {
        FileKind::Text
    };
    Ok(FileContent::Known(kind))
}

fn classify_json(bytes: Vec<u8>) -> FileContent {
    if !contains_format_name(&bytes) {
        return FileContent::Known(FileKind::Text);
    }
    let text = String::from_utf8_lossy_owned(bytes);
    let is_newer = |text: &str| find_newer_feature(text).is_some();
    if is_newer(&text) || text.lines().any(is_newer) {
        FileContent::NewerDocument
    } else if is_native_document(&text) {
        FileContent::Known(FileKind::Document)
    } else {
        FileContent::Known(FileKind::DocumentList)
    }
}

fn has_svg_root(prefix: &[u8]) -> bool {
    let text = String::from_utf8_lossy(prefix);
    let mut reader = quick_xml::Reader::from_str(&text);
    reader.config_mut().trim_text(true);
    loop {
        match reader.read_event() {
            Ok(Event::Start(root) | Event::Empty(root)) => {
                return root.local_name().as_ref() == "svg";
            }
            Ok(Event::Decl(_) | Event::DocType(_) | Event::Comment(_) | Event::PI(_)) => {}
            _ => return false,
        }
    }
}
