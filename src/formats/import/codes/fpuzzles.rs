//! f-puzzles JSON, and the links of f-puzzles and `SudokuPad` that contain it.

use serde_json::Value;

use super::lz_string::decompress_base64;
use crate::formats::labels::discard_empty;
use crate::formats::limits::validate_sudoku_side;
use crate::formats::{FPuzzlesError, MAX_LINK_PAYLOAD_LENGTH, ReadErrorKind};
use crate::game::sudoku::Cell;
use crate::game::{Metadata, SudokuSession};
use crate::grid::{CellIndex, Digit, DigitSet, Geometry};
use crate::sudoku::{Cage, Rules, Switch, Variant};

const SWITCH_KEYS: [(&str, Switch); 5] = [
    ("diagonal-", Switch::FallingDiagonal),
    ("diagonal+", Switch::RisingDiagonal),
    ("disjointgroups", Switch::DisjointGroups),
    ("antiknight", Switch::AntiKnight),
    ("antiking", Switch::AntiKing),
];
const PUZZLE_KEYS: [&str; 8] = [
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "killercage",
    "extraregion",
];
const SETTING_KEYS: [&str; 4] = [
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
    "successMessage",
];
const DRAWING_KEYS: [&str; 5] = ["line", "circle", "rectangle", "text", "cage"];

/// The start of every compressed document, which is the encoding of `{"`.
const PAYLOAD_PREFIX: &str = "N4Ig";
/// In a link, one of these precedes the payload.
const PAYLOAD_MARKERS: [&str; 3] = ["load=", "fpuzzles", "fpuz"];
/// A link without a payload that contains one of these refers to a puzzle that cannot be read offline.
const UNSUPPORTED_LINK_PATTERNS: [&str; 4] = [
    "f-puzzles.com/?id=",
    "sudokupad.app/",
    "sudokupad.svencodes.com/",
    "app.crackingthecryptic.com/",
];

/// Appended to the rules text. It is part of the puzzle's data and is saved with it, so it is not localized.
const DRAWINGS_NOTE: &str = "The puzzle has drawings, which are not shown and may stand for rules.";

/// Reads a link or a bare payload. Returns `None` if `text` is neither.
pub fn read_link(text: &str) -> Option<Result<SudokuSession, ReadErrorKind>> {
    // Preparing a search for a string takes longer than most lines do.
    memchr::memchr2(b'N', b':', text.as_bytes())?;
    if let Some(start) = text.find(PAYLOAD_PREFIX)
        && (start == 0
            || PAYLOAD_MARKERS
                .iter()
                .any(|marker| text[..start].ends_with(marker)))
    {
        let payload = text[start..]
            .split(['&', '?', '#', '"', ')', '>'])
            .next()
            .unwrap_or_default();
        return Some(read_payload(payload));
    }
    // A link among other words is the source in a caption, not a puzzle.
    let is_bare_link = text.starts_with("http") && !text.contains(' ');
    let is_unsupported = is_bare_link
        && UNSUPPORTED_LINK_PATTERNS
            .iter()
            .any(|pattern| text.contains(pattern));
    is_unsupported.then(|| Err(FPuzzlesError::UnsupportedLink.into()))
}

fn read_payload(payload: &str) -> Result<SudokuSession, ReadErrorKind> {
    let base64 = percent_encoding::percent_decode_str(payload).decode_utf8_lossy();
    let json = decompress_base64(&base64, MAX_LINK_PAYLOAD_LENGTH)?;
    read_document(&serde_json::from_str(&json).map_err(|_| FPuzzlesError::PayloadNotJson)?)
}

/// Reads a JSON document. Returns `None` unless it has the `size` and the `grid` of objects that identify the format.
pub fn read_json(text: &str) -> Option<Result<SudokuSession, ReadErrorKind>> {
    (text.len() <= MAX_LINK_PAYLOAD_LENGTH && text.contains("\"size\"")).then_some(())?;
    let document: Value = serde_json::from_str(text).ok()?;
    (document["size"].is_number() && document["grid"][0][0].is_object())
        .then(|| read_document(&document))
}

fn read_document(document: &Value) -> Result<SudokuSession, ReadErrorKind> {
    reject_unsupported_rules(document)?;
    let side = parse_number(&document["size"]).unwrap_or(0);
    let geometry = validate_sudoku_side(side)?;
    let rows = get_elements(&document["grid"]);
    if rows.len() != side || rows.iter().any(|row| get_elements(row).len() != side) {
        return Err(FPuzzlesError::WrongGridShape { side }.into());
    }
    let mut variant = Variant::plain(side);
    let mut cells = Vec::with_capacity(geometry.cell_count());
    for (cell, object) in geometry.cells().zip(rows.iter().flat_map(get_elements)) {
        let error = FPuzzlesError::DigitOutOfRange {
            cell: geometry.coordinates(cell),
            side,
        };
        cells.push(read_cell(object, side).ok_or(error)?);
        if let Some(region) = object.get("region") {
            // An index of `side` is out of range, which `Rules::new` reports.
            variant.regions.set(
                cell,
                parse_number(region).map(|index| index.min(side) as u8),
            );
        }
    }
    read_constraints(document, &mut variant)?;
    let session = SudokuSession::from_cells(Rules::new(variant)?, cells);
    Ok(session.with_fallback_metadata(read_metadata(document)))
}

