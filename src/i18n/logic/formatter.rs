//! The step formatter, and the noun phrases and propositions that its messages take as arguments.

use std::borrow::Cow;
use std::sync::LazyLock;

use crate::grid::{CellIndex, Digit, DigitSet};
use crate::i18n::name_cache::{get_house_name, get_long_cell_name, get_short_cell_name};
use crate::i18n::{join_with_and, join_with_or, message};
use crate::sudoku::logic::Candidate;
use crate::sudoku::{Rules, SumSource, Symbols};

static SENTENCE_SEPARATOR: LazyLock<String> = LazyLock::new(|| message!("hint-sentence-separator"));

/// Words the steps of one puzzle. It is cheap to create.
#[derive(Clone, Copy)]
pub struct StepFormatter<'a> {
    pub(super) rules: &'a Rules,
    symbols: Symbols,
    has_line_breaks: bool,
}

impl<'a> StepFormatter<'a> {
    /// Returns a formatter for steps found under `rules`, which writes digits as `symbols`.
    pub fn new(rules: &'a Rules, symbols: Symbols) -> Self {
        Self {
            rules,
            symbols,
            has_line_breaks: false,
        }
    }

    /// Starts each inference and the conclusion of an explanation on a new line.
    pub fn with_line_breaks(self) -> Self {
        Self {
            has_line_breaks: true,
            ..self
        }
    }

    /// Returns the text that precedes an inference or a conclusion.
    pub(super) fn inference_separator(self) -> &'static str {
        if self.has_line_breaks {
            "\n"
        } else {
            &SENTENCE_SEPARATOR
        }
    }

    pub(super) fn format_digit(self, digit: Digit) -> &'static str {
        self.symbols.format_digit(digit)
    }

    pub(super) fn join_digits_with_and(self, digits: DigitSet) -> String {
        join_with_and(
            digits
                .iter()
                .map(|digit| self.format_digit(digit).to_owned()),
        )
    }

    pub(super) fn join_digits_with_or(self, digits: DigitSet) -> String {
        join_with_or(
            digits
                .iter()
                .map(|digit| self.format_digit(digit).to_owned()),
        )
    }

    pub(super) fn format_cell(self, cell: CellIndex) -> Cow<'static, str> {
        get_short_cell_name(self.rules.geometry().coordinates(cell))
    }

    pub(super) fn format_long_cell(self, cell: CellIndex) -> Cow<'static, str> {
        get_long_cell_name(self.rules.geometry().coordinates(cell))
    }

    pub(super) fn join_cells_with_and(self, cells: &[CellIndex]) -> String {
        join_with_and(
            cells
                .iter()
                .map(|&cell| self.format_cell(cell).into_owned()),
        )
    }

    pub(super) fn join_cells_with_or(self, cells: &[CellIndex]) -> String {
        join_with_or(
            cells
                .iter()
                .map(|&cell| self.format_cell(cell).into_owned()),
        )
    }

    pub(super) fn format_house(self, house: usize) -> Cow<'static, str> {
        get_house_name(&self.rules.houses()[house])
    }

    /// Returns a noun phrase for the cage or cages of the sum at `sum_index`.
    pub(super) fn format_cages(self, sum_index: usize) -> String {
        let sum = &self.rules.sums()[sum_index];
        match sum.source {
            SumSource::Cage => message!(
                "hint-cage",
                total = sum.total,
                cell = self.format_cell(sum.cells[0])
            ),
            SumSource::Innies(house) | SumSource::Outies(house) => {
                message!("hint-cages-in-house", house = self.format_house(house))
            }
        }
    }

    /// Returns the proposition that `digit` is in one of `cells`.
    pub(super) fn format_assertion(self, cells: &[CellIndex], digit: Digit) -> String {
        message!(
            "hint-proposition-true",
            cells = self.join_cells_with_or(cells),
            digit = self.format_digit(digit)
        )
    }

    /// Returns the proposition that `digit` is in none of `cells`.
    pub(super) fn format_negation(self, cells: &[CellIndex], digit: Digit) -> String {
        let digit = self.format_digit(digit);
        match *cells {
            [cell] => message!(
                "hint-proposition-false",
                cell = self.format_cell(cell),
                digit = digit
            ),
            _ => message!(
                "hint-proposition-group-false",
                cells = self.join_cells_with_and(cells),
                digit = digit
            ),
        }
    }

    pub(super) fn format_candidate(self, candidate: Candidate) -> String {
        self.format_assertion(&[candidate.cell], candidate.digit)
    }

    /// Returns the proposition that at least one of `candidates` is true.
    pub(super) fn format_disjunction(self, candidates: &[Candidate]) -> String {
        join_with_or(
            candidates
                .iter()
                .map(|&candidate| self.format_candidate(candidate)),
        )
    }
}

pub fn join_sentences(sentences: &[String]) -> String {
    sentences.join(&SENTENCE_SEPARATOR)
}
