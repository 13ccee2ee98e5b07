//! `queendoku-cli` as a whole process on one thread. A benchmark's argument is the puzzle count or board size.

use std::process::{Command, Stdio};

use divan::{Bencher, bench};
use queendoku::Puzzle;

use crate::inputs::{EXTREME_PUZZLES, MINIMAL_PUZZLES};

/// Times the program with `arguments`, in a directory where the file `input` contains `input_text`.
fn bench_command(bencher: Bencher<'_, '_>, arguments: &str, input_text: &str) {
    let directory = tempfile::tempdir().expect("the temporary directory is writable");
    std::fs::write(directory.path().join("input"), input_text)
        .expect("the temporary directory is writable");
    let mut command = Command::new(env!("CARGO_BIN_EXE_queendoku-cli"));
    command
        .args(arguments.split(' '))
        .args(["--threads", "1"])
        .current_dir(directory.path());
    command.stdout(Stdio::null()).stderr(Stdio::null());
    bencher.bench_local(|| {
        let status = command.status().expect("the program starts");
        assert!(
            matches!(status.code(), Some(0 | 1)),
            "{arguments} ended with {status}"
        );
    });
}

/// Returns `count` lines, repeating `puzzles` if there are fewer.
fn format_lines(puzzles: &[Puzzle], count: usize) -> String {
    puzzles
        .iter()
        .cycle()
        .take(count)
        .map(|puzzle| puzzle.to_string() + "\n")
        .collect()
}

#[bench(args = [1, 100_000, 1_000_000])]
fn solve(bencher: Bencher<'_, '_>, count: usize) {
    bench_command(
        bencher,
        "solve input",
        &format_lines(&MINIMAL_PUZZLES, count),
    );
}

#[bench(args = [100, 1000])]
fn convert(bencher: Bencher<'_, '_>, count: usize) {
    bench_command(
        bencher,
        "convert --to forum input",
        &format_lines(&MINIMAL_PUZZLES, count),
    );
}

#[bench(args = [100, 1000])]
fn rate(bencher: Bencher<'_, '_>, count: usize) {
    bench_command(
        bencher,
        "rate input",
        &format_lines(&MINIMAL_PUZZLES, count),
    );
}

#[bench(args = [100, 1000])]
fn print(bencher: Bencher<'_, '_>, count: usize) {
    bench_command(
        bencher,
        "print input --output output.pdf --solutions",
        &format_lines(&MINIMAL_PUZZLES, count),
    );
}

#[bench(args = [100, 1000])]
fn diagnose(bencher: Bencher<'_, '_>, count: usize) {
    bench_command(
        bencher,
        "diagnose input",
        &format_lines(&MINIMAL_PUZZLES, count).replace('9', "."),
    );
}

#[bench(args = [10, 100])]
fn explain(bencher: Bencher<'_, '_>, count: usize) {
    bench_command(
        bencher,
        "explain input",
        &format_lines(&EXTREME_PUZZLES, count),
    );
}

#[bench(args = [10, 100])]
fn hints(bencher: Bencher<'_, '_>, count: usize) {
    bench_command(
        bencher,
        "hints input",
        &format_lines(&EXTREME_PUZZLES, count),
    );
}

#[bench(args = [1000, 10_000])]
fn generate_minimal(bencher: Bencher<'_, '_>, count: usize) {
    bench_command(
        bencher,
        &format!("generate --seed 1 --symmetry none --count {count}"),
        "",
    );
}

#[bench(args = [10, 100])]
fn generate_hard(bencher: Bencher<'_, '_>, count: usize) {
    bench_command(
        bencher,
        &format!("generate --seed 1 --level hard --count {count}"),
        "",
    );
}

#[bench(args = [1_000_000, 10_000_000])]
fn solve_queens(bencher: Bencher<'_, '_>, size: usize) {
    bench_command(bencher, &format!("queens solve {size}"), "");
}

#[bench(args = [15, 17])]
fn count_queens(bencher: Bencher<'_, '_>, size: usize) {
    bench_command(bencher, &format!("queens count {size}"), "");
}
