//! Positions boards and their headings on pages. Lengths are in points.

use crate::formats::sanitize_label;
use crate::game::AnySession;
use crate::render::draw_puzzle::draw_session;
use crate::render::font::FontWeight;
use crate::render::pdf::{PageSize, PdfDocument};
use crate::render::scene::{Ink, Point, Shape, Text, TextAlignment};

const PAGE_MARGIN: f32 = 42.0;
const SLOT_GAP: f32 = 22.0;
const PAGE_NUMBER_SIZE: f32 = 8.0;
/// The smallest font size to which a long heading or caption is reduced.
const MIN_TEXT_SIZE: f32 = 7.0;
/// The width reserved for an ellipsis, at a font size of 1.
const ELLIPSIS_WIDTH: f32 = 1.0;

/// A board with the two lines of text above it.
pub struct PageItem<'a> {
    /// The zero-based position of the puzzle in the booklet.
    pub puzzle_index: usize,
    pub heading: &'a str,
    pub caption: &'a str,
    pub session: &'a AnySession,
}

/// Appends as many pages as `items` need. Returns the `puzzle_index` of the items whose text was truncated.
pub fn add_pages(
    document: &mut PdfDocument,
    items: &[PageItem<'_>],
    items_per_page: usize,
) -> Vec<usize> {
    let slots = SlotGrid::new(document.page_size(), items_per_page);
    let mut truncated_indices = Vec::new();
    for page_items in items.chunks(items_per_page) {
        for (slot_index, item) in page_items.iter().enumerate() {
            let origin = slots.compute_item_origin(slot_index);
            let is_truncated = draw_item(document, item, &slots, origin);
            truncated_indices.extend(is_truncated.then_some(item.puzzle_index));
        }
        draw_page_number(document);
        document.finish_page();
    }
    truncated_indices
}

/// The division of a page into equal slots, one for each item.
struct SlotGrid {
    column_count: usize,
    slot_width: f32,
    slot_height: f32,
    heading_size: f32,
}

impl SlotGrid {
    fn new(page_size: PageSize, slot_count: usize) -> Self {
        let column_count = if slot_count > 2 { 2 } else { 1 };
        let divide_length = |length: f32, count: usize| {
            (length - 2.0 * PAGE_MARGIN - (count - 1) as f32 * SLOT_GAP) / count as f32
        };
        Self {
            column_count,
            slot_width: divide_length(page_size.width, column_count),
            slot_height: divide_length(page_size.height, slot_count / column_count),
            heading_size: if column_count > 1 { 10.0 } else { 14.0 },
        }
    }

    /// Returns the height of the heading and the caption together.
    fn header_height(&self) -> f32 {
        2.9 * self.heading_size
    }

    fn board_size(&self) -> f32 {
        self.slot_width.min(self.slot_height - self.header_height())
    }

    /// Returns the top left corner of an item. It is centred horizontally, with a third of the free height above it.
    fn compute_item_origin(&self, slot_index: usize) -> Point {
        let column = (slot_index % self.column_count) as f32;
        let row = (slot_index / self.column_count) as f32;
        let free_width = self.slot_width - self.board_size();
        let free_height = self.slot_height - self.header_height() - self.board_size();
        Point::new(
            PAGE_MARGIN + column * (self.slot_width + SLOT_GAP) + free_width / 2.0,
            PAGE_MARGIN + row * (self.slot_height + SLOT_GAP) + free_height / 3.0,
        )
    }
}

/// Draws `item`. Returns true if its heading or its caption was truncated.
fn draw_item(
    document: &mut PdfDocument,
    item: &PageItem<'_>,
    slots: &SlotGrid,
    origin: Point,
) -> bool {
    let size = slots.heading_size;
    let mut is_truncated = false;
    let mut header = Vec::new();
    for (content, y, size, weight, ink) in [
        (
            item.heading,
            0.5 * size,
            size,
            FontWeight::Bold,
            Ink::Strong,
        ),
        (
            item.caption,
            1.8 * size,
            0.8 * size,
            FontWeight::Regular,
            Ink::Soft,
        ),
    ] {
        let line = fit_line(content, slots.board_size(), size, weight);
        is_truncated |= line.is_truncated;
        let text = Text {
            content: line.content,
            anchor: Point::new(0.0, y),
            size: line.size,
            weight,
            alignment: TextAlignment::Start,
        };
        header.push(Shape::Text { text, ink });
    }
    document.draw_shapes(&header, origin, 1.0);

    let scene = draw_session(item.session);
    let scale = slots.board_size() / scene.bounds.max_extent();
    let scene_offset = Point::new(
        -scene.bounds.min.x * scale,
        slots.header_height() - scene.bounds.min.y * scale,
    );
    document.draw_shapes(&scene.shapes, origin + scene_offset, scale);
    is_truncated
}

fn draw_page_number(document: &mut PdfDocument) {
    let PageSize { width, height } = document.page_size();
    let text = Text {
        content: (document.page_count() + 1).to_string(),
        anchor: Point::new(width / 2.0, height - PAGE_MARGIN / 1.6),
        size: PAGE_NUMBER_SIZE,
        weight: FontWeight::Regular,
        alignment: TextAlignment::Centre,
    };
    document.draw_shapes(
        &[Shape::Text {
            text,
            ink: Ink::Soft,
        }],
        Point::ORIGIN,
        1.0,
    );
}

/// One line of text at the font size that it is printed in.
struct FittedLine {
    content: String,
    size: f32,
    is_truncated: bool,
}

/// Fits `text` in `max_width` by reducing the font size from `max_size`, and then by truncating it with an ellipsis.
fn fit_line(text: &str, max_width: f32, max_size: f32, weight: FontWeight) -> FittedLine {
    let font = weight.font();
    let mut content: String = sanitize_label(text).collect();
    let width = font.measure_text(&content);
    let size = if width * max_size > max_width {
        max_width / width
    } else {
        max_size
    };
    let is_truncated = size < MIN_TEXT_SIZE;
    if is_truncated {
        let mut free_width = max_width / MIN_TEXT_SIZE - ELLIPSIS_WIDTH;
        let fitting_characters = content.chars().take_while(|&character| {
            free_width -= font.measure_character(character);
            free_width >= 0.0
        });
        content = fitting_characters.chain(['…']).collect();
    }
    FittedLine {
        content,
        size: size.max(MIN_TEXT_SIZE),
        is_truncated,
    }
}
