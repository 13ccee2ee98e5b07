//! Fish: in N base lines, a digit is confined to N cover lines. The base lines are rows and the cover lines columns,
//! or the reverse.

use crate::grid::{CellIndex, Coordinates, Digit, DigitSet};
use crate::search::bits::iter_set_bits;
use crate::sudoku::Rules;
use crate::sudoku::logic::combinations::visit_combinations;
use crate::sudoku::logic::context::TechniqueContext;
use crate::sudoku::logic::justification::{Fish, Justification};
use crate::sudoku::logic::{Position, Step, Technique};

/// The base line and the cover line of a cell.
#[derive(Clone, Copy)]
struct LineIndices {
    base: usize,
    cover: usize,
}

/// The candidates of one digit, in one of the two orientations.
struct DigitLines<'a> {
    position: &'a Position,
    digit: Digit,
    first_base_house: usize,
    first_cover_house: usize,
    /// For each base line, the mask of the cover lines in which it has the digit.
    cover_masks: [u32; Rules::MAX_SIDE],
}

impl<'a> DigitLines<'a> {
    /// Returns rows against columns, then columns against rows.
    fn list_orientations(position: &'a Position, digit: Digit) -> [Self; 2] {
        let side = position.rules.side();
        [(0, side), (side, 0)].map(|(first_base_house, first_cover_house)| {
            let cover_masks = std::array::from_fn(|line| {
                if line < side {
                    position.cell_mask(first_base_house + line, digit)
                } else {
                    0
                }
            });
            Self {
                position,
                digit,
                first_base_house,
                first_cover_house,
                cover_masks,
            }
        })
    }

    fn count_unsolved_lines(&self) -> usize {
        self.cover_masks.iter().filter(|&&mask| mask != 0).count()
    }

    #[inline]
    fn to_line_indices(&self, Coordinates { row, column }: Coordinates) -> LineIndices {
        if self.first_base_house == 0 {
            LineIndices {
                base: row,
                cover: column,
            }
        } else {
            LineIndices {
                base: column,
                cover: row,
            }
        }
    }

    #[inline]
    fn iter_cells(&self, base_line: usize, cover_mask: u32) -> impl Iterator<Item = CellIndex> {
        self.position
            .iter_masked_cells(self.first_base_house + base_line, cover_mask)
    }

    /// Returns true if there are fewer cover lines than base lines, or a base line has a hidden single.
    fn is_degenerate(&self, base_mask: u32, cover_mask: u32) -> bool {
        cover_mask.count_ones() != base_mask.count_ones()
            || iter_set_bits(base_mask).any(|line| self.cover_masks[line].is_power_of_two())
    }

    fn build_justification(
        &self,
        base_mask: u32,
        cover_mask: u32,
        fins: Vec<CellIndex>,
    ) -> Justification {
        let list_houses = |first_house: usize, mask: u32| {
            iter_set_bits(mask).map(|line| first_house + line).collect()
        };
        Justification::Fish(Fish {
            digit: self.digit,
            base_houses: list_houses(self.first_base_house, base_mask),
            cover_houses: list_houses(self.first_cover_house, cover_mask),
            fins,
        })
    }

    fn build_basic_step(&self, base_mask: u32, cover_mask: u32) -> Option<Step> {
        if self.is_degenerate(base_mask, cover_mask) {
            return None;
        }
        let technique = match base_mask.count_ones() {
            2 => Technique::XWing,
            3 => Technique::Swordfish,
            _ => Technique::Jellyfish,
        };
        let other_lines = (0..self.position.rules.side()).filter(|line| base_mask >> line & 1 == 0);
        let target_cells = other_lines.flat_map(|line| self.iter_cells(line, cover_mask));
        let eliminations = self
            .position
            .list_candidates(target_cells, DigitSet::from_digit(self.digit));
        Step::from_eliminations(technique, eliminations, || {
            self.build_justification(base_mask, cover_mask, Vec::new())
        })
    }

