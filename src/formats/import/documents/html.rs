//! Converts XML and web pages to lines for the text reader: one per element, attribute or row of a table.

use quick_xml::events::{BytesStart, Event};

use super::cell_objects::is_cell_name;
use super::html_table::{TableCell, TableRow, find_distinctive_classes, format_lines};
use super::xml_events::is_optionally_closed;
use crate::formats::DiagnosticKind;
use crate::formats::import::draft::{Clues, Draft};
use crate::formats::import::merge::Merger;
use crate::formats::import::text::TextReader;
use crate::formats::labels::{append_unread_text, create_excerpt, format_unread_key};
use crate::game::Metadata;
use crate::sudoku::Rules;

/// These format a part of a line.
const INLINE_NAMES: [&str; 7] = ["b", "i", "u", "em", "strong", "span", "font"];

/// Text with this many cells may be a whole grid.
const MIN_GRID_LENGTH: usize = 30;

/// A table with this many rows is read in parts, so that memory stays bounded.
const MAX_BUFFERED_ROW_COUNT: usize = 900;

#[derive(Default)]
pub struct TextExtractor {
    reader: TextReader,
    merger: Merger,
    /// The name of the last element that started, and the text since then with its first line.
    name: String,
    text: String,
    line: u64,
    /// The current row of a table, and the rows of a grid before it.
    row: Option<TableRow>,
    grid_rows: Vec<TableRow>,
    /// The classes that may mark some digits of a table as solved.
    unread_classes: Option<String>,
    /// All attributes and short texts, for a puzzle that the text reader does not find.
    unread: Metadata,
}

impl TextExtractor {
    pub fn new() -> Self {
        Self {
            reader: TextReader::new(true),
            merger: Merger::collecting_drafts(),
            line: 1,
            ..Self::default()
        }
    }

    /// `is_in_cell` is true within an element that may be one cell.
    pub fn handle_event(&mut self, line: u64, event: &Event<'_>, is_in_cell: bool) {
        match event {
            Event::Start(element) => self.start_element(line, element),
            Event::End(element) => {
                let name = element.name().0.to_ascii_lowercase();
                if name == "tr" {
                    self.end_row();
                } else if name == "table" {
                    self.end_row();
                    self.read_grid_rows();
                } else if self.row.is_none() && !INLINE_NAMES.contains(&name.as_str()) {
                    if self.text.is_empty()
                        && self.name == name
                        && !is_optionally_closed(&name)
                        && !is_cell_name(&name)
                    {
                        self.add_unread_text(&name);
                    }
                    self.end_text();
                    self.name.clear();
                }
            }
            Event::Text(_) | Event::CData(_) if !is_in_cell || event.len() >= MIN_GRID_LENGTH => {
                self.append_text(line, event);
            }
            _ => {}
        }
    }

    fn append_text(&mut self, line: u64, text: &str) {
        if let Some(cell) = self.row.as_mut().and_then(|row| row.cells.last_mut()) {
            cell.text.push_str(text);
            return;
        }
        if self.text.is_empty() {
            self.line = line;
        }
        self.text.push_str(text);
    }

    fn start_element(&mut self, line: u64, element: &BytesStart<'_>) {
        let name = element.name().0.to_ascii_lowercase();
        let mut attributes = element.html_attributes();
        let attributes = attributes.with_checks(false).flatten();
        match (name.as_str(), &mut self.row) {
            ("tr", _) => {
                self.end_row();
                self.end_text();
                self.row = Some(TableRow {
                    line,
                    cells: Vec::new(),
                });
            }
            ("br", _) => self.append_text(line, "\n"),
            (name, Some(row)) => {
                if matches!(name, "td" | "th") {
                    row.cells.push(TableCell::default());
                }
                if let Some(cell) = row.cells.last_mut() {
                    attributes.for_each(|attribute| cell.add_attribute(name, &attribute));
                }
            }
            (name, None) if INLINE_NAMES.contains(&name) => {}
            (_, None) => {
                self.end_text();
                for attribute in attributes {
                    if attribute
                        .value
                        .matches(|character: char| character.is_ascii_digit() || character == '.')
                        .count()
                        >= MIN_GRID_LENGTH
                    {
                        self.reader
                            .read_line(line, &attribute.value, &mut self.merger);
                    } else if !is_cell_name(&name) {
                        self.add_unread_key(
                            &format!("{name} {}", attribute.key.0),
                            &attribute.value,
                        );
                    }
                }
                self.name = name;
            }
        }
    }

    fn add_unread_key(&mut self, key: &str, value: &str) {
        let Some(text) = format_unread_key(key, value) else {
            return;
        };
        self.add_unread_text(&text);
        if value == "true" {
            self.merger.output.report_diagnostic(
                self.line,
                DiagnosticKind::UnreadKey {
                    text: create_excerpt(key),
                },
            );
        }
    }

    fn add_unread_text(&mut self, text: &str) {
        self.reader.captions.add_unread_text(text);
        append_unread_text(&mut self.unread, text);
    }

    fn end_row(&mut self) {
        let Some(row) = self.row.take() else { return };
        if row.may_be_grid_row() {
            self.grid_rows.push(row);
        } else {
            self.line = row.line;
            self.text = Vec::from_iter(row.cells.into_iter().map(|cell| cell.text)).join("\n");
            self.end_text();
        }
        if self.grid_rows.len() == MAX_BUFFERED_ROW_COUNT {
            self.read_grid_rows();
        }
    }

    fn read_grid_rows(&mut self) {
        let rows = std::mem::take(&mut self.grid_rows);
        if let Some(classes) = find_distinctive_classes(&rows) {
            self.unread_classes = Some(classes.to_owned());
        }
        for (line, text) in format_lines(&rows) {
            self.reader.read_line(line, &text, &mut self.merger);
        }
    }

    fn end_text(&mut self) {
        let text = std::mem::take(&mut self.text);
        if text.trim().is_empty() {
            return;
        }
        if text.len() < MIN_GRID_LENGTH
            && !text.contains([' ', ',', '|', '\n'])
            && !text.contains(|character: char| character.is_ascii_digit() || character == '.')
            || text.trim().len() < Rules::MIN_SIDE
        {
            let name = std::mem::take(&mut self.name);
            return self.add_unread_key(&name, text.trim());
        }
        self.read_grid_rows();
        for (line, part) in (self.line..).zip(text.lines()) {
            self.reader.read_line(line, part, &mut self.merger);
        }
    }

    /// Returns the puzzles and the unread text, and reports the diagnostics to `merger`.
    pub fn finish(mut self, merger: &mut Merger) -> (Vec<Draft>, Metadata) {
        self.end_row();
        self.end_text();
        self.read_grid_rows();
        self.reader.finish(&mut self.merger);
        merger.output.heading = self.merger.output.heading.take();
        for diagnostic in self.merger.output.batch.diagnostics() {
            merger
                .output
                .report_diagnostic(diagnostic.line, diagnostic.kind.clone());
        }
        let drafts = self.merger.output.into_drafts();
        let full_grid = drafts
            .iter()
            .find(|draft| draft.clues().is_some_and(Clues::is_full));
        if let (Some(draft), Some(classes)) = (full_grid, self.unread_classes) {
            let text = create_excerpt(&format!("class: {classes}"));
            merger
                .output
                .report_diagnostic(draft.line, DiagnosticKind::UnreadKey { text });
        }
        (drafts, self.unread)
    }
}
