//! The description and the painting of one button of a group.

use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{
    Align2, Color32, FontId, Rect, Response, Role, Stroke, StrokeKind, Ui, WidgetInfo, vec2,
};

use super::decoration::paint_focus_ring_in_colour;
use super::icons::{ICON_SIZE, Icon};
use crate::ui::theme::{Palette, get_bold_font, get_regular_font};

const DEFAULT_FONT_SIZE: f32 = 13.5;
/// A label that is too wide shrinks down to this size, and is then truncated.
const MIN_FONT_SIZE: f32 = 10.5;
const ICON_GAP: f32 = 7.0;
const CORNER_RADIUS: u8 = 8;

/// The look of a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ButtonStyle {
    Outline,
    /// Filled with the accent colour.
    Primary,
    /// Without a frame until it is hovered.
    Flat,
    /// Underlined text in the accent colour.
    Link,
    /// Underlined while it is selected.
    Tab,
    /// A choice on the track of a segmented control.
    Segment,
}

/// A button that yields `value` when it is clicked.
pub struct ButtonItem<T> {
    pub value: T,
    pub label: String,
    /// The accessible name, if it is not `label`. A button with an icon and no label shows it as a tooltip.
    pub name: Option<String>,
    pub icon: Option<Icon>,
    pub style: ButtonStyle,
    pub is_enabled: bool,
    /// `None` for a button that has no selected state.
    pub is_selected: Option<bool>,
    pub font_size: f32,
    pub text_colour: Option<Color32>,
    pub fill: Option<Color32>,
    /// Small text in the top right corner.
    pub badge: Option<String>,
}

impl<T> ButtonItem<T> {
    /// Returns an enabled button with an outline.
    pub fn new(value: T, label: String) -> Self {
        Self {
            value,
            label,
            name: None,
            icon: None,
            style: ButtonStyle::Outline,
            is_enabled: true,
            is_selected: None,
            font_size: DEFAULT_FONT_SIZE,
            text_colour: None,
            fill: None,
            badge: None,
        }
    }

