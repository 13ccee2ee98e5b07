//! The options that every subcommand accepts.

use std::time::Duration;

use clap::{Args, value_parser};

use super::error::ValueError;
use super::help::{help_message, leak_heading};
use crate::search::CancellationToken;
use crate::search::parallel::count_available_threads;

#[derive(Args)]
#[command(next_help_heading = leak_heading(help_message!("cli-help-global-heading")))]
pub struct GlobalOptions {
    #[arg(long, global = true, help = help_message!("cli-help-json"))]
    json: bool,
    #[arg(long, global = true, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    #[arg(help = help_message!("cli-help-threads"))]
    threads: Option<u16>,
    #[arg(long, global = true, value_name = "SECONDS", value_parser = parse_time_limit)]
    #[arg(help = help_message!("cli-help-time-limit"))]
    pub time_limit: Option<Duration>,
}

/// The syntax of the results on standard output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutputFormat {
    Text,
    JsonLines,
}

impl GlobalOptions {
    pub fn output_format(&self) -> OutputFormat {
        if self.json {
            OutputFormat::JsonLines
        } else {
            OutputFormat::Text
        }
    }

    pub fn thread_count(&self) -> usize {
        self.threads
            .map_or_else(count_available_threads, usize::from)
    }

    /// Returns the token for one puzzle, whose time limit starts now.
    pub fn create_token(&self) -> CancellationToken {
        CancellationToken::default().with_timeout(self.time_limit)
    }
}

fn parse_time_limit(text: &str) -> Result<Duration, ValueError> {
    match text.parse().map(Duration::try_from_secs_f64) {
        Ok(Ok(time_limit)) if !time_limit.is_zero() => Ok(time_limit),
        _ => Err(ValueError::TimeLimit),
    }
}
