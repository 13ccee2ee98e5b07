//! A list of steps under the text of the selected one, with Back and Next.

use eframe::egui::{Ui, vec2};

use super::button_item::ButtonItem;
use super::containers::show_scrolling_area;
use super::decoration::show_callout;
use super::rows::show_text_rows;
use crate::i18n::message;
use crate::ui::theme::Palette;

/// The minimum height of the selected step's text and of the list, in points. Below it, the tab scrolls.
const MIN_AREA_HEIGHT: f32 = 100.0;

/// The length of a list of steps, and the selected one.
#[derive(Clone, Copy)]
pub struct StepList {
    pub step_count: usize,
    pub selected_index: Option<usize>,
}

impl StepList {
    /// Returns Back and Next, whose values are the result of `select` for the index that they go to.
    pub fn create_buttons<T>(self, select: impl Fn(usize) -> T) -> [ButtonItem<T>; 2] {
        let next_index = self.selected_index.map_or(0, |index| index + 1);
        [
            ButtonItem::new(
                select(next_index.saturating_sub(2)),
                message!("play-step-back"),
            )
            .enabled(next_index > 1),
            ButtonItem::new(select(next_index), message!("play-step-next"))
                .enabled(next_index < self.step_count),
        ]
    }

    /// Divides `height` between the text and the list, so that no row moves between clicks. Returns the row to select.
    pub fn show(
        self,
        ui: &mut Ui,
        height: f32,
        show_text: impl FnOnce(&mut Ui),
        format_row: impl Fn(usize) -> String,
    ) -> Option<usize> {
        let size = vec2(ui.available_width(), (height / 2.0).max(MIN_AREA_HEIGHT));
        let (_, text_rect) = ui.allocate_space(size);
        show_scrolling_area(ui, ("step", self.selected_index), text_rect, |ui| {
            show_callout(ui, show_text);
        });
        let mut new_index = None;
        let (_, list_rect) = ui.allocate_space(size);
        show_scrolling_area(ui, "steps", list_rect, |ui| {
            let colour = Palette::from_ui(ui).text;
            let events =
                show_text_rows(ui, self.step_count, self.selected_index, colour, format_row);
            new_index = events.clicked.or(events.moved_to);
        });
        new_index
    }
}
