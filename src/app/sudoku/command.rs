//! The commands of the Sudoku editor.

use super::{CandidateFilter, EntryLayer, PadKey, RuleEdit, SelectionMode, UndecidedDisplay};
use crate::app::{Command, EditorCommand};
use crate::game::sudoku::InputMode;
use crate::grid::{CellIndex, Digit};
use crate::jobs::explain::StepQuery;
use crate::jobs::sudoku::RedundancyQuery;
use crate::sudoku::Symbols;
use crate::sudoku::diagnosis::Repair;

/// A command that only the Sudoku editor supports.
#[derive(Clone, Debug, PartialEq)]
pub enum SudokuCommand {
    /// Enters the active pad key in the cell, or else selects only that cell.
    ClickCell(CellIndex),
    Select(CellIndex, SelectionMode),
    /// Selects the cells that display the same digit as this one, or else the same marks or colour.
    SelectSimilar(CellIndex),
    SelectAll,
    ClearSelection,
    /// Selects the cell at an offset from the cursor, wrapping at the edges.
    MoveCursor {
        row_offset: isize,
        column_offset: isize,
        mode: SelectionMode,
    },
    /// Enters the key in the selection or, if that has no cell to enter it in, makes it the active key.
    PressPadKey(PadKey),
    /// Enters the digit of a letter key. `None` erases.
    EnterDigit(Option<Digit>, EntryLayer),
    /// A numeral key from 0 to 9, which on a large grid can be half of a number.
    TypeNumeral(u8, EntryLayer),
    /// Erases the selection or, in the Edit tab, the previous keystroke.
    Backspace,
    SetInputMode(InputMode),
    CycleInputMode,
    FillMarks,
    /// Turns this highlight on in place of any other, or off if it is on.
    ToggleFilter(CandidateFilter),
    /// Applies a hint that is fully revealed, and reveals more of any other.
    AdvanceHint,
    /// Lists the steps that precede the current hint in the Explain tab.
    ListEarlierSteps,
    UndoToFirstMistake,
    /// Shows the solution at this offset from the displayed one.
    BrowseSolutions(isize),
    CountAllSolutions,
    /// Diagnoses a grid that is too large for an automatic diagnosis.
    Diagnose,
    /// Changes the clues or a cage as the diagnosis proposes.
    ApplyRepair(Repair),
    SetUndecidedDisplay(UndecidedDisplay),
    SearchRedundantClues(RedundancyQuery),
    Explain(StepQuery),
    SelectStep(usize),
    ApplyStep,
    EditRules(RuleEdit),
    /// Reports that the text in the cage sum field is not a number.
    ReportInvalidCageSum,
    SetSymbols(Symbols),
}

impl From<SudokuCommand> for Command {
    fn from(command: SudokuCommand) -> Self {
        Self::Editor(EditorCommand::Sudoku(command))
    }
}
