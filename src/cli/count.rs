//! The `count` subcommand.

use clap::{Args, value_parser};
use serde_json::json;

use super::exit_status::ExitStatus;
use super::help::help_message;
use super::input::{BatchOptions, InputFiles};
use super::options::GlobalOptions;
use super::output::Output;
use super::pipeline::{Pipeline, create_solver_worker};
use super::report::Report;
use crate::sudoku::solver::{SolutionCount, Verdict};

#[derive(Args)]
pub struct CountArguments {
    #[command(flatten)]
    pub input: InputFiles,
    #[arg(long, value_name = "N", default_value_t = 1_000_000, value_parser = value_parser!(u64).range(1..))]
    #[arg(help = help_message!("cli-help-count-limit"))]
    limit: u64,
}

impl CountArguments {
    pub fn run(&self, options: &GlobalOptions, output: &mut Output) -> ExitStatus {
        let batch_options = BatchOptions {
            batch_size: 512,
            needs_labels: false,
        };
        Pipeline {
            input: &self.input,
            batch_options,
            options,
        }
        .run(output, || {
            create_solver_worker(options, self.limit, |report, solved| {
                self.push_count(report, solved.solution_count);
            })
        })
    }

    fn push_count(&self, report: &mut Report, solution_count: SolutionCount) {
        let Ok(count) = solution_count.to_result() else {
            report.report_timeout();
            return;
        };
        report.record_verdict(Verdict::from_count(count));
        let is_exact = count < self.limit;
        report.push_result(
            || json!({ "count": count, "exact": is_exact }),
            || {
                if is_exact {
                    count.to_string()
                } else {
                    format!("{count}+")
                }
            },
        );
    }
}
