//! Finds the verdicts and ratings of records.

use std::time::Duration;

use super::hash::PuzzleHash;
use super::list_puzzle::ListPuzzle;
use super::listed_puzzle::ListedPuzzle;
use super::records::Collection;
use crate::game::{AnySession, dispatch};
use crate::search::parallel::{count_available_threads, map_parallel_ordered};
use crate::search::{CancellationToken, Interrupted};
use crate::sudoku::logic::{Rating, rate_puzzle};
use crate::sudoku::solver::{Solver, Verdict};

/// The time limit for one record of a preview, so that a hard puzzle does not delay the other visible rows.
const PREVIEW_TIMEOUT: Duration = Duration::from_millis(250);
const PREVIEW_CHUNK_SIZE: usize = 4;
/// The records per task when only the verdicts of grids up to 9×9 are needed.
const FAST_CHUNK_SIZE: usize = 4096;
const SLOW_CHUNK_SIZE: usize = 8;

/// How much is computed for each record. A greater depth includes the lesser one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum AnalysisDepth {
    Verdicts,
    Ratings,
}

/// The results known for one record.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RecordAnalysis {
    /// Whether it has no solution, one or several.
    pub verdict: Option<Verdict>,
    /// The difficulty, which only a puzzle with one solution has.
    pub rating: Option<Rating>,
}

impl RecordAnalysis {
    /// Returns true if further analysis would add nothing.
    pub fn is_complete(self) -> bool {
        self.verdict
            .is_some_and(|verdict| verdict != Verdict::Unique || self.rating.is_some())
    }

    /// Returns true if an analysis to `depth` would add nothing.
    pub fn covers_depth(self, depth: AnalysisDepth) -> bool {
        match depth {
            AnalysisDepth::Verdicts => self.verdict.is_some(),
            AnalysisDepth::Ratings => self.is_complete(),
        }
    }

    /// Returns true if the puzzle is known to have no solution or several.
    pub fn is_broken(self) -> bool {
        self.verdict
            .is_some_and(|verdict| verdict != Verdict::Unique)
    }

    /// Fills the missing results from `fallback`.
    pub fn or(self, fallback: Self) -> Self {
        Self {
            verdict: self.verdict.or(fallback.verdict),
            rating: self.rating.or(fallback.rating),
        }
    }
}

/// The results that were just computed for one record.
#[derive(Clone, Copy, Debug)]
pub struct AnalyzedRecord {
    /// The index in the collection.
    pub index: usize,
    /// The hash of the puzzle that was analyzed, with the player's edits.
    pub puzzle_hash: PuzzleHash,
    pub analysis: RecordAnalysis,
}

/// Iterates over the readable records whose element of `analyses` does not cover `depth`.
pub fn find_unanalyzed_records(
    collection: &Collection,
    analyses: &[RecordAnalysis],
    depth: AnalysisDepth,
) -> impl Iterator<Item = usize> {
    (0..collection.len()).filter(move |&index| {
        !analyses[index].covers_depth(depth) && collection.get_original(index).error().is_none()
    })
}

/// Analyzes records, and keeps the Sudoku solver's buffers between them.
struct RecordAnalyzer<'a> {
    collection: &'a Collection,
    solver: Solver,
    token: &'a CancellationToken,
    /// The time limit of each verdict and of each rating.
    timeout: Option<Duration>,
}

impl<'a> RecordAnalyzer<'a> {
    fn new(
        collection: &'a Collection,
        token: &'a CancellationToken,
        timeout: Option<Duration>,
    ) -> Self {
        Self {
            collection,
            solver: Solver::new(token).with_timeout(timeout),
            token,
            timeout,
        }
    }

