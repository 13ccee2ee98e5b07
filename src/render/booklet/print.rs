//! Solves puzzles in parallel and assembles their booklet.

use std::collections::BTreeSet;
use std::time::Duration;

use super::layout::BookletLayout;
use super::pages::{PageItem, add_pages};
use super::print_puzzle::{PrintAnalysis, PrintPuzzle};
use crate::game::{AnySession, dispatch};
use crate::i18n::{Localize, impl_display, message};
use crate::render::pdf::PdfDocument;
use crate::search::parallel::map_parallel_ordered;
use crate::search::{CancellationToken, Interrupted};

const COMPACT_SOLUTIONS_PER_PAGE: usize = 6;
/// The maximum number of characters that the wording of [`MissingGlyphs`] lists.
const MAX_LISTED_CHARACTERS: usize = 12;

/// The settings for printing one booklet.
pub struct PrintJob<'a> {
    pub layout: BookletLayout,
    pub thread_count: usize,
    pub token: &'a CancellationToken,
    /// The time limit for solving and grading each puzzle.
    pub puzzle_timeout: Option<Duration>,
}

/// A finished booklet.
#[derive(Debug)]
pub struct Booklet {
    /// The contents of the PDF file.
    pub pdf: Vec<u8>,
    pub has_unsolvable_puzzle: bool,
    pub missing_glyphs: Option<MissingGlyphs>,
    /// The number of puzzles with a heading or a caption that ends in an ellipsis.
    pub truncated_count: usize,
}

impl Booklet {
    /// Returns one sentence for each kind of text that was not printed as it is.
    pub fn format_warnings(&self) -> Vec<String> {
        let mut warnings = Vec::new();
        if self.truncated_count > 0 {
            warnings.push(message!(
                "render-truncated-titles",
                count = self.truncated_count
            ));
        }
        warnings.extend(self.missing_glyphs.as_ref().map(Localize::localize));
        warnings
    }
}

/// The characters of the titles that the font has no glyph for. It is worded as a warning, in a complete sentence.
#[derive(Debug, PartialEq, Eq)]
pub struct MissingGlyphs(pub BTreeSet<char>);

impl Localize for MissingGlyphs {
    fn localize(&self) -> String {
        let characters: String = self.0.iter().take(MAX_LISTED_CHARACTERS).collect();
        message!("render-missing-glyphs", characters = characters)
    }
}

/// The reason that no booklet was produced.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PrintError {
    /// The token was cancelled, or a puzzle exceeded [`PrintJob::puzzle_timeout`].
    Interrupted,
    NoPuzzles,
}

impl Localize for PrintError {
    fn localize(&self) -> String {
        match self {
            Self::Interrupted => message!("render-error-interrupted"),
            Self::NoPuzzles => message!("render-error-no-puzzles"),
        }
    }
}

impl_display!(PrintError);

/// A puzzle with the results that are printed for it.
struct Sheet {
    session: AnySession,
    analysis: PrintAnalysis,
}

impl PrintJob<'_> {
    /// Prints `sessions` in order. `on_progress` receives the number of puzzles that have been solved so far.
    pub fn print_sessions(
        &self,
        sessions: impl Iterator<Item = AnySession> + Send,
        mut on_progress: impl FnMut(usize) + Send,
    ) -> Result<Booklet, PrintError> {
        let mut sheets = Vec::new();
        let create_worker = || |session| self.create_sheet(session);
        map_parallel_ordered(sessions, self.thread_count, create_worker, |sheet| {
            sheets.push(sheet?);
            on_progress(sheets.len());
            Ok(())
        })
        .map_err(|Interrupted| PrintError::Interrupted)?;
        if sheets.is_empty() {
            return Err(PrintError::NoPuzzles);
        }
        Ok(assemble_booklet(&sheets, self.layout))
    }

    fn create_sheet(&self, session: AnySession) -> Result<Sheet, Interrupted> {
        // A puzzle that is solved quickly never reaches a check of the token.
        self.token.check()?;
        let token = self.token.with_timeout(self.puzzle_timeout);
        let analysis = dispatch!(AnySession, &session, session => PrintPuzzle::analyze_for_print(session, &token))?;
        Ok(Sheet { session, analysis })
    }
}

fn assemble_booklet(sheets: &[Sheet], layout: BookletLayout) -> Booklet {
    let format_heading = |(index, sheet): (usize, &Sheet)| dispatch!(AnySession, &sheet.session, session => PrintPuzzle::format_heading(session, index, sheets.len()));
    let headings: Vec<String> = sheets.iter().enumerate().map(format_heading).collect();
    let puzzles: Vec<PageItem<'_>> = std::iter::zip(sheets, &headings)
        .enumerate()
        .map(|(puzzle_index, (sheet, heading))| PageItem {
            puzzle_index,
            heading,
            caption: &sheet.analysis.caption,
            session: &sheet.session,
        })
        .collect();
    let mut document = PdfDocument::new(layout.paper.page_size());
    let mut truncated_indices =
        BTreeSet::from_iter(add_pages(&mut document, &puzzles, layout.puzzles_per_page));
    if layout.includes_solutions {
        truncated_indices.extend(add_solution_pages(&mut document, sheets, &headings, layout));
    }
    let missing_characters = document.find_missing_characters();
    Booklet {
        pdf: document.into_bytes(),
        has_unsolvable_puzzle: sheets.iter().any(|sheet| sheet.analysis.solution.is_none()),
        missing_glyphs: (!missing_characters.is_empty())
            .then_some(MissingGlyphs(missing_characters)),
        truncated_count: truncated_indices.len(),
    }
}

/// Returns the result of [`add_pages`].
fn add_solution_pages(
    document: &mut PdfDocument,
    sheets: &[Sheet],
    headings: &[String],
    layout: BookletLayout,
) -> Vec<usize> {
    let caption = &message!("render-caption-solution");
    let mut solutions = Vec::new();
    for (puzzle_index, (sheet, heading)) in std::iter::zip(sheets, headings).enumerate() {
        if let Some(session) = &sheet.analysis.solution {
            solutions.push(PageItem {
                puzzle_index,
                heading,
                caption,
                session,
            });
        }
    }
    let are_compact = solutions
        .iter()
        .all(|item| dispatch!(AnySession, item.session, session => PrintPuzzle::has_compact_solution(session)));
    let solutions_per_page = if are_compact {
        COMPACT_SOLUTIONS_PER_PAGE
    } else {
        layout.puzzles_per_page
    };
    add_pages(document, &solutions, solutions_per_page)
}
