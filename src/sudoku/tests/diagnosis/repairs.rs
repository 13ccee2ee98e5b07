use proptest::prelude::*;
use proptest::sample::select;
use strum::VariantArray;

use super::support::{
    TypingError, arbitrary_puzzle, arbitrary_puzzle_with_verdict, compute_diagnosis,
    count_solutions_after_change, find_true_repair_index, mistype_puzzle,
};
use crate::grid::{CellIndex, Digit};
use crate::search::CancellationToken;
use crate::sudoku::diagnosis::{ClueChange, Placement, Repair, ShiftDirection};
use crate::sudoku::generator::{GeneratorConfig, Symmetry, VariantKind};
use crate::sudoku::logic::Level;
use crate::sudoku::solver::Verdict;
use crate::test_support::create_proptest_config;
use crate::test_support::sudoku::{
    EASY_PUZZLE, count_reference_solutions, create_classic_puzzle, create_digit,
    generate_minimal_puzzles,
};

proptest! {
    #![proptest_config(create_proptest_config(48))]

    #[test]
    fn every_repair_leaves_one_solution(puzzle in arbitrary_puzzle()) {
        for repair in compute_diagnosis(&puzzle).repairs {
            let repaired_puzzle = repair.apply_to(puzzle.as_ref());
            prop_assert_eq!(count_reference_solutions(&repaired_puzzle, 2), 1, "{:?}", repair);
        }
    }

    #[test]
    fn fixes_are_exactly_the_changes_that_leave_one_solution(
        puzzle in prop_oneof![
            arbitrary_puzzle_with_verdict(Verdict::None),
            arbitrary_puzzle_with_verdict(Verdict::Multiple),
        ],
    ) {
        let cells = puzzle.rules().geometry().cells();
        let side = puzzle.rules().side() as u8;
        let expected: Vec<ClueChange> = cells
            .flat_map(|cell| (0..=side).map(move |value| ClueChange { cell, digit: Digit::new(value) }))
            .filter(|&change| count_solutions_after_change(&puzzle, change) == 1)
            .collect();
        prop_assert_eq!(compute_diagnosis(&puzzle).list_fixes(), expected);
    }

    #[test]
    fn true_error_is_among_the_repairs(
        (side, variant) in select(&[(9, VariantKind::Classic), (6, VariantKind::Classic), (7, VariantKind::Jigsaw)]),
        error in select(TypingError::VARIANTS),
        seed in any::<u64>().no_shrink(),
    ) {
        let puzzle = generate_minimal_puzzles(side, variant, seed, 1).remove(0);
        let typed_puzzle = mistype_puzzle(&puzzle, error, seed);
        prop_assert!(find_true_repair_index(&typed_puzzle, &puzzle).is_some());
    }
}

#[test]
fn true_error_is_among_the_repairs_of_a_large_grid() {
    let config = GeneratorConfig {
        side: 12,
        variant: VariantKind::Classic,
        level: Some(Level::Easy),
        symmetry: Symmetry::None,
    };
    let puzzles = config.generate(1, 0..1, &CancellationToken::default(), &|_| {});
    let puzzle = puzzles.unwrap().remove(0);
    for &error in TypingError::VARIANTS {
        let typed_puzzle = mistype_puzzle(&puzzle, error, 1);
        assert!(
            find_true_repair_index(&typed_puzzle, &puzzle).is_some(),
            "{error:?}"
        );
    }
}

#[test]
fn distant_swap_is_among_the_repairs() {
    let typed_puzzle = create_classic_puzzle(&EASY_PUZZLE.replace("53", "93").replace("79", "75"));
    let index = find_true_repair_index(&typed_puzzle, &create_classic_puzzle(EASY_PUZZLE));
    assert!(index.is_some());
}

#[test]
fn unique_puzzle_has_no_repairs() {
    let diagnosis = compute_diagnosis(&create_classic_puzzle(EASY_PUZZLE));
    assert_eq!(diagnosis.repairs, []);
}

#[test]
fn shift_has_one_change_for_each_cell() {
    let clues = [(1, 5), (2, 6), (4, 7)].map(|(index, value)| Placement {
        cell: CellIndex::new(index),
        digit: create_digit(value),
    });
    let repair = Repair::ShiftedClues {
        clues: clues.to_vec(),
        direction: ShiftDirection::Left,
    };
    let expected = [(0, 5), (1, 6), (2, 0), (3, 7), (4, 0)].map(|(index, value)| ClueChange {
        cell: CellIndex::new(index),
        digit: Digit::new(value),
    });
    assert_eq!(repair.list_clue_changes(), expected);
}
