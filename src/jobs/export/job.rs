//! Writes an export to its file.

use std::io::Write;
use std::path::PathBuf;

use super::error::ExportJobError;
use super::request::{ExportFormat, ExportSource};
use crate::collection::{RESULTS_HEADER, Selection};
use crate::formats::export::{SessionWriter, TextFormat};
use crate::formats::output::OutputFile;
use crate::i18n::{Localize, format_incomplete_warning, message};
use crate::jobs::JobContext;
use crate::render::booklet::{BookletLayout, PrintJob};
use crate::render::{render_png, render_svg};
use crate::search::Interrupted;
use crate::search::parallel::count_available_threads;
use crate::storage::{OutputTarget, OverwritePolicy};

/// The outcome of [`export_to_file`].
#[derive(Debug)]
pub enum ExportUpdate {
    /// `warning` has one sentence for each kind of omission from the file.
    Written {
        path: PathBuf,
        warning: Option<String>,
    },
    /// The file exists and the policy was [`OverwritePolicy::Confirm`].
    AlreadyExists(PathBuf),
    Failed {
        path: PathBuf,
        error: ExportJobError,
    },
}

/// Writes `source` to `target` atomically, so that a failure or cancellation leaves an existing file unchanged.
pub fn export_to_file(
    source: &ExportSource,
    format: ExportFormat,
    target: &OutputTarget,
    context: &JobContext<ExportUpdate>,
) -> Result<(), Interrupted> {
    let result = try_export(source, format, target, context);
    context.token().check()?;
    context.send(result.unwrap_or_else(|error| ExportUpdate::Failed {
        path: target.path.clone(),
        error,
    }));
    Ok(())
}

fn try_export(
    source: &ExportSource,
    format: ExportFormat,
    target: &OutputTarget,
    context: &JobContext<ExportUpdate>,
) -> Result<ExportUpdate, ExportJobError> {
    let kind = format.to_file_kind(source.record_count());
    let output = OutputFile::new(&target.path, kind, &target.files_in_use)?;
    if target.overwrite == OverwritePolicy::Confirm && output.has_content() {
        return Ok(ExportUpdate::AlreadyExists(target.path.clone()));
    }
    let mut exporter = Exporter::new(source, context);
    output.write(|file| exporter.write_file(format, file))?;
    Ok(ExportUpdate::Written {
        path: target.path.clone(),
        warning: exporter.join_warnings(),
    })
}

struct Exporter<'a> {
    source: &'a ExportSource,
    context: &'a JobContext<ExportUpdate>,
    warnings: Vec<String>,
}

impl<'a> Exporter<'a> {
    fn new(source: &'a ExportSource, context: &'a JobContext<ExportUpdate>) -> Self {
        let mut warnings = Vec::new();
        if let ExportSource::List(selection) = source {
            warnings.extend(selection.incomplete_reason().map(format_incomplete_warning));
        }
        Self {
            source,
            context,
            warnings,
        }
    }

    fn join_warnings(&self) -> Option<String> {
        (!self.warnings.is_empty()).then(|| self.warnings.join(" "))
    }

    fn write_file(
        &mut self,
        format: ExportFormat,
        file: &mut impl Write,
    ) -> Result<(), ExportJobError> {
        match (format, self.source) {
            (ExportFormat::Text(format), _) => self.write_text(format, file),
            (ExportFormat::Pdf { layout, max_count }, _) => {
                self.write_booklet(layout, max_count, file)
            }
            (ExportFormat::Results, ExportSource::List(selection)) => {
                self.write_results(selection, file)
            }
            (ExportFormat::Png, ExportSource::Session(session)) => {
                Ok(file.write_all(&render_png(session))?)
            }
            (ExportFormat::Svg, ExportSource::Session(session)) => {
                Ok(file.write_all(render_svg(session).as_bytes())?)
            }
            (ExportFormat::Results | ExportFormat::Png | ExportFormat::Svg, _) => {
                Err(ExportJobError::IncompatibleSource)
            }
        }
    }

    fn write_text(
        &mut self,
        format: TextFormat,
        file: &mut impl Write,
    ) -> Result<(), ExportJobError> {
        let mut writer = SessionWriter::new(format);
        let mut buffer = Vec::new();
        let mut unreadable_count = 0_usize;
        file.write_all(writer.header().as_bytes())?;
        for (index, session) in self.source.iter_sessions().enumerate() {
            self.report_progress(index)?;
            let Ok(session) = session else {
                unreadable_count += 1;
                continue;
            };
            buffer.clear();
            writer.write_session(session, &mut buffer)?;
            file.write_all(&buffer)?;
        }
        file.write_all(writer.footer().as_bytes())?;
        if !writer.losses().is_empty() {
            self.warnings.push(writer.losses().localize());
        }
        if unreadable_count > 0 {
            self.warnings.push(message!(
                "render-export-unreadable-records",
                count = unreadable_count
            ));
        }
        Ok(())
    }

    fn write_results(
        &self,
        selection: &Selection,
        file: &mut impl Write,
    ) -> Result<(), ExportJobError> {
        file.write_all(RESULTS_HEADER.as_bytes())?;
        for (index, row) in selection.iter_result_rows(self.context.token()).enumerate() {
            self.report_progress(index)?;
            file.write_all(row?.as_bytes())?;
        }
        Ok(())
    }

    /// Reports that `completed_count` records have been written. Fails if the job was cancelled.
    fn report_progress(&self, completed_count: usize) -> Result<(), Interrupted> {
        self.context.token().check()?;
        let fraction = completed_count as f64 / self.source.record_count() as f64;
        self.context
            .report_progress(Some(fraction), || message!("render-export-progress"));
        Ok(())
    }

    fn write_booklet(
        &mut self,
        layout: BookletLayout,
        max_count: usize,
        file: &mut impl Write,
    ) -> Result<(), ExportJobError> {
        let context = self.context;
        let total_count = max_count.min(self.source.record_count());
        let job = PrintJob {
            layout,
            thread_count: count_available_threads(),
            token: context.token(),
            puzzle_timeout: None,
        };
        let sessions = self.source.iter_print_sessions().flatten().take(max_count);
        let booklet = job.print_sessions(sessions, |completed_count| {
            let fraction = completed_count as f64 / total_count as f64;
            context.report_progress(Some(fraction), || message!("render-print-progress"));
        })?;
        self.warnings.extend(booklet.format_warnings());
        Ok(file.write_all(&booklet.pdf)?)
    }
}
