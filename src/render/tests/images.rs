//! SVG and PNG output.

use insta::assert_snapshot;
use tiny_skia::Pixmap;

use super::boards::{
    create_classic_with_marks, create_diagonal_with_extra_region, create_jigsaw, create_killer,
    create_queens,
};
use crate::game::{AnySession, QueensSession};
use crate::grid::Geometry;
use crate::render::{render_png, render_svg};
use crate::test_support::queens::{SMALL_REGIONS, parse_regions};

/// The pixels that one character of a text raster covers.
const CHARACTER_WIDTH: u32 = 15;
const CHARACTER_HEIGHT: u32 = 30;
/// From light to dark.
const SHADE_CHARACTERS: [char; 5] = [' ', '.', '+', '#', '@'];

fn decode_png(session: &AnySession) -> Pixmap {
    Pixmap::decode_png(&render_png(session)).unwrap()
}

/// Returns a character for the mean darkness of the block whose top left pixel is at `left` and `top`.
fn compute_shade_character(pixmap: &Pixmap, left: u32, top: u32) -> char {
    let mut total_darkness = 0;
    for y in top..top + CHARACTER_HEIGHT {
        for x in left..left + CHARACTER_WIDTH {
            total_darkness += u32::from(u8::MAX - pixmap.pixel(x, y).unwrap().green());
        }
    }
    let mean_darkness = total_darkness / (CHARACTER_WIDTH * CHARACTER_HEIGHT);
    SHADE_CHARACTERS[[16, 64, 128, 192].partition_point(|&threshold| threshold <= mean_darkness)]
}

/// Returns the PNG of `session` as text, at a resolution at which differences in anti-aliasing vanish.
fn format_text_raster(session: &AnySession) -> String {
    let pixmap = decode_png(session);
    let mut raster = format!("{}×{} pixels\n", pixmap.width(), pixmap.height());
    for top in (0..pixmap.height()).step_by(CHARACTER_HEIGHT as usize) {
        let block_lefts = (0..pixmap.width()).step_by(CHARACTER_WIDTH as usize);
        let line: String = block_lefts
            .map(|left| compute_shade_character(&pixmap, left, top))
            .collect();
        raster += line.trim_end();
        raster.push('\n');
    }
    raster
}

#[test]
fn svg_of_classic_with_marks() {
    assert_snapshot!(render_svg(&create_classic_with_marks()));
}

#[test]
fn svg_of_killer() {
    assert_snapshot!(render_svg(&create_killer()));
}

#[test]
fn svg_of_jigsaw() {
    assert_snapshot!(render_svg(&create_jigsaw()));
}

#[test]
fn svg_of_diagonals_and_extra_region() {
    assert_snapshot!(render_svg(&create_diagonal_with_extra_region()));
}

#[test]
fn svg_of_queens() {
    assert_snapshot!(render_svg(&create_queens()));
}

#[test]
fn svg_of_region_queens() {
    let mut session = parse_regions(SMALL_REGIONS);
    session.show_solution(&[2, 0, 3, 1]);
    assert_snapshot!(render_svg(&session.into()));
}

#[test]
fn png_of_killer() {
    assert_snapshot!(format_text_raster(&create_killer()));
}

#[test]
fn png_of_queens() {
    assert_snapshot!(format_text_raster(&create_queens()));
}

#[test]
fn png_has_the_solvers_queen_in_green() {
    let pixel = decode_png(&create_queens()).pixel(1290, 660).unwrap();
    assert_eq!(
        [pixel.red(), pixel.green(), pixel.blue()],
        [0x0b, 0x66, 0x50]
    );
}

#[test]
fn png_of_a_large_board_has_four_pixels_per_square() {
    let pixmap = decode_png(&QueensSession::blank(Geometry::new(380)).into());
    assert_eq!([pixmap.width(), pixmap.height()], [1520; 2]);
}

#[test]
fn svg_title_has_no_character_that_xml_forbids() {
    let mut session = create_classic_with_marks();
    session.metadata_mut().title = Some("a\u{ffff}\x1b&b".to_owned());
    assert!(render_svg(&session).contains("<title>a\u{fffd} &amp;b</title>"));
}
