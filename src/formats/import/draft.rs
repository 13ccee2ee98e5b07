//! The values that pass between the stages of the importer.

use super::options::GridLayout;
use super::pencil_marks::CellMarks;
use super::token::Token;
use crate::formats::plausibility::{CLASSIC_BOXES, create_box_rules, has_blanks};
use crate::formats::{Convention, Doubt, ReadError, ReadErrorKind};
use crate::game::sudoku::Cell;
use crate::game::{Metadata, SudokuSession};
use crate::grid::{BoxShape, Digit};
use crate::sudoku::{Rules, Symbols};

/// One token per cell in reading order, with what the layout says about them.
pub struct RawGrid {
    pub layout: GridLayout,
    /// The line of each row, or only of the first.
    pub lines: Vec<u64>,
    pub tokens: Vec<Token>,
    /// The possible boxes, the likeliest first. It is empty if the layout says nothing about them.
    pub box_shapes: Vec<BoxShape>,
    /// True if a header names the boxes. Programs differ on whether the height comes first.
    pub has_named_boxes: bool,
    /// True if the first row could number the columns.
    pub may_have_header: bool,
    /// True if no layout shows that the cells are listed row by row.
    pub may_be_box_ordered: bool,
}

impl RawGrid {
    pub fn new(layout: GridLayout, line: u64, tokens: Vec<Token>) -> Self {
        Self {
            layout,
            lines: vec![line],
            tokens,
            box_shapes: Vec::new(),
            has_named_boxes: false,
            may_have_header: false,
            may_be_box_ordered: false,
        }
    }
}

/// What a grid or a code turned out to be.
pub enum Content {
    Clues(Clues),
    /// The candidates of a 9×9.
    Candidates(Vec<CellMarks>),
    /// A map of jigsaw regions. If it is invalid, its clues must not be read without it.
    Regions(Result<Rules, ReadErrorKind>),
    /// A puzzle from a format that leaves nothing to infer.
    Session(Box<SudokuSession>),
}

/// A grid of digits in its usual interpretation, with any others.
#[derive(Clone)]
pub struct Clues {
    pub rules: Rules,
    /// True if the input states the rules.
    pub has_stated_rules: bool,
    pub symbols: Symbols,
    /// One value per cell, with 0 for a blank.
    pub digits: Vec<u8>,
    pub convention: Convention,
    /// The other interpretations.
    pub alternatives: Vec<Convention>,
    /// True if the alternatives are as likely as `convention`.
    pub are_alternatives_equal: bool,
    /// A reason to suspect that this is not a Sudoku, or not a whole one.
    pub doubt: Option<Doubt>,
    /// The player's entries, per cell. It is empty if there are none.
    pub entries: Vec<Cell>,
}

impl Clues {
    pub fn new(shape: BoxShape, symbols: Symbols, digits: Vec<u8>) -> Self {
        Self {
            rules: create_box_rules(shape),
            has_stated_rules: false,
            symbols,
            digits,
            convention: Convention::Boxes(shape),
            alternatives: Vec::new(),
            are_alternatives_equal: false,
            doubt: None,
            entries: Vec::new(),
        }
    }

    pub fn from_classic_digits(digits: Vec<u8>) -> Self {
        Self::new(CLASSIC_BOXES, Symbols::default(), digits)
    }

    pub fn side(&self) -> usize {
        self.rules.side()
    }

    pub fn is_full(&self) -> bool {
        !has_blanks(&self.digits)
    }

    /// Sets the regions that the input states, which leaves no doubt about the boxes or the rows.
    pub fn set_rules(&mut self, rules: Rules) {
        self.rules = rules;
        self.has_stated_rules = true;
        self.doubt = None;
        self.alternatives
            .retain(|&convention| convention == Convention::OneBased);
    }

    pub fn to_session(&self, metadata: Metadata) -> SudokuSession {
        let create_cell = |(index, &value): (usize, &u8)| Cell {
            clue: Digit::new(value),
            ..self.entries.get(index).copied().unwrap_or_default()
        };
        let cells = self.digits.iter().enumerate().map(create_cell).collect();
        let mut session = SudokuSession::from_cells(self.rules.clone(), cells);
        session.options = self.symbols;
        session.metadata = metadata;
        session
    }
}

/// Content with its location and labels, before it is merged with its neighbours.
pub struct Draft {
    pub line: u64,
    pub metadata: Metadata,
    pub content: Result<Content, ReadError>,
}

impl Draft {
    pub fn new(line: u64, content: Result<Content, ReadError>) -> Self {
        Self {
            line,
            metadata: Metadata::default(),
            content,
        }
    }

    pub fn from_error(line: u64, kind: impl Into<ReadErrorKind>) -> Self {
        Self::new(line, Err(ReadError::on_line(line, kind)))
    }

    pub fn from_session(line: u64, session: Result<SudokuSession, ReadErrorKind>) -> Self {
        match session {
            Ok(session) => Self::new(line, Ok(Content::Session(Box::new(session)))),
            Err(kind) => Self::from_error(line, kind),
        }
    }

    /// Moves the draft and any error to `line`.
    pub fn relocate(self, line: u64) -> Self {
        let content = self
            .content
            .map_err(|error| ReadError::on_line(line, error.kind));
        Self {
            line,
            content,
            ..self
        }
    }

    pub fn clues(&self) -> Option<&Clues> {
        match &self.content {
            Ok(Content::Clues(clues)) => Some(clues),
            _ => None,
        }
    }

    pub fn clues_mut(&mut self) -> Option<&mut Clues> {
        match &mut self.content {
            Ok(Content::Clues(clues)) => Some(clues),
            _ => None,
        }
    }

    /// Returns the side of the puzzle, unless the draft is a map or an error.
    pub fn find_side(&self) -> Option<usize> {
        match &self.content {
            Ok(Content::Clues(clues)) => Some(clues.side()),
            Ok(Content::Candidates(_)) => Some(9),
            Ok(Content::Session(session)) => Some(session.rules().side()),
            Ok(Content::Regions(_)) | Err(_) => None,
        }
    }

    pub fn is_region_map(&self) -> bool {
        matches!(self.content, Ok(Content::Regions(_)))
    }

    /// Gives the clues the regions of `map`, or else its error. Returns false if `map` is not a map for their side.
    pub fn apply_regions(&mut self, map: &Self) -> bool {
        match (self.clues_mut(), &map.content) {
            (Some(clues), Ok(Content::Regions(Ok(rules)))) if rules.side() == clues.side() => {
                clues.set_rules(rules.clone());
            }
            (Some(_), Ok(Content::Regions(Err(kind)))) => {
                self.content = Err(ReadError::on_line(map.line, kind.clone()));
            }
            _ => return false,
        }
        true
    }
}
