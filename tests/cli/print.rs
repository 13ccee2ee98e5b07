//! The `print` command. The tests of the `render` module check the contents of the pages.

use std::fs;

use crate::process::{ProcessOutput, create_command, run_command};
use crate::puzzles::{CONFLICTING, EASY, HARD, QUEENS_BOARD, TRUNCATED};

struct PrintResult {
    output: ProcessOutput,
    /// The PDF, decoded lossily, or `None` if no file was written.
    pdf: Option<String>,
}

impl PrintResult {
    fn count_pages(&self) -> usize {
        self.pdf.as_ref().unwrap().matches("/Contents").count()
    }
}

fn run_print(options: &str, input_lines: &[&str]) -> PrintResult {
    let directory = tempfile::tempdir().unwrap();
    let mut command = create_command(&format!("print --output booklet.pdf {options}"));
    let output = run_command(command.current_dir(&directory), &input_lines.join("\n"));
    assert_eq!(output.stdout, "");
    let pdf = fs::read(directory.path().join("booklet.pdf"))
        .ok()
        .map(String::from_utf8_lossy_owned);
    PrintResult { output, pdf }
}

#[test]
fn layout_options_are_applied() {
    let result = run_print(
        "--paper letter --per-page 2 --solutions",
        &[EASY, HARD, EASY],
    );
    assert_eq!(
        (result.output.exit_code, result.output.stderr.as_str()),
        (0, "")
    );
    assert_eq!(result.count_pages(), 3);
    assert!(result.pdf.unwrap().contains("/MediaBox [0 0 612 792]"));
}

#[test]
fn queens_board_is_printed() {
    let result = run_print("", &[QUEENS_BOARD]);
    assert_eq!((result.output.exit_code, result.count_pages()), (0, 1));
}

#[test]
fn unsolvable_puzzle_is_printed_with_exit_code_1() {
    let result = run_print("", &[CONFLICTING]);
    assert_eq!((result.output.exit_code, result.count_pages()), (1, 1));
}

#[test]
fn invalid_record_is_reported_and_skipped() {
    let result = run_print("", &[EASY, TRUNCATED, HARD]);
    assert_eq!((result.output.exit_code, result.count_pages()), (2, 2));
    assert!(result.output.stderr.starts_with("stdin:2: "));
}

#[test]
fn missing_glyphs_are_reported() {
    let result = run_print("", &["puzzle,title", &format!("{EASY},数独")]);
    assert_eq!(result.output.exit_code, 0);
    assert!(result.output.stderr.contains("数独"));
}

#[test]
fn truncated_titles_are_counted_once_per_puzzle() {
    let row = format!("{EASY},{}", "Long ".repeat(100));
    let result = run_print("--solutions", &["puzzle,title", &row, &row]);
    assert_eq!(result.output.exit_code, 0);
    assert!(result.output.stderr.contains("of 2 puzzles are too long"));
}

#[test]
fn input_without_puzzles_writes_no_file() {
    let result = run_print("", &[]);
    assert_eq!((result.output.exit_code, result.pdf), (2, None));
}

#[test]
fn input_over_the_puzzle_limit_writes_no_file() {
    let result = run_print("", &vec![EASY; 10_001]);
    assert_eq!((result.output.exit_code, result.pdf), (2, None));
}

#[test]
fn timeout_writes_no_file() {
    let result = run_print("--time-limit 0.000000001", &[HARD]);
    assert_eq!((result.output.exit_code, result.pdf), (3, None));
}

#[test]
fn input_file_is_not_overwritten() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("input.txt");
    fs::write(&path, EASY).unwrap();
    let output = run_command(
        create_command("print input.txt --output ./input.txt").current_dir(&directory),
        "",
    );
    assert_eq!(output.exit_code, 2);
    assert_eq!(fs::read_to_string(path).unwrap(), EASY);
}
