use std::collections::HashSet;
use std::time::Duration;

use fastrand::Rng;
use proptest::prelude::*;
use strum::VariantArray;

use super::propagator::Propagator;
use super::sat_encoding::SatEncoding;
use super::{Solution, Solver, Verdict};
use crate::grid::{CellIndex, Digit, DigitGrid, DigitSet};
use crate::search::CancellationToken;
use crate::search::simd::list_available_levels;
use crate::sudoku::generator::VariantKind;
use crate::sudoku::{Cage, Puzzle, PuzzleRef, Rules, Switch, Variant};
use crate::test_support::create_proptest_config;
use crate::test_support::sudoku::{
    EASY_PUZZLE, EASY_SOLUTION, HARDEST_PUZZLE, ReferenceSolver, arbitrary_mutated_puzzle,
    count_reference_solutions, create_cells, create_classic_puzzle, generate_minimal_puzzles,
    is_reference_solution, mutate_puzzle, parse_grid, shuffle_classic_grid,
};

/// Digits 1 to 4 have only three cells left in the first box. No triad shows that, so a search detects it late.
const CROWDED_BOX_GRID: &str =
    "...1234.....4..123...............................................................";

/// Peter Norvig's unsolvable grid, from "Solving Every Sudoku Puzzle".
const NORVIG_GRID: &str =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";

fn create_solver() -> Solver {
    Solver::new(&CancellationToken::default())
}

/// Returns the name of each SIMD level that the CPU supports, with a solver for it.
fn create_simd_solvers() -> impl Iterator<Item = (&'static str, Solver)> {
    list_available_levels().into_iter().map(|available| {
        (
            available.name,
            create_solver().with_simd_level(available.level),
        )
    })
}

fn borrow_puzzles(puzzles: &[Puzzle]) -> Vec<PuzzleRef<'_>> {
    puzzles.iter().map(Puzzle::as_ref).collect()
}

fn create_blank_puzzle(side: usize) -> Puzzle {
    Puzzle::blank(Rules::from_side(side).unwrap().clone())
}

/// Returns the solution count of each puzzle, after asserting that every solution is valid and reported once.
fn count_valid_solutions(solver: &mut Solver, puzzles: &[Puzzle], limit: u64) -> Vec<u64> {
    let references = Vec::from_iter(puzzles.iter().map(ReferenceSolver::new));
    let mut solutions = HashSet::new();
    let counts = solver.search(&borrow_puzzles(puzzles), limit, &mut |found| {
        assert!(
            references[found.puzzle_index].is_solution(found.grid),
            "invalid: {found:?}"
        );
        let is_new = solutions.insert((found.puzzle_index, found.grid.to_grid()));
        assert!(is_new, "reported twice: {found:?}");
    });
    counts
        .iter()
        .map(|count| count.to_result().unwrap())
        .collect()
}

/// Asserts that the solver finds `expected_counts` valid solutions on every SIMD level.
fn assert_solution_counts(puzzles: &[Puzzle], limit: u64, expected_counts: &[u64]) {
    for (level, mut solver) in create_simd_solvers() {
        let counts = count_valid_solutions(&mut solver, puzzles, limit);
        assert_eq!(counts, expected_counts, "level={level}");
    }
}

fn assert_matches_reference(puzzles: &[Puzzle], limit: u64) {
    let counts = puzzles
        .iter()
        .map(|puzzle| count_reference_solutions(puzzle, limit));
    assert_solution_counts(puzzles, limit, &Vec::from_iter(counts));
}

/// Returns `puzzle` with a redundant cage in its first row, which selects the general solver.
fn add_redundant_cage(puzzle: &Puzzle) -> Puzzle {
    let mut variant = puzzle.rules().variant().clone();
    variant.cages.push(Cage {
        cells: create_cells([0, 1]),
        sum: None,
    });
    let rules = Rules::new(variant).unwrap();
    PuzzleRef {
        rules: &rules,
        ..puzzle.as_ref()
    }
    .to_puzzle()
}

/// Generates batches of up to 80 puzzles, so that some have fewer puzzles than lanes and some have more.
fn arbitrary_classic_batch() -> impl Strategy<Value = Vec<Puzzle>> {
    proptest::collection::vec(arbitrary_mutated_puzzle(9, VariantKind::Classic), 1..80)
}