    /// Analyzes the readable records among `indices`.
    fn analyze_chunk(&mut self, indices: &[usize], depth: AnalysisDepth) -> Vec<AnalyzedRecord> {
        let collection = self.collection;
        let puzzles = Vec::from_iter(
            indices
                .iter()
                .filter_map(|&index| Some((index, collection.get_puzzle(index).ok()?))),
        );
        let sudokus = Vec::from_iter(puzzles.iter().filter_map(|&(_, puzzle)| match puzzle {
            ListedPuzzle::Sudoku(puzzle) => Some(puzzle),
            ListedPuzzle::Session(_) => None,
        }));
        let mut sudoku_counts = self.solver.search(&sudokus, 2, &mut |_| {}).into_iter();
        let mut results = Vec::with_capacity(puzzles.len());
        for (index, puzzle) in puzzles {
            let verdict = match puzzle {
                ListedPuzzle::Sudoku(_) => {
                    let count = sudoku_counts
                        .next()
                        .and_then(|count| count.to_result().ok());
                    count.map(Verdict::from_count)
                }
                ListedPuzzle::Session(session) => self.find_verdict(session),
            };
            let mut rating = None;
            if depth == AnalysisDepth::Ratings && verdict == Some(Verdict::Unique) {
                rating = self.compute_rating(puzzle);
            }
            results.extend(
                collection
                    .get_puzzle_hash(index)
                    .map(|puzzle_hash| AnalyzedRecord {
                        index,
                        puzzle_hash,
                        analysis: RecordAnalysis { verdict, rating },
                    }),
            );
        }
        results
    }

    fn find_verdict(&self, session: &AnySession) -> Option<Verdict> {
        let token = self.token.with_timeout(self.timeout);
        let solved =
            dispatch!(AnySession, session, session => ListPuzzle::solve_puzzle(session, &token));
        Some(solved.ok()?.verdict)
    }

    fn compute_rating(&self, puzzle: ListedPuzzle<'_>) -> Option<Rating> {
        let token = self.token.with_timeout(self.timeout);
        match puzzle {
            ListedPuzzle::Sudoku(puzzle) => rate_puzzle(puzzle, &token).ok(),
            ListedPuzzle::Session(session) => {
                dispatch!(AnySession, session, session => ListPuzzle::compute_rating(session, &token)).ok()?
            }
        }
    }
}

/// Analyzes the few records at `indices` under a time limit: all verdicts first, then the ratings.
pub fn preview_records(
    collection: &Collection,
    indices: &[usize],
    token: &CancellationToken,
    mut on_results: impl FnMut(Vec<AnalyzedRecord>),
) -> Result<(), Interrupted> {
    let mut analyzer = RecordAnalyzer::new(collection, token, Some(PREVIEW_TIMEOUT));
    on_results(analyzer.analyze_chunk(indices, AnalysisDepth::Verdicts));
    for chunk in indices.chunks(PREVIEW_CHUNK_SIZE) {
        token.check()?;
        on_results(analyzer.analyze_chunk(chunk, AnalysisDepth::Ratings));
    }
    Ok(())
}

/// Analyzes the records at `indices`, on all cores.
///
/// `on_results` receives the results in order, with the number of `indices` done so far.
pub fn analyze_records(
    collection: &Collection,
    indices: &[usize],
    depth: AnalysisDepth,
    token: &CancellationToken,
    mut on_results: impl FnMut(Vec<AnalyzedRecord>, usize) + Send,
) -> Result<(), Interrupted> {
    let Some(&first_index) = indices.first() else {
        return Ok(());
    };
    let is_fast = depth == AnalysisDepth::Verdicts
        && matches!(collection.get_puzzle(first_index), Ok(ListedPuzzle::Sudoku(puzzle)) if puzzle.rules.side() <= 9);
    let chunk_size = if is_fast {
        FAST_CHUNK_SIZE
    } else {
        SLOW_CHUNK_SIZE
    };
    let create_worker = || {
        let mut analyzer = RecordAnalyzer::new(collection, token, None);
        move |chunk: &[usize]| analyzer.analyze_chunk(chunk, depth)
    };
    let mut completed_count = 0;
    map_parallel_ordered(
        indices.chunks(chunk_size),
        count_available_threads(),
        create_worker,
        |results| {
            completed_count = indices.len().min(completed_count + chunk_size);
            on_results(results, completed_count);
            token.check()
        },
    )
}
