//! Jobs that read files and pasted text.

use std::cell::RefCell;
use std::fs::File;
use std::io::Read;
use std::iter::{self, Peekable};
use std::path::{Path, PathBuf};

use super::JobContext;
use crate::formats::import::{DetectedContent, detect_content};
use crate::formats::{Ambiguity, Diagnostic, ListBatch, ListRecord, ReadError, ReadErrorKind};
use crate::game::{AnySession, Metadata, PuzzleKind};
use crate::i18n::{Localize, impl_display, message};
use crate::search::{CancellationToken, Interrupted};
use crate::storage::{SavedFile, UnsavedList, format_file_name};
use crate::sudoku::generator::GenerationError;

/// The maximum number of records that the window lists.
const MAX_RECORD_COUNT: usize = 10_000_000;

/// The maximum total number of cells in a list of a puzzle type whose records are not packed.
const MAX_UNPACKED_CELL_COUNT: usize = 100_000_000;
/// The number of such records that are sent together.
const UNPACKED_BATCH_SIZE: usize = 64;

/// Where a session or a list came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OpenSource {
    /// A native document of one session, which Save may write again.
    Document(SavedFile),
    /// Any other file.
    Imported(PathBuf),
    /// The file of the list that was open in the previous run.
    Reopened(PathBuf),
    /// The clipboard or the generator.
    Unsaved(UnsavedList),
}

/// Why nothing, or only a part of a list, was opened.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum OpenError {
    /// The file at `path` could not be read.
    File { path: PathBuf, source: ReadError },
    /// The pasted text could not be read.
    Paste(#[source] ReadError),
    /// The records after the first `limit` were not read.
    TooManyRecords { limit: usize },
    /// The generator failed.
    Generation(#[source] GenerationError),
}

impl Localize for OpenError {
    fn localize(&self) -> String {
        match self {
            Self::File { path, source } => {
                message!(
                    "list-open-failed",
                    name = format_file_name(path),
                    cause = source.localize()
                )
            }
            Self::Paste(source) => message!("list-paste-failed", cause = source.localize()),
            Self::TooManyRecords { limit } => message!("list-too-many-records", limit = *limit),
            Self::Generation(source) => source.localize(),
        }
    }
}

impl_display!(OpenError);

/// The first of several errors or diagnostics, and their number.
#[derive(Debug)]
pub struct Summary<T> {
    pub first: Option<T>,
    pub count: usize,
}

impl<T> Default for Summary<T> {
    fn default() -> Self {
        Self {
            first: None,
            count: 0,
        }
    }
}

impl<T> Extend<T> for Summary<T> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, items: I) {
        for item in items {
            self.first.get_or_insert(item);
            self.count += 1;
        }
    }
}

/// An update from a job that opens or generates puzzles.
#[derive(Debug)]
pub enum OpenUpdate {
    /// The input is a single session.
    Session {
        source: OpenSource,
        session: Box<AnySession>,
    },
    /// The input is a single record with several interpretations.
    Ambiguous {
        source: OpenSource,
        ambiguity: Ambiguity,
    },
    /// The input is a list that starts with `batch`. Unless `is_complete`, `ListBatch` and `ListComplete` follow.
    ListStarted {
        source: OpenSource,
        batch: ListBatch,
        is_complete: bool,
    },
    /// The next records of the list.
    ListBatch(ListBatch),
    /// The reader's `first` remark on the input, and the total `count`. It follows the last session or record.
    Diagnostics { first: Diagnostic, count: usize },
    /// No more records follow.
    ListComplete,
    /// The previous run's list can no longer be read from this file.
    ListUnavailable(PathBuf),
    /// See [`OpenError`].
    Failed(OpenError),
}

/// What is known about an input once its start has been read.
#[expect(
    clippy::large_enum_variant,
    reason = "there is one value for each input"
)]
enum Content<'a> {
    Session {
        session: Box<AnySession>,
        is_native: bool,
    },
    Ambiguous(Ambiguity),
    /// `remaining_batches` is `None` if `first_batch` is the whole list.
    List {
        first_batch: ListBatch,
        remaining_batches: Option<Peekable<Batches<'a>>>,
    },
}

type Batches<'a> = Box<dyn Iterator<Item = ListBatch> + 'a>;

