//! The text format of a Region Queens board.

use super::losses::{Loss, Losses};
use super::puzzle_format::{Exportable, ExportedText, PuzzleFormat};
use super::unsupported_feature::UnsupportedFeature;
use crate::formats::native::write_document;
use crate::formats::sanitize_label;
use crate::game::queens::Piece;
use crate::game::{RegionQueens, RegionSession};
use crate::region_queens::{RegionBoard, format_region_name};

/// A text format of a Region Queens board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum RegionFormat {
    /// The title as a comment, then one line per row with the letter of each square's region.
    Letters,
}

/// Returns the rows of `session`, with `names` for the regions if they are given and otherwise letters.
///
/// The label of a square with a queen is in square brackets. Labels are separated only if some are longer than others.
pub fn format_region_rows(session: &RegionSession, names: Option<&[String]>) -> Vec<String> {
    let format_name = |region: Option<u8>| match (region, names) {
        (Some(region), Some(names)) => names[usize::from(region)].clone(),
        (Some(region), None) => format_region_name(region.into()),
        (None, _) => ".".to_owned(),
    };
    let labels = Vec::from_iter(session.rules().iter().map(format_name));
    let has_queens = session.cells().iter().any(|piece| piece.is_queen());
    let width = labels.iter().map(|label| label.chars().count()).max();
    let width = width.unwrap_or_default();
    let format_square = |(label, piece): (&String, &Piece)| {
        if piece.is_queen() {
            format!("{:>1$}", format!("[{label}]"), width + 2)
        } else if has_queens {
            format!(" {label:>width$} ")
        } else {
            format!("{label:>width$}")
        }
    };
    let squares = Vec::from_iter(labels.iter().zip(session.cells()).map(format_square));
    let separator = if has_queens || width > 1 { " " } else { "" };
    let rows = squares.chunks(session.size());
    rows.map(|row| row.join(separator).trim_end().to_owned())
        .collect()
}

impl PuzzleFormat<RegionQueens> for RegionFormat {
    fn extension(self) -> &'static str {
        "txt"
    }

    fn format_separator(self, _: &RegionSession, _: &RegionSession) -> String {
        "\n".to_owned()
    }

    fn format_session(self, session: &RegionSession) -> Result<String, UnsupportedFeature> {
        if RegionBoard::new(session.rules()).is_err() {
            return Err(UnsupportedFeature::IncompleteRegions);
        }
        let title = session.metadata.title.as_deref();
        let comment = title.map(|title| format!("# {}", String::from_iter(sanitize_label(title))));
        let lines = comment.into_iter().chain(format_region_rows(session, None));
        Ok(lines.map(|line| line + "\n").collect())
    }

    fn find_losses(self, session: &RegionSession) -> Losses {
        let metadata = &session.metadata;
        let mut losses = Vec::new();
        if metadata.author.is_some() || metadata.rating.is_some() {
            losses.push(Loss::Labels);
        }
        if session.cells().contains(&Piece::Cross) {
            losses.push(Loss::PencilCrosses);
        }
        if metadata.rules_text.is_some() {
            losses.push(Loss::RulesText);
        }
        Losses::from_iter(losses)
    }
}

impl Exportable for RegionQueens {
    type Format = RegionFormat;

    /// Returns only the rows, which other programs can read, or a native document if the regions are incomplete.
    fn export_clipboard_text(session: &RegionSession) -> ExportedText {
        let format = RegionFormat::Letters;
        let rows_only = RegionSession::from_history(session.history.clone());
        match format.format_session(&rows_only) {
            Ok(text) => ExportedText {
                text,
                losses: format.find_losses(&rows_only),
            },
            Err(_) => ExportedText {
                text: write_document(&session.clone().into()),
                losses: Losses::default(),
            },
        }
    }
}
