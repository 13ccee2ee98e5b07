//! The `solve` subcommand.

use std::io::Write;

use clap::Args;
use serde_json::json;

use super::algorithm::AlgorithmOption;
use super::exit_status::ExitStatus;
use super::help::help_message;
use super::input::{BatchOptions, InputFiles};
use super::numbers::push_json_array;
use super::options::{GlobalOptions, OutputFormat};
use super::output::Output;
use super::pipeline::{Pipeline, SolvedRecord, create_solver_worker};
use super::report::Report;
use crate::formats::{Batch, Record};
use crate::grid::{Digit, DigitGrid, DigitGridRef};
use crate::search::Interrupted;
use crate::search::backtrack::Algorithm;
use crate::sudoku::solver::Verdict;
use crate::sudoku::{PuzzleRef, Symbols, textbook};

const FAST_SOLVER_BATCH_SIZE: usize = 2048;
const TEXTBOOK_BATCH_SIZE: usize = 4;

#[derive(Args)]
pub struct SolveArguments {
    #[command(flatten)]
    pub input: InputFiles,
    #[arg(long = "first", help = help_message!("cli-help-solve-first"))]
    stops_at_first: bool,
    #[arg(long = "board", help = help_message!("cli-help-solve-board"))]
    prints_board: bool,
    #[command(flatten)]
    algorithm: AlgorithmOption,
}

/// The result of either solver for one record.
#[derive(Clone, Copy)]
struct SolveResult<'a> {
    record: Record<'a>,
    puzzle: PuzzleRef<'a>,
    solution_count: Result<u64, Interrupted>,
    /// `None` after a timeout, even if a solution was found.
    solution: Option<DigitGridRef<'a>>,
    /// Only the textbook algorithms count placements.
    placement_count: Option<u64>,
}

impl<'a> From<SolvedRecord<'a>> for SolveResult<'a> {
    #[inline]
    fn from(solved: SolvedRecord<'a>) -> Self {
        let solution_count = solved.solution_count.to_result();
        Self {
            record: solved.record,
            puzzle: solved.puzzle,
            solution_count,
            solution: solution_count.ok().and(solved.first_solution),
            placement_count: None,
        }
    }
}

impl SolveArguments {
    pub fn run(&self, options: &GlobalOptions, output: &mut Output) -> ExitStatus {
        let create_pipeline = |batch_size| Pipeline {
            input: &self.input,
            batch_options: BatchOptions {
                batch_size,
                needs_labels: false,
            },
            options,
        };
        if let Some(algorithm) = self.algorithm.textbook_algorithm() {
            let solve_batch = |batch: &Batch, report: &mut Report| {
                for record in batch.iter() {
                    self.solve_with_textbook(record, algorithm, options, report);
                }
            };
            return create_pipeline(TEXTBOOK_BATCH_SIZE).run(output, || solve_batch);
        }
        create_pipeline(FAST_SOLVER_BATCH_SIZE).run(output, || {
            create_solver_worker(options, self.solution_limit(), |report, solved| {
                self.push_result(report, &solved.into(), options.output_format());
            })
        })
    }

    fn solution_limit(&self) -> u64 {
        if self.stops_at_first { 1 } else { 2 }
    }

    fn solve_with_textbook(
        &self,
        record: Record<'_>,
        algorithm: Algorithm,
        options: &GlobalOptions,
        report: &mut Report,
    ) {
        let Some(puzzle) = report.validate_record(record) else {
            return;
        };
        let outcome = textbook::solve_puzzle(
            puzzle,
            algorithm,
            self.solution_limit(),
            &options.create_token(),
        )
        .ok();
        let outcome = outcome.as_ref();
        let solution: Option<DigitGrid> = outcome
            .and_then(|outcome| outcome.first_solution.as_ref())
            .map(|values| {
                values
                    .iter()
                    .map(|&value| Digit::new(value as u8))
                    .collect()
            });
        let result = SolveResult {
            record,
            puzzle,
            solution_count: outcome
                .map(|outcome| outcome.solution_count)
                .ok_or(Interrupted),
            solution: solution.as_ref().map(DigitGrid::as_ref),
            placement_count: outcome.map(|outcome| outcome.placement_count),
        };
        self.push_result(report, &result, options.output_format());
        report.finish_record(record);
    }

