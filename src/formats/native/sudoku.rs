//! The schema of a Sudoku session.

use serde::{Deserialize, Serialize};

use super::stored::{
    NativePuzzle, StoredEntry, StoredMove, StoredPosition, is_default, restore_board,
    restore_moves, store_board, store_moves,
};
use crate::formats::limits::validate_sudoku_side;
use crate::formats::{DocumentError, ReadErrorKind};
use crate::game::sudoku::{Cell, CellColour};
use crate::game::{History, PlayStats, Sudoku, SudokuSession};
use crate::grid::{CellIndex, Digit, DigitSet, Geometry};
use crate::sudoku::{Cage, Rules, Switch, Symbols, Variant};

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StoredSudoku {
    side: usize,
    #[serde(skip_serializing_if = "is_default")]
    symbols: StoredSymbols,
    #[serde(skip_serializing_if = "is_default")]
    rules: StoredRules,
    /// The clue of each cell in row-major order, or 0 for none.
    givens: Vec<u8>,
    /// The content of the cells other than their clues.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cells: Vec<StoredEntry<StoredCell>>,
    #[serde(rename = "seconds", skip_serializing_if = "is_default")]
    elapsed_seconds: u64,
    #[serde(rename = "hints", skip_serializing_if = "is_default")]
    hint_count: u32,
    #[serde(rename = "unranked", skip_serializing_if = "is_default")]
    is_unranked: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    undo: Vec<StoredMove<StoredCell, StoredRules>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    redo: Vec<StoredMove<StoredCell, StoredRules>>,
}

/// A digit or a colour of 0 means none.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StoredCell {
    #[serde(skip_serializing_if = "is_default")]
    clue: u8,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    excluded: Vec<u8>,
    #[serde(rename = "digit", skip_serializing_if = "is_default")]
    player_digit: u8,
    #[serde(rename = "solved", skip_serializing_if = "is_default")]
    solver_digit: u8,
    #[serde(rename = "notes", skip_serializing_if = "Vec::is_empty")]
    centre_marks: Vec<u8>,
    #[serde(rename = "corner", skip_serializing_if = "Vec::is_empty")]
    corner_marks: Vec<u8>,
    #[serde(skip_serializing_if = "is_default")]
    colour: u8,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StoredRules {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    switches: Vec<StoredSwitch>,
    /// The one-based region of each cell, or 0 for none. Empty for the default boxes.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    regions: Vec<u8>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    extra_regions: Vec<Vec<StoredPosition>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cages: Vec<StoredCage>,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredCage {
    cells: Vec<StoredPosition>,
    sum: Option<u32>,
}

