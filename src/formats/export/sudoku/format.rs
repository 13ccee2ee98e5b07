//! The list of Sudoku formats, and what each can represent.

use super::comments::{
    format_box_comment, format_size_comment, is_first_row_doubtful, may_be_notes,
    may_be_solution_pair, may_be_truncated_line,
};
use super::framed_grid::format_framed_digits;
use super::layouts::{
    CSV_HEADER, MAX_LABEL_BYTES, OPENSUDOKU_FOOTER, OPENSUDOKU_HEADER, format_csv_row,
    format_integer_rows, format_opensudoku_game, format_sdk, format_simple_sudoku, format_triples,
};
use super::line::{format_line, format_zero_filled_line, select_unambiguous_symbols};
use super::pencil_marks::{compute_puzzle_marks, format_pencil_marks};
use crate::formats::export::losses::{Loss, Losses};
use crate::formats::export::puzzle_format::{Exportable, ExportedText, PuzzleFormat};
use crate::formats::export::unsupported_feature::UnsupportedFeature;
use crate::formats::native::{DocumentTooLarge, write_document, write_limited_document};
use crate::formats::plausibility::resembles_queens_matrix;
use crate::game::sudoku::{Cell, MarkSource};
use crate::game::{Labels, Sudoku, SudokuSession};
use crate::grid::DigitGrid;

/// A text format of a Sudoku. Its string form is its name on the command line.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum SudokuFormat {
    /// One line per puzzle, with `.` for a blank.
    Line,
    /// Rows of integers, with 0 for a blank.
    Rows,
    /// The clue count, then `row column digit` lines.
    Triples,
    /// A framed grid, for forums and email.
    Forum,
    /// A framed grid of candidates.
    PencilMarks,
    /// The format of `SadMan` Sudoku and `SudoCue`.
    Sdk,
    /// One line per puzzle, with 0 for a blank.
    Sdm,
    /// The format of Simple Sudoku.
    #[strum(serialize = "ss")]
    SimpleSudoku,
    /// A table with one puzzle and its labels per row.
    Csv,
    /// The XML of `OpenSudoku`.
    #[strum(serialize = "opensudoku")]
    OpenSudoku,
    /// The native format, which holds the whole session.
    Json,
}

impl SudokuFormat {
    fn find_unsupported_feature(self, session: &SudokuSession) -> Option<UnsupportedFeature> {
        let rules = session.rules();
        let side = rules.side();
        let supports_side = match self {
            Self::Json => return None,
            Self::Line | Self::Rows | Self::Forum | Self::Csv => true,
            Self::Triples => side.isqrt().pow(2) == side,
            Self::PencilMarks | Self::Sdk | Self::Sdm | Self::SimpleSudoku | Self::OpenSudoku => {
                side == 9
            }
        };
        if !rules.is_plain() {
            Some(UnsupportedFeature::Rules(
                rules.variant().list_extra_rules(),
            ))
        } else if !supports_side {
            Some(UnsupportedFeature::Side(side))
        } else if self != Self::PencilMarks && session.has_exclusions() {
            Some(UnsupportedFeature::Exclusions)
        } else {
            None
        }
    }

    /// Returns true if the text of `session` includes the `part`.
    fn preserves(self, part: Loss, session: &SudokuSession) -> bool {
        match (self, part) {
            (Self::PencilMarks, Loss::PlayerDigits) => !session.has_exclusions(),
            // With exclusions the only grid is the puzzle's candidates, which preserves notes that equal them.
            (Self::PencilMarks, Loss::CentreMarks) if session.has_exclusions() => {
                let mut cells = session.cells().iter().zip(compute_puzzle_marks(session));
                cells
                    .all(|(cell, marks)| cell.centre_marks.is_empty() || cell.centre_marks == marks)
            }
            (Self::Json, _)
            | (Self::PencilMarks, Loss::CentreMarks)
            | (Self::Sdk, Loss::PlayerDigits | Loss::CentreMarks | Loss::Colours) => true,
            (Self::Sdk | Self::Csv | Self::OpenSudoku, Loss::Labels) => {
                let mut labels = session.metadata.labels().iter();
                labels.all(|label| label.len() <= MAX_LABEL_BYTES)
            }
            _ => false,
        }
    }

    /// Returns a comment that states the boxes or the size of `session`, if a reader would otherwise doubt its `clues`.
    fn format_comment(self, session: &SudokuSession, clues: &DigitGrid) -> Option<String> {
        let rules = session.rules();
        if matches!(self, Self::Line | Self::Rows | Self::Csv)
            && let Some(comment) = format_box_comment(rules, clues)
        {
            return Some(comment);
        }
        let is_doubtful = match self {
            Self::Triples | Self::Sdk | Self::Csv | Self::OpenSudoku | Self::Json => false,
            _ if resembles_queens_matrix(clues.as_bytes()) => true,
            Self::Rows => is_first_row_doubtful(rules, clues),
            // The frame of a 9×9 shows that its first row is not a header.
            Self::Forum => rules.side() != 9 && is_first_row_doubtful(rules, clues),
            _ => false,
        };
        is_doubtful.then(|| format_size_comment(session))
    }

    /// Returns true if `previous` and `next` could otherwise read as one puzzle, or `next` as a fragment.
    fn needs_size_comment(self, previous: &SudokuSession, next: &SudokuSession) -> bool {
        may_be_solution_pair(previous, next)
            || (self == Self::Line && may_be_truncated_line(previous, next))
            || (self == Self::PencilMarks && may_be_notes(previous, next))
    }
}

