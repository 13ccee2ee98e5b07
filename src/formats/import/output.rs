//! Converts merged drafts to the records and diagnostics of a batch.

use super::draft::{Clues, Content, Draft};
use super::pencil_marks::create_marked_session;
use super::resolve::resolve;
use crate::formats::{Batch, Diagnostic, DiagnosticKind, GridError, ReadError, ReadErrorKind};
use crate::game::Metadata;
use crate::grid::DigitGridRef;
use crate::search::CancellationToken;
use crate::sudoku::Symbols;

/// Beyond this many distinct diagnostics, the rest of an input's are omitted.
const MAX_DIAGNOSTICS: usize = 100;

#[derive(Default)]
pub struct RecordWriter {
    pub batch: Batch,
    /// Interrupts the searches that resolve an ambiguity.
    pub token: CancellationToken,
    /// The text before the first puzzle of the input.
    pub heading: Option<String>,
    reported_kinds: Vec<DiagnosticKind>,
    /// If present, it receives the drafts in place of the batch.
    pub drafts: Option<Vec<Draft>>,
}

impl RecordWriter {
    #[inline]
    pub fn write_plain_line(&mut self, line: u64, digits: &[u8; 81]) {
        self.batch.push_plain_puzzle(
            line,
            9,
            Symbols::default(),
            DigitGridRef::from_bytes(digits),
            None,
        );
    }

    /// Removes and returns the batch.
    pub fn take_batch(&mut self) -> Batch {
        self.batch.set_heading(self.heading.clone());
        std::mem::take(&mut self.batch)
    }

    pub fn into_drafts(self) -> Vec<Draft> {
        self.drafts.unwrap_or_default()
    }

    pub fn write_draft(&mut self, draft: Draft) {
        if let Some(drafts) = &mut self.drafts {
            return drafts.push(draft);
        }
        let Draft {
            line,
            metadata,
            content,
        } = draft;
        let session = match content {
            Ok(Content::Clues(clues)) => return self.write_clues(line, clues, metadata),
            Ok(Content::Session(session)) => Ok(*session),
            Ok(Content::Candidates(marks)) => create_marked_session(&marks),
            Ok(Content::Regions(map)) => map.and(Err(GridError::RegionsWithoutClues.into())),
            Err(error) => return self.batch.push_error(error),
        };
        let session = session.map(|session| session.with_fallback_metadata(metadata));
        self.batch.push_result(line, session);
    }

    /// Adds a diagnostic, unless the input has had an equal one.
    pub fn report_diagnostic(&mut self, line: u64, kind: DiagnosticKind) {
        // Each reinterpretation concerns the result for its own puzzle.
        if !matches!(kind, DiagnosticKind::Reinterpreted(_)) {
            if self.reported_kinds.len() == MAX_DIAGNOSTICS || self.reported_kinds.contains(&kind) {
                return;
            }
            self.reported_kinds.push(kind.clone());
        }
        self.batch.push_diagnostic(Diagnostic { line, kind });
    }

    fn write_clues(&mut self, line: u64, clues: Clues, metadata: Metadata) {
        let usual_convention = (!clues.are_alternatives_equal).then_some(clues.convention);
        let clues = match resolve(clues, &metadata, &self.token) {
            Ok(clues) => clues,
            Err(ambiguity) => {
                return self.batch.push_error(ReadError::on_line(
                    line,
                    ReadErrorKind::Ambiguous(ambiguity),
                ));
            }
        };
        if usual_convention.is_some_and(|usual| usual != clues.convention) {
            self.report_diagnostic(line, DiagnosticKind::Reinterpreted(clues.convention));
        }
        if clues.rules.is_plain() && clues.entries.is_empty() {
            let digits = DigitGridRef::from_bytes(&clues.digits);
            self.batch.push_plain_puzzle(
                line,
                clues.side(),
                clues.symbols,
                digits,
                Some(&metadata),
            );
        } else {
            self.batch.push_session(line, clues.to_session(metadata));
        }
    }
}
