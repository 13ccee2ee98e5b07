//! The `queens count` subcommand.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use clap::Args;

use super::input::{BoardInput, parse_number_pair};
use crate::cli::error::ValueError;
use crate::cli::exit_status::ExitStatus;
use crate::cli::help::help_message;
use crate::cli::options::{GlobalOptions, OutputFormat};
use crate::cli::output::Output;
use crate::i18n::{format_remaining_time, message};
use crate::queens::{Board, CountOptions, CountProgress, Partition, count_solutions};
use crate::search::{Interrupted, estimate_remaining_time};

#[derive(Args)]
pub struct CountArguments {
    #[command(flatten)]
    pub input: BoardInput,
    #[arg(long = "distinct", help = help_message!("cli-help-queens-count-distinct"))]
    counts_distinct: bool,
    #[arg(long = "part", value_name = "I/K", value_parser = parse_partition)]
    #[arg(help = help_message!("cli-help-queens-count-part"))]
    partition: Option<Partition>,
}

impl CountArguments {
    pub fn run(
        &self,
        board: &Board,
        options: &GlobalOptions,
        output: &mut Output,
    ) -> Result<ExitStatus, Interrupted> {
        let partition = self.partition.unwrap_or(Partition::WHOLE);
        let start_time = Instant::now();
        let shared_output = Mutex::new(&mut *output);
        let on_progress = |progress: CountProgress| {
            let mut output = shared_output.lock().unwrap_or_else(PoisonError::into_inner);
            output.report_progress(|| {
                format_progress(progress.completed_fraction, start_time.elapsed())
            });
        };
        let count_options = CountOptions {
            include_distinct: self.counts_distinct,
            partition,
            thread_count: options.thread_count(),
            on_progress: Some(&on_progress),
        };
        let totals = count_solutions(board, count_options, &options.create_token())?;
        let count = totals.distinct.unwrap_or(totals.total);
        let line = match options.output_format() {
            OutputFormat::Text => format!("{count}\n"),
            OutputFormat::JsonLines => format!("{{\"count\":{count}}}\n"),
        };
        output.write_results(line.as_bytes());
        // An empty part does not imply that the board has no solution.
        Ok(if count == 0 && partition == Partition::WHOLE {
            ExitStatus::NoSolution
        } else {
            ExitStatus::Success
        })
    }
}

fn format_progress(completed_fraction: f64, elapsed: Duration) -> String {
    message!(
        "cli-progress-counted",
        percent = format!("{:.1}", 100.0 * completed_fraction),
        remaining = format_remaining_time(estimate_remaining_time(elapsed, completed_fraction)),
    )
}

fn parse_partition(text: &str) -> Result<Partition, ValueError> {
    let [part_number, part_count] = parse_number_pair::<u64>(text, '/').ok_or(ValueError::Part)?;
    part_number
        .checked_sub(1)
        .and_then(|index| Partition::new(index, part_count))
        .ok_or(ValueError::Part)
}
