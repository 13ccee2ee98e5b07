//! The verdicts and ratings of the open list, and the jobs that find them.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use crate::app::AppContext;
use crate::collection::{
    AnalysisDepth, AnalyzedRecord, CachedAnalysis, Collection, IncompleteReason, RecordAnalysis,
    preview_records,
};
use crate::i18n::message;
use crate::jobs::collection::{AnalysisUpdate, LookupResult, analyze_collection};
use crate::jobs::{JobHandle, JobOptions, JobRunner};
use crate::sudoku::solver::Verdict;

/// The analysis of every record.
#[derive(Default)]
enum FullAnalysis {
    #[default]
    Idle,
    /// The analysis is running, or was cancelled if `job` is no longer running.
    Unfinished {
        depth: AnalysisDepth,
        completed_count: usize,
        job: JobHandle<AnalysisUpdate>,
    },
}

/// The analysis of the few records that the player is looking at.
#[derive(Default)]
enum Preview {
    #[default]
    Due,
    Started(JobHandle<Vec<AnalyzedRecord>>),
}

#[derive(Default)]
pub(super) struct Analyzer {
    /// One element per record.
    analyses: Vec<RecordAnalysis>,
    /// The greatest depth at which a full analysis has finished.
    completed_depth: Option<AnalysisDepth>,
    full_analysis: FullAnalysis,
    preview: Preview,
    /// The records whose puzzle changed after the last full analysis started. Only the preview analyzes them.
    edited_indices: BTreeSet<usize>,
    /// The new results that have yet to be sent to the cache.
    uncached_results: Vec<CachedAnalysis>,
    /// The time of the first result that the rows do not reflect yet.
    pub first_change_time: Option<Instant>,
}

impl Analyzer {
    pub fn analyses(&self) -> &[RecordAnalysis] {
        &self.analyses
    }

    pub fn set_record_count(&mut self, record_count: usize) {
        self.analyses
            .resize(record_count, RecordAnalysis::default());
    }

    /// Returns the depth of the running full analysis.
    pub fn get_running_depth(&self) -> Option<AnalysisDepth> {
        match &self.full_analysis {
            FullAnalysis::Unfinished { depth, job, .. } if job.is_running() => Some(*depth),
            _ => None,
        }
    }

    /// Returns true if a full analysis to `depth` has finished or is running.
    pub fn covers_depth(&self, depth: AnalysisDepth) -> bool {
        self.completed_depth.max(self.get_running_depth()) >= Some(depth)
    }

    /// Returns what is missing for every record to be analyzed to `required_depth`.
    pub fn find_incomplete_reason(
        &self,
        required_depth: AnalysisDepth,
    ) -> Option<IncompleteReason> {
        if self.completed_depth >= Some(required_depth) {
            return None;
        }
        let completed_count = match self.full_analysis {
            FullAnalysis::Unfinished {
                depth,
                completed_count,
                ..
            } if depth >= required_depth => completed_count,
            _ => 0,
        };
        let remaining_count = self.analyses.len() - completed_count;
        Some(match required_depth {
            AnalysisDepth::Verdicts => IncompleteReason::NotSolved { remaining_count },
            AnalysisDepth::Ratings => IncompleteReason::NotRated { remaining_count },
        })
    }

    /// Discards the results of the records at `indices`, whose puzzle has changed.
    pub fn invalidate_records(&mut self, indices: impl Iterator<Item = usize>) {
        for index in indices {
            self.analyses[index] = RecordAnalysis::default();
            self.edited_indices.insert(index);
        }
        self.request_preview();
    }

    /// Cancels the running preview, with its pending results, and schedules another.
    pub fn request_preview(&mut self) {
        self.preview = Preview::Due;
    }

    pub fn is_preview_due(&self) -> bool {
        matches!(self.preview, Preview::Due)
    }

