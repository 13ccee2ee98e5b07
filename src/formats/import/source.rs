//! Decodes and buffers the input, and yields lines or whole documents within the size limits.

use std::borrow::Cow;
use std::io::{self, ErrorKind, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Deserializer;

use crate::formats::{MAX_DOCUMENT_BYTES, MAX_LINE_BYTES, ReadError, ReadErrorKind};

// The read size grows from the minimum to the maximum, because zeroing a large buffer is slower than solving a puzzle.
const MIN_READ_BYTES: usize = 1 << 12;
const MAX_READ_BYTES: usize = 1 << 17;

/// Buffered UTF-8 input. A byte order mark is removed, and selects UTF-16 if it indicates that.
pub struct Source<R> {
    input: DecodeReaderBytes<R, Vec<u8>>,
    buffer: Vec<u8>,
    /// `buffer[start..end]` has been read and not consumed.
    start: usize,
    end: usize,
    is_exhausted: bool,
    /// True if the last read returned less than was asked for, so that the next one may block.
    was_read_short: bool,
    /// True if the rest of a line that is too long must be skipped.
    is_in_long_line: bool,
    /// The total number of bytes read, saturating at [`MAX_READ_BYTES`].
    bytes_read: usize,
    /// The one-based number of the line that contains `start`.
    line_number: u64,
}

/// One line of a [`Source`], without its terminator.
pub struct SourceLine<'a> {
    pub number: u64,
    /// It is owned if invalid bytes were replaced.
    pub text: Cow<'a, str>,
}

/// The text of one JSON value, up to its end or its syntax error.
pub struct JsonValue<'a> {
    pub line: u64,
    pub bytes: &'a [u8],
    pub syntax_error: Option<serde_json::Error>,
}

impl<R: Read> Source<R> {
    pub fn new(input: R) -> Self {
        Self {
            input: DecodeReaderBytesBuilder::new()
                .utf8_passthru(true)
                .strip_bom(true)
                .build(input),
            buffer: Vec::new(),
            start: 0,
            end: 0,
            is_exhausted: false,
            was_read_short: false,
            is_in_long_line: false,
            bytes_read: 0,
            line_number: 1,
        }
    }

    pub fn line_number(&self) -> u64 {
        self.line_number
    }

    /// Returns the bytes that have been read and not consumed.
    pub fn buffered(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// Consumes one line of `length` bytes, its terminator included.
    pub fn consume_line(&mut self, length: usize) {
        self.start += length;
        self.line_number += 1;
    }

    /// Consumes `length` bytes, which may span several lines.
    pub fn consume(&mut self, length: usize) {
        self.line_number += memchr::memchr_iter(b'\n', &self.buffered()[..length]).count() as u64;
        self.start += length;
    }

    /// Appends one read to the buffer. Returns false at the end of the input.
    fn fill_buffer(&mut self) -> Result<bool, ReadError> {
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            self.end -= self.start;
            self.start = 0;
        }
        let read_size = (8 * self.bytes_read).clamp(MIN_READ_BYTES, MAX_READ_BYTES);
        if self.buffer.len() < self.end + read_size / 2 {
            self.buffer.resize(self.end + read_size, 0);
        }
        while !self.is_exhausted {
            match self.input.read(&mut self.buffer[self.end..]) {
                Ok(length) => {
                    self.end += length;
                    self.is_exhausted = length == 0;
                    self.was_read_short = self.end < self.buffer.len();
                    self.bytes_read = MAX_READ_BYTES.min(self.bytes_read + length);
                    break;
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error.into()),
            }
        }
        Ok(!self.is_exhausted)
    }

    /// Returns the next `COUNT` bytes that are not whitespace, padded with 0, without consuming them.
    pub fn peek_non_whitespace<const COUNT: usize>(&mut self) -> Result<[u8; COUNT], ReadError> {
        loop {
            let mut bytes = self
                .buffered()
                .iter()
                .copied()
                .filter(|byte| !byte.is_ascii_whitespace());
            let prefix = std::array::from_fn(|_| bytes.next().unwrap_or(0));
            if prefix[COUNT - 1] != 0
                || self.buffered().len() > MAX_LINE_BYTES
                || !self.fill_buffer()?
            {
                return Ok(prefix);
            }
        }
    }

    /// Consumes the whitespace at the start of the buffer.
    pub fn consume_buffered_whitespace(&mut self) {
        self.consume(self.buffered().len() - self.buffered().trim_ascii_start().len());
    }

    /// Returns true if a whole line, or the end of the input, is available without blocking.
    pub fn has_buffered_line(&self) -> bool {
        self.is_exhausted || memchr::memchr2(b'\n', b'\r', self.buffered()).is_some()
    }

