use std::assert_matches;
use std::fmt::Write;
use std::ops::Range;
use std::sync::LazyLock;

use strum::VariantArray;

use super::{GenerationError, GeneratorConfig, Symmetry, VariantKind};
use crate::grid::CellIndex;
use crate::i18n::Localize;
use crate::search::CancellationToken;
use crate::sudoku::logic::{Level, rate_puzzle};
use crate::sudoku::solver::Verdict;
use crate::sudoku::{Puzzle, RulesError, Symbols};
use crate::test_support::sudoku::{count_reference_solutions, generate_minimal_puzzles};

const SEED: u64 = 7;

/// A 9×9 puzzle of each variant and level, cycling through the symmetries. Killers stop at the hard level.
static RATED_SAMPLES: LazyLock<Vec<(GeneratorConfig, Puzzle)>> = LazyLock::new(|| {
    let mut symmetries = [Symmetry::Rotational, Symmetry::Mirror, Symmetry::Diagonal]
        .into_iter()
        .cycle();
    let mut samples = Vec::new();
    for &variant in VariantKind::VARIANTS {
        for &level in Level::VARIANTS {
            if variant != VariantKind::Killer || level <= Level::Hard {
                let config = GeneratorConfig {
                    symmetry: symmetries.next().unwrap(),
                    ..create_config(9, variant, Some(level))
                };
                samples.push((config, generate_first_puzzle(config).unwrap()));
            }
        }
    }
    samples
});

fn create_config(side: usize, variant: VariantKind, level: Option<Level>) -> GeneratorConfig {
    GeneratorConfig {
        side,
        variant,
        level,
        symmetry: Symmetry::Rotational,
    }
}

fn generate_puzzles(
    config: GeneratorConfig,
    indices: Range<u64>,
) -> Result<Vec<Puzzle>, GenerationError> {
    config.generate(SEED, indices, &CancellationToken::default(), &|_| {})
}

fn generate_first_puzzle(config: GeneratorConfig) -> Result<Puzzle, GenerationError> {
    Ok(generate_puzzles(config, 0..1)?.remove(0))
}

/// Formats `config`, then the clues, the jigsaw regions and the cages of `puzzle`.
fn format_sample(config: GeneratorConfig, puzzle: &Puzzle) -> String {
    let mut text = format!(
        "size={} variant={} level={} symmetry={}\n",
        config.side,
        <&str>::from(config.variant),
        config.level.map_or("none", Into::into),
        <&str>::from(config.symmetry),
    );
    text.extend(
        puzzle
            .clues()
            .iter()
            .map(|clue| Symbols::default().format_cell(clue)),
    );
    let variant = puzzle.rules().variant();
    if variant.is_jigsaw() {
        text.push(' ');
        text.extend(
            variant
                .regions
                .iter()
                .flatten()
                .map(|region| char::from(b'a' + region)),
        );
    }
    for cage in &variant.cages {
        let indices = Vec::from_iter(cage.cells.iter().map(|cell| cell.get()));
        write!(text, " {}={indices:?}", cage.sum.unwrap()).unwrap();
    }
    text
}

#[test]
fn rated_puzzles_are_unique() {
    for (config, puzzle) in RATED_SAMPLES.iter() {
        assert_eq!(puzzle.solve().verdict, Verdict::Unique, "{config:?}");
    }
}

#[test]
fn rated_puzzles_have_the_requested_level() {
    for (config, puzzle) in RATED_SAMPLES.iter() {
        let rating = rate_puzzle(puzzle.as_ref(), &CancellationToken::default()).unwrap();
        assert_eq!(Some(rating.level()), config.level, "{config:?}");
    }
}

#[test]
fn clue_patterns_have_the_requested_symmetry() {
    for (config, puzzle) in RATED_SAMPLES.iter() {
        let has_clue = |index| puzzle.clues().get(CellIndex::new(index)).is_some();
        for index in 0..81 {
            let image = match config.symmetry {
                Symmetry::Rotational => 80 - index,
                Symmetry::Mirror => index / 9 * 9 + 8 - index % 9,
                Symmetry::Diagonal => index % 9 * 9 + index / 9,
                Symmetry::None => index,
            };
            assert_eq!(has_clue(index), has_clue(image), "{config:?}");
        }
    }
}

