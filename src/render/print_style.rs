//! The colours and margins of exported files.

use super::scene::{Bounds, Ink, Point};
use crate::region_queens::MAX_REGION_SIZE;

/// The white margin around a PNG or SVG image, as a fraction of the scene's larger dimension.
const IMAGE_MARGIN_FRACTION: f32 = 0.02;

/// The fill of each region on a light background. The first ones differ the most, since small boards use only those.
pub const LIGHT_REGION_COLOURS: [[u8; 3]; MAX_REGION_SIZE] = [
    [0xe1, 0xca, 0xff],
    [0xfe, 0xd1, 0xa0],
    [0xb2, 0xd7, 0xff],
    [0xb0, 0xe9, 0xa3],
    [0xe7, 0xe7, 0xe7],
    [0xff, 0xc6, 0xc1],
    [0xfa, 0xf4, 0x96],
    [0xe0, 0xd2, 0xbb],
    [0x9f, 0xea, 0xe5],
    [0xff, 0xd7, 0xec],
    [0xcd, 0xef, 0x6e],
    [0xd8, 0xf3, 0xff],
    [0x7b, 0xea, 0xb2],
    [0xfd, 0xd3, 0x43],
    [0xfe, 0xc0, 0xfb],
    [0xe6, 0xe9, 0xff],
    [0xd2, 0xfc, 0xe8],
    [0x48, 0xe7, 0xff],
    [0xff, 0xeb, 0xe1],
    [0xc5, 0xd7, 0xd8],
];

/// Returns the red, green and blue components of `ink` on white paper.
pub fn get_print_colour(ink: Ink) -> [u8; 3] {
    match ink {
        Ink::Paper => [0xff, 0xff, 0xff],
        Ink::Strong => [0x1d, 0x22, 0x30],
        Ink::Soft => [0x5b, 0x62, 0x70],
        Ink::Faint => [0xb0, 0xb0, 0xac],
        Ink::Shade => [0xe6, 0xe7, 0xea],
        Ink::DarkSquare => [0xe4, 0xcf, 0xa8],
        Ink::Region(index) => LIGHT_REGION_COLOURS[usize::from(index)],
        Ink::RegionGrid => [0x8f, 0x92, 0x9a],
        Ink::Accent => [0x34, 0x57, 0xd5],
        Ink::Solver => [0x0b, 0x66, 0x50],
    }
}

/// Returns the area that an image of a scene shows: `scene_bounds` with a margin.
pub fn compute_image_bounds(scene_bounds: Bounds) -> Bounds {
    let margin = IMAGE_MARGIN_FRACTION * scene_bounds.max_extent();
    Bounds {
        min: scene_bounds.min + Point::new(-margin, -margin),
        max: scene_bounds.max + Point::new(margin, margin),
    }
}
