//! Generates three hard Sudoku from a seed, and rates them.

use queendoku::{CancellationToken, GeneratorConfig, Level, rate_puzzle};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let seed = 7;
    let token = CancellationToken::default();
    let config = GeneratorConfig {
        level: Some(Level::Hard),
        ..GeneratorConfig::default()
    };
    for puzzle in config.generate(seed, 0..3, &token, &|_| {})? {
        println!("{puzzle} {}", rate_puzzle(puzzle.as_ref(), &token)?);
    }
    Ok(())
}