    /// Returns a flat button that shows only `icon`.
    pub fn from_icon(value: T, icon: Icon, name: String) -> Self {
        Self {
            name: Some(name),
            icon: Some(icon),
            style: ButtonStyle::Flat,
            ..Self::new(value, String::new())
        }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn selected(self, is_selected: bool) -> Self {
        let is_selected = Some(is_selected);
        Self {
            is_selected,
            ..self
        }
    }

    pub fn with_style(self, style: ButtonStyle) -> Self {
        Self { style, ..self }
    }

    /// Returns the width of the icon and the label, in points. It does not depend on the selection.
    pub fn measure_content(&self, ui: &Ui) -> f32 {
        let font = match self.is_selected {
            Some(_) => get_bold_font(self.font_size),
            None => self.select_font(self.font_size),
        };
        let galley = ui
            .painter()
            .layout_no_wrap(self.label.clone(), font, Color32::PLACEHOLDER);
        galley.size().x + self.measure_icon()
    }

    fn measure_icon(&self) -> f32 {
        match self.icon {
            Some(_) if self.label.is_empty() => ICON_SIZE,
            Some(_) => ICON_SIZE + ICON_GAP,
            None => 0.0,
        }
    }

    pub(super) fn describe(&self) -> WidgetInfo {
        let name = self.name.as_ref().unwrap_or(&self.label);
        let role = match self.style {
            ButtonStyle::Tab => Role::Tab,
            ButtonStyle::Segment => Role::RadioButton,
            _ => Role::Button,
        };
        match self.is_selected {
            Some(is_selected) => WidgetInfo::selected(role, self.is_enabled, is_selected, name),
            None => WidgetInfo::labeled(role, self.is_enabled, name),
        }
    }

    fn select_font(&self, size: f32) -> FontId {
        if self.is_selected == Some(true) || self.style == ButtonStyle::Primary {
            get_bold_font(size)
        } else {
            get_regular_font(size)
        }
    }

    fn select_text_colour(&self, palette: &Palette, is_hovered: bool) -> Color32 {
        let is_selected = self.is_selected == Some(true);
        match self.style {
            _ if !self.is_enabled => palette.weak_text.gamma_multiply(0.5),
            _ if let Some(colour) = self.text_colour => colour,
            ButtonStyle::Primary => palette.card,
            ButtonStyle::Link => palette.accent,
            ButtonStyle::Outline | ButtonStyle::Tab if is_selected => palette.accent,
            ButtonStyle::Tab | ButtonStyle::Segment if !is_selected && !is_hovered => {
                palette.weak_text
            }
            _ => palette.text,
        }
    }

    pub(super) fn paint(&self, ui: &Ui, response: &Response) {
        let palette = Palette::from_ui(ui);
        let rect = response.rect;
        let is_hovered = self.is_enabled && response.hovered();
        self.paint_frame(ui, response, is_hovered);
        let content_rect =
            self.paint_content(ui, rect, self.select_text_colour(palette, is_hovered));
        let painter = ui.painter();
        if self.style == ButtonStyle::Link {
            let stroke = Stroke::new(1.0, palette.accent);
            painter.hline(content_rect.x_range(), content_rect.bottom(), stroke);
        } else if self.style == ButtonStyle::Tab && self.is_selected == Some(true) {
            let underline = rect.shrink2(vec2(0.14 * rect.width(), 0.0));
            painter.rect_filled(underline.with_min_y(rect.bottom() - 3.0), 2, palette.accent);
        }
        if let Some(badge) = &self.badge {
            let position = rect.right_top() + vec2(-5.0, 3.0);
            let font = get_regular_font(9.5);
            painter.text(position, Align2::RIGHT_TOP, badge, font, palette.weak_text);
        }
        let ring_colour = if self.style == ButtonStyle::Primary || self.is_selected == Some(true) {
            palette.text
        } else {
            palette.accent
        };
        paint_focus_ring_in_colour(ui, response, ring_colour);
    }

    fn paint_frame(&self, ui: &Ui, response: &Response, is_hovered: bool) {
        let palette = Palette::from_ui(ui);
        let is_selected = self.is_selected == Some(true);
        let hover_fill = if response.is_pointer_button_down_on() {
            palette.selection
        } else {
            palette.tint
        };
        let (fill, stroke) = match self.style {
            ButtonStyle::Primary if is_hovered => (
                palette.accent.lerp_to_gamma(palette.text, 0.2),
                Stroke::NONE,
            ),
            ButtonStyle::Primary => (palette.accent, Stroke::NONE),
            ButtonStyle::Outline if is_selected => (palette.tint, Stroke::new(1.5, palette.accent)),
            ButtonStyle::Outline if is_hovered => (hover_fill, Stroke::new(1.0, palette.accent)),
            ButtonStyle::Outline => (palette.card, Stroke::new(1.0, palette.border)),
            ButtonStyle::Segment if is_selected => {
                (palette.card, Stroke::new(1.0, palette.weak_text))
            }
            ButtonStyle::Flat if is_hovered || is_selected => (palette.selection, Stroke::NONE),
            ButtonStyle::Flat | ButtonStyle::Link | ButtonStyle::Tab | ButtonStyle::Segment => {
                return;
            }
        };
        let fill = self.fill.unwrap_or(fill);
        ui.painter().rect(
            response.rect,
            CORNER_RADIUS,
            fill,
            stroke,
            StrokeKind::Inside,
        );
    }

    /// Paints the icon and the label centred in `rect`. Returns their area.
    fn paint_content(&self, ui: &Ui, rect: Rect, colour: Color32) -> Rect {
        let icon_width = self.measure_icon();
        let max_width = (rect.width() - 6.0 - icon_width).max(1.0);
        let full_width = self.measure_content(ui) - icon_width;
        let mut font_size = self.font_size;
        if full_width > max_width {
            font_size =
                ((2.0 * font_size * max_width / full_width).floor() / 2.0).max(MIN_FONT_SIZE);
        }
        let mut job =
            LayoutJob::simple_singleline(self.label.clone(), self.select_font(font_size), colour);
        job.wrap = TextWrapping::truncate_at_width(max_width + 1.0);
        let galley = ui.painter().layout_job(job);
        let content_rect =
            Rect::from_center_size(rect.center(), galley.size() + vec2(icon_width, 0.0));
        if let Some(icon) = self.icon {
            let centre = content_rect.left_center() + vec2(ICON_SIZE / 2.0, 0.0);
            icon.paint(ui.painter(), centre, colour);
        }
        ui.painter()
            .galley(content_rect.min + vec2(icon_width, 0.0), galley, colour);
        content_rect
    }
}
