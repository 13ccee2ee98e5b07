//! Ambiguous and partly read input, and the options that settle it.

use crate::process::run_cli;
use crate::puzzles::{BLANK, EASY};

const AMBIGUOUS_SIX: &str = "...2.......42..3..3........5.61...32";
const QUEENS_MATRIX: &str = "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n";

#[test]
fn ambiguous_boxes_are_an_error_that_names_the_option() {
    let output = run_cli("solve", AMBIGUOUS_SIX);
    assert_eq!((output.exit_code, output.stdout.as_str()), (2, "error\n"));
    assert!(output.stderr.contains("--box 3x2"), "{}", output.stderr);
}

#[test]
fn box_option_selects_the_boxes() {
    assert!(
        run_cli("solve --box 3x2", AMBIGUOUS_SIX)
            .stdout
            .ends_with(" unique\n")
    );
    assert!(
        run_cli("solve --box 2x3", AMBIGUOUS_SIX)
            .stdout
            .ends_with(" multiple\n")
    );
}

#[test]
fn box_option_beyond_the_largest_side_is_rejected() {
    assert_eq!(run_cli("solve --box 6x6", AMBIGUOUS_SIX).exit_code, 2);
}

#[test]
fn size_and_format_options_confirm_that_a_matrix_is_a_sudoku() {
    assert_eq!(run_cli("count", QUEENS_MATRIX).stdout, "error\n");
    for arguments in ["count --size 4", "count --from rows"] {
        assert_eq!(run_cli(arguments, QUEENS_MATRIX).stdout, "18\n");
    }
}

#[test]
fn unread_key_is_quoted_by_every_command_unless_there_is_one_solution() {
    for command in [
        "solve",
        "solve --algorithm fewest-candidates",
        "count --limit 5",
        "rate",
        "diagnose",
        "hints",
        "convert --to line",
    ] {
        let [blank, easy] = [BLANK, EASY].map(|clues| {
            run_cli(
                command,
                &format!(r#"{{"puzzle": "{clues}", "mode": "diagonal"}}"#),
            )
        });
        assert!(blank.stderr.contains("mode: diagonal"), "{command}");
        assert_eq!(easy.stderr, "", "{command}");
    }
}

#[test]
fn captions_are_quoted_for_ten_puzzles() {
    let output = run_cli("solve", &format!("Diagonal\n{BLANK}\n").repeat(30));
    assert_eq!((output.exit_code, output.stderr.lines().count()), (0, 10));
}

#[test]
fn unread_array_is_reported_with_a_unique_solution_too() {
    let output = run_cli(
        "solve",
        &format!(r#"{{"puzzle": "{EASY}", "sums": [[1, 2]]}}"#),
    );
    assert!(
        output.stderr.contains("sums") && output.exit_code == 0,
        "{}",
        output.stderr
    );
}
