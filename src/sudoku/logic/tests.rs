use std::assert_matches;
use std::collections::BTreeSet;

use proptest::prelude::*;
use strum::VariantArray;

use super::techniques::{FORCING_FINDERS, PATTERN_FINDERS};
use super::{
    Figure, Level, Position, Rating, Step, Technique, compute_path, count_techniques,
    find_all_steps, find_easiest_step, rate_puzzle,
};
use crate::grid::{CellIndex, DigitGrid, DigitSet};
use crate::search::{CancellationToken, Interrupted};
use crate::sudoku::generator::VariantKind;
use crate::sudoku::{Puzzle, Rules};
use crate::test_support::create_proptest_config;
use crate::test_support::logic::{
    compute_full_path, create_start_position, load_technique_examples,
};
use crate::test_support::sudoku::{
    EASY_PUZZLE, EASY_SOLUTION, HARDEST_PUZZLE, count_reference_solutions, create_cells,
    create_classic_puzzle, create_digit, find_solution, generate_minimal_puzzles,
    is_reference_solution, parse_grid,
};

const UNIQUENESS_TECHNIQUES: [Technique; 5] = [
    Technique::UniqueRectangle,
    Technique::UniqueLoop,
    Technique::HiddenRectangle,
    Technique::AvoidableRectangle,
    Technique::Bug,
];

fn assert_step_is_sound(step: &Step, puzzle: &Puzzle, solution: &DigitGrid) {
    for candidate in &step.placements {
        assert_eq!(
            solution.get(candidate.cell),
            Some(candidate.digit),
            "{step:?}"
        );
    }
    for candidate in &step.eliminations {
        assert_ne!(
            solution.get(candidate.cell),
            Some(candidate.digit),
            "{step:?}"
        );
    }
    let is_single = matches!(
        step.technique,
        Technique::FullHouse | Technique::HiddenSingle | Technique::NakedSingle
    );
    assert_eq!(step.placements.is_empty(), !is_single, "{step:?}");
    assert_eq!(step.eliminations.is_empty(), is_single, "{step:?}");
    assert_ne!(
        step.to_figure(puzzle.rules()),
        Figure::default(),
        "{step:?}"
    );
}

/// Returns true if `step` is an advanced pattern, or any elimination in a killer puzzle.
fn is_advanced_pattern(step: &Step, puzzle: &Puzzle) -> bool {
    let is_killer_elimination = !puzzle.rules().sums().is_empty() && step.placements.is_empty();
    step.technique < Technique::ForcingChains
        && (step.rating.level() >= Level::Expert || is_killer_elimination)
}

/// Checks the solution path of `puzzle` against its solution. At the start and before each advanced pattern, it also
/// checks every other available step, none of which may be easier. Returns the techniques of the checked steps.
fn verify_steps(puzzle: &Puzzle) -> BTreeSet<Technique> {
    let solution = find_solution(puzzle);
    assert!(is_reference_solution(puzzle, solution.as_ref()));
    let mut position = create_start_position(puzzle);
    let path = compute_full_path(position.clone());
    assert!(path.is_solved || !puzzle.rules().is_classic());
    let mut techniques = BTreeSet::new();
    for (index, step) in path.steps.iter().enumerate() {
        let mut checked_steps = vec![step.clone()];
        if index == 0 || is_advanced_pattern(step, puzzle) {
            checked_steps.extend(find_all_steps(&position, &CancellationToken::default()).unwrap());
        }
        for checked_step in &checked_steps {
            assert!(
                checked_step.rating >= step.rating,
                "{checked_step:?} is easier than {step:?}"
            );
            assert_step_is_sound(checked_step, puzzle, &solution);
            techniques.insert(checked_step.technique);
        }
        position.apply(step);
    }
    techniques
}

fn generate_puzzle(side: usize, variant: VariantKind, seed: u64) -> Puzzle {
    generate_minimal_puzzles(side, variant, seed, 1).remove(0)
}

fn assert_sound_without_uniqueness(side: usize, variant: VariantKind, count: u64) {
    let puzzles = generate_minimal_puzzles(side, variant, 12, count);
    let techniques = BTreeSet::from_iter(puzzles.iter().flat_map(verify_steps));
    assert!(techniques.len() > 5, "{techniques:?}");
    assert!(
        techniques.is_disjoint(&UNIQUENESS_TECHNIQUES.into()),
        "{techniques:?}"
    );
}

fn resume_position(puzzle: &Puzzle, notes: &[DigitSet]) -> Position {
    Position::resume(
        puzzle.as_ref(),
        puzzle.clues(),
        notes,
        &CancellationToken::default(),
    )
    .unwrap()
}

proptest! {
    #![proptest_config(create_proptest_config(40))]

    #[test]
    fn classic_steps_agree_with_the_solution(seed in any::<u64>().no_shrink()) {
        verify_steps(&generate_puzzle(9, VariantKind::Classic, seed));
    }
}

