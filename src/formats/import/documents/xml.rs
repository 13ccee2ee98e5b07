//! One XML document or web page: `OpenSudoku`, text in any layout, or one element per cell.

use quick_xml::events::{BytesStart, Event};

use super::cell_objects::{
    CellObject, REGION_NAMES, append_cells, decode_cells, find_unread_flag, is_cell_name,
    is_whole_grid,
};
use super::html::TextExtractor;
use super::opensudoku;
use super::xml_events::{Syntax, is_optionally_closed, iterate_events};
use crate::formats::import::draft::Draft;
use crate::formats::import::merge::Merger;
use crate::formats::labels::{format_unread_key, inherit_labels};
use crate::formats::{DiagnosticKind, MAX_NESTING_DEPTH, ReadError, XmlError};
use crate::sudoku::Rules;

/// Reads a whole document.
pub fn read_xml(bytes: &[u8], merger: &mut Merger) -> Result<(), ReadError> {
    let text = String::from_utf8_lossy(bytes);
    let mut events = iterate_events(&text, Syntax::Lenient).flatten();
    if let Some((_, Event::Start(root))) =
        events.find(|(_, event)| matches!(event, Event::Start(_)))
        && opensudoku::ROOT_NAMES.contains(&root.name().0)
    {
        return opensudoku::read_collection(&text, merger);
    }
    let mut extractor = TextExtractor::new();
    let mut collector = CellCollector::default();
    for event in iterate_events(&text, Syntax::Lenient) {
        let (line, event) = event?;
        extractor.handle_event(line, &event, collector.open_cell.is_some());
        collector.handle_event(line, &event);
    }
    let (mut drafts, unread) = extractor.finish(merger);
    let unread_flag = collector.unread_flag.take();
    let cell_drafts = collector.finish();
    // Beside a puzzle in text, elements with coordinates are a list of moves.
    if drafts.iter().all(|draft| draft.content.is_err()) && !cell_drafts.is_empty() {
        drafts = cell_drafts;
        if let Some(kind) = unread_flag {
            merger.output.report_diagnostic(drafts[0].line, kind);
        }
        for draft in &mut drafts {
            inherit_labels(&mut draft.metadata, &unread, false);
        }
    }
    for draft in drafts {
        merger.merge_record(draft);
        merger.finish();
    }
    Ok(())
}

/// An element that has not ended, with the cells in it.
struct OpenElement {
    name: String,
    line: u64,
    cells: Vec<CellObject>,
}

/// Finds the grids that have one element per cell.
#[derive(Default)]
struct CellCollector {
    drafts: Vec<Draft>,
    unread_flag: Option<DiagnosticKind>,
    open_elements: Vec<OpenElement>,
    /// The current cell, and the number of elements that enclose it.
    open_cell: Option<(CellObject, usize)>,
}

impl CellCollector {
    fn handle_event(&mut self, line: u64, event: &Event<'_>) {
        match event {
            Event::Start(element)
                if !is_optionally_closed(element.name().0) || element.name().0 == "col" =>
            {
                self.start_element(line, element);
            }
            Event::End(element)
                if self
                    .open_elements
                    .last()
                    .is_some_and(|open| open.name.eq_ignore_ascii_case(element.name().0)) =>
            {
                self.end_element();
            }
            Event::Text(text) if !text.trim().is_empty() => {
                if let (Some((cell, depth)), Some(element)) =
                    (&mut self.open_cell, self.open_elements.last())
                {
                    let name = if *depth + 1 == self.open_elements.len() {
                        "value"
                    } else {
                        &element.name
                    };
                    set_property(cell, name, text.trim());
                }
            }
            _ => {}
        }
    }

    fn start_element(&mut self, line: u64, element: &BytesStart<'_>) {
        let name = element.name().0.to_ascii_lowercase();
        // A row may have the name of a cell.
        if is_cell_name(&name) && (self.open_cell.is_none() || name == "cell") {
            self.open_cell = Some((CellObject::default(), self.open_elements.len()));
        }
        if let Some((cell, _)) = &mut self.open_cell {
            for attribute in element.attributes().with_checks(false).flatten() {
                set_property(
                    cell,
                    &attribute.key.0.to_ascii_lowercase(),
                    &attribute.value,
                );
            }
        }
        if self.open_elements.len() <= MAX_NESTING_DEPTH {
            self.open_elements.push(OpenElement {
                name,
                line,
                cells: Vec::new(),
            });
        }
    }

    fn end_element(&mut self) {
        let Some(OpenElement {
            name,
            line,
            mut cells,
        }) = self.open_elements.pop()
        else {
            return;
        };
        let depth = self.open_elements.len();
        cells.extend(
            self.open_cell
                .take_if(|(_, cell_depth)| *cell_depth == depth)
                .map(|(cell, _)| cell),
        );
        if REGION_NAMES.contains(&name.as_str()) && cells.len() <= Rules::MAX_SIDE {
            for cell in &mut cells {
                cell.is_box_ordered = true;
            }
        }
        if is_whole_grid(&cells, depth == 0) {
            self.drafts.push(decode_cells(line, &cells));
            self.unread_flag = self.unread_flag.take().or_else(|| find_unread_flag(&cells));
        } else if let Some(parent) = self.open_elements.last_mut() {
            append_cells(&mut parent.cells, cells);
        }
    }

    fn finish(mut self) -> Vec<Draft> {
        let unclosed = self
            .open_elements
            .iter()
            .find(|element| element.cells.iter().any(CellObject::is_cell));
        self.drafts
            .extend(unclosed.map(|element| Draft::from_error(element.line, XmlError::Truncated)));
        self.drafts
    }
}

fn set_property(cell: &mut CellObject, name: &str, value: &str) {
    if cell.set_property(name, value).is_none()
        && cell
            .unread_text
            .as_ref()
            .is_none_or(|text| text.ends_with(char::is_numeric))
    {
        cell.unread_text = format_unread_key(name, value);
    }
}
