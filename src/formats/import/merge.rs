//! Determines whether a grid is a new puzzle, or the solution, position, candidates or regions of a neighbour.

use super::decode::parse_plain_line;
use super::draft::{Clues, Content, Draft};
use super::options::ReadOptions;
use super::output::RecordWriter;
use super::pencil_marks::{join_sukaku_cells, may_be_sukaku_row};
use super::saved_game::{Move, Section};
use crate::formats::plausibility::{
    contains_clues, create_box_rules, has_blanks, has_conflicts, is_completion, list_box_shapes,
};
use crate::formats::{Convention, Doubt, GridError};
use crate::game::Metadata;
use crate::grid::{BoxShape, Digit, DigitGridRef};
use crate::sudoku::Rules;

/// Receives drafts in input order, and writes one record per puzzle.
#[derive(Default)]
pub struct Merger {
    pub output: RecordWriter,
    pub options: ReadOptions,
    /// The last grid, preceded by any grid that it extends. Candidates after both make them one saved game.
    pending: Vec<Draft>,
    /// Consecutive grids that may be rows of one sukaku.
    sukaku_rows: Vec<Draft>,
    /// The clues of the last puzzle, while its solution may follow.
    previous_clues: Vec<u8>,
    /// What a line has announced about the next grid.
    section: Option<Section>,
    box_shape: Option<BoxShape>,
    /// The last map, in a file whose maps precede their clues.
    leading_map: Option<Draft>,
    is_leading_map_unused: bool,
    follows_error: bool,
    /// True once maps and clues may be out of step, because of an error or a shared map.
    is_pairing_uncertain: bool,
}

impl Merger {
    /// Returns a merger for text within a document, whose output is drafts for the document's merger.
    pub fn collecting_drafts() -> Self {
        let mut merger = Self::default();
        merger.output.drafts = Some(Vec::new());
        merger
    }

    /// Appends `draft`, which is written once nothing that follows can belong to it.
    pub fn merge_record(&mut self, draft: Draft) {
        let as_row = draft.clues().and_then(|clues| clues.digits.as_array());
        let may_be_row = as_row.is_some_and(|digits| {
            may_be_sukaku_row(digits) && (digits != &[0; 81] || !self.sukaku_rows.is_empty())
        });
        if may_be_row && self.section.is_none() {
            self.sukaku_rows.push(draft);
            if self.sukaku_rows.len() == 9 {
                self.merge_sukaku_rows();
            }
        } else {
            self.merge_sukaku_rows();
            self.merge_draft(draft);
        }
    }

    /// Writes `draft` after the pending ones, and merges it with none.
    pub fn write_alone(&mut self, draft: Draft) {
        self.separate_puzzles();
        self.output.write_draft(draft);
    }

    /// Writes a classic puzzle without labels at once, unless it solves the previous one.
    ///
    /// Does nothing and returns false if [`Self::merge_record`] could give another result. `next_bytes` follow the line.
    #[inline]
    pub fn write_plain_line(&mut self, line: u64, digits: &[u8; 81], next_bytes: &[u8]) -> bool {
        let is_full = !has_blanks(digits);
        let precedes_full_grid = || {
            next_bytes
                .first_chunk()
                .and_then(parse_plain_line)
                .is_some_and(|next| !has_blanks(&next))
        };
        let may_be_merged = self.options != ReadOptions::default()
            || self.section.is_some()
            || self.leading_map.is_some()
            || !self.sukaku_rows.is_empty()
            || (!is_full
                && self
                    .pending
                    .iter()
                    .filter_map(Draft::clues)
                    .any(Clues::is_full))
            || (is_full && !is_completion(digits, &self.previous_clues) && !precedes_full_grid());
        if may_be_merged {
            return false;
        }
        let is_solution = self.consume_as_solution(digits);
        self.write_pending(0);
        if !is_solution {
            self.output.write_plain_line(line, digits);
        }
        self.follows_error = false;
        true
    }

    /// Announces the role of the next grid. [`Section::Puzzle`] confirms that it is a new and whole puzzle.
    pub fn start_section(&mut self, section: Section) {
        self.merge_sukaku_rows();
        if section == Section::Puzzle {
            self.separate_puzzles();
        }
        self.section = Some(section);
    }

