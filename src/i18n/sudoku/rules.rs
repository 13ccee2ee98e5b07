//! Wording for houses, rules and their errors.

use crate::i18n::{Localize, impl_display, join_with_commas, message};
use crate::sudoku::{
    DefectKind, ExtraRule, House, HouseKind, PuzzleError, RuleDefect, RulesError, Switch, Variant,
};

impl_display!(RulesError, RuleDefect, PuzzleError);

impl Localize for House {
    fn localize(&self) -> String {
        let number = self.index + 1;
        match self.kind {
            HouseKind::Row => message!("sudoku-house-row", number = number),
            HouseKind::Column => message!("sudoku-house-column", number = number),
            HouseKind::Box => message!("sudoku-house-box", number = number),
            HouseKind::Region => message!("sudoku-house-region", number = number),
            HouseKind::Diagonal if self.index == 0 => message!("sudoku-house-falling-diagonal"),
            HouseKind::Diagonal => message!("sudoku-house-rising-diagonal"),
            HouseKind::Extra => message!("sudoku-house-extra-region", number = number),
            HouseKind::Disjoint => message!("sudoku-house-disjoint-group", number = number),
        }
    }
}

impl Localize for ExtraRule {
    fn localize(&self) -> String {
        match self {
            Self::Diagonals => message!("sudoku-rule-diagonals"),
            Self::FallingDiagonal => message!("sudoku-rule-falling-diagonal"),
            Self::RisingDiagonal => message!("sudoku-rule-rising-diagonal"),
            Self::DisjointGroups => message!("sudoku-rule-disjoint-groups"),
            Self::AntiKnight => message!("sudoku-rule-anti-knight"),
            Self::AntiKing => message!("sudoku-rule-anti-king"),
            Self::JigsawRegions => message!("sudoku-rule-jigsaw-regions"),
            Self::NoBoxes => message!("sudoku-rule-no-boxes"),
            Self::ExtraRegions => message!("sudoku-rule-extra-regions"),
            Self::KillerCages => message!("sudoku-rule-killer-cages"),
        }
    }
}

impl Localize for Switch {
    fn localize(&self) -> String {
        ExtraRule::from(*self).localize()
    }
}

/// Returns the comma-separated names of the rules of `variant` other than rows, columns and default boxes.
pub fn format_extra_rules(variant: &Variant) -> String {
    join_with_commas(variant.list_extra_rules().iter().map(Localize::localize))
}

/// Returns a sentence that lists every rule of `variant` as the basis of a verdict.
pub fn format_verdict_basis(variant: &Variant) -> String {
    let mut rules = vec![
        message!("sudoku-rule-rows"),
        message!("sudoku-rule-columns"),
    ];
    if variant.has_default_boxes() {
        rules.push(message!("sudoku-rule-boxes"));
    }
    rules.extend(variant.list_extra_rules().iter().map(Localize::localize));
    message!("sudoku-verdict-basis", rules = join_with_commas(rules))
}

impl Localize for RulesError {
    fn localize(&self) -> String {
        match *self {
            // A number argument is an f64, which cannot represent every rejected side exactly.
            Self::SideOutOfRange { side } => message!(
                "sudoku-error-side-out-of-range",
                side = side.to_string(),
                min = Variant::MIN_SIDE,
                max = Variant::MAX_SIDE
            ),
            Self::InvalidRegionMap { side } => message!(
                "sudoku-error-invalid-region-map",
                cell_count = side * side,
                side = side
            ),
            Self::TooManyGroups {
                group_count,
                cell_count,
            } => message!(
                "sudoku-error-too-many-groups",
                group_count = group_count,
                cell_count = cell_count
            ),
            Self::EmptyGroup => message!("sudoku-error-empty-group"),
            Self::CellOutsideGrid { side } => {
                message!("sudoku-error-cell-outside-grid", side = side)
            }
        }
    }
}

impl Localize for PuzzleError {
    fn localize(&self) -> String {
        match *self {
            Self::CellCountMismatch { expected, actual } => message!(
                "sudoku-error-cell-count-mismatch",
                expected = expected,
                actual = actual
            ),
            Self::ClueOutOfRange {
                location,
                digit,
                side,
            } => message!(
                "sudoku-error-clue-out-of-range",
                cell = location.localize(),
                digit = digit.get(),
                side = side
            ),
        }
    }
}

impl Localize for RuleDefect {
    fn localize(&self) -> String {
        let cell = self.location.localize();
        let count = self.cells.len();
        match self.kind {
            DefectKind::RegionSize => message!(
                "sudoku-defect-region-size",
                cell = cell,
                count = count,
                side = self.side
            ),
            DefectKind::ExtraRegionSize => message!(
                "sudoku-defect-extra-region-size",
                cell = cell,
                count = count,
                side = self.side
            ),
            DefectKind::CageSize => message!(
                "sudoku-defect-cage-size",
                cell = cell,
                count = count,
                side = self.side
            ),
            DefectKind::CageSum {
                sum,
                implied_sum: Some(implied_sum),
                ..
            } => message!(
                "sudoku-defect-implied-cage-sum",
                cell = cell,
                sum = sum,
                implied_sum = implied_sum
            ),
            DefectKind::CageSum {
                sum,
                min_sum,
                max_sum,
                implied_sum: None,
            } => message!(
                "sudoku-defect-cage-sum",
                cell = cell,
                sum = sum,
                min = min_sum,
                max = max_sum
            ),
        }
    }
}
