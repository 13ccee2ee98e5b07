//! Clues as `row column digit`, usually after their count.

use super::sequences::is_wrapped_puzzle;
use super::tiling::is_conflict_free;
use super::{Assembly, Piece, ends_paragraph, take_paragraph};
use crate::formats::GridError;

use crate::formats::import::options::GridLayout;
use crate::formats::import::text::row::Row;
use crate::formats::import::token::Token;
use crate::formats::plausibility::MIN_CLUE_COUNT;
use crate::sudoku::Rules;

/// The minimum number of triples that are a puzzle without a count, if the input has nothing else.
const MIN_UNCOUNTED_TRIPLES: usize = 4;

const MAX_TRIPLE_COUNT: usize = Rules::MAX_SIDE * Rules::MAX_SIDE;

/// A triple and its line.
type Triple = (u64, [usize; 3]);

/// A line before triples: a count, or the side of a box and a count.
fn parse_header(row: &Row) -> Option<(Option<usize>, usize)> {
    match *(row.filled_cells().count() <= 4).then(|| row.parse_numbers())?? {
        [count] => Some((None, count)),
        [box_side @ 2..=5, count] => Some((Some(box_side * box_side), count)),
        _ => None,
    }
}

fn count_triples(rows: &[Row]) -> usize {
    rows.iter().take_while(|row| row.triple.is_some()).count()
}

/// Returns the number of rows at the start of `rows` that are triples, or corrupt lines among triples.
fn measure_body(rows: &[Row], count: Option<usize>) -> usize {
    // Without a count, only an empty line marks the next puzzle.
    let first_length = take_paragraph(rows, MAX_TRIPLE_COUNT).len();
    let is_puzzle =
        |rows: &[Row]| count_triples(take_paragraph(rows, MIN_CLUE_COUNT)) == MIN_CLUE_COUNT;
    let is_complete = count.map_or_else(|| is_puzzle(rows), |count| count == first_length);
    let rows = if is_complete && is_puzzle(&rows[first_length..]) {
        &rows[..first_length]
    } else {
        rows
    };
    let mut length = count_triples(rows);
    let mut triple_count = length;
    while let Some(row) = rows
        .get(length)
        .filter(|row| row.width() <= 6 && length < MAX_TRIPLE_COUNT)
    {
        let following_count = count_triples(&rows[length + 1..]);
        let is_header =
            parse_header(row).is_some_and(|(_, next_count)| next_count == following_count);
        let is_corrupt_triple = match count {
            // A corrupt triple may resemble a header, but it leaves the count right.
            Some(count) if is_header => count == triple_count + 1 + following_count,
            Some(count) => triple_count < count,
            None => !is_header && following_count > 0 && !row.follows_blank_line(),
        };
        if !is_corrupt_triple {
            break;
        }
        length += 1 + following_count;
        triple_count += following_count;
    }
    length
}

/// Reads one puzzle that has a line per triple.
pub fn assemble_triple_lines(rows: &[Row], assembly: &mut Assembly) -> Option<usize> {
    let header = parse_header(&rows[0]);
    // Any other short line directly above triples is a corrupt count or triple.
    let body_start = usize::from(rows[0].triple.is_none());
    // Among triples, a count that no triple follows is an empty puzzle or a truncated one.
    let follows_grid = matches!(assembly.pieces.last(), Some(Piece::Grid(_)));
    let is_lone_count =
        header.is_some_and(|(_, count)| count == 0 || follows_grid) && assembly.accepts_lone_count;
    let has_triples = rows.get(body_start).is_some_and(|row| {
        row.triple.is_some() && (header.is_some() || body_start == 0 || !row.follows_blank_line())
    });
    if rows[0].width() > 6 || !(has_triples || is_lone_count) || is_wrapped_puzzle(rows) {
        return None;
    }
    let row_count = body_start + measure_body(&rows[body_start..], header.map(|(_, count)| count));
    let mut body = &rows[body_start..row_count];
    if let [others @ .., last] = body
        && last.triple == Some([0; 3])
    {
        body = others;
    }
    let min_count = if assembly.is_whole_input {
        MIN_UNCOUNTED_TRIPLES
    } else {
        MIN_CLUE_COUNT
    };
    // Cells in lines of three have blanks in the last column too.
    let zero_count = body
        .iter()
        .filter(|row| row.triple.is_some_and(|triple| triple[2] == 0))
        .count();
    if (4 * zero_count > body.len() && body.len() >= 27)
        || (header.is_none() && body.len() < min_count)
    {
        return None;
    }
    let line = rows[0].line;
    let result = check_body(rows, header, body, assembly.options.find_side())
        .and_then(|(side, triples)| place_triples(side, &triples));
    match result {
        Ok(tokens) => assembly.push_grid(GridLayout::Triples, line, tokens),
        Err((_, GridError::DuplicateCell { .. } | GridError::TripleOutOfRange { .. }))
            if header.is_none()
                && body.len().is_multiple_of(27)
                && assembly.options.layout.is_none() =>
        {
            return None;
        }
        Err((line, error)) => assembly.push_error(line, error),
    }
    Some(row_count)
}

