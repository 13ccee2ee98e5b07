//! The bundled font: its files, glyphs and metrics.

use std::sync::LazyLock;

use skrifa::charmap::Charmap;
use skrifa::instance::{LocationRef, Size};
use skrifa::metrics::{GlyphMetrics, Metrics};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{FontRef, GlyphId, MetadataProvider, OutlineGlyphCollection};

/// The height of capital letters and digits at a font size of 1.
pub const CAP_HEIGHT: f32 = 0.727;

/// One of the two bundled weights of Inter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FontWeight {
    Regular,
    Bold,
}

impl FontWeight {
    /// Returns the contents of the OpenType file.
    pub fn font_data(self) -> &'static [u8] {
        static REGULAR_DATA: &[u8] = include_bytes!("../../assets/Inter-Regular.otf");
        static BOLD_DATA: &[u8] = include_bytes!("../../assets/Inter-SemiBold.otf");
        match self {
            Self::Regular => REGULAR_DATA,
            Self::Bold => BOLD_DATA,
        }
    }

    pub(super) fn font(self) -> &'static Font {
        static REGULAR_FONT: LazyLock<Font> = LazyLock::new(|| Font::load(FontWeight::Regular));
        static BOLD_FONT: LazyLock<Font> = LazyLock::new(|| Font::load(FontWeight::Bold));
        match self {
            Self::Regular => &REGULAR_FONT,
            Self::Bold => &BOLD_FONT,
        }
    }
}

/// The parsed tables of one font file.
pub(super) struct Font {
    /// The font-wide metrics, in font units.
    pub metrics: Metrics,
    charmap: Charmap<'static>,
    glyph_metrics: GlyphMetrics<'static>,
    outlines: OutlineGlyphCollection<'static>,
}

impl Font {
    fn load(weight: FontWeight) -> Self {
        let font = FontRef::new(weight.font_data()).expect("the bundled font is valid");
        Self {
            metrics: font.metrics(Size::unscaled(), LocationRef::default()),
            charmap: font.charmap(),
            glyph_metrics: font.glyph_metrics(Size::unscaled(), LocationRef::default()),
            outlines: font.outline_glyphs(),
        }
    }

    pub fn units_per_em(&self) -> f32 {
        f32::from(self.metrics.units_per_em)
    }

    /// Returns the glyph of `character`, or [`GlyphId::NOTDEF`] if the font has none.
    pub fn find_glyph(&self, character: char) -> GlyphId {
        self.charmap.map(character).unwrap_or(GlyphId::NOTDEF)
    }

    /// Returns the advance width of `character` at a font size of 1.
    pub fn measure_character(&self, character: char) -> f32 {
        let advance = self.glyph_metrics.advance_width(self.find_glyph(character));
        advance.unwrap_or_default() / self.units_per_em()
    }

    /// Returns the width of `text` at a font size of 1, without kerning.
    pub fn measure_text(&self, text: &str) -> f32 {
        text.chars()
            .map(|character| self.measure_character(character))
            .sum()
    }

    /// Sends the outline of `character` to `pen`, in font units with y increasing upwards.
    pub fn draw_outline(&self, character: char, pen: &mut impl OutlinePen) {
        if let Some(glyph) = self.outlines.get(self.find_glyph(character)) {
            let settings = DrawSettings::unhinted(Size::unscaled(), LocationRef::default());
            glyph
                .draw(settings, pen)
                .expect("the bundled font is valid");
        }
    }
}
