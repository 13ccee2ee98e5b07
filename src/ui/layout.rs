//! Arranges the menu bar, the list, the toolbar, the board, the panel and the status line.

use eframe::egui::{Align2, CursorIcon, Rect, Role, Sense, Stroke, Ui, WidgetInfo, vec2};

use super::board_views::BoardViews;
use super::canvas::RULER_WIDTH;
use super::collection::{CollectionViewState, show_collection_panel};
use super::editor_view::ViewContext;
use super::metrics::Metrics;
use super::panel::{Panel, PanelViewState};
use super::theme::{Palette, get_bold_font};
use super::toolbar::{FULL_TOOLBAR_WIDTH, show_toolbar};
use super::watch::show_watch_stage;
use super::widgets::{self, ButtonItem, ButtonStyle, create_area, show_button_group};
use super::{menus, status};
use crate::app::{Command, EditorAction, Tab, ViewCommand, Workspace};
use crate::i18n::message;

/// The window's width, in points, below which the list becomes a tab of the panel.
const MIN_WIDTH_WITH_LIST: f32 = 1000.0;
const MAX_DEFAULT_PANEL_WIDTH: f32 = 400.0;
const LIST_WIDTH: f32 = 244.0;
/// The width that the panel leaves for the board, however it is resized.
const MIN_BOARD_WIDTH: f32 = 260.0;

/// The state that only the widgets need.
#[derive(Default)]
pub struct ViewState {
    pub boards: BoardViews,
    collection: CollectionViewState,
    panel: PanelViewState,
}

pub fn show_window(
    workspace: &Workspace,
    state: &mut ViewState,
    ui: &mut Ui,
    view: &mut ViewContext<'_>,
) {
    let window = ui.max_rect();
    let metrics = Metrics::from_window_size(window.size());
    let board = workspace.active_board();
    ui.painter()
        .rect_filled(window, 0, Palette::from_ui(ui).background);
    let (menu_rect, mut column) =
        window.split_top_bottom_at_y(window.top() + metrics.menu_bar_height);
    column = column.shrink2(vec2(metrics.margin, 0.0));
    let side_bottom = window.bottom() - metrics.margin;
    menus::show_menu_bar(
        workspace,
        ui,
        menu_rect.shrink2(vec2(metrics.margin / 2.0, 0.0)),
        view,
    );

    let collection = workspace.active_collection();
    let has_list_tab = collection.is_some() && window.width() < MIN_WIDTH_WITH_LIST;
    if board.tab() == Tab::List && !has_list_tab {
        view.queue(EditorAction::SelectTab(Tab::Play));
    }
    if let Some(collection) = collection
        && !has_list_tab
        && board.tab() != Tab::Watch
    {
        let rect = column
            .with_max_x(column.left() + LIST_WIDTH)
            .with_max_y(side_bottom);
        column.min.x = rect.right() + metrics.margin / 2.0;
        widgets::create_card_frame(ui, 10).show(&mut create_area(ui, "list", rect), |ui| {
            show_collection_panel(collection, &mut state.collection, ui, view);
        });
    }

    let mut panel_rect = None;
    if !view.preferences.is_panel_hidden {
        let fraction = if workspace.has_open_list() {
            0.27
        } else {
            0.33
        };
        let default_width = (fraction * window.width()).min(MAX_DEFAULT_PANEL_WIDTH);
        let width = view.preferences.panel_width.unwrap_or(default_width);
        let width = width
            .min(column.width() - MIN_BOARD_WIDTH)
            .max(metrics.min_panel_width);
        let rect = column
            .with_min_x(column.right() - width.round())
            .with_max_y(side_bottom);
        column.max.x = rect.left() - metrics.margin;
        panel_rect = Some(rect);
    }
    let (stage_rect, status_rect) =
        column.split_top_bottom_at_y(column.bottom() - metrics.status_height);
    let board_left = show_stage(workspace, &mut state.boards, metrics, ui, stage_rect, view);
    if let Some(rect) = panel_rect {
        let panel = Panel {
            workspace,
            metrics,
            has_list_tab,
            boards: &mut state.boards,
            collection: &mut state.collection,
            state: &mut state.panel,
        };
        panel.show(ui, rect, view);
        show_splitter(ui, rect, metrics, view);
    }
    status::show_status_line(
        workspace,
        &mut create_area(ui, "status", status_rect.with_min_x(board_left)),
        view,
    );
}

