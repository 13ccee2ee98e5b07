//! The colours of each theme. `tests.rs` holds them to the contrast ratios of WCAG 2.2, level AA.

use eframe::egui::{Color32, Ui};

use crate::game::sudoku::CellColour;
use crate::region_queens::MAX_REGION_SIZE;
use crate::render::{Ink, LIGHT_REGION_COLOURS};

/// The hues of [`LIGHT_REGION_COLOURS`], for a dark background.
const DARK_REGION_COLOURS: [[u8; 3]; MAX_REGION_SIZE] = [
    [0x4f, 0x31, 0x6d],
    [0x67, 0x3e, 0x02],
    [0x0d, 0x47, 0x79],
    [0x27, 0x51, 0x1d],
    [0x48, 0x48, 0x48],
    [0x73, 0x2b, 0x28],
    [0x39, 0x35, 0x01],
    [0x39, 0x2f, 0x1f],
    [0x09, 0x4f, 0x4c],
    [0x58, 0x1a, 0x41],
    [0x26, 0x31, 0x01],
    [0x08, 0x33, 0x41],
    [0x01, 0x36, 0x21],
    [0x59, 0x47, 0x03],
    [0x6f, 0x2d, 0x6e],
    [0x27, 0x29, 0x40],
    [0x2c, 0x40, 0x37],
    [0x02, 0x3f, 0x47],
    [0x43, 0x2b, 0x1d],
    [0x18, 0x24, 0x25],
];

/// The colours of one theme.
pub struct Palette {
    /// The window's background. It differs between any two palettes.
    pub background: Color32,
    /// The background of the panel and of boards.
    pub card: Color32,
    /// Primary text, clues and thick lines.
    pub text: Color32,
    /// Secondary text, and the outline of checkboxes and text fields.
    pub weak_text: Color32,
    /// Borders that convey no state.
    pub border: Color32,
    /// The thin lines between cells.
    grid_line: Color32,
    /// Primary buttons, focus rings and the player's entries.
    pub accent: Color32,
    /// The background of cards and hovered widgets.
    pub tint: Color32,
    /// The background of selected items.
    pub selection: Color32,
    /// Hints, positive results and the solver's entries.
    pub success: Color32,
    /// Conflicts and negative results.
    pub warning: Color32,
    shade: Color32,
    dark_square: Color32,
    region_colours: &'static [[u8; 3]; MAX_REGION_SIZE],
    peer_fill: Color32,
    match_fill: Color32,
    success_fill: Color32,
    warning_fill: Color32,
    /// In the order of [`CellColour`].
    cell_colours: [Color32; 6],
}

/// The background of a cell. Fills are opaque and never stacked, so that text is legible on each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellFill {
    /// A peer of the selected cell.
    Peer,
    /// A cell with the highlighted digit, or in a house of a step.
    Match,
    Selected,
    Success,
    Warning,
    Colour(CellColour),
}

pub(super) static LIGHT_PALETTE: Palette = Palette {
    background: Color32::from_rgb(0xf4, 0xf3, 0xef),
    card: Color32::from_rgb(0xff, 0xff, 0xff),
    text: Color32::from_rgb(0x1d, 0x22, 0x30),
    weak_text: Color32::from_rgb(0x54, 0x5b, 0x69),
    border: Color32::from_rgb(0xd9, 0xd8, 0xd2),
    grid_line: Color32::from_rgb(0xbd, 0xbc, 0xb6),
    accent: Color32::from_rgb(0x2a, 0x4b, 0xc4),
    tint: Color32::from_rgb(0xe9, 0xed, 0xfb),
    selection: Color32::from_rgb(0xcc, 0xd7, 0xfa),
    success: Color32::from_rgb(0x0b, 0x66, 0x50),
    warning: Color32::from_rgb(0x9a, 0x3f, 0x00),
    shade: Color32::from_rgb(0xe9, 0xe8, 0xe4),
    dark_square: Color32::from_rgb(0xe6, 0xd0, 0xa8),
    region_colours: &LIGHT_REGION_COLOURS,
    peer_fill: Color32::from_rgb(0xf1, 0xf3, 0xfa),
    match_fill: Color32::from_rgb(0xdd, 0xe4, 0xfb),
    success_fill: Color32::from_rgb(0xd2, 0xef, 0xe2),
    warning_fill: Color32::from_rgb(0xfb, 0xe2, 0xcf),
    cell_colours: [
        Color32::from_rgb(0xfb, 0xd4, 0x9a),
        Color32::from_rgb(0xbf, 0xe3, 0xf7),
        Color32::from_rgb(0xb4, 0xe6, 0xcb),
        Color32::from_rgb(0xf7, 0xf0, 0xa0),
        Color32::from_rgb(0xcf, 0xd0, 0xfa),
        Color32::from_rgb(0xf5, 0xcd, 0xe2),
    ],
};