    /// Returns true if everything that has arrived is consumed, so that the next read may block.
    pub fn is_drained(&self) -> bool {
        self.was_read_short && self.start == self.end
    }

    /// Consumes the rest of a line that is too long, except its terminator. Fails beyond [`MAX_DOCUMENT_BYTES`].
    fn skip_long_line(&mut self) -> Result<(), ReadError> {
        let mut skipped_length = 0;
        loop {
            let buffered = self.buffered();
            let length = memchr::memchr3(b'\n', b'\r', 0, buffered).unwrap_or(buffered.len());
            self.start += length;
            skipped_length += length;
            if skipped_length > MAX_DOCUMENT_BYTES {
                return Err(ReadError::on_line(
                    self.line_number,
                    ReadErrorKind::DocumentTooLarge,
                ));
            }
            if self.start < self.end || !self.fill_buffer()? {
                return Ok(());
            }
        }
    }

    /// Consumes the next line, which ends in LF, CRLF or CR. Returns `None` at the end of the input.
    ///
    /// After [`ReadErrorKind::LineTooLong`], the next call returns that line as empty.
    pub fn read_line(&mut self) -> Result<Option<SourceLine<'_>>, ReadError> {
        if std::mem::take(&mut self.is_in_long_line) {
            self.skip_long_line()?;
        }
        let mut searched_length = 0;
        let (length, terminator_length) = loop {
            let unsearched = &self.buffered()[searched_length..];
            let offset = memchr::memchr3(b'\n', b'\r', 0, unsearched).unwrap_or(unsearched.len());
            let length = searched_length + offset;
            if length > MAX_LINE_BYTES {
                self.start += length;
                self.is_in_long_line = true;
                return Err(ReadError::on_line(
                    self.line_number,
                    ReadErrorKind::LineTooLong,
                ));
            }
            match &self.buffered()[length..] {
                [0, ..] => {
                    return Err(ReadError::on_line(
                        self.line_number,
                        ReadErrorKind::BinaryInput,
                    ));
                }
                [b'\r', b'\n', ..] => break (length, 2),
                [b'\n', ..] | [b'\r', _, ..] => break (length, 1),
                [] if self.is_exhausted && length == 0 => return Ok(None),
                rest if self.is_exhausted => break (length, rest.len()),
                _ => searched_length = length,
            }
            self.fill_buffer()?;
        };
        let number = self.line_number;
        let start = self.start;
        self.consume_line(length + terminator_length);
        let bytes = &self.buffer[start..start + length];
        // Validation is several times faster than the lossy conversion, which most lines do not need.
        let text =
            str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::Borrowed);
        Ok(Some(SourceLine { number, text }))
    }

    /// Returns the rest of the input without consuming it.
    pub fn peek_to_end(&mut self) -> Result<&[u8], ReadError> {
        io::copy(&mut self.look_ahead(), &mut io::sink())?;
        Ok(self.buffered())
    }

    /// Consumes the buffered whitespace, and returns the JSON value after it without consuming that.
    pub fn peek_json_value(&mut self) -> Result<JsonValue<'_>, ReadError> {
        self.consume_buffered_whitespace();
        let line = self.line_number;
        // Parsing a slice is several times faster, and most documents are buffered whole.
        let mut values = Deserializer::from_slice(self.buffered()).into_iter::<IgnoredAny>();
        let (length, syntax_error) = if let Some(Ok(_)) = values.next() {
            (values.byte_offset(), None)
        } else {
            let mut look_ahead = self.look_ahead();
            match IgnoredAny::deserialize(&mut Deserializer::from_reader(&mut look_ahead)) {
                Err(error) if error.is_io() => {
                    return Err(ReadError::from(io::Error::from(error)).offset_by_first_line(line));
                }
                result => (look_ahead.position, result.err()),
            }
        };
        Ok(JsonValue {
            line,
            bytes: &self.buffered()[..length],
            syntax_error,
        })
    }

    fn look_ahead(&mut self) -> LookAhead<'_, R> {
        LookAhead {
            source: self,
            position: 0,
        }
    }
}

/// Reads the rest of the input and consumes nothing. It fails beyond [`MAX_DOCUMENT_BYTES`], and each of its errors
/// wraps a [`ReadError`].
struct LookAhead<'a, R> {
    source: &'a mut Source<R>,
    position: usize,
}

impl<R: Read> Read for LookAhead<'_, R> {
    #[inline]
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.position == self.source.buffered().len() {
            self.source.fill_buffer().map_err(io::Error::other)?;
        }
        let length = (&self.source.buffered()[self.position..]).read(buffer)?;
        self.position += length;
        if self.position > MAX_DOCUMENT_BYTES {
            return Err(io::Error::other(ReadError::without_line(
                ReadErrorKind::DocumentTooLarge,
            )));
        }
        Ok(length)
    }
}