/// Reads the start of `input`. A grid that is valid for several puzzle types is read as `preferred_kind`.
///
/// Each batch adds to `diagnostics` when it is read.
fn read_content<'a>(
    input: impl Read + 'a,
    preferred_kind: PuzzleKind,
    diagnostics: &'a RefCell<Summary<Diagnostic>>,
    token: &CancellationToken,
) -> Result<Content<'a>, ReadError> {
    let mut is_native = false;
    let batches: Batches<'a> = match detect_content(input, preferred_kind)? {
        DetectedContent::Records(reader) => {
            let batches = reader.with_token(token).inspect(|batch| {
                diagnostics
                    .borrow_mut()
                    .extend(batch.diagnostics().iter().cloned());
            });
            Box::new(
                batches
                    .filter(|batch| !batch.is_empty())
                    .map(ListBatch::Sudoku),
            )
        }
        DetectedContent::Sessions(mut reader) => {
            is_native = reader.is_native;
            Box::new(iter::from_fn(move || {
                let results = Vec::from_iter(reader.by_ref().take(UNPACKED_BATCH_SIZE));
                (!results.is_empty()).then(|| ListBatch::Sessions(reader.kind(), results))
            }))
        }
    };
    let mut batches = batches.peekable();
    let first_batch = batches
        .next()
        .ok_or(ReadError::without_line(ReadErrorKind::NoPuzzle))?;
    if batches.peek().is_some() {
        return Ok(Content::List {
            first_batch,
            remaining_batches: Some(batches),
        });
    }
    // A list without a record that can be opened fails here too, with the error of its first record.
    if first_batch.len() == 1 || !first_batch.iter().any(can_open_record) {
        let session = match first_batch.get(0).to_opened_session() {
            Ok(session) => Box::new(session),
            Err(error) => {
                let ambiguity = get_ambiguity(error).ok_or_else(|| error.clone())?;
                return Ok(Content::Ambiguous(ambiguity.clone()));
            }
        };
        is_native |=
            matches!(&first_batch, ListBatch::Sudoku(batch) if batch.has_native_document());
        return Ok(Content::Session { session, is_native });
    }
    Ok(Content::List {
        first_batch,
        remaining_batches: None,
    })
}

/// Returns the interpretations that the user can choose from, if `error` is an ambiguity.
pub fn get_ambiguity(error: &ReadError) -> Option<&Ambiguity> {
    match &error.kind {
        ReadErrorKind::Ambiguous(ambiguity) => Some(ambiguity),
        _ => None,
    }
}

fn can_open_record(record: ListRecord<'_>) -> bool {
    let error = record.error();
    error.is_none_or(|error| get_ambiguity(error).is_some())
}

/// Sends and clears `diagnostics`, unless there are none.
fn send_diagnostics(diagnostics: &RefCell<Summary<Diagnostic>>, context: &JobContext<OpenUpdate>) {
    if let Summary {
        first: Some(first),
        count,
    } = diagnostics.take()
    {
        context.send(OpenUpdate::Diagnostics { first, count });
    }
}

/// Sends a list, within the limits on records and cells. It calls `before_complete` before it sends `ListComplete`.
fn send_list(
    source: OpenSource,
    first_batch: ListBatch,
    remaining_batches: Option<impl Iterator<Item = ListBatch>>,
    before_complete: impl FnOnce(),
    context: &JobContext<OpenUpdate>,
) -> Result<(), Interrupted> {
    let mut record_count = first_batch.len();
    let mut cell_count = first_batch.count_unpacked_cells();
    context.send(OpenUpdate::ListStarted {
        source,
        batch: first_batch,
        is_complete: remaining_batches.is_none(),
    });
    let Some(batches) = remaining_batches else {
        return Ok(());
    };
    for mut batch in batches {
        context.token().check()?;
        let limit = if cell_count < MAX_UNPACKED_CELL_COUNT {
            MAX_RECORD_COUNT
        } else {
            record_count
        };
        let exceeds_limit = record_count + batch.len() > limit;
        batch.truncate_and_shrink(limit - record_count);
        cell_count += batch.count_unpacked_cells();
        record_count += batch.len();
        context.send(OpenUpdate::ListBatch(batch));
        if exceeds_limit {
            context.send(OpenUpdate::Failed(OpenError::TooManyRecords { limit }));
            break;
        }
        context.report_progress(None, || {
            message!("list-reading-progress", count = record_count)
        });
    }
    before_complete();
    context.send(OpenUpdate::ListComplete);
    Ok(())
}

