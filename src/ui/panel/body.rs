//! The area between the tabs and the footer: an editor's controls, scrolling content and a card.

use eframe::egui::{Rect, Ui, vec2};

use super::card::CardLayout;
use super::notices::select_card;
use crate::app::{EditorAction, Tab, Workspace};
use crate::i18n::message;
use crate::ui::board_views::BoardViews;
use crate::ui::collection::{CollectionViewState, show_collection_panel};
use crate::ui::editor_view::ViewContext;
use crate::ui::metrics::Metrics;
use crate::ui::watch::show_watch_panel;
use crate::ui::widgets::{
    ButtonItem, ButtonStyle, create_area, show_button_group, show_scrolling_area,
};

/// If the controls leave less height than this, in points, they scroll with the content, and a card replaces both.
const MIN_CONTENT_HEIGHT: f32 = 110.0;
/// Content is not shown if a card leaves it less height than this.
const MIN_VISIBLE_HEIGHT: f32 = 64.0;

pub(super) struct Body<'a> {
    pub workspace: &'a Workspace,
    pub metrics: &'a Metrics,
    pub has_list_tab: bool,
    pub boards: &'a mut BoardViews,
    pub collection: &'a mut CollectionViewState,
}

impl Body<'_> {
    pub fn show(mut self, ui: &mut Ui, rect: Rect, view: &mut ViewContext<'_>) {
        let board = self.workspace.active_board();
        let gap = self.metrics.gap;
        view.body_height = rect.height();
        let mut content_rect = rect;
        let start_rect = rect.with_min_y(rect.bottom() - self.metrics.button_height);
        if board.tab() == Tab::Edit {
            content_rect.max.y = start_rect.top() - gap;
        }
        let controls_height = self.boards.measure_controls(board, rect.height());
        let has_controls = controls_height > 0.0;
        let are_controls_fixed =
            has_controls && content_rect.height() - controls_height - gap >= MIN_CONTENT_HEIGHT;
        if are_controls_fixed {
            let controls_rect = rect.with_max_y(rect.top() + controls_height);
            self.boards
                .show_controls(board, &mut create_area(ui, "controls", controls_rect), view);
            content_rect.min.y = controls_rect.bottom() + gap;
        }

        let card =
            select_card(self.workspace).map(|card| CardLayout::new(card, ui, content_rect, gap));
        if let Some(card) = &card {
            content_rect.max.y = card.rect().top() - gap;
        }
        let are_controls_replaced = has_controls && !are_controls_fixed && card.is_some();
        if content_rect.height() >= MIN_VISIBLE_HEIGHT && !are_controls_replaced {
            let name = ("content", board.kind(), board.tab());
            show_scrolling_area(ui, name, content_rect, |ui| {
                ui.spacing_mut().item_spacing.y = gap.clamp(6.0, 10.0);
                if has_controls && !are_controls_fixed {
                    let (_, controls_rect) =
                        ui.allocate_space(vec2(ui.available_width(), controls_height));
                    self.boards.show_controls(
                        board,
                        &mut create_area(ui, "controls", controls_rect),
                        view,
                    );
                }
                self.show_content(ui, view);
            });
        }
        if let Some(card) = card {
            card.show(ui, view);
        }
        if board.tab() == Tab::Edit {
            let button = ButtonItem::new(
                EditorAction::SelectTab(Tab::Play),
                message!("ui-start-playing"),
            );
            let buttons = vec![(start_rect, button.with_style(ButtonStyle::Primary))];
            view.queue_clicked(show_button_group(
                ui,
                ui.make_persistent_id("start"),
                buttons,
            ));
        }
    }

    fn show_content(&mut self, ui: &mut Ui, view: &mut ViewContext<'_>) {
        let board = self.workspace.active_board();
        match board.tab() {
            _ if board.is_paused() => {}
            Tab::Play | Tab::Edit | Tab::Explain => self.boards.show_content(board, ui, view),
            Tab::Watch => show_watch_panel(self.workspace.watch(), ui, view),
            Tab::List => {
                if self.has_list_tab
                    && let Some(collection) = self.workspace.active_collection()
                {
                    show_collection_panel(collection, self.collection, ui, view);
                }
            }
        }
    }
}
