//! The results of the `queens` commands.

use crate::process::transcript_tests;
use crate::puzzles::QUEENS_BOARD;

transcript_tests! {
    solve_empty_board: "queens solve 12";
    solve_with_given_queen: "queens solve 4 --queen 1,3";
    solve_with_repeated_queen: "queens solve --queen 1,2 --queen 1,2", [QUEENS_BOARD];
    solve_draws_board: "queens solve - --board", [QUEENS_BOARD];
    solve_none: "queens solve 3";
    solve_json: "queens solve 6 --board --json";
    solve_none_json: "queens solve 3 --json";
    solve_backtracking_json: "queens solve 8 --algorithm backtracking --json";
}

transcript_tests! {
    count_total: "queens count 8";
    count_distinct: "queens count 8 --distinct";
    count_part_json: "queens count 10 --part 2/3 --json";
    count_zero: "queens count 3";
    count_empty_part: "queens count 3 --part 1/2";
    count_timeout: "queens count 24 --time-limit 0.02";
}

transcript_tests! {
    list_all: "queens list 6";
    list_with_limit: "queens list 6 --limit 2";
    list_distinct: "queens list 5 --distinct";
    list_draws_matrices: "queens list 4 --matrix";
    list_json: "queens list 4 --json";
    list_none: "queens list 2";
}

const SOLVABLE_BOARD: &str = "....\n....\n....\n....\n";
const UNSOLVABLE_BOARD: &str = "Q...\n....\n....\n....\n";
const TRUNCATED_BOARD: &str = "Q...\n....\n";

transcript_tests! {
    solve_several_boards: "queens solve", [SOLVABLE_BOARD, UNSOLVABLE_BOARD];
    solve_draws_several_boards: "queens solve --board", [SOLVABLE_BOARD, UNSOLVABLE_BOARD];
    solve_one_corrupt_board: "queens solve", [TRUNCATED_BOARD];
    count_continues_after_corrupt_board: "queens count", [TRUNCATED_BOARD, SOLVABLE_BOARD];
    count_continues_after_queen_outside_board: "queens count --queen 1,2 --json", ["Q\n", SOLVABLE_BOARD];
    list_several_boards: "queens list", [SOLVABLE_BOARD, UNSOLVABLE_BOARD];
    list_several_boards_json: "queens list --json", [SOLVABLE_BOARD, UNSOLVABLE_BOARD];
}
