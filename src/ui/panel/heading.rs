//! The editable title, and the line with the verdict and the timer.

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{
    Align, Id, Label, Layout, Rect, RichText, Sense, TextEdit, Ui, UiBuilder, Vec2,
};

use crate::app::{AnyEditor, Board, Command, Outcome, Tab, format_elapsed_time};
use crate::game::{Metadata, dispatch};
use crate::i18n::message;
use crate::storage::SessionId;
use crate::ui::editor_view::{EditorView, Tone, ViewContext};
use crate::ui::metrics::Metrics;
use crate::ui::theme::{Palette, get_bold_font};
use crate::ui::widgets::{ButtonItem, Icon, MAX_LINE_CHARACTERS, elide_text, show_button_group};

/// The session whose title is being edited, if any.
#[derive(Default)]
pub(super) struct TitleState(Option<SessionId>);

#[derive(Clone, Copy, PartialEq)]
enum HeadingButton {
    Rename,
    TogglePause,
}

pub(super) fn show_heading(
    board: &Board,
    state: &mut TitleState,
    metrics: &Metrics,
    ui: &mut Ui,
    rect: Rect,
    view: &mut ViewContext<'_>,
) {
    let rect = rect.with_min_y(rect.top() + metrics.gap);
    let (title_row, verdict_row) = rect.split_top_bottom_at_fraction(0.52);
    let verdict_row = verdict_row.with_max_y(verdict_row.bottom().min(verdict_row.top() + 22.0));
    let button_left = rect.right() - 22.0;
    let get_button_rect =
        |row: Rect| Rect::from_x_y_ranges(button_left..=button_left + 26.0, row.y_range());

    let mut title_ui = create_row(ui, "title", title_row.with_max_x(button_left));
    let mut is_rename_requested = false;
    if state.0 == Some(board.header.id) {
        show_title_field(board, state, metrics, &mut title_ui, view);
    } else {
        let title = elide_text(&board.format_title(), MAX_LINE_CHARACTERS);
        let label = Label::new(RichText::new(title).font(get_bold_font(metrics.title_size)));
        is_rename_requested = title_ui.add(label.truncate().sense(Sense::CLICK)).clicked();
    }
    let has_timer =
        view.settings().is_timer_visible && !matches!(board.tab(), Tab::Edit | Tab::Watch);
    show_verdict(
        board,
        has_timer,
        &mut create_row(ui, "verdict", verdict_row.with_max_x(button_left)),
    );

    let rename_button =
        ButtonItem::from_icon(HeadingButton::Rename, Icon::Pencil, message!("ui-rename"));
    let mut buttons = vec![(get_button_rect(title_row), rename_button)];
    if has_timer && board.outcome() == Outcome::Unfinished {
        let (icon, name) = if board.is_paused() {
            (Icon::Resume, message!("ui-timer-resume"))
        } else {
            (Icon::Pause, message!("ui-timer-pause"))
        };
        buttons.push((
            get_button_rect(verdict_row),
            ButtonItem::from_icon(HeadingButton::TogglePause, icon, name),
        ));
    }
    let clicked = show_button_group(ui, ui.make_persistent_id("heading"), buttons);
    if clicked == Some(HeadingButton::TogglePause) {
        view.queue(Command::TogglePause);
    }
    if is_rename_requested || clicked == Some(HeadingButton::Rename) {
        state.0 = Some(board.header.id);
        ui.request_repaint();
    }
}

fn create_row(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    let builder = UiBuilder::new()
        .scope_id(ui.make_persistent_id(name))
        .max_rect(rect)
        .layout(Layout::left_to_right(Align::Center));
    let mut row = ui.new_child(builder);
    row.spacing_mut().interact_size.y = 0.0;
    row
}

/// Shows the title as a text field until that loses the focus. Each keystroke changes the session.
fn show_title_field(
    board: &Board,
    state: &mut TitleState,
    metrics: &Metrics,
    ui: &mut Ui,
    view: &mut ViewContext<'_>,
) {
    let id = ui.make_persistent_id("field");
    let is_new = ui.ctx().read_response(id).is_none();
    let mut title = board.metadata().title.clone().unwrap_or_default();
    if is_new {
        select_all_text(ui, id, &title);
        ui.memory_mut(|memory| memory.request_focus(id));
    }
    let field = TextEdit::singleline(&mut title)
        .id(id)
        .hint_text(message!("ui-title"))
        .font(get_bold_font(metrics.title_size - 2.0))
        .margin(Vec2::new(4.0, 1.0))
        .desired_width(f32::INFINITY);
    let response = ui.add(field).accessible_name(message!("ui-title"));
    if response.changed() {
        view.queue(Command::EditMetadata(Box::new(Metadata {
            title: (!title.is_empty()).then_some(title),
            ..board.metadata().clone()
        })));
    }
    if !ui.memory(|memory| memory.has_focus(id)) {
        state.0 = None;
        ui.request_repaint();
    }
}

fn select_all_text(ui: &Ui, id: Id, text: &str) {
    let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
    let range = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
    state.cursor.set_char_range(Some(range));
    state.store(ui.ctx(), id);
}

fn show_verdict(board: &Board, has_timer: bool, ui: &mut Ui) {
    let mut verdict = dispatch!(AnyEditor, &board.editor, editor => editor.describe_verdict());
    if has_timer {
        verdict
            .items
            .push(format_elapsed_time(board.stats().elapsed_seconds));
    }
    let palette = Palette::from_ui(ui);
    let colour = match verdict.tone {
        Tone::Neutral => palette.weak_text,
        Tone::Positive => palette.success,
        Tone::Negative => palette.warning,
    };
    let text = verdict.items.join(&message!("ui-verdict-separator"));
    let size = if ui.max_rect().width() < 220.0 {
        11.5
    } else {
        13.0
    };
    ui.add(Label::new(RichText::new(text).color(colour).size(size)).truncate());
}
