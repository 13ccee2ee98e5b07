//! The seeded puzzles that the benchmarks share.

use std::sync::LazyLock;

use queendoku::{CancellationToken, GeneratorConfig, Level, Puzzle, Symmetry, VariantKind};

pub const SEED: u64 = 90_210;

pub static MINIMAL_PUZZLES: LazyLock<Vec<Puzzle>> =
    LazyLock::new(|| generate_puzzles(9, VariantKind::Classic, None, 10_000));

pub static EXTREME_PUZZLES: LazyLock<Vec<Puzzle>> =
    LazyLock::new(|| generate_puzzles(9, VariantKind::Classic, Some(Level::Extreme), 100));

pub fn generate_puzzles(
    side: usize,
    variant: VariantKind,
    level: Option<Level>,
    count: u64,
) -> Vec<Puzzle> {
    let config = GeneratorConfig {
        side,
        variant,
        level,
        symmetry: Symmetry::None,
    };
    config
        .generate(SEED, 0..count, &CancellationToken::default(), &|_| {})
        .expect("the configuration is feasible")
}
