//! The list of puzzle types, and the enums and dispatch macros generated from it.

use super::{BoardDifference, Session};

/// The failure to convert an [`AnySession`] to the session of another puzzle type.
#[derive(Clone, Copy, Debug)]
pub struct KindMismatch {
    pub expected: PuzzleKind,
    pub found: PuzzleKind,
}

/// Invokes `$callback!` with the list of puzzle types, followed by `$arguments`.
///
/// This is the only list of puzzle types. After adding a line, the compiler reports each trait that the new type has
/// yet to implement. The string is the type's name in stored files, and must never change.
macro_rules! with_puzzle_types {
    ($($callback:ident)::+ $(, $($arguments:tt)*)?) => {
        $($callback)::+! {
            [
                Sudoku($crate::game::Sudoku) = "sudoku",
                Queens($crate::game::Queens) = "queens",
                RegionQueens($crate::game::RegionQueens) = "region_queens",
            ]
            $($($arguments)*)?
        }
    };
}

macro_rules! define_enums {
    ([$($variant:ident($type:ty) = $name:literal,)+]) => {
        /// Identifies a puzzle type at run time.
        #[derive(
            Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize,
            strum::EnumString, strum::IntoStaticStr, strum::VariantArray,
        )]
        pub enum PuzzleKind {
            $(#[doc = concat!("The type that stored files call `", $name, "`.")] #[serde(rename = $name)] #[strum(serialize = $name)] $variant,)+
        }

        /// A session of any puzzle type.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum AnySession {
            $($variant(Session<$type>),)+
        }

        impl AnySession {
            /// Returns the puzzle type.
            pub fn kind(&self) -> PuzzleKind {
                match self {
                    $(Self::$variant(_) => PuzzleKind::$variant,)+
                }
            }

            /// Returns how the board differs from that of `other`.
            pub fn compare_boards(&self, other: &Self) -> BoardDifference {
                match (self, other) {
                    $((Self::$variant(session), Self::$variant(other)) => session.compare_boards(other),)+
                    _ => BoardDifference::Puzzle,
                }
            }
        }

        $(impl From<Session<$type>> for AnySession {
            fn from(session: Session<$type>) -> Self {
                Self::$variant(session)
            }
        })+

        $(impl TryFrom<AnySession> for Session<$type> {
            type Error = KindMismatch;

            fn try_from(session: AnySession) -> Result<Self, KindMismatch> {
                match session {
                    AnySession::$variant(session) => Ok(session),
                    other => Err(KindMismatch { expected: PuzzleKind::$variant, found: other.kind() }),
                }
            }
        })+
    };
}

with_puzzle_types!(define_enums);

/// Evaluates `$body` with the payload of an enum that has one variant per puzzle type:
/// `dispatch!(AnySession, &session, session => draw_session(session))`.
macro_rules! dispatch {
    ($enum:ident, $value:expr, $binding:pat => $body:expr) => {
        $crate::game::with_puzzle_types!(crate::game::dispatch_arms, $enum, $value, $binding => $body)
    };
}

macro_rules! dispatch_arms {
    ([$($variant:ident($type:ty) = $name:literal,)+] $enum:ident, $value:expr, $binding:pat => $body:expr) => {
        match $value {
            $($enum::$variant($binding) => $body,)+
        }
    };
}

/// Evaluates `$body` with `$alias` as the [`super::PuzzleType`] that `$kind` identifies:
/// `dispatch_kind!(kind, P => P::TEXT_FORMATS)`.
macro_rules! dispatch_kind {
    ($kind:expr, $alias:ident => $body:expr) => {
        $crate::game::with_puzzle_types!(crate::game::dispatch_kind_arms, $kind, $alias => $body)
    };
}

macro_rules! dispatch_kind_arms {
    ([$($variant:ident($type:ty) = $name:literal,)+] $kind:expr, $alias:ident => $body:expr) => {
        match $kind {
            $($crate::game::PuzzleKind::$variant => {
                type $alias = $type;
                $body
            })+
        }
    };
}

pub(crate) use {dispatch, dispatch_arms, dispatch_kind, dispatch_kind_arms, with_puzzle_types};

impl Default for PuzzleKind {
    /// Returns the first registered type.
    fn default() -> Self {
        <Self as strum::VariantArray>::VARIANTS[0]
    }
}

impl AnySession {
    /// Returns the title, author, rating and rules text.
    pub fn metadata(&self) -> &super::Metadata {
        dispatch!(Self, self, session => &session.metadata)
    }

    /// See [`Session::has_entries`].
    pub fn has_entries(&self) -> bool {
        dispatch!(Self, self, session => session.has_entries())
    }

    /// Returns the metadata for modification.
    pub fn metadata_mut(&mut self) -> &mut super::Metadata {
        dispatch!(Self, self, session => &mut session.metadata)
    }
}
