//! The interface of a puzzle type, and the stored forms of cells and moves that all types share.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::formats::{DocumentError, ReadErrorKind};
use crate::game::{Move, PuzzleType, Session};
use crate::grid::{CellIndex, Geometry};

/// A puzzle type that can be saved in a document.
pub trait NativePuzzle: PuzzleType {
    /// The schema of the value under the type's key.
    type Stored: Serialize + DeserializeOwned;
    /// The schema of the content of one cell.
    type StoredCell;
    /// The schema of the rules.
    type StoredRules;

    /// Returns the extension of the format that a reader of `session` must know.
    fn find_extension(_session: &Session<Self>) -> Option<&'static str> {
        None
    }

    /// Converts everything in `session` but its metadata.
    fn store_session(session: &Session<Self>) -> Self::Stored;

    /// Validates `stored` and converts it to a session without metadata.
    fn restore_session(stored: Self::Stored) -> Result<Session<Self>, ReadErrorKind>;

    fn store_cell(cell: Self::Cell) -> Self::StoredCell;

    fn restore_cell(
        stored: Self::StoredCell,
        geometry: Geometry,
    ) -> Result<Self::Cell, DocumentError>;

    /// Returns `None` if the type has no editable rules.
    fn store_rules(rules: &Self::Rules) -> Option<Self::StoredRules>;

    fn restore_rules(
        stored: Self::StoredRules,
        geometry: Geometry,
    ) -> Result<Self::Rules, ReadErrorKind>;
}

/// `[row, column]`.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct StoredPosition(usize, usize);

/// `[row, column, content]`.
#[derive(Serialize, Deserialize)]
pub struct StoredEntry<C>(usize, usize, C);

/// The cell contents `C` and the rules `R` that a move replaced.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredMove<C, R> {
    cells: Vec<StoredEntry<C>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<R>,
}

type StoredStack<P> =
    Vec<StoredMove<<P as NativePuzzle>::StoredCell, <P as NativePuzzle>::StoredRules>>;
type Stack<P> = Vec<Move<<P as PuzzleType>::Cell, <P as PuzzleType>::Rules>>;

/// Returns true if `value` is omitted from a document.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl StoredPosition {
    pub fn new(cell: CellIndex, geometry: Geometry) -> Self {
        let coordinates = geometry.coordinates(cell);
        Self(coordinates.row_number(), coordinates.column_number())
    }

    pub fn to_cell(self, geometry: Geometry) -> Result<CellIndex, DocumentError> {
        let Self(row_number, column_number) = self;
        geometry
            .find_cell(row_number, column_number)
            .ok_or(DocumentError::CellOutOfRange {
                row_number,
                column_number,
                side: geometry.side(),
            })
    }
}

fn store_entry<P: NativePuzzle>(
    cell: CellIndex,
    content: P::Cell,
    geometry: Geometry,
) -> StoredEntry<P::StoredCell> {
    let StoredPosition(row_number, column_number) = StoredPosition::new(cell, geometry);
    StoredEntry(row_number, column_number, P::store_cell(content))
}

/// Returns an entry for each of the row-major `cells` whose content is not the default.
pub fn store_board<P: NativePuzzle>(
    cells: impl Iterator<Item = P::Cell>,
    geometry: Geometry,
) -> Vec<StoredEntry<P::StoredCell>> {
    cells
        .enumerate()
        .filter(|(_, content)| !is_default(content))
        .map(|(index, content)| store_entry::<P>(CellIndex::new(index), content, geometry))
        .collect()
}

pub fn store_moves<'a, P: NativePuzzle>(
    moves: impl Iterator<Item = &'a Move<P::Cell, P::Rules>>,
    geometry: Geometry,
) -> StoredStack<P> {
    let store_change =
        |&(cell, content): &(CellIndex, P::Cell)| store_entry::<P>(cell, content, geometry);
    moves
        .map(|change| StoredMove {
            cells: change.cells.iter().map(store_change).collect(),
            rules: change.rules.as_ref().and_then(P::store_rules),
        })
        .collect()
}

/// Validates `entries` and returns them in row-major order.
fn restore_entries<P: NativePuzzle>(
    entries: Vec<StoredEntry<P::StoredCell>>,
    geometry: Geometry,
) -> Result<Vec<(CellIndex, P::Cell)>, DocumentError> {
    let mut cells = Vec::with_capacity(entries.len());
    for StoredEntry(row_number, column_number, content) in entries {
        let cell = StoredPosition(row_number, column_number).to_cell(geometry)?;
        cells.push((cell, P::restore_cell(content, geometry)?));
    }
    cells.sort_by_key(|&(cell, _)| cell);
    for [(cell, _), (next_cell, _)] in cells.array_windows() {
        if cell == next_cell {
            let StoredPosition(row_number, column_number) = StoredPosition::new(*cell, geometry);
            return Err(DocumentError::DuplicateCell {
                row_number,
                column_number,
            });
        }
    }
    Ok(cells)
}

/// The inverse of [`store_board`].
pub fn restore_board<P: NativePuzzle>(
    entries: Vec<StoredEntry<P::StoredCell>>,
    geometry: Geometry,
) -> Result<Vec<P::Cell>, DocumentError> {
    let mut cells = vec![P::Cell::default(); geometry.cell_count()];
    for (cell, content) in restore_entries::<P>(entries, geometry)? {
        cells[cell] = content;
    }
    Ok(cells)
}

/// The inverse of [`store_moves`].
pub fn restore_moves<P: NativePuzzle>(
    moves: StoredStack<P>,
    geometry: Geometry,
) -> Result<Stack<P>, ReadErrorKind> {
    let restore_move = |StoredMove { cells, rules }: StoredMove<_, _>| {
        Ok(Move {
            cells: restore_entries::<P>(cells, geometry)?.into(),
            rules: rules
                .map(|rules| P::restore_rules(rules, geometry))
                .transpose()?,
        })
    };
    moves.into_iter().map(restore_move).collect()
}
