//! Computes contrast ratios from the palettes, as WCAG 2.2 defines them.

use eframe::egui::{Color32, Rgba};
use strum::VariantArray;

use super::palette::{CellFill, PALETTES, Palette};
use crate::game::sudoku::CellColour;
use crate::region_queens::MAX_REGION_SIZE;
use crate::render::Ink;

const MIN_TEXT_CONTRAST: f32 = 4.5;

fn compute_contrast(first: Color32, second: Color32) -> f32 {
    let [first, second] = [first, second].map(|colour| {
        let linear = Rgba::from(colour);
        0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
    });
    first.max(second) / first.min(second)
}

fn list_backgrounds(palette: &Palette) -> Vec<Color32> {
    let mut fills = vec![
        CellFill::Peer,
        CellFill::Match,
        CellFill::Selected,
        CellFill::Success,
        CellFill::Warning,
    ];
    fills.extend(CellColour::VARIANTS.iter().copied().map(CellFill::Colour));
    let mut backgrounds = vec![
        palette.background,
        palette.card,
        palette.tint,
        palette.resolve_ink(Ink::Shade),
        palette.resolve_ink(Ink::DarkSquare),
    ];
    let region_inks = (0..MAX_REGION_SIZE as u8).map(Ink::Region);
    backgrounds.extend(region_inks.map(|ink| palette.resolve_ink(ink)));
    for fill in fills {
        backgrounds.extend([
            palette.resolve_fill(fill),
            palette.resolve_shaded_fill(fill),
        ]);
    }
    backgrounds
}

#[test]
fn black_on_white_has_the_maximum_ratio() {
    assert!((compute_contrast(Color32::BLACK, Color32::WHITE) - 21.0).abs() < 0.01);
}

/// Every indicator of state is drawn in one of these colours, so this also covers the 3:1 that those need.
#[test]
fn every_foreground_is_legible_on_every_background() {
    for palette in PALETTES {
        let foregrounds = [
            palette.text,
            palette.weak_text,
            palette.accent,
            palette.success,
            palette.warning,
        ];
        for foreground in foregrounds {
            for background in list_backgrounds(palette) {
                let contrast = compute_contrast(foreground, background);
                assert!(
                    contrast >= MIN_TEXT_CONTRAST,
                    "{foreground:?} on {background:?} has a contrast of {contrast}"
                );
            }
        }
    }
}

#[test]
fn background_identifies_its_palette() {
    for (index, palette) in PALETTES.iter().enumerate() {
        let mut others = PALETTES[..index].iter();
        assert!(others.all(|other| other.background != palette.background));
    }
}
