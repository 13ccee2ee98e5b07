//! The pages and the object structure of a PDF file.

use std::collections::BTreeSet;

use pdf_writer::{Content, Filter, Finish, Pdf, Rect, Ref};

use super::compress_stream;
use super::content::write_shape;
use super::font_subset::FontSubsets;
use crate::render::scene::{Point, Shape};

/// The dimensions of a page, in points.
#[derive(Clone, Copy, Debug)]
pub struct PageSize {
    pub width: f32,
    pub height: f32,
}

/// A PDF file that is being written, one page at a time.
pub struct PdfDocument {
    pdf: Pdf,
    next_id: Ref,
    page_tree_id: Ref,
    page_ids: Vec<Ref>,
    page_size: PageSize,
    page_content: Content,
    fonts: FontSubsets,
}

impl PdfDocument {
    pub fn new(page_size: PageSize) -> Self {
        let mut next_id = Ref::new(1);
        let page_tree_id = next_id.bump();
        let fonts = FontSubsets::new(&mut next_id);
        Self {
            pdf: Pdf::new(),
            next_id,
            page_tree_id,
            page_ids: Vec::new(),
            page_size,
            page_content: Content::new(),
            fonts,
        }
    }

    pub fn page_size(&self) -> PageSize {
        self.page_size
    }

    /// Returns the number of finished pages.
    pub fn page_count(&self) -> usize {
        self.page_ids.len()
    }

    /// Returns the characters drawn so far that the font has no glyph for.
    pub fn find_missing_characters(&self) -> BTreeSet<char> {
        self.fonts.find_missing_characters()
    }

    /// Draws `shapes` on the current page at `scale` points per unit. `origin` is in points from its top left corner.
    pub fn draw_shapes(&mut self, shapes: &[Shape], origin: Point, scale: f32) {
        let matrix = [
            scale,
            0.0,
            0.0,
            -scale,
            origin.x,
            self.page_size.height - origin.y,
        ];
        self.page_content.save_state().transform(matrix);
        for shape in shapes {
            write_shape(&mut self.page_content, shape, &mut self.fonts);
        }
        self.page_content.restore_state();
    }

    /// Writes the current page and starts an empty one.
    pub fn finish_page(&mut self) {
        let page_id = self.next_id.bump();
        let stream_id = self.next_id.bump();
        let content = std::mem::replace(&mut self.page_content, Content::new()).finish();
        self.pdf
            .stream(stream_id, &compress_stream(&content))
            .filter(Filter::FlateDecode);
        self.pdf
            .page(page_id)
            .parent(self.page_tree_id)
            .contents(stream_id);
        self.page_ids.push(page_id);
    }

    /// Returns the file, with the finished pages.
    pub fn into_bytes(mut self) -> Vec<u8> {
        for subset in self.fonts.iter() {
            subset.embed(&mut self.pdf, &mut self.next_id);
        }
        self.pdf
            .catalog(self.next_id.bump())
            .pages(self.page_tree_id);
        let page_count =
            i32::try_from(self.page_ids.len()).expect("each page has an i32 object ID");
        let mut page_tree = self.pdf.pages(self.page_tree_id);
        page_tree
            .count(page_count)
            .kids(self.page_ids)
            .media_box(Rect::new(
                0.0,
                0.0,
                self.page_size.width,
                self.page_size.height,
            ));
        page_tree
            .resources()
            .fonts()
            .pairs(self.fonts.iter().map(|subset| (subset.name(), subset.id())));
        page_tree.finish();
        self.pdf.finish()
    }
}
