//! Jobs that find the results of all records of a collection.

use std::time::{Duration, Instant};

use super::JobContext;
use crate::collection::{
    AnalysisDepth, AnalyzedRecord, CachedAnalysis, Collection, RecordAnalysis, analyze_records,
    find_unanalyzed_records, match_cached_analyses,
};
use crate::i18n::message;
use crate::search::Interrupted;

/// An update from [`analyze_collection`].
pub enum AnalysisUpdate {
    /// New results. `completed_count` records need no further analysis.
    Results {
        results: Vec<AnalyzedRecord>,
        completed_count: usize,
    },
    /// Every record has been analyzed.
    Finished { elapsed: Duration },
}

/// The result of [`look_up_analyses`].
pub struct LookupResult {
    /// One element per record.
    pub analyses: Vec<RecordAnalysis>,
    /// The greatest depth that `analyses` cover for every readable record.
    pub completed_depth: Option<AnalysisDepth>,
}

/// Finds the results that `entries` hold for the records of `collection`.
pub fn look_up_analyses(
    collection: &Collection,
    entries: &[CachedAnalysis],
    context: &JobContext<LookupResult>,
) -> Result<(), Interrupted> {
    let analyses = match_cached_analyses(collection, entries, context.token())?;
    let completed_depth = [AnalysisDepth::Ratings, AnalysisDepth::Verdicts]
        .into_iter()
        .find(|&depth| {
            find_unanalyzed_records(collection, &analyses, depth)
                .next()
                .is_none()
        });
    context.send(LookupResult {
        analyses,
        completed_depth,
    });
    Ok(())
}

/// Analyzes each record of `collection` whose element of `known_analyses` does not cover `depth`, and reports the
/// throughput.
pub fn analyze_collection(
    collection: &Collection,
    known_analyses: &[RecordAnalysis],
    depth: AnalysisDepth,
    context: &JobContext<AnalysisUpdate>,
) -> Result<(), Interrupted> {
    let start_time = Instant::now();
    let record_count = collection.len();
    let indices = Vec::from_iter(find_unanalyzed_records(collection, known_analyses, depth));
    let skipped_count = record_count - indices.len();
    context.send(AnalysisUpdate::Results {
        results: Vec::new(),
        completed_count: skipped_count,
    });
    let mut unsent_results = Vec::new();
    analyze_records(
        collection,
        &indices,
        depth,
        context.token(),
        |results, analyzed_count| {
            unsent_results.extend(results);
            let completed_count = skipped_count + analyzed_count;
            let is_report_due = context.try_start_report();
            if is_report_due || completed_count == record_count {
                context.send(AnalysisUpdate::Results {
                    results: std::mem::take(&mut unsent_results),
                    completed_count,
                });
                let rate = (analyzed_count as f64 / start_time.elapsed().as_secs_f64()) as u64;
                context.set_progress(
                    Some(completed_count as f64 / record_count as f64),
                    message!(
                        "list-analysis-progress",
                        completed = completed_count,
                        total = record_count,
                        rate = rate
                    ),
                );
            }
        },
    )?;
    context.send(AnalysisUpdate::Finished {
        elapsed: start_time.elapsed(),
    });
    Ok(())
}
