//! What the Sudoku board displays in addition to its digits.

use std::time::Instant;

use super::{CandidateFilter, DetailLevel, Hint, PadKey, PositionedStep, SudokuEditor};
use crate::app::{PuzzleEditor, Tab};
use crate::game::SudokuSession;
use crate::game::sudoku::{Cell, InputMode, MarkSource, Marks};
use crate::grid::{CellIndex, Digit, DigitSet};
use crate::storage::Settings;
use crate::sudoku::diagnosis::Diagnosis;

impl SudokuEditor {
    /// Returns the cells that are marked because their digit violates a rule. In the Edit tab, they always are.
    pub fn visible_conflicts(&self, settings: Settings) -> &[CellIndex] {
        if settings.marks_conflicts || self.tab == Tab::Edit {
            &self.board.conflicts
        } else {
            &[]
        }
    }

    /// Returns the cells that are marked because Check, or checking as the player goes, found a mistake.
    pub fn list_visible_mistakes(&self, settings: Settings) -> Vec<CellIndex> {
        if let Some(mistakes) = self.results().mistakes() {
            return mistakes.list_cells();
        }
        match self.analysis().unique_solution() {
            Some(solution) if settings.marks_wrong_digits => {
                self.session().find_wrong_digits(solution)
            }
            _ => Vec::new(),
        }
    }

    /// Returns the time at which the player completed the puzzle, until the next edit.
    pub fn completion_time(&self) -> Option<Instant> {
        self.board.completion_time
    }

    /// Returns the pencil marks that `cell` displays.
    pub fn compute_marks(&self, cell: CellIndex, settings: Settings) -> Marks {
        let session = self.session();
        let mut settings = settings;
        // Candidates in every cell would hide the clues that are being typed.
        settings.has_automatic_candidates &= self.tab != Tab::Edit;
        let candidates = self.board.candidates[cell];
        session.cells()[cell].compute_marks(candidates, session.rules(), settings.mark_source())
    }

    /// Returns the active pad digit, or else the digit that every selected cell displays.
    pub fn highlighted_digit(&self) -> Option<Digit> {
        if let Some(PadKey::Digit(digit)) = self.active_key() {
            return (self.input_mode() != InputMode::Colour).then_some(digit);
        }
        let get_digit = |&cell: &CellIndex| self.session().cells()[cell].displayed_digit();
        let digit = get_digit(&self.selection().cursor()?)?;
        let mut digits = self.selection().cells().iter().map(get_digit);
        digits.all(|other| other == Some(digit)).then_some(digit)
    }

    pub fn filter(&self) -> Option<CandidateFilter> {
        self.filter
    }

    /// Returns true if the candidate filter highlights `cell`.
    pub fn is_filtered_cell(&self, cell: CellIndex, settings: Settings) -> bool {
        self.filter.is_some_and(|filter| {
            let marks = self.compute_marks(cell, settings);
            filter.matches(marks, self.board.candidates[cell], self.highlighted_digit())
        })
    }

    /// Returns the hint while its card is displayed.
    pub fn visible_hint(&self) -> Option<&Hint> {
        if self.tab == Tab::Play {
            self.results().hint()
        } else {
            None
        }
    }

    /// Returns the step whose diagram replaces the player's marks.
    pub fn visible_step(&self) -> Option<PositionedStep<'_>> {
        if self.tab == Tab::Explain {
            return self.results().explanation.as_ref()?.selected_step();
        }
        let hint = self.visible_hint()?;
        let has_diagram = hint.detail_level == DetailLevel::Full && !hint.is_diagram_hidden;
        has_diagram.then(|| PositionedStep {
            step: hint.step(),
            position: &hint.position,
        })
    }

    /// Returns the diagnosis while the board displays it.
    pub fn visible_diagnosis(&self) -> Option<&Diagnosis> {
        match self.tab {
            Tab::Play | Tab::Edit | Tab::List => self.analysis().diagnosis.as_ref(),
            Tab::Explain | Tab::Watch => None,
        }
    }

    /// Returns the digits that each cell has in some solution, while they are displayed.
    pub fn visible_possible_digits(&self) -> Option<&[DigitSet]> {
        self.visible_diagnosis()?;
        self.analysis().find_possible_digits(self.undecided_display)
    }

    /// Returns the clues that together allow no solution, while the diagnosis is displayed.
    pub fn visible_contradiction(&self) -> &[CellIndex] {
        self.visible_diagnosis()
            .map_or(&[], Diagnosis::conflict_clues)
    }

    /// Returns what the board displays: the position of a step in Explain, or else the player's entries.
    pub(super) fn to_displayed_session(&self, settings: Settings) -> SudokuSession {
        let session = self.session();
        let (Tab::Explain, Some(PositionedStep { position, .. })) = (self.tab, self.visible_step())
        else {
            let displayed = match settings.mark_source() {
                MarkSource::Manual => session.map_cells(|cell| cell),
                MarkSource::Automatic => session.resolve_marks(MarkSource::Automatic),
            };
            return SudokuSession {
                stats: session.stats,
                ..displayed
            };
        };
        let create_cell = |cell: CellIndex| {
            let Cell { clue, excluded, .. } = session.cells()[cell];
            let digit = position.grid().get(cell);
            Cell {
                clue,
                excluded,
                player_digit: if clue.is_some() { None } else { digit },
                centre_marks: position.candidates()[cell],
                ..Cell::default()
            }
        };
        session.with_cells(session.geometry().cells().map(create_cell).collect())
    }
}
