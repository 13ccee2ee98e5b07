//! The search behind subsets, fish and almost locked sets: combinations of bit masks with a small union.

use crate::search::bits::iter_set_bits;

/// Some elements of a slice of masks.
#[derive(Clone, Copy, Default)]
pub struct Combination {
    /// Bit `i` is set if the mask at index `i` is selected.
    pub selection: u32,
    /// The union of the selected masks.
    pub union: u32,
}

impl Combination {
    #[inline]
    fn with_mask(self, masks: &[u32], index: usize) -> Self {
        Self {
            selection: self.selection | 1 << index,
            union: self.union | masks[index],
        }
    }
}

/// Counts the set bits of a `mask` of up to 26 bits. Baseline x86-64 has no `popcnt` instruction, and a lookup table is
/// faster than the compiler's fallback.
#[inline]
fn count_bits(mask: u32) -> u32 {
    static BIT_COUNTS: [u8; 1 << 13] = {
        let mut counts = [0; 1 << 13];
        let mut index = 0;
        while index < counts.len() {
            counts[index] = index.count_ones() as u8;
            index += 1;
        }
        counts
    };
    u32::from(BIT_COUNTS[mask as usize & 0x1fff] + BIT_COUNTS[(mask >> 13) as usize & 0x1fff])
}

/// Calls `visit` with each combination of `size` non-zero `masks` whose union has at most `max_union_size` bits.
pub fn visit_combinations(
    masks: &[u32],
    size: usize,
    max_union_size: usize,
    visit: &mut impl FnMut(Combination),
) {
    fn extend_combination(
        masks: &[u32],
        available: u32,
        remaining_count: usize,
        max_union_size: u32,
        partial: Combination,
        visit: &mut impl FnMut(Combination),
    ) {
        // A branchless pass that keeps only the masks that still fit is faster than trying each mask in turn.
        let select_if_fitting = |index: usize| {
            u32::from(count_bits(partial.union | masks[index]) <= max_union_size) << index
        };
        let mut available: u32 = iter_set_bits(available).map(select_if_fitting).sum();
        while count_bits(available) as usize >= remaining_count {
            let extended = partial.with_mask(masks, available.trailing_zeros() as usize);
            available &= available - 1;
            if remaining_count == 1 {
                visit(extended);
            } else {
                extend_combination(
                    masks,
                    available,
                    remaining_count - 1,
                    max_union_size,
                    extended,
                    visit,
                );
            }
        }
    }

    extend_combination(
        masks,
        select_non_zero(masks),
        size,
        max_union_size as u32,
        Combination::default(),
        visit,
    );
}

/// Calls `visit` with each combination of N non-zero `masks` whose union has N + 1 bits, for N up to `max_size`.
pub fn visit_almost_locked_combinations(
    masks: &[u32],
    max_size: usize,
    visit: &mut impl FnMut(Combination),
) {
    fn extend_combination(
        masks: &[u32],
        available: u32,
        max_size: u32,
        partial: Combination,
        visit: &mut impl FnMut(Combination),
    ) {
        let size = count_bits(partial.selection) + 1;
        for index in iter_set_bits(available) {
            let extended = partial.with_mask(masks, index);
            let remaining = available & !1 << index;
            let union_size = count_bits(extended.union);
            if union_size == size + 1 {
                visit(extended);
            }
            if size < max_size
                && remaining != 0
                && union_size <= (size + count_bits(remaining)).min(max_size) + 1
            {
                extend_combination(masks, remaining, max_size, extended, visit);
            }
        }
    }

    extend_combination(
        masks,
        select_non_zero(masks),
        max_size as u32,
        Combination::default(),
        visit,
    );
}

fn select_non_zero(masks: &[u32]) -> u32 {
    masks
        .iter()
        .enumerate()
        .map(|(index, &mask)| u32::from(mask != 0) << index)
        .sum()
}
