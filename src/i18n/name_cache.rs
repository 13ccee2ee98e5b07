//! Memoized names of cells, houses and techniques. Every explanation repeats them, and a lookup is much faster than a Fluent call.

use std::borrow::Cow;
use std::sync::OnceLock;

use strum::VariantArray;

use crate::grid::Coordinates;
use crate::i18n::{Localize, message};
use crate::sudoku::logic::Technique;
use crate::sudoku::{House, Rules};

const TABLE_SIDE: usize = Rules::MAX_SIDE;

type NameRow = [OnceLock<String>; TABLE_SIDE];

/// A two-dimensional table of names, each formatted on first use.
struct NameTable([OnceLock<Box<NameRow>>; TABLE_SIDE]);

impl NameTable {
    const fn new() -> Self {
        Self([const { OnceLock::new() }; _])
    }

    /// A name outside the table, such as that of the 26th extra region, is not cached.
    fn get_or_format(
        &self,
        row: usize,
        column: usize,
        format_name: impl FnOnce() -> String,
    ) -> Cow<'_, str> {
        let names = self.0.get(row).map(|names| names.get_or_init(Box::default));
        match names.and_then(|names| names.get(column)) {
            Some(name) => Cow::Borrowed(name.get_or_init(format_name)),
            None => Cow::Owned(format_name()),
        }
    }
}

/// Returns a name such as `r1c2`.
pub fn get_short_cell_name(coordinates: Coordinates) -> Cow<'static, str> {
    static NAMES: NameTable = NameTable::new();
    NAMES.get_or_format(coordinates.row, coordinates.column, || {
        message!(
            "hint-short-cell-name",
            row = coordinates.row_number(),
            column = coordinates.column_number()
        )
    })
}

/// Returns a name such as `row 1, column 2`.
pub fn get_long_cell_name(coordinates: Coordinates) -> Cow<'static, str> {
    static NAMES: NameTable = NameTable::new();
    NAMES.get_or_format(coordinates.row, coordinates.column, || {
        coordinates.localize()
    })
}

/// Returns a name such as `box 3`.
pub fn get_house_name(house: &House) -> Cow<'static, str> {
    static NAMES: NameTable = NameTable::new();
    NAMES.get_or_format(house.kind as usize, house.index, || house.localize())
}

/// Returns the name of `technique` with an initial capital.
pub fn get_technique_heading(technique: Technique) -> &'static str {
    static NAMES: [OnceLock<String>; Technique::VARIANTS.len()] = [const { OnceLock::new() }; _];
    NAMES[technique as usize].get_or_init(|| technique.localize_capitalized())
}