    /// Announces a new puzzle with boxes of `shape`.
    pub fn announce_boxes(&mut self, shape: BoxShape) {
        self.start_section(Section::Puzzle);
        self.box_shape = Some(shape);
    }

    /// Prevents the next grid from being merged with the previous ones.
    pub fn separate_puzzles(&mut self) {
        self.flush();
        self.previous_clues.clear();
    }

    /// Returns the labels of the last grid, if it has not been written.
    pub fn find_pending_metadata(&mut self) -> Option<&mut Metadata> {
        let last = self.sukaku_rows.first_mut().or(self.pending.last_mut());
        last.map(|draft| &mut draft.metadata)
    }

    /// Applies `player_move` to the last grid. Returns false if there is none, or if titles have the form of moves.
    pub fn apply_move(&mut self, player_move: Move) -> bool {
        let Some(draft) = self.pending.last_mut() else {
            return false;
        };
        let is_title = draft
            .metadata
            .title
            .as_deref()
            .and_then(Move::parse)
            .is_some();
        let clues = draft
            .clues_mut()
            .filter(|clues| clues.side() == 9 && !is_title);
        clues.map(|clues| clues.apply_move(player_move)).is_some()
    }

    /// Writes every grid that is waiting for what follows it.
    pub fn flush(&mut self) {
        self.merge_sukaku_rows();
        self.write_pending(0);
    }

    /// Writes everything, at the end of the input or of a document.
    pub fn finish(&mut self) {
        self.separate_puzzles();
        if let Some(map) = self
            .leading_map
            .take()
            .filter(|_| self.is_leading_map_unused)
        {
            self.output.write_draft(map);
        }
    }

    #[inline]
    fn write_pending(&mut self, kept_count: usize) {
        let written_count = self.pending.len().saturating_sub(kept_count);
        for draft in self.pending.drain(..written_count) {
            self.output.write_draft(draft);
        }
    }

    fn merge_sukaku_rows(&mut self) {
        if self.sukaku_rows.is_empty() {
            return;
        }
        let mut rows = std::mem::take(&mut self.sukaku_rows);
        let digits = Vec::from_iter(
            rows.iter()
                .filter_map(Draft::clues)
                .flat_map(|clues| clues.digits.iter().copied()),
        );
        match join_sukaku_cells(&digits) {
            Some(marks) if marks.len() == 81 => {
                self.merge_draft(Draft {
                    content: Ok(Content::Candidates(marks)),
                    ..rows.swap_remove(0)
                });
            }
            Some(_) => {
                self.merge_draft(Draft::from_error(rows[0].line, GridError::IncompleteSukaku));
            }
            None => rows.into_iter().for_each(|row| self.merge_draft(row)),
        }
    }

    fn merge_draft(&mut self, mut draft: Draft) {
        let section = self.section.take();
        let last_clues = self.pending.last_mut().and_then(Draft::clues_mut);
        if let (Some(section), Some(clues), Ok(content)) = (section, last_clues, &draft.content)
            && clues.apply_section(section, content)
        {
            return;
        }
        self.apply_known_facts(&mut draft, section.is_some());
        let follows_error = std::mem::replace(&mut self.follows_error, draft.content.is_err());
        match &draft.content {
            Ok(Content::Clues(_)) => return self.merge_clues(draft),
            Ok(Content::Regions(_)) => return self.merge_regions(draft, follows_error),
            Ok(content @ Content::Candidates(_)) if self.merge_candidates(content) => return,
            Ok(_) => {}
            Err(_) => (self.is_pairing_uncertain, self.is_leading_map_unused) = (true, false),
        }
        self.write_pending(0);
        self.output.write_draft(draft);
    }

    /// Applies the options, the announced boxes and any preceding map to the clues of `draft`.
    fn apply_known_facts(&mut self, draft: &mut Draft, is_announced: bool) {
        let box_shape = self.options.box_shape.or(self.box_shape.take());
        let Some(clues) = draft.clues_mut() else {
            return;
        };
        let found = clues.side();
        if let Some(expected) = self.options.find_side().filter(|&side| side != found) {
            *draft = Draft::from_error(draft.line, GridError::UnexpectedSide { found, expected });
            return;
        }
        if is_announced || self.options != ReadOptions::default() {
            clues.doubt = None;
        }
        if self.options.layout.is_some() {
            clues
                .alternatives
                .retain(|&convention| convention != Convention::BoxOrder);
        }
        if let Some(shape) = box_shape.filter(|shape| {
            shape.height.checked_mul(shape.width) == Some(found) && !clues.has_stated_rules
        }) {
            clues.set_rules(create_box_rules(shape));
        }
        if let Some(map) = &self.leading_map
            && draft.apply_regions(map)
        {
            self.is_pairing_uncertain |= !std::mem::take(&mut self.is_leading_map_unused);
            if let Some(clues) = draft.clues_mut().filter(|_| self.is_pairing_uncertain) {
                clues.doubt = Some(Doubt::Regions(map.line));
            }
        }
    }

