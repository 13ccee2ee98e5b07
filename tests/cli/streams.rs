//! Threads, pipes and inputs of many batches.

use std::io::Read;

use crate::process::{create_command, run_cli, run_command};
use crate::puzzles::{EASY, HARD, SMALL};

#[test]
fn generate_is_independent_of_the_thread_count() {
    let expected = run_cli("generate --count 1200 --seed 1 --threads 1", "");
    assert_eq!(expected.stdout.lines().count(), 1200);
    assert_eq!(
        run_cli("generate --count 1200 --seed 1 --threads 3", ""),
        expected
    );
}

#[test]
fn generate_prints_a_line_for_each_puzzle_despite_a_time_limit() {
    let output = run_cli("generate --count 600 --seed 1 --time-limit 0.000000001", "");
    assert_eq!(output.stdout.lines().count(), 600);
}

#[test]
fn solve_is_independent_of_the_thread_count() {
    // Without its nines a puzzle usually has several solutions, so the order of the search matters.
    let input = run_cli("generate --count 1000 --seed 1", "")
        .stdout
        .replace('9', ".")
        .repeat(5);
    let expected = run_cli("solve --threads 1", &input);
    assert_eq!(expected.stdout.lines().count(), 5000);
    assert_eq!(run_cli("solve --threads 3", &input), expected);
}

#[test]
fn convert_separates_puzzles_across_batches() {
    let grid = run_cli("convert --to rows", EASY).stdout;
    let output = run_cli(
        "convert --to rows --threads 3",
        &format!("{EASY}\n").repeat(1200),
    );
    assert_eq!(output.stdout, vec![grid; 1200].join("\n"));
}

#[test]
fn files_and_stdin_are_read_in_argument_order() {
    let directory = tempfile::tempdir().unwrap();
    std::fs::write(directory.path().join("first.txt"), HARD).unwrap();
    std::fs::write(directory.path().join("last.txt"), SMALL).unwrap();
    let output = run_command(
        create_command("solve first.txt - last.txt").current_dir(&directory),
        EASY,
    );
    let expected = [HARD, EASY, SMALL].map(|puzzle| run_cli("solve", puzzle).stdout);
    assert_eq!(output.stdout, expected.concat());
}

#[test]
fn closed_pipe_is_a_silent_success() {
    let mut child = create_command("queens list 20").spawn().unwrap();
    child
        .stdout
        .take()
        .unwrap()
        .read_exact(&mut [0; 10])
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
