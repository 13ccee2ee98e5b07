//! A key press with the text that it typed, which together identify a digit on any keyboard layout.

use eframe::egui::{Event, Key, Modifiers};

/// One press of a key.
#[derive(Clone, Copy, Debug)]
pub struct KeyPress {
    /// The key as the layout names it.
    pub key: Key,
    /// The key's position, named as on a US keyboard.
    pub physical_key: Option<Key>,
    pub modifiers: Modifiers,
    /// The character that the press typed. There is none while Ctrl is held.
    pub character: Option<char>,
}

impl KeyPress {
    /// Returns the press that `event` reports. `next_event` has its text, if there is any.
    pub fn from_events(event: &Event, next_event: Option<&Event>) -> Option<Self> {
        let &Event::Key {
            key,
            physical_key,
            pressed: true,
            modifiers,
            ..
        } = event
        else {
            return None;
        };
        let character = match next_event {
            Some(Event::Text(text)) => text.chars().next(),
            _ => None,
        };
        Some(Self {
            key,
            physical_key,
            modifiers,
            character,
        })
    }

    /// Returns the numeral from 0 to 9 that the press typed.
    pub fn typed_numeral(self) -> Option<u8> {
        Some(self.character?.to_digit(10)? as u8)
    }

    /// Returns the numeral that the press typed, else the key's name, else the numeral at the key's position.
    pub fn numeral(self) -> Option<u8> {
        let parse_name = |key: Key| key.name().parse().ok();
        self.typed_numeral()
            .or_else(|| parse_name(self.key))
            .or_else(|| parse_name(self.physical_key?))
    }
}
