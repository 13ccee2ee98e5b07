//! PDF output. Text remains selectable, and is set in an embedded subset of the bundled font.

mod content;
mod document;
mod font_subset;

pub use document::{PageSize, PdfDocument};

/// Compresses a stream at the fastest level.
fn compress_stream(data: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(data, 1)
}
