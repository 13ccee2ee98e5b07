//! Writes files without destroying others.
//!
//! Every path that a user names for output goes through [`OutputFile`]. Only the state directory, whose names the
//! program chooses, is written with [`write_atomically`] alone.

mod atomic_write;
mod file_kind;
mod guard;

pub use atomic_write::write_atomically;
pub use file_kind::{FileKind, read_decoded_prefix};
pub use guard::{FileInUse, OutputError, OutputFile, is_standard_output};
