//! Wording for the generator's parameters and errors.

use crate::i18n::{Localize, impl_display, message};
use crate::queens::BoardConfig;
use crate::sudoku::generator::{GenerationError, GeneratorConfig, Symmetry, VariantKind};

impl_display!(GenerationError);

impl Localize for VariantKind {
    fn localize(&self) -> String {
        match self {
            Self::Classic => message!("sudoku-variant-classic"),
            Self::Diagonal => message!("sudoku-variant-diagonal"),
            Self::Jigsaw => message!("sudoku-variant-jigsaw"),
            Self::Killer => message!("sudoku-variant-killer"),
        }
    }
}

impl Localize for Symmetry {
    fn localize(&self) -> String {
        match self {
            Self::Rotational => message!("sudoku-symmetry-rotational"),
            Self::Mirror => message!("sudoku-symmetry-mirror"),
            Self::Diagonal => message!("sudoku-symmetry-diagonal"),
            Self::None => message!("sudoku-symmetry-none"),
        }
    }
}

/// A configuration is worded as the title of its puzzles, such as `Hard 6×6 jigsaw`.
impl Localize for GeneratorConfig {
    fn localize(&self) -> String {
        let level = match self.level {
            Some(level) => level.localize(),
            None => message!("sudoku-level-minimal"),
        };
        if self.variant == VariantKind::Classic {
            return message!("sudoku-title-classic", level = level, side = self.side);
        }
        message!(
            "sudoku-title-variant",
            level = level,
            side = self.side,
            variant = self.variant.localize()
        )
    }
}

impl Localize for GenerationError {
    fn localize(&self) -> String {
        match self {
            Self::Interrupted(error) => error.localize(),
            Self::InvalidRules(error) => error.localize(),
            Self::PrimeSide { side } => message!("sudoku-error-prime-side", side = *side),
            Self::BoardSizeOutOfRange { size } => message!(
                "queens-generator-size-out-of-range",
                size = size.to_string(),
                min = *BoardConfig::SIZES.start(),
                max = *BoardConfig::SIZES.end()
            ),
            Self::LevelOutOfRange { size, max_level } => message!(
                "queens-generator-level-out-of-range",
                size = *size,
                level = max_level.localize()
            ),
            Self::AttemptsExhausted {
                side,
                level,
                attempt_count,
            } => message!(
                "sudoku-error-attempts-exhausted",
                attempt_count = *attempt_count,
                side = *side,
                level = <&str>::from(level)
            ),
        }
    }
}