pub(super) static DARK_PALETTE: Palette = Palette {
    background: Color32::from_rgb(0x15, 0x17, 0x1d),
    card: Color32::from_rgb(0x1e, 0x21, 0x2a),
    text: Color32::from_rgb(0xe9, 0xeb, 0xf2),
    weak_text: Color32::from_rgb(0xb4, 0xba, 0xc8),
    border: Color32::from_rgb(0x3a, 0x40, 0x52),
    grid_line: Color32::from_rgb(0x46, 0x4d, 0x61),
    accent: Color32::from_rgb(0xa3, 0xb8, 0xff),
    tint: Color32::from_rgb(0x27, 0x2e, 0x47),
    selection: Color32::from_rgb(0x34, 0x40, 0x6e),
    success: Color32::from_rgb(0x5f, 0xd3, 0xb0),
    warning: Color32::from_rgb(0xff, 0xb0, 0x66),
    shade: Color32::from_rgb(0x2c, 0x30, 0x3c),
    dark_square: Color32::from_rgb(0x50, 0x47, 0x3c),
    region_colours: &DARK_REGION_COLOURS,
    peer_fill: Color32::from_rgb(0x24, 0x29, 0x36),
    match_fill: Color32::from_rgb(0x2c, 0x35, 0x58),
    success_fill: Color32::from_rgb(0x17, 0x44, 0x3a),
    warning_fill: Color32::from_rgb(0x4d, 0x35, 0x20),
    cell_colours: [
        Color32::from_rgb(0x5e, 0x40, 0x08),
        Color32::from_rgb(0x17, 0x4a, 0x63),
        Color32::from_rgb(0x0f, 0x4d, 0x39),
        Color32::from_rgb(0x4d, 0x4a, 0x10),
        Color32::from_rgb(0x2a, 0x37, 0x85),
        Color32::from_rgb(0x63, 0x2f, 0x4c),
    ],
};

pub(super) static HIGH_CONTRAST_PALETTE: Palette = Palette {
    background: Color32::from_rgb(0xfe, 0xfe, 0xfe),
    card: Color32::from_rgb(0xff, 0xff, 0xff),
    text: Color32::from_rgb(0x00, 0x00, 0x00),
    weak_text: Color32::from_rgb(0x2b, 0x2b, 0x2b),
    border: Color32::from_rgb(0x40, 0x40, 0x40),
    grid_line: Color32::from_rgb(0x40, 0x40, 0x40),
    accent: Color32::from_rgb(0x00, 0x22, 0xb0),
    tint: Color32::from_rgb(0xe6, 0xeb, 0xff),
    selection: Color32::from_rgb(0xc4, 0xd1, 0xff),
    success: Color32::from_rgb(0x00, 0x4d, 0x38),
    warning: Color32::from_rgb(0x7a, 0x26, 0x00),
    shade: Color32::from_rgb(0xd8, 0xd8, 0xd8),
    dark_square: Color32::from_rgb(0xcf, 0xaf, 0x7a),
    region_colours: &LIGHT_REGION_COLOURS,
    peer_fill: Color32::from_rgb(0xee, 0xf1, 0xfb),
    match_fill: Color32::from_rgb(0xd6, 0xde, 0xff),
    success_fill: Color32::from_rgb(0xc4, 0xec, 0xd9),
    warning_fill: Color32::from_rgb(0xff, 0xd9, 0xbf),
    cell_colours: [
        Color32::from_rgb(0xff, 0xcf, 0x85),
        Color32::from_rgb(0xb0, 0xe0, 0xfa),
        Color32::from_rgb(0xa5, 0xe6, 0xc3),
        Color32::from_rgb(0xff, 0xf2, 0x80),
        Color32::from_rgb(0xcb, 0xcb, 0xff),
        Color32::from_rgb(0xfa, 0xc4, 0xdf),
    ],
};

pub(super) static PALETTES: [&Palette; 3] = [&LIGHT_PALETTE, &DARK_PALETTE, &HIGH_CONTRAST_PALETTE];

impl Palette {
    /// Returns the palette of the theme that `ui` uses.
    pub fn from_ui(ui: &Ui) -> &'static Self {
        let mut palettes = PALETTES.into_iter();
        palettes
            .find(|palette| palette.background == ui.visuals().panel_fill)
            .unwrap_or(&LIGHT_PALETTE)
    }

    /// Returns the screen colour of `ink`.
    pub fn resolve_ink(&self, ink: Ink) -> Color32 {
        match ink {
            Ink::Paper => self.card,
            Ink::Strong => self.text,
            Ink::Soft => self.weak_text,
            Ink::Faint => self.grid_line,
            Ink::Shade => self.shade,
            Ink::DarkSquare => self.dark_square,
            Ink::Region(index) => {
                let [red, green, blue] = self.region_colours[usize::from(index)];
                Color32::from_rgb(red, green, blue)
            }
            Ink::RegionGrid => self.text.gamma_multiply(0.25),
            Ink::Accent => self.accent,
            Ink::Solver => self.success,
        }
    }

    /// Returns the screen colour of `fill`.
    pub fn resolve_fill(&self, fill: CellFill) -> Color32 {
        match fill {
            CellFill::Peer => self.peer_fill,
            CellFill::Match => self.match_fill,
            CellFill::Selected => self.selection,
            CellFill::Success => self.success_fill,
            CellFill::Warning => self.warning_fill,
            CellFill::Colour(colour) => self.cell_colours[colour as usize - 1],
        }
    }

    /// Returns the screen colour of `fill` in a shaded cell, which stays distinct from its neighbours.
    pub fn resolve_shaded_fill(&self, fill: CellFill) -> Color32 {
        self.resolve_fill(fill).lerp_to_gamma(self.shade, 0.6)
    }
}
