//! The `generate` subcommand.

use std::ops::Range;

use clap::Args;
use serde_json::json;

use super::error::CliError;
use super::exit_status::ExitStatus;
use super::generation_pipeline::GenerationPipeline;
use super::help::{HelpText, create_enum_parser, help_message};
use super::options::{GlobalOptions, OutputFormat};
use super::output::Output;
use crate::formats::export::format_line;
use crate::formats::native::write_document;
use crate::game::SudokuSession;
use crate::sudoku::generator::{GenerationError, GeneratorConfig, Symmetry, VariantKind};
use crate::sudoku::logic::Level;
use crate::sudoku::{Puzzle, Symbols};

/// The number of minimal classic puzzles that are generated together, to fill the solver's SIMD lanes.
const MINIMAL_CLASSIC_CHUNK_SIZE: usize = 512;

#[derive(Args)]
pub struct GenerateArguments {
    #[arg(long, value_name = "N", default_value_t = 1, help = help_message!("cli-help-generate-count"))]
    count: u64,
    #[arg(long, value_parser = create_enum_parser(get_level_help))]
    #[arg(help = help_message!("cli-help-generate-level"))]
    level: Option<Level>,
    #[arg(long, help = help_message!("cli-help-generate-seed"))]
    seed: Option<u64>,
    #[arg(long, default_value = <&str>::from(Symmetry::default()))]
    #[arg(value_parser = create_enum_parser(get_symmetry_help))]
    #[arg(help = help_message!("cli-help-generate-symmetry"))]
    symmetry: Symmetry,
    #[arg(long, value_name = "N", default_value_t = 9, help = help_message!("cli-help-generate-size"))]
    size: usize,
    #[arg(long, default_value = <&str>::from(VariantKind::default()))]
    #[arg(value_parser = create_enum_parser(get_variant_help))]
    #[arg(help = help_message!("cli-help-generate-variant"))]
    variant: VariantKind,
}

impl GenerateArguments {
    pub fn run(
        &self,
        options: &GlobalOptions,
        output: &mut Output,
    ) -> Result<ExitStatus, CliError> {
        let config = GeneratorConfig {
            side: self.size,
            variant: self.variant,
            level: self.level,
            symmetry: self.symmetry,
        };
        let seed = self.seed.unwrap_or_else(|| fastrand::u64(..));
        let format = options.output_format();
        let is_minimal_classic =
            self.level.is_none() && self.size == 9 && self.variant == VariantKind::Classic;
        let chunk_size = if is_minimal_classic {
            MINIMAL_CLASSIC_CHUNK_SIZE
        } else {
            1
        };
        let pipeline = GenerationPipeline {
            puzzle_count: self.count,
            chunk_size,
            separator: "",
        };
        pipeline.run(options, output, |indices| {
            let puzzles = generate_chunk(&config, seed, indices, options)?;
            Ok(puzzles
                .iter()
                .map(|puzzle| Some(format_puzzle(puzzle.as_ref()?, format)))
                .collect())
        })
    }
}

/// Returns the puzzle at each of `indices`, or `None` for one that exceeds the time limit.
///
/// The puzzles are generated together if they all fit in one time limit, and otherwise each with its own.
fn generate_chunk(
    config: &GeneratorConfig,
    seed: u64,
    indices: Range<u64>,
    options: &GlobalOptions,
) -> Result<Vec<Option<Puzzle>>, GenerationError> {
    match config.generate(seed, indices.clone(), &options.create_token(), &|_| {}) {
        Ok(puzzles) => Ok(puzzles.into_iter().map(Some).collect()),
        Err(GenerationError::Interrupted(_)) if indices.end - indices.start == 1 => Ok(vec![None]),
        Err(GenerationError::Interrupted(_)) => {
            let mut puzzles = Vec::new();
            for index in indices {
                puzzles.extend(generate_chunk(config, seed, index..index + 1, options)?);
            }
            Ok(puzzles)
        }
        Err(error) => Err(error),
    }
}

/// Returns one line. A variant is always a native document, since the other forms cannot hold its rules.
fn format_puzzle(puzzle: &Puzzle, format: OutputFormat) -> String {
    if !puzzle.rules().is_plain() {
        return write_document(&SudokuSession::from_puzzle(puzzle.as_ref()).into());
    }
    match format {
        OutputFormat::Text => format_line(puzzle.clues(), Symbols::default()) + "\n",
        OutputFormat::JsonLines => {
            format!(
                "{}\n",
                json!({ "side": puzzle.rules().side(), "givens": puzzle.clues().as_bytes() })
            )
        }
    }
}

fn get_level_help(level: Level) -> HelpText {
    match level {
        Level::Easy => help_message!("cli-help-level-easy"),
        Level::Medium => help_message!("cli-help-level-medium"),
        Level::Hard => help_message!("cli-help-level-hard"),
        Level::Expert => help_message!("cli-help-level-expert"),
        Level::Extreme => help_message!("cli-help-level-extreme"),
    }
}

fn get_symmetry_help(symmetry: Symmetry) -> HelpText {
    match symmetry {
        Symmetry::Rotational => help_message!("cli-help-symmetry-rotational"),
        Symmetry::Mirror => help_message!("cli-help-symmetry-mirror"),
        Symmetry::Diagonal => help_message!("cli-help-symmetry-diagonal"),
        Symmetry::None => help_message!("cli-help-symmetry-none"),
    }
}

fn get_variant_help(variant: VariantKind) -> HelpText {
    match variant {
        VariantKind::Classic => help_message!("cli-help-variant-classic"),
        VariantKind::Diagonal => help_message!("cli-help-variant-diagonal"),
        VariantKind::Jigsaw => help_message!("cli-help-variant-jigsaw"),
        VariantKind::Killer => help_message!("cli-help-variant-killer"),
    }
}
