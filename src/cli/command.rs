//! The list of subcommands, and the entry point.

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use super::completions::CompletionsArguments;
use super::convert::ConvertArguments;
use super::count::CountArguments;
use super::diagnose::report_diagnosis;
use super::error::CliError;
use super::exit_status::ExitStatus;
use super::explain::explain_puzzle;
use super::generate::GenerateArguments;
use super::help::{enable_help_texts, help_message};
use super::hints::list_hints;
use super::input::InputFiles;
use super::options::GlobalOptions;
use super::output::Output;
use super::pipeline::process_sessions;
use super::print::PrintArguments;
use super::queens::QueensCommand;
use super::rate::report_rating;
use super::redirection::check_redirections;
use super::regions::RegionsCommand;
use super::solve::SolveArguments;
use crate::formats::escape_control_characters;
use crate::i18n::Localize;
use crate::search::simd::{LEVEL_CAP_VARIABLE, LEVEL_NAMES};

// `term_width = 0` keeps the help unwrapped even if another dependency enables clap's `wrap_help` feature.
#[derive(Parser)]
#[command(name = "queendoku-cli", version, term_width = 0)]
#[command(about = help_message!("cli-help-about"))]
#[command(after_help = help_message!("cli-help-exit-status"))]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    options: GlobalOptions,
}

// `defer` builds only the selected subcommand's arguments, which shortens start-up.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    #[command(about = help_message!("cli-help-solve"))]
    Solve(SolveArguments),
    #[command(about = help_message!("cli-help-count"))]
    Count(CountArguments),
    #[command(about = help_message!("cli-help-convert"))]
    Convert(ConvertArguments),
    #[command(about = help_message!("cli-help-diagnose"))]
    Diagnose(InputFiles),
    #[command(about = help_message!("cli-help-explain"))]
    Explain(InputFiles),
    #[command(about = help_message!("cli-help-hints"))]
    Hints(InputFiles),
    #[command(about = help_message!("cli-help-rate"))]
    Rate(InputFiles),
    #[command(about = help_message!("cli-help-generate"))]
    Generate(GenerateArguments),
    #[command(about = help_message!("cli-help-print"))]
    Print(PrintArguments),
    #[command(subcommand, about = help_message!("cli-help-queens"))]
    Queens(QueensCommand),
    #[command(subcommand, about = help_message!("cli-help-regions"))]
    Regions(RegionsCommand),
    #[command(about = help_message!("cli-help-completions"))]
    Completions(CompletionsArguments),
}

impl Command {
    /// Returns the `FILE` arguments. The queens and regions commands check their inputs when they read them.
    fn input_files(&self) -> Option<&InputFiles> {
        match self {
            Self::Solve(SolveArguments { input, .. })
            | Self::Count(CountArguments { input, .. })
            | Self::Convert(ConvertArguments { input, .. })
            | Self::Print(PrintArguments { input, .. })
            | Self::Diagnose(input)
            | Self::Explain(input)
            | Self::Hints(input)
            | Self::Rate(input) => Some(input),
            Self::Generate(_) | Self::Queens(_) | Self::Regions(_) | Self::Completions(_) => None,
        }
    }
}

/// Runs `queendoku-cli` with the arguments of the process.
pub fn main() -> ExitCode {
    let Arguments { command, options } = parse_arguments();
    let mut output = Output::default();
    let status = run_command(&command, &options, &mut output).unwrap_or_else(|error| {
        output.write_message(&error.localize());
        error.exit_status()
    });
    output.clear_progress();
    ExitCode::from(status.code())
}

/// Returns the arguments, or prints the help, the version or a usage error and exits.
fn parse_arguments() -> Arguments {
    Arguments::try_parse().unwrap_or_else(|error| {
        enable_help_texts();
        // A usage error quotes an argument, which may be any file name that the shell expanded.
        let arguments = std::env::args_os()
            .map(|argument| escape_control_characters(&argument.to_string_lossy()));
        Arguments::try_parse_from(arguments)
            .err()
            .unwrap_or(error)
            .exit()
    })
}

fn run_command(
    command: &Command,
    options: &GlobalOptions,
    output: &mut Output,
) -> Result<ExitStatus, CliError> {
    validate_simd_level_cap()?;
    if let Some(input) = command.input_files() {
        check_redirections(input.paths())?;
    }
    Ok(match command {
        Command::Solve(arguments) => arguments.run(options, output),
        Command::Count(arguments) => arguments.run(options, output),
        Command::Convert(arguments) => arguments.run(options, output),
        Command::Diagnose(input) => process_sessions(input, options, output, report_diagnosis),
        Command::Explain(input) => process_sessions(input, options, output, explain_puzzle),
        Command::Hints(input) => process_sessions(input, options, output, list_hints),
        Command::Rate(input) => process_sessions(input, options, output, report_rating),
        Command::Generate(arguments) => arguments.run(options, output)?,
        Command::Print(arguments) => arguments.run(options, output)?,
        Command::Queens(command) => command.run(options, output)?,
        Command::Regions(command) => command.run(options, output)?,
        Command::Completions(arguments) => {
            enable_help_texts();
            arguments.run(Arguments::command(), output)
        }
    })
}

fn validate_simd_level_cap() -> Result<(), CliError> {
    if let Ok(value) = std::env::var(LEVEL_CAP_VARIABLE)
        && !value.is_empty()
        && !LEVEL_NAMES.contains(&value.as_str())
    {
        return Err(CliError::InvalidSimdLevel { value });
    }
    Ok(())
}
