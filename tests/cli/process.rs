//! Starts the binary and captures its output.

use std::io::Write;
use std::process::{Command, Stdio};

#[derive(Debug, PartialEq, Eq)]
pub struct ProcessOutput {
    pub exit_code: i32,
    pub stdout: String,
    pub stderr: String,
}

/// Returns a command with the space-separated `arguments` and three pipes.
pub fn create_command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_queendoku-cli"));
    command
        .args(arguments.split_whitespace())
        .env_remove("CLICOLOR_FORCE")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

pub fn run_command(command: &mut Command, input: &str) -> ProcessOutput {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // The write fails if the process exits without reading, which is not an error.
        scope.spawn(move || stdin.write_all(input.as_bytes()));
        child.wait_with_output().unwrap()
    });
    ProcessOutput {
        exit_code: output.status.code().unwrap(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

pub fn run_cli(arguments: &str, input: &str) -> ProcessOutput {
    run_command(&mut create_command(arguments), input)
}

/// Runs the binary and returns its arguments, its output and its exit code as text.
pub fn record_transcript(arguments: &str, input: &str) -> String {
    let ProcessOutput {
        exit_code,
        stdout,
        stderr,
    } = run_cli(arguments, input);
    let stderr_section = if stderr.is_empty() {
        String::new()
    } else {
        format!("[stderr]\n{stderr}")
    };
    format!("$ queendoku-cli {arguments}\n{stdout}{stderr_section}[exit code {exit_code}]")
}

/// Defines one snapshot test for each `name: "arguments", [input lines];`. The input is optional.
macro_rules! transcript_tests {
    ($($name:ident: $arguments:literal $(, $input:expr)?;)+) => {$(
        #[test]
        fn $name() {
            let input_lines: &[&str] = &[$(&$input.join("\n"))?];
            let transcript = $crate::process::record_transcript($arguments, &input_lines.concat());
            insta::with_settings!({ omit_expression => true }, { insta::assert_snapshot!(transcript) });
        }
    )+};
}

pub(crate) use transcript_tests;
