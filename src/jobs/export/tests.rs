//! Tests of the export job.

use std::assert_matches;
use std::fs;
use std::sync::Arc;

use super::error::ExportJobError;
use super::{ExportFormat, ExportSource, ExportUpdate, export_to_file};
use crate::collection::{Collection, IncompleteReason, SelectedRecord, Selection};
use crate::formats::ListBatch;
use crate::formats::export::{SudokuFormat, TextFormat};
use crate::formats::import::Reader;
use crate::game::QueensSession;
use crate::grid::Geometry;
use crate::jobs::{JobOptions, JobRunner};
use crate::render::booklet::{BookletLayout, PrintError};
use crate::storage::{OutputTarget, OverwritePolicy};

const PUZZLE: &str =
    "9..54.3.6.461........8..1........782.7..1..3.629........5..1........496.4.7.95..8";
const UNREADABLE_PUZZLE: &str = PUZZLE.split_at(80).0;
const OLD_CONTENTS: &str = "old contents";
const LINE_FORMAT: ExportFormat = ExportFormat::Text(TextFormat::Sudoku(SudokuFormat::Line));

struct ExportOutcome {
    update: ExportUpdate,
    file_contents: String,
}

/// Exports `source` to a path at which a file exists: with [`OLD_CONTENTS`] for [`LINE_FORMAT`], and else empty.
fn run_export(
    source: ExportSource,
    format: ExportFormat,
    overwrite: OverwritePolicy,
) -> ExportOutcome {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("export");
    fs::write(
        &path,
        if format == LINE_FORMAT {
            OLD_CONTENTS
        } else {
            ""
        },
    )
    .unwrap();
    let target = OutputTarget {
        path: path.clone(),
        overwrite,
        files_in_use: Vec::new(),
    };
    let mut runner = JobRunner::deferred();
    let mut handle = runner.spawn(JobOptions::hidden(), move |context| {
        export_to_file(&source, format, &target, context)
    });
    runner.run_deferred_jobs();
    ExportOutcome {
        update: handle.try_recv().unwrap(),
        file_contents: String::from_utf8_lossy_owned(fs::read(path).unwrap()),
    }
}

fn create_list_source(lines: &[&str], incomplete_reason: Option<IncompleteReason>) -> ExportSource {
    let mut collection = Collection::default();
    for batch in Reader::new(lines.join("\n").as_bytes()) {
        collection.push_batch(ListBatch::Sudoku(batch));
    }
    let rows = (0..collection.len() as u32)
        .map(|index| SelectedRecord {
            index,
            rating: None,
        })
        .collect();
    ExportSource::List(Arc::new(Selection::new(
        collection,
        rows,
        incomplete_reason,
    )))
}

fn export_list(lines: &[&str], format: ExportFormat) -> ExportOutcome {
    run_export(
        create_list_source(lines, None),
        format,
        OverwritePolicy::Replace,
    )
}

fn export_queens_board(format: ExportFormat) -> ExportOutcome {
    let source = ExportSource::Session(Box::new(QueensSession::blank(Geometry::new(4)).into()));
    run_export(source, format, OverwritePolicy::Replace)
}

fn create_pdf_format(max_count: usize) -> ExportFormat {
    ExportFormat::Pdf {
        layout: BookletLayout::default(),
        max_count,
    }
}

#[test]
fn existing_file_requires_confirmation() {
    let outcome = run_export(
        create_list_source(&[PUZZLE], None),
        LINE_FORMAT,
        OverwritePolicy::Confirm,
    );
    assert_matches!(outcome.update, ExportUpdate::AlreadyExists(_));
    assert_eq!(outcome.file_contents, OLD_CONTENTS);
}

#[test]
fn list_is_written_without_a_warning() {
    let outcome = export_list(&[PUZZLE, PUZZLE], LINE_FORMAT);
    assert_matches!(outcome.update, ExportUpdate::Written { warning: None, .. });
    assert_eq!(outcome.file_contents, format!("{PUZZLE}\n{PUZZLE}\n"));
}

#[test]
fn unreadable_record_is_skipped_with_a_warning() {
    let outcome = export_list(&[PUZZLE, UNREADABLE_PUZZLE], LINE_FORMAT);
    assert_matches!(
        outcome.update,
        ExportUpdate::Written {
            warning: Some(_),
            ..
        }
    );
    assert_eq!(outcome.file_contents, format!("{PUZZLE}\n"));
}

#[test]
fn omitted_title_causes_a_warning() {
    let outcome = export_list(&["puzzle,title", &format!("{PUZZLE},First")], LINE_FORMAT);
    assert_matches!(
        outcome.update,
        ExportUpdate::Written {
            warning: Some(_),
            ..
        }
    );
}

#[test]
fn incomplete_list_causes_a_warning() {
    let source = create_list_source(&[PUZZLE], Some(IncompleteReason::NotLoaded));
    let outcome = run_export(source, LINE_FORMAT, OverwritePolicy::Replace);
    assert_matches!(
        outcome.update,
        ExportUpdate::Written {
            warning: Some(_),
            ..
        }
    );
}

#[test]
fn unsupported_puzzle_leaves_the_file_unchanged() {
    let outcome = export_queens_board(LINE_FORMAT);
    assert_matches!(
        outcome.update,
        ExportUpdate::Failed {
            error: ExportJobError::Text(_),
            ..
        }
    );
    assert_eq!(outcome.file_contents, OLD_CONTENTS);
}

#[test]
fn results_table_has_a_row_for_each_record() {
    let outcome = export_list(&[PUZZLE, UNREADABLE_PUZZLE], ExportFormat::Results);
    assert_eq!(outcome.file_contents.lines().count(), 3);
}

#[test]
fn booklet_is_limited_to_max_count() {
    let outcome = export_list(&[PUZZLE; 3], create_pdf_format(2));
    assert!(outcome.file_contents.contains("/Count 2"));
}

#[test]
fn booklet_without_readable_puzzles_is_an_error() {
    let outcome = export_list(&[UNREADABLE_PUZZLE], create_pdf_format(1));
    assert_matches!(
        outcome.update,
        ExportUpdate::Failed {
            error: ExportJobError::Print(PrintError::NoPuzzles),
            ..
        }
    );
}

#[test]
fn session_is_written_as_svg() {
    assert!(
        export_queens_board(ExportFormat::Svg)
            .file_contents
            .starts_with("<svg ")
    );
}

#[test]
fn image_of_a_list_is_an_error() {
    let outcome = export_list(&[PUZZLE], ExportFormat::Png);
    assert_matches!(
        outcome.update,
        ExportUpdate::Failed {
            error: ExportJobError::IncompatibleSource,
            ..
        }
    );
}