proptest! {
    #![proptest_config(create_proptest_config(25))]

    #[test]
    fn killer_steps_agree_with_the_solution(seed in any::<u64>().no_shrink()) {
        verify_steps(&generate_puzzle(6, VariantKind::Killer, seed));
    }
}

#[test]
fn every_technique_has_a_sound_example() {
    let techniques = BTreeSet::from_iter(load_technique_examples().iter().flat_map(verify_steps));
    let missing_techniques = Vec::from_iter(
        Technique::VARIANTS
            .iter()
            .filter(|technique| !techniques.contains(technique)),
    );
    assert!(missing_techniques.is_empty(), "{missing_techniques:?}");
}

#[test]
fn steps_are_sound_on_a_grid_of_more_than_128_cells() {
    assert!(verify_steps(&generate_puzzle(12, VariantKind::Classic, 12)).len() > 5);
}

#[test]
fn diagonal_steps_do_not_assume_uniqueness() {
    assert_sound_without_uniqueness(9, VariantKind::Diagonal, 5);
}

#[test]
fn small_diagonal_steps_do_not_assume_uniqueness() {
    assert_sound_without_uniqueness(6, VariantKind::Diagonal, 30);
}

#[test]
fn jigsaw_steps_do_not_assume_uniqueness() {
    assert_sound_without_uniqueness(9, VariantKind::Jigsaw, 5);
}

#[test]
fn killer_steps_do_not_assume_uniqueness() {
    assert_sound_without_uniqueness(8, VariantKind::Killer, 3);
}

#[test]
fn path_does_not_choose_between_two_solutions() {
    let mut clues = parse_grid(EASY_SOLUTION);
    // These four cells can swap their 1s and 3s.
    for cell in create_cells([32, 35, 41, 44]) {
        clues.set(cell, None);
    }
    let puzzle = Puzzle::new(Rules::classic().clone(), clues).unwrap();
    assert_eq!(count_reference_solutions(&puzzle, 9), 2);
    let path = compute_full_path(resume_position(&puzzle, &[]));
    assert_eq!(path.steps, []);
    assert_eq!(path.rating(), None);
}

#[test]
fn path_omits_steps_above_the_maximum_rating() {
    let position = create_start_position(&load_technique_examples()[0]);
    let max_rating = Level::Medium.max_rating();
    let path = compute_path(position, max_rating, &CancellationToken::default(), |_| {}).unwrap();
    assert!(!path.is_solved);
    assert!(path.steps.iter().all(|step| step.rating <= max_rating));
}

#[test]
fn notes_restrict_the_candidates_of_their_cell() {
    let cell = CellIndex::new(2);
    let mut notes = vec![DigitSet::EMPTY; 81];
    // Row 1 already contains a 5.
    notes[cell] = [4, 5].into_iter().map(create_digit).collect();
    let position = resume_position(&create_classic_puzzle(EASY_PUZZLE), &notes);
    assert_eq!(
        position.candidates()[cell].to_single(),
        Some(create_digit(4))
    );
}

#[test]
fn conflicting_clues_yield_no_steps() {
    let position = resume_position(
        &create_classic_puzzle(&EASY_PUZZLE.replacen('.', "5", 1)),
        &[],
    );
    let token = CancellationToken::default();
    assert_eq!(find_easiest_step(&position, &token).unwrap(), None);
    assert_eq!(find_all_steps(&position, &token).unwrap(), []);
}

#[test]
fn cancellation_interrupts_rating() {
    let token = CancellationToken::default();
    token.cancel();
    let puzzle = create_classic_puzzle(HARDEST_PUZZLE);
    assert_matches!(rate_puzzle(puzzle.as_ref(), &token), Err(Interrupted));
}

#[test]
fn techniques_are_counted_easiest_first() {
    let path = compute_full_path(create_start_position(&create_classic_puzzle(EASY_PUZZLE)));
    let (techniques, counts): (Vec<_>, Vec<_>) = count_techniques(&path.steps).into_iter().unzip();
    assert_eq!(techniques, [Technique::FullHouse, Technique::HiddenSingle]);
    assert_eq!(counts.iter().sum::<usize>(), path.steps.len());
}

#[test]
fn finders_are_sorted_by_minimum_rating() {
    let finders = PATTERN_FINDERS.iter().chain(FORCING_FINDERS);
    assert!(finders.map(|finder| finder.min_rating).is_sorted());
}

#[test]
fn levels_change_at_the_documented_ratings() {
    for (tenths, expected) in [
        (14, Level::Easy),
        (15, Level::Medium),
        (24, Level::Medium),
        (25, Level::Hard),
        (39, Level::Hard),
        (40, Level::Expert),
        (59, Level::Expert),
        (60, Level::Extreme),
    ] {
        assert_eq!(Rating::from_tenths(tenths).level(), expected);
    }
}

#[test]
fn rating_beyond_logic_displays_as_a_lower_bound() {
    assert_eq!(Rating::BEYOND_LOGIC.to_string(), "11.5+");
}
