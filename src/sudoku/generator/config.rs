//! The parameters and errors of puzzle generation.

use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::grid::{CellIndex, Coordinates, Geometry};
use crate::search::Interrupted;
use crate::sudoku::logic::Level;
use crate::sudoku::{Rules, RulesError, Switch, Variant};

/// The rules of a generated puzzle. Its stable identifier, from `into()` and for `parse()`, is its name in lower case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum VariantKind {
    /// Rows, columns and boxes.
    #[default]
    Classic,
    /// Rows, columns, boxes and both diagonals.
    Diagonal,
    /// Irregular regions instead of boxes.
    Jigsaw,
    /// Cages with sums.
    Killer,
}

/// The symmetry of the clue pattern. Its stable identifier, from `into()` and for `parse()`, is its name in lower case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Symmetry {
    /// Invariant under rotation by 180°.
    #[default]
    Rotational,
    /// Invariant under reflection from left to right.
    Mirror,
    /// Invariant under reflection in the falling diagonal.
    Diagonal,
    /// Unconstrained.
    None,
}

impl Symmetry {
    /// Returns the image of `cell` under the symmetry.
    pub(super) fn map_cell(self, geometry: Geometry, cell: CellIndex) -> CellIndex {
        let Coordinates { row, column } = geometry.coordinates(cell);
        let last_index = geometry.side() - 1;
        match self {
            Self::Rotational => geometry.cell_at(last_index - row, last_index - column),
            Self::Mirror => geometry.cell_at(row, last_index - column),
            Self::Diagonal => geometry.cell_at(column, row),
            Self::None => cell,
        }
    }
}

/// The parameters of generated puzzles. The default is a medium classic 9×9 puzzle with rotational symmetry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GeneratorConfig {
    /// The number of rows, columns and digits.
    pub side: usize,
    /// The rules.
    pub variant: VariantKind,
    /// The difficulty. With `None` the puzzle is minimal: no clue can be removed together with its symmetric image.
    pub level: Option<Level>,
    /// The symmetry of the clue pattern.
    pub symmetry: Symmetry,
}

impl Default for GeneratorConfig {
    fn default() -> Self {
        Self {
            side: 9,
            variant: VariantKind::default(),
            level: Some(Level::Medium),
            symmetry: Symmetry::default(),
        }
    }
}

impl GeneratorConfig {
    /// Returns the valid configuration that comes closest to a puzzle with `variant` and `level`.
    pub(crate) fn from_example(variant: &Variant, level: Option<Level>) -> Self {
        let kind = if !variant.cages.is_empty() {
            VariantKind::Killer
        } else if variant.is_jigsaw() {
            VariantKind::Jigsaw
        } else if variant.has_switch(Switch::FallingDiagonal) {
            VariantKind::Diagonal
        } else {
            VariantKind::Classic
        };
        let closest = Self {
            side: variant.side,
            variant: kind,
            level,
            ..Self::default()
        };
        let any_level = Self {
            level: None,
            ..closest
        };
        let mut configs = [closest, any_level].into_iter();
        configs
            .find(|config| config.validate().is_ok())
            .unwrap_or_default()
    }

    /// Checks the conditions that can be decided without generating a puzzle.
    ///
    /// # Errors
    /// Returns an error if the side is out of range, or is prime and the variant requires boxes.
    pub fn validate(&self) -> Result<(), GenerationError> {
        Variant::validate_side(self.side)?;
        if self.variant != VariantKind::Jigsaw && Rules::from_side(self.side).is_none() {
            return Err(GenerationError::PrimeSide { side: self.side });
        }
        Ok(())
    }
}

/// The reason why no puzzle was generated.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerationError {
    /// The token was cancelled or timed out.
    Interrupted(#[from] Interrupted),
    /// The side is out of range.
    InvalidRules(#[from] RulesError),
    /// The variant requires boxes, which a prime side does not have.
    PrimeSide {
        /// The requested side.
        side: usize,
    },
    /// The size of a queens puzzle is not from 4 to 20.
    BoardSizeOutOfRange {
        /// The requested size.
        size: usize,
    },
    /// A queens puzzle of this size cannot be generated at the requested level.
    LevelOutOfRange {
        /// The requested size.
        size: usize,
        /// The highest level for that size.
        max_level: Level,
    },
    /// No attempt produced a puzzle of the requested level, so there probably is none.
    AttemptsExhausted {
        /// The requested side.
        side: usize,
        /// The requested level.
        level: Level,
        /// The number of attempts.
        attempt_count: usize,
    },
}