#[test]
fn only_classic_puzzles_have_plain_rules() {
    for (config, puzzle) in RATED_SAMPLES.iter() {
        assert_eq!(
            puzzle.rules().is_plain(),
            config.variant == VariantKind::Classic,
            "{config:?}"
        );
    }
}

#[test]
fn generated_rules_have_no_defect() {
    for (config, puzzle) in RATED_SAMPLES.iter() {
        assert_eq!(puzzle.rules().variant().find_defect(), None, "{config:?}");
    }
}

#[test]
fn jigsaw_regions_are_irregular_on_prime_and_composite_sides() {
    for side in [5, 6, 7, 11] {
        let config = create_config(side, VariantKind::Jigsaw, Some(Level::Easy));
        for puzzle in generate_puzzles(config, 0..5).unwrap() {
            assert!(puzzle.rules().variant().is_jigsaw(), "side={side}");
        }
    }
}

#[test]
fn puzzles_without_a_level_are_minimal() {
    for puzzle in generate_minimal_puzzles(9, VariantKind::Classic, 8, 20) {
        assert_eq!(count_reference_solutions(&puzzle, 2), 1);
        for (cell, _) in puzzle.clues().iter_filled() {
            let mut reduced_puzzle = puzzle.clone();
            reduced_puzzle.set_clue(cell, None);
            assert_eq!(reduced_puzzle.solve().verdict, Verdict::Multiple);
        }
    }
}

#[test]
fn puzzle_is_independent_of_the_requested_index_range() {
    let config = create_config(9, VariantKind::Classic, None);
    assert_eq!(
        generate_puzzles(config, 0..40).unwrap()[33],
        generate_puzzles(config, 33..34).unwrap()[0]
    );
}

#[test]
fn seeded_puzzles_match_the_snapshot() {
    let mut samples = RATED_SAMPLES.clone();
    for config in [
        create_config(4, VariantKind::Killer, None),
        create_config(5, VariantKind::Jigsaw, None),
        create_config(6, VariantKind::Diagonal, None),
        create_config(7, VariantKind::Jigsaw, None),
        create_config(9, VariantKind::Classic, None),
        create_config(9, VariantKind::Killer, None),
        create_config(10, VariantKind::Classic, Some(Level::Extreme)),
        create_config(11, VariantKind::Jigsaw, Some(Level::Easy)),
        create_config(12, VariantKind::Diagonal, None),
        create_config(16, VariantKind::Classic, Some(Level::Easy)),
    ] {
        samples.push((config, generate_first_puzzle(config).unwrap()));
    }
    let texts = Vec::from_iter(
        samples
            .iter()
            .map(|(config, puzzle)| format_sample(*config, puzzle)),
    );
    insta::assert_snapshot!(texts.join("\n"));
}

#[test]
fn nonexistent_level_exhausts_the_attempts() {
    assert_matches!(
        generate_first_puzzle(create_config(4, VariantKind::Classic, Some(Level::Extreme))),
        Err(GenerationError::AttemptsExhausted {
            side: 4,
            level: Level::Extreme,
            attempt_count: 1000
        })
    );
}

#[test]
fn prime_side_requires_the_jigsaw_variant() {
    assert_matches!(
        generate_first_puzzle(create_config(7, VariantKind::Classic, None)),
        Err(GenerationError::PrimeSide { side: 7 })
    );
}

#[test]
fn side_out_of_range_is_rejected() {
    assert_matches!(
        generate_first_puzzle(create_config(26, VariantKind::Classic, None)),
        Err(GenerationError::InvalidRules(RulesError::SideOutOfRange {
            side: 26
        }))
    );
}

#[test]
fn cancellation_interrupts_generation() {
    let token = CancellationToken::default();
    assert_matches!(
        GeneratorConfig::default().generate(SEED, 0..1, &token, &|_| token.cancel()),
        Err(GenerationError::Interrupted(_))
    );
}

#[test]
fn titles_name_the_level_size_and_variant() {
    let configs = [
        GeneratorConfig::default(),
        create_config(16, VariantKind::Classic, None),
        create_config(9, VariantKind::Killer, Some(Level::Easy)),
        create_config(6, VariantKind::Jigsaw, Some(Level::Hard)),
    ];
    insta::assert_snapshot!(
        configs.map(|config| config.localize()).join("; "),
        @"Medium Sudoku; Minimal 16×16 Sudoku; Easy killer; Hard 6×6 jigsaw"
    );
}
