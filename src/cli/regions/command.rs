//! The subcommands of `regions`.

use clap::Subcommand;
use serde_json::json;

use super::explain::explain_board;
use super::generate::GenerateArguments;
use super::pipeline::{InputBoard, RegionFiles};
use super::solve::SolveArguments;
use crate::cli::error::CliError;
use crate::cli::exit_status::ExitStatus;
use crate::cli::help::help_message;
use crate::cli::options::GlobalOptions;
use crate::cli::output::Output;
use crate::cli::report::Report;
use crate::search::{CancellationToken, Interrupted};
use crate::sudoku::solver::Verdict;

#[derive(Subcommand)]
pub enum RegionsCommand {
    #[command(about = help_message!("cli-help-regions-solve"))]
    Solve(SolveArguments),
    #[command(about = help_message!("cli-help-regions-count"))]
    Count(RegionFiles),
    #[command(about = help_message!("cli-help-regions-explain"))]
    Explain(RegionFiles),
    #[command(about = help_message!("cli-help-regions-generate"))]
    Generate(GenerateArguments),
}

impl RegionsCommand {
    pub fn run(
        &self,
        options: &GlobalOptions,
        output: &mut Output,
    ) -> Result<ExitStatus, CliError> {
        match self {
            Self::Solve(arguments) => arguments.run(options, output),
            Self::Count(input) => input.process_boards(options, output, count_board),
            Self::Explain(input) => input.process_boards(options, output, explain_board),
            Self::Generate(arguments) => arguments.run(options, output),
        }
    }
}

fn count_board(
    input: &InputBoard,
    token: &CancellationToken,
    report: &mut Report,
) -> Result<(), Interrupted> {
    let count = input.board.count_solutions(token)?;
    report.record_verdict(Verdict::from_count(count));
    report.push_result(|| json!({ "count": count }), || count.to_string());
    Ok(())
}
