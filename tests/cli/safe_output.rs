//! Outputs that would destroy a file.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Command, Output};

use tempfile::TempDir;

use crate::process::{create_command, run_command};
use crate::puzzles::{EASY, HARD, QUEENS_BOARD};

const OLD_PDF: &str = "%PDF-1.7 old";

/// A working directory with one file, called `a`.
struct Fixture {
    directory: TempDir,
    path: PathBuf,
    content: &'static str,
}

impl Fixture {
    fn new(content: &'static str) -> Self {
        let directory = tempfile::tempdir().unwrap();
        let path = directory.path().join("a");
        fs::write(&path, content).unwrap();
        Self {
            directory,
            path,
            content,
        }
    }

    fn create_command(&self, arguments: &str) -> Command {
        let mut command = create_command(arguments);
        command.current_dir(&self.directory);
        command
    }

    fn open_for_reading(&self) -> File {
        File::open(&self.path).unwrap()
    }

    fn open_for_appending(&self) -> File {
        File::options().append(true).open(&self.path).unwrap()
    }

    #[track_caller]
    fn assert_refused(&self, command: &mut Command, expected_message: &str) {
        let Output { status, stderr, .. } = command.output().unwrap();
        let stderr = String::from_utf8(stderr).unwrap();
        assert!(stderr.starts_with(expected_message), "{stderr}");
        assert_eq!(status.code(), Some(2));
        assert_eq!(fs::read_to_string(&self.path).unwrap(), self.content);
    }

    #[track_caller]
    fn assert_replaced_by_print(&self) {
        let output = run_command(&mut self.create_command("print --output a"), EASY);
        assert_eq!(output.exit_code, 0);
        assert!(fs::read(&self.path).unwrap().len() > 1000);
    }
}

#[test]
fn print_refuses_a_text_file_before_reading_its_input() {
    let fixture = Fixture::new(EASY);
    let mut command = fixture.create_command("print --output a no-such-file");
    fixture.assert_refused(&mut command, "a: the file is not a PDF");
}

#[test]
fn print_refuses_the_file_on_standard_input() {
    let fixture = Fixture::new(OLD_PDF);
    let mut command = fixture.create_command("print --output a");
    command.stdin(fixture.open_for_reading());
    fixture.assert_refused(&mut command, "a: the file is both an input and the output");
}

#[test]
fn print_replaces_an_older_pdf() {
    Fixture::new(OLD_PDF).assert_replaced_by_print();
}

#[test]
fn print_replaces_an_empty_file() {
    Fixture::new("").assert_replaced_by_print();
}

#[test]
#[cfg(unix)]
fn print_writes_to_a_device() {
    let output = crate::process::run_cli("print --output /dev/null", EASY);
    assert_eq!((output.exit_code, output.stderr.as_str()), (0, ""));
}

#[test]
#[cfg(unix)]
fn print_writes_to_a_pipe() {
    let fixture = Fixture::new(EASY);
    let mut command = fixture.create_command("print a --output /dev/stdout");
    assert!(command.output().unwrap().stdout.starts_with(b"%PDF-"));
}

#[test]
#[cfg(unix)]
fn print_refuses_a_file_that_only_others_may_write() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;

    const UNPRIVILEGED_ID: u32 = 65534;
    let fixture = Fixture::new(OLD_PDF);
    let directory = fixture.directory.path();
    fs::set_permissions(directory, fs::Permissions::from_mode(0o777)).unwrap();
    fs::set_permissions(&fixture.path, fs::Permissions::from_mode(0o464)).unwrap();
    // Another user may have no access to the build directory. A copy by this process could not be executed while a
    // child of another test has its descriptor.
    let program = directory.join("program");
    let mut copy_command = Command::new("install");
    copy_command.arg(env!("CARGO_BIN_EXE_queendoku-cli"));
    assert!(copy_command.arg(&program).status().unwrap().success());
    let mut command = Command::new(program);
    command
        .args(["print", "--output", "a"])
        .current_dir(directory);
    if directory.metadata().unwrap().uid() == 0 {
        command.uid(UNPRIVILEGED_ID).gid(UNPRIVILEGED_ID);
    }
    fixture.assert_refused(&mut command, "a: permission denied");
}

#[test]
fn standard_output_to_a_later_input_is_refused_before_any_output() {
    let fixture = Fixture::new(EASY);
    fs::write(fixture.directory.path().join("first"), HARD).unwrap();
    let mut command = fixture.create_command("convert --to csv first ./a");
    command.stdout(fixture.open_for_appending());
    fixture.assert_refused(&mut command, "./a: the file is both");
}

#[test]
fn standard_output_to_the_file_on_standard_input_is_refused() {
    let fixture = Fixture::new(EASY);
    let mut command = fixture.create_command("rate");
    command
        .stdin(fixture.open_for_reading())
        .stdout(fixture.open_for_appending());
    fixture.assert_refused(&mut command, "stdin: the file is both");
}

#[test]
fn standard_output_to_a_queens_board_is_refused() {
    let fixture = Fixture::new(QUEENS_BOARD);
    let mut command = fixture.create_command("queens solve a");
    command.stdout(fixture.open_for_appending());
    fixture.assert_refused(&mut command, "a: the file is both");
}

#[test]
fn standard_output_to_another_file_is_written() {
    let fixture = Fixture::new("");
    fs::write(fixture.directory.path().join("input"), EASY).unwrap();
    let mut command = fixture.create_command("convert --to line input");
    command.stdout(fixture.open_for_appending());
    assert!(command.status().unwrap().success());
    assert_eq!(fs::read_to_string(&fixture.path).unwrap().trim_end(), EASY);
}
