//! Shortens a user's text for display.

/// More characters than any line shows. egui lays out all of a text before it truncates it, which can take seconds.
pub const MAX_LINE_CHARACTERS: usize = 500;

/// Returns `text`, with an ellipsis in place of all that follows its first `max_character_count` characters.
pub fn elide_text(text: &str, max_character_count: usize) -> String {
    match text.char_indices().nth(max_character_count) {
        Some((offset, _)) => format!("{}…", &text[..offset]),
        None => text.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_text_over_the_limit_gets_an_ellipsis() {
        assert_eq!(["äö", "äöü"].map(|text| elide_text(text, 2)), ["äö", "äö…"]);
    }
}
