//! Puzzles that are one run of characters, with anything before and after them on the line.

use super::markup::replace_arrays;
use super::remnants::find_remnant;
use crate::formats::import::byte_set::ByteSet;
use crate::formats::import::decode::{decode_symbols, parse_plain_line};
use crate::formats::import::draft::{Clues, Content, Draft, RawGrid};
use crate::formats::import::options::GridLayout;
use crate::formats::import::pencil_marks::parse_sukaku;
use crate::formats::import::regions::may_be_region_map;
use crate::formats::import::token::{CELL_BYTES, Token};
use crate::formats::plausibility::{CLASSIC_BOXES, MIN_CLUE_COUNT, contains_clues, has_conflicts};
use crate::formats::{GridError, ReadErrorKind};
use crate::sudoku::{Rules, Switch, Variant};

/// A run of cells of this length is meant as a puzzle, even if it has too few or too many.
const MIN_LONG_RUN: usize = 30;

/// These are separators, except in a run that starts its line and has no other blank.
const RARE_BLANKS: &[u8] = b":#=~/@+ ";

static DELIMITERS: ByteSet = ByteSet::new(b" \t,;:|\"'=/&#()[]{}<>`");

/// The cells of a 4×4, which is the only grid that is shorter than [`MIN_LONG_RUN`].
static SMALL_GRID_BYTES: ByteSet = ByteSet::new(b".01234");

/// Iterates over the runs of `text` between delimiters.
pub fn split_runs(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        text = &text[text.bytes().position(|byte| !DELIMITERS.contains(byte))?..];
        let known_length = text
            .as_bytes()
            .first_chunk()
            .and_then(parse_plain_line)
            .map_or(0, |digits| digits.len());
        let rest_length = text.as_bytes()[known_length..]
            .iter()
            .position(|&byte| DELIMITERS.contains(byte));
        let run;
        (run, text) = text.split_at(rest_length.map_or(text.len(), |length| known_length + length));
        Some(run)
    })
}

/// Returns the run at the start of `text` and its blank, if that is one of [`RARE_BLANKS`].
pub fn find_rare_blank(text: &str) -> Option<(&str, char)> {
    let blank = text
        .bytes()
        .find(|byte| !matches!(byte, b'1'..=b'9'))
        .filter(|byte| RARE_BLANKS.contains(byte))?;
    let length = text
        .bytes()
        .position(|byte| byte != blank && !matches!(byte, b'1'..=b'9'))
        .unwrap_or(text.len());
    let (run, rest) = text.split_at(length);
    (length >= MIN_LONG_RUN && (rest.is_empty() || rest.starts_with([' ', '\t']))).then_some(())?;
    let is_puzzle = if blank == b' ' {
        let digits = Vec::from_iter(run.bytes().map(|byte| byte.saturating_sub(b'0')));
        length == 81
            && run.replace(' ', "").len() >= MIN_CLUE_COUNT
            && !has_conflicts(&digits, CLASSIC_BOXES)
    } else {
        // A banner may have a number in it.
        run.split(char::from(blank))
            .filter(|part| !part.is_empty())
            .count()
            >= 4
    };
    is_puzzle.then_some((run, char::from(blank)))
}

/// Returns true if `run` is meant as a whole grid.
pub fn is_grid_run(run: &str) -> bool {
    if run.len() < MIN_LONG_RUN {
        return (15..=17).contains(&run.len())
            && run.bytes().all(|byte| SMALL_GRID_BYTES.contains(byte));
    }
    let is_plain = run
        .as_bytes()
        .as_array()
        .and_then(parse_plain_line)
        .is_some();
    let has_digit = || run.contains(|character| matches!(character, '1'..='9'));
    if is_plain || (CELL_BYTES.count_in(run) == run.len() && has_digit()) {
        return true;
    }
    let length = run.chars().count();
    let is_square = length.isqrt().pow(2) == length;
    let cell_count = CELL_BYTES.count_in(run);
    let blank_count = run
        .chars()
        .filter(|&character| Token::from_character(character).is_blank())
        .count();
    if blank_count == length {
        // A line of one character is a border, unless it has about the length of an empty grid.
        return (is_square || (70..=92).contains(&length))
            && run.bytes().all(|byte| matches!(byte, b'.' | b'0'));
    }
    let is_lettered = run
        .bytes()
        .all(|byte| CELL_BYTES.contains(byte) || byte.is_ascii_alphabetic());
    let is_large_grid = length >= 99 && (is_square || 4 * blank_count >= length);
    // In a map of regions, many letters equal the next one.
    let repeat_count = run
        .as_bytes()
        .windows(2)
        .filter(|pair| pair[0] == pair[1] && pair[0].is_ascii_alphabetic())
        .count();
    let has_lowercase_words = run.contains(|character| matches!(character, 'q'..='w'))
        && run.contains(char::is_uppercase);
    10 * cell_count >= 9 * length
        || (length == 81 && 2 * cell_count > length)
        || (is_lettered && !has_lowercase_words && (is_large_grid || 4 * repeat_count >= length))
}

/// Returns the 81 cells with one kind of blank that are within `run`, where a label touches them.
fn find_embedded_run(run: &str) -> Option<&str> {
    (run.len() > 81 && run.len().isqrt().pow(2) != run.len()).then_some(())?;
    [".", "0", "_", "*", "xX", "-"]
        .into_iter()
        .find_map(|blanks| {
            let mut parts = run.split(|character: char| {
                !matches!(character, '0'..='9' | '.') && !blanks.contains(character)
            });
            parts.find(|part| {
                part.len() == 81
                    && part.chars().all(|character| {
                        matches!(character, '1'..='9') || blanks.contains(character)
                    })
            })
        })
}

