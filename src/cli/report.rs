//! The buffered output for one batch of records.

use serde::Serialize;
use serde_json::json;

use super::exit_status::ExitStatus;
use super::options::OutputFormat;
use super::output::get_timeout_line;
use crate::formats::{Batch, Record};
use crate::i18n::{Localize, format_file_message, format_verdict_basis, message};
use crate::sudoku::solver::Verdict;
use crate::sudoku::{PuzzleRef, Variant};

/// The maximum number of puzzles whose unread text is quoted in one run.
pub const MAX_QUOTATIONS: usize = 10;

/// Returns the message that quotes the caption and the unread text of `record`, if it has any.
pub fn format_quotation(input_name: &str, record: Record<'_>) -> Option<String> {
    let text = record.collect_uninterpreted_text()?;
    let basis = format_verdict_basis(record.puzzle().ok()?.rules.variant());
    let remark = message!("cli-unread-text", basis = basis, text = text);
    Some(format_file_message(
        input_name,
        Some(record.line()),
        &remark,
    ))
}

/// The results, messages and exit status of one batch.
pub struct Report {
    /// The bytes for standard output.
    pub results: Vec<u8>,
    /// The lines for standard error.
    pub messages: Vec<String>,
    /// The lines for standard error that quote unread text. Only the first few of a run are printed.
    pub quotations: Vec<String>,
    pub exit_status: ExitStatus,
    /// True if the current record is not known to have exactly one solution.
    pub is_verdict_doubtful: bool,
    input_name: String,
    format: OutputFormat,
}

impl Report {
    /// Returns an empty report with space for `capacity` bytes of results.
    pub fn new(input_name: String, format: OutputFormat, capacity: usize) -> Self {
        Self {
            results: Vec::with_capacity(capacity),
            messages: Vec::new(),
            quotations: Vec::new(),
            is_verdict_doubtful: false,
            exit_status: ExitStatus::Success,
            input_name,
            format,
        }
    }

    /// Appends the result of `create_json` or of `format_text`, depending on the output format, and a line break.
    pub fn push_result<J: Serialize>(
        &mut self,
        create_json: impl FnOnce() -> J,
        format_text: impl FnOnce() -> String,
    ) {
        match self.format {
            OutputFormat::Text => self.results.extend_from_slice(format_text().as_bytes()),
            OutputFormat::JsonLines => {
                serde_json::to_writer(&mut self.results, &create_json())
                    .expect("the results have only string keys");
            }
        }
        self.results.push(b'\n');
    }

    #[inline]
    pub fn raise_exit_status(&mut self, status: ExitStatus) {
        self.exit_status = self.exit_status.max(status);
    }

    /// Raises the exit status if `verdict` is that there is no solution.
    #[inline]
    pub fn record_verdict(&mut self, verdict: Verdict) {
        self.is_verdict_doubtful = verdict != Verdict::Unique;
        if verdict == Verdict::None {
            self.raise_exit_status(ExitStatus::NoSolution);
        }
    }

    /// Quotes the unread text of `record`, which may name a rule, unless the record has exactly one solution.
    #[inline]
    pub fn finish_record(&mut self, record: Record<'_>) {
        if std::mem::take(&mut self.is_verdict_doubtful) {
            self.quote_unread_text(record);
        }
    }

    pub fn quote_unread_text(&mut self, record: Record<'_>) {
        if self.quotations.len() < MAX_QUOTATIONS {
            self.quotations
                .extend(format_quotation(&self.input_name, record));
        }
    }

    pub fn report_diagnostics(&mut self, batch: &Batch) {
        let diagnostics = batch.diagnostics().iter();
        self.messages
            .extend(diagnostics.map(|diagnostic| diagnostic.localize_in_file(&self.input_name)));
    }

    pub fn report_timeout(&mut self) {
        self.raise_exit_status(ExitStatus::Timeout);
        self.results
            .extend_from_slice(get_timeout_line(self.format));
    }

    /// Reports an invalid record on standard error only.
    pub fn report_error(&mut self, line: Option<u64>, cause: &dyn Localize) {
        self.raise_exit_status(ExitStatus::InvalidInput);
        self.messages.push(format_file_message(
            &self.input_name,
            line,
            &cause.localize(),
        ));
    }

    /// Like [`Self::report_error`], and appends an `error` result so that each record has one result.
    #[cold]
    pub fn reject_record(&mut self, line: Option<u64>, cause: &dyn Localize) {
        self.report_error(line, cause);
        let message = self.messages.last().cloned();
        self.push_result(
            || json!({ "status": "error", "error": message }),
            || "error".to_owned(),
        );
    }

    /// Returns the puzzle of `record`, or reports why it cannot be solved and returns `None`.
    #[inline]
    pub fn validate_record<'a>(&mut self, record: Record<'a>) -> Option<PuzzleRef<'a>> {
        let puzzle = match record.puzzle() {
            Ok(puzzle) => puzzle,
            Err(error) => {
                self.reject_record(error.line, &error.kind);
                return None;
            }
        };
        if !puzzle.rules.is_plain()
            && let Some(defect) = puzzle.rules.variant().find_defect()
        {
            self.reject_record(Some(record.line()), &defect);
            return None;
        }
        if let Some(rules_text) = record.rules_text() {
            self.report_unchecked_rules(record.line(), puzzle.rules.variant(), rules_text);
        }
        Some(puzzle)
    }

    #[cold]
    fn report_unchecked_rules(&mut self, line: u64, variant: &Variant, rules_text: &str) {
        let words: Vec<&str> = rules_text.split_whitespace().collect();
        let warning = message!(
            "cli-unchecked-rules",
            basis = format_verdict_basis(variant),
            rules = words.join(" ")
        );
        self.messages
            .push(format_file_message(&self.input_name, Some(line), &warning));
    }
}
