//! The results of the `regions` commands.

use crate::process::{run_cli, transcript_tests};

const UNIQUE_BOARD: &str = "ABBB\nABBC\nDDBC\nDDDC\n";
const AMBIGUOUS_BOARD: &str = "AABB\nAABB\nCCDD\nCCDD\n";
const UNSOLVABLE_BOARD: &str = "ABCC\nCCCC\nDDDD\nDDDD\n";
const SHORT_ROW_BOARD: &str = "AABB\nAABB\nCCD\nCCDD\n";
const EMOJI_BOARD: &str = "🟥🟦🟦🟦\n🟥🟦🟦🟩\n🟨🟨🟦🟩\n🟨🟨🟨🟩\n";
const HARD_BOARD: &str = "AAAABBC\nAADDBBC\nDDDDEEC\nDDDEEEF\nGDEEEFF\nGDGGEEF\nGGGGFFF\n";

transcript_tests! {
    solve_each_verdict: "regions solve", [UNIQUE_BOARD, AMBIGUOUS_BOARD, UNSOLVABLE_BOARD];
    solve_json: "regions solve --json", [EMOJI_BOARD, AMBIGUOUS_BOARD, UNSOLVABLE_BOARD];
    solve_draws_boards: "regions solve --board", [UNIQUE_BOARD, UNSOLVABLE_BOARD];
    count_continues_after_short_row: "regions count", [SHORT_ROW_BOARD, AMBIGUOUS_BOARD];
    count_json: "regions count --json", [AMBIGUOUS_BOARD];
    explain_hard_board: "regions explain", [HARD_BOARD];
    explain_without_unique_solution: "regions explain", [AMBIGUOUS_BOARD, UNSOLVABLE_BOARD];
    explain_json_uses_the_labels_of_the_input: "regions explain --json", [EMOJI_BOARD];
    generate_boards: "regions generate --size 5 --level easy --count 2 --seed 1";
    generate_json: "regions generate --size 5 --seed 1 --json";
    generate_size_outside_limit: "regions generate --size 21";
    missing_file: "regions solve missing.txt";
}

#[test]
fn generated_boards_do_not_depend_on_the_thread_count() {
    let generate = |threads| {
        let arguments = format!("regions generate --size 6 --count 8 --seed 2 --threads {threads}");
        run_cli(&arguments, "").stdout
    };
    assert_eq!(generate(1), generate(3));
}

#[test]
fn json_output_is_valid_input() {
    let json = run_cli("regions solve --json", HARD_BOARD).stdout;
    assert_eq!(run_cli("regions solve --json", &json).stdout, json);
}
