//! The almost locked sets of a position, indexed for finding the links between them.

use super::cell_set::CellSet;
use crate::grid::{CellIndex, Digit, DigitSet};
use crate::search::bits::iter_word_bits;
use crate::sudoku::logic::combinations::visit_almost_locked_combinations;
use crate::sudoku::logic::context::TechniqueContext;
use crate::sudoku::logic::justification::{AlmostLockedSet, Justification, LinkedSets};
use crate::sudoku::logic::{Candidate, Position};

/// A player would not find a larger set.
pub const MAX_SET_SIZE: usize = 8;
/// The limit on the size of a set in a grid larger than 9×9.
const MAX_LARGE_GRID_SET_SIZE: usize = 4;
/// Bounds the running time on a large, nearly empty grid.
const MAX_SET_COUNT: usize = 1500;
/// An out-of-range index, which terminates a list of occurrences.
const END_OF_LIST: usize = usize::MAX;

#[derive(Clone, Copy)]
pub struct SetEntry<const WORD_COUNT: usize> {
    pub cells: CellSet<WORD_COUNT>,
    pub digits: DigitSet,
}

/// The cells of one set that have one digit. It is a node of a linked list.
struct Occurrence<const WORD_COUNT: usize> {
    set: usize,
    cells: CellSet<WORD_COUNT>,
    next: usize,
}

/// A `set` that is linked to another by each of `link_digits`.
#[derive(Clone, Copy)]
pub struct Neighbour {
    pub set: usize,
    pub link_digits: DigitSet,
}

/// Identifies a set by its index in `sets`.
pub struct SetTable<const WORD_COUNT: usize> {
    pub side: usize,
    /// In ascending order of size.
    pub sets: Vec<SetEntry<WORD_COUNT>>,
    /// For each set and digit, the other cells with the digit that are peers of all its cells in the set.
    common_peers: Vec<CellSet<WORD_COUNT>>,
    /// For each cell and digit, the list of the digit's occurrences that start at the cell.
    list_heads: Vec<usize>,
    occurrences: Vec<Occurrence<WORD_COUNT>>,
}

impl<const WORD_COUNT: usize> SetTable<WORD_COUNT> {
    pub fn new(position: &Position, max_set_size: usize) -> Self {
        let rules = &position.rules;
        let side = rules.side();
        let collect_peers = |cell: CellIndex| {
            if position.is_blank(cell) {
                rules.peers(cell).iter().copied().collect()
            } else {
                CellSet::EMPTY
            }
        };
        let collect_digit_cells = |digit: Digit| -> CellSet<WORD_COUNT> {
            rules
                .geometry()
                .cells()
                .filter(|&cell| position.candidates[cell].contains(digit))
                .collect()
        };
        let peers = Vec::from_iter(rules.geometry().cells().map(collect_peers));
        let digit_cells = Vec::from_iter(rules.digits().iter().map(collect_digit_cells));
        let sets = Self::find_sets(position, max_set_size);
        let mut common_peers = vec![CellSet::EMPTY; sets.len() * side];
        let mut list_heads = vec![END_OF_LIST; rules.cell_count() * side];
        let mut occurrences = Vec::with_capacity(sets.len() * side);
        for (set, entry) in sets.iter().enumerate() {
            for digit_index in entry.digits.iter().map(Digit::index) {
                let cells = entry.cells & digit_cells[digit_index];
                let first_cell = cells.iter().next().unwrap_or_default();
                let head = &mut list_heads[first_cell.get() * side + digit_index];
                let next = std::mem::replace(head, occurrences.len());
                occurrences.push(Occurrence { set, cells, next });
                common_peers[set * side + digit_index] =
                    cells.iter().fold(digit_cells[digit_index], |common, cell| {
                        common & peers[cell]
                    });
            }
        }
        Self {
            side,
            sets,
            common_peers,
            list_heads,
            occurrences,
        }
    }

