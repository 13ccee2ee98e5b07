//! The player's entries that follow a grid: the sections of `.sdk`, and Simple Sudoku's moves.

use super::draft::{Clues, Content};
use super::token::collect_distinct_digits;
use crate::game::sudoku::{Cell, CellColour};
use crate::grid::{CellIndex, Digit, DigitGrid, DigitSet};
use strum::VariantArray;

/// The role of the next grid, which a line such as `[State]` announces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Section {
    Puzzle,
    State,
    PencilMarks,
    #[strum(serialize = "colours", serialize = "colors")]
    Colours,
}

/// A move that Simple Sudoku saves under its grid, as Gilles Arcas's sudosol reads it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// `I`, the cell from 00, and the digit.
    Insert(CellIndex, Digit),
    /// `E`, the cell, its index among the cells of one step, and the candidates to remove.
    Exclude(CellIndex, DigitSet),
}

impl Move {
    pub fn parse(text: &str) -> Option<Self> {
        let numerals = text.strip_prefix(['I', 'E'])?;
        numerals
            .bytes()
            .all(|byte| byte.is_ascii_digit())
            .then_some(())?;
        let cell = CellIndex::new(
            numerals
                .get(..2)?
                .parse()
                .ok()
                .filter(|&index| index < 81)?,
        );
        let parse_digits = |offset: usize| {
            collect_distinct_digits(numerals.get(offset..)?.bytes().map(|byte| byte - b'0'))
        };
        if text.starts_with('I') {
            Some(Self::Insert(cell, parse_digits(2)?.to_single()?))
        } else {
            Some(Self::Exclude(
                cell,
                parse_digits(4).filter(|digits| !digits.is_empty())?,
            ))
        }
    }
}

impl Clues {
    /// Stores `content`, a grid of the same side, as the entries that `section` names. Returns false for other content.
    pub fn apply_section(&mut self, section: Section, content: &Content) -> bool {
        let values: Vec<DigitSet> = match content {
            Content::Clues(grid) => grid
                .digits
                .iter()
                .map(|&value| Digit::new(value).into())
                .collect(),
            Content::Candidates(marks) => marks.iter().map(|cell| cell.digits).collect(),
            Content::Regions(_) | Content::Session(_) => return false,
        };
        if section == Section::Puzzle || values.len() != self.digits.len() {
            return false;
        }
        self.entries.resize(values.len(), Cell::default());
        for ((cell, &clue), digits) in self.entries.iter_mut().zip(&self.digits).zip(values) {
            match section {
                Section::State if clue == 0 => cell.player_digit = digits.to_single(),
                Section::PencilMarks if clue == 0 && cell.player_digit.is_none() => {
                    cell.centre_marks = digits;
                }
                Section::Colours => {
                    let colours = CellColour::VARIANTS;
                    cell.colour = digits
                        .first()
                        .map(|digit| colours[digit.index() % colours.len()]);
                }
                _ => {}
            }
        }
        true
    }

    /// Applies `player_move` to a 9×9.
    pub fn apply_move(&mut self, player_move: Move) {
        self.entries.resize(self.digits.len(), Cell::default());
        match player_move {
            Move::Insert(cell, digit) if self.digits[cell] == 0 => {
                self.entries[cell].player_digit = Some(digit);
                self.entries[cell].centre_marks = DigitSet::EMPTY;
                for &peer in self.rules.peers(cell) {
                    self.entries[peer].centre_marks.remove(digit);
                }
            }
            Move::Insert(..) => {}
            Move::Exclude(cell, digits) => {
                self.fill_missing_notes();
                self.entries[cell].centre_marks -= digits;
            }
        }
    }

    /// Gives each empty cell without notes all of its candidates, which Simple Sudoku shows from the start.
    fn fill_missing_notes(&mut self) {
        let cells = self.digits.iter().zip(&self.entries);
        let grid: DigitGrid = cells
            .map(|(&clue, cell)| Digit::new(clue).or(cell.player_digit))
            .collect();
        for cell in self.rules.geometry().cells() {
            if grid.get(cell).is_none() && self.entries[cell].centre_marks.is_empty() {
                self.entries[cell].centre_marks =
                    self.rules.compute_candidates(grid.as_ref(), cell);
            }
        }
    }
}
