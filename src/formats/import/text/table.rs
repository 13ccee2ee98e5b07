//! A table with a header, and one puzzle per record.

use super::remnants::{find_remnant, has_word};
use super::runs::{decode_run, is_grid_run, read_runs};
use crate::formats::GridError;
use crate::formats::import::draft::Draft;
use crate::formats::labels::{LabelField, PUZZLE_NAMES, append_unread_key, create_excerpt};
use crate::game::Metadata;

const MAX_COLUMN_COUNT: usize = 256;

/// Splits lines into fields, reusing its buffers.
struct FieldSplitter {
    parser: csv_core::Reader,
    bytes: Vec<u8>,
    ends: Vec<usize>,
    field_count: usize,
}

impl FieldSplitter {
    fn new(delimiter: u8) -> Self {
        let parser = csv_core::ReaderBuilder::new().delimiter(delimiter).build();
        Self {
            parser,
            bytes: Vec::new(),
            ends: vec![0; MAX_COLUMN_COUNT],
            field_count: 0,
        }
    }

    fn split_line(&mut self, text: &str) {
        self.bytes.resize(text.len(), 0);
        self.parser.reset();
        let (_, _, length, count) =
            self.parser
                .read_record(text.as_bytes(), &mut self.bytes, &mut self.ends);
        let (_, _, _, last_count) =
            self.parser
                .read_record(&[], &mut self.bytes[length..], &mut self.ends[count..]);
        self.field_count = count + last_count;
    }

    /// Returns the trimmed field in the zero-based `column`, which is empty if there is none.
    fn get_field(&self, column: usize) -> &str {
        let Some(&end) = self.ends[..self.field_count].get(column) else {
            return "";
        };
        let start = column
            .checked_sub(1)
            .map_or(0, |previous| self.ends[previous]);
        str::from_utf8(&self.bytes[start..end])
            .unwrap_or_default()
            .trim_ascii()
    }
}

pub struct Table {
    splitter: FieldSplitter,
    /// The name of each column, and the label that it holds.
    columns: Vec<(String, Option<LabelField>)>,
    puzzle_column: usize,
    /// Whether the records start with words. `None` before the first one, since a title may resemble a header.
    starts_with_words: Option<bool>,
}

impl Table {
    /// Returns a table if `text` names a column of puzzles.
    pub fn from_header(text: &str) -> Option<Self> {
        let delimiter = *b",;\t"
            .iter()
            .max_by_key(|&delimiter| text.bytes().filter(|byte| byte == delimiter).count())?;
        let mut names = text
            .split(char::from(delimiter))
            .map(|name| name.trim().trim_matches('"'));
        let is_puzzle_name = |name: &str| {
            PUZZLE_NAMES
                .iter()
                .any(|known| known.eq_ignore_ascii_case(name))
        };
        (text.as_bytes().contains(&delimiter) && names.any(is_puzzle_name)).then_some(())?;
        let mut splitter = FieldSplitter::new(delimiter);
        splitter.split_line(text);
        let names = (0..splitter.field_count).map(|column| splitter.get_field(column));
        let mut columns =
            Vec::from_iter(names.map(|name| (name.to_owned(), LabelField::from_name(name))));
        let find_column = |expected: &str| {
            columns
                .iter()
                .position(|(name, _)| name.eq_ignore_ascii_case(expected))
        };
        let puzzle_column = PUZZLE_NAMES.into_iter().find_map(find_column)?;
        if let Some(id_column) = find_column("id").filter(|_| {
            !columns
                .iter()
                .any(|(_, field)| *field == Some(LabelField::Title))
        }) {
            columns[id_column].1 = Some(LabelField::Title);
        }
        Some(Self {
            splitter,
            columns,
            puzzle_column,
            starts_with_words: None,
        })
    }

    /// Returns the puzzle or the error of the record `text`, or `None` if `text` is not a record.
    pub fn read_record(&mut self, line: u64, text: &str) -> Option<Draft> {
        self.splitter.split_line(text);
        let fields = &self.splitter;
        // Two records on one line have a second puzzle beyond the last column.
        if (text.starts_with("# ") && fields.field_count == 1)
            || (self.columns.len()..fields.field_count)
                .any(|column| fields.get_field(column).len() >= 16)
        {
            return None;
        }
        let field = fields.get_field(self.puzzle_column);
        let run = field.trim_start_matches(['\'', '=']).trim_matches('"');
        let draft = if is_grid_run(run) && run.len() <= 81 {
            Some(decode_run(line, run))
        } else {
            read_runs(line, run).into_iter().next()
        };
        let starts_with_words = has_word(fields.get_field(0));
        let Some(mut draft) = draft else {
            let error = find_remnant(field).unwrap_or_else(|| GridError::MissingPuzzleField {
                text: create_excerpt(field),
            });
            let is_in_other_column = read_runs(line, text)
                .iter()
                .filter_map(Draft::clues)
                .any(|clues| !clues.is_full());
            return (!is_in_other_column && self.is_record(starts_with_words, text))
                .then(|| Draft::from_error(line, error));
        };
        self.starts_with_words = Some(starts_with_words);
        let mut metadata = Metadata::default();
        for (column, (name, label)) in self
            .columns
            .iter()
            .enumerate()
            .filter(|&(column, _)| column != self.puzzle_column)
        {
            let value = fields.get_field(column);
            if let Some(label) = label {
                // An export puts an apostrophe before a label that a spreadsheet would not keep as text.
                label.store(&mut metadata, value.strip_prefix('\'').unwrap_or(value));
            } else if value.len().abs_diff(run.len()) > 2 {
                append_unread_key(&mut metadata, name, value);
            } else if !name.starts_with("solution") {
                draft.apply_regions(&decode_run(line, value));
            }
        }
        Some(Draft { metadata, ..draft })
    }

    /// Returns true if the last record has a field for each column.
    pub fn has_all_fields(&self) -> bool {
        self.splitter.field_count >= self.columns.len()
    }

    /// Returns true if the line of the last record ends with its puzzle.
    pub fn may_be_truncated(&self) -> bool {
        self.splitter.field_count == self.puzzle_column + 1
    }

    /// Returns true if the current line, which has no puzzle in its column, is a record and not a title or a footer.
    fn is_record(&self, starts_with_words: bool, text: &str) -> bool {
        let mut fields =
            (0..self.splitter.field_count).map(|column| self.splitter.get_field(column));
        let filled_count = fields.clone().filter(|field| !field.is_empty()).count();
        let is_like_records = self.starts_with_words == Some(starts_with_words)
            && filled_count > usize::from(starts_with_words);
        let has_solution = fields
            .any(|field| field.len() >= 81 && !field.contains(['.', '0']) && is_grid_run(field));
        self.splitter.field_count == self.columns.len()
            && (is_like_records || has_solution)
            && Self::from_header(text).is_none()
    }
}
