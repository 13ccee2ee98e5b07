//! The candidates as a graph: which exclude each other, and which requirements they can satisfy.

use super::justification::Requirement;
use super::{Candidate, Position};
use crate::grid::{CellIndex, Digit, DigitSet};
use crate::search::bits::set_bit;

/// A matrix of bits, in which each row is a bit set.
pub struct BitMatrix {
    pub words_per_row: usize,
    words: Vec<u64>,
}

impl BitMatrix {
    pub fn new(row_count: usize, column_count: usize) -> Self {
        let words_per_row = column_count.div_ceil(64);
        Self {
            words_per_row,
            words: vec![0; row_count * words_per_row],
        }
    }

    #[inline]
    pub fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.words_per_row..][..self.words_per_row]
    }

    #[inline]
    pub fn row_mut(&mut self, row: usize) -> &mut [u64] {
        &mut self.words[row * self.words_per_row..][..self.words_per_row]
    }
}

/// Lists of indices, stored contiguously.
pub struct AdjacencyLists {
    items: Vec<usize>,
    /// The start of each list, followed by the end of the last.
    offsets: Vec<u32>,
}

impl Default for AdjacencyLists {
    fn default() -> Self {
        // These capacities suffice for a 9×9 grid, so most instances never reallocate.
        let mut offsets = Vec::with_capacity(400);
        offsets.push(0);
        Self {
            items: Vec::with_capacity(1200),
            offsets,
        }
    }
}

impl AdjacencyLists {
    pub fn push(&mut self, list: impl IntoIterator<Item = usize>) {
        self.items.extend(list);
        self.offsets.push(self.items.len() as u32);
    }

    pub fn list_count(&self) -> usize {
        self.offsets.len() - 1
    }

    #[inline]
    pub fn get(&self, index: usize) -> &[usize] {
        &self.items[self.offsets[index] as usize..self.offsets[index + 1] as usize]
    }
}

/// Maps a cell or house index and a digit to the index of a candidate or requirement. Unset entries are 0.
struct DigitTable {
    side: usize,
    indices: Vec<usize>,
}

impl DigitTable {
    fn new(row_count: usize, side: usize) -> Self {
        Self {
            side,
            indices: vec![0; row_count * side],
        }
    }

    #[inline]
    fn get(&self, row: usize, digit: Digit) -> usize {
        self.indices[row * self.side + digit.index()]
    }

    #[inline]
    fn set(&mut self, row: usize, digit: Digit, index: usize) {
        self.indices[row * self.side + digit.index()] = index;
    }
}

/// Identifies a candidate by its index in `candidates`, and a requirement by its index in `requirements`.
pub struct CandidateGraph {
    /// In ascending order.
    pub candidates: Vec<Candidate>,
    /// For each candidate, the candidates that cannot be true together with it.
    pub exclusions: BitMatrix,
    pub requirements: Vec<Requirement>,
    /// For each requirement, the candidates that can satisfy it.
    pub requirement_candidates: AdjacencyLists,
    /// For each candidate, the requirement of its cell, then those of its houses.
    pub candidate_requirements: AdjacencyLists,
}

impl CandidateGraph {
    pub fn new(position: &Position) -> Self {
        let rules = &position.rules;
        let candidates = position.list_candidates(rules.geometry().cells(), rules.digits());
        let mut candidate_indices = DigitTable::new(rules.cell_count(), rules.side());
        for (index, candidate) in candidates.iter().enumerate() {
            candidate_indices.set(candidate.cell.get(), candidate.digit, index);
        }
        let mut graph = Self {
            exclusions: compute_exclusions(position, &candidates, &candidate_indices),
            candidates,
            requirements: Vec::new(),
            requirement_candidates: AdjacencyLists::default(),
            candidate_requirements: AdjacencyLists::default(),
        };
        graph.add_requirements(position, &candidate_indices);
        graph
    }

    fn add_requirements(&mut self, position: &Position, candidate_indices: &DigitTable) {
        let rules = &position.rules;
        let get_index = |cell: CellIndex, digit| candidate_indices.get(cell.get(), digit);
        let mut cell_requirements = vec![0; rules.cell_count()];
        for (cell, digits) in rules.geometry().cells().zip(&position.candidates) {
            if !digits.is_empty() {
                cell_requirements[cell] = self.requirements.len();
                self.requirements.push(Requirement::Cell(cell));
                self.requirement_candidates
                    .push(digits.iter().map(|digit| get_index(cell, digit)));
            }
        }
        let mut house_requirements = DigitTable::new(rules.houses().len(), rules.side());
        for house in 0..rules.houses().len() {
            for (digit_index, &cell_mask) in position.cell_masks(house).iter().enumerate() {
                if cell_mask != 0 {
                    let digit = Digit::from_index(digit_index);
                    house_requirements.set(house, digit, self.requirements.len());
                    self.requirements.push(Requirement::House { house, digit });
                    let cells = position.iter_masked_cells(house, cell_mask);
                    self.requirement_candidates
                        .push(cells.map(|cell| get_index(cell, digit)));
                }
            }
        }
        for &Candidate { cell, digit } in &self.candidates {
            let houses = rules.house_indices(cell).iter();
            let requirements = houses.map(|&house| house_requirements.get(house, digit));
            self.candidate_requirements
                .push([cell_requirements[cell]].into_iter().chain(requirements));
        }
    }

    /// Stores in `output` the bit set of the candidates that every one of `candidates` excludes.
    #[inline]
    pub fn intersect_exclusions(
        &self,
        candidates: impl IntoIterator<Item = usize>,
        output: &mut [u64],
    ) {
        output.fill(!0);
        for candidate in candidates {
            for (output_word, word) in output.iter_mut().zip(self.exclusions.row(candidate)) {
                *output_word &= word;
            }
        }
    }
}

fn compute_exclusions(
    position: &Position,
    candidates: &[Candidate],
    candidate_indices: &DigitTable,
) -> BitMatrix {
    let mut exclusions = BitMatrix::new(candidates.len(), candidates.len());
    for (index, &Candidate { cell, digit }) in candidates.iter().enumerate() {
        let row = exclusions.row_mut(index);
        for other_digit in (position.candidates[cell] - DigitSet::from_digit(digit)).iter() {
            set_bit(row, candidate_indices.get(cell.get(), other_digit));
        }
        for &peer in position.rules.peers(cell) {
            let other = candidate_indices.get(peer.get(), digit);
            row[other / 64] |= u64::from(position.candidates[peer].contains(digit)) << (other % 64);
        }
    }
    exclusions
}
