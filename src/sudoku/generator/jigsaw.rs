//! Random jigsaw regions for a given solution.

use fastrand::Rng;

use crate::grid::{CellIndex, DigitGridRef, Geometry, RegionMap};
use crate::search::random::{choose_item, draw_index};
use crate::sudoku::{Rules, Variant};

const EXCHANGE_ATTEMPTS_PER_CELL: usize = 40;

/// The move of a cell to another region.
struct Transfer {
    cell: CellIndex,
    region: u8,
}

/// Returns the default boxes or, for a prime side, bands of rows divided into approximately rectangular regions.
pub fn create_initial_regions(geometry: Geometry) -> RegionMap {
    let side = geometry.side();
    let mut regions = Variant::plain(side).regions;
    if Rules::from_side(side).is_some() {
        return regions;
    }
    let min_height = side.isqrt();
    for band in 0..side / min_height {
        let top = band * min_height;
        let is_last_band = top + 2 * min_height > side;
        let height = if is_last_band { side - top } else { min_height };
        for index in 0..height * side {
            // Alternating the direction of the columns keeps each region connected.
            let column = index / height;
            let row_offset = if column.is_multiple_of(2) {
                index % height
            } else {
                height - 1 - index % height
            };
            let region = (top + index / side) as u8;
            regions.set(geometry.cell_at(top + row_offset, column), Some(region));
        }
    }
    regions
}

/// Returns irregular regions in which `solution`, a solution for the initial regions, is still valid.
///
/// Cells with the same digit exchange regions in a cycle, provided that every region remains connected.
pub fn generate_regions(
    geometry: Geometry,
    solution: DigitGridRef<'_>,
    rng: &mut Rng,
) -> RegionMap {
    let mut regions = Vec::from_iter(create_initial_regions(geometry).iter().flatten());
    for _ in 0..EXCHANGE_ATTEMPTS_PER_CELL * geometry.cell_count() {
        let Some(transfers) = draw_transfer_cycle(geometry, solution, &regions, rng) else {
            continue;
        };
        let mut new_regions = regions.clone();
        for transfer in &transfers {
            new_regions[transfer.cell] = transfer.region;
        }
        let is_connected = |transfer: &Transfer| {
            count_connected_cells(geometry, &new_regions, transfer.cell) == geometry.side()
        };
        if transfers.iter().all(is_connected) {
            regions = new_regions;
        }
    }
    regions.into_iter().map(Some).collect()
}

/// Moves a random cell to an adjacent region, then that region's cell with the same digit, and so on. Returns `None`
/// unless the chain ends at its first cell.
fn draw_transfer_cycle(
    geometry: Geometry,
    solution: DigitGridRef<'_>,
    regions: &[u8],
    rng: &mut Rng,
) -> Option<Vec<Transfer>> {
    let first_cell = CellIndex::new(draw_index(geometry.cell_count(), rng));
    let digit = solution.get(first_cell);
    let mut transfers = Vec::new();
    let mut cell = first_cell;
    loop {
        let adjacent_regions = geometry
            .iter_neighbours(cell)
            .map(|neighbour| regions[neighbour])
            .filter(|&region| region != regions[cell]);
        let Some(region) = choose_item(adjacent_regions, rng) else {
            break;
        };
        transfers.push(Transfer { cell, region });
        cell = geometry
            .cells()
            .find(|&other| regions[other] == region && solution.get(other) == digit)
            .unwrap_or(first_cell);
        if transfers.iter().any(|transfer| transfer.cell == cell) {
            break;
        }
    }
    (cell == first_cell).then_some(transfers)
}

/// Returns the size of the connected component of `start` within its region.
fn count_connected_cells(geometry: Geometry, regions: &[u8], start: CellIndex) -> usize {
    let mut component = vec![start];
    let mut visited_count = 0;
    while let Some(&cell) = component.get(visited_count) {
        visited_count += 1;
        for neighbour in geometry.iter_neighbours(cell) {
            if regions[neighbour] == regions[start] && !component.contains(&neighbour) {
                component.push(neighbour);
            }
        }
    }
    component.len()
}
