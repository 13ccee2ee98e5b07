//! Reads Region Queens boards, processes them in parallel, and writes the results in input order.

use std::convert::Infallible;
use std::path::PathBuf;

use clap::Args;

use crate::cli::error::CliError;
use crate::cli::exit_status::ExitStatus;
use crate::cli::help::help_message;
use crate::cli::input::{format_input_name, iter_paths_or_stdin, open_input};
use crate::cli::options::GlobalOptions;
use crate::cli::output::Output;
use crate::cli::redirection::check_redirections;
use crate::cli::report::Report;
use crate::formats::ReadError;
use crate::formats::import::{RegionReader, RegionRecord};
use crate::game::RegionSession;
use crate::game::queens::Assessment;
use crate::i18n::message;
use crate::region_queens::RegionBoard;
use crate::search::parallel::map_parallel_ordered;
use crate::search::{CancellationToken, Interrupted};

#[derive(Args)]
pub struct RegionFiles {
    #[arg(value_name = "FILE", help = help_message!("cli-help-regions-files"))]
    files: Vec<PathBuf>,
}

/// A valid board of the input.
pub struct InputBoard {
    pub board: RegionBoard,
    /// The board without any queens and crosses that the input has.
    pub session: RegionSession,
    /// The input's label of each region, if it has labels.
    pub region_names: Option<Vec<String>>,
}

impl InputBoard {
    pub fn assess_puzzle(&self, token: &CancellationToken) -> Result<Assessment, Interrupted> {
        let solutions = self.board.find_solutions(2, token)?;
        Ok(Assessment { solutions })
    }

    fn from_record(record: RegionRecord) -> Result<Self, ReadError> {
        let regions = record.session?.rules().clone();
        let board = RegionBoard::new(&regions);
        Ok(Self {
            board: board.map_err(|error| ReadError::on_line(record.line, error))?,
            session: RegionSession::blank(regions),
            region_names: record.region_names,
        })
    }
}

impl RegionFiles {
    /// Runs `process_board` on each valid board, with its own time limit, and reports the others.
    pub fn process_boards(
        &self,
        options: &GlobalOptions,
        output: &mut Output,
        process_board: impl Fn(&InputBoard, &CancellationToken, &mut Report) -> Result<(), Interrupted>
        + Sync,
    ) -> Result<ExitStatus, CliError> {
        check_redirections(iter_paths_or_stdin(&self.files))?;
        let create_report = |(input_name, record): (String, Result<RegionRecord, ReadError>)| {
            let mut report = Report::new(input_name, options.output_format(), 0);
            match record.and_then(InputBoard::from_record) {
                Ok(board) => process_board(&board, &options.create_token(), &mut report)
                    .unwrap_or_else(|Interrupted| report.report_timeout()),
                Err(error) => report.reject_record(error.line, &error.kind),
            }
            report
        };
        let mut exit_status = ExitStatus::Success;
        let mut board_count = 0_u64;
        let write_report = |report: Report| {
            output.write_results(&report.results);
            for message in &report.messages {
                output.write_message(message);
            }
            exit_status = exit_status.max(report.exit_status);
            board_count += 1;
            output.report_progress(|| message!("cli-progress-puzzles", count = board_count));
            Ok::<(), Infallible>(())
        };
        let Ok(()) = map_parallel_ordered(
            self.read_records(),
            options.thread_count(),
            || &create_report,
            write_report,
        );
        Ok(exit_status)
    }

    /// Iterates over the records with the name of their input. A file that cannot be opened yields its error.
    fn read_records(
        &self,
    ) -> impl Iterator<Item = (String, Result<RegionRecord, ReadError>)> + Send {
        iter_paths_or_stdin(&self.files).flat_map(|path| {
            let (reader, error) = match open_input(path) {
                Ok(input) => (Some(RegionReader::new(input)), None),
                Err(error) => (None, Some(error)),
            };
            let records = reader.into_iter().flatten().map(Ok).chain(error.map(Err));
            let input_name = format_input_name(path);
            records.map(move |record| (input_name.clone(), record))
        })
    }
}
