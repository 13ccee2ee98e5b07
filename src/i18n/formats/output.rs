//! Wording for the refusals of an output path.

use crate::formats::output::{FileInUse, FileKind, OutputError};
use crate::i18n::{Localize, impl_display, message};

impl_display!(OutputError);

/// An error is worded as the cause alone, without the path.
impl Localize for OutputError {
    fn localize(&self) -> String {
        match self {
            Self::Io(error) => error.localize(),
            Self::InUse(FileInUse::Input(_) | FileInUse::StandardInput) => {
                message!("export-target-is-input")
            }
            Self::InUse(FileInUse::Board(_)) => message!("export-target-is-on-board"),
            Self::InUse(FileInUse::List(_)) => message!("export-target-is-open-list"),
            Self::WrongKind { expected, actual } => match (expected, actual) {
                (FileKind::Pdf, _) => message!("export-target-not-pdf"),
                (FileKind::Png, _) => message!("export-target-not-png"),
                (FileKind::Svg, _) => message!("export-target-not-svg"),
                (FileKind::Document, _) => message!("export-target-not-document"),
                (FileKind::DocumentList, _) => message!("export-target-not-document-list"),
                (FileKind::Text, Some(FileKind::Document | FileKind::DocumentList)) => {
                    message!("export-target-has-saved-games")
                }
                (FileKind::Text, _) => message!("export-target-not-text"),
            },
            Self::NewerDocument => message!("export-target-newer"),
        }
    }
}
