//! Constraint propagation for one classic search in each 16-bit lane, without data-dependent branches.
//!
//! A triad is the three cells where a line crosses a box, so a band or a stack is a 3×3 matrix of triads. The rules
//! on triads are those of Tom Dillon's tdoku; the choice of a branch cell is that of `semajyllek/sudoku`.

use fearless_simd::prelude::*;

/// The mask of all nine candidates.
pub const ALL_DIGITS: u16 = 0x1ff;

/// One vector of candidate masks per cell, padded to a multiple of eight for transposition.
pub type CellVectors<S> = [<S as Simd>::u16s; 88];

/// Returns the array of `$body` for `$index` = 0, 1 and 2. Every index is then a constant, so the triads stay in
/// registers.
macro_rules! unroll3 {
    ($index:ident => $body:expr) => {
        [
            {
                let $index = 0usize;
                $body
            },
            {
                let $index = 1usize;
                $body
            },
            {
                let $index = 2usize;
                $body
            },
        ]
    };
}

/// The digits that one triad can contain and must contain.
#[derive(Clone, Copy)]
struct Triad<V> {
    possible: V,
    required: V,
}

/// The digits that each triad of a band or stack can contain and must contain, indexed by line and then by box.
#[derive(Clone, Copy)]
pub struct TriadMatrix<V> {
    possible: [[V; 3]; 3],
    required: [[V; 3]; 3],
}

/// The working memory of [`sweep_cells`].
pub type BandBuffers<S> = [TriadMatrix<<S as Simd>::u16s>; 3];

#[inline(always)]
pub fn create_band_buffers<S: Simd>(simd: S) -> BandBuffers<S> {
    let zeros = [[S::u16s::splat(simd, 0); 3]; 3];
    [TriadMatrix {
        possible: zeros,
        required: zeros,
    }; 3]
}

/// Derives a triad from its own cells. If they have only three candidates in total, all three are required.
#[inline(always)]
fn summarize_triad<S: Simd>(simd: S, [first, second, third]: [S::u16s; 3]) -> Triad<S::u16s> {
    let possible = first | second | third;
    let placed = mask_single(simd, first) | mask_single(simd, second) | mask_single(simd, third);
    Triad {
        possible,
        required: possible.count_ones().simd_eq(3).select(possible, placed),
    }
}

/// Returns `cell` in each lane where it has one candidate, and 0 in the others.
#[inline(always)]
fn mask_single<S: Simd>(simd: S, cell: S::u16s) -> S::u16s {
    (cell & (cell - 1))
        .simd_eq(0)
        .select(cell, S::u16s::splat(simd, 0))
}

/// Applies naked singles and both kinds of locked candidates to a band or stack.
#[inline(always)]
fn reduce_triads<S: Simd>(triads: [[Triad<S::u16s>; 3]; 3]) -> TriadMatrix<S::u16s> {
    let available = unroll3!(line => unroll3!(box_index => {
        let triads = triads[line];
        let required_elsewhere =
            triads[(box_index + 1) % 3].required | triads[(box_index + 2) % 3].required;
        triads[box_index].possible & !required_elsewhere
    }));
    // The triads of a digit form a permutation matrix, so a triad needs a diagonal of its complementary minor.
    let possible = unroll3!(line => unroll3!(box_index => {
        let below = available[(line + 1) % 3];
        let above = available[(line + 2) % 3];
        let right = (box_index + 1) % 3;
        let left = (box_index + 2) % 3;
        available[line][box_index] & ((below[right] & above[left]) | (below[left] & above[right]))
    }));
    let required = unroll3!(line => unroll3!(box_index => {
        !(possible[line][(box_index + 1) % 3] | possible[line][(box_index + 2) % 3]) & ALL_DIGITS
    }));
    TriadMatrix { possible, required }
}

/// The outcome of a sweep, as masks with one bit per lane.
#[derive(Clone, Copy)]
pub struct SweepResult {
    pub contradictory_lanes: u64,
    pub unchanged_lanes: u64,
}

