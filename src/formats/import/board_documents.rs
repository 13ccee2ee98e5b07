//! Frames consecutive JSON documents, such as JSON Lines, for the readers of both queens types.

use std::io::Read;

use super::source::Source;
use crate::formats::{ReadError, ReadErrorKind};

/// Calls `parse` with the next document and its line, or returns `None` at the end of the input.
///
/// The outer error ends the input. The inner one concerns one document, and after malformed JSON the input resumes at
/// the next line that starts with `{`.
pub fn read_next_document<T>(
    source: &mut Source<impl Read>,
    parse: impl FnOnce(&str, u64) -> Result<T, ReadError>,
) -> Result<Option<Result<T, ReadError>>, ReadError> {
    while source.peek_non_whitespace()? == [0] && !source.buffered().contains(&0) {
        if source.buffered().is_empty() {
            return Ok(None);
        }
        source.consume_buffered_whitespace();
    }
    let value = source.peek_json_value()?;
    let (mut document, line) = (value.bytes, value.line);
    let is_malformed = value.syntax_error.is_some();
    // The parser may have taken the next document for a value of a truncated one.
    if is_malformed && let Some(end) = memchr::memmem::find(document, b"\n{") {
        document = &document[..end];
    }
    let document = document.trim_ascii_end();
    let result = parse(&String::from_utf8_lossy(document), line)
        .map_err(|error| error.offset_by_first_line(line));
    let length = document.len();
    source.consume(length);
    if is_malformed {
        skip_to_next_document(source)?;
    }
    Ok(Some(result))
}

fn skip_to_next_document(source: &mut Source<impl Read>) -> Result<(), ReadError> {
    loop {
        match source.read_line() {
            Ok(None) => return Ok(()),
            Err(error) if error.kind != ReadErrorKind::LineTooLong => return Err(error),
            _ => {}
        }
        source.peek_non_whitespace::<1>()?;
        if source.buffered().starts_with(b"{") {
            return Ok(());
        }
    }
}
