//! The `regions generate` subcommand.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::json;

use crate::cli::error::CliError;
use crate::cli::exit_status::ExitStatus;
use crate::cli::generation_pipeline::GenerationPipeline;
use crate::cli::help::help_message;
use crate::cli::options::{GlobalOptions, OutputFormat};
use crate::cli::output::Output;
use crate::queens::BoardConfig;
use crate::region_queens::RegionBoard;
use crate::sudoku::generator::GenerationError;
use crate::sudoku::logic::Level;

#[derive(Args)]
pub struct GenerateArguments {
    #[arg(long, value_name = "N", default_value_t = BoardConfig::default().size)]
    #[arg(help = help_message!("cli-help-regions-generate-size"))]
    size: usize,
    #[arg(long, default_value = <&str>::from(BoardConfig::default().level), value_parser = create_level_parser())]
    #[arg(help = help_message!("cli-help-regions-generate-level"))]
    level: Level,
    #[arg(long, value_name = "N", default_value_t = 1, help = help_message!("cli-help-generate-count"))]
    count: u64,
    #[arg(long, help = help_message!("cli-help-generate-seed"))]
    seed: Option<u64>,
}

fn create_level_parser() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(BoardConfig::LEVELS.map(<&str>::from))
        .try_map(|name| name.parse::<Level>())
}

impl GenerateArguments {
    pub fn run(
        &self,
        options: &GlobalOptions,
        output: &mut Output,
    ) -> Result<ExitStatus, CliError> {
        let config = BoardConfig {
            size: self.size,
            level: self.level,
        };
        let seed = self.seed.unwrap_or_else(|| fastrand::u64(..));
        let format = options.output_format();
        let pipeline = GenerationPipeline {
            puzzle_count: self.count,
            chunk_size: 1,
            separator: match format {
                OutputFormat::Text => "\n",
                OutputFormat::JsonLines => "",
            },
        };
        let generate_text =
            |index| match RegionBoard::generate(config, seed, index, &options.create_token()) {
                Ok(board) => Ok(Some(self.format_board(&board, format))),
                Err(GenerationError::Interrupted(_)) => Ok(None),
                Err(error) => Err(error),
            };
        pipeline.run(options, output, |indices| {
            indices.map(generate_text).collect()
        })
    }

    fn format_board(&self, board: &RegionBoard, format: OutputFormat) -> String {
        let text = board.to_string();
        match format {
            OutputFormat::Text => text + "\n",
            OutputFormat::JsonLines => {
                let rows = Vec::from_iter(text.lines());
                format!(
                    "{}\n",
                    json!({ "regions": rows, "level": <&str>::from(self.level) })
                )
            }
        }
    }
}
