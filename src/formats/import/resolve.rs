//! Selects one interpretation of a grid, or reports the ambiguity. No other stage calls the solver.

use super::decode::{select_decimal_symbols, transpose_box_index};
use super::draft::Clues;
use crate::formats::plausibility::{
    create_box_rules, estimate_verdict, has_conflicts, may_be_unique,
};
use crate::formats::{Ambiguity, Convention, Doubt};
use crate::game::Metadata;
use crate::search::CancellationToken;
use crate::sudoku::Rules;
use crate::sudoku::solver::Verdict;

/// Returns the interpretation of `clues` to use.
///
/// The usual one stands unless it lacks a unique solution and there is a reason for doubt. Another one replaces it
/// only if that has exactly one solution and the usual one has none.
pub fn resolve(
    mut clues: Clues,
    metadata: &Metadata,
    token: &CancellationToken,
) -> Result<Clues, Ambiguity> {
    clues.alternatives.retain(|&convention| match convention {
        Convention::Boxes(shape) => may_be_unique(&clues.digits, shape),
        _ => true,
    });
    if clues.alternatives.is_empty() && clues.doubt.is_none() {
        return Ok(clues);
    }
    let find_verdict = |clues: &Clues| estimate_verdict(&clues.rules, &clues.digits, token);
    let verdict = find_verdict(&clues);
    if verdict == Verdict::Unique {
        return Ok(clues);
    }
    let alternatives = clues
        .alternatives
        .iter()
        .map(|&convention| reinterpret(&clues, convention));
    let mut others =
        Vec::from_iter(alternatives.filter(|other| find_verdict(other) == Verdict::Unique));
    if (verdict == Verdict::None || clues.are_alternatives_equal) && others.len() == 1 {
        return Ok(others.remove(0));
    }
    let doubt = match (others.first(), clues.doubt) {
        (Some(other), _) => Doubt::Convention(other.convention),
        (None, Some(doubt @ (Doubt::Fragment | Doubt::QueensMatrix))) => doubt,
        (None, Some(doubt)) if verdict == Verdict::None => doubt,
        _ => return Ok(clues),
    };
    match doubt {
        Doubt::HeaderRow => others.push(reinterpret(&clues, Convention::HeaderRow)),
        Doubt::Fragment => others.push(reinterpret(&clues, Convention::Fragment)),
        _ => {}
    }
    let create_choice = |clues: &Clues| (clues.convention, clues.to_session(metadata.clone()));
    let choices = [&clues]
        .into_iter()
        .chain(&others)
        .map(create_choice)
        .collect();
    Err(Ambiguity { doubt, choices })
}

/// Returns `clues` as they read under `convention`.
fn reinterpret(clues: &Clues, convention: Convention) -> Clues {
    let mut other = Clues {
        convention,
        ..clues.clone()
    };
    match convention {
        Convention::Boxes(shape) => other.rules = create_box_rules(shape),
        Convention::BoxOrder => {
            other.digits = (0..81)
                .map(|index| clues.digits[transpose_box_index(index)])
                .collect();
            other.entries = (0..clues.entries.len())
                .map(|index| clues.entries[transpose_box_index(index)])
                .collect();
        }
        Convention::OneBased => {
            other.symbols = select_decimal_symbols(clues.side());
            other.digits = clues
                .digits
                .iter()
                .map(|digit| digit.saturating_sub(1))
                .collect();
        }
        Convention::HeaderRow => {
            other.entries.clear();
            other.digits[..clues.side()].fill(0);
            // The missing row is the first if the others fit their boxes, and else the last.
            if has_conflicts(&other.digits, clues.rules.geometry().default_box_shape()) {
                other.digits.rotate_left(clues.side());
            }
        }
        Convention::Fragment => {
            other.rules = Rules::classic().clone();
            other.digits.resize(81, 0);
        }
        Convention::ZeroBased => {}
    }
    other
}
