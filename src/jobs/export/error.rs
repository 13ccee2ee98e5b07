//! The error of an export job.

use std::io;

use crate::formats::export::ExportError;
use crate::formats::output::OutputError;
use crate::i18n::{Localize, impl_display, message};
use crate::render::booklet::PrintError;
use crate::search::Interrupted;

/// The reason that no file was written.
#[derive(Debug, thiserror::Error)]
pub enum ExportJobError {
    Io(#[from] io::Error),
    Output(#[from] OutputError),
    Text(#[from] ExportError),
    Print(#[from] PrintError),
    Interrupted(#[from] Interrupted),
    /// An image was requested of a list, or a results table of one session.
    IncompatibleSource,
}

impl Localize for ExportJobError {
    fn localize(&self) -> String {
        match self {
            Self::Io(error) => error.localize(),
            Self::Output(error) => error.localize(),
            Self::Text(error) => error.localize(),
            Self::Print(error) => error.localize(),
            Self::Interrupted(error) => error.localize(),
            Self::IncompatibleSource => message!("render-export-incompatible-source"),
        }
    }
}

impl_display!(ExportJobError);
