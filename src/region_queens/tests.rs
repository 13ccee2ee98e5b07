use std::assert_matches;

use proptest::prelude::*;
use strum::VariantArray;

use super::textbook::RegionStrategy;
use super::{RegionBoard, RegionError};
use crate::grid::{Coordinates, RegionMap};
use crate::queens::BoardConfig;
use crate::queens::logic::{Depth, Ending, House, HouseKind, Position, compute_path};
use crate::search::backtrack::{Algorithm, Backtracker};
use crate::search::{CancellationToken, Interrupted};
use crate::sudoku::generator::GenerationError;
use crate::sudoku::logic::Level;
use crate::test_support::create_proptest_config;
use crate::test_support::queens::{Reference, generate_regions};

/// Returns the board whose region at each row and column is the result of `get_region`.
fn create_board(size: usize, get_region: impl Fn(usize, usize) -> usize) -> RegionBoard {
    let regions = (0..size * size).map(|index| Some(get_region(index / size, index % size) as u8));
    RegionBoard::new(&regions.collect()).unwrap()
}

fn generate_board(size: usize, level: Level, seed: u64) -> Result<RegionBoard, GenerationError> {
    RegionBoard::generate(
        BoardConfig { size, level },
        seed,
        0,
        &CancellationToken::default(),
    )
}

fn assert_valid_path(regions: &RegionMap) {
    let reference = Reference::from_regions(regions);
    let solutions = reference.list_solutions(|_| true);
    let layout = RegionBoard::new(regions).unwrap().into_layout();
    let token = CancellationToken::default();
    let path = compute_path(&layout, Position::empty(&layout), Depth::Search, &token).unwrap();
    for (index, step) in path.steps.iter().enumerate() {
        reference.assert_valid_step(step, &path.compute_position(&layout, index), &solutions);
    }
    match solutions.len() {
        0 => assert_matches!(path.ending, Ending::Contradiction(_)),
        1 => assert_eq!(path.ending, Ending::Solved),
        _ => assert_eq!(path.ending, Ending::Stalled),
    }
}

proptest! {
    #![proptest_config(create_proptest_config(200))]

    #[test]
    fn search_and_count_match_brute_force(regions in generate_regions(8)) {
        let expected = Reference::from_regions(&regions).list_solutions(|_| true);
        let board = RegionBoard::new(&regions).unwrap();
        let token = CancellationToken::default();
        let mut solutions = board.find_solutions(usize::MAX, &token).unwrap();
        solutions.sort();
        let to_squares = |columns: &Vec<usize>| Vec::from_iter(Coordinates::iter_columns(columns));
        prop_assert_eq!(&Vec::from_iter(solutions.iter().map(to_squares)), &expected);
        prop_assert_eq!(board.count_solutions(&token), Ok(expected.len() as u64));
    }

    #[test]
    fn steps_match_brute_force(regions in generate_regions(7)) {
        assert_valid_path(&regions);
    }

    #[test]
    fn textbook_searches_match_brute_force(regions in generate_regions(6)) {
        let reference = Reference::from_regions(&regions);
        let expected = reference.list_solutions(|_| true).len() as u64;
        for &algorithm in Algorithm::VARIANTS {
            let strategy = RegionStrategy::new(&regions,  algorithm);
            let outcome = Backtracker::new(strategy).solve(u64::MAX, &CancellationToken::default());
            prop_assert_eq!(outcome.unwrap().solution_count, expected);
        }
    }
}

proptest! {
    #![proptest_config(create_proptest_config(24))]

    #[test]
    fn generated_board_is_connected_unique_and_of_its_level(
        size in 5..=8_usize,
        level in prop::sample::select(&BoardConfig::LEVELS),
        seed: u64,
    ) {
        let board = generate_board(size, level, seed).unwrap();
        let regions = board.to_region_map();
        prop_assert_eq!(Reference::from_regions(&regions).list_solutions(|_| true).len(), 1);
        prop_assert_eq!(board.compute_level(&CancellationToken::default()), Ok(Some(level)));
        assert_valid_path(&regions);
        for index in 0..size {
            let squares = board.layout.get_squares(House { kind: HouseKind::Region, index });
            prop_assert_eq!(squares.find_component(squares.iter().next().unwrap()), squares);
        }
    }
}

/// With a row for each region, the count is that of Hertzsprung's problem, OEIS A002464.
#[test]
fn count_of_row_regions_is_hertzsprungs_number() {
    let count = create_board(14, |row, _| row).count_solutions(&CancellationToken::default());
    assert_eq!(count, Ok(11_661_506_218));
}

#[test]
fn too_many_regions_in_few_rows_are_refuted_without_enumeration() {
    // Fifteen regions share the first fourteen rows, which backtracking alone would fill in about 14! ways.
    let board = create_board(20, |row, column| {
        if row < 14 {
            (row + column) % 15
        } else {
            15 + column % 5
        }
    });
    let token = CancellationToken::default().with_timeout(std::time::Duration::from_mins(1));
    assert_eq!(board.find_solutions(2, &token), Ok(Vec::new()));
}

#[test]
fn cancelled_count_is_interrupted() {
    let token = CancellationToken::default();
    token.cancel();
    assert_eq!(
        create_board(20, |row, _| row).count_solutions(&token),
        Err(Interrupted)
    );
}

#[test]
fn seed_determines_the_board() {
    let generate = |seed| generate_board(6, Level::Medium, seed).unwrap();
    assert_eq!(generate(1), generate(1));
    assert_ne!(generate(1), generate(2));
}

#[test]
fn size_outside_the_limit_is_not_generated() {
    for size in [0, 3, 21] {
        let result = generate_board(size, Level::Easy, 0);
        assert_matches!(result, Err(GenerationError::BoardSizeOutOfRange { .. }));
    }
}

#[test]
fn invalid_maps_are_rejected() {
    let create_error = |regions: &[u8]| {
        RegionBoard::new(&regions.iter().copied().map(Some).collect()).unwrap_err()
    };
    assert_eq!(
        create_error(&[0; 9]),
        RegionError::SizeOutOfRange { size: 3 }
    );
    assert_eq!(
        create_error(&[0; 17]),
        RegionError::NotSquare { square_count: 17 }
    );
    assert_eq!(
        create_error(&[4; 16]),
        RegionError::UnassignedSquares { count: 16 }
    );
    assert_eq!(
        create_error(&[0; 16]),
        RegionError::WrongRegionCount { size: 4, count: 1 }
    );
}
