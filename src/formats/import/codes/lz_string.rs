//! Decompresses the base64 form of lz-string. The published crate has no limit on its output, which a link requires.

use std::range::Range;

use crate::formats::FPuzzlesError;

/// The codes 0, 1 and 2 are commands, so dictionary entries start at this code.
const FIRST_ENTRY_CODE: usize = 3;
const END_OF_STREAM_CODE: usize = 2;

struct BitReader<'a> {
    base64: &'a [u8],
    bit_offset: usize,
}

impl BitReader<'_> {
    /// Reads a number of `bit_count` bits, least significant bit first.
    fn read_number(&mut self, bit_count: u32) -> Result<usize, FPuzzlesError> {
        let mut number = 0;
        for bit_index in 0..bit_count {
            let sextet = match self.base64.get(self.bit_offset / 6) {
                Some(character @ b'A'..=b'Z') => character - b'A',
                Some(character @ b'a'..=b'z') => character - b'a' + 26,
                Some(character @ b'0'..=b'9') => character - b'0' + 52,
                Some(b'+' | b' ') => 62,
                Some(b'/' | b'-') => 63,
                _ => return Err(FPuzzlesError::CorruptPayload),
            };
            let bit = (sextet >> (5 - self.bit_offset % 6)) & 1;
            number |= usize::from(bit) << bit_index;
            self.bit_offset += 1;
        }
        Ok(number)
    }
}

/// Decompresses `base64`. Fails if it is corrupt or yields more than `max_length` UTF-16 code units.
pub fn decompress_base64(base64: &str, max_length: usize) -> Result<String, FPuzzlesError> {
    let mut reader = BitReader {
        base64: base64.as_bytes(),
        bit_offset: 0,
    };
    let mut output: Vec<u16> = Vec::new();
    // Each entry is a range of `output`.
    let mut dictionary = vec![Range::from(0..0); FIRST_ENTRY_CODE];
    let mut previous_entry: Option<Range<usize>> = None;
    while output.len() <= max_length {
        let start = output.len();
        match reader.read_number(dictionary.len().bit_width())? {
            // A literal of 8 or 16 bits follows.
            code @ (0 | 1) => {
                output.push(reader.read_number(8 << code)? as u16);
                dictionary.push(Range {
                    start,
                    end: start + 1,
                });
            }
            END_OF_STREAM_CODE => return Ok(String::from_utf16_lossy(&output)),
            // The code refers to the entry that this iteration defines.
            code if let Some(previous) = previous_entry
                && code == dictionary.len() =>
            {
                output.extend_from_within(previous);
                output.push(output[previous.start]);
            }
            code => output
                .extend_from_within(*dictionary.get(code).ok_or(FPuzzlesError::CorruptPayload)?),
        }
        if let Some(previous) = previous_entry {
            dictionary.push(Range {
                start: previous.start,
                end: previous.end + 1,
            });
        }
        previous_entry = Some(Range {
            start,
            end: output.len(),
        });
    }
    Err(FPuzzlesError::PayloadTooLarge)
}

#[cfg(test)]
mod tests {
    use super::*;

    const JSON_PAYLOAD: &str = "N4IgzglgXgpiBcAWAvkA";

    #[test]
    fn decompresses_a_code_that_refers_to_its_own_entry() {
        assert_eq!(decompress_base64("IY5A", 100).as_deref(), Ok("aaaa"));
    }

    #[test]
    fn decompresses_json() {
        assert_eq!(
            decompress_base64(JSON_PAYLOAD, 100).as_deref(),
            Ok(r#"{"size":4}"#)
        );
    }

    #[test]
    fn rejects_a_truncated_payload() {
        assert_eq!(
            decompress_base64(&JSON_PAYLOAD[..12], 100),
            Err(FPuzzlesError::CorruptPayload)
        );
    }

    #[test]
    fn rejects_output_beyond_the_limit() {
        assert_eq!(
            decompress_base64(JSON_PAYLOAD, 5),
            Err(FPuzzlesError::PayloadTooLarge)
        );
    }
}
