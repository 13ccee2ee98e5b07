//! Selects the JSON or text reader for the input, and yields its boards.

use std::io::Read;

use super::board::QueensRecord;
use super::text::TextReader;
use crate::formats::import::board_documents::read_next_document;
use crate::formats::import::source::Source;
use crate::formats::native::read_document;
use crate::formats::{QueensTextError, ReadError, ReadErrorKind};
use crate::game::QueensSession;

/// Reads queens boards as a stream, with one error in place of each corrupt board.
///
/// It yields at least one item, since input without a board is an error.
pub struct QueensReader<R> {
    state: State<R>,
}

enum State<R> {
    DetectingSyntax(Source<R>),
    Documents(Source<R>),
    Text(TextReader<R>),
    Finished,
}

impl<R: Read> QueensReader<R> {
    /// Returns a reader at the start of `input`.
    pub fn new(input: R) -> Self {
        Self {
            state: State::DetectingSyntax(Source::new(input)),
        }
    }

    /// Selects the reader for `source`, and returns its first item.
    fn read_first(&mut self, mut source: Source<R>) -> Result<QueensRecord, ReadError> {
        self.state = if source.peek_non_whitespace()? == *b"{\"" {
            State::Documents(source)
        } else {
            State::Text(TextReader::new(source))
        };
        self.next()
            .unwrap_or(Err(ReadError::without_line(QueensTextError::NoBoard)))
    }
}

impl<R: Read> Iterator for QueensReader<R> {
    type Item = Result<QueensRecord, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        match &mut self.state {
            State::Documents(source) => {
                read_next_document(source, parse_document).unwrap_or_else(|error| {
                    self.state = State::Finished;
                    Some(Err(error))
                })
            }
            State::Text(reader) => reader.read_board(),
            state => match std::mem::replace(state, State::Finished) {
                State::DetectingSyntax(source) => Some(self.read_first(source)),
                _ => None,
            },
        }
    }
}

fn parse_document(document: &str, line: u64) -> Result<QueensRecord, ReadError> {
    let session = read_document(document)?.try_into()?;
    Ok(QueensRecord { line, session })
}

/// Reads `input`, which must hold exactly one board.
pub fn read_queens_session(input: impl Read) -> Result<QueensSession, ReadError> {
    let mut reader = QueensReader::new(input);
    let first_record = reader
        .next()
        .expect("the reader yields at least one item")?;
    match reader.next().transpose()? {
        Some(record) => Err(ReadError::on_line(
            record.line,
            ReadErrorKind::MultiplePuzzles,
        )),
        None => Ok(first_record.session),
    }
}
