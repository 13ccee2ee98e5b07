//! A grid as one character per cell.

use crate::grid::DigitGridRef;
use crate::sudoku::Symbols;

/// Returns `grid` as one line without a terminator, with `.` for a blank.
pub fn format_line(grid: DigitGridRef<'_>, symbols: Symbols) -> String {
    let alphabet = symbols.alphabet();
    let characters = grid
        .as_bytes()
        .iter()
        .map(|&value| alphabet[usize::from(value)]);
    String::from_utf8(characters.collect()).expect("every alphabet is ASCII")
}

/// Returns a grid with a side of at most 9 as one line without a terminator, with 0 for a blank.
pub fn format_zero_filled_line(grid: DigitGridRef<'_>) -> String {
    grid.as_bytes()
        .iter()
        .map(|&value| char::from(b'0' + value))
        .collect()
}

/// Returns `symbols`, or the default symbols if `grid` uses too few of `symbols` for a reader to identify them.
pub fn select_unambiguous_symbols(symbols: Symbols, grid: DigitGridRef<'_>) -> Symbols {
    let side = grid.cell_count().isqrt();
    let has_value_in = |first: usize, last: usize| {
        grid.as_bytes()
            .iter()
            .any(|&value| (first..=last).contains(&usize::from(value)))
    };
    let is_identifiable = match symbols {
        Symbols::DigitsThenLetters | Symbols::Numbers => true,
        _ if side <= 9 => false,
        // 0, another decimal digit and a letter must occur, and 0 must not be the only candidate for the blank.
        Symbols::Hex => {
            let has_one_zero_per_row = grid
                .as_bytes()
                .chunks(side)
                .all(|row| memchr::memchr_iter(1, row).count() == 1);
            has_value_in(1, 1)
                && has_value_in(2, 10)
                && has_value_in(11, side)
                && (has_value_in(0, 0) || has_one_zero_per_row)
        }
        // A letter must occur that cannot follow the digits 1 to 9.
        Symbols::Letters => has_value_in(side - 8, side),
    };
    if is_identifiable {
        symbols
    } else {
        Symbols::default()
    }
}
