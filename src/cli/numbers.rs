//! Fast formatting of lists of integers.

use core::fmt::NumBuffer;

pub fn push_json_array(buffer: &mut Vec<u8>, numbers: impl IntoIterator<Item = usize>) {
    buffer.push(b'[');
    push_numbers(buffer, numbers, b',');
    buffer.push(b']');
}

/// Appends `numbers` in decimal, with `separator` between them.
pub fn push_numbers(buffer: &mut Vec<u8>, numbers: impl IntoIterator<Item = usize>, separator: u8) {
    let initial_length = buffer.len();
    for number in numbers {
        if number < 10 {
            buffer.push(b'0' + number as u8);
        } else {
            buffer.extend_from_slice(number.format_into(&mut NumBuffer::new()).as_bytes());
        }
        buffer.push(separator);
    }
    if buffer.len() > initial_length {
        buffer.pop();
    }
}
