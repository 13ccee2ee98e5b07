//! A set of bytes whose test is one lookup.

pub struct ByteSet([bool; 256]);

impl ByteSet {
    pub const fn new(bytes: &[u8]) -> Self {
        let mut members = [false; 256];
        let mut index = 0;
        while index < bytes.len() {
            members[bytes[index] as usize] = true;
            index += 1;
        }
        Self(members)
    }

    #[inline]
    pub fn contains(&self, byte: u8) -> bool {
        self.0[usize::from(byte)]
    }

    /// Returns the number of bytes of `text` that are in the set.
    #[inline]
    pub fn count_in(&self, text: &str) -> usize {
        text.bytes().filter(|&byte| self.contains(byte)).count()
    }
}
