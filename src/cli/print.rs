//! The `print` subcommand.

use std::io::{Cursor, Read, Write};
use std::path::PathBuf;

use clap::Args;

use super::error::{CliError, ValueError};
use super::exit_status::ExitStatus;
use super::help::{HelpText, create_enum_parser, help_message};
use super::input::{InputFiles, format_input_name, open_input};
use super::options::GlobalOptions;
use super::output::Output;
use super::redirection::identify_input;
use super::report::{MAX_QUOTATIONS, format_quotation};
use crate::formats::ReadError;
use crate::formats::import::{DetectedContent, ReadOptions, Reader, detect_content};
use crate::formats::output::{FileKind, OutputError, OutputFile};
use crate::game::{AnySession, PuzzleKind};
use crate::i18n::message;
use crate::render::booklet::{
    BookletLayout, MAX_BOOKLET_PUZZLES, PUZZLES_PER_PAGE_OPTIONS, Paper, PrintJob,
};
use crate::search::CancellationToken;

#[derive(Args)]
pub struct PrintArguments {
    #[command(flatten)]
    pub input: InputFiles,
    #[arg(long = "output", short = 'o', value_name = "FILE.pdf", help = help_message!("cli-help-print-output"))]
    output_path: PathBuf,
    #[arg(long, default_value = <&str>::from(Paper::default()), value_parser = create_enum_parser(get_paper_help))]
    #[arg(help = help_message!("cli-help-print-paper"))]
    paper: Paper,
    #[arg(long = "per-page", value_name = "N", default_value_t = 1, value_parser = parse_puzzles_per_page)]
    #[arg(help = help_message!("cli-help-print-per-page"))]
    puzzles_per_page: usize,
    #[arg(long = "solutions", help = help_message!("cli-help-print-solutions"))]
    includes_solutions: bool,
}

impl PrintArguments {
    pub fn run(
        &self,
        options: &GlobalOptions,
        output: &mut Output,
    ) -> Result<ExitStatus, CliError> {
        let create_write_error = |error| CliError::WriteFile {
            name: self.output_path.display().to_string(),
            error,
        };
        let inputs = Vec::from_iter(self.input.paths().map(identify_input));
        let output_file = OutputFile::new(&self.output_path, FileKind::Pdf, &inputs)
            .map_err(create_write_error)?;
        let mut sessions = Vec::new();
        let input_status = self.read_all_inputs(&mut sessions, output)?;
        if sessions.is_empty() {
            return Ok(input_status);
        }
        let job = PrintJob {
            layout: BookletLayout {
                paper: self.paper,
                puzzles_per_page: self.puzzles_per_page,
                includes_solutions: self.includes_solutions,
            },
            thread_count: options.thread_count(),
            token: &CancellationToken::default(),
            puzzle_timeout: options.time_limit,
        };
        let booklet = job.print_sessions(sessions.into_iter(), |count| {
            output.report_progress(|| message!("cli-progress-puzzles", count = count));
        })?;
        output_file
            .write(|file| file.write_all(&booklet.pdf).map_err(OutputError::Io))
            .map_err(create_write_error)?;
        for warning in booklet.format_warnings() {
            output.write_message(&warning);
        }
        Ok(if booklet.has_unsolvable_puzzle {
            input_status.max(ExitStatus::NoSolution)
        } else {
            input_status
        })
    }

    /// Appends the readable puzzles of every input to `sessions`, and reports the others.
    fn read_all_inputs(
        &self,
        sessions: &mut Vec<AnySession>,
        output: &mut Output,
    ) -> Result<ExitStatus, CliError> {
        let mut exit_status = ExitStatus::Success;
        let mut quotation_count = 0;
        let read_options = self.input.read_arguments.to_options();
        for path in self.input.paths() {
            let input_name = format_input_name(path);
            let mut add_session = |session: Result<AnySession, ReadError>, output: &mut Output| {
                match session {
                    Ok(_) if sessions.len() == MAX_BOOKLET_PUZZLES => {
                        return Err(CliError::TooManyPuzzlesToPrint);
                    }
                    Ok(session) => sessions.push(session),
                    Err(error) => {
                        output.write_message(&error.localize_in_file(&input_name));
                        exit_status = ExitStatus::InvalidInput;
                    }
                }
                Ok(())
            };
            match open_input(path).and_then(|input| detect_input(input, read_options)) {
                Ok(DetectedContent::Records(reader)) => {
                    for batch in reader.with_options(read_options) {
                        for diagnostic in batch.diagnostics() {
                            output.write_message(&diagnostic.localize_in_file(&input_name));
                        }
                        for record in batch.iter() {
                            add_session(
                                record
                                    .to_session()
                                    .map(AnySession::from)
                                    .map_err(ReadError::clone),
                                output,
                            )?;
                        }
                        let records = batch.find_records_lacking_rules().into_iter();
                        for quotation in records
                            .filter_map(|record| format_quotation(&input_name, record))
                            .take(MAX_QUOTATIONS - quotation_count)
                        {
                            output.write_message(&quotation);
                            quotation_count += 1;
                        }
                    }
                }
                Ok(DetectedContent::Sessions(reader)) => {
                    for session in reader {
                        add_session(session, output)?;
                    }
                }
                Err(error) => add_session(Err(error), output)?,
            }
        }
        Ok(exit_status)
    }
}

/// Determines the puzzle type of `input`, which is Sudoku if any of `options` is given.
fn detect_input<R: Read>(input: R, options: ReadOptions) -> Result<DetectedContent<R>, ReadError> {
    if options == ReadOptions::default() {
        return detect_content(input, PuzzleKind::default());
    }
    Ok(DetectedContent::Records(Box::new(Reader::new(
        Cursor::new(Vec::new()).chain(input),
    ))))
}

fn parse_puzzles_per_page(text: &str) -> Result<usize, ValueError> {
    match text.parse() {
        Ok(count) if PUZZLES_PER_PAGE_OPTIONS.contains(&count) => Ok(count),
        _ => Err(ValueError::PuzzlesPerPage),
    }
}

fn get_paper_help(paper: Paper) -> HelpText {
    match paper {
        Paper::A4 => help_message!("cli-help-paper-a4"),
        Paper::Letter => help_message!("cli-help-paper-letter"),
    }
}
