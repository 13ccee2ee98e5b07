//! Removes what forums, documents and source code put around a row.

use std::borrow::Cow;

use crate::formats::import::token::{CELL_BYTES, Token};

/// What may stand between a puzzle and the solution beside it.
const ARROWS: [&str; 6] = [" --> ", " ==> ", " -> ", " => ", " >> ", " > "];

/// Returns the part of `text` that could be a row. The cells of an HTML or LaTeX table are separated by commas.
pub fn strip_markup(text: &str) -> Cow<'_, str> {
    let text = text
        .trim_start_matches("=>")
        .trim_start_matches('>')
        .trim_start_matches("[code]")
        .trim_end_matches("[/code]")
        .trim_end_matches("\"#;")
        .trim_matches('`');
    if text.contains("</") {
        return strip_tags(text).into();
    }
    if text.matches('&').count() >= 3 || text.trim_start().starts_with("\\setrow") {
        return strip_latex(text).into();
    }
    if text.matches("][").count() >= 8 && !text.contains(',') {
        return text.replace("][", ",").replace(['[', ']'], "").into();
    }
    if text.contains("| **") {
        return text.replace("**", "").into();
    }
    if let Some(arrow) = ARROWS
        .iter()
        .find(|arrow| text.find(*arrow).is_some_and(|offset| offset >= 9))
        && text.len() >= 21
    {
        return text.replace(arrow, " ").into();
    }
    match find_string_literal(text) {
        Some(string) if string.len() == 9 && !string.contains(['.', '0']) => {
            string.replace(' ', ".").into()
        }
        Some(string) => string.into(),
        None => find_array(text)
            .trim_start_matches("Row ")
            .trim_start_matches("row ")
            .into(),
    }
}

fn strip_tags(text: &str) -> String {
    let cells = text
        .rsplit_once("</td>")
        .map_or(text, |(cells, _)| cells)
        .replace("</td>", ",")
        .replace("&nbsp;", "");
    cells
        .split('<')
        .map(|part| part.split_once('>').map_or(part, |(_, content)| content))
        .collect()
}

fn strip_latex(text: &str) -> String {
    let row = text.split("\\\\").next().unwrap_or(text).replace("}{", ",");
    let mut parts = row.split('\\');
    let mut cells = parts.next().unwrap_or_default().to_owned();
    cells
        .extend(parts.map(|part| {
            part.trim_start_matches(|character: char| character.is_ascii_alphabetic())
        }));
    cells.replace(['{', '}', '$', '~'], "").replace('&', ",")
}

/// Returns the content of the only string in `text`, which may end on a later line, unless cells or other fields
/// are beside it.
fn find_string_literal(text: &str) -> Option<&str> {
    let (before, string, after) =
        ["\"\"\"", "'''", "\"", "'", "`"]
            .into_iter()
            .find_map(|quote| match *Vec::from_iter(text.splitn(4, quote)) {
                [before, string, after] => Some((before, string, after)),
                [before, string] if before.trim_end().ends_with(['=', '(', '#', 'R']) => {
                    Some((before, string, ""))
                }
                _ => None,
            })?;
    let starts_with_cells = before
        .split_whitespace()
        .next()
        .is_some_and(|word| word != "-" && word.bytes().all(|byte| CELL_BYTES.contains(byte)));
    let has_other_fields = before.contains(',') || after.matches([',', ';', '\t']).count() > 1;
    let is_alone = !starts_with_cells && !has_other_fields && !after.contains(char::is_numeric);
    (is_alone && string.len() >= 4).then(|| string.trim_end_matches("\\n"))
}

/// Removes the name, type or list marker before an array, and the comment after it.
fn find_array(mut text: &str) -> &str {
    let value_start = text.rfind('=').unwrap_or(0);
    let value = &text[value_start..];
    let is_type = |offset: &usize| {
        ["[]", "[,]", "[9]", "[9,9]", "[9, 9]"]
            .iter()
            .any(|size| value[*offset..].starts_with(size))
    };
    let bracket = value
        .match_indices(['[', '{'])
        .map(|(offset, _)| offset)
        .find(|offset| !is_type(offset));
    let parenthesis = || value.find('(').filter(|_| text.matches(',').count() >= 8);
    if let Some((before, array)) = bracket
        .or_else(parenthesis)
        .map(|offset| text.split_at(value_start + offset))
        && (before.contains(char::is_alphabetic) || before.trim() == "-")
        && array
            .split([',', ' ', ';'])
            .filter(|word| !word.is_empty())
            .count()
            != 3
    {
        text = array;
    }
    let code = text.split("//").next().unwrap_or(text);
    match code.rfind([']', '}']) {
        Some(end) if text.contains(['[', '{']) => &text[..=end],
        _ => text,
    }
}

/// Returns true if `text` lists pairs such as `(0, 1)`, whose numbers are not cells.
pub fn has_coordinate_pairs(text: &str) -> bool {
    let mut groups = text
        .split(['(', '['])
        .skip(1)
        .filter_map(|rest| rest.split_once([')', ']']));
    let is_pair = |group: &str| {
        group
            .split(',')
            .map(|number| number.trim().parse::<u8>().is_ok())
            .eq([true; 2])
    };
    groups.clone().count() >= 4 && groups.all(|(group, _)| is_pair(group))
}

/// Replaces each array of 81 cells in `text` by a run of 81 characters.
pub fn replace_arrays(text: &str) -> Cow<'_, str> {
    if text.len() < 2 * 81 || !text.as_bytes().contains(&b'[') {
        return text.into();
    }
    let (mut replaced, mut depth, mut start) = (String::new(), 0usize, 0);
    for (offset, bracket) in text.match_indices(['[', ']']) {
        if depth == 0 {
            replaced += &text[start..offset];
            start = offset;
        }
        depth = if bracket == "[" {
            depth + 1
        } else {
            depth.saturating_sub(1)
        };
        if depth == 0 {
            let array = &text[start..=offset];
            replaced += &convert_array_to_run(array)
                .map_or_else(|| array.to_owned(), |run| format!(" {run} "));
            start = offset + 1;
        }
    }
    (replaced + &text[start..]).into()
}

fn convert_array_to_run(array: &str) -> Option<String> {
    let split_cells = |part| str::split(part, ['[', ']', ',', ' ']).filter(|cell| !cell.is_empty());
    let convert_cell = |cell: &str| match Token::parse(cell.trim_matches(['"', '\''])) {
        Token::Number(number) => char::from_digit(number, 10),
        token => token.is_blank().then_some('.'),
    };
    let has_equal_rows = array
        .split(']')
        .all(|row| [0, 9, 81].contains(&split_cells(row).count()));
    let run: String = split_cells(array)
        .map(convert_cell)
        .collect::<Option<_>>()?;
    (run.len() == 81 && has_equal_rows).then_some(run)
}
