//! Converts keystrokes to entries in the selected cells.

use std::time::{Duration, Instant};

use super::board::BoardState;
use crate::app::AppContext;
use crate::game::sudoku::InputMode;
use crate::grid::{CellIndex, Digit};
use crate::i18n::message;
use crate::sudoku::Symbols;

/// Outside Clues mode, the maximum interval between the two numerals of one number.
const NUMERAL_TIMEOUT: Duration = Duration::from_millis(1200);

/// The layer that a keystroke changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryLayer {
    /// The layer of the current input mode.
    Current,
    /// The corner marks, in any input mode.
    Corner,
    /// The centre marks, in any input mode.
    Centre,
}

/// A key of the on-screen pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadKey {
    /// A digit or, in Colour mode, the colour with that number.
    Digit(Digit),
    Erase,
}

impl PadKey {
    /// Returns the digit, or `None` to erase.
    pub fn to_digit(self) -> Option<Digit> {
        match self {
            Self::Digit(digit) => Some(digit),
            Self::Erase => None,
        }
    }
}

/// A numeral that was entered as a digit and can still become the first half of a two-figure number.
#[derive(Clone, Copy)]
struct PendingNumeral {
    tens: u8,
    time: Instant,
    /// True if entering it recorded a move, which the complete number replaces.
    has_recorded_move: bool,
    /// The value of [`BoardState::move_count`] after it was entered. Any later move ends the number.
    move_count: u64,
}

/// The input mode and any incomplete number.
pub struct DigitEntry {
    pub mode: InputMode,
    /// The pad key that a click on a cell enters, in digit-first input.
    pub active_key: Option<PadKey>,
    /// The number of clues and blanks that were entered since the selection was last moved by hand.
    consecutive_count: usize,
    pending_numeral: Option<PendingNumeral>,
}

impl DigitEntry {
    pub fn new(mode: InputMode) -> Self {
        Self {
            mode,
            active_key: None,
            consecutive_count: 0,
            pending_numeral: None,
        }
    }

    /// Makes the next numeral start a new number.
    pub fn reset_number(&mut self) {
        self.pending_numeral = None;
    }

    /// Records that the user moved the selection, which ends a number and digit-first input.
    pub fn handle_selection_change(&mut self) {
        self.reset_number();
        self.active_key = None;
        self.consecutive_count = 0;
    }

    /// Selects `mode`. A digit and the colour with its number are different keys, so that change ends digit-first input.
    pub fn set_mode(&mut self, mode: InputMode) {
        let is_digit_mode = |mode| !matches!(mode, InputMode::Colour | InputMode::Clues);
        if mode != self.mode && !(is_digit_mode(mode) && is_digit_mode(self.mode)) {
            self.active_key = None;
        }
        self.mode = mode;
    }

    pub fn cycle_mode(&mut self) {
        self.set_mode(match self.mode {
            InputMode::Clues => InputMode::Clues,
            InputMode::Digits => InputMode::Corner,
            InputMode::Corner => InputMode::Centre,
            InputMode::Centre => InputMode::Colour,
            InputMode::Colour => InputMode::Digits,
        });
    }

    /// Returns true if clues were typed through the whole last row, which ends the entry of a grid.
    pub fn has_completed_grid(&self, board: &BoardState) -> bool {
        self.mode == InputMode::Clues
            && board.selection.cells().is_empty()
            && self.consecutive_count >= board.session.rules().side()
    }

    /// Returns true if the numeral 0 would be part of a digit, rather than erase.
    pub fn is_zero_a_digit(&self, board: &BoardState) -> bool {
        board.session.symbols() == Symbols::Hex || self.get_pending_numeral(board).is_some()
    }

    /// Enters `key` in the selection or, if that has no cell to enter it in, toggles it as the active key.
    pub fn press_pad_key(&mut self, key: PadKey, board: &mut BoardState, context: &mut AppContext) {
        let mut selection = board.selection.cells().iter();
        if selection.all(|&cell| self.is_locked(cell, board)) {
            board.selection.clear();
            self.active_key = (self.active_key != Some(key)).then_some(key);
            context.clear_status();
        } else {
            self.enter_digit(key.to_digit(), EntryLayer::Current, board, context);
            // With the mouse, only Start playing ends the entry of a grid.
            self.consecutive_count = 0;
        }
    }

    /// Enters `key` in `cell`. On a clue, it makes that digit the active key instead.
    pub fn enter_key_in_cell(
        &mut self,
        key: PadKey,
        cell: CellIndex,
        board: &mut BoardState,
        context: &mut AppContext,
    ) {
        if self.is_locked(cell, board) {
            self.active_key = board.session.cells()[cell].clue.map(PadKey::Digit);
        } else {
            write_cells(self.mode, &[cell], key.to_digit(), board, context);
        }
    }

    fn is_locked(&self, cell: CellIndex, board: &BoardState) -> bool {
        !matches!(self.mode, InputMode::Clues | InputMode::Colour)
            && board.session.cells()[cell].clue.is_some()
    }

    fn resolve_mode(&self, layer: EntryLayer) -> InputMode {
        match layer {
            EntryLayer::Current => self.mode,
            EntryLayer::Corner => InputMode::Corner,
            EntryLayer::Centre => InputMode::Centre,
        }
    }

