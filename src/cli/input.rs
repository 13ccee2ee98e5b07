//! The input files of a command.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use clap::Args;

use super::help::help_message;
use super::read_options::ReadArguments;
use crate::formats::import::Reader;
use crate::formats::{Batch, ReadError};

/// The path that stands for standard input.
pub const STDIN_PATH: &str = "-";

#[derive(Args)]
pub struct InputFiles {
    #[arg(value_name = "FILE", help = help_message!("cli-help-files"))]
    files: Vec<PathBuf>,
    #[command(flatten)]
    pub read_arguments: ReadArguments,
}

/// How the input is divided into batches.
#[derive(Clone, Copy)]
pub struct BatchOptions {
    /// The number of classic puzzles in a batch. It should amount to a few milliseconds of work.
    pub batch_size: usize,
    pub needs_labels: bool,
}

/// A batch with the name of the input that it came from.
pub struct InputBatch {
    pub input_name: String,
    pub batch: Batch,
}

impl InputFiles {
    /// Iterates over the files, or over standard input if there are none.
    pub fn paths(&self) -> impl Iterator<Item = &Path> + Send {
        iter_paths_or_stdin(&self.files)
    }

    /// Reads the Sudoku of each file in turn. A file that cannot be opened yields one record with the error.
    pub fn read_batches(&self, options: BatchOptions) -> impl Iterator<Item = InputBatch> + Send {
        self.paths().flat_map(move |path| {
            let batches: Box<dyn Iterator<Item = Batch> + Send> = match open_input(path) {
                Ok(input) => {
                    let reader = Reader::new(input)
                        .with_batch_size(options.batch_size)
                        .with_options(self.read_arguments.to_options());
                    Box::new(if options.needs_labels {
                        reader
                    } else {
                        reader.without_labels()
                    })
                }
                Err(error) => Box::new(std::iter::once(Batch::from(error))),
            };
            let input_name = format_input_name(path);
            batches.map(move |batch| InputBatch {
                input_name: input_name.clone(),
                batch,
            })
        })
    }
}

/// Iterates over `files`, or over standard input if there are none.
pub fn iter_paths_or_stdin(files: &[PathBuf]) -> impl Iterator<Item = &Path> + Send {
    let default_path = files.is_empty().then_some(Path::new(STDIN_PATH));
    files.iter().map(PathBuf::as_path).chain(default_path)
}

/// Opens the file at `path`, or standard input for [`STDIN_PATH`].
pub fn open_input(path: &Path) -> Result<Box<dyn Read + Send>, ReadError> {
    if path == STDIN_PATH {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path)?))
}

/// Returns the name of the input at `path`, for messages.
pub fn format_input_name(path: &Path) -> String {
    if path == STDIN_PATH {
        "stdin".to_owned()
    } else {
        path.display().to_string()
    }
}
