//! The results of the Sudoku commands.

use crate::process::transcript_tests;
use crate::puzzles::{
    BLANK, CONFLICTING, EASY, HARD, KILLER, LARGE, NEARLY_SOLVED, SMALL, SMALL_AMBIGUOUS, SOLVED,
    WITH_LETTERS,
};

transcript_tests! {
    solve_unique: "solve", [EASY, HARD];
    solve_multiple: "solve", [SMALL_AMBIGUOUS];
    solve_none: "solve", [CONFLICTING];
    solve_large_grid: "solve", [LARGE];
    solve_with_letter_symbols: "solve", [WITH_LETTERS];
    solve_first: "solve --first", [EASY, CONFLICTING];
    solve_board: "solve --board", [EASY, CONFLICTING];
    solve_first_board: "solve --first --board", [EASY, CONFLICTING];
    solve_json: "solve --json", [EASY, CONFLICTING];
    solve_variant_json: "solve --json", [KILLER];
    solve_backtracking_json: "solve --json --algorithm backtracking", [SMALL];
    solve_fewest_candidates_json: "solve --json --first --algorithm fewest-candidates", [EASY];
}

transcript_tests! {
    count_exact: "count", [SMALL_AMBIGUOUS];
    count_zero: "count", [CONFLICTING];
    count_at_limit: "count --limit 1000", [BLANK];
    count_json: "count --limit 7 --json", [EASY, BLANK];
    count_timeout: "count --limit 9999999999999 --time-limit 0.02", [BLANK];
    count_timeout_json: "count --limit 9999999999999 --time-limit 0.02 --json", [BLANK];
}

transcript_tests! {
    convert_to_line: "convert --to line", [EASY, HARD];
    convert_to_rows: "convert --to rows", [EASY, HARD];
    convert_to_triples: "convert --to triples", [SMALL];
    convert_to_forum: "convert --to forum", [EASY];
    convert_to_pencil_marks: "convert --to pencil-marks", [EASY];
    convert_to_sdk: "convert --to sdk", [EASY];
    convert_to_sdm: "convert --to sdm", [EASY];
    convert_to_ss: "convert --to ss", [EASY];
    convert_to_csv: "convert --to csv", [WITH_LETTERS];
    convert_to_opensudoku: "convert --to opensudoku", [EASY, HARD];
    convert_to_json: "convert --to json", [KILLER];
}

transcript_tests! {
    diagnose_unique: "diagnose", [EASY];
    diagnose_conflict: "diagnose", [CONFLICTING];
    diagnose_conflict_json: "diagnose --json", [CONFLICTING];
    diagnose_multiple: "diagnose", [SMALL_AMBIGUOUS];
    diagnose_multiple_json: "diagnose --json", [SMALL_AMBIGUOUS];
}

transcript_tests! {
    explain_unique: "explain", [HARD];
    explain_multiple: "explain", [SMALL_AMBIGUOUS];
    explain_none: "explain", [CONFLICTING];
    explain_json: "explain --json", [NEARLY_SOLVED];
    hints_available: "hints", [NEARLY_SOLVED];
    hints_solved: "hints", [SOLVED];
    hints_none: "hints", [CONFLICTING];
    hints_json: "hints --json", [KILLER];
}

transcript_tests! {
    rate_unique: "rate", [EASY, HARD];
    rate_not_unique: "rate", [BLANK, CONFLICTING];
    rate_json: "rate --json", [HARD, BLANK];
}

transcript_tests! {
    generate_minimal: "generate --count 3 --seed 1";
    generate_level: "generate --level medium --symmetry mirror --seed 1";
    generate_json: "generate --size 6 --seed 1 --json";
    generate_variant: "generate --size 6 --variant jigsaw --seed 1";
    generate_timeout: "generate --size 25 --seed 1 --time-limit 0.001";
}
