use super::support::{TypingError, find_true_repair_index, mistype_puzzle};
use crate::search::CancellationToken;
use crate::sudoku::generator::{GeneratorConfig, Symmetry};

const PUZZLE_COUNT: u64 = 20;

/// Returns the number of minimal puzzles with `symmetry` in which the repair of `error` ranks first.
fn count_first_ranks(symmetry: Symmetry, error: TypingError) -> usize {
    let config = GeneratorConfig {
        level: None,
        symmetry,
        ..GeneratorConfig::default()
    };
    let puzzles = config.generate(3, 0..PUZZLE_COUNT, &CancellationToken::default(), &|_| {});
    let cases = puzzles.unwrap().into_iter().zip(0..);
    let indices = cases.map(|(puzzle, seed)| {
        find_true_repair_index(&mistype_puzzle(&puzzle, error, seed), &puzzle)
    });
    indices.filter(|&index| index == Some(0)).count()
}

#[test]
fn move_that_restores_a_symmetry_ranks_first() {
    for symmetry in [Symmetry::Rotational, Symmetry::Mirror, Symmetry::Diagonal] {
        let count = count_first_ranks(symmetry, TypingError::MovedClue);
        assert!(count >= 18, "{symmetry:?}: {count} of {PUZZLE_COUNT}");
    }
}

#[test]
fn erasure_that_restores_a_symmetry_ranks_first() {
    let count = count_first_ranks(Symmetry::Rotational, TypingError::ExtraClue);
    assert!(count >= 18, "{count} of {PUZZLE_COUNT}");
}

#[test]
fn erasure_that_restores_minimality_ranks_first() {
    let count = count_first_ranks(Symmetry::None, TypingError::ExtraClue);
    assert!(count >= 14, "{count} of {PUZZLE_COUNT}");
}
