//! The events of an XML document or a web page, each with its line.

use std::fmt::Display;

use quick_xml::escape::unescape;
use quick_xml::events::{BytesText, Event};

use crate::formats::{MAX_NESTING_DEPTH, ReadError, XmlError};

/// In a web page, these need no end tag.
const OPTIONALLY_CLOSED: [&str; 21] = [
    "area", "base", "br", "col", "dd", "dt", "embed", "hr", "img", "input", "li", "link", "meta",
    "option", "p", "param", "source", "td", "th", "tr", "wbr",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Syntax {
    /// The document must be well formed.
    Strict,
    /// Elements need not be closed, and a syntax error ends the document.
    Lenient,
}

pub fn is_optionally_closed(name: &str) -> bool {
    OPTIONALLY_CLOSED
        .iter()
        .any(|known| known.eq_ignore_ascii_case(name))
}

pub fn convert_syntax_error(error: impl Display) -> XmlError {
    let detail = error.to_string();
    XmlError::Invalid { detail }
}

/// Iterates over the events of `text`, up to the first error. An empty element is a start and an end, and a reference
/// is text, which is a space if the entity is not known.
pub fn iterate_events(
    text: &str,
    syntax: Syntax,
) -> impl Iterator<Item = Result<(u64, Event<'_>), ReadError>> {
    let is_strict = syntax == Syntax::Strict;
    let mut reader = quick_xml::Reader::from_str(text);
    let config = reader.config_mut();
    config.check_end_names = is_strict;
    config.allow_unmatched_ends = !is_strict;
    config.allow_dangling_amp = !is_strict;
    config.expand_empty_elements = true;
    let (mut line, mut offset, mut depth) = (1, 0, 0usize);
    std::iter::from_fn(move || {
        let skipped = text
            .as_bytes()
            .get(offset..reader.buffer_position() as usize)
            .unwrap_or_default();
        line += memchr::memchr_iter(b'\n', skipped).count() as u64;
        offset += skipped.len();
        let create_error = |error: XmlError| Some(Err(ReadError::on_line(line, error)));
        let event = match reader.read_event() {
            Ok(Event::Eof) if is_strict && depth > 0 => return create_error(XmlError::Truncated),
            Err(error) if is_strict => return create_error(convert_syntax_error(error)),
            Ok(Event::Eof) | Err(_) => return None,
            Ok(Event::GeneralRef(name)) => {
                let reference = format!("&{};", &*name);
                let text = unescape(&reference).unwrap_or(" ".into()).into_owned();
                Event::Text(BytesText::from_escaped(text))
            }
            Ok(event) => event,
        };
        match &event {
            Event::Start(element) if !is_optionally_closed(element.name().0) => depth += 1,
            Event::End(element) if !is_optionally_closed(element.name().0) => {
                depth = depth.saturating_sub(1);
            }
            _ => {}
        }
        if depth > MAX_NESTING_DEPTH {
            return create_error(XmlError::TooDeep);
        }
        Some(Ok((line, event)))
    })
}
