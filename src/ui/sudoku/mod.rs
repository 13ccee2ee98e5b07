//! The widgets of the Sudoku editor.

mod board;
mod cards;
mod cell_labels;
mod cell_pad;
mod cell_painter;
mod diagnosis;
mod diagnosis_painter;
mod edit_tab;
mod explain_tab;
mod keyboard;
mod keypad;
mod play_tab;
mod rule_controls;
mod rule_notices;
mod session_painter;
mod step_painter;
mod verdict;
mod view;
mod view_state;
