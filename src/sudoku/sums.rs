//! Sets of cells with a known total, and the digit combinations that have that total.

use std::ops::RangeInclusive;

use super::houses::House;
use super::variant::Variant;
use crate::grid::{CellIndex, Digit, DigitSet};

/// A derived sum over more cells eliminates few candidates and has many combinations.
const MAX_DERIVED_CELL_COUNT: usize = 6;

/// The origin of a [`Sum`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SumSource {
    /// The cells are a cage.
    Cage,
    /// The cells are the house with this index, minus the cages that it contains.
    Innies(usize),
    /// The cells are the cages that cover the house with this index, minus the house.
    Outies(usize),
}

/// Cells with pairwise distinct digits and a known total.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sum {
    /// The cells, in row-major order.
    pub cells: Vec<CellIndex>,
    pub total: u32,
    pub source: SumSource,
    /// Every set of `cells.len()` digits that adds up to `total`.
    pub combinations: Vec<DigitSet>,
}

impl Sum {
    /// Iterates over the combinations in which every cell has a candidate and every digit has a cell.
    ///
    /// This is a necessary condition only: it does not check that digits and cells can be matched one to one.
    pub fn iter_feasible_combinations(
        &self,
        candidates: &[DigitSet],
    ) -> impl Iterator<Item = DigitSet> {
        let is_feasible = move |&combination: &DigitSet| {
            let mut covered_digits = DigitSet::EMPTY;
            for &cell in &self.cells {
                let digits = candidates[cell] & combination;
                if digits.is_empty() {
                    return false;
                }
                covered_digits |= digits;
            }
            covered_digits == combination
        };
        self.combinations.iter().copied().filter(is_feasible)
    }
}

/// A [`Sum`] without its combinations. Contradictory cages can make a derived total negative.
struct SumEquation {
    cells: Vec<CellIndex>,
    total: i64,
    source: SumSource,
}

impl SumEquation {
    fn into_sum(self, side: usize) -> Sum {
        let total = u32::try_from(self.total).unwrap_or(0);
        let digit_count = self.cells.len() as u32;
        let mut combinations = Vec::new();
        collect_combinations(
            side as u32,
            digit_count,
            total,
            DigitSet::EMPTY,
            &mut combinations,
        );
        Sum {
            cells: self.cells,
            total,
            source: self.source,
            combinations,
        }
    }
}

/// Returns the sums of the cages, then the innies and outies of each house.
pub(super) fn derive_sums(
    variant: &Variant,
    houses: &[House],
    are_peers: impl Fn(CellIndex, CellIndex) -> bool,
) -> Vec<Sum> {
    let cages = Vec::from_iter(variant.cages.iter().filter_map(|cage| {
        Some(SumEquation {
            total: cage.sum?.into(),
            cells: cage.cells.clone(),
            source: SumSource::Cage,
        })
    }));
    let mut caged_cells = Vec::from_iter(cages.iter().flat_map(|cage| &cage.cells));
    caged_cells.sort_unstable();
    let has_overlapping_cages = caged_cells
        .array_windows()
        .any(|[left, right]| left == right);

    let mut derived_equations = Vec::new();
    if !cages.is_empty() && !has_overlapping_cages {
        for (house_index, house) in houses.iter().enumerate() {
            derived_equations.push(derive_innies(house_index, house, &cages));
            let is_caged = |cell| caged_cells.binary_search(&cell).is_ok();
            if house.cells.iter().all(is_caged) {
                derived_equations.push(derive_outies(house_index, house, &cages));
            }
        }
    }
    let useful_cell_counts = 1..=MAX_DERIVED_CELL_COUNT.min(variant.side - 1);
    derived_equations.retain(|SumEquation { cells, .. }| {
        let is_peer_of_predecessors =
            |(index, &cell)| cells[..index].iter().all(|&other| are_peers(cell, other));
        useful_cell_counts.contains(&cells.len())
            && cells.iter().enumerate().all(is_peer_of_predecessors)
    });
    let equations = cages.into_iter().chain(derived_equations);
    equations
        .map(|equation| equation.into_sum(variant.side))
        .collect()
}

fn compute_house_total(house: &House) -> i64 {
    let side = house.cells.len() as u32;
    i64::from(side * (side + 1) / 2)
}

fn derive_innies(house_index: usize, house: &House, cages: &[SumEquation]) -> SumEquation {
    let mut cells = house.cells.clone();
    let mut total = compute_house_total(house);
    for cage in cages {
        if cage.cells.iter().all(|cell| house.cells.contains(cell)) {
            cells.retain(|cell| !cage.cells.contains(cell));
            total -= cage.total;
        }
    }
    SumEquation {
        cells,
        total,
        source: SumSource::Innies(house_index),
    }
}

/// Every cell of `house` must be in one of `cages`.
fn derive_outies(house_index: usize, house: &House, cages: &[SumEquation]) -> SumEquation {
    let mut cells = Vec::new();
    let mut total = -compute_house_total(house);
    for cage in cages {
        if cage.cells.iter().any(|cell| house.cells.contains(cell)) {
            cells.extend(cage.cells.iter().filter(|cell| !house.cells.contains(cell)));
            total += cage.total;
        }
    }
    cells.sort_unstable();
    SumEquation {
        cells,
        total,
        source: SumSource::Outies(house_index),
    }
}

/// Returns the possible sums of `digit_count` distinct digits up to `max_digit`, which must be at least `digit_count`.
pub(super) fn compute_sum_range(digit_count: u32, max_digit: u32) -> RangeInclusive<u32> {
    digit_count * (digit_count + 1) / 2..=digit_count * (2 * max_digit + 1 - digit_count) / 2
}

/// Appends to `combinations` the union of `chosen_digits` with each set of `digit_count` digits up to `max_digit`
/// that adds up to `total`.
fn collect_combinations(
    max_digit: u32,
    digit_count: u32,
    total: u32,
    mut chosen_digits: DigitSet,
    combinations: &mut Vec<DigitSet>,
) {
    if digit_count > max_digit || !compute_sum_range(digit_count, max_digit).contains(&total) {
        return;
    }
    if digit_count == 0 {
        combinations.push(chosen_digits);
        return;
    }
    let next_digit = max_digit - 1;
    collect_combinations(next_digit, digit_count, total, chosen_digits, combinations);
    if let Some(remainder) = total.checked_sub(max_digit) {
        chosen_digits.insert(Digit::from_index(max_digit as usize - 1));
        collect_combinations(
            next_digit,
            digit_count - 1,
            remainder,
            chosen_digits,
            combinations,
        );
    }
}
