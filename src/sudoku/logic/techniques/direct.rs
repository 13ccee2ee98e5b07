//! Direct steps, whose eliminations create a hidden single. Sudoku Explainer rates them lower, because a player can
//! find them without pencil marks.

use crate::sudoku::logic::{Candidate, Position, Step};

/// Returns true if the eliminations of `step` leave a digit with one cell in a house that satisfies `is_eligible`.
pub fn creates_hidden_single(
    position: &Position,
    step: &Step,
    is_eligible: impl Fn(usize) -> bool,
) -> bool {
    step.eliminations.iter().any(|&Candidate { cell, digit }| {
        let count_remaining_cells = |house: usize| {
            position
                .iter_digit_cells(house, digit)
                .filter(|&cell| !step.eliminations.contains(&Candidate { cell, digit }))
                .count()
        };
        let mut houses = position.rules.house_indices(cell).iter();
        houses.any(|&house| is_eligible(house) && count_remaining_cells(house) == 1)
    })
}
