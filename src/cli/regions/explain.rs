//! The `regions explain` subcommand.

use serde::Serialize;

use super::pipeline::InputBoard;
use crate::cli::report::Report;
use crate::grid::Coordinates;
use crate::i18n::{Localize, QueensStepFormatter, message};
use crate::queens::logic::{Ending, Path, Step};
use crate::search::{CancellationToken, Interrupted};

#[derive(Serialize)]
struct PathJson {
    status: &'static str,
    solved: bool,
    steps: Vec<StepJson>,
}

#[derive(Serialize)]
struct StepJson {
    technique: &'static str,
    text: String,
    #[serde(rename = "place")]
    placements: Vec<[usize; 2]>,
    #[serde(rename = "eliminate")]
    eliminations: Vec<[usize; 2]>,
}

/// Reports the steps from the empty board to its solution, to a contradiction, or as far as logic goes.
pub fn explain_board(
    input: &InputBoard,
    token: &CancellationToken,
    report: &mut Report,
) -> Result<(), Interrupted> {
    let assessment = input.assess_puzzle(token)?;
    let depth = assessment.select_depth();
    let path = input.session.compute_puzzle_path(depth, token)?;
    let path = path.expect("a valid board without queens has a path");
    let formatter = QueensStepFormatter {
        region_names: input.region_names.as_deref(),
    };
    let create_json = || PathJson {
        status: assessment.verdict().into(),
        solved: path.ending == Ending::Solved,
        steps: Vec::from_iter(path.steps.iter().map(|step| convert_step(step, formatter))),
    };
    report.record_verdict(assessment.verdict());
    report.push_result(create_json, || format_text(&path, formatter));
    Ok(())
}

fn convert_step(step: &Step, formatter: QueensStepFormatter<'_>) -> StepJson {
    let to_numbers = |square: Coordinates| [square.row_number(), square.column_number()];
    StepJson {
        technique: step.technique().into(),
        text: formatter.format_paragraphs(step).join(" "),
        placements: Vec::from_iter(step.placement().map(to_numbers)),
        eliminations: step.eliminations.iter().map(to_numbers).collect(),
    }
}

fn format_text(path: &Path, formatter: QueensStepFormatter<'_>) -> String {
    let mut text = String::new();
    for (index, step) in path.steps.iter().enumerate() {
        text += &message!(
            "cli-queens-step",
            number = index + 1,
            technique = step.technique().localize(),
            result = QueensStepFormatter::format_result(step),
            explanation = formatter.format_paragraphs(step).join(" "),
        );
        text.push('\n');
    }
    text + &formatter.format_ending(path.ending) + "\n"
}
