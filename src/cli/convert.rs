//! The `convert` subcommand.

use clap::Args;

use super::exit_status::ExitStatus;
use super::help::{HelpText, create_enum_parser, help_message};
use super::input::{BatchOptions, InputFiles};
use super::options::GlobalOptions;
use super::output::Output;
use super::pipeline::Pipeline;
use super::report::Report;
use crate::formats::Batch;
use crate::formats::export::{SessionWriter, SudokuFormat, TextFormat};
use crate::i18n::Localize;

#[derive(Args)]
pub struct ConvertArguments {
    #[command(flatten)]
    pub input: InputFiles,
    #[arg(long = "to", value_name = "FORMAT", value_parser = create_enum_parser(get_format_help))]
    #[arg(help = help_message!("cli-help-convert-to"))]
    format: SudokuFormat,
}

impl ConvertArguments {
    pub fn run(&self, options: &GlobalOptions, output: &mut Output) -> ExitStatus {
        let format = TextFormat::Sudoku(self.format);
        let mut writer = SessionWriter::new(format);
        output.write_results(writer.header().as_bytes());
        let batch_options = BatchOptions {
            batch_size: 512,
            needs_labels: true,
        };
        let exit_status = Pipeline {
            input: &self.input,
            batch_options,
            options,
        }
        .run_with_writer(
            output,
            || move |batch: &Batch, report: &mut Report| convert_batch(batch, format, report),
            |output, results, batch_writer| {
                output.write_results(writer.join(batch_writer).as_bytes());
                output.write_results(results);
            },
        );
        output.write_results(writer.footer().as_bytes());
        if !writer.losses().is_empty() {
            output.write_message(&writer.losses().localize());
        }
        exit_status
    }
}

/// Appends the text of `batch` to `report`. An invalid record gets no `error` line, which would corrupt the format.
fn convert_batch(batch: &Batch, format: TextFormat, report: &mut Report) -> SessionWriter {
    let mut writer = SessionWriter::new(format);
    for record in batch.iter() {
        match record.to_session() {
            Ok(session) => {
                if record.may_lack_rules() {
                    report.quote_unread_text(record);
                }
                if let Err(error) = writer.write_session(session.into(), &mut report.results) {
                    report.report_error(Some(record.line()), &error);
                }
            }
            Err(error) => report.report_error(error.line, &error.kind),
        }
    }
    writer
}

pub fn get_format_help(format: SudokuFormat) -> HelpText {
    match format {
        SudokuFormat::Line => help_message!("cli-help-format-line"),
        SudokuFormat::Rows => help_message!("cli-help-format-rows"),
        SudokuFormat::Triples => help_message!("cli-help-format-triples"),
        SudokuFormat::Forum => help_message!("cli-help-format-forum"),
        SudokuFormat::PencilMarks => help_message!("cli-help-format-pencil-marks"),
        SudokuFormat::Sdk => help_message!("cli-help-format-sdk"),
        SudokuFormat::Sdm => help_message!("cli-help-format-sdm"),
        SudokuFormat::SimpleSudoku => help_message!("cli-help-format-ss"),
        SudokuFormat::Csv => help_message!("cli-help-format-csv"),
        SudokuFormat::OpenSudoku => help_message!("cli-help-format-opensudoku"),
        SudokuFormat::Json => help_message!("cli-help-format-json"),
    }
}
