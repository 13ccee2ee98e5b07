//! Warnings, invalid input and invalid usage.

use crate::process::{create_command, run_cli, run_command, transcript_tests};
use crate::puzzles::{EASY, IMPOSSIBLE_CAGE, KILLER, TRUNCATED, WITH_LETTERS, WITH_RULES_TEXT};

transcript_tests! {
    invalid_record_does_not_stop_the_rest: "count", [EASY, TRUNCATED, EASY];
    missing_file: "solve no-such-file";
    empty_input: "rate";
    impossible_cage: "solve", [IMPOSSIBLE_CAGE];
    unchecked_rules: "solve --json", [WITH_RULES_TEXT];
    convert_reports_losses: "convert --to line", [WITH_LETTERS];
    convert_rejects_unsupported_rules: "convert --to line", [KILLER];
    generate_size_out_of_range: "generate --size 3";
    queens_count_size_out_of_range: "queens count 33";
    queens_size_overflow: "queens solve 99999999999999999999999";
    queens_drawing_size_out_of_range: "queens solve 1001 --board";
    queen_outside_board: "queens solve 8 --queen 9,1";
    queens_missing_file: "queens list no-such-file";
}

transcript_tests! {
    unknown_command: "slove";
    unknown_format: "convert --to pdf";
    zero_time_limit: "solve --time-limit 0";
    invalid_puzzles_per_page: "print --output unused.pdf --per-page 3";
    zero_based_queen: "queens solve 8 --queen 0,1";
    part_out_of_range: "queens count 8 --part 3/2";
}

#[test]
fn json_error_record_repeats_the_message() {
    let output = run_cli("solve --json", TRUNCATED);
    let record: serde_json::Value = serde_json::from_str(&output.stdout).unwrap();
    assert_eq!(
        record,
        serde_json::json!({ "status": "error", "error": output.stderr.trim_end() })
    );
    assert_eq!(output.exit_code, 2);
}

#[test]
fn missing_command_prints_the_help() {
    let output = run_cli("", "");
    assert_eq!(output.stderr, run_cli("--help", "").stdout);
    assert_eq!(output.exit_code, 2);
}

#[test]
fn unknown_simd_level_is_rejected() {
    let output = run_command(create_command("solve").env("QUEENDOKU_SIMD", "mmx"), EASY);
    assert_eq!((output.exit_code, output.stdout.as_str()), (2, ""));
    assert!(output.stderr.contains("QUEENDOKU_SIMD=mmx"));
}