/// Reduces the bands, then the stacks, and restricts every cell. If the result is unused, it is not computed.
#[inline(always)]
pub fn sweep_cells<S: Simd>(
    simd: S,
    cells: &mut CellVectors<S>,
    bands: &mut BandBuffers<S>,
) -> SweepResult {
    let zero = S::u16s::splat(simd, 0);
    let mut placeable_digits = zero | ALL_DIGITS;
    let mut min_mask = zero | ALL_DIGITS;
    let mut changed_bits = zero;
    for (band, cells) in bands.iter_mut().zip(cells.as_chunks::<27>().0) {
        *band = reduce_triads::<S>(unroll3!(row => unroll3!(stack => {
            summarize_triad(simd, unroll3!(column => cells[9 * row + 3 * stack + column]))
        })));
        // A digit without a permutation is removed from the whole band, so checking one line is sufficient.
        placeable_digits &= band.possible[0][0] | band.possible[0][1] | band.possible[0][2];
    }
    for stack in 0..3 {
        let columns = reduce_triads::<S>(unroll3!(column => unroll3!(band => {
            summarize_triad(simd, unroll3!(row => {
                cells[27 * band + 9 * row + 3 * stack + column] & bands[band].possible[row][stack]
            }))
        })));
        placeable_digits &=
            columns.possible[0][0] | columns.possible[0][1] | columns.possible[0][2];
        let _ = unroll3!(band => unroll3!(row => unroll3!(column => {
            let cell = &mut cells[27 * band + 9 * row + 3 * stack + column];
            let remaining = *cell & bands[band].possible[row][stack] & columns.possible[column][band];
            let hidden_single = bands[band].required[row][stack] & columns.required[column][band];
            let remaining = hidden_single.simd_eq(0).select(remaining, remaining & hidden_single);
            changed_bits |= remaining ^ *cell;
            min_mask = min_mask.min(remaining);
            *cell = remaining;
        })));
    }
    let is_contradictory = min_mask.simd_eq(0) | placeable_digits.simd_ne(ALL_DIGITS);
    SweepResult {
        contradictory_lanes: is_contradictory.to_bitmask(),
        unchanged_lanes: changed_bits.simd_eq(0).to_bitmask(),
    }
}

/// A lane whose branch key is at least this value has no unsolved cell.
pub const MIN_SOLVED_KEY: u16 = 0xf000;

/// Returns the cell index in a `key` from [`compute_branch_keys`].
#[inline(always)]
pub fn decode_branch_cell(key: u16) -> usize {
    usize::from(key & 0x7f)
}

/// Returns the minimum cell key of each lane, which identifies the cell to branch on.
///
/// From the most significant bit, a key has 4 bits for the candidate count minus 2, 5 bits for the number of solved
/// cells in the cell's houses, and 7 bits for the cell index.
#[inline(always)]
pub fn compute_branch_keys<S: Simd>(simd: S, cells: &CellVectors<S>) -> S::u16s {
    let zero = S::u16s::splat(simd, 0);
    let mut row_counts = [zero; 9];
    let mut column_counts = [zero; 9];
    let mut box_counts = [zero; 9];
    for row in 0..9 {
        let _ = unroll3!(stack => unroll3!(offset => {
            let cell = cells[9 * row + 3 * stack + offset];
            let increment = (cell & (cell - 1)).simd_eq(0).select(zero | 0x80, zero);
            row_counts[row] += increment;
            column_counts[3 * stack + offset] += increment;
            box_counts[row / 3 * 3 + stack] += increment;
        }));
    }
    let mut min_key = !zero;
    for row in 0..9 {
        // Subtracting 2 from the candidate count wraps the key of a solved cell to the top of the range.
        let row_key = row_counts[row] + (9 * row as u16).wrapping_sub(2 << 12);
        let _ = unroll3!(stack => unroll3!(offset => {
            let column = 3 * stack + offset;
            let partial_key =
                (row_key + box_counts[row / 3 * 3 + stack]) + (column_counts[column] + column as u16);
            min_key = min_key.min((cells[9 * row + column].count_ones() << 12) + partial_key);
        }));
    }
    min_key
}