fn arbitrary_variant_puzzle() -> impl Strategy<Value = Puzzle> {
    prop_oneof![
        arbitrary_mutated_puzzle(4, VariantKind::Killer),
        arbitrary_mutated_puzzle(6, VariantKind::Killer),
        arbitrary_mutated_puzzle(6, VariantKind::Classic),
        arbitrary_mutated_puzzle(6, VariantKind::Diagonal),
        arbitrary_mutated_puzzle(7, VariantKind::Jigsaw),
        arbitrary_mutated_puzzle(8, VariantKind::Classic),
    ]
}

/// Generates isomorphs of a hard puzzle with one cell changed, whose searches are long enough to be speculative.
fn arbitrary_hard_puzzle() -> impl Strategy<Value = Puzzle> {
    let clue = proptest::option::of((0..9usize).prop_map(Digit::from_index));
    (any::<u64>(), 0..81usize, clue).prop_map(|(seed, cell, clue)| {
        let grid = parse_grid(HARDEST_PUZZLE);
        let mut clues = shuffle_classic_grid(grid.as_ref(), &mut Rng::with_seed(seed));
        clues.set(CellIndex::new(cell), clue);
        Puzzle::new(Rules::classic().clone(), clues).unwrap()
    })
}

proptest! {
    #![proptest_config(create_proptest_config(4))]

    #[test]
    fn classic_counts_match_the_reference(puzzles in arbitrary_classic_batch()) {
        assert_matches_reference(&puzzles, 60);
    }

    #[test]
    fn first_solution_is_independent_of_simd_level_and_batch(puzzles in arbitrary_classic_batch()) {
        let expected = Vec::from_iter(puzzles.iter().map(|puzzle| puzzle.solve().grid));
        for (level, mut solver) in create_simd_solvers() {
            let solutions = solver.solve_batch(&borrow_puzzles(&puzzles), 9);
            let grids = Vec::from_iter(solutions.iter().map(|(_, grid)| Some(grid?.to_grid())));
            prop_assert_eq!(&grids, &expected, "level={}", level);
        }
    }

    #[test]
    fn general_solver_matches_the_simd_solver(puzzles in arbitrary_classic_batch()) {
        let caged_puzzles = Vec::from_iter(puzzles.iter().map(add_redundant_cage));
        let general_counts = count_valid_solutions(&mut create_solver(), &caged_puzzles, 300);
        assert_solution_counts(&puzzles, 300, &general_counts);
    }

    #[test]
    fn isomorphs_of_sparse_unsolvable_grids_are_refuted(seeds in any::<[u64; 25]>()) {
        let mut puzzles = Vec::new();
        for seed in seeds {
            for grid in [CROWDED_BOX_GRID, NORVIG_GRID].map(parse_grid) {
                let clues = shuffle_classic_grid(grid.as_ref(), &mut Rng::with_seed(seed));
                puzzles.push(Puzzle::new(Rules::classic().clone(), clues).unwrap());
            }
        }
        assert_solution_counts(&puzzles, 2, &[0; 50]);
    }
}

proptest! {
    #![proptest_config(create_proptest_config(40))]

    #[test]
    fn speculative_search_matches_the_sequential_search(puzzle in arbitrary_hard_puzzle()) {
        let expected_count = count_reference_solutions(&puzzle, 3);
        for (level, mut solver) in create_simd_solvers() {
            // A search with a limit of 1 is never speculative.
            let sequential = solver.solve_batch(&[puzzle.as_ref()], 1);
            let speculative = solver.solve_batch(&[puzzle.as_ref()], 3);
            let (_, expected_grid) = sequential.iter().next().unwrap();
            let (count, grid) = speculative.iter().next().unwrap();
            prop_assert_eq!(count.count, expected_count, "level={}", level);
            prop_assert_eq!(grid, expected_grid, "level={}", level);
        }
    }

    #[test]
    fn variant_counts_match_the_reference(puzzle in arbitrary_variant_puzzle()) {
        assert_matches_reference(&[puzzle], 40);
    }

    #[test]
    fn sat_encoding_has_the_solutions_of_the_reference(puzzle in arbitrary_variant_puzzle()) {
        prop_assert_eq!(count_sat_solutions(&puzzle, 10), count_reference_solutions(&puzzle, 10));
    }
}

/// Counts up to `limit` models of the SAT encoding, after asserting that each is a solution.
fn count_sat_solutions(puzzle: &Puzzle, limit: u64) -> u64 {
    let Ok(candidates) = Propagator::new(puzzle.rules()).propagate_clues(puzzle.as_ref()) else {
        return 0;
    };
    let token = CancellationToken::default();
    let mut encoding = SatEncoding::new(puzzle.rules(), &candidates);
    for count in 0..limit {
        let Some(solution) = encoding.find_solution(&candidates, &token).unwrap() else {
            return count;
        };
        assert!(is_reference_solution(puzzle, solution.as_ref()));
        encoding.block_solution(solution.as_ref());
    }
    limit
}