/// Defines an enum with fixed serialized names, and its conversions to and from an enum with the same variants.
macro_rules! define_stored_enum {
    (
        $(#[$attribute:meta])*
        $stored:ident for $type:ident { $($(#[$variant_attribute:meta])* $variant:ident = $name:literal,)+ }
    ) => {
        #[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
        $(#[$attribute])*
        enum $stored {
            $($(#[$variant_attribute])* #[serde(rename = $name)] $variant,)+
        }

        impl From<$type> for $stored {
            fn from(value: $type) -> Self {
                match value {
                    $($type::$variant => Self::$variant,)+
                }
            }
        }

        impl From<$stored> for $type {
            fn from(stored: $stored) -> Self {
                match stored {
                    $($stored::$variant => Self::$variant,)+
                }
            }
        }
    };
}

define_stored_enum!(#[derive(Default)] StoredSymbols for Symbols {
    #[default]
    DigitsThenLetters = "digits-then-letters",
    Numbers = "numbers",
    Hex = "hex",
    Letters = "letters",
});

define_stored_enum!(StoredSwitch for Switch {
    FallingDiagonal = "falling-diagonal",
    RisingDiagonal = "rising-diagonal",
    DisjointGroups = "disjoint-groups",
    AntiKnight = "anti-knight",
    AntiKing = "anti-king",
});

impl NativePuzzle for Sudoku {
    type Stored = StoredSudoku;
    type StoredCell = StoredCell;
    type StoredRules = StoredRules;

    fn store_session(session: &SudokuSession) -> StoredSudoku {
        let geometry = session.geometry();
        let cells = session.cells().iter().copied();
        StoredSudoku {
            side: geometry.side(),
            symbols: session.symbols().into(),
            rules: store_variant(session.rules()),
            givens: cells.clone().map(|cell| Digit::encode(cell.clue)).collect(),
            cells: store_board::<Self>(cells.map(|cell| Cell { clue: None, ..cell }), geometry),
            elapsed_seconds: session.stats.elapsed_seconds,
            hint_count: session.stats.hint_count,
            is_unranked: session.stats.is_unranked,
            undo: store_moves::<Self>(session.history.undo_stack(), geometry),
            redo: store_moves::<Self>(session.history.redo_stack(), geometry),
        }
    }

    fn restore_session(stored: StoredSudoku) -> Result<SudokuSession, ReadErrorKind> {
        let side = stored.side;
        let geometry = validate_sudoku_side(side)?;
        let rules = Self::restore_rules(stored.rules, geometry)?;
        let count = stored.givens.len();
        if count != geometry.cell_count() {
            return Err(DocumentError::WrongGivenCount { count, side }.into());
        }
        let mut cells = restore_board::<Self>(stored.cells, geometry)?;
        for (cell, clue) in cells.iter_mut().zip(stored.givens) {
            cell.clue = restore_digit(clue, side)?;
        }
        let history = History::new(cells, rules).with_stacks(
            restore_moves::<Self>(stored.undo, geometry)?,
            restore_moves::<Self>(stored.redo, geometry)?,
        );
        Ok(SudokuSession {
            options: stored.symbols.into(),
            stats: PlayStats {
                elapsed_seconds: stored.elapsed_seconds,
                hint_count: stored.hint_count,
                is_unranked: stored.is_unranked,
            },
            ..SudokuSession::from_history(history)
        })
    }

    fn store_cell(cell: Cell) -> StoredCell {
        StoredCell {
            clue: Digit::encode(cell.clue),
            excluded: cell.excluded.iter().map(Digit::get).collect(),
            player_digit: Digit::encode(cell.player_digit),
            solver_digit: Digit::encode(cell.solver_digit),
            centre_marks: cell.centre_marks.iter().map(Digit::get).collect(),
            corner_marks: cell.corner_marks.iter().map(Digit::get).collect(),
            colour: cell.colour.map_or(0, |colour| colour as u8),
        }
    }

    fn restore_cell(stored: StoredCell, geometry: Geometry) -> Result<Cell, DocumentError> {
        let side = geometry.side();
        Ok(Cell {
            clue: restore_digit(stored.clue, side)?,
            player_digit: restore_digit(stored.player_digit, side)?,
            solver_digit: restore_digit(stored.solver_digit, side)?,
            excluded: restore_digit_set(&stored.excluded, side)?,
            centre_marks: restore_digit_set(&stored.centre_marks, side)?,
            corner_marks: restore_digit_set(&stored.corner_marks, side)?,
            colour: restore_colour(stored.colour)?,
        })
    }

    fn store_rules(rules: &Rules) -> Option<StoredRules> {
        Some(store_variant(rules))
    }

    fn restore_rules(stored: StoredRules, geometry: Geometry) -> Result<Rules, ReadErrorKind> {
        let restore_cells = |positions: Vec<StoredPosition>| -> Result<Vec<_>, _> {
            positions
                .into_iter()
                .map(|position| position.to_cell(geometry))
                .collect()
        };
        let mut variant = Variant::plain(geometry.side());
        variant.switches = stored.switches.into_iter().map(Switch::from).collect();
        for positions in stored.extra_regions {
            variant.extra_regions.push(restore_cells(positions)?);
        }
        for StoredCage { cells, sum } in stored.cages {
            let cells = restore_cells(cells)?;
            variant.cages.push(Cage { cells, sum });
        }
        if !stored.regions.is_empty() {
            variant.regions = stored
                .regions
                .iter()
                .map(|region| region.checked_sub(1))
                .collect();
        }
        Ok(Rules::new(variant)?)
    }
}

fn store_variant(rules: &Rules) -> StoredRules {
    let variant = rules.variant();
    let store_cells = |cells: &Vec<CellIndex>| {
        cells
            .iter()
            .map(|&cell| StoredPosition::new(cell, rules.geometry()))
            .collect()
    };
    let store_cage = |cage: &Cage| StoredCage {
        cells: store_cells(&cage.cells),
        sum: cage.sum,
    };
    let mut regions = Vec::new();
    if variant.is_jigsaw() {
        regions.extend(
            variant
                .regions
                .iter()
                .map(|region| region.map_or(0, |index| index + 1)),
        );
    }
    StoredRules {
        switches: variant
            .switches
            .iter()
            .copied()
            .map(StoredSwitch::from)
            .collect(),
        regions,
        extra_regions: variant.extra_regions.iter().map(store_cells).collect(),
        cages: variant.cages.iter().map(store_cage).collect(),
    }
}

fn restore_digit(digit: u8, side: usize) -> Result<Option<Digit>, DocumentError> {
    if usize::from(digit) > side {
        return Err(DocumentError::DigitOutOfRange { digit, side });
    }
    Ok(Digit::new(digit))
}

fn restore_digit_set(digits: &[u8], side: usize) -> Result<DigitSet, DocumentError> {
    digits
        .iter()
        .filter_map(|&digit| restore_digit(digit, side).transpose())
        .collect()
}

fn restore_colour(colour: u8) -> Result<Option<CellColour>, DocumentError> {
    match CellColour::from_repr(colour) {
        None if colour != 0 => Err(DocumentError::UnknownColour { colour }),
        cell_colour => Ok(cell_colour),
    }
}