    /// Returns true if `digits` are a solution of `clues` under any boxes, or under the rules of the last grid.
    #[inline]
    fn is_solution(&self, digits: &[u8], clues: &[u8], rules: Option<&Rules>) -> bool {
        let fits_rules = |rules: &Rules| {
            rules.cell_count() == digits.len()
                && rules
                    .find_conflicts(DigitGridRef::from_bytes(digits))
                    .is_empty()
        };
        is_completion(digits, clues)
            && (list_box_shapes(digits.len().isqrt())
                .into_iter()
                .any(|shape| !has_conflicts(digits, shape))
                || rules
                    .into_iter()
                    .chain(
                        self.pending
                            .iter()
                            .filter_map(Draft::clues)
                            .map(|clues| &clues.rules),
                    )
                    .any(fits_rules))
    }

    /// Returns true if `digits` solve the previous puzzle, and else records them as the previous puzzle.
    #[inline]
    fn consume_as_solution(&mut self, digits: &[u8]) -> bool {
        let is_solution = self.is_solution(digits, &self.previous_clues, None);
        self.previous_clues.clear();
        if !is_solution {
            self.previous_clues.extend_from_slice(digits);
        }
        is_solution
    }

    fn merge_clues(&mut self, draft: Draft) {
        let clues = draft.clues().expect("the caller has matched clues");
        if self.consume_as_solution(&clues.digits) {
            return;
        }
        let last = self
            .pending
            .last()
            .and_then(Draft::clues)
            .filter(|last| last.entries.is_empty());
        let follows_solution = last
            .is_some_and(|last| self.is_solution(&last.digits, &clues.digits, Some(&clues.rules)));
        let extends_last = last.is_some_and(|last| {
            last.digits != clues.digits && contains_clues(&clues.digits, &last.digits)
        });
        if follows_solution {
            self.pending.pop();
        }
        self.write_pending(usize::from(extends_last));
        self.pending.push(draft);
    }

    /// Stores `content` as the notes of the pending puzzle, if it keeps its digits. Simple Sudoku copies games so.
    fn merge_candidates(&mut self, content: &Content) -> bool {
        let Content::Candidates(marks) = content else {
            return false;
        };
        let singles = Vec::from_iter(
            marks
                .iter()
                .map(|cell| Digit::encode(cell.digits.to_single())),
        );
        let last = self.pending.last().and_then(Draft::clues);
        if !last
            .is_some_and(|last| last.entries.is_empty() && contains_clues(&singles, &last.digits))
        {
            return false;
        }
        let position = self
            .pending
            .split_off(1)
            .pop()
            .and_then(|draft| draft.content.ok());
        let clues = self.pending[0].clues_mut().expect("only clues are pending");
        if let Some(position) = position {
            clues.apply_section(Section::State, &position);
        }
        clues.apply_section(Section::PencilMarks, content)
    }

    /// A map belongs to the grid before it, unless the file starts with a map.
    fn merge_regions(&mut self, map: Draft, follows_error: bool) {
        let lacks_map = |draft: &&mut Draft| {
            self.leading_map.is_none() && draft.clues().is_some_and(|clues| !clues.has_stated_rules)
        };
        if let Some(last) = self.pending.last_mut().filter(lacks_map)
            && last.apply_regions(&map)
        {
            match last.clues_mut() {
                Some(clues) => {
                    clues.doubt = self
                        .is_pairing_uncertain
                        .then_some(Doubt::Regions(map.line));
                }
                None => self.write_pending(0),
            }
        } else if follows_error && self.leading_map.is_none() {
            self.output.write_draft(map);
        } else {
            self.finish();
            (self.leading_map, self.is_leading_map_unused) = (Some(map), true);
        }
    }
}
