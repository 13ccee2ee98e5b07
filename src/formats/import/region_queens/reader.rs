//! Selects the JSON or text reader for the input, and yields its boards.

use std::io::Read;
use std::ops::ControlFlow;

use super::assembler::Assembler;
use super::json::read_boards;
use super::record::RegionRecord;
use crate::formats::import::board_documents::read_next_document;
use crate::formats::import::source::Source;
use crate::formats::native::{is_native_document, read_document};
use crate::formats::{ReadError, RegionTextError};

/// Reads Region Queens boards as a stream. It yields at least one record, since input without a board is an error.
pub struct RegionReader<R> {
    source: Source<R>,
    assembler: Assembler,
    state: State,
    has_yielded_record: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    DetectingSyntax,
    Json,
    Text,
    Finished,
}

impl<R: Read> RegionReader<R> {
    /// Returns a reader at the start of `input`.
    pub fn new(input: R) -> Self {
        Self {
            source: Source::new(input),
            assembler: Assembler::default(),
            state: State::DetectingSyntax,
            has_yielded_record: false,
        }
    }

    /// Reads one line or one document. Breaks at the end of the input.
    fn read_step(&mut self) -> Result<ControlFlow<()>, ReadError> {
        if matches!(self.state, State::DetectingSyntax | State::Json) && self.skip_remark()? {
            return Ok(ControlFlow::Continue(()));
        }
        match self.state {
            State::DetectingSyntax => self.state = self.detect_syntax()?,
            State::Json => {
                let parse = |text: &str, line| parse_document(text, line, &mut self.assembler);
                match read_next_document(&mut self.source, parse)? {
                    Some(result) => result.unwrap_or_else(|error| self.push_error(error)),
                    None => return Ok(ControlFlow::Break(())),
                }
            }
            State::Text if let Some(line) = self.source.read_line()? => {
                self.assembler.push_line(line.number, &line.text);
            }
            State::Text | State::Finished => return Ok(ControlFlow::Break(())),
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Consumes the next line if it is a code fence or a comment, which may surround JSON. Returns true if it did.
    fn skip_remark(&mut self) -> Result<bool, ReadError> {
        if !matches!(self.source.peek_non_whitespace()?, [b'`' | b'#' | b'/']) {
            return Ok(false);
        }
        let Some(line) = self.source.read_line()? else {
            return Ok(false);
        };
        self.assembler.push_line(line.number, &line.text);
        Ok(true)
    }

    /// An array of labels is read as a row of text, like the arrays of languages other than JSON.
    fn detect_syntax(&mut self) -> Result<State, ReadError> {
        let is_json = match self.source.peek_non_whitespace()? {
            [b'{', b'"'] | [b'[', b'{'] => true,
            [b'[', b'[' | b'"'] => {
                let mut assembler = Assembler::default();
                let text = String::from_utf8_lossy(self.source.peek_json_value()?.bytes);
                parse_document(&text, 1, &mut assembler).is_ok()
                    && assembler
                        .records
                        .iter()
                        .any(|record| record.session.is_ok())
            }
            _ => false,
        };
        Ok(if is_json { State::Json } else { State::Text })
    }

    fn push_error(&mut self, error: ReadError) {
        let record = RegionRecord::from_result(error.line.unwrap_or(0), Err(error));
        self.assembler.records.push_back(record);
    }
}

/// Passes the boards of the JSON document `text`, which starts on `line`, to `assembler`.
fn parse_document(text: &str, line: u64, assembler: &mut Assembler) -> Result<(), ReadError> {
    if is_native_document(text) {
        let session = read_document(text)?.try_into()?;
        let record = RegionRecord::from_result(line, Ok(session));
        assembler.records.push_back(record);
        return Ok(());
    }
    let value = serde_json::from_str(text).map_err(|error| ReadError::from_json(&error, 1))?;
    let records = read_boards(&value, line);
    let has_records = !records.is_empty();
    assembler.records.extend(records);
    has_records.ok_or(ReadError::without_line(RegionTextError::NoBoard))
}

impl<R: Read> Iterator for RegionReader<R> {
    type Item = RegionRecord;

    fn next(&mut self) -> Option<RegionRecord> {
        while self.assembler.records.is_empty() && self.state != State::Finished {
            let result = self.read_step();
            if result == Ok(ControlFlow::Continue(())) {
                continue;
            }
            self.state = State::Finished;
            self.assembler.finish_block();
            if let Err(error) = result {
                self.push_error(error);
            } else if self.assembler.records.is_empty() && !self.has_yielded_record {
                self.push_error(ReadError::without_line(RegionTextError::NoBoard));
            }
        }
        self.has_yielded_record = true;
        self.assembler.records.pop_front()
    }
}
