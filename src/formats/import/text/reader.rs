//! Reads text line by line. Rows collect in a block until another kind of line ends it.

use std::borrow::Cow;
use std::io::Read;
use std::ops::ControlFlow;

use super::assemble::{Block, Piece};
use super::captions::{Captions, parse_inline_labels};
use super::classify::{Line, classify_line, strip_comment_marker};
use super::normalize::{normalize_characters, unfold_lines};
use super::row::{BLANK_GAP, BORDER_GAP};
use super::table::Table;
use super::unread::{Finding, UnreadLines};
use crate::formats::import::decode::{decode_symbols, parse_plain_line};
use crate::formats::import::draft::Draft;
use crate::formats::import::merge::Merger;
use crate::formats::import::options::GridLayout;
use crate::formats::import::pencil_marks::may_be_sukaku_row;
use crate::formats::import::regions::may_be_region_map;
use crate::formats::import::saved_game::Section;
use crate::formats::import::source::Source;
use crate::formats::labels::inherit_labels;
use crate::formats::plausibility::may_be_fragment;
use crate::formats::{DiagnosticKind, Doubt, MAX_LINE_BYTES, ReadError, ReadErrorKind};
use crate::game::Metadata;

#[derive(Default)]
pub struct TextReader {
    /// False if only the labels that could name a rule are needed.
    needs_labels: bool,
    block: Block,
    pub captions: Captions,
    table: Option<Table>,
    unread: UnreadLines,
    /// The first comment that has a row or a puzzle, before any record.
    pub commented_grid_line: Option<u64>,
}

impl TextReader {
    pub fn new(needs_labels: bool) -> Self {
        Self {
            needs_labels,
            ..Self::default()
        }
    }

    /// Reads some lines of `source`, without waiting for input if the batch has records. Breaks at the end of the input.
    pub fn read_lines(
        &mut self,
        source: &mut Source<impl Read>,
        merger: &mut Merger,
        batch_size: usize,
    ) -> Result<ControlFlow<()>, ReadError> {
        self.read_plain_lines(source, merger, batch_size);
        if merger.output.batch.is_empty() || source.has_buffered_line() {
            match source.read_line() {
                Ok(Some(line)) => {
                    if matches!(line.text, Cow::Owned(_)) {
                        merger
                            .output
                            .report_diagnostic(line.number, DiagnosticKind::UndecodableText);
                    }
                    self.read_line(line.number, &line.text, merger);
                }
                Ok(None) => return Ok(ControlFlow::Break(())),
                Err(ReadError {
                    line: Some(line),
                    kind: ReadErrorKind::LineTooLong,
                }) => self.reject_long_line(line, merger),
                Err(error) => return Err(error),
            }
        }
        if source.is_drained() {
            self.flush_list(merger);
        }
        Ok(ControlFlow::Continue(()))
    }

    /// The fast path: reads lines of 81 digits and blanks from the buffer, until the batch has `batch_size` records.
    ///
    /// It leaves a line to [`Self::read_line`] if that line could belong together with the next one.
    fn read_plain_lines(
        &mut self,
        source: &mut Source<impl Read>,
        merger: &mut Merger,
        batch_size: usize,
    ) {
        if !self.block.is_empty()
            || self.table.is_some()
            || !self.captions.is_empty()
            || self.unread.has_possible_stub()
        {
            return;
        }
        let first_line = source.line_number();
        while merger.output.batch.weight() < batch_size
            && let Some((characters, rest)) = source.buffered().split_first_chunk::<81>()
            && let [b'\n', next @ ..] | [b'\r', b'\n', next @ ..] = rest
            && matches!(next, [b'.' | b'0'..=b'9' | b'\r' | b'\n', ..])
            && let Some(digits) = parse_plain_line(characters)
            && !may_be_sukaku_row(&digits)
            && !may_be_region_map(&digits)
            && merger.write_plain_line(source.line_number(), &digits, next)
        {
            self.unread.record_count += 1;

            source.consume_line(source.buffered().len() - next.len());
        }
        if source.line_number() > first_line {
            self.unread.add_puzzle(first_line, 9, Some(""));
        }
    }

