//! The `regions solve` subcommand.

use clap::Args;
use serde::Serialize;

use super::pipeline::{InputBoard, RegionFiles};
use crate::cli::error::CliError;
use crate::cli::exit_status::ExitStatus;
use crate::cli::help::help_message;
use crate::cli::options::{GlobalOptions, OutputFormat};
use crate::cli::output::Output;
use crate::cli::report::Report;
use crate::formats::export::{format_columns, format_region_rows};
use crate::game::queens::Assessment;
use crate::search::{CancellationToken, Interrupted};
use crate::sudoku::logic::{Level, Rating};

#[derive(Args)]
pub struct SolveArguments {
    #[command(flatten)]
    input: RegionFiles,
    #[arg(long = "board", help = help_message!("cli-help-regions-solve-board"))]
    prints_board: bool,
}

#[derive(Serialize)]
struct SolutionJson {
    status: &'static str,
    regions: Vec<String>,
    columns: Option<Vec<usize>>,
    level: Option<&'static str>,
}

impl SolveArguments {
    pub fn run(
        &self,
        options: &GlobalOptions,
        output: &mut Output,
    ) -> Result<ExitStatus, CliError> {
        let needs_level = options.output_format() == OutputFormat::JsonLines;
        let solve_board = |input: &InputBoard, token: &CancellationToken, report: &mut Report| {
            let assessment = input.assess_puzzle(token)?;
            let mut level = None;
            if needs_level && assessment.unique_solution().is_some() {
                level = input.session.rate_puzzle(token)?.map(Rating::level);
            }
            report.record_verdict(assessment.verdict());
            report.push_result(
                || create_json(input, &assessment, level),
                || self.format_text(input, &assessment),
            );
            Ok::<(), Interrupted>(())
        };
        self.input.process_boards(options, output, solve_board)
    }

    fn format_text(&self, input: &InputBoard, assessment: &Assessment) -> String {
        let verdict: &str = assessment.verdict().into();
        match assessment.solutions.first() {
            Some(columns) if self.prints_board => {
                let mut session = input.session.clone();
                session.show_solution(columns);
                let rows = format_region_rows(&session, input.region_names.as_deref());
                format!("{}\n{verdict}\n", rows.join("\n"))
            }
            Some(columns) => format!("{} {verdict}", format_columns(columns)),
            None if self.prints_board => format!("{verdict}\n"),
            None => verdict.to_owned(),
        }
    }
}

fn create_json(input: &InputBoard, assessment: &Assessment, level: Option<Level>) -> SolutionJson {
    // Each row has one character per square, so longer labels are replaced by letters.
    let has_short_labels = |names: &&[String]| names.iter().all(|name| name.chars().count() == 1);
    let names = input.region_names.as_deref().filter(has_short_labels);
    let to_numbers = |columns: &Vec<usize>| columns.iter().map(|column| column + 1).collect();
    SolutionJson {
        status: assessment.verdict().into(),
        regions: format_region_rows(&input.session, names),
        columns: assessment.solutions.first().map(to_numbers),
        level: level.map(Level::into),
    }
}