    /// Enters `digit`, or erases if it is `None`. A digit greater than the side is ignored.
    pub fn enter_digit(
        &mut self,
        digit: Option<Digit>,
        layer: EntryLayer,
        board: &mut BoardState,
        context: &mut AppContext,
    ) {
        self.commit_pending_numeral(layer, board);
        let is_colour = self.resolve_mode(layer) == InputMode::Colour;
        if is_colour || digit.is_none_or(|digit| board.session.rules().digits().contains(digit)) {
            self.write_selection(digit, layer, board, context);
            self.advance_cursor(layer, board);
        }
    }

    /// Handles the key of `numeral`, from 0 to 9.
    pub fn type_numeral(
        &mut self,
        numeral: u8,
        layer: EntryLayer,
        board: &mut BoardState,
        context: &mut AppContext,
    ) {
        let digit = match board.session.symbols() {
            _ if self.resolve_mode(layer) == InputMode::Colour => Digit::new(numeral),
            Symbols::Numbers => return self.type_decimal_numeral(numeral, layer, board, context),
            Symbols::Hex => Digit::new(numeral + 1),
            Symbols::DigitsThenLetters | Symbols::Letters => Digit::new(numeral),
        };
        self.enter_digit(digit, layer, board, context);
    }

    fn type_decimal_numeral(
        &mut self,
        numeral: u8,
        layer: EntryLayer,
        board: &mut BoardState,
        context: &mut AppContext,
    ) {
        let side = board.session.rules().side() as u8;
        if let Some(pending) = self.get_pending_numeral(board)
            && (self.mode == InputMode::Clues || pending.time.elapsed() < NUMERAL_TIMEOUT)
            && let number = 10 * pending.tens + numeral
            && number <= side
        {
            self.reset_number();
            if pending.has_recorded_move {
                board.edit(context, |session| session.history.undo());
            }
            self.enter_digit(Digit::new(number), layer, board, context);
        } else if (1..=side / 10).contains(&numeral) {
            self.commit_pending_numeral(layer, board);
            let is_changed = self.write_selection(Digit::new(numeral), layer, board, context);
            self.pending_numeral = Some(PendingNumeral {
                tens: numeral,
                time: Instant::now(),
                has_recorded_move: is_changed,
                move_count: board.move_count,
            });
        } else {
            self.enter_digit(Digit::new(numeral), layer, board, context);
        }
    }

    /// Erases the selection. In Clues mode, a cursor on a blank first moves to the previous cell.
    pub fn erase_backward(&mut self, board: &mut BoardState, context: &mut AppContext) {
        if self.mode == InputMode::Clues
            && let Some(cell) = board.selection.single_cell()
            && board.session.cells()[cell].clue.is_none()
        {
            let previous_cell = CellIndex::new(cell.get().saturating_sub(1));
            board.selection.replace([previous_cell]);
        }
        self.write_selection(None, EntryLayer::Current, board, context);
    }

    fn get_pending_numeral(&self, board: &BoardState) -> Option<PendingNumeral> {
        self.pending_numeral
            .filter(|pending| pending.move_count == board.move_count)
    }

    fn commit_pending_numeral(&mut self, layer: EntryLayer, board: &mut BoardState) {
        if self.get_pending_numeral(board).is_some() {
            self.reset_number();
            self.advance_cursor(layer, board);
        }
    }

    /// Returns true if the session changed.
    fn write_selection(
        &self,
        digit: Option<Digit>,
        layer: EntryLayer,
        board: &mut BoardState,
        context: &mut AppContext,
    ) -> bool {
        let selection = board.selection.cells().to_vec();
        write_cells(self.resolve_mode(layer), &selection, digit, board, context)
    }

    /// In Clues mode, moves the cursor to the next cell, so that a grid is typed in row-major order.
    fn advance_cursor(&mut self, layer: EntryLayer, board: &mut BoardState) {
        if self.resolve_mode(layer) != InputMode::Clues {
            return;
        }
        let Some(cell) = board.selection.single_cell() else {
            return;
        };
        self.consecutive_count += 1;
        let next_index = cell.get() + 1;
        if next_index < board.session.rules().cell_count() {
            board.selection.replace([CellIndex::new(next_index)]);
        } else {
            // The cursor does not wrap, so that a surplus keystroke cannot overwrite the first clue.
            board.selection.clear();
        }
    }
}

/// Enters `digit` in the `mode` layer of `cells`, and says why if that has no effect. Returns true if it has one.
fn write_cells(
    mode: InputMode,
    cells: &[CellIndex],
    digit: Option<Digit>,
    board: &mut BoardState,
    context: &mut AppContext,
) -> bool {
    let source = context.preferences.settings.mark_source();
    let is_changed = board.edit(context, |session| match digit {
        Some(digit) if mode == InputMode::Centre => {
            session.toggle_centre_mark(cells, digit, source)
        }
        _ => session.enter_digit(mode, cells, digit),
    });
    if is_changed {
        return true;
    }
    let contents = Vec::from_iter(cells.iter().map(|&cell| board.session.cells()[cell]));
    let is_marking = matches!(mode, InputMode::Corner | InputMode::Centre);
    let has_empty_cell = contents.iter().any(|cell| cell.displayed_digit().is_none());
    if cells.is_empty() {
        context.set_status(message!("play-status-no-selection"));
    } else if mode != InputMode::Clues && contents.iter().all(|cell| cell.clue.is_some()) {
        context.set_status(message!("play-status-clue-selected"));
    } else if let Some(digit) = digit
        && is_marking
        && has_empty_cell
    {
        let digit = board.session.symbols().format_digit(digit);
        context.set_status(message!("play-status-mark-ruled-out", digit = digit));
    }
    false
}