/// Shows the toolbar and the board in `rect`. Returns the x coordinate at which the toolbar's content starts.
fn show_stage(
    workspace: &Workspace,
    boards: &mut BoardViews,
    metrics: &Metrics,
    ui: &mut Ui,
    rect: Rect,
    view: &mut ViewContext<'_>,
) -> f32 {
    let board = workspace.active_board();
    let (toolbar_row, board_rect) = rect.split_top_bottom_at_y(rect.top() + metrics.toolbar_height);
    // The toolbar spans the board, or more if its labels need that.
    let side = board_rect.size().min_elem();
    let width = side.max(FULL_TOOLBAR_WIDTH + RULER_WIDTH).min(rect.width());
    let mut toolbar_rect =
        Rect::from_center_size(toolbar_row.center(), vec2(width, toolbar_row.height()));
    if width > FULL_TOOLBAR_WIDTH {
        toolbar_rect.min.x += RULER_WIDTH - 8.0;
    }
    show_toolbar(board, ui, toolbar_rect, view);
    if board.is_paused() {
        show_pause_cover(
            ui,
            Rect::from_center_size(board_rect.center(), vec2(side, side)),
            view,
        );
    } else if board.tab() == Tab::Watch {
        show_watch_stage(
            workspace.watch(),
            &board.editor,
            &mut create_area(ui, "board", board_rect),
            view,
        );
    } else {
        // In a tall window, the board stays under its toolbar.
        let board_rect = board_rect.with_max_y(board_rect.top() + side);
        boards.show_board(board, &mut create_area(ui, "board", board_rect), view);
    }
    toolbar_rect.left() + 8.0
}

fn show_pause_cover(ui: &Ui, rect: Rect, view: &mut ViewContext<'_>) {
    let palette = Palette::from_ui(ui);
    ui.painter()
        .rect_filled(rect.shrink(RULER_WIDTH / 2.0), 12, palette.card);
    let position = rect.center() - vec2(0.0, 28.0);
    let text = message!("ui-paused");
    ui.painter().text(
        position,
        Align2::CENTER_CENTER,
        text,
        get_bold_font(26.0),
        palette.weak_text,
    );
    let button = ButtonItem::new(Command::TogglePause, message!("ui-resume"))
        .with_style(ButtonStyle::Primary);
    let button_rect = Rect::from_center_size(rect.center() + vec2(0.0, 24.0), vec2(130.0, 38.0));
    view.queue_clicked(show_button_group(
        ui,
        ui.make_persistent_id("resume"),
        vec![(button_rect, button)],
    ));
}

/// Shows the handle on the left edge of the panel at `panel_rect`.
fn show_splitter(ui: &Ui, panel_rect: Rect, metrics: &Metrics, view: &mut ViewContext<'_>) {
    let left = panel_rect.left();
    let rect = Rect::from_x_y_ranges(left - 4.0..=left + 4.0, panel_rect.y_range());
    let response = ui
        .interact(rect, ui.make_persistent_id("splitter"), Sense::DRAG)
        .on_hover_cursor(CursorIcon::ResizeHorizontal);
    response.widget_info(|| WidgetInfo::labeled(Role::Splitter, true, message!("ui-splitter")));
    if response.hovered() || response.dragged() {
        let stroke = Stroke::new(2.0, Palette::from_ui(ui).accent);
        ui.painter()
            .vline(left, panel_rect.y_range().shrink(12.0), stroke);
    }
    if response.dragged()
        && let Some(position) = response.interact_pointer_pos()
    {
        let width = (panel_rect.right() - position.x)
            .max(metrics.min_panel_width)
            .round();
        if view.preferences.panel_width != Some(width) {
            view.queue(ViewCommand::ResizePanel(width));
        }
    }
}
