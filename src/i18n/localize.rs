//! The conversion of a value to user-facing text.

use std::io::{self, ErrorKind};

use super::message;

/// A value with a name or description in the catalogs.
pub trait Localize {
    /// Returns the text. For an error it is a clause without an initial capital or a full stop.
    fn localize(&self) -> String;

    /// Returns the text with an initial capital.
    fn localize_capitalized(&self) -> String {
        message!("common-capitalized", text = self.localize())
    }

    /// Returns the text as a sentence, with an initial capital and a full stop.
    fn localize_sentence(&self) -> String {
        message!("common-sentence", clause = self.localize())
    }
}

/// Implements `Display` through [`Localize`], for error types, which have no `#[error]` text of their own.
macro_rules! impl_display {
    ($($type:ty),+ $(,)?) => {$(
        impl std::fmt::Display for $type {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str(&$crate::i18n::Localize::localize(self))
            }
        }
    )+};
}

pub(crate) use impl_display;

impl Localize for io::Error {
    fn localize(&self) -> String {
        match self.kind() {
            ErrorKind::NotFound => message!("common-io-not-found"),
            ErrorKind::PermissionDenied => message!("common-io-permission-denied"),
            ErrorKind::IsADirectory => message!("common-io-is-directory"),
            ErrorKind::NotADirectory => message!("common-io-not-directory"),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => message!("common-io-storage-full"),
            ErrorKind::ReadOnlyFilesystem => message!("common-io-read-only"),
            _ => self.to_string(),
        }
    }
}
