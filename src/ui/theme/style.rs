//! The fonts, and the style of egui's own widgets.

use std::sync::Arc;

use eframe::egui::style::{Spacing, WidgetVisuals};
use eframe::egui::{
    self, Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Shadow,
    Stroke, Style, TextStyle, Theme, Visuals, vec2,
};

use super::palette::{DARK_PALETTE, HIGH_CONTRAST_PALETTE, LIGHT_PALETTE, Palette};
use crate::render::{FontWeight, Ink};
use crate::storage::ThemePreference;

const REGULAR_FONT_NAME: &str = "regular";
const BOLD_FONT_NAME: &str = "bold";

/// Returns the regular font at `size` points.
pub fn get_regular_font(size: f32) -> FontId {
    FontId::proportional(size)
}

/// Returns the bold font at `size` points.
pub fn get_bold_font(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(BOLD_FONT_NAME.into()))
}

/// Returns the font of `weight` at `size` points.
pub fn get_font(weight: FontWeight, size: f32) -> FontId {
    match weight {
        FontWeight::Regular => get_regular_font(size),
        FontWeight::Bold => get_bold_font(size),
    }
}

/// Installs the fonts. Call it once, before the first frame.
pub fn install_theme(context: &Context) {
    context.set_fonts(create_font_definitions());
    context.options_mut(|options| {
        // On AZERTY, egui's zoom keys are the digit keys that enter marks.
        options.zoom_with_keyboard = false;
        options.fallback_theme = Theme::Light;
    });
}

/// Selects the colours of `preference`.
pub fn apply_theme(context: &Context, preference: ThemePreference) {
    let light_palette = if preference == ThemePreference::HighContrast {
        &HIGH_CONTRAST_PALETTE
    } else {
        &LIGHT_PALETTE
    };
    context.style_mut_of(Theme::Light, |style| configure_style(style, light_palette));
    context.style_mut_of(Theme::Dark, |style| configure_style(style, &DARK_PALETTE));
    context.set_theme(match preference {
        ThemePreference::System => egui::ThemePreference::System,
        ThemePreference::Light | ThemePreference::HighContrast => egui::ThemePreference::Light,
        ThemePreference::Dark => egui::ThemePreference::Dark,
    });
}

fn create_font_definitions() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    for (name, weight) in [
        (REGULAR_FONT_NAME, FontWeight::Regular),
        (BOLD_FONT_NAME, FontWeight::Bold),
    ] {
        let data = FontData::from_static(weight.font_data());
        fonts.font_data.insert(name.to_owned(), Arc::new(data));
    }
    for (family, name) in [
        (FontFamily::Proportional, REGULAR_FONT_NAME),
        (FontFamily::Monospace, REGULAR_FONT_NAME),
        (FontFamily::Name(BOLD_FONT_NAME.into()), BOLD_FONT_NAME),
    ] {
        fonts.families.insert(family, vec![name.to_owned()]);
    }
    fonts
}

fn configure_style(style: &mut Style, palette: &Palette) {
    style.text_styles.extend([
        (TextStyle::Body, get_regular_font(13.5)),
        (TextStyle::Button, get_regular_font(13.5)),
        (TextStyle::Small, get_regular_font(12.0)),
        (TextStyle::Heading, get_bold_font(18.0)),
    ]);
    style.interaction.selectable_labels = false;
    configure_spacing(&mut style.spacing);
    configure_visuals(&mut style.visuals, palette);
}

fn configure_spacing(spacing: &mut Spacing) {
    spacing.item_spacing = vec2(8.0, 8.0);
    spacing.button_padding = vec2(10.0, 5.0);
    spacing.interact_size.y = 24.0;
    spacing.icon_width = 16.0;
    spacing.icon_spacing = 6.0;
    spacing.scroll.dormant_handle_opacity = 0.6;
    spacing.scroll.bar_width = 7.0;
}

fn configure_visuals(visuals: &mut Visuals, palette: &Palette) {
    visuals.panel_fill = palette.background;
    visuals.window_fill = palette.card;
    visuals.extreme_bg_color = palette.background;
    visuals.window_stroke = Stroke::new(1.0, palette.border);
    visuals.weak_text_color = Some(palette.weak_text);
    visuals.window_corner_radius = CornerRadius::same(12);
    visuals.menu_corner_radius = CornerRadius::same(8);
    visuals.popup_shadow = Shadow {
        offset: [0, 4],
        blur: 14,
        spread: 0,
        color: Color32::from_black_alpha(36),
    };
    visuals.selection.bg_fill = palette.selection;
    visuals.selection.stroke = Stroke::new(1.0, palette.text);
    visuals.hyperlink_color = palette.accent;
    visuals.slider_trailing_fill = true;
    let widgets = &mut visuals.widgets;
    for (widget, fill, border) in [
        (&mut widgets.noninteractive, palette.card, palette.border),
        (&mut widgets.inactive, palette.card, palette.border),
        (&mut widgets.hovered, palette.tint, palette.accent),
        (&mut widgets.active, palette.selection, palette.accent),
        (&mut widgets.open, palette.tint, palette.border),
    ] {
        configure_widget(widget, fill, border, palette);
    }
    // egui draws a focused widget as an active one.
    widgets.active.bg_stroke.width = 2.0;
    widgets.active.fg_stroke = Stroke::new(2.0, palette.text);
}

fn configure_widget(widget: &mut WidgetVisuals, fill: Color32, border: Color32, palette: &Palette) {
    widget.weak_bg_fill = fill;
    widget.bg_fill = if fill == palette.card {
        palette.resolve_ink(Ink::Shade)
    } else {
        fill
    };
    widget.bg_stroke = Stroke::new(1.0, border);
    widget.fg_stroke = Stroke::new(1.4, palette.text);
    widget.corner_radius = CornerRadius::same(7);
    widget.expansion = 0.0;
}