/// Decodes a run that is meant as a whole grid.
pub fn decode_run(line: u64, run: &str) -> Draft {
    if let Some(digits) = run
        .as_bytes()
        .as_array()
        .and_then(parse_plain_line)
        .filter(|digits| !may_be_region_map(digits))
    {
        return Draft::new(
            line,
            Ok(Content::Clues(Clues::from_classic_digits(digits.to_vec()))),
        );
    }
    match parse_sukaku(run) {
        Some(marks) => Draft::new(line, Ok(Content::Candidates(marks))),
        None => decode_symbols(&RawGrid::new(
            GridLayout::Line,
            line,
            Token::from_characters(run),
        )),
    }
}

/// Returns the puzzles in the normalized `text`. A solution, a position or a map beside a puzzle is not another one.
pub fn read_runs(line: u64, text: &str) -> Vec<Draft> {
    let mut drafts: Vec<Draft> = Vec::new();
    // Alone on its line, a 4×4 could be a row of a 16×16.
    if text.trim_ascii().len() <= 17
        || (text.len() < MIN_LONG_RUN && SMALL_GRID_BYTES.count_in(text) < 15)
    {
        return drafts;
    }
    if let Some((run, blank)) = find_rare_blank(text) {
        return vec![decode_run(line, &run.replace(blank, "."))];
    }
    // What follows a comment marker is a label, even if it holds a grid.
    let comment_start = text
        .get(81..)
        .and_then(|rest| rest.find('#'))
        .map(|offset| 81 + offset);
    let text = comment_start
        .filter(|&start| text[..start].ends_with(' '))
        .map_or(text, |start| &text[..start])
        .trim_ascii();
    let (mut solution, mut map) = (None, None);
    for run in split_runs(&replace_arrays(text)) {
        let Some(run) = find_embedded_run(run).or_else(|| is_grid_run(run).then_some(run)) else {
            continue;
        };
        let draft = decode_run(line, run);
        let is_full = draft.clues().map_or_else(
            || draft.content.is_err() && !run.contains(['.', '0']),
            Clues::is_full,
        );
        let mut earlier = drafts.iter().filter_map(Draft::clues);
        if draft.is_region_map() {
            map = Some(draft);
        } else if is_full {
            solution.get_or_insert(draft);
        } else if !draft.clues().is_some_and(|clues| {
            earlier.any(|earlier| contains_clues(&clues.digits, &earlier.digits))
        }) {
            drafts.push(draft);
        }
    }
    discard_numbers(&mut drafts);
    if let Some(solution) = solution.filter(|_| drafts.is_empty()) {
        drafts.push(
            find_lost_puzzle(text, &solution)
                .map_or(solution, |error| Draft::from_error(line, error)),
        );
    }
    if let Some(map) = map
        && !drafts
            .first_mut()
            .is_some_and(|draft| draft.content.is_err() || draft.apply_regions(&map))
    {
        return vec![Draft::from_error(line, GridError::RegionsWithoutClues)];
    }
    if let [draft] = &mut drafts[..]
        && let Some(Err(kind)) = draft
            .clues_mut()
            .map(|clues| apply_andoku_suffix(text, clues))
    {
        *draft = Draft::from_error(line, kind);
    }
    drafts
}

/// Removes the short runs beside a larger puzzle, which are numbers, and all but one error of a corrupt puzzle.
fn discard_numbers(drafts: &mut Vec<Draft>) {
    if drafts.len() > 1
        && drafts
            .iter()
            .filter_map(Draft::clues)
            .any(|clues| clues.side() > 4)
    {
        drafts.retain(|draft| match &draft.content {
            Err(error) => !matches!(
                error.kind,
                ReadErrorKind::Grid(GridError::WrongCellCount { side: 4, .. })
            ),
            Ok(_) => draft.clues().is_none_or(|clues| clues.side() > 4),
        });
    }
    drafts.dedup_by(|next, previous| next.content.is_err() && previous.content.is_err());
}

/// Returns the error for the remains of a puzzle beside its `solution`, which must not be read in its place.
fn find_lost_puzzle(text: &str, solution: &Draft) -> Option<GridError> {
    let cell_count = solution.clues()?.digits.len();
    split_runs(text)
        .filter(|run| run.len() != cell_count)
        .find_map(find_remnant)
}

/// Applies the last field of Andoku's `clues|regions|X`, if `text` has that form.
fn apply_andoku_suffix(text: &str, clues: &mut Clues) -> Result<(), ReadErrorKind> {
    let [fields @ .., b'|', letter @ (b'X' | b'H' | b'P' | b'C')] = text.as_bytes() else {
        return Ok(());
    };
    let Some([b'|', regions @ ..]) = fields.get(clues.digits.len()..) else {
        return Ok(());
    };
    if !regions.is_empty() && !clues.has_stated_rules {
        return Ok(());
    }
    let mut variant = clues.rules.variant().clone();
    match letter {
        b'X' => variant.switches = vec![Switch::FallingDiagonal, Switch::RisingDiagonal],
        b'H' => variant.extra_regions = Variant::create_windows(variant.side),
        _ => return Err(GridError::UnsupportedAndokuRegions.into()),
    }
    clues.set_rules(Rules::new(variant)?);
    Ok(())
}
