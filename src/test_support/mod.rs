//! Helpers shared by the unit tests of several modules.

pub mod collection;
#[cfg(feature = "window")]
pub mod fixtures;
pub mod logic;
pub mod queens;
pub mod sudoku;
#[cfg(feature = "window")]
pub mod times;

use proptest::test_runner::{Config, RngSeed};

/// Returns a configuration with a fixed seed and `case_count` cases.
///
/// The environment variables `PROPTEST_CASES` and `PROPTEST_RNG_SEED` take precedence.
pub fn create_proptest_config(case_count: u32) -> Config {
    proptest::test_runner::contextualize_config(Config {
        cases: case_count,
        rng_seed: RngSeed::Fixed(0x5eed),
        failure_persistence: None,
        ..Config::default()
    })
}
