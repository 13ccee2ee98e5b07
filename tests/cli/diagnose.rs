//! The repairs and conflicts of `diagnose`.

use crate::process::transcript_tests;
use crate::puzzles::{EASY, KILLER};

transcript_tests! {
    moved_clue: "diagnose", [EASY.replacen(".461.", "4.61.", 1)];
    moved_clue_json: "diagnose --json", [EASY.replacen(".461.", "4.61.", 1)];
    swapped_clues_json: "diagnose --json", [EASY.replacen("782", "872", 1)];
    shifted_clues: "diagnose", [EASY.replacen("629.", ".629", 1)];
    digit_without_a_cell_json: "diagnose --json", ["12....3....4..1."];
    wrong_sum: "diagnose", [KILLER.replacen(r#""sum":5"#, r#""sum":6"#, 1)];
    wrong_sum_json: "diagnose --json", [KILLER.replacen(r#""sum":5"#, r#""sum":6"#, 1)];
    unreachable_sum: "diagnose", [KILLER.replacen(r#""sum":5"#, r#""sum":50"#, 1)];
}
