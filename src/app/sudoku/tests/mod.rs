//! Tests of the Sudoku editor, without threads or a window.

mod analysis;
mod entry;
mod explanation;
mod lifecycle;
mod pad;
mod rule_edit;
mod solutions;

use super::{EntryLayer, SelectionMode, SudokuCommand, SudokuEditor};
use crate::app::{AppContext, EditorAction, PuzzleEditor};
use crate::game::SudokuSession;
use crate::game::sudoku::Cell;
use crate::grid::{CellIndex, DigitGrid};
use crate::jobs::JobRunner;
use crate::storage::Preferences;
use crate::sudoku::Rules;
use crate::test_support::sudoku::{EASY_SOLUTION, create_classic_puzzle};

/// An editor whose jobs run only in [`Self::finish_jobs`].
struct TestEditor {
    editor: SudokuEditor,
    context: AppContext,
}

impl TestEditor {
    fn new(session: SudokuSession) -> Self {
        let mut context = AppContext::new(JobRunner::deferred(), Preferences::default());
        let editor = SudokuEditor::new(session, None, &mut context);
        Self { editor, context }
    }

    /// Returns an editor for the classic puzzle `line`, whose analysis is complete.
    fn from_line(line: &str) -> Self {
        let mut test = Self::new(create_session(line));
        test.finish_jobs();
        test
    }

    fn blank(side: usize) -> Self {
        Self::new(SudokuSession::blank(
            Rules::from_side(side).unwrap().clone(),
        ))
    }

    fn finish_jobs(&mut self) -> &mut Self {
        loop {
            self.editor.poll_jobs(&mut self.context);
            if !self.context.jobs.run_deferred_jobs() {
                assert!(self.context.jobs.try_recv_error().is_none());
                return self;
            }
        }
    }

    fn send_command(&mut self, command: SudokuCommand) -> &mut Self {
        self.editor.handle_command(command, &mut self.context);
        self
    }

    fn send_action(&mut self, action: EditorAction) -> &mut Self {
        self.editor.handle_action(action, &mut self.context);
        self
    }

    fn select_cell(&mut self, index: usize) -> &mut Self {
        self.send_command(SudokuCommand::Select(
            CellIndex::new(index),
            SelectionMode::Replace,
        ))
    }

    fn extend_selection(&mut self, index: usize) -> &mut Self {
        self.send_command(SudokuCommand::Select(
            CellIndex::new(index),
            SelectionMode::Extend,
        ))
    }

    fn type_numerals(&mut self, numerals: &str) -> &mut Self {
        for numeral in numerals.bytes() {
            self.send_command(SudokuCommand::TypeNumeral(
                numeral - b'0',
                EntryLayer::Current,
            ));
        }
        self
    }

    fn get_cell(&self, index: usize) -> Cell {
        self.editor.session().cells()[index]
    }

    fn get_grid(&self) -> DigitGrid {
        self.editor.session().to_grid(Cell::displayed_digit)
    }

    fn list_selected_indices(&self) -> Vec<usize> {
        to_indices(self.editor.selection().cells())
    }

    fn count_moves(&self) -> usize {
        self.editor.session().history.undo_stack().len()
    }
}

fn create_session(line: &str) -> SudokuSession {
    SudokuSession::from_puzzle(create_classic_puzzle(line).as_ref())
}

fn to_indices(cells: &[CellIndex]) -> Vec<usize> {
    cells.iter().map(|cell| cell.get()).collect()
}

/// Four cells of [`EASY_SOLUTION`] in which two digits can be swapped.
const SWAPPABLE_CELLS: [usize; 4] = [32, 35, 41, 44];

fn create_ambiguous_line() -> String {
    let mut line = EASY_SOLUTION.to_owned();
    for index in SWAPPABLE_CELLS {
        line.replace_range(index..=index, ".");
    }
    line
}
