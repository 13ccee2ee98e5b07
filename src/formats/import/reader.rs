//! Selects the XML, JSON or text reader for the input, and yields its records in batches.

use std::io::Read;
use std::ops::ControlFlow;

use super::documents::{read_json, read_xml};
use super::merge::Merger;
use super::options::ReadOptions;
use super::source::Source;
use super::text::TextReader;
use crate::formats::{Batch, DiagnosticKind, GridError, ReadError, ReadErrorKind};
use crate::search::CancellationToken;

const DEFAULT_BATCH_SIZE: usize = 2048;

/// Reads Sudoku in any supported format, as an iterator of batches. Only the last batch can be without records.
///
/// Input that cannot be read becomes an error record, and so does input without any puzzle.
pub struct Reader<R> {
    source: Source<R>,
    merger: Box<Merger>,
    state: State,
    batch_size: usize,
    needs_labels: bool,
    has_yielded_batch: bool,
    has_parsed_json: bool,
}

enum State {
    DetectingSyntax,
    Json,
    Text(Box<TextReader>),
    Finished,
}

impl<R: Read> Reader<R> {
    /// Returns a reader at the start of `input`.
    pub fn new(input: R) -> Self {
        Self {
            source: Source::new(input),
            merger: Box::default(),
            state: State::DetectingSyntax,
            batch_size: DEFAULT_BATCH_SIZE,
            needs_labels: true,
            has_yielded_batch: false,
            has_parsed_json: false,
        }
    }

    /// Ends each batch after approximately `batch_size` classic puzzles, or fewer of any other kind.
    pub fn with_batch_size(self, batch_size: usize) -> Self {
        Self { batch_size, ..self }
    }

    /// Skips the labels without words next to one-line puzzles, which is faster.
    pub fn without_labels(self) -> Self {
        Self {
            needs_labels: false,
            ..self
        }
    }

    /// Settles ambiguities with `options`.
    pub fn with_options(mut self, options: ReadOptions) -> Self {
        self.merger.options = options;
        self
    }

    /// Lets `token` interrupt the searches that select among interpretations.
    pub fn with_token(mut self, token: &CancellationToken) -> Self {
        self.merger.output.token = token.clone();
        self
    }

    fn switch_to_text(&mut self) {
        self.state = State::Text(Box::new(TextReader::new(self.needs_labels)));
    }

    /// Reads some lines or one document. Breaks at the end of the input.
    fn read_step(&mut self) -> Result<ControlFlow<()>, ReadError> {
        match &mut self.state {
            State::DetectingSyntax => match self.source.peek_non_whitespace()? {
                [b'<', b'?' | b'!' | b'a'..=b'z' | b'A'..=b'Z'] => {
                    let document = self.source.peek_to_end()?;
                    check_encoding(document, 1, &mut self.merger);
                    read_xml(document, &mut self.merger)?;
                    return Ok(ControlFlow::Break(()));
                }
                [b'{', b'"'] | [b'[', _] => self.state = State::Json,
                [b'`', b'`'] if let Some(length) = self.measure_code_fence()? => {
                    self.source.consume(length);
                }
                _ => self.switch_to_text(),
            },
            State::Json => self.read_json_document()?,
            State::Text(text_reader) => {
                return text_reader.read_lines(&mut self.source, &mut self.merger, self.batch_size);
            }
            State::Finished => return Ok(ControlFlow::Break(())),
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Returns the length of the Markdown code fence at the start of the input, which JSON or XML may follow.
    fn measure_code_fence(&mut self) -> Result<Option<usize>, ReadError> {
        // This buffers enough bytes for the fence and its language name.
        self.source.peek_non_whitespace::<16>()?;
        let buffered = self.source.buffered();
        let Some(rest) = buffered.trim_ascii_start().strip_prefix(b"```") else {
            return Ok(None);
        };
        let language_length = rest
            .iter()
            .take_while(|byte| byte.is_ascii_alphabetic())
            .count();
        let rest = &rest[language_length..];
        Ok(matches!(rest, [b'\r' | b'\n', ..]).then(|| buffered.len() - rest.len()))
    }

    /// Reads one document. Switches to text at a bracket that does not open JSON, or whose JSON holds no puzzle.
    fn read_json_document(&mut self) -> Result<(), ReadError> {
        let [first_byte] = self.source.peek_non_whitespace()?;
        let value = self.source.peek_json_value()?;
        let length = value.bytes.len();
        check_encoding(value.bytes, value.line, &mut self.merger);
        let mut has_records = false;
        match value.syntax_error {
            None if matches!(first_byte, b'{' | b'[') => {
                has_records = read_json(value.bytes, value.line, &mut self.merger);
                self.has_parsed_json = true;
            }
            Some(error) if first_byte == b'{' || value.bytes.contains(&b':') => {
                return Err(ReadError::from_json(&error, value.line));
            }
            _ => {}
        }
        if has_records || first_byte == b'{' {
            self.source.consume(length);
        } else {
            self.switch_to_text();
        }
        Ok(())
    }

    /// Writes the pending records, followed by the `error` that ended the input, if any.
    fn finish_input(&mut self, error: Option<ReadError>) {
        let mut missing_error = ReadError::without_line(if self.has_parsed_json {
            ReadErrorKind::NoPuzzleInJson
        } else {
            ReadErrorKind::NoPuzzle
        });
        if let State::Text(mut text_reader) = std::mem::replace(&mut self.state, State::Finished) {
            text_reader.finish(&mut self.merger);
            if let Some(line) = text_reader.commented_grid_line {
                missing_error = ReadError::on_line(line, GridError::CommentedGrid);
            }
        }
        let batch = &mut self.merger.output.batch;
        if let Some(error) = error {
            batch.push_error(error);
        } else if batch.is_empty() && !self.has_yielded_batch {
            batch.push_error(missing_error);
        }
    }

    /// A batch also ends when the next read would block, so that interactive input is answered at once.
    fn is_batch_complete(&self) -> bool {
        let batch = &self.merger.output.batch;
        !batch.is_empty() && (batch.weight() >= self.batch_size || !self.source.has_buffered_line())
    }
}

/// Reports a `document` that starts on `line` and has bytes that are not UTF-8.
fn check_encoding(document: &[u8], line: u64, merger: &mut Merger) {
    if str::from_utf8(document).is_err_and(|error| error.error_len().is_some()) {
        merger
            .output
            .report_diagnostic(line, DiagnosticKind::UndecodableText);
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Batch;

    fn next(&mut self) -> Option<Batch> {
        if matches!(self.state, State::Finished) {
            return None;
        }
        self.merger.output.batch = Batch::with_capacity(self.batch_size);
        while !matches!(self.state, State::Finished) && !self.is_batch_complete() {
            match self.read_step() {
                Ok(ControlFlow::Continue(())) => {}
                Ok(ControlFlow::Break(())) => self.finish_input(None),
                Err(error) => self.finish_input(Some(error)),
            }
        }
        self.has_yielded_batch = true;
        let batch = self.merger.output.take_batch();
        (!batch.is_empty() || !batch.diagnostics().is_empty()).then_some(batch)
    }
}
