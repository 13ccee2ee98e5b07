//! Keeps text from a user's files from acting as markup or as terminal commands.

use std::borrow::Cow;
use std::fmt::Write;

/// Returns `text` with each control character written as `\u001b` is, which leaves the value of a JSON string the same.
pub fn escape_control_characters(text: &str) -> String {
    escape_controls_except(text, &[])
}

/// Like [`escape_control_characters`] for lines of UTF-8, whose line feeds and tabs remain.
pub fn escape_control_characters_in_lines(bytes: &[u8]) -> Cow<'_, [u8]> {
    // An early exit or `matches!` would keep the loop from being vectorized.
    let is_printable_ascii = bytes.iter().fold(true, |is_printable, &byte| {
        is_printable & (byte == b'\n' || (b' '..=b'~').contains(&byte))
    });
    if is_printable_ascii {
        return bytes.into();
    }
    let text = String::from_utf8_lossy(bytes);
    escape_controls_except(&text, &['\n', '\t'])
        .into_bytes()
        .into()
}

fn escape_controls_except(text: &str, exceptions: &[char]) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_control() && !exceptions.contains(&character) {
            write!(escaped, "\\u{:04x}", u32::from(character))
                .expect("writing to a string cannot fail");
        } else {
            escaped.push(character);
        }
    }
    escaped
}

/// Returns `text` as XML content or an attribute value, with U+FFFD in place of each character that XML 1.0 forbids.
pub fn escape_xml(text: &str) -> String {
    let is_forbidden = |character| matches!(character, '\0'..='\x08' | '\x0b' | '\x0c' | '\x0e'..='\x1f' | '\u{fffe}' | '\u{ffff}');
    quick_xml::escape::escape(text.replace(is_forbidden, "\u{fffd}")).into_owned()
}
