//! Classifies one line, without regard to the lines around it.

use super::cells::is_bar;
use super::markup::{has_coordinate_pairs, strip_markup};
use super::remnants::is_date;
use super::row::Row;
use super::runs::{find_rare_blank, read_runs};
use crate::formats::import::byte_set::ByteSet;
use crate::formats::import::codes::read_line_code;
use crate::formats::import::draft::Draft;
use crate::formats::import::saved_game::{Move, Section};
use crate::formats::import::token::Token;
use crate::grid::BoxShape;
use crate::sudoku::Rules;

const COMMENT_MARKERS: [&str; 3] = ["#", "//", "%"];
const SPREADSHEET_ERRORS: [&str; 6] = ["#REF!", "#N/A", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!"];

static PLAIN_BYTES: ByteSet = ByteSet::new(b"0123456789.+-,| \t");

static RULE_BYTES: ByteSet = ByteSet::new(b"-=_*~+");

/// This may be nine blanks.
const NINE_SPACES: &str = "         ";

pub enum Line {
    Blank,
    Border,
    Comment,
    /// A section's name in brackets, or a comment that is only a size.
    Section(Section),
    /// A comment such as `# boxes 2x3`.
    Boxes(BoxShape),
    Move(Move),
    /// A link or an ID.
    Code(Box<Draft>),
    /// Whole puzzles. The rest of the line is their label.
    Record(Vec<Draft>),
    Row(Row),
    Text,
}

/// Classifies the normalized `text` of the line with the one-based `number`.
pub fn classify_line(number: u64, text: &str) -> Line {
    let trimmed = text.trim_ascii();
    if trimmed.is_empty() && text != NINE_SPACES && !text.contains('\t') {
        return Line::Blank;
    }
    // Most lines have only digits, dots and separators, and so need none of the tests for words and markup.
    let is_plain = text.bytes().all(|byte| PLAIN_BYTES.contains(byte));
    if let Some(comment) = strip_comment_marker(trimmed) {
        return classify_comment(comment.trim());
    }
    if !is_plain && let Some(session) = read_line_code(trimmed) {
        return Line::Code(Box::new(Draft::from_session(number, session)));
    }
    let drafts = read_runs(number, text);
    if !drafts.is_empty() {
        return Line::Record(drafts);
    }
    if is_plain {
        return classify_row(number, text);
    }
    let section_name = trimmed
        .strip_prefix('[')
        .and_then(|rest| rest.strip_suffix(']'));
    if let Some(section) = section_name.and_then(|name| name.parse().ok()) {
        Line::Section(section)
    } else if let Some(player_move) = Move::parse(trimmed) {
        Line::Move(player_move)
    } else if is_short_title(trimmed) || trimmed.starts_with("sep=") || has_coordinate_pairs(text) {
        Line::Text
    } else {
        classify_row(number, &strip_markup(text))
    }
}

/// Returns true for a line that starts with a capitalized word and has too few other characters for a row.
fn is_short_title(text: &str) -> bool {
    let other_bytes = text
        .bytes()
        .filter(|&byte| !byte.is_ascii_alphabetic() && byte != b' ');
    matches!(
        text.as_bytes(),
        [b'A'..=b'M' | b'O'..=b'W', b'a'..=b'w', ..]
    ) && other_bytes.count() < 7
}

/// Returns the text after the marker, if `text` is a comment and not cells with `#` or `/` as the blank.
pub fn strip_comment_marker(text: &str) -> Option<&str> {
    let comment = COMMENT_MARKERS
        .iter()
        .find_map(|marker| text.strip_prefix(marker))?;
    let words = text
        .split([' ', '\t', ',', ';', '|'])
        .filter(|word| !word.is_empty());
    let cells = String::from_iter(words.clone());
    let is_row = cells.len() == 9
        && cells.bytes().all(|byte| matches!(byte, b'#' | b'1'..=b'9'))
        && matches!(words.count(), 1 | 9)
        && cells != "#12345678";
    let is_cell = is_row
        || find_rare_blank(text).is_some()
        || SPREADSHEET_ERRORS
            .iter()
            .any(|error| text.starts_with(error));
    (!is_cell).then_some(comment)
}

fn classify_comment(comment: &str) -> Line {
    let parse_shape = |text: &str| {
        let (height, width) = text.split_once(['x', '×'])?;
        Some(BoxShape {
            height: height.parse().ok()?,
            width: width.parse().ok()?,
        })
    };
    if let Some(shape) = comment.strip_prefix("boxes ").and_then(parse_shape) {
        return Line::Boxes(shape);
    }
    match parse_shape(comment) {
        Some(BoxShape { height, width }) if height == width && height >= Rules::MIN_SIDE => {
            Line::Section(Section::Puzzle)
        }
        _ => Line::Comment,
    }
}

fn classify_row(number: u64, text: &str) -> Line {
    let has_symbol = text.bytes().any(|byte| byte.is_ascii_alphanumeric())
        || (!text.is_ascii() && text.contains(char::is_alphanumeric));
    if !has_symbol {
        return classify_empty_row(number, text);
    }
    let row = Row::parse(number, text);
    if row.width() != 9 && text.len() >= 8 && is_date(text.trim()) {
        return Line::Text;
    }
    if row.is_plausible() {
        return Line::Row(row);
    }
    // A whole row may have a remark after it.
    let starts_remark = |character: char| {
        (character.is_alphabetic() && !matches!(character, 'x' | 'X')) || "<#".contains(character)
    };
    let remark = row
        .words()
        .find(|word| word.starts_with(starts_remark))
        .and_then(|word| row.text.substr_range(word));
    let cells =
        remark.map(|range| text[..range.start].trim_end_matches([' ', '/', ',', ';', '\t', '"']));
    match cells.map(|cells| Row::parse(number, cells)) {
        Some(row) if row.width() == 9 && row.is_plausible() => Line::Row(row),
        _ => Line::Text,
    }
}

/// Classifies a line without digits or letters.
fn classify_empty_row(number: u64, text: &str) -> Line {
    if text
        .as_bytes()
        .windows(2)
        .any(|pair| matches!(pair, b"+-" | b"-+" | b"=="))
    {
        return Line::Border;
    }
    let row = Row::parse(number, text);
    let first_cell = row.filled_cells().next();
    let is_uniform = row.filled_cells().all(|token| Some(token) == first_cell);
    let has_rule = RULE_BYTES.count_in(text) >= 3;
    let has_cells = row.width() > 0 || text.matches(is_bar).count() >= 2 || text == NINE_SPACES;
    if has_cells && row.cells.iter().copied().all(Token::is_blank) && (is_uniform || !has_rule) {
        Line::Row(row)
    } else if has_rule || row.width() == 0 {
        Line::Border
    } else {
        Line::Text
    }
}
