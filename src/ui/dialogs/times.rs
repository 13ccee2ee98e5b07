//! The table of the player's times by level.

use eframe::egui::{Align, Key, Label, Layout, RichText, ScrollArea, Ui, UiBuilder, vec2};

use super::buttons::{DialogOutcome, show_close_bar};
use crate::app::TimesRow;
use crate::app::format_elapsed_time;
use crate::i18n::{Localize, message};
use crate::storage::GameCategory;
use crate::ui::theme::Palette;
use crate::ui::widgets;

/// The share of the table's width that each column has.
const COLUMN_FRACTIONS: [f32; 5] = [0.22, 0.15, 0.17, 0.19, 0.27];
const ROW_HEIGHT: f32 = 20.0;
const KEY_SCROLL_STEP: f32 = 2.0 * ROW_HEIGHT;
/// The space at the right of the table, which the scroll bar covers.
const SCROLL_BAR_MARGIN: f32 = 12.0;
/// The height of the dialog without the table's rows, and of a margin around it.
const SURROUNDING_HEIGHT: f32 = 190.0;
const MIN_TABLE_HEIGHT: f32 = 60.0;

pub fn show_times(rows: &[TimesRow], ui: &mut Ui) -> DialogOutcome {
    ui.heading(message!("times-heading"));
    if rows.is_empty() {
        ui.label(message!("times-empty"));
    } else {
        show_table(rows, ui);
    }
    show_close_bar(ui)
}

fn show_table(rows: &[TimesRow], ui: &mut Ui) {
    let weak_colour = Palette::from_ui(ui).weak_text;
    let titles = [
        message!("times-column-level"),
        message!("times-column-count"),
        message!("times-column-best"),
        message!("times-column-average"),
        message!("times-column-best-without-hints"),
    ];
    show_cells(
        titles.map(|title| RichText::new(title).size(12.5).color(weak_colour)),
        ui,
    );
    let max_height = (ui.ctx().content_rect().height() - SURROUNDING_HEIGHT).max(MIN_TABLE_HEIGHT);
    let scroll_area = ScrollArea::vertical()
        .min_scrolled_height(max_height)
        .max_height(max_height);
    scroll_area.show(ui, |ui| {
        scroll_with_keys(ui);
        ui.spacing_mut().item_spacing.y = 4.0;
        let is_same_group = |first: &TimesRow, second: &TimesRow| {
            second.category
                == GameCategory {
                    level: second.category.level,
                    ..first.category
                }
        };
        for group in rows.chunk_by(is_same_group) {
            ui.separator();
            widgets::show_strong_label(ui, format_group_title(group[0].category));
            for row in group {
                show_cells(format_cells(row).map(RichText::new), ui);
            }
        }
    });
}

/// Scrolls by the arrow keys, since the table has no control for the focus to follow.
fn scroll_with_keys(ui: &Ui) {
    for (key, delta) in [
        (Key::ArrowUp, KEY_SCROLL_STEP),
        (Key::ArrowDown, -KEY_SCROLL_STEP),
    ] {
        if ui.input(|input| input.key_pressed(key)) {
            ui.scroll_with_delta(vec2(0.0, delta));
        }
    }
}

fn format_group_title(category: GameCategory) -> String {
    let name = category.kind.localize();
    if category.has_variant_rules {
        message!("times-group-variant", name = name, size = category.size)
    } else {
        message!("times-group", name = name, size = category.size)
    }
}

fn format_cells(row: &TimesRow) -> [String; 5] {
    let summary = row.summary;
    [
        match row.category.level {
            Some(level) => level.localize_capitalized(),
            None => message!("times-no-level"),
        },
        message!("times-count", count = summary.game_count),
        format_elapsed_time(summary.best_seconds),
        format_elapsed_time(summary.average_seconds()),
        match summary.best_seconds_without_hints {
            Some(seconds) => format_elapsed_time(seconds),
            None => message!("times-none"),
        },
    ]
}

/// Shows one line of the table. The first cell is aligned left, and the numbers are aligned right.
fn show_cells(cells: [RichText; 5], ui: &mut Ui) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
    let mut left = rect.left();
    for (column, (text, fraction)) in cells.into_iter().zip(COLUMN_FRACTIONS).enumerate() {
        let right = left + fraction * (rect.width() - SCROLL_BAR_MARGIN);
        let layout = if column == 0 {
            Layout::left_to_right(Align::Center)
        } else {
            Layout::right_to_left(Align::Center)
        };
        let cell_rect = rect.with_min_x(left).with_max_x(right);
        ui.new_child(UiBuilder::new().max_rect(cell_rect).layout(layout))
            .add(Label::new(text).truncate());
        left = right;
    }
}
