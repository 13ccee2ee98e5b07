//! The CSV table of verdicts and solutions.

use super::list_puzzle::ListPuzzle;
use crate::formats::ReadError;
use crate::formats::export::{escape_spreadsheet_text, format_csv_record};
use crate::game::{AnySession, PuzzleKind, Session, dispatch};
use crate::search::{CancellationToken, Interrupted};
use crate::sudoku::logic::Rating;

/// The first line of the table.
pub const RESULTS_HEADER: &str =
    "puzzle,title,author,rating,clues,verdict,solution,measured_rating,measured_level\n";

const UNREADABLE_VERDICT: &str = "error";

/// The columns of [`RESULTS_HEADER`] that do not depend on a measured rating.
#[derive(Default)]
struct ResultFields {
    puzzle: String,
    title: String,
    author: String,
    rating: String,
    clue_count: String,
    verdict: &'static str,
    solution: String,
}

fn solve_session<P: ListPuzzle>(
    session: &Session<P>,
    token: &CancellationToken,
) -> Result<ResultFields, Interrupted> {
    let solved = P::solve_puzzle(session, token)?;
    let labels = session.metadata.labels();
    Ok(ResultFields {
        puzzle: P::format_puzzle(session),
        title: labels.title.map_or_default(escape_spreadsheet_text),
        author: labels.author.map_or_default(escape_spreadsheet_text),
        rating: labels.rating.map_or_default(escape_spreadsheet_text),
        clue_count: P::count_clues(session).to_string(),
        verdict: solved.verdict.into(),
        solution: solved
            .solution_text
            .as_deref()
            .map_or_default(escape_spreadsheet_text),
    })
}

/// Solves `session` and returns its row. An unreadable record has its error in the title column.
pub(super) fn format_result_row(
    session: Result<AnySession, ReadError>,
    measured_rating: Option<Rating>,
    token: &CancellationToken,
) -> Result<String, Interrupted> {
    // Only the ratings of a Sudoku are on a published scale.
    let is_sudoku = matches!(&session, Ok(session) if session.kind() == PuzzleKind::Sudoku);
    let numeric_rating = if is_sudoku { measured_rating } else { None };
    let fields = match session {
        Ok(session) => dispatch!(AnySession, &session, session => solve_session(session, token))?,
        Err(error) => ResultFields {
            title: error.to_string(),
            verdict: UNREADABLE_VERDICT,
            ..ResultFields::default()
        },
    };
    Ok(format_csv_record([
        fields.puzzle,
        fields.title,
        fields.author,
        fields.rating,
        fields.clue_count,
        fields.verdict.to_owned(),
        fields.solution,
        numeric_rating.map_or_default(|rating| rating.to_string()),
        measured_rating.map_or_default(|rating| <&str>::from(rating.level()).to_owned()),
    ]))
}
