//! Colouring: the only two cells for a digit in a house take opposite colours, and exactly one colour is true.

use crate::grid::{CellIndex, Digit, DigitSet};
use crate::sudoku::logic::context::TechniqueContext;
use crate::sudoku::logic::justification::{Colouring, Justification};
use crate::sudoku::logic::{Position, Step, Technique};

/// Smaller components are covered by simpler techniques.
const MIN_COMPONENT_SIZE: usize = 4;

pub fn find_colourings(context: &mut TechniqueContext<'_>) {
    let position = context.position;
    for digit in context.compute_changed_digits().iter() {
        let cells = position.rules.geometry().cells();
        let digit_cells =
            Vec::from_iter(cells.filter(|&cell| position.candidates[cell].contains(digit)));
        let mut is_coloured = vec![false; position.rules.cell_count()];
        for &start in &digit_cells {
            let groups = colour_component(position, digit, start, &mut is_coloured);
            if groups[0].len() + groups[1].len() >= MIN_COMPONENT_SIZE {
                context
                    .steps
                    .extend(build_step(position, digit, &digit_cells, groups));
            }
        }
    }
}

/// Returns the cells of each colour in the component of `start`, or no cells if it is already coloured.
fn colour_component(
    position: &Position,
    digit: Digit,
    start: CellIndex,
    is_coloured: &mut [bool],
) -> [Vec<CellIndex>; 2] {
    let mut groups = [Vec::new(), Vec::new()];
    let mut stack = vec![(start, 0)];
    while let Some((cell, colour)) = stack.pop() {
        if is_coloured[cell] {
            continue;
        }
        is_coloured[cell] = true;
        groups[colour].push(cell);
        for &house in position.rules.house_indices(cell) {
            if position.cell_mask(house, digit).count_ones() == 2 {
                stack.extend(
                    position
                        .iter_digit_cells(house, digit)
                        .map(|other| (other, 1 - colour)),
                );
            }
        }
    }
    groups
}

/// Eliminates a whole group if it contains two peers, and otherwise the `digit_cells` with a peer in each group.
fn build_step(
    position: &Position,
    digit: Digit,
    digit_cells: &[CellIndex],
    groups: [Vec<CellIndex>; 2],
) -> Option<Step> {
    let find_peer = |group: &[CellIndex], cell: CellIndex| {
        group
            .iter()
            .copied()
            .find(|&other| position.rules.are_peers(cell, other))
    };
    let find_conflict = |group: &[CellIndex]| {
        group
            .iter()
            .find_map(|&cell| Some([cell, find_peer(group, cell)?]))
    };
    let has_peer_in_each_group = |&cell: &CellIndex| {
        groups
            .iter()
            .all(|group| !group.contains(&cell) && find_peer(group, cell).is_some())
    };
    let false_group = groups
        .iter()
        .find_map(|group| Some((group, find_conflict(group)?)));
    let target_cells = match false_group {
        Some((group, _)) => group.clone(),
        None => digit_cells
            .iter()
            .copied()
            .filter(has_peer_in_each_group)
            .collect(),
    };
    let conflict = false_group.map(|(_, conflict)| conflict);
    let eliminations = position.list_candidates(target_cells, DigitSet::from_digit(digit));
    Step::from_eliminations(Technique::Colouring, eliminations, || {
        Justification::Colouring(Colouring {
            digit,
            groups,
            conflict,
        })
    })
}
