//! Killer cages: the digits that can produce each sum.

use crate::grid::{Digit, DigitSet};
use crate::sudoku::SumSource;
use crate::sudoku::logic::context::{CachedSumStep, SearchScope, TechniqueContext};
use crate::sudoku::logic::justification::Justification;
use crate::sudoku::logic::{Position, Step, Technique};

/// Assignments of digits to cells are enumerated only for sums with at most this many cells.
const MAX_ENUMERATED_CELLS: usize = 6;

/// Finds the candidates that no combination of a cage, innie or outie sum can use.
pub fn find_sum_combinations(context: &mut TechniqueContext<'_>) {
    let position = context.position;
    let sums = position.rules.sums();
    context
        .sum_cache
        .resize(sums.len(), CachedSumStep::default());
    for (sum_index, (sum, entry)) in sums.iter().zip(context.sum_cache.iter_mut()).enumerate() {
        let candidates = sum.cells.iter().map(|&cell| position.candidates[cell]);
        if !candidates.clone().eq(entry.candidates.iter().copied()) {
            *entry = CachedSumStep {
                candidates: candidates.collect(),
                step: find_sum_step(position, sum_index),
            };
        }
    }
    let steps = context
        .sum_cache
        .iter()
        .filter_map(|entry| entry.step.as_ref());
    match context.scope {
        SearchScope::All => context.steps.extend(steps.cloned()),
        SearchScope::Easiest => context
            .steps
            .extend(steps.min_by_key(|step| step.rating).cloned()),
    }
}

fn find_sum_step(position: &Position, sum_index: usize) -> Option<Step> {
    let sum = &position.rules.sums()[sum_index];
    let empty_cell_count = sum
        .cells
        .iter()
        .filter(|&&cell| position.is_blank(cell))
        .count();
    if empty_cell_count == 0 {
        return None;
    }
    let possible_digits = position.list_possible_digits();
    let domains = Vec::from_iter(sum.cells.iter().map(|&cell| possible_digits[cell]));
    let is_feasible = |&combination: &DigitSet| {
        domains.len() > MAX_ENUMERATED_CELLS || can_assign(&domains, combination)
    };
    let combinations = Vec::from_iter(
        sum.iter_feasible_combinations(&possible_digits)
            .filter(is_feasible),
    );
    let mut eliminations = Vec::new();
    for (index, &cell) in sum.cells.iter().enumerate() {
        if position.is_blank(cell) {
            let supported_digits = compute_supported_digits(&domains, index, &combinations);
            eliminations.extend(
                position.list_candidates([cell], position.rules.digits() - supported_digits),
            );
        }
    }
    let (technique, tenths) = classify_sum(sum.source, empty_cell_count, combinations.len());
    let step =
        Step::from_eliminations(technique, eliminations, || Justification::SumCombinations {
            sum: sum_index,
            combinations,
        })?;
    Some(step.with_rating_tenths(tenths))
}

/// Returns the technique and its rating in tenths. One empty cell or one combination needs only arithmetic; otherwise
/// the rating rises with `empty_cell_count`.
fn classify_sum(
    source: SumSource,
    empty_cell_count: usize,
    combination_count: usize,
) -> (Technique, u8) {
    match (source, empty_cell_count as u8) {
        (SumSource::Cage, count) if count == 1 || combination_count == 1 => {
            (Technique::CageCombination, 14)
        }
        (SumSource::Cage, 2) => (Technique::CageCombination, 18),
        (SumSource::Cage, count) => (Technique::CageCombination, 24 + 2 * count.min(8)),
        (SumSource::Innies(_), 1) => (Technique::Innies, 24),
        (SumSource::Innies(_), count) => (Technique::Innies, 26 + 4 * count),
        (SumSource::Outies(_), 1) => (Technique::Outies, 29),
        (SumSource::Outies(_), count) => (Technique::Outies, 32 + 4 * count),
    }
}

/// Returns true if each cell can take a different one of `digits` from its domain.
fn can_assign(domains: &[DigitSet], digits: DigitSet) -> bool {
    let Some((&first_domain, other_domains)) = domains.split_first() else {
        return true;
    };
    (first_domain & digits)
        .iter()
        .any(|digit| can_assign(other_domains, digits - DigitSet::from_digit(digit)))
}

/// Returns the digits that the cell at `index` takes in some assignment of one of the `combinations`.
fn compute_supported_digits(
    domains: &[DigitSet],
    index: usize,
    combinations: &[DigitSet],
) -> DigitSet {
    let other_domains = [&domains[..index], &domains[index + 1..]].concat();
    combinations
        .iter()
        .fold(DigitSet::EMPTY, |supported_digits, &combination| {
            let is_supported = |&digit: &Digit| {
                domains.len() > MAX_ENUMERATED_CELLS
                    || can_assign(&other_domains, combination - DigitSet::from_digit(digit))
            };
            let untested_digits = (domains[index] & combination) - supported_digits;
            supported_digits | untested_digits.iter().filter(is_supported).collect()
        })
}

/// Finds the digits that every combination of a cage contains. Such a digit is in the cage, so it is eliminated from
/// the common peers of its cells there.
pub fn find_cage_digits(context: &mut TechniqueContext<'_>) {
    let position = context.position;
    let possible_digits = position.list_possible_digits();
    for (sum_index, sum) in position.rules.sums().iter().enumerate() {
        if sum.source != SumSource::Cage {
            continue;
        }
        let required_digits = sum
            .iter_feasible_combinations(&possible_digits)
            .reduce(|left, right| left & right);
        for digit in required_digits.unwrap_or_default().iter() {
            let mut cells = sum.cells.clone();
            cells.retain(|&cell| position.candidates[cell].contains(digit));
            let mut eliminations = position.list_common_peer_candidates(&cells, digit);
            if cells.len() == 1 {
                let other_digits = position.rules.digits() - DigitSet::from_digit(digit);
                eliminations.extend(position.list_candidates(cells, other_digits));
            }
            context.steps.extend(Step::from_eliminations(
                Technique::CageDigit,
                eliminations,
                || Justification::SumDigit {
                    sum: sum_index,
                    digit,
                },
            ));
        }
    }
}
