//! The solver for any side and rules: depth-first search with propagation, and a SAT fallback when it stalls.

use std::ops::ControlFlow;

use super::outcome::SolutionCount;
use super::propagator::{Contradiction, Propagator};
use super::sat_encoding::SatEncoding;
use crate::grid::{CellIndex, DigitGrid, DigitGridRef, DigitSet};
use crate::search::{CancellationToken, Interrupted};
use crate::sudoku::{PuzzleRef, Rules};

/// The number of dead ends without a solution after which the SAT solver is used.
const SAT_FALLBACK_DEAD_END_LIMIT: u32 = 400;
const NODES_PER_CANCELLATION_CHECK: u32 = 16;

/// An unexplored subtree: the position `candidates`, with `cell` restricted to `digits`.
struct Node {
    candidates: Vec<DigitSet>,
    cell: CellIndex,
    digits: DigitSet,
    /// True if the node was on the stack when the search stalled, so the SAT solver must check it first.
    needs_sat_check: bool,
}

struct Search<'a> {
    rules: &'a Rules,
    limit: u64,
    token: &'a CancellationToken,
    on_solution: &'a mut dyn FnMut(u64, DigitGridRef<'_>),
    propagator: Propagator<'a>,
    root_candidates: Vec<DigitSet>,
    stack: Vec<Node>,
    /// For each house, 1 plus the number of contradictions in it. The search branches where they are frequent.
    conflict_counts: Vec<u32>,
    /// The number of dead ends since the last solution or SAT fallback.
    dead_end_count: u32,
    sat_encoding: Option<SatEncoding>,
    /// The last solution from the SAT solver, whose digits are tried first. Initially it has no cells.
    preferred_digits: DigitGrid,
    solution_count: u64,
    last_solution: DigitGrid,
}

/// Calls `on_solution` with the index and the grid of up to `limit` solutions. `limit` must be positive.
pub fn enumerate_solutions(
    puzzle: PuzzleRef<'_>,
    limit: u64,
    token: &CancellationToken,
    on_solution: &mut dyn FnMut(u64, DigitGridRef<'_>),
) -> SolutionCount {
    let mut propagator = Propagator::new(puzzle.rules);
    let Ok(root_candidates) = propagator.propagate_clues(puzzle) else {
        return SolutionCount::default();
    };
    let mut search = Search {
        rules: puzzle.rules,
        limit,
        token,
        on_solution,
        propagator,
        root_candidates,
        stack: Vec::new(),
        conflict_counts: vec![1; puzzle.rules.houses().len()],
        dead_end_count: 0,
        sat_encoding: None,
        preferred_digits: DigitGrid::default(),
        solution_count: 0,
        last_solution: DigitGrid::default(),
    };
    let result = search.run();
    SolutionCount {
        count: search.solution_count,
        is_interrupted: result.is_err(),
    }
}

impl Search<'_> {
    fn run(&mut self) -> Result<(), Interrupted> {
        self.stack.push(self.create_root_node());
        let mut node_count = 0u32;
        while let Some(node) = self.stack.pop() {
            node_count = node_count.wrapping_add(1);
            if node_count.is_multiple_of(NODES_PER_CANCELLATION_CHECK) {
                self.token.check()?;
            }
            if self.visit_node(node)?.is_break() {
                break;
            }
        }
        Ok(())
    }

    fn create_root_node(&self) -> Node {
        Node {
            candidates: self.root_candidates.clone(),
            cell: CellIndex::new(0),
            digits: self.root_candidates[0],
            needs_sat_check: false,
        }
    }

    /// Returns `Break` if the search is complete.
    fn visit_node(&mut self, node: Node) -> Result<ControlFlow<()>, Interrupted> {
        let mut candidates = node.candidates;
        let propagation =
            self.propagator
                .propagate_assumption(&mut candidates, node.cell, node.digits);
        if let Err(Contradiction { cell }) = propagation {
            return self.handle_dead_end(cell);
        }
        if node.needs_sat_check
            && let Some(encoding) = &mut self.sat_encoding
        {
            match encoding.find_solution(&candidates, self.token)? {
                Some(solution) => self.preferred_digits = solution,
                None => return Ok(ControlFlow::Continue(())),
            }
        }
        if let Some(cell) = self.select_branch_cell(&candidates) {
            self.push_branches(candidates, cell);
            return Ok(ControlFlow::Continue(()));
        }
        self.report_solution(candidates.iter().map(|digits| digits.first()).collect());
        if self.solution_count == self.limit {
            return Ok(ControlFlow::Break(()));
        }
        Ok(ControlFlow::Continue(()))
    }

    fn report_solution(&mut self, solution: DigitGrid) {
        (self.on_solution)(self.solution_count, solution.as_ref());
        self.last_solution = solution;
        self.solution_count += 1;
        self.dead_end_count = 0;
    }

    fn handle_dead_end(&mut self, cell: CellIndex) -> Result<ControlFlow<()>, Interrupted> {
        for &house in self.rules.house_indices(cell) {
            self.conflict_counts[house] += 1;
        }
        self.dead_end_count += 1;
        if self.dead_end_count == SAT_FALLBACK_DEAD_END_LIMIT
            && SatEncoding::is_within_size_limit(self.rules)
        {
            self.dead_end_count = 0;
            return self.fall_back_to_sat();
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Before the first solution, and in a uniqueness check, the SAT solver is fastest on the whole puzzle.
    /// Otherwise it checks each node on the stack when that node is visited.
    fn fall_back_to_sat(&mut self) -> Result<ControlFlow<()>, Interrupted> {
        let encoding = self
            .sat_encoding
            .get_or_insert_with(|| SatEncoding::new(self.rules, &self.root_candidates));
        if self.solution_count == 1 && self.limit == 2 {
            encoding.block_solution(self.last_solution.as_ref());
            if let Some(solution) = encoding.find_solution(&self.root_candidates, self.token)? {
                self.report_solution(solution);
            }
            return Ok(ControlFlow::Break(()));
        }
        if self.solution_count == 0 {
            self.stack = vec![self.create_root_node()];
        }
        for node in &mut self.stack {
            node.needs_sat_check = true;
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Returns the first unsolved cell with the highest ratio of conflicts to squared candidate count.
    fn select_branch_cell(&self, candidates: &[DigitSet]) -> Option<CellIndex> {
        // The bit patterns of non-negative floats have the same order as their values.
        let compute_score = |&cell: &CellIndex| {
            let houses = self.rules.house_indices(cell).iter();
            let conflict_count: u32 = houses.map(|&house| self.conflict_counts[house]).sum();
            (conflict_count as f32 / candidates[cell].len().pow(2) as f32).to_bits()
        };
        (0..candidates.len())
            .rev()
            .map(CellIndex::new)
            .filter(|&cell| !candidates[cell].is_single())
            .max_by_key(compute_score)
    }

    /// Splits the candidates of `cell` into one digit, which is explored first, and all the others.
    fn push_branches(&mut self, candidates: Vec<DigitSet>, cell: CellIndex) {
        let cell_digits = candidates[cell];
        let first_digit = DigitSet::from(match self.preferred_digits.get(cell) {
            Some(digit) if cell_digits.contains(digit) => Some(digit),
            _ => cell_digits.first(),
        });
        let create_node = |candidates, digits| Node {
            candidates,
            cell,
            digits,
            needs_sat_check: false,
        };
        self.stack
            .push(create_node(candidates.clone(), cell_digits - first_digit));
        self.stack.push(create_node(candidates, first_digit));
    }
}
