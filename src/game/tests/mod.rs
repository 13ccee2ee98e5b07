mod hint;
mod history;
mod queens;
mod queens_hint;
mod sudoku;
