//! The options of a booklet.

use crate::i18n::{Localize, message};
use crate::render::pdf::PageSize;

/// The valid values of [`BookletLayout::puzzles_per_page`].
pub const PUZZLES_PER_PAGE_OPTIONS: [usize; 4] = [1, 2, 4, 6];
/// The maximum number of puzzles in one booklet.
pub const MAX_BOOKLET_PUZZLES: usize = 10_000;

/// A paper size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    pub(super) fn page_size(self) -> PageSize {
        match self {
            Self::A4 => PageSize {
                width: 595.28,
                height: 841.89,
            },
            Self::Letter => PageSize {
                width: 612.0,
                height: 792.0,
            },
        }
    }
}

impl Localize for Paper {
    fn localize(&self) -> String {
        match self {
            Self::A4 => message!("render-paper-a4"),
            Self::Letter => message!("render-paper-letter"),
        }
    }
}

/// How puzzles are arranged in a booklet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BookletLayout {
    pub paper: Paper,
    /// One of [`PUZZLES_PER_PAGE_OPTIONS`].
    pub puzzles_per_page: usize,
    /// True if pages of solutions follow the puzzles.
    pub includes_solutions: bool,
}

impl Default for BookletLayout {
    fn default() -> Self {
        Self {
            paper: Paper::default(),
            puzzles_per_page: 1,
            includes_solutions: false,
        }
    }
}
