//! Runs a command on every Sudoku of the input: in parallel, in input order and in constant memory.

use std::convert::Infallible;

use super::exit_status::ExitStatus;
use super::input::{BatchOptions, InputBatch, InputFiles};
use super::options::GlobalOptions;
use super::output::Output;
use super::report::{MAX_QUOTATIONS, Report};
use crate::formats::{Batch, Record};
use crate::game::SudokuSession;
use crate::grid::DigitGridRef;
use crate::i18n::message;
use crate::search::parallel::map_parallel_ordered;
use crate::search::{CancellationToken, Interrupted};
use crate::sudoku::PuzzleRef;
use crate::sudoku::solver::{SolutionCount, Solver};

/// The input and the settings of one run.
pub struct Pipeline<'a> {
    pub input: &'a InputFiles,
    pub batch_options: BatchOptions,
    pub options: &'a GlobalOptions,
}

/// The output of a worker for one batch.
struct ProcessedBatch<T> {
    report: Report,
    record_count: usize,
    value: T,
}

impl Pipeline<'_> {
    /// Passes each batch to a worker, of which `create_worker` returns one per thread, and prints the reports in order.
    pub fn run<W: FnMut(&Batch, &mut Report)>(
        &self,
        output: &mut Output,
        create_worker: impl Fn() -> W + Sync,
    ) -> ExitStatus {
        self.run_with_writer(output, create_worker, |output, results, ()| {
            output.write_results(results);
        })
    }

    /// Like [`Self::run`], but `write_results` prints each report's results, given the value that the worker returned.
    pub fn run_with_writer<T: Send, W: FnMut(&Batch, &mut Report) -> T>(
        &self,
        output: &mut Output,
        create_worker: impl Fn() -> W + Sync,
        mut write_results: impl FnMut(&mut Output, &[u8], T) + Send,
    ) -> ExitStatus {
        let create_mapper = || {
            let mut worker = create_worker();
            let mut previous_length = 0;
            move |InputBatch { input_name, batch }| {
                let mut report =
                    Report::new(input_name, self.options.output_format(), previous_length);
                report.report_diagnostics(&batch);
                let value = worker(&batch, &mut report);
                previous_length = report.results.len();
                ProcessedBatch {
                    report,
                    record_count: batch.len(),
                    value,
                }
            }
        };
        let mut exit_status = ExitStatus::Success;
        let mut total_record_count = 0;
        let mut quotation_count = 0;
        let consume_batch = |ProcessedBatch {
                                 report,
                                 record_count,
                                 value,
                             }| {
            write_results(output, &report.results, value);
            for message in &report.messages {
                output.write_message(message);
            }
            for quotation in report
                .quotations
                .iter()
                .take(MAX_QUOTATIONS - quotation_count)
            {
                output.write_message(quotation);
                quotation_count += 1;
            }
            exit_status = exit_status.max(report.exit_status);
            total_record_count += record_count;
            output.report_progress(|| message!("cli-progress-puzzles", count = total_record_count));
            Ok::<(), Infallible>(())
        };
        let batches = self.input.read_batches(self.batch_options);
        let Ok(()) = map_parallel_ordered(
            batches,
            self.options.thread_count(),
            create_mapper,
            consume_batch,
        );
        exit_status
    }
}

/// Runs `process_session` on each valid record, with its own time limit. It suits commands that take long per puzzle.
pub fn process_sessions(
    input: &InputFiles,
    options: &GlobalOptions,
    output: &mut Output,
    process_session: fn(&SudokuSession, &CancellationToken, &mut Report) -> Result<(), Interrupted>,
) -> ExitStatus {
    let process_batch = |batch: &Batch, report: &mut Report| {
        for record in batch.iter() {
            if report.validate_record(record).is_none() {
                continue;
            }
            let Ok(session) = record.to_session() else {
                continue;
            };
            if let Err(Interrupted) = process_session(&session, &options.create_token(), report) {
                report.report_timeout();
            }
            report.finish_record(record);
        }
    };
    let batch_options = BatchOptions {
        batch_size: 8,
        needs_labels: false,
    };
    Pipeline {
        input,
        batch_options,
        options,
    }
    .run(output, || process_batch)
}

/// The fast solver's result for a valid record.
#[derive(Clone, Copy)]
pub struct SolvedRecord<'a> {
    pub record: Record<'a>,
    pub puzzle: PuzzleRef<'a>,
    pub solution_count: SolutionCount,
    pub first_solution: Option<DigitGridRef<'a>>,
}

/// Returns a worker that finds up to `limit` solutions per puzzle, and passes each valid record to `push_result`.
pub fn create_solver_worker(
    options: &GlobalOptions,
    limit: u64,
    push_result: impl Fn(&mut Report, SolvedRecord<'_>),
) -> impl FnMut(&Batch, &mut Report) {
    let mut solver = Solver::new(&CancellationToken::default()).with_timeout(options.time_limit);
    move |batch, report| {
        let batch_solutions = solver.solve_batch(&batch.collect_puzzles(), limit);
        let mut solutions = batch_solutions.iter();
        for record in batch.iter() {
            // The solver has a result for each readable record, including those that validation rejects.
            let solution = if record.puzzle().is_ok() {
                solutions.next()
            } else {
                None
            };
            let puzzle = report.validate_record(record);
            if let (Some(puzzle), Some((solution_count, first_solution))) = (puzzle, solution) {
                push_result(
                    report,
                    SolvedRecord {
                        record,
                        puzzle,
                        solution_count,
                        first_solution,
                    },
                );
                report.finish_record(record);
            }
        }
    }
}