    pub fn read_line(&mut self, number: u64, text: &str, merger: &mut Merger) {
        if text.len() > MAX_LINE_BYTES {
            return self.reject_long_line(number, merger);
        }
        if let Some(draft) = self
            .table
            .as_mut()
            .and_then(|table| table.read_record(number, text))
        {
            self.end_block(merger);
            if self.table.as_ref().is_some_and(Table::has_all_fields) {
                merger.separate_puzzles();
            }
            if !self.table.as_ref().is_some_and(Table::may_be_truncated) {
                merger.start_section(Section::Puzzle);
            }
            return self.push_draft(draft, Some(text), merger);
        }
        let normalized = normalize_characters(text);
        let line = classify_line(number, &normalized);
        if matches!(line, Line::Text | Line::Row(_))
            && text.len() >= 20
            && let Some(lines) = unfold_lines(&normalized)
        {
            for part in lines.split('\n') {
                self.handle_line(classify_line(number, part), number, part, merger);
            }
        } else {
            self.handle_line(line, number, text, merger);
        }
    }

    fn handle_line(&mut self, line: Line, number: u64, text: &str, merger: &mut Merger) {
        let follows_rows = self.block.ends_without_gap();
        let ends_block = match line {
            Line::Blank | Line::Border | Line::Row(_) => false,
            // A comment may stand between the rows of a grid.
            Line::Comment => !self.block.is_within_grid(),
            _ => true,
        };
        if ends_block {
            self.end_block(merger);
        }
        match line {
            Line::Blank => {
                self.block.add_gap(BLANK_GAP);
                self.captions.end_paragraph();
            }
            Line::Border => self.block.add_gap(BORDER_GAP),
            Line::Row(row) => {
                let pieces = self.block.push_row(row, merger.options);
                self.push_pieces(pieces, merger);
            }
            Line::Comment => self.read_comment(number, text),
            Line::Section(section) => merger.start_section(section),
            Line::Boxes(shape) => merger.announce_boxes(shape),
            Line::Code(draft) => self.push_draft(*draft, Some(text), merger),
            Line::Record(drafts) => {
                let has_only_cells = drafts[0]
                    .clues()
                    .is_some_and(|clues| clues.digits.len() == text.len());
                let labels = if has_only_cells {
                    Metadata::default()
                } else {
                    parse_inline_labels(text, self.needs_labels)
                };
                for (index, mut draft) in drafts.into_iter().enumerate() {
                    inherit_labels(&mut draft.metadata, &labels, index == 0);
                    self.push_draft(draft, Some(text), merger);
                }
            }
            Line::Move(player_move) if merger.apply_move(player_move) => {}
            Line::Move(_) | Line::Text => self.read_caption(number, text, follows_rows, merger),
        }
    }

    fn reject_long_line(&mut self, line: u64, merger: &mut Merger) {
        self.end_block(merger);
        self.push_draft(
            Draft::from_error(line, ReadErrorKind::LineTooLong),
            None,
            merger,
        );
    }

    fn read_comment(&mut self, number: u64, text: &str) {
        let comment = strip_comment_marker(text.trim()).unwrap_or(text);
        self.captions.add_comment(comment);
        if self.unread.record_count == 0 && self.commented_grid_line.is_none() {
            let has_cells = match classify_line(number, comment) {
                Line::Row(row) => row.width() >= 9 && !row.may_be_spacer(),
                line => matches!(line, Line::Record(_)),
            };
            self.commented_grid_line = has_cells.then_some(number);
        }
    }