/// Returns a puzzle for each switch on two sides, with Windoku's regions where they exist and a full first row.
fn create_switch_puzzles() -> Vec<Puzzle> {
    let mut puzzles = Vec::new();
    for &switch in Switch::VARIANTS {
        for side in [4, 6] {
            let rules = Rules::new(Variant {
                switches: vec![switch],
                extra_regions: Variant::create_windows(side),
                ..Variant::plain(side)
            });
            let clues: DigitGrid = (0..side * side)
                .map(|index| (index < side).then(|| Digit::from_index(index)))
                .collect();
            puzzles.push(Puzzle::new(rules.unwrap(), clues).unwrap());
        }
    }
    puzzles
}

#[test]
fn counts_for_every_switch_match_the_reference() {
    assert_matches_reference(&create_switch_puzzles(), 40);
}

#[test]
fn sat_encoding_enforces_every_switch() {
    for puzzle in create_switch_puzzles() {
        assert_eq!(
            count_sat_solutions(&puzzle, 10),
            count_reference_solutions(&puzzle, 10)
        );
    }
}

#[test]
fn reference_counts_the_288_grids_of_side_four() {
    assert_eq!(
        count_reference_solutions(&create_blank_puzzle(4), u64::MAX),
        288
    );
}

#[test]
fn mutated_puzzles_have_every_verdict() {
    let mut rng = Rng::with_seed(1);
    let puzzles = generate_minimal_puzzles(9, VariantKind::Classic, 1, 40);
    let verdicts = Vec::from_iter(
        puzzles
            .iter()
            .map(|puzzle| mutate_puzzle(puzzle, &mut rng).solve().verdict),
    );
    for verdict in [Verdict::None, Verdict::Unique, Verdict::Multiple] {
        assert!(verdicts.contains(&verdict), "verdict={verdict:?}");
    }
}

#[test]
fn puzzle_is_solved_without_a_token() {
    let expected = Solution {
        verdict: Verdict::Unique,
        grid: Some(parse_grid(EASY_SOLUTION)),
    };
    assert_eq!(create_classic_puzzle(EASY_PUZZLE).solve(), expected);
}

#[test]
fn limit_of_zero_finds_no_solution() {
    assert_solution_counts(
        &[create_blank_puzzle(9), create_blank_puzzle(4)],
        0,
        &[0, 0],
    );
}

#[test]
fn exclusions_that_violate_the_pigeonhole_principle_are_refuted() {
    // Seven cells of the first row are limited to five digits.
    let mut excluded = vec![DigitSet::EMPTY; 81];
    for cell in (0..7).chain([13, 26, 27]) {
        excluded[cell] = DigitSet::full(4);
    }
    let puzzle = create_blank_puzzle(9).with_exclusions(excluded).unwrap();
    assert_solution_counts(&[puzzle], 2, &[0]);
}

#[test]
fn general_solver_refutes_a_sparse_unsolvable_grid() {
    let puzzle = add_redundant_cage(&create_classic_puzzle(NORVIG_GRID));
    assert_eq!(puzzle.solve().verdict, Verdict::None);
}

#[test]
fn cancellation_interrupts_the_search() {
    for puzzle in [9, 16].map(create_blank_puzzle) {
        for available in list_available_levels() {
            let token = CancellationToken::default();
            let mut solver = Solver::new(&token).with_simd_level(available.level);
            let counts = solver.search(&[puzzle.as_ref()], u64::MAX, &mut |_| token.cancel());
            assert!(counts[0].is_interrupted, "level={}", available.name);
        }
    }
}

#[test]
fn timeout_interrupts_only_the_puzzle_that_exceeds_it() {
    for side in [9, 16] {
        let puzzles = [
            create_blank_puzzle(side),
            create_classic_puzzle(EASY_PUZZLE),
        ];
        for (level, solver) in create_simd_solvers() {
            let mut solver = solver.with_timeout(Duration::from_millis(5));
            let counts = solver.search(&borrow_puzzles(&puzzles), u64::MAX, &mut |_| {});
            assert!(counts[0].is_interrupted, "level={level}");
            assert_eq!(counts[1].to_result(), Ok(1), "level={level}");
        }
    }
}
