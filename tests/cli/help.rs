//! Help texts and completion scripts.

use crate::process::{run_cli, transcript_tests};

transcript_tests! {
    program: "--help";
    solve_summary: "solve -h";
    solve: "help solve";
    count: "count --help";
    convert: "convert --help";
    diagnose: "diagnose --help";
    explain: "explain --help";
    hints: "hints --help";
    rate: "rate --help";
    generate: "generate --help";
    print: "print --help";
    queens: "queens --help";
    queens_solve: "queens solve --help";
    queens_count: "queens count --help";
    queens_list: "queens list --help";
    regions: "regions --help";
    regions_generate: "regions generate --help";
    completions: "completions --help";
}

#[test]
fn version_is_the_package_version() {
    assert_eq!(
        run_cli("--version", "").stdout,
        format!("queendoku-cli {}\n", env!("CARGO_PKG_VERSION"))
    );
}

#[test]
fn completion_script_includes_help_texts() {
    let output = run_cli("completions fish", "");
    assert_eq!(output.exit_code, 0);
    assert!(
        output
            .stdout
            .contains("-l first -d 'Stop at the first solution")
    );
}
