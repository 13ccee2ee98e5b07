//! Control characters in files, file names and arguments.

use crate::process::{create_command, run_cli, run_command};
use crate::puzzles::{WITH_LETTERS, WITH_RULES_TEXT};

#[test]
fn rules_text_is_escaped_in_a_warning() {
    let input = WITH_RULES_TEXT.replace("odd", r"\u001b[31m\u009b\u0007");
    let stderr = run_cli("solve", &input).stderr;
    assert!(stderr.contains(r"\u001b[31m\u009b\u0007"), "{stderr:?}");
}

#[test]
fn file_name_is_escaped_in_an_error() {
    let stderr = run_command(create_command("solve").arg("a\x1b[2J\nb"), "").stderr;
    assert!(stderr.starts_with(r"a\u001b[2J\u000ab: "), "{stderr:?}");
}

#[test]
fn file_name_that_resembles_an_option_is_escaped_in_the_usage_error() {
    let stderr = run_command(create_command("solve").arg("--a\rb"), "").stderr;
    assert!(stderr.contains(r"--a\u000db"), "{stderr:?}");
}

#[test]
fn json_result_keeps_its_value_without_raw_control_characters() {
    let title = "é\u{9b}\u{7f}\u{a0}";
    let stdout = run_cli("convert --to json", &WITH_LETTERS.replace("Letters", title)).stdout;
    assert!(!stdout.trim_end().contains(char::is_control), "{stdout:?}");
    let document: serde_json::Value = serde_json::from_str(&stdout).unwrap();
    assert_eq!(document["title"], title);
}
