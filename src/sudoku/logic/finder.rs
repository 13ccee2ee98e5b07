//! Runs the finders in order of difficulty.

use std::cell::OnceCell;
use std::collections::HashSet;

use super::context::{CachedSumStep, SearchScope, TechniqueContext};
use super::techniques::{FORCING_FINDERS, PATTERN_FINDERS};
use super::{Position, Rating, Step};
use crate::grid::DigitSet;
use crate::search::{CancellationToken, Interrupted};

/// A finder with a lower minimum rating costs less than checking the token and recording its failure.
const MIN_TRACKED_RATING: Rating = Rating::from_tenths(25);

/// Finds steps in successive positions of one puzzle, and records where each finder failed.
#[derive(Default)]
pub struct StepFinder {
    /// For each finder, the candidates when it last found nothing.
    last_failed_candidates: Vec<Vec<DigitSet>>,
    sum_cache: Vec<CachedSumStep>,
}

impl StepFinder {
    /// Returns the easiest step that is rated `max_rating` or less. Of equally rated steps, it returns the first found.
    pub fn find_easiest(
        &mut self,
        position: &Position,
        max_rating: Rating,
        token: &CancellationToken,
    ) -> Result<Option<Step>, Interrupted> {
        if position.has_contradiction() || position.empty_cell_count() == 0 {
            return Ok(None);
        }
        self.last_failed_candidates
            .resize(PATTERN_FINDERS.len() + FORCING_FINDERS.len(), Vec::new());
        let finders = PATTERN_FINDERS.iter().chain(FORCING_FINDERS);
        let lazy_graph = OnceCell::new();
        let mut easiest_step: Option<Step> = None;
        for (finder, last_failed_candidates) in finders.zip(&mut self.last_failed_candidates) {
            let cannot_improve = easiest_step
                .as_ref()
                .is_some_and(|step| step.rating <= finder.min_rating);
            if cannot_improve || finder.min_rating > max_rating {
                break;
            }
            let mut context = TechniqueContext {
                position,
                token,
                scope: SearchScope::Easiest,
                last_failed_candidates,
                lazy_graph: &lazy_graph,
                sum_cache: &mut self.sum_cache,
                steps: Vec::new(),
            };
            (finder.find_steps)(&mut context);
            let steps = context.steps;
            if finder.min_rating >= MIN_TRACKED_RATING {
                token.check()?;
                if steps.is_empty() {
                    last_failed_candidates.clone_from(&position.candidates);
                }
            }
            easiest_step = easiest_step
                .into_iter()
                .chain(steps)
                .min_by_key(|step| step.rating);
        }
        Ok(easiest_step.filter(|step| step.rating <= max_rating))
    }

    /// Returns every distinct step, easiest first. A forcing finder runs only while there are no steps.
    pub fn find_all(
        &mut self,
        position: &Position,
        token: &CancellationToken,
    ) -> Result<Vec<Step>, Interrupted> {
        if position.has_contradiction() {
            return Ok(Vec::new());
        }
        let lazy_graph = OnceCell::new();
        let mut context = TechniqueContext {
            position,
            token,
            scope: SearchScope::All,
            last_failed_candidates: &[],
            lazy_graph: &lazy_graph,
            sum_cache: &mut self.sum_cache,
            steps: Vec::new(),
        };
        for finder in PATTERN_FINDERS {
            (finder.find_steps)(&mut context);
            token.check()?;
        }
        for finder in FORCING_FINDERS {
            if context.steps.is_empty() {
                (finder.find_steps)(&mut context);
                token.check()?;
            }
        }
        context.steps.sort_by_key(|step| step.rating);
        Ok(deduplicate_steps(context.steps))
    }
}

/// Keeps the first of the steps that have the same technique and the same effect.
fn deduplicate_steps(steps: Vec<Step>) -> Vec<Step> {
    let mut seen_keys = HashSet::new();
    let mut distinct_steps = Vec::with_capacity(steps.len());
    for step in steps {
        let key = (
            step.technique,
            step.placements.clone(),
            step.eliminations.clone(),
        );
        if seen_keys.insert(key) {
            distinct_steps.push(step);
        }
    }
    distinct_steps
}