    fn read_caption(&mut self, number: u64, text: &str, follows_rows: bool, merger: &mut Merger) {
        if self.report_unread_line(number, &normalize_characters(text), false, merger) {
            return;
        }
        if let Some(table) = Table::from_header(text) {
            // A heading above a table describes all of it.
            self.captions.discard_heading();
            self.table = Some(table);
            return;
        }
        let is_title = follows_rows
            && text.contains(char::is_alphabetic)
            && !text.contains([':', '[', ']', '}', '<']);
        match merger.find_pending_metadata() {
            Some(metadata) if is_title && metadata.title.is_none() => {
                metadata.title = Some(text.trim().to_owned());
            }
            _ => self.captions.add_caption(text),
        }
    }

    /// Returns true if the line is reported as an error.
    fn report_unread_line(
        &mut self,
        number: u64,
        text: &str,
        is_row: bool,
        merger: &mut Merger,
    ) -> bool {
        match self.unread.assess_line(number, text, is_row) {
            Some(Finding::Error(line, error)) => {
                self.push_draft(Draft::from_error(line, error), None, merger);
                return true;
            }
            Some(Finding::Diagnostic(line, kind)) => merger.output.report_diagnostic(line, kind),
            None => {}
        }
        false
    }

    fn end_block(&mut self, merger: &mut Merger) {
        if !self.block.is_empty() {
            let pieces = self.block.take_pieces(merger.options, false);
            self.push_pieces(pieces, merger);
        }
    }

    fn push_pieces(&mut self, pieces: Vec<Piece>, merger: &mut Merger) {
        for piece in pieces {
            match piece {
                Piece::Grid(grid) => {
                    let record = (grid.layout == GridLayout::Line).then_some("");
                    self.table = None;
                    self.push_draft(decode_symbols(&grid), record, merger);
                }
                Piece::Error(line, kind) => {
                    self.push_draft(Draft::from_error(line, kind), None, merger);
                }
                Piece::Unread(line, text) => _ = self.report_unread_line(line, &text, true, merger),
            }
        }
    }

    /// `record` is the line of `draft`, if the whole puzzle is on it.
    fn push_draft(&mut self, mut draft: Draft, record: Option<&str>, merger: &mut Merger) {
        if !self.captions.is_empty() {
            if self.unread.record_count == 0 {
                merger.output.heading = self.captions.collect_text();
            }
            self.captions.move_into(&mut draft.metadata);
        }
        if let Some(side) = draft.find_side() {
            let is_among_classics = record.is_some() && self.unread.list_side == Some(9);
            if is_among_classics
                && side < 9
                && !names_size(&draft, side)
                && let Some(clues) = draft.clues_mut()
                && may_be_fragment(&clues.digits)
            {
                clues.doubt = Some(Doubt::Fragment);
            }
            if let Some((line, error)) = self.unread.add_puzzle(draft.line, side, record) {
                merger.merge_record(Draft::from_error(line, error));
            }
        }
        self.unread.record_count += 1;
        merger.merge_record(draft);
    }

    /// Writes the last puzzle of a list, so that an interactive caller gets its result before it sends more input.
    fn flush_list(&mut self, merger: &mut Merger) {
        if self.block.is_empty() && self.unread.list_side.is_some() {
            self.attach_trailing_captions(merger);
            merger.flush();
        }
    }

    fn attach_trailing_captions(&mut self, merger: &mut Merger) {
        if let Some(metadata) = merger.find_pending_metadata() {
            self.captions.move_into_unread_text(metadata);
        }
    }

    /// Reads the rows that remain at the end of the input.
    pub fn finish(&mut self, merger: &mut Merger) {
        let pieces = self
            .block
            .take_pieces(merger.options, self.unread.record_count == 0);
        self.push_pieces(pieces, merger);
        self.attach_trailing_captions(merger);
        merger.finish();
    }
}

/// Returns true if the title of `draft` has a size such as `4x4` for `side`.
fn names_size(draft: &Draft, side: usize) -> bool {
    let title = draft.metadata.title.as_deref().unwrap_or_default();
    title
        .replace(' ', "")
        .replace(['×', 'X'], "x")
        .contains(&format!("{side}x{side}"))
}
