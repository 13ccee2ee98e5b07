use proptest::prelude::*;
use proptest::sample::Index;

use super::support::{compute_diagnosis, find_true_repair_index, replace_sum};
use crate::sudoku::diagnosis::{CageChange, ConflictCause, Repair};
use crate::sudoku::generator::VariantKind;
use crate::sudoku::solver::Verdict;
use crate::sudoku::{Cage, DefectKind, Puzzle, Rules, Variant};
use crate::test_support::create_proptest_config;
use crate::test_support::sudoku::{
    EASY_PUZZLE, count_reference_solutions, create_cells, generate_minimal_puzzles, parse_grid,
};

fn generate_killer(side: usize, seed: u64) -> Puzzle {
    generate_minimal_puzzles(side, VariantKind::Killer, seed, 1).remove(0)
}

fn get_sum(puzzle: &Puzzle, cage_index: usize) -> u32 {
    puzzle.rules().variant().cages[cage_index].sum.unwrap()
}

/// Generates a unique killer, and a copy with one wrong sum. In half of them, the last cage has no sum.
fn arbitrary_wrong_sum(side: usize) -> impl Strategy<Value = (Puzzle, Puzzle)> {
    let inputs = (any::<u64>(), any::<bool>(), any::<Index>(), 1..20u32).no_shrink();
    inputs.prop_filter_map(
        "the copy is unique",
        move |(seed, is_partial, index, sum)| {
            let mut puzzle = generate_killer(side, seed);
            let last_index = puzzle.rules().variant().cages.len() - 1;
            if is_partial {
                puzzle = replace_sum(&puzzle, last_index, None);
            }
            let typed_puzzle = replace_sum(&puzzle, index.index(last_index), Some(sum));
            (typed_puzzle.solve().verdict != Verdict::Unique).then_some((puzzle, typed_puzzle))
        },
    )
}

proptest! {
    #![proptest_config(create_proptest_config(32))]

    #[test]
    fn true_sum_is_among_the_repairs((puzzle, typed_puzzle) in arbitrary_wrong_sum(6)) {
        prop_assert!(find_true_repair_index(&typed_puzzle, &puzzle).is_some());
    }

    #[test]
    fn every_repair_of_a_wrong_sum_leaves_one_solution((_, typed_puzzle) in arbitrary_wrong_sum(4)) {
        let repairs = compute_diagnosis(&typed_puzzle).repairs;
        prop_assert!(!repairs.is_empty());
        for repair in repairs {
            prop_assert_eq!(count_reference_solutions(&repair.apply_to(typed_puzzle.as_ref()), 2), 1);
        }
    }
}

#[test]
fn wrong_total_is_a_conflict_without_clues() {
    let puzzle = generate_killer(9, 1);
    let typed_puzzle = replace_sum(&puzzle, 0, Some(get_sum(&puzzle, 0) + 1));
    let conflict = compute_diagnosis(&typed_puzzle).conflict.unwrap();
    let expected = ConflictCause::CageTotal {
        actual: 406,
        expected: 405,
    };
    assert_eq!(conflict.cause, expected);
    assert_eq!(conflict.clues, []);
}

#[test]
fn cage_that_contradicts_its_clues_gets_their_sum() {
    let mut variant = Variant::plain(9);
    variant.cages.push(Cage {
        cells: create_cells([0, 1]),
        sum: Some(9),
    });
    let puzzle = Puzzle::new(Rules::new(variant).unwrap(), parse_grid(EASY_PUZZLE)).unwrap();
    let diagnosis = compute_diagnosis(&puzzle);
    let conflict = diagnosis.conflict.unwrap();
    assert_eq!(
        conflict.list_violated_cells(puzzle.rules()),
        create_cells([0, 1])
    );
    let expected = Repair::ChangedCageSum(CageChange {
        cage_index: 0,
        old_sum: 9,
        new_sum: 8,
    });
    assert_eq!(diagnosis.repairs[0], expected);
}

#[test]
fn unreachable_sum_is_a_defect_with_the_implied_sum() {
    let puzzle = generate_killer(9, 1);
    let typed_puzzle = replace_sum(&puzzle, 2, Some(u32::MAX));
    let defect = typed_puzzle.rules().variant().find_defect().unwrap();
    let DefectKind::CageSum { implied_sum, .. } = defect.kind else {
        panic!("expected a CageSum defect, found {defect:?}");
    };
    assert_eq!(implied_sum, Some(get_sum(&puzzle, 2)));
}

#[test]
fn unreachable_sum_has_one_repair() {
    let puzzle = generate_killer(9, 1);
    let typed_puzzle = replace_sum(&puzzle, 2, Some(u32::MAX));
    let repairs = compute_diagnosis(&typed_puzzle).repairs;
    assert_eq!(repairs.len(), 1);
    assert_eq!(repairs[0].apply_to(typed_puzzle.as_ref()), puzzle);
}