/// Returns the side and the triples of `body`, if they agree with the `header` in `rows[0]`.
fn check_body(
    rows: &[Row],
    header: Option<(Option<usize>, usize)>,
    body: &[Row],
    known_side: Option<usize>,
) -> Result<(usize, Vec<Triple>), (u64, GridError)> {
    if header.is_none() && rows[0].triple.is_none() {
        return Err((rows[0].line, GridError::InvalidTriple));
    }
    let parse_row = |row: &Row| {
        row.triple
            .map(|triple| (row.line, triple.map(usize::from)))
            .ok_or((row.line, GridError::InvalidTriple))
    };
    let triples: Vec<Triple> = body.iter().map(parse_row).collect::<Result<_, _>>()?;
    let found = triples.len();
    let side = match header {
        // As a count, this would be far too low.
        Some((None, side @ (9 | 16 | 25)))
            if found >= MIN_CLUE_COUNT.max(side * side / 5) && found != side =>
        {
            Some(side)
        }
        Some((_, expected)) if expected != found => {
            return Err((
                rows[0].line,
                GridError::WrongTripleCount { expected, found },
            ));
        }
        _ => header.and_then(|(side, _)| side),
    };
    Ok((side.or(known_side).unwrap_or(9), triples))
}

/// Returns the cells of a grid. Rows and columns count from 0 if two triples show that, and else from 1.
fn place_triples(side: usize, triples: &[Triple]) -> Result<Vec<Token>, (u64, GridError)> {
    let count_coordinates = |value: usize| {
        triples
            .iter()
            .filter(|(_, triple)| triple[..2].contains(&value))
            .count()
    };
    let first = usize::from(count_coordinates(0) < 2 || count_coordinates(side) > 0);
    let mut tokens = vec![Token::Empty; side * side];
    for &(line, [row, column, digit]) in triples {
        let ranges = [(row, first), (column, first), (digit, 1)];
        if let Some(&(value, _)) = ranges
            .iter()
            .find(|(value, first)| !(*first..first + side).contains(value))
        {
            return Err((line, GridError::TripleOutOfRange { value, side }));
        }
        let token = Token::Number(digit as u32);
        let previous = std::mem::replace(&mut tokens[(row - first) * side + column - first], token);
        if ![Token::Empty, token].contains(&previous) {
            return Err((line, GridError::DuplicateCell { row, column }));
        }
    }
    Ok(tokens)
}

/// Reads one 9×9 whose triples have any whitespace between them, or none as in `115 123`.
pub fn assemble_free_triples(rows: &[Row], assembly: &mut Assembly) -> Option<usize> {
    // Only the count can have a 0.
    let has_blank = rows[0].cells.iter().skip(2).any(|token| token.is_blank());
    (!has_blank && rows[0].width() > 0 && !rows[0].cells[0].is_blank()).then_some(())?;
    let paragraph = take_paragraph(rows, 3 * 81);
    let (row_count, values) =
        find_counted_values(rows).or_else(|| find_uncounted_values(paragraph))?;
    match place_values(rows[0].line, &values) {
        Ok(tokens) => assembly.push_grid(GridLayout::Triples, rows[0].line, tokens),
        Err((line, error)) => assembly.push_error(line, error),
    }
    Some(row_count)
}

/// Returns the cells of a 9×9 from the `values` of its triples, which start on `line`.
fn place_values(line: u64, values: &[usize]) -> Result<Vec<Token>, (u64, GridError)> {
    let triples = values.as_chunks().0.iter().map(|&triple| (line, triple));
    place_triples(9, &Vec::from_iter(triples))
}

/// Returns the number of rows and the values of the triples, if the first number of `rows` is their count.
fn find_counted_values(rows: &[Row]) -> Option<(usize, Vec<usize>)> {
    let mut values = rows[0].parse_numbers()?;
    let count = *values.first().filter(|count| (1..=81).contains(*count))?;
    let mut row_count = 1;
    while values.len() <= 3 * count && row_count <= 3 * count {
        values.extend(rows.get(row_count)?.parse_numbers()?);
        row_count += 1;
    }
    values.remove(0);
    // A digit is a count only if nothing follows, since it could also be the first cell of a full grid.
    let is_complete = if count > 9 {
        row_count == 1 || ends_paragraph(rows, row_count)
    } else {
        rows.len() == 1 && count > 1
    };
    (values.len() == 3 * count && is_complete && values.iter().all(|value| (1..=9).contains(value)))
        .then_some((row_count, values))
}

/// Returns the same for triples without a count, which must be a puzzle without conflicts.
fn find_uncounted_values(paragraph: &[Row]) -> Option<(usize, Vec<usize>)> {
    let is_packed = paragraph
        .iter()
        .flat_map(Row::words)
        .all(|word| word.len() == 3);
    let rows = if is_packed {
        paragraph
    } else {
        &paragraph[..1]
    };
    let characters = rows.iter().flat_map(Row::words).flat_map(str::chars);
    let values: Vec<usize> = characters
        .map(|character| character.to_digit(10).map(|value| value as usize))
        .collect::<Option<_>>()?;
    (values.len() >= 3 * MIN_CLUE_COUNT && values.len().is_multiple_of(3)).then_some(())?;
    let tokens = place_values(0, &values).ok()?;
    let clue_count = tokens.iter().filter(|token| !token.is_blank()).count();
    (3 * clue_count == values.len() && is_conflict_free(tokens.chunks(9), 9))
        .then_some((rows.len(), values))
}
