//! Generates puzzles in parallel, and writes them in the order of their indices.

use std::ops::Range;

use super::error::CliError;
use super::exit_status::ExitStatus;
use super::options::GlobalOptions;
use super::output::{Output, get_timeout_line};
use crate::i18n::message;
use crate::search::parallel::map_parallel_ordered;
use crate::sudoku::generator::GenerationError;

/// The text of each puzzle of a chunk, or `None` for one that exceeded the time limit.
type ChunkResult = Result<Vec<Option<String>>, GenerationError>;

pub struct GenerationPipeline {
    pub puzzle_count: u64,
    /// The number of puzzles that are generated together.
    pub chunk_size: usize,
    /// The text between two results.
    pub separator: &'static str,
}

impl GenerationPipeline {
    /// Calls `generate_chunk` with the indices of each chunk, and writes the results.
    pub fn run(
        &self,
        options: &GlobalOptions,
        output: &mut Output,
        generate_chunk: impl Fn(Range<u64>) -> ChunkResult + Sync,
    ) -> Result<ExitStatus, CliError> {
        let mut exit_status = ExitStatus::Success;
        let mut generated_count = 0_u64;
        let mut separator = "";
        let write_chunk = |result: ChunkResult| {
            let mut bytes = Vec::new();
            for text in result? {
                bytes.extend_from_slice(separator.as_bytes());
                separator = self.separator;
                if let Some(text) = text {
                    bytes.extend_from_slice(text.as_bytes());
                    generated_count += 1;
                } else {
                    bytes.extend_from_slice(get_timeout_line(options.output_format()));
                    exit_status = ExitStatus::Timeout;
                }
            }
            output.write_results(&bytes);
            output.report_progress(|| {
                message!(
                    "cli-progress-generated",
                    count = generated_count,
                    total = self.puzzle_count
                )
            });
            Ok::<(), GenerationError>(())
        };
        map_parallel_ordered(
            self.iter_chunks(),
            options.thread_count(),
            || &generate_chunk,
            write_chunk,
        )?;
        Ok(exit_status)
    }

    fn iter_chunks(&self) -> impl Iterator<Item = Range<u64>> + Send {
        (0..self.puzzle_count)
            .step_by(self.chunk_size)
            .map(|start| {
                let end = start.saturating_add(self.chunk_size as u64);
                start..end.min(self.puzzle_count)
            })
    }
}
