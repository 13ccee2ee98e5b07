//! PDF booklets.

use std::assert_matches;
use std::collections::BTreeSet;

use insta::assert_snapshot;
use memchr::memmem;
use miniz_oxide::inflate::decompress_to_vec_zlib;

use super::boards::{create_classic_with_marks, create_jigsaw, create_killer, create_queens};
use crate::game::AnySession;
use crate::render::booklet::{Booklet, BookletLayout, PrintError, PrintJob};
use crate::search::CancellationToken;

fn try_print(
    sessions: Vec<AnySession>,
    layout: BookletLayout,
    token: &CancellationToken,
) -> Result<Booklet, PrintError> {
    let job = PrintJob {
        layout,
        thread_count: 2,
        token,
        puzzle_timeout: None,
    };
    job.print_sessions(sessions.into_iter(), |_| {})
}

fn print_booklet(sessions: Vec<AnySession>, layout: BookletLayout) -> Booklet {
    try_print(sessions, layout, &CancellationToken::default()).unwrap()
}

fn create_titled_session(title: &str) -> AnySession {
    let mut session = create_classic_with_marks();
    session.metadata_mut().title = Some(title.to_owned());
    session
}

/// Iterates over the data of each stream in `pdf`.
fn iter_streams(pdf: &[u8]) -> impl Iterator<Item = &[u8]> {
    const START_MARKER: &[u8] = b">>\nstream\n";
    memmem::find_iter(pdf, START_MARKER).map(|offset| {
        let data = &pdf[offset + START_MARKER.len()..];
        &data[..memmem::find(data, b"\nendstream").unwrap()]
    })
}

/// Returns the content stream of each page, with one line per shape.
fn inflate_pages(pdf: &[u8]) -> Vec<String> {
    iter_streams(pdf)
        .filter_map(|data| decompress_to_vec_zlib(data).ok())
        .filter(|data| data.starts_with(b"q\n"))
        .map(|data| {
            let mut text = String::new();
            for operation in String::from_utf8(data).unwrap().lines() {
                let ends_shape =
                    matches!(operation, "f" | "S" | "ET" | "Q") || operation.ends_with(" cm");
                text += operation;
                text.push(if ends_shape { '\n' } else { ' ' });
            }
            text
        })
        .collect()
}

/// Returns the characters that the embedded fonts map back to Unicode.
fn collect_embedded_characters(pdf: &[u8]) -> BTreeSet<char> {
    let text = String::from_utf8_lossy(pdf);
    let sections = text.split("beginbfchar\n").skip(1);
    let mappings =
        sections.flat_map(|section| section.lines().take_while(|&line| line != "endbfchar"));
    mappings
        .map(|mapping| {
            let (_, code) = mapping.trim_end_matches('>').rsplit_once('<').unwrap();
            char::from_u32(u32::from_str_radix(code, 16).unwrap()).unwrap()
        })
        .collect()
}

#[test]
fn page_of_one_killer() {
    let booklet = print_booklet(vec![create_killer()], BookletLayout::default());
    assert_snapshot!(inflate_pages(&booklet.pdf).join("\n"));
}

#[test]
fn pages_of_two_puzzle_types_with_solutions() {
    let layout = BookletLayout {
        puzzles_per_page: 4,
        includes_solutions: true,
        ..BookletLayout::default()
    };
    let booklet = print_booklet(vec![create_jigsaw(), create_queens()], layout);
    assert!(!booklet.has_unsolvable_puzzle);
    assert_snapshot!(inflate_pages(&booklet.pdf).join("\n"));
}

#[test]
fn small_solutions_are_printed_six_per_page() {
    let layout = BookletLayout {
        puzzles_per_page: 2,
        includes_solutions: true,
        ..BookletLayout::default()
    };
    let booklet = print_booklet(vec![create_classic_with_marks(); 7], layout);
    assert_eq!(inflate_pages(&booklet.pdf).len(), 4 + 2);
    assert!(memmem::find(&booklet.pdf, b"/Count 6").is_some());
}

#[test]
fn cyrillic_title_is_embedded() {
    let booklet = print_booklet(
        vec![create_titled_session("Судоку")],
        BookletLayout::default(),
    );
    assert_eq!(booklet.missing_glyphs, None);
    assert!(collect_embedded_characters(&booklet.pdf).is_superset(&"Судоку".chars().collect()));
}

#[test]
fn characters_without_glyphs_are_reported() {
    let booklet = print_booklet(
        vec![create_titled_session("数独")],
        BookletLayout::default(),
    );
    assert_eq!(
        booklet.missing_glyphs.unwrap().0,
        BTreeSet::from(['数', '独'])
    );
}

#[test]
fn long_title_is_printed_in_a_smaller_size() {
    let title = "W".repeat(60) + "Z";
    let booklet = print_booklet(
        vec![create_titled_session(&title)],
        BookletLayout::default(),
    );
    assert!(collect_embedded_characters(&booklet.pdf).contains(&'Z'));
    assert_eq!(booklet.truncated_count, 0);
}

#[test]
fn title_that_fits_in_no_size_is_truncated_with_an_ellipsis() {
    let title = "W".repeat(100) + "Z";
    let booklet = print_booklet(
        vec![create_titled_session(&title)],
        BookletLayout::default(),
    );
    let characters = collect_embedded_characters(&booklet.pdf);
    assert!(characters.contains(&'…') && !characters.contains(&'Z'));
    assert_eq!(booklet.truncated_count, 1);
}

#[test]
fn empty_booklet_is_an_error() {
    let result = try_print(
        Vec::new(),
        BookletLayout::default(),
        &CancellationToken::default(),
    );
    assert_matches!(result, Err(PrintError::NoPuzzles));
}

#[test]
fn cancellation_interrupts_printing() {
    let token = CancellationToken::default();
    token.cancel();
    let result = try_print(
        vec![create_classic_with_marks()],
        BookletLayout::default(),
        &token,
    );
    assert_matches!(result, Err(PrintError::Interrupted));
}
