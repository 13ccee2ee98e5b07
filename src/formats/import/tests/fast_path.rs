//! The fast path for lines of 81 characters gives the same records as the general one.

use std::sync::LazyLock;

use proptest::prelude::*;

use super::support::{format_bytes, solve_to_bytes};
use crate::formats::tests::read_records;
use crate::sudoku::generator::VariantKind;
use crate::test_support::create_proptest_config;
use crate::test_support::sudoku::generate_minimal_puzzles;

/// Puzzles, their solutions, and the lines that interact with them.
static LINES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let mut lines = Vec::new();
    for puzzle in generate_minimal_puzzles(9, VariantKind::Classic, 1, 2) {
        let clues = puzzle.clues().to_string();
        lines.extend([
            clues.replace('.', "0"),
            clues.replacen('.', "0", 1),
            clues[..40].to_owned(),
            clues,
        ]);
        lines.extend(std::iter::repeat_n(
            format_bytes(&solve_to_bytes(&puzzle)),
            2,
        ));
    }
    lines.extend([
        "123456789".repeat(9),
        ".".repeat(81),
        "111222333".repeat(3) + &"444555666".repeat(3) + &"777888999".repeat(3),
    ]);
    lines.extend(["", "Title", "# 9x9", "7", "1...2.....3....4"].map(String::from));
    lines
});

proptest! {
    #![proptest_config(create_proptest_config(1000))]

    #[test]
    fn trailing_space_changes_no_record(lines in prop::collection::vec(prop::sample::select(LINES.as_slice()), 1..12)) {
        // The fast path takes no line that ends in a space.
        let [plain, padded] = ["\n", " \n"].map(|terminator| read_records(lines.join(terminator) + terminator));
        let [plain, padded] = [plain, padded].map(|records| Vec::from_iter(records.into_iter().map(|record| record.map(|session| session.to_puzzle()))));
        prop_assert_eq!(plain, padded);
    }
}
