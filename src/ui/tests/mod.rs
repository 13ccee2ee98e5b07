//! The window's flows, driven through its accessibility tree without a display.

mod choices;
mod driver;
mod files;
mod keyboard;
mod layout;
mod list_panel;
mod list_state;
mod lists;
mod menus;
mod playing;
mod queens;
mod random;
mod region_queens;
mod released;
mod sudoku;
mod watch;

use driver::TestWindow;
