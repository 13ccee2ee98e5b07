//! Shows a [`Card`]. It is as high as its text, and its buttons are at the bottom of the available area.

use std::sync::Arc;

use eframe::egui::accesskit::Live;
use eframe::egui::{Galley, Label, Rect, Stroke, StrokeKind, Ui, Vec2};

use crate::ui::editor_view::{Card, Tone, ViewContext};
use crate::ui::theme::{Palette, get_bold_font, get_regular_font};
use crate::ui::widgets::{
    ButtonStyle, CONTROL_HEIGHT, arrange_by_content, arrange_row, show_button_group,
    show_scrolling_area,
};

const LINK_HEIGHT: f32 = 22.0;
const PARAGRAPH_GAP: f32 = 5.0;
const BUTTON_GAP: f32 = 6.0;
/// The share of the row of buttons that Close takes.
const CLOSE_WIDTH_FRACTION: f32 = 0.3;

/// A card with its text laid out.
pub(super) struct CardLayout {
    card: Card,
    /// The heading, the paragraphs and the footnote.
    galleys: Vec<Arc<Galley>>,
    rect: Rect,
    padding: f32,
}

impl CardLayout {
    /// Lays out `card` at the bottom of `area`. Text that does not fit there scrolls.
    pub fn new(card: Card, ui: &Ui, area: Rect, gap: f32) -> Self {
        let palette = Palette::from_ui(ui);
        let padding = gap.max(7.0);
        let width = area.width() - 2.0 * padding;
        let lay_out =
            |text: &String, font, colour| ui.painter().layout(text.clone(), font, colour, width);
        let heading_colour = match card.tone {
            Tone::Neutral => palette.text,
            Tone::Positive => palette.success,
            Tone::Negative => palette.warning,
        };
        let mut galleys = vec![lay_out(&card.heading, get_bold_font(14.0), heading_colour)];
        for paragraph in &card.paragraphs {
            galleys.push(lay_out(paragraph, get_regular_font(13.5), palette.text));
        }
        if let Some(footnote) = &card.footnote {
            galleys.push(lay_out(footnote, get_regular_font(12.0), palette.weak_text));
        }
        let text_height: f32 = galleys
            .iter()
            .map(|galley| galley.size().y + PARAGRAPH_GAP)
            .sum();
        let link_height = if card.link.is_some() {
            LINK_HEIGHT
        } else {
            0.0
        };
        let height = text_height + link_height + BUTTON_GAP + CONTROL_HEIGHT + 2.0 * padding;
        Self {
            card,
            galleys,
            rect: area.with_min_y((area.bottom() - height).floor().max(area.top())),
            padding,
        }
    }

    pub fn rect(&self) -> Rect {
        self.rect
    }

    pub fn show(self, ui: &mut Ui, view: &mut ViewContext<'_>) {
        let Self {
            card,
            galleys,
            rect,
            padding,
        } = self;
        let palette = Palette::from_ui(ui);
        let stroke = match card.tone {
            Tone::Negative => Stroke::new(1.5, palette.warning),
            Tone::Neutral | Tone::Positive => Stroke::NONE,
        };
        ui.painter()
            .rect(rect, 10, palette.tint, stroke, StrokeKind::Inside);
        let inner = rect.shrink2(Vec2::splat(padding));
        let button_row = inner.with_min_y(inner.bottom() - CONTROL_HEIGHT);
        let mut text_rect = inner.with_max_y(button_row.top() - BUTTON_GAP);
        let link_row = text_rect.with_min_y(text_rect.bottom() - LINK_HEIGHT);
        if card.link.is_some() {
            text_rect.max.y = link_row.top();
        }
        show_scrolling_area(ui, ("card", &card.heading), text_rect, |ui| {
            ui.spacing_mut().item_spacing.y = PARAGRAPH_GAP;
            for galley in galleys {
                // A screen reader announces the text without the focus moving to it.
                let response = ui.add(Label::new(galley).selectable(card.tone == Tone::Negative));
                ui.ctx()
                    .accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
            }
        });

        let close_rect =
            button_row.with_min_x(button_row.right() - CLOSE_WIDTH_FRACTION * button_row.width());
        let actions_rect = button_row.with_max_x(close_rect.left() - BUTTON_GAP);
        let mut buttons = arrange_row(actions_rect, BUTTON_GAP, card.buttons);
        buttons.push((close_rect, card.close_button));
        view.queue_clicked(show_button_group(
            ui,
            ui.make_persistent_id("card buttons"),
            buttons,
        ));
        if let Some(link) = card.link {
            let links =
                arrange_by_content(ui, link_row, 6.0, vec![link.with_style(ButtonStyle::Link)]);
            let links = links
                .into_iter()
                .map(|(rect, link)| (rect.intersect(link_row), link));
            view.queue_clicked(show_button_group(
                ui,
                ui.make_persistent_id("card link"),
                links.collect(),
            ));
        }
    }
}