    fn find_sets(position: &Position, mut max_set_size: usize) -> Vec<SetEntry<WORD_COUNT>> {
        let rules = &position.rules;
        if rules.side() > 9 {
            max_set_size = max_set_size.min(MAX_LARGE_GRID_SET_SIZE);
        }
        let house_cell_sets: Vec<CellSet<WORD_COUNT>> = rules
            .houses()
            .iter()
            .map(|house| house.cells.iter().copied().collect())
            .collect();
        let mut sets_by_size = vec![Vec::new(); max_set_size];
        for (house_index, house) in rules.houses().iter().enumerate() {
            let digit_masks = Vec::from_iter(
                house
                    .cells
                    .iter()
                    .map(|&cell| position.candidates[cell].to_bits()),
            );
            visit_almost_locked_combinations(&digit_masks, max_set_size, &mut |combination| {
                let cells: CellSet<WORD_COUNT> = position
                    .iter_masked_cells(house_index, combination.selection)
                    .collect();
                let digits = DigitSet::from_bits(combination.union);
                let first_cell = house.cells[combination.selection.trailing_zeros() as usize];
                let is_in_earlier_house = rules
                    .house_indices(first_cell)
                    .iter()
                    .any(|&other| other < house_index && cells.is_subset(house_cell_sets[other]));
                if !is_in_earlier_house {
                    sets_by_size[digits.len() - 2].push(SetEntry { cells, digits });
                }
            });
        }
        sets_by_size
            .into_iter()
            .flatten()
            .take(MAX_SET_COUNT)
            .collect()
    }

    #[inline]
    pub fn common_peers(&self, set: usize, digit: Digit) -> CellSet<WORD_COUNT> {
        self.common_peers[set * self.side + digit.index()]
    }

    /// Replaces `neighbours` with the sets that are linked to `set`, in ascending order.
    pub fn find_neighbours(&self, set: usize, neighbours: &mut Vec<Neighbour>) {
        neighbours.clear();
        for digit in self.sets[set].digits.iter() {
            let common_peers = self.common_peers(set, digit);
            for (word_index, word) in common_peers.0.into_iter().enumerate() {
                for cell in iter_word_bits(word_index, word) {
                    let mut next = self.list_heads[cell * self.side + digit.index()];
                    while let Some(occurrence) = self.occurrences.get(next) {
                        if occurrence.cells.is_subset(common_peers) {
                            neighbours.push(Neighbour {
                                set: occurrence.set,
                                link_digits: DigitSet::from_digit(digit),
                            });
                        }
                        next = occurrence.next;
                    }
                }
            }
        }
        neighbours.sort_unstable_by_key(|neighbour| neighbour.set);
        merge_duplicate_neighbours(neighbours);
    }

    /// Returns, for each of `digits`, the candidates that are peers of all its cells in both `sets`.
    #[inline]
    pub fn list_eliminations(&self, sets: [usize; 2], digits: DigitSet) -> Vec<Candidate> {
        let mut candidates = Vec::new();
        for digit in digits.iter() {
            let cells = self.common_peers(sets[0], digit) & self.common_peers(sets[1], digit);
            if !cells.is_empty() {
                candidates.extend(cells.iter().map(|cell| Candidate { cell, digit }));
            }
        }
        candidates
    }

    pub fn build_justification(&self, sets: &[usize], link_digits: Vec<Digit>) -> Justification {
        let expand_set = |&set: &usize| AlmostLockedSet {
            cells: self.sets[set].cells.iter().collect(),
            digits: self.sets[set].digits,
        };
        Justification::LinkedSets(LinkedSets {
            sets: sets.iter().map(expand_set).collect(),
            link_digits,
        })
    }

    /// Returns, for each set, whether one of its cells has changed since the finder last failed.
    pub fn mark_changed_sets(&self, context: &TechniqueContext<'_>) -> Vec<bool> {
        let cells = context.position.rules.geometry().cells();
        let changed_cells = cells
            .filter(|&cell| !context.removed_digits(cell).is_empty())
            .collect();
        self.sets
            .iter()
            .map(|entry| !(entry.cells & changed_cells).is_empty())
            .collect()
    }
}

/// Merges each run of sorted `neighbours` that have the same set.
#[inline]
fn merge_duplicate_neighbours(neighbours: &mut Vec<Neighbour>) {
    let mut last_index = 0;
    for index in 1..neighbours.len() {
        let neighbour = neighbours[index];
        if neighbour.set == neighbours[last_index].set {
            neighbours[last_index].link_digits |= neighbour.link_digits;
        } else {
            last_index += 1;
            neighbours[last_index] = neighbour;
        }
    }
    neighbours.truncate(last_index + 1);
}