    #[inline]
    fn push_result(&self, report: &mut Report, result: &SolveResult<'_>, format: OutputFormat) {
        let status = match result.solution_count {
            Err(Interrupted) => {
                report.raise_exit_status(ExitStatus::Timeout);
                "unknown"
            }
            Ok(1) if self.stops_at_first => {
                report.is_verdict_doubtful = true;
                "solved"
            }
            Ok(count) => {
                let verdict = Verdict::from_count(count);
                report.record_verdict(verdict);
                verdict.into()
            }
        };
        let buffer = &mut report.results;
        match format {
            OutputFormat::JsonLines => push_json(buffer, result, status),
            OutputFormat::Text if self.prints_board => self.push_board(buffer, result, status),
            OutputFormat::Text => self.push_line(buffer, result, status),
        }
    }

    #[inline]
    fn push_line(&self, buffer: &mut Vec<u8>, result: &SolveResult<'_>, status: &str) {
        if let Some(solution) = result.solution {
            push_grid(buffer, solution, result.record.symbols());
            if !self.stops_at_first {
                buffer.push(b' ');
                buffer.extend_from_slice(status.as_bytes());
            }
        } else {
            buffer.extend_from_slice(status.as_bytes());
        }
        buffer.push(b'\n');
    }

    fn push_board(&self, buffer: &mut Vec<u8>, result: &SolveResult<'_>, status: &str) {
        if let Some(solution) = result.solution {
            let side = result.puzzle.rules.side();
            let symbols = result.record.symbols();
            for (index, digit) in solution.iter().enumerate() {
                buffer.extend_from_slice(symbols.format_cell(digit).as_bytes());
                buffer.push(if (index + 1).is_multiple_of(side) {
                    b'\n'
                } else {
                    b' '
                });
            }
        }
        if result.solution.is_none() || !self.stops_at_first {
            buffer.extend_from_slice(status.as_bytes());
            buffer.push(b'\n');
        }
        buffer.push(b'\n');
    }
}

/// Appends one character for each cell of a full `grid`.
#[inline]
fn push_grid(buffer: &mut Vec<u8>, grid: DigitGridRef<'_>, symbols: Symbols) {
    match <&[u8; 81]>::try_from(grid.as_bytes()) {
        // The addition vectorizes, unlike the table lookup.
        Ok(digits) if symbols == Symbols::default() => {
            buffer.extend(digits.iter().map(|digit| b'0' + digit));
        }
        _ => {
            let alphabet = symbols.alphabet();
            buffer.extend(
                grid.as_bytes()
                    .iter()
                    .map(|&digit| alphabet[usize::from(digit)]),
            );
        }
    }
}

/// Appends a JSON line. It is written by hand, which is much faster than serializing the two grids.
fn push_json(buffer: &mut Vec<u8>, result: &SolveResult<'_>, status: &str) {
    let push_digits = |buffer: &mut Vec<u8>, grid: DigitGridRef<'_>| {
        push_json_array(buffer, grid.as_bytes().iter().map(|&digit| digit.into()));
    };
    let rules = result.puzzle.rules;
    // Writing to a vector cannot fail.
    let _ = write!(
        buffer,
        r#"{{"status":"{status}","side":{},"givens":"#,
        rules.side()
    );
    push_digits(buffer, result.puzzle.clues);
    buffer.extend_from_slice(br#","solution":"#);
    match result.solution {
        Some(solution) => push_digits(buffer, solution),
        None => buffer.extend_from_slice(b"null"),
    }
    if let Some(placement_count) = result.placement_count {
        let _ = write!(buffer, r#","placements":{placement_count}"#);
    }
    if !rules.is_plain() {
        let rule_names: Vec<&str> = rules
            .variant()
            .list_extra_rules()
            .into_iter()
            .map(Into::into)
            .collect();
        let _ = write!(buffer, r#","rules":{}"#, json!(rule_names));
    }
    if let Some(rules_text) = result.record.rules_text() {
        let _ = write!(buffer, r#","unchecked":{}"#, json!(rules_text));
    }
    buffer.extend_from_slice(b"}\n");
}