fn reject_unsupported_rules(document: &Value) -> Result<(), FPuzzlesError> {
    let mut keys = Vec::new();
    for (key, value) in document.as_object().into_iter().flatten() {
        let key = key.as_str();
        let is_known = PUZZLE_KEYS.contains(&key)
            || SETTING_KEYS.contains(&key)
            || DRAWING_KEYS.contains(&key)
            || SWITCH_KEYS.iter().any(|&(switch_key, _)| switch_key == key);
        if !is_known && is_set(value) {
            keys.push(key.to_owned());
        }
    }
    keys.is_empty()
        .ok_or(FPuzzlesError::UnsupportedRules { keys })
}

/// Returns `None` if the value or a pencil mark is not a digit from 1 to `side`.
fn read_cell(object: &Value, side: usize) -> Option<Cell> {
    let parse_digit =
        |value: &Value| Digit::new(parse_number(value).filter(|&number| number <= side)? as u8);
    let parse_marks = |key: &str| {
        get_elements(&object[key])
            .iter()
            .map(parse_digit)
            .collect::<Option<DigitSet>>()
    };
    let mut cell = Cell {
        centre_marks: parse_marks("centerPencilMarks")?,
        corner_marks: parse_marks("cornerPencilMarks")?,
        ..Cell::default()
    };
    if is_set(&object["value"]) && object["value"] != 0 {
        let digit = parse_digit(&object["value"])?;
        if is_set(&object["given"]) {
            cell.clue = Some(digit);
        } else {
            cell.player_digit = Some(digit);
        }
    }
    let allowed = parse_marks("givenPencilMarks")?;
    if !allowed.is_empty() {
        cell.excluded = DigitSet::full(side) - allowed;
    }
    Some(cell)
}

fn read_constraints(document: &Value, variant: &mut Variant) -> Result<(), FPuzzlesError> {
    let geometry = variant.geometry();
    for (key, switch) in SWITCH_KEYS {
        variant.set_switch(switch, is_set(&document[key]));
    }
    for cage in get_elements(&document["killercage"]) {
        let sum = read_cage_sum(&cage["value"])?;
        let cells = read_constraint_cells(cage, geometry)?;
        variant.cages.push(Cage { cells, sum });
    }
    for region in get_elements(&document["extraregion"]) {
        let cells = read_constraint_cells(region, geometry)?;
        // f-puzzles requires only that no digit repeats, so a smaller region is a cage without a sum.
        if cells.len() < geometry.side() {
            variant.cages.push(Cage { cells, sum: None });
        } else {
            variant.extra_regions.push(cells);
        }
    }
    Ok(())
}

fn read_cage_sum(value: &Value) -> Result<Option<u32>, FPuzzlesError> {
    if !is_set(value) {
        return Ok(None);
    }
    match parse_number(value).map(u32::try_from) {
        Some(Ok(sum)) => Ok(Some(sum)),
        _ => Err(FPuzzlesError::InvalidCageSum {
            value: value.to_string(),
        }),
    }
}

/// Reads the `cells` of `constraint`, which have names such as `R1C2`.
fn read_constraint_cells(
    constraint: &Value,
    geometry: Geometry,
) -> Result<Vec<CellIndex>, FPuzzlesError> {
    let parse_name = |name: &Value| {
        let (row, column) = name
            .as_str()?
            .strip_prefix(['R', 'r'])?
            .split_once(['C', 'c'])?;
        geometry.find_cell(row.parse().ok()?, column.parse().ok()?)
    };
    get_elements(&constraint["cells"])
        .iter()
        .map(|name| {
            parse_name(name).ok_or_else(|| FPuzzlesError::InvalidCellName {
                name: name.to_string(),
            })
        })
        .collect()
}

fn read_metadata(document: &Value) -> Metadata {
    let read_text = |key: &str| discard_empty(document[key].as_str()?.trim().to_owned());
    let mut rules_text = read_text("ruleset");
    if DRAWING_KEYS.iter().any(|&key| is_set(&document[key])) {
        rules_text = Some(match rules_text {
            Some(text) => format!("{text}\n\n{DRAWINGS_NOTE}"),
            None => DRAWINGS_NOTE.to_owned(),
        });
    }
    Metadata {
        title: read_text("title"),
        author: read_text("author"),
        rating: None,
        rules_text,
        unread_text: None,
    }
}

/// Returns false for `null`, `false`, an empty array and an empty string.
fn is_set(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => false,
        Value::Array(elements) => !elements.is_empty(),
        Value::String(text) => !text.is_empty(),
        _ => true,
    }
}

/// Returns the elements of an array. Any other value has none.
fn get_elements(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// Parses a non-negative integer, which may be written as a string.
fn parse_number(value: &Value) -> Option<usize> {
    match value {
        Value::String(text) => text.trim().parse().ok(),
        _ => usize::try_from(value.as_u64()?).ok(),
    }
}
