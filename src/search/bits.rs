//! Bit sets of small integers, in one word or in a slice of words.

const WORD_BITS: usize = u64::BITS as usize;

/// Iterates over the indices of the set bits of `mask`, in ascending order.
#[inline(always)]
pub fn iter_set_bits(mask: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    iter_word_bits(0, mask.into())
}

/// Iterates over the set bits of `word`, as indices into a bit set that holds it at `word_index`.
#[inline(always)]
pub fn iter_word_bits(word_index: usize, mut word: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let index = (word != 0).then(|| WORD_BITS * word_index + word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        index
    })
}

/// Iterates over the indices of the set bits of a multi-word bit set, in ascending order.
#[inline]
pub fn iter_bitset(words: impl IntoIterator<Item = u64>) -> impl Iterator<Item = usize> {
    let mut words = words.into_iter().enumerate();
    let mut current_bits = iter_word_bits(0, 0);
    std::iter::from_fn(move || {
        loop {
            if let Some(index) = current_bits.next() {
                return Some(index);
            }
            let (word_index, word) = words.next()?;
            current_bits = iter_word_bits(word_index, word);
        }
    })
}

/// Returns true if bit `index` of `words` is set.
#[inline]
pub fn is_bit_set(words: &[u64], index: usize) -> bool {
    (words[index / WORD_BITS] >> (index % WORD_BITS)) & 1 == 1
}

/// Sets bit `index` of `words`.
#[inline]
pub fn set_bit(words: &mut [u64], index: usize) {
    words[index / WORD_BITS] |= 1 << (index % WORD_BITS);
}
