//! Embeds the glyphs that a document uses.

use std::collections::{BTreeMap, BTreeSet};

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;

use super::compress_stream;
use crate::render::font::{CAP_HEIGHT, FontWeight};

const IDENTITY_ENCODING: SystemInfo<'_> = SystemInfo {
    registry: Str(b"Adobe"),
    ordering: Str(b"Identity"),
    supplement: 0,
};
/// The size of an em in a PDF's font metrics.
const GLYPH_UNITS_PER_EM: f32 = 1000.0;
/// The character ID of the placeholder glyph for characters that the font lacks.
const NOTDEF_CID: u16 = 0;

/// One subset for each font weight.
pub struct FontSubsets {
    regular: FontSubset,
    bold: FontSubset,
}

impl FontSubsets {
    pub fn new(next_id: &mut Ref) -> Self {
        Self {
            regular: FontSubset::new(FontWeight::Regular, next_id.bump()),
            bold: FontSubset::new(FontWeight::Bold, next_id.bump()),
        }
    }

    pub fn get_mut(&mut self, weight: FontWeight) -> &mut FontSubset {
        match weight {
            FontWeight::Regular => &mut self.regular,
            FontWeight::Bold => &mut self.bold,
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &FontSubset> {
        [&self.regular, &self.bold].into_iter()
    }

    pub fn find_missing_characters(&self) -> BTreeSet<char> {
        self.iter()
            .flat_map(|subset| &subset.cids)
            .filter(|&(_, &cid)| cid == NOTDEF_CID)
            .map(|(&character, _)| character)
            .collect()
    }
}

/// The characters of one font that have been used.
pub struct FontSubset {
    weight: FontWeight,
    id: Ref,
    glyph_remapper: GlyphRemapper,
    /// The character ID (CID) of each character, which is the index of its glyph in the subset.
    cids: BTreeMap<char, u16>,
}

impl FontSubset {
    fn new(weight: FontWeight, id: Ref) -> Self {
        Self {
            weight,
            id,
            glyph_remapper: GlyphRemapper::new(),
            cids: BTreeMap::new(),
        }
    }

    pub fn id(&self) -> Ref {
        self.id
    }

    /// Returns the base font name, which is also the resource name. The six-letter tag marks a subset.
    pub fn name(&self) -> Name<'static> {
        match self.weight {
            FontWeight::Regular => Name(b"QDOKUA+Inter-Regular"),
            FontWeight::Bold => Name(b"QDOKUB+Inter-SemiBold"),
        }
    }

    /// Adds the characters of `text` to the subset, and returns their big-endian CIDs.
    pub fn encode_text(&mut self, text: &str) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(2 * text.len());
        for character in text.chars() {
            let cid = self.cids.entry(character).or_insert_with(|| {
                let glyph = self.weight.font().find_glyph(character);
                self.glyph_remapper.remap(glyph.to_u32() as u16)
            });
            bytes.extend(cid.to_be_bytes());
        }
        bytes
    }

    /// Writes the font and the objects that it refers to.
    pub fn embed(&self, pdf: &mut Pdf, next_id: &mut Ref) {
        let cid_font_id = next_id.bump();
        let descriptor_id = next_id.bump();
        let font_file_id = next_id.bump();
        let unicode_map_id = next_id.bump();
        pdf.type0_font(self.id)
            .base_font(self.name())
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(cid_font_id)
            .to_unicode(unicode_map_id);
        self.write_cid_font(pdf, cid_font_id, descriptor_id);
        self.write_unicode_map(pdf, unicode_map_id);
        self.write_descriptor(pdf, descriptor_id, font_file_id);
        self.write_font_file(pdf, font_file_id);
    }

    fn collect_characters_by_cid(&self) -> BTreeMap<u16, char> {
        self.cids
            .iter()
            .map(|(&character, &cid)| (cid, character))
            .collect()
    }

    fn write_cid_font(&self, pdf: &mut Pdf, id: Ref, descriptor_id: Ref) {
        let mut cid_font = pdf.cid_font(id);
        cid_font
            .subtype(CidFontType::Type0)
            .base_font(self.name())
            .system_info(IDENTITY_ENCODING)
            .font_descriptor(descriptor_id);
        let mut widths = cid_font.widths();
        for (cid, character) in self.collect_characters_by_cid() {
            widths.same(
                cid,
                cid,
                GLYPH_UNITS_PER_EM * self.weight.font().measure_character(character),
            );
        }
    }

    fn write_unicode_map(&self, pdf: &mut Pdf, id: Ref) {
        let mut unicode_map = UnicodeCmap::<u16>::new(Name(b"Queendoku"), IDENTITY_ENCODING);
        for (cid, character) in self.collect_characters_by_cid() {
            unicode_map.pair(
                cid,
                if cid == NOTDEF_CID {
                    char::REPLACEMENT_CHARACTER
                } else {
                    character
                },
            );
        }
        pdf.cmap(id, &unicode_map.finish());
    }

    fn write_descriptor(&self, pdf: &mut Pdf, id: Ref, font_file_id: Ref) {
        let font = self.weight.font();
        let to_glyph_units = |length: f32| GLYPH_UNITS_PER_EM * length / font.units_per_em();
        let bounds = font.metrics.bounds.unwrap_or_default();
        let [left, bottom, right, top] =
            [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(to_glyph_units);
        pdf.font_descriptor(id)
            .name(self.name())
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(left, bottom, right, top))
            .italic_angle(0.0)
            .ascent(to_glyph_units(font.metrics.ascent))
            .descent(to_glyph_units(font.metrics.descent))
            .cap_height(GLYPH_UNITS_PER_EM * CAP_HEIGHT)
            .stem_v(90.0)
            .font_file3(font_file_id);
    }

    fn write_font_file(&self, pdf: &mut Pdf, id: Ref) {
        let data = subsetter::subset(self.weight.font_data(), 0, &self.glyph_remapper)
            .expect("the bundled font is valid");
        pdf.stream(id, &compress_stream(&data))
            .filter(Filter::FlateDecode)
            .pair(Name(b"Subtype"), Name(b"OpenType"));
    }
}
