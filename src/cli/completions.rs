//! The `completions` subcommand.

use clap::{Args, Command};
use clap_complete::Shell;

use super::exit_status::ExitStatus;
use super::output::Output;

#[derive(Args)]
pub struct CompletionsArguments {
    shell: Shell,
}

impl CompletionsArguments {
    /// Prints the completion script for `root_command`.
    pub fn run(&self, mut root_command: Command, output: &mut Output) -> ExitStatus {
        let program_name = root_command.get_name().to_owned();
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut root_command, program_name, &mut script);
        output.write_results(&script);
        ExitStatus::Success
    }
}