/// Reads the file at `path`. A grid that is valid for several puzzle types is read as `preferred_kind`.
pub fn open_file(
    path: &Path,
    preferred_kind: PuzzleKind,
    context: &JobContext<OpenUpdate>,
) -> Result<(), Interrupted> {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    // The time is taken before reading, so that Save detects a write during the read.
    let saved_file = SavedFile::from_path(&path);
    let file = File::open(&path).map_err(ReadError::from);
    let diagnostics = RefCell::default();
    let result =
        file.and_then(|file| read_content(file, preferred_kind, &diagnostics, context.token()));
    context.token().check()?;
    match result {
        Ok(Content::Session {
            session,
            is_native: true,
        }) if path.is_file() => {
            context.send(OpenUpdate::Session {
                source: OpenSource::Document(saved_file),
                session,
            });
        }
        Ok(Content::Session { mut session, .. }) => {
            // The default title of an N-Queens board states its size, which says more than most file names.
            if session.kind() != PuzzleKind::Queens {
                set_default_title(session.metadata_mut(), &path);
            }
            context.send(OpenUpdate::Session {
                source: OpenSource::Imported(path),
                session,
            });
        }
        Ok(Content::List {
            first_batch,
            remaining_batches,
        }) => {
            send_list(
                OpenSource::Imported(path),
                first_batch,
                remaining_batches,
                || send_diagnostics(&diagnostics, context),
                context,
            )?;
        }
        Ok(Content::Ambiguous(mut ambiguity)) => {
            for (_, session) in &mut ambiguity.choices {
                set_default_title(&mut session.metadata, &path);
            }
            let source = OpenSource::Imported(path);
            context.send(OpenUpdate::Ambiguous { source, ambiguity });
        }
        Err(source) => context.send(OpenUpdate::Failed(OpenError::File { path, source })),
    }
    send_diagnostics(&diagnostics, context);
    Ok(())
}

/// Sets the title to the stem of `path`, unless there is one.
fn set_default_title(metadata: &mut Metadata, path: &Path) {
    if metadata.title.is_none() {
        metadata.title = path
            .file_stem()
            .map(|stem| stem.to_string_lossy().into_owned());
    }
}

/// Reads the previous run's list again, without its diagnostics. Sends nothing if the file no longer holds a list.
pub fn reopen_list(
    path: &Path,
    preferred_kind: PuzzleKind,
    context: &JobContext<OpenUpdate>,
) -> Result<(), Interrupted> {
    // Reading a pipe could block forever.
    let file = if path.is_file() {
        File::open(path).ok()
    } else {
        None
    };
    let diagnostics = RefCell::default();
    let result = file.map(|file| read_content(file, preferred_kind, &diagnostics, context.token()));
    context.token().check()?;
    match result {
        Some(Ok(Content::List {
            first_batch,
            remaining_batches,
        })) => {
            send_list(
                OpenSource::Reopened(path.to_owned()),
                first_batch,
                remaining_batches,
                || {},
                context,
            )?;
        }
        Some(Ok(_)) => {}
        Some(Err(_)) | None => context.send(OpenUpdate::ListUnavailable(path.to_owned())),
    }
    Ok(())
}

/// Reads `text` from the clipboard. A grid that is valid for several puzzle types is read as `preferred_kind`.
pub fn open_pasted_text(
    text: &str,
    preferred_kind: PuzzleKind,
    context: &JobContext<OpenUpdate>,
) -> Result<(), Interrupted> {
    let create_source = |name: String| OpenSource::Unsaved(UnsavedList::new(&name, text));
    let diagnostics = RefCell::default();
    let result = read_content(
        text.as_bytes(),
        preferred_kind,
        &diagnostics,
        context.token(),
    );
    context.token().check()?;
    match result {
        Ok(Content::Session { session, .. }) => {
            context.send(OpenUpdate::Session {
                source: create_source(message!("list-pasted-name")),
                session,
            });
        }
        Ok(Content::List {
            first_batch,
            remaining_batches,
        }) => {
            let name = match remaining_batches {
                Some(_) => message!("list-pasted-name"),
                None => message!("list-pasted-name-with-count", count = first_batch.len()),
            };
            send_list(
                create_source(name),
                first_batch,
                remaining_batches,
                || send_diagnostics(&diagnostics, context),
                context,
            )?;
        }
        Ok(Content::Ambiguous(ambiguity)) => context.send(OpenUpdate::Ambiguous {
            source: create_source(message!("list-pasted-name")),
            ambiguity,
        }),
        Err(source) => context.send(OpenUpdate::Failed(OpenError::Paste(source))),
    }
    send_diagnostics(&diagnostics, context);
    Ok(())
}

#[cfg(test)]
mod tests;
