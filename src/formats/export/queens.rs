//! The text formats of a queens board.

use super::losses::{Loss, Losses};
use super::puzzle_format::{Exportable, ExportedText, PuzzleFormat};
use super::unsupported_feature::UnsupportedFeature;
use crate::game::queens::Piece;
use crate::game::{Queens, QueensSession};
use crate::queens::Board;

/// A text format of a queens board. Each has one line per row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum QueensFormat {
    /// `Q` for a queen, `x` for a blocked square and `.` for a free square.
    Letters,
    /// 1 for a queen and 0 for any other square, separated by spaces.
    Matrix,
}

/// The characters of a [`QueensFormat`].
struct Notation {
    free: u8,
    blocked: u8,
    queen: u8,
    /// The distance between the characters of adjacent columns.
    column_stride: usize,
}

impl QueensFormat {
    fn notation(self) -> Notation {
        match self {
            Self::Letters => Notation {
                free: b'.',
                blocked: b'x',
                queen: b'Q',
                column_stride: 1,
            },
            Self::Matrix => Notation {
                free: b'0',
                blocked: b'0',
                queen: b'1',
                column_stride: 2,
            },
        }
    }

    /// Returns the text of `board`, with a terminator after each line.
    pub fn format_board(self, board: &Board) -> String {
        let notation = self.notation();
        let line_length = (board.size() - 1) * notation.column_stride + 2;
        let mut empty_line = vec![b' '; line_length];
        for column in 0..board.size() {
            empty_line[column * notation.column_stride] = notation.free;
        }
        empty_line[line_length - 1] = b'\n';
        let mut text = empty_line.repeat(board.size());
        for (squares, character) in [
            (board.blocked_squares(), notation.blocked),
            (board.queens(), notation.queen),
        ] {
            for square in squares {
                text[square.row * line_length + square.column * notation.column_stride] = character;
            }
        }
        String::from_utf8(text).expect("every notation is ASCII")
    }
}

impl PuzzleFormat<Queens> for QueensFormat {
    fn extension(self) -> &'static str {
        "txt"
    }

    fn format_separator(self, _: &QueensSession, _: &QueensSession) -> String {
        "\n".to_owned()
    }

    fn format_session(self, session: &QueensSession) -> Result<String, UnsupportedFeature> {
        let board = session.to_displayed_board();
        if self == Self::Matrix && !board.blocked_squares().is_empty() {
            return Err(UnsupportedFeature::BlockedSquares);
        }
        Ok(self.format_board(&board))
    }

    fn find_losses(self, session: &QueensSession) -> Losses {
        if session.cells().contains(&Piece::Cross) {
            Losses::from_iter([Loss::PencilCrosses])
        } else {
            Losses::default()
        }
    }
}

impl Exportable for Queens {
    type Format = QueensFormat;

    fn export_clipboard_text(session: &QueensSession) -> ExportedText {
        let format = QueensFormat::Letters;
        ExportedText {
            text: format.format_board(&session.to_displayed_board()),
            losses: format.find_losses(session),
        }
    }
}

/// Returns the one-based column of each row's queen, separated by spaces.
pub fn format_columns(columns: &[usize]) -> String {
    Vec::from_iter(columns.iter().map(|column| (column + 1).to_string())).join(" ")
}
