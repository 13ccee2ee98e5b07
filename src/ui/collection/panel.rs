//! The list's heading, search field, filter, sort order and buttons.

use eframe::egui::{Align, Button, ComboBox, Label, Layout, RichText, TextEdit, Ui, vec2};
use strum::VariantArray;

use super::rows::{CollectionViewState, show_rows};
use crate::app::Command;
use crate::app::collection::{CollectionCommand, CollectionState, ListScope};
use crate::collection::{AnalysisDepth, PlayFilter, RecordFilter, SortKey};
use crate::game::PuzzleKind;
use crate::i18n::{Localize, message};
use crate::storage::format_file_name;
use crate::ui::editor_view::ViewContext;
use crate::ui::theme::{Palette, get_bold_font};
use crate::ui::widgets::{
    ButtonItem, edit_with_checkbox, edit_with_segments, show_button_row, show_text_field,
};

const ITEM_SPACING: f32 = 6.0;
const SMALL_FONT_SIZE: f32 = 12.5;
/// The limit of the search text, which is stored with the list.
const MAX_SEARCH_CHARACTERS: usize = 200;
const MAX_MENU_HEIGHT: f32 = 420.0;

/// Shows the open list.
pub fn show_collection_panel(
    state: &CollectionState,
    view_state: &mut CollectionViewState,
    ui: &mut Ui,
    view: &mut ViewContext<'_>,
) {
    ui.spacing_mut().item_spacing = vec2(ITEM_SPACING, ITEM_SPACING);
    show_heading(state, ui, view);
    show_query_controls(state, ui, view);
    show_analysis_buttons(state, ui, view);
    show_rows(state, view_state, ui, view);
}

fn show_heading(state: &CollectionState, ui: &mut Ui, view: &mut ViewContext<'_>) {
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let close_button = ui.add(Button::new("×").frame_when_inactive(false));
            if close_button
                .accessible_name(message!("list-close"))
                .clicked()
            {
                view.queue(Command::CloseList);
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let name = RichText::new(format_file_name(state.path())).font(get_bold_font(14.0));
                ui.add(Label::new(name).truncate());
            });
        });
    });
    let palette = Palette::from_ui(ui);
    // One line holds either text, so that no control moves.
    let text = match state.find_stalled_reason() {
        Some(reason) => RichText::new(reason.localize_capitalized()).color(palette.warning),
        None => RichText::new(format_counts(state)).color(palette.weak_text),
    };
    ui.add(Label::new(text.size(SMALL_FONT_SIZE)).truncate());
}

fn format_counts(state: &CollectionState) -> String {
    let row_count = state.count_rows(ListScope::All);
    let record_count = state.collection().len();
    let unreadable_count = state.collection().unreadable_count();
    if row_count < record_count {
        message!(
            "list-count-filtered",
            shown = row_count,
            total = record_count
        )
    } else {
        message!(
            "list-count",
            count = record_count - unreadable_count,
            unreadable = unreadable_count
        )
    }
}

fn show_query_controls(state: &CollectionState, ui: &mut Ui, view: &mut ViewContext<'_>) {
    let mut query = state.query().clone();
    let search_field = TextEdit::singleline(&mut query.search_text)
        .char_limit(MAX_SEARCH_CHARACTERS)
        .desired_width(f32::INFINITY);
    show_text_field(ui, search_field, message!("list-search"));
    let play_filters = Vec::from_iter(
        PlayFilter::VARIANTS
            .iter()
            .map(|&filter| (filter, filter.localize())),
    );
    edit_with_segments(ui, &mut query.play_filter, &play_filters);
    let width = (ui.available_width() - ITEM_SPACING) / 2.0;
    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.x = 5.0;
        show_drop_down(
            ui,
            message!("list-filter"),
            query.filter.localize(),
            width,
            |ui| {
                for filter in RecordFilter::iter().filter(|filter| filter.applies_to(state.kind()))
                {
                    ui.selectable_value(&mut query.filter, filter, filter.localize());
                }
            },
        );
        show_drop_down(
            ui,
            message!("list-sort"),
            format_sort_key(query.sort_key, state.kind()),
            width,
            |ui| {
                for &sort_key in SortKey::VARIANTS {
                    ui.selectable_value(
                        &mut query.sort_key,
                        sort_key,
                        format_sort_key(sort_key, state.kind()),
                    );
                }
                edit_with_checkbox(ui, &mut query.is_reversed, message!("list-sort-reversed"));
            },
        );
    });
    if query != *state.query() {
        view.queue(CollectionCommand::SetQuery(query));
    }
}

fn format_sort_key(sort_key: SortKey, kind: PuzzleKind) -> String {
    if sort_key == SortKey::ClueCount && kind != PuzzleKind::Sudoku {
        message!("list-sort-size")
    } else {
        sort_key.localize()
    }
}

fn show_drop_down(
    ui: &mut Ui,
    name: String,
    selected_text: String,
    width: f32,
    add_items: impl FnOnce(&mut Ui),
) {
    ui.allocate_ui(vec2(width, 26.0), |ui| {
        let combo_box = ComboBox::from_id_salt(&name)
            .width(width)
            .height(MAX_MENU_HEIGHT.min(ui.ctx().content_rect().height() / 2.0))
            .truncate()
            .selected_text(RichText::new(selected_text).size(SMALL_FONT_SIZE));
        let output = combo_box.show_ui(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            add_items(ui);
        });
        output.response.accessible_name(name);
    });
}

fn show_analysis_buttons(state: &CollectionState, ui: &mut Ui, view: &mut ViewContext<'_>) {
    let buttons = [
        ButtonItem::new(AnalysisDepth::Verdicts, message!("list-solve-all")),
        ButtonItem::new(AnalysisDepth::Ratings, message!("list-rate-all")),
    ];
    if let Some(depth) = show_button_row(
        ui,
        buttons.map(|button| button.enabled(!state.is_loading())),
    ) {
        view.queue(CollectionCommand::AnalyzeAll(depth));
    }
}
