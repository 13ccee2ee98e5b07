//! The output of logic steps, for `explain` and `hints`.

use serde::Serialize;

use super::report::Report;
use crate::game::SudokuSession;
use crate::grid::Geometry;
use crate::i18n::{StepFormatter, get_technique_heading, message};
use crate::search::{CancellationToken, Interrupted};
use crate::sudoku::logic::{Candidate, Step};
use crate::sudoku::solver::{Solver, Verdict};

/// The steps for one puzzle.
pub struct StepList<'a> {
    pub session: &'a SudokuSession,
    pub verdict: Verdict,
    pub is_solved: bool,
    pub steps: &'a [Step],
}

#[derive(Serialize)]
struct StepListJson {
    status: &'static str,
    solved: bool,
    steps: Vec<StepJson>,
}

#[derive(Serialize)]
struct StepJson {
    technique: &'static str,
    rating: f64,
    text: String,
    #[serde(rename = "place")]
    placements: Vec<[usize; 3]>,
    #[serde(rename = "eliminate")]
    eliminations: Vec<[usize; 3]>,
}

/// Returns the verdict for the position of `session`, which includes the player's digits and complete marks.
pub fn compute_position_verdict(
    session: &SudokuSession,
    token: &CancellationToken,
) -> Result<Verdict, Interrupted> {
    Ok(Solver::new(token)
        .solve(session.to_logic_puzzle(token)?.as_ref())?
        .verdict)
}

impl StepList<'_> {
    /// Appends the steps. In text, the result of `format_conclusion` follows them if the position has a solution.
    pub fn push_to_report(&self, report: &mut Report, format_conclusion: impl FnOnce() -> String) {
        report.record_verdict(self.verdict);
        report.push_result(|| self.to_json(), || self.format_text(format_conclusion));
    }

    fn create_formatter(&self) -> StepFormatter<'_> {
        StepFormatter::new(self.session.rules(), self.session.symbols())
    }

    fn to_json(&self) -> StepListJson {
        let geometry = self.session.geometry();
        let convert_step = |step: &Step| StepJson {
            technique: step.technique.into(),
            rating: step.rating.to_f64(),
            text: self.create_formatter().format_explanation(step),
            placements: convert_candidates(&step.placements, geometry),
            eliminations: convert_candidates(&step.eliminations, geometry),
        };
        StepListJson {
            status: self.verdict.into(),
            solved: self.is_solved,
            steps: self.steps.iter().map(convert_step).collect(),
        }
    }

    fn format_text(&self, format_conclusion: impl FnOnce() -> String) -> String {
        let mut text = String::new();
        for (index, step) in self.steps.iter().enumerate() {
            text += &message!(
                "cli-step",
                number = index + 1,
                technique = get_technique_heading(step.technique),
                explanation = self.create_formatter().format_explanation(step),
            );
            text.push('\n');
        }
        text += &match self.verdict {
            Verdict::None => message!("cli-steps-no-solution"),
            Verdict::Unique | Verdict::Multiple => format_conclusion(),
        };
        text + "\n"
    }
}

/// Returns the one-based `[row, column, digit]` of each candidate.
fn convert_candidates(candidates: &[Candidate], geometry: Geometry) -> Vec<[usize; 3]> {
    let convert_candidate = |candidate: &Candidate| {
        let coordinates = geometry.coordinates(candidate.cell);
        [
            coordinates.row_number(),
            coordinates.column_number(),
            candidate.digit.get().into(),
        ]
    };
    candidates.iter().map(convert_candidate).collect()
}