    /// Starts a preview of the records at `indices` and of the edited records.
    pub fn start_preview(
        &mut self,
        collection: &Collection,
        indices: impl Iterator<Item = usize>,
        jobs: &mut JobRunner,
    ) {
        let mut indices: Vec<usize> = indices.chain(self.edited_indices.iter().copied()).collect();
        indices.retain(|&index| !self.analyses[index].is_complete());
        if indices.is_empty() {
            self.preview = Preview::Started(JobHandle::default());
            return;
        }
        let collection = collection.clone();
        self.preview = Preview::Started(jobs.spawn(JobOptions::hidden(), move |context| {
            preview_records(&collection, &indices, context.token(), |results| {
                context.send(results);
            })
        }));
    }

    pub fn start_full_analysis(
        &mut self,
        collection: &Collection,
        depth: AnalysisDepth,
        jobs: &mut JobRunner,
    ) {
        let collection = collection.clone();
        let known_analyses = self.analyses.clone();
        let options = JobOptions::visible(message!("list-analysis-started"));
        let job = jobs.spawn(options, move |context| {
            analyze_collection(&collection, &known_analyses, depth, context)
        });
        self.full_analysis = FullAnalysis::Unfinished {
            depth,
            completed_count: 0,
            job,
        };
        self.edited_indices.clear();
    }

    /// Applies the pending results of the preview.
    pub fn poll_preview(&mut self) {
        let Preview::Started(job) = &mut self.preview else {
            return;
        };
        let results = Vec::from_iter(std::iter::from_fn(|| job.try_recv()).flatten());
        for result in results {
            if self.merge_result(result) && self.edited_indices.contains(&result.index) {
                self.first_change_time.get_or_insert_with(Instant::now);
            }
        }
    }

    /// Returns true if `result` adds to what was known of its record.
    fn merge_result(&mut self, result: AnalyzedRecord) -> bool {
        let known = &mut self.analyses[result.index];
        let merged = result.analysis.or(*known);
        if merged == *known {
            return false;
        }
        *known = merged;
        self.uncached_results.push(CachedAnalysis {
            puzzle_hash: result.puzzle_hash,
            analysis: result.analysis,
        });
        true
    }

    pub fn take_uncached_results(&mut self) -> Vec<CachedAnalysis> {
        std::mem::take(&mut self.uncached_results)
    }

    /// Applies the results from the cache. No full analysis may have started since they were looked up.
    pub fn merge_cached_results(&mut self, lookup: LookupResult) {
        for (index, analysis) in lookup.analyses.into_iter().enumerate() {
            // An edit may be newer than the lookup.
            if !self.edited_indices.contains(&index) {
                self.analyses[index] = self.analyses[index].or(analysis);
            }
        }
        self.completed_depth = self.completed_depth.max(lookup.completed_depth);
    }

    /// Applies the pending results of the full analysis. Returns true if it has just finished.
    pub fn poll_full_analysis(&mut self, context: &mut AppContext) -> bool {
        while let FullAnalysis::Unfinished {
            depth,
            completed_count,
            job,
        } = &mut self.full_analysis
            && let Some(update) = job.try_recv()
        {
            match update {
                AnalysisUpdate::Results {
                    results,
                    completed_count: count,
                } => {
                    *completed_count = count;
                    self.merge_full_results(results);
                }
                AnalysisUpdate::Finished { elapsed } => {
                    self.completed_depth = self.completed_depth.max(Some(*depth));
                    self.full_analysis = FullAnalysis::Idle;
                    context.set_status(self.format_summary(elapsed));
                    return true;
                }
            }
        }
        false
    }

    fn merge_full_results(&mut self, results: Vec<AnalyzedRecord>) {
        self.first_change_time.get_or_insert_with(Instant::now);
        for result in results {
            if !self.edited_indices.contains(&result.index) {
                self.merge_result(result);
            }
        }
    }

    fn count_verdicts(&self, verdict: Verdict) -> usize {
        self.analyses
            .iter()
            .filter(|analysis| analysis.verdict == Some(verdict))
            .count()
    }

    fn format_summary(&self, elapsed: Duration) -> String {
        message!(
            "list-analysis-summary",
            unique = self.count_verdicts(Verdict::Unique),
            multiple = self.count_verdicts(Verdict::Multiple),
            unsolvable = self.count_verdicts(Verdict::None),
            seconds = format!("{:.2}", elapsed.as_secs_f64()),
        )
    }
}