    fn build_finned_step(
        &self,
        base_mask: u32,
        cover_mask: u32,
        coordinates: &[Coordinates],
    ) -> Option<Step> {
        if self.is_degenerate(base_mask, cover_mask) {
            return None;
        }
        let is_sashimi = iter_set_bits(base_mask)
            .any(|line| (self.cover_masks[line] & cover_mask).count_ones() < 2);
        let technique = match base_mask.count_ones() {
            2 if is_sashimi => Technique::SashimiXWing,
            2 => Technique::FinnedXWing,
            3 if is_sashimi => Technique::SashimiSwordfish,
            3 => Technique::FinnedSwordfish,
            _ if is_sashimi => Technique::SashimiJellyfish,
            _ => Technique::FinnedJellyfish,
        };
        let iter_fin_cells =
            |line: usize| self.iter_cells(line, self.cover_masks[line] & !cover_mask);
        let fins = Vec::from_iter(iter_set_bits(base_mask).flat_map(iter_fin_cells));
        let mut eliminations = self.position.list_common_peer_candidates(&fins, self.digit);
        eliminations.retain(|candidate| {
            let indices = self.to_line_indices(coordinates[candidate.cell]);
            base_mask >> indices.base & 1 == 0 && cover_mask >> indices.cover & 1 == 1
        });
        Step::from_eliminations(technique, eliminations, || {
            self.build_justification(base_mask, cover_mask, fins)
        })
    }

    /// Finds the finned fish that eliminate `target`: it is false if it would leave `size` base lines with fewer than
    /// `size` cover lines. The fins are the candidates that it removes from them outside its own cover line.
    fn find_finned_steps(
        &self,
        target: CellIndex,
        size: usize,
        coordinates: &[Coordinates],
        steps: &mut Vec<Step>,
    ) {
        let line_count = self.position.rules.side();
        let target_indices = self.to_line_indices(coordinates[target]);
        let target_mask = 1 << target_indices.cover;
        let mut remaining_masks = self.cover_masks;
        for &peer in self.position.rules.peers(target) {
            let indices = self.to_line_indices(coordinates[peer]);
            remaining_masks[indices.base] &= !(1 << indices.cover);
        }
        remaining_masks[target_indices.base] = 0;
        let can_have_fins = |line: usize| {
            (1..size).contains(&(remaining_masks[line].count_ones() as usize))
                && self.cover_masks[line] & !remaining_masks[line] & !target_mask != 0
        };
        if (0..line_count).any(can_have_fins) {
            visit_combinations(
                &remaining_masks[..line_count],
                size,
                size - 1,
                &mut |combination| {
                    let cover_mask = combination.union | target_mask;
                    steps.extend(self.build_finned_step(
                        combination.selection,
                        cover_mask,
                        coordinates,
                    ));
                },
            );
        }
    }
}

/// Finds fish without fins that have `size` base lines, from 2 to 4.
pub fn find_basic_fish(context: &mut TechniqueContext<'_>, size: usize) {
    let position = context.position;
    for digit in context.compute_changed_digits().iter() {
        for lines in &DigitLines::list_orientations(position, digit) {
            if lines.count_unsolved_lines() <= size {
                continue;
            }
            visit_combinations(
                &lines.cover_masks[..position.rules.side()],
                size,
                size,
                &mut |combination| {
                    context
                        .steps
                        .extend(lines.build_basic_step(combination.selection, combination.union));
                },
            );
        }
    }
}

/// Finds finned and sashimi fish that have `size` base lines, from 2 to 4.
pub fn find_finned_fish(context: &mut TechniqueContext<'_>, size: usize) {
    let position = context.position;
    let line_count = position.rules.side();
    // The table avoids a division for each peer.
    let coordinates = Vec::from_iter(
        (0..line_count)
            .flat_map(|row| (0..line_count).map(move |column| Coordinates { row, column })),
    );
    for digit in context.compute_changed_digits().iter() {
        for lines in &DigitLines::list_orientations(position, digit) {
            if lines.count_unsolved_lines() <= size {
                continue;
            }
            for target in
                (0..line_count).flat_map(|line| lines.iter_cells(line, lines.cover_masks[line]))
            {
                lines.find_finned_steps(target, size, &coordinates, &mut context.steps);
            }
        }
    }
}