impl PuzzleFormat<Sudoku> for SudokuFormat {
    fn extension(self) -> &'static str {
        match self {
            Self::Line | Self::Rows | Self::Triples | Self::Forum | Self::PencilMarks => "txt",
            Self::Sdk => "sdk",
            Self::Sdm => "sdm",
            Self::SimpleSudoku => "ss",
            Self::Csv => "csv",
            Self::OpenSudoku => "opensudoku",
            Self::Json => "json",
        }
    }

    fn header(self) -> &'static str {
        match self {
            Self::Csv => CSV_HEADER,
            Self::OpenSudoku => OPENSUDOKU_HEADER,
            _ => "",
        }
    }

    fn footer(self) -> &'static str {
        match self {
            Self::OpenSudoku => OPENSUDOKU_FOOTER,
            _ => "",
        }
    }

    fn format_separator(self, previous: &SudokuSession, next: &SudokuSession) -> String {
        let gap = match self {
            Self::Csv | Self::OpenSudoku | Self::Json => return String::new(),
            Self::Line | Self::Sdm => "",
            Self::Rows
            | Self::Triples
            | Self::Forum
            | Self::PencilMarks
            | Self::Sdk
            | Self::SimpleSudoku => "\n",
        };
        let mut separator = gap.to_owned();
        if self.needs_size_comment(previous, next) {
            separator += &format_size_comment(next);
        }
        separator
    }

    fn format_session(self, session: &SudokuSession) -> Result<String, UnsupportedFeature> {
        if let Some(feature) = self.find_unsupported_feature(session) {
            return Err(feature);
        }
        let clue_grid = session.to_grid(|cell| cell.clue);
        let clues = clue_grid.as_ref();
        let geometry = session.geometry();
        let labels = session.metadata.labels();
        let symbols = select_unambiguous_symbols(session.symbols(), clues);
        let text = match self {
            Self::Line => format_line(clues, symbols) + "\n",
            Self::Rows => format_integer_rows(clues, geometry),
            Self::Triples => format_triples(clues, geometry),
            Self::Forum => format_framed_digits(clues, geometry, symbols),
            Self::PencilMarks => format_pencil_marks(session),
            Self::Sdk => format_sdk(session),
            Self::Sdm => format_zero_filled_line(clues) + "\n",
            Self::SimpleSudoku => format_simple_sudoku(clues),
            Self::Csv => format_csv_row(clues, symbols, labels),
            Self::OpenSudoku => format_opensudoku_game(clues, labels),
            Self::Json => {
                write_limited_document(&session.clone().into())
                    .map_err(|DocumentTooLarge| UnsupportedFeature::DocumentSize)?
                    .text
            }
        };
        Ok(match self.format_comment(session, &clue_grid) {
            Some(comment) => comment + &text,
            None => text,
        })
    }

    fn merge_layers(self, session: &SudokuSession) -> SudokuSession {
        if self == Self::Json {
            return session.clone();
        }
        let has_player_layer = self.preserves(Loss::PlayerDigits, session);
        session.resolve_marks(MarkSource::Manual).map_cells(|cell| {
            let mut cell = cell.adopt_solver_digit();
            if !has_player_layer {
                cell.clue = cell.clue.or(cell.player_digit.take());
            }
            cell
        })
    }

    fn find_losses(self, session: &SudokuSession) -> Losses {
        if self == Self::Json && exceeds_size_with_history(session) {
            return Losses::from_iter([Loss::OldestMoves]);
        }
        let parts = find_optional_parts(session).iter();
        parts
            .filter(|&part| !self.preserves(part, session))
            .collect()
    }
}

impl Exportable for Sudoku {
    type Format = SudokuFormat;

    /// Returns the displayed digits as one line if that can represent the puzzle, and else the native format.
    fn export_clipboard_text(session: &SudokuSession) -> ExportedText {
        let text = if SudokuFormat::Line
            .find_unsupported_feature(session)
            .is_none()
        {
            let digits = session.to_grid(Cell::displayed_digit);
            let symbols = select_unambiguous_symbols(session.symbols(), digits.as_ref());
            let comment = SudokuFormat::Line.format_comment(session, &digits);
            comment.unwrap_or_default() + &format_line(digits.as_ref(), symbols)
        } else {
            write_document(&session.clone().into())
        };
        ExportedText {
            text,
            losses: Losses::default(),
        }
    }
}

/// Returns true if the native document of `session` omits moves.
fn exceeds_size_with_history(session: &SudokuSession) -> bool {
    let history = &session.history;
    history.undo_stack().len() + history.redo_stack().len() > 0
        && write_limited_document(&session.clone().into())
            .is_ok_and(|document| document.omitted_move_count > 0)
}

/// Returns the parts that `session` has in addition to its puzzle.
fn find_optional_parts(session: &SudokuSession) -> Losses {
    let mut has_player_digits = false;
    let mut has_solver_digits = false;
    let mut has_centre_marks = false;
    let mut has_corner_marks = false;
    let mut has_colours = false;
    for cell in session.cells() {
        has_player_digits |= cell.player_digit.is_some();
        has_solver_digits |= cell.solver_digit.is_some();
        has_centre_marks |= !cell.centre_marks.is_empty();
        has_corner_marks |= !cell.corner_marks.is_empty();
        has_colours |= cell.colour.is_some();
    }
    [
        (Loss::Labels, session.metadata.labels() != Labels::default()),
        (Loss::RulesText, session.metadata.rules_text.is_some()),
        (Loss::PlayerDigits, has_player_digits),
        (Loss::SolverDigits, has_solver_digits),
        (Loss::CentreMarks, has_centre_marks),
        (Loss::CornerMarks, has_corner_marks),
        (Loss::Colours, has_colours),
    ]
    .into_iter()
    .filter_map(|(part, is_present)| is_present.then_some(part))
    .collect()
}
