//! The panel's outline, tabs and footer.

use eframe::egui::{Rect, Stroke, StrokeKind, Ui, vec2};

use super::body::Body;
use super::heading::{TitleState, show_heading};
use crate::app::{EditorAction, Tab, Workspace};
use crate::i18n::{Localize, message};
use crate::ui::board_views::BoardViews;
use crate::ui::collection::CollectionViewState;
use crate::ui::editor_view::ViewContext;
use crate::ui::metrics::Metrics;
use crate::ui::theme::Palette;
use crate::ui::widgets::{ButtonItem, ButtonStyle, arrange_row, show_button_group};

/// The state that only the panel's frame needs.
#[derive(Default)]
pub struct PanelViewState {
    title: TitleState,
}

/// The panel of the active board.
pub struct Panel<'a> {
    pub workspace: &'a Workspace,
    pub metrics: &'a Metrics,
    /// True if the open collection is a tab, because the window has no room for it beside the board.
    pub has_list_tab: bool,
    pub boards: &'a mut BoardViews,
    pub collection: &'a mut CollectionViewState,
    pub state: &'a mut PanelViewState,
}

impl Panel<'_> {
    pub fn show(self, ui: &mut Ui, rect: Rect, view: &mut ViewContext<'_>) {
        let metrics = self.metrics;
        let board = self.workspace.active_board();
        let palette = Palette::from_ui(ui);
        let border = Stroke::new(1.0, palette.border);
        ui.painter()
            .rect(rect, 12, palette.card, border, StrokeKind::Inside);
        let inner = rect.shrink2(vec2(metrics.padding, 0.0));
        let (heading_rect, remainder) =
            inner.split_top_bottom_at_y(inner.top() + metrics.heading_height);
        let (tabs_rect, remainder) =
            remainder.split_top_bottom_at_y(remainder.top() + metrics.tab_height);
        let footer_height = metrics.button_height + 2.0 * metrics.gap;
        let (body_rect, footer_rect) =
            remainder.split_top_bottom_at_y(remainder.bottom() - footer_height);
        for y in [body_rect.top(), body_rect.bottom()] {
            ui.painter().hline(rect.x_range(), y, border);
        }
        show_heading(
            board,
            &mut self.state.title,
            metrics,
            ui,
            heading_rect,
            view,
        );
        show_tabs(board.tab(), self.has_list_tab, ui, tabs_rect, view);
        let body = Body {
            workspace: self.workspace,
            metrics,
            has_list_tab: self.has_list_tab,
            boards: self.boards,
            collection: self.collection,
        };
        let inset = vec2(0.0, metrics.gap);
        body.show(ui, body_rect.shrink2(inset), view);
        show_footer(ui, footer_rect.shrink2(inset), metrics.gap.min(8.0), view);
    }
}

fn show_tabs(selected: Tab, has_list_tab: bool, ui: &Ui, rect: Rect, view: &mut ViewContext<'_>) {
    let mut tabs = vec![Tab::Play, Tab::Edit, Tab::Explain, Tab::Watch];
    if has_list_tab {
        tabs.push(Tab::List);
    }
    let font_size = (0.24 * rect.width() / tabs.len() as f32)
        .clamp(11.0, 14.0)
        .floor();
    let create_button = |tab: Tab| ButtonItem {
        font_size,
        ..ButtonItem::new(EditorAction::SelectTab(tab), tab.localize())
            .with_style(ButtonStyle::Tab)
            .selected(tab == selected)
    };
    let buttons = arrange_row(rect, 0.0, tabs.into_iter().map(create_button).collect());
    view.queue_clicked(show_button_group(
        ui,
        ui.make_persistent_id("tabs"),
        buttons,
    ));
}

fn show_footer(ui: &Ui, rect: Rect, gap: f32, view: &mut ViewContext<'_>) {
    let buttons = vec![
        ButtonItem::new(EditorAction::Hint, message!("ui-command-hint")),
        ButtonItem::new(EditorAction::Check, message!("ui-command-check")),
        ButtonItem::new(EditorAction::Solve, message!("ui-command-solve"))
            .with_style(ButtonStyle::Primary),
    ];
    view.queue_clicked(show_button_group(
        ui,
        ui.make_persistent_id("footer"),
        arrange_row(rect, gap, buttons),
    ));
}
