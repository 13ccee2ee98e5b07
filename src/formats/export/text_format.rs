//! The text formats of all puzzle types, as one enum.

use strum::VariantArray;

use super::puzzle_format::{Exportable, ExportedText, PuzzleFormat};
use super::unsupported_feature::UnsupportedFeature;
use crate::game::{AnySession, PuzzleKind, dispatch, with_puzzle_types};

macro_rules! define_text_format {
    ([$($variant:ident($type:ty) = $name:literal,)+]) => {
        /// One text format of one puzzle type.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum TextFormat {
            $($variant(<$type as Exportable>::Format),)+
        }

        impl TextFormat {
            /// Returns the formats for puzzles of `kind`, in menu order.
            pub fn list(kind: PuzzleKind) -> Vec<Self> {
                match kind {
                    $(PuzzleKind::$variant => {
                        <$type as Exportable>::Format::VARIANTS.iter().copied().map(Self::$variant).collect()
                    })+
                }
            }

            pub(super) fn format_session(self, session: &AnySession) -> Result<ExportedText, UnsupportedFeature> {
                match (self, session) {
                    $((Self::$variant(format), AnySession::$variant(session)) => Ok(ExportedText {
                        text: format.format_session(session)?,
                        losses: format.find_losses(session),
                    }),)+
                    _ => Err(UnsupportedFeature::PuzzleType(session.kind())),
                }
            }

            /// Returns `session` in a form whose text shows every digit or piece that the board displays.
            pub fn merge_layers(self, session: &AnySession) -> AnySession {
                match (self, session) {
                    $((Self::$variant(format), AnySession::$variant(session)) => format.merge_layers(session).into(),)+
                    _ => session.clone(),
                }
            }

            /// [`Self::format_session`] must have accepted both sessions.
            pub(super) fn format_separator(self, previous: &AnySession, next: &AnySession) -> String {
                match (self, previous, next) {
                    $((Self::$variant(format), AnySession::$variant(previous), AnySession::$variant(next)) => {
                        format.format_separator(previous, next)
                    })+
                    _ => unreachable!("a session of another puzzle type is refused before it needs a separator"),
                }
            }
        }
    };
}

with_puzzle_types!(define_text_format);

impl TextFormat {
    /// Returns the conventional file extension.
    pub fn extension(self) -> &'static str {
        dispatch!(Self, self, format => format.extension())
    }

    pub(super) fn header(self) -> &'static str {
        dispatch!(Self, self, format => format.header())
    }

    pub(super) fn footer(self) -> &'static str {
        dispatch!(Self, self, format => format.footer())
    }
}
