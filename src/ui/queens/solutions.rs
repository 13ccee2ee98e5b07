//! The content of the Play tab: the count, the pager and the gallery, or the reason why there is no solution.

use eframe::egui::{Button, Rect, Ui, vec2};

use crate::app::PuzzleEditor;
use crate::app::queens::{MAX_GALLERY_SIZE, QueensCommand, QueensEditor, Verdict};
use crate::game::queens::Piece;
use crate::grid::Coordinates;
use crate::i18n::{Localize, message};
use crate::jobs::queens::{PAGE_SIZE, SolutionFilter};
use crate::queens::MAX_COUNT_SIZE;
use crate::render::queens::is_dark_square;
use crate::ui::canvas::Canvas;
use crate::ui::editor_view::ViewContext;
use crate::ui::widgets::{self, ButtonItem, Pager};

/// The largest board whose thumbnails have shaded squares.
const MAX_CHEQUERED_THUMBNAIL_SIZE: usize = 12;
const GALLERY_COLUMN_COUNT: usize = 4;
const GALLERY_SPACING: f32 = 6.0;

pub fn show_solutions(editor: &QueensEditor, ui: &mut Ui, view: &mut ViewContext<'_>) {
    match editor.analysis().verdict() {
        Verdict::Unknown => {}
        Verdict::Solvable => {
            show_count(editor, ui, view);
            show_pager(editor, ui, view);
            show_navigation_buttons(editor, ui, view);
            if has_gallery(editor) {
                show_gallery(editor, ui, view);
            }
            show_filter(editor, ui, view);
        }
        Verdict::Unsolvable { reason } => widgets::show_callout(ui, |ui| {
            widgets::show_strong_label(ui, message!("board-no-solution"));
            if let Some(reason) = reason {
                ui.label(reason.localize());
            }
        }),
    }
}

fn has_gallery(editor: &QueensEditor) -> bool {
    editor.session().size() <= MAX_GALLERY_SIZE
}

fn compute_listing_length(editor: &QueensEditor) -> Option<u128> {
    editor.listing().compute_length(editor.analysis().count())
}

/// Returns false only if the listing is known to end before `index`.
fn may_contain_index(editor: &QueensEditor, index: u64) -> bool {
    compute_listing_length(editor).is_none_or(|length| u128::from(index) < length)
}

fn show_count(editor: &QueensEditor, ui: &mut Ui, view: &mut ViewContext<'_>) {
    let analysis = editor.analysis();
    if let Some(count) = analysis.count() {
        let text = if editor.session().cells().contains(&Piece::Queen) {
            message!("board-count-with-queens", count = count.total)
        } else {
            message!("board-count", count = count.total)
        };
        widgets::show_strong_label(ui, text);
        if let Some(distinct_count) = count.distinct {
            widgets::show_weak_label(ui, message!("board-count-distinct", count = distinct_count));
        }
    } else if analysis.is_countable() {
        let is_idle = !analysis.is_checking() && !analysis.is_counting();
        if ui
            .add_enabled(is_idle, Button::new(message!("board-count-start")))
            .clicked()
        {
            view.queue(QueensCommand::CountSolutions);
        }
    } else {
        widgets::show_weak_label(ui, message!("board-count-limit", size = MAX_COUNT_SIZE));
    }
}

fn show_pager(editor: &QueensEditor, ui: &mut Ui, view: &mut ViewContext<'_>) {
    let index = editor.displayed_index();
    let next_index = index.map_or(0, |index| index + 1);
    // The one-based number of the displayed solution equals the index of the next one.
    let position = match compute_listing_length(editor) {
        Some(length) => message!(
            "board-position-of-length",
            number = next_index,
            length = length
        ),
        None => message!("board-position", number = next_index),
    };
    let pager = Pager {
        position,
        previous: index.and_then(|index| index.checked_sub(1)),
        next: may_contain_index(editor, next_index).then_some(next_index),
    };
    if let Some(index) = widgets::show_pager(ui, pager) {
        view.queue(QueensCommand::ShowSolution(index));
    }
}

