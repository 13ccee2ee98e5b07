//! Asks what to print and on which paper.

use eframe::egui::{DragValue, Ui};

use super::buttons::{DialogOutcome, show_submit_bar};
use crate::app::collection::ListScope;
use crate::app::{BoardContent, Command, ExportScope};
use crate::i18n::message;
use crate::jobs::export::ExportFormat;
use crate::render::booklet::{BookletLayout, MAX_BOOKLET_PUZZLES, PUZZLES_PER_PAGE_OPTIONS, Paper};
use crate::ui::widgets;

const DEFAULT_PUZZLE_COUNT: usize = 100;

pub struct PrintForm {
    /// The number of rows in the open list, or 0 if there is none.
    row_count: usize,
    /// The number of rows from the selected one on.
    remaining_row_count: usize,
    scope: ExportScope,
    max_count: usize,
    layout: BookletLayout,
}

impl PrintForm {
    pub fn new(row_count: usize, remaining_row_count: usize) -> Self {
        let mut scope = ExportScope::Board(BoardContent::Displayed);
        let mut layout = BookletLayout::default();
        if row_count > 0 {
            scope = ExportScope::List(ListScope::All);
            layout.puzzles_per_page = 4;
        }
        Self {
            row_count,
            remaining_row_count,
            scope,
            max_count: DEFAULT_PUZZLE_COUNT,
            layout,
        }
    }

    pub fn show(&mut self, ui: &mut Ui) -> DialogOutcome {
        ui.heading(message!("ui-print-heading"));
        self.show_scope_controls(ui);
        widgets::show_section_label(ui, message!("ui-print-paper"));
        let papers = [
            (Paper::A4, message!("ui-print-paper-a4")),
            (Paper::Letter, message!("ui-print-paper-letter")),
        ];
        widgets::edit_with_segments(ui, &mut self.layout.paper, &papers);
        widgets::show_section_label(ui, message!("ui-print-per-page"));
        let page_options = PUZZLES_PER_PAGE_OPTIONS.map(|count| (count, count.to_string()));
        widgets::edit_with_segments(ui, &mut self.layout.puzzles_per_page, &page_options);
        widgets::edit_with_checkbox(
            ui,
            &mut self.layout.includes_solutions,
            message!("ui-print-solutions"),
        );
        show_submit_bar(ui, message!("ui-print-button"), || Command::Export {
            format: ExportFormat::Pdf {
                layout: self.layout,
                max_count: self.max_count,
            },
            scope: self.scope,
        })
    }

    fn show_scope_controls(&mut self, ui: &mut Ui) {
        let mut scopes = vec![
            (
                ExportScope::Board(BoardContent::Displayed),
                message!("ui-print-scope-board"),
            ),
            (
                ExportScope::Board(BoardContent::CluesOnly),
                message!("ui-print-scope-clues"),
            ),
        ];
        if self.row_count > 0 {
            scopes.push((
                ExportScope::List(ListScope::All),
                message!("ui-print-scope-list"),
            ));
        }
        if self.remaining_row_count > 0 {
            scopes.push((
                ExportScope::List(ListScope::FromCurrent),
                message!("ui-print-scope-remaining"),
            ));
        }
        widgets::edit_with_segments(ui, &mut self.scope, &scopes);
        let available_count = match self.scope {
            ExportScope::Board(_) => return,
            ExportScope::List(ListScope::All) => self.row_count,
            ExportScope::List(ListScope::FromCurrent) => self.remaining_row_count,
        };
        ui.horizontal(|ui| {
            let label = ui.label(message!("ui-print-count"));
            let range = 1..=available_count.min(MAX_BOOKLET_PUZZLES);
            ui.add(DragValue::new(&mut self.max_count).range(range))
                .labelled_by(label.id);
        });
    }
}
