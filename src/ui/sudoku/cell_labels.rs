//! The accessible names of the cells.

use std::cell::RefCell;
use std::collections::HashMap;

use crate::app::PuzzleEditor;
use crate::app::sudoku::SudokuEditor;
use crate::game::sudoku::{Cell, CellColour, Marks};
use crate::grid::{CellIndex, Coordinates, DigitSet};
use crate::i18n::{Localize, join_with_commas, message};
use crate::storage::Settings;
use crate::sudoku::Symbols;

impl Localize for CellColour {
    fn localize(&self) -> String {
        match self {
            Self::Orange => message!("play-colour-orange"),
            Self::Sky => message!("play-colour-sky"),
            Self::Green => message!("play-colour-green"),
            Self::Yellow => message!("play-colour-yellow"),
            Self::Blue => message!("play-colour-blue"),
            Self::Pink => message!("play-colour-pink"),
        }
    }
}

/// A state of a cell that the board shows by highlighting it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Highlight {
    Conflict,
    Mistake,
    ContradictoryClue,
    Differing,
    Filtered,
}

impl Localize for Highlight {
    fn localize(&self) -> String {
        match self {
            Self::Conflict => message!("play-cell-conflict"),
            Self::Mistake => message!("play-cell-mistake"),
            Self::ContradictoryClue => message!("play-cell-contradictory-clue"),
            Self::Differing => message!("play-cell-differing"),
            Self::Filtered => message!("play-cell-filtered"),
        }
    }
}

/// Everything that a cell's name depends on.
#[derive(PartialEq, Eq)]
struct CellDescription {
    coordinates: Coordinates,
    contents: Cell,
    marks: Marks,
    symbols: Symbols,
    highlights: Vec<Highlight>,
}

impl CellDescription {
    fn new(
        editor: &SudokuEditor,
        cell: CellIndex,
        settings: Settings,
        mistakes: &[CellIndex],
    ) -> Self {
        let session = editor.session();
        let contents = session.cells()[cell];
        let highlighted_cells = [
            (Highlight::Conflict, editor.visible_conflicts(settings)),
            (Highlight::Mistake, mistakes),
            (Highlight::ContradictoryClue, editor.visible_contradiction()),
            (Highlight::Differing, editor.results().differing_cells()),
        ];
        let mut highlights = Vec::new();
        for (highlight, cells) in highlighted_cells {
            if cells.contains(&cell) {
                highlights.push(highlight);
            }
        }
        if editor.is_filtered_cell(cell, settings) {
            highlights.push(Highlight::Filtered);
        }
        Self {
            coordinates: session.geometry().coordinates(cell),
            contents,
            marks: editor.compute_marks(cell, settings),
            symbols: session.symbols(),
            highlights,
        }
    }

    fn format_contents(&self) -> String {
        let format_digit = |digit| self.symbols.format_digit(digit);
        if let Some(clue) = self.contents.clue {
            return message!("play-cell-clue", digit = format_digit(clue));
        }
        match (self.contents.solver_digit, self.contents.player_digit) {
            (Some(solver_digit), Some(player_digit)) => message!(
                "play-cell-corrected",
                digit = format_digit(solver_digit),
                original = format_digit(player_digit)
            ),
            (Some(digit), None) => message!("play-cell-solved", digit = format_digit(digit)),
            (None, Some(digit)) => format_digit(digit).to_owned(),
            (None, None) => self.format_marks(),
        }
    }

    fn format_marks(&self) -> String {
        let join_digits = |digits: DigitSet| {
            Vec::from_iter(digits.iter().map(|digit| self.symbols.format_digit(digit))).join(" ")
        };
        let mut items = Vec::new();
        if !self.marks.centre.is_empty() {
            items.push(message!(
                "play-cell-centre-marks",
                digits = join_digits(self.marks.centre)
            ));
        }
        if !self.marks.corner.is_empty() {
            items.push(message!(
                "play-cell-corner-marks",
                digits = join_digits(self.marks.corner)
            ));
        }
        if items.is_empty() {
            return message!("play-cell-empty");
        }
        join_with_commas(items)
    }
}

impl Localize for CellDescription {
    fn localize(&self) -> String {
        let mut items = vec![self.coordinates.localize(), self.format_contents()];
        items.extend(self.contents.colour.as_ref().map(Localize::localize));
        items.extend(self.highlights.iter().map(Localize::localize));
        join_with_commas(items)
    }
}

struct CachedLabel {
    description: CellDescription,
    label: String,
}

/// The last name of each cell. While a screen reader is active, egui requests up to 625 names in every frame.
#[derive(Default)]
pub struct CellLabelCache(RefCell<HashMap<CellIndex, CachedLabel>>);

impl CellLabelCache {
    /// Returns the accessible name of `cell`, which is formatted only if it has changed.
    pub fn get_label(
        &self,
        editor: &SudokuEditor,
        cell: CellIndex,
        settings: Settings,
        mistakes: &[CellIndex],
    ) -> String {
        let description = CellDescription::new(editor, cell, settings, mistakes);
        let mut entries = self.0.borrow_mut();
        if let Some(entry) = entries.get(&cell)
            && entry.description == description
        {
            return entry.label.clone();
        }
        let label = description.localize();
        let entry = CachedLabel {
            description,
            label: label.clone(),
        };
        entries.insert(cell, entry);
        label
    }
}