fn show_navigation_buttons(editor: &QueensEditor, ui: &mut Ui, view: &mut ViewContext<'_>) {
    let random_button =
        ButtonItem::new(QueensCommand::ShowRandomSolution, message!("board-random"));
    let command = if has_gallery(editor) {
        let create_page_button =
            |first_index, label| ButtonItem::new(QueensCommand::LoadPage { first_index }, label);
        let start = editor.listing().first_index();
        let end = start + PAGE_SIZE;
        let buttons = [
            create_page_button(
                start.saturating_sub(PAGE_SIZE),
                message!("board-page-previous"),
            )
            .enabled(start > 0),
            random_button,
            create_page_button(end, message!("board-page-next"))
                .enabled(may_contain_index(editor, end)),
        ];
        widgets::show_button_row(ui, buttons)
    } else {
        widgets::show_button_row(ui, [random_button])
    };
    if let Some(command) = command {
        view.queue(command);
    }
}

fn show_filter(editor: &QueensEditor, ui: &mut Ui, view: &mut ViewContext<'_>) {
    let mut is_distinct = editor.listing().filter() == SolutionFilter::Distinct;
    if editor.listing().is_filterable()
        && widgets::edit_with_checkbox(ui, &mut is_distinct, message!("board-filter-distinct"))
    {
        view.queue(QueensCommand::SetFilter(if is_distinct {
            SolutionFilter::Distinct
        } else {
            SolutionFilter::All
        }));
    }
}

fn show_gallery(editor: &QueensEditor, ui: &mut Ui, view: &mut ViewContext<'_>) {
    let listing = editor.listing();
    // The gallery has the height of a full page, so that the checkbox under it stays where it is.
    let slot_count = PAGE_SIZE as usize;
    let width = ui.available_width();
    let stride = (width + GALLERY_SPACING) / GALLERY_COLUMN_COUNT as f32;
    let height = stride * slot_count.div_ceil(GALLERY_COLUMN_COUNT) as f32 - GALLERY_SPACING;
    let (id, area) = ui.allocate_space(vec2(width, height));
    let rects = widgets::split_into_grid(area, slot_count, GALLERY_COLUMN_COUNT, GALLERY_SPACING);
    let create_button = |(index, _): (u64, _)| ButtonItem {
        name: Some(message!("board-thumbnail-name", number = index + 1)),
        ..ButtonItem::new(index, String::new()).selected(editor.displayed_index() == Some(index))
    };
    let buttons = (listing.first_index()..)
        .zip(listing.page())
        .map(create_button);
    let clicked = widgets::show_button_group(ui, id, rects.iter().copied().zip(buttons).collect());
    view.queue_clicked(clicked.map(QueensCommand::ShowSolution));
    for (rect, columns) in rects.iter().zip(listing.page()) {
        paint_solution(editor, ui, rect.shrink(5.0), columns);
    }
}

fn paint_solution(editor: &QueensEditor, ui: &Ui, area: Rect, columns: &[usize]) {
    let geometry = editor.session().geometry();
    let canvas = Canvas::new(ui, area, geometry);
    let palette = canvas.palette;
    if geometry.side() <= MAX_CHEQUERED_THUMBNAIL_SIZE {
        let squares = geometry.cells().map(|cell| geometry.coordinates(cell));
        for square in squares.filter(|&square| is_dark_square(square)) {
            canvas.fill_cell(square, palette.border.gamma_multiply(0.4));
        }
    }
    let radius = (0.36 * canvas.cell_size).max(1.0);
    for (row, &column) in columns.iter().enumerate() {
        let queen = Coordinates { row, column };
        let colour = match editor.session().piece_at(queen) {
            Piece::Given => palette.text,
            Piece::Queen => palette.accent,
            _ => palette.success,
        };
        canvas
            .painter
            .circle_filled(canvas.cell_rect(queen).center(), radius, colour);
    }
}
