//! Converts what terminals, word processors and input methods do to cells back to ASCII.

use std::borrow::Cow;

const ESCAPE: u8 = 0x1b;

/// The distance from an ASCII character to its full-width form.
const FULL_WIDTH_OFFSET: u32 = 0xfee0;

/// Returns `text` without terminal escape sequences, and with ASCII for digits, blanks, separators and frames.
pub fn normalize_characters(text: &str) -> Cow<'_, str> {
    if text.is_ascii() && memchr::memchr(ESCAPE, text.as_bytes()).is_none() {
        return text.into();
    }
    let text = anstream::adapter::strip_str(text)
        .to_string()
        .replace('…', "...");
    text.chars().map(normalize_character).collect()
}

fn normalize_character(character: char) -> char {
    match character {
        '！'..='～' => char::from((u32::from(character) - FULL_WIDTH_OFFSET) as u8),
        '、' => ',',
        '·' | '•' | '□' => '.',
        '¦' | '│' | '┃' | '║' | '┆' | '┊' | '╎' | '‖' => '|',
        '–' | '—' => '-',
        '→' | '⇒' => '>',
        // The Box Drawing block.
        '\u{2500}'..='\u{257f}' => '=',
        _ if character.is_whitespace() && character != '\t' => ' ',
        _ => character,
    }
}

/// Returns the lines that are joined in `text`: by `\n` in source code, by `<br>`, or by nothing in a frame.
pub fn unfold_lines(text: &str) -> Option<String> {
    memchr::memchr3(b'<', b'\\', b'+', text.as_bytes())?;
    let count = |part: &str| text.matches(part).count();
    if count("<br") >= 3 {
        let tags = [
            "<br />", "<br/>", "<br>", "<code>", "</code>", "<pre>", "</pre>",
        ];
        Some(tags.iter().fold(text.replace("&nbsp;", " "), |text, tag| {
            text.replace(tag, "\n")
        }))
    } else if count("\\n") >= 3 {
        let string = text.split(['"', '\'']).nth(1).unwrap_or(text);
        // A Windows path has backslashes too.
        Some(string.replace("\\n", "\n")).filter(|lines| !lines.contains(['\\', ':']))
    } else if text.matches('|').count() >= 36 && count("+--") >= 6 {
        let words = Vec::from_iter(text.split([' ', '`']).filter(|word| !word.is_empty()));
        let share_line = |left: &&str, right: &&str| {
            !(left.contains("+--") || right.contains("+--") || [*left, *right] == ["|"; 2])
        };
        Some(Vec::from_iter(words.chunk_by(share_line).map(|line| line.join(" "))).join("\n"))
    } else {
        None
    }
}
