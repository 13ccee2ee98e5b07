//! The controls and the content of the panel's tabs.

use eframe::egui::{Ui, vec2};

use super::view_state::RegionViewState;
use crate::app::region_queens::{RegionCommand, RegionEditor};
use crate::app::{PuzzleEditor, ViewCommand};
use crate::i18n::{Localize, message};
use crate::region_queens::{MAX_REGION_SIZE, MIN_REGION_SIZE, RegionError, format_region_name};
use crate::render::Ink;
use crate::ui::editor_view::ViewContext;
use crate::ui::panel::{show_credits, show_metadata_fields};
use crate::ui::queens_game::{show_puzzle_problem, show_queen_counter};
use crate::ui::theme::Palette;
use crate::ui::widgets::{self, ButtonItem, CONTROL_HEIGHT};

const GAP: f32 = 6.0;
const MAX_SWATCHES_PER_ROW: usize = 7;

/// Returns the number of rows and of columns of the buttons that select a region.
fn arrange_swatches(editor: &RegionEditor) -> (usize, usize) {
    let size = editor.session().size();
    let row_count = size.div_ceil(MAX_SWATCHES_PER_ROW);
    (row_count, size.div_ceil(row_count))
}

/// Returns the height of [`show_edit_controls`].
pub fn measure_edit_controls(editor: &RegionEditor) -> f32 {
    let (row_count, _) = arrange_swatches(editor);
    (row_count + 1) as f32 * (CONTROL_HEIGHT + GAP) - GAP
}

/// Shows the size and a button for each region.
pub fn show_edit_controls(
    editor: &RegionEditor,
    state: &mut RegionViewState,
    ui: &mut Ui,
    view: &mut ViewContext<'_>,
) {
    let size = editor.session().size();
    ui.spacing_mut().item_spacing.y = GAP;
    let new_size = state
        .size_control
        .show(size, MIN_REGION_SIZE..=MAX_REGION_SIZE, ui);
    view.queue_clicked(new_size.map(RegionCommand::Resize));

    let (row_count, column_count) = arrange_swatches(editor);
    let height = row_count as f32 * (CONTROL_HEIGHT + GAP) - GAP;
    let (id, area) = ui.allocate_space(vec2(ui.available_width(), height));
    let palette = Palette::from_ui(ui);
    let create_button = |region: u8| {
        let name = format_region_name(region.into());
        ButtonItem {
            name: Some(message!("board-regions-swatch", region = &name)),
            fill: Some(palette.resolve_ink(Ink::Region(region))),
            ..ButtonItem::new(region, name).selected(region == state.selected_region)
        }
    };
    let rects = widgets::split_into_grid(area, size, column_count, GAP);
    let buttons = rects
        .into_iter()
        .zip((0..size as u8).map(create_button))
        .collect();
    if let Some(region) = widgets::show_button_group(ui, id, buttons) {
        state.selected_region = region;
    }
}

pub fn show_edit_content(
    editor: &RegionEditor,
    state: &RegionViewState,
    ui: &mut Ui,
    view: &mut ViewContext<'_>,
) {
    let region = state.selected_region;
    let label = message!(
        "board-regions-paint-remainder",
        region = format_region_name(region.into())
    );
    let has_remainder = matches!(
        editor.find_region_error(),
        Some(RegionError::UnassignedSquares { .. })
    );
    let button = ButtonItem::new(RegionCommand::PaintRemainder(region), label);
    view.queue_clicked(widgets::show_button_row(
        ui,
        [button.enabled(has_remainder)],
    ));
    widgets::show_weak_label(ui, message!("board-regions-edit-instructions"));
    show_problem(editor, ui);
    show_metadata_fields(&editor.session().metadata, ui, view);
}

pub fn show_play_content(editor: &RegionEditor, ui: &mut Ui, view: &mut ViewContext<'_>) {
    ui.label(message!("board-regions-rules"));
    widgets::show_weak_label(ui, message!("board-regions-play-instructions"));
    show_queen_counter(editor.game(), ui);
    let mut settings = view.settings();
    let label = message!("ui-settings-automatic-crosses");
    if widgets::edit_with_checkbox(ui, &mut settings.has_automatic_crosses, label) {
        view.queue(ViewCommand::SetSettings(settings));
    }
    show_problem(editor, ui);
    show_credits(&editor.session().metadata, ui);
}

/// Shows why the board is not a puzzle with exactly one solution, if it is not.
pub fn show_problem(editor: &RegionEditor, ui: &mut Ui) {
    match editor.find_region_error() {
        Some(error) => widgets::show_callout(ui, |ui| {
            widgets::show_strong_label(ui, message!("board-regions-incomplete"));
            ui.label(error.localize_sentence());
        }),
        None => show_puzzle_problem(editor.game(), ui),
    }
}
