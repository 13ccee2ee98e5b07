//! Random choices that draw only 32-bit numbers, so that the results do not depend on the pointer width.

use fastrand::Rng;

/// Returns the generator for the puzzle at `index` of the sequence that `seed` selects.
pub fn create_puzzle_rng(seed: u64, index: u64) -> Rng {
    let base_seed = Rng::with_seed(seed).u64(..);
    Rng::with_seed(Rng::with_seed(base_seed ^ index).u64(..))
}

/// Returns an index less than `length`, which must be positive.
pub fn draw_index(length: usize, rng: &mut Rng) -> usize {
    rng.u32(..length as u32) as usize
}

/// Returns `items` in random order.
pub fn shuffle_items<T>(items: impl IntoIterator<Item = T>, rng: &mut Rng) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    for index in 1..items.len() {
        items.swap(index, rng.u32(..=index as u32) as usize);
    }
    items
}

/// Returns a random one of `items`, or `None` if there are none.
pub fn choose_item<T>(items: impl IntoIterator<Item = T>, rng: &mut Rng) -> Option<T> {
    shuffle_items(items, rng).pop()
}
