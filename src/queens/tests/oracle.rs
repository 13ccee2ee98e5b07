//! A naive reference for the N-Queens rules. It uses only the plain data of a board, and none of the crate's logic.

use std::collections::BTreeSet;

use crate::grid::Coordinates;

/// Returns true if a queen that moves from `start` one square at a time reaches `target`.
pub fn is_attacking(start: Coordinates, target: Coordinates) -> bool {
    let step_towards =
        |index: usize, target_index: usize, is_moving: bool| match index.cmp(&target_index) {
            _ if !is_moving => index,
            std::cmp::Ordering::Less => index + 1,
            _ => index - 1,
        };
    let changes_row = start.row != target.row;
    let changes_column = start.column != target.column;
    let mut square = start;
    // The walk ends when a changing coordinate arrives. On a queen's line, both arrive together.
    while square != target {
        if (changes_row && square.row == target.row)
            || (changes_column && square.column == target.column)
        {
            return false;
        }
        square.row = step_towards(square.row, target.row, changes_row);
        square.column = step_towards(square.column, target.column, changes_column);
    }
    true
}

/// A copy of the data of a board.
pub struct Problem {
    pub size: usize,
    pub queens: Vec<Coordinates>,
    pub blocked_squares: Vec<Coordinates>,
}

impl Problem {
    /// Returns true if `columns` has no two queens on a line, every given queen, and no blocked square.
    pub fn is_solved_by(&self, columns: &[usize]) -> bool {
        let count_distinct = |get_key: fn(usize, usize) -> usize| {
            columns
                .iter()
                .enumerate()
                .map(|(row, &column)| get_key(row, column))
                .collect::<BTreeSet<_>>()
                .len()
        };
        columns.len() == self.size
            && columns.iter().all(|&column| column < self.size)
            && count_distinct(|_, column| column) == self.size
            && count_distinct(usize::wrapping_add) == self.size
            && count_distinct(usize::wrapping_sub) == self.size
            && self
                .queens
                .iter()
                .all(|queen| columns[queen.row] == queen.column)
            && self
                .blocked_squares
                .iter()
                .all(|square| columns[square.row] != square.column)
    }

    /// Returns all solutions in lexicographic order, by extending every partial solution by one row at a time.
    pub fn list_solutions(&self) -> Vec<Vec<usize>> {
        let mut prefixes = vec![Vec::new()];
        for row in 0..self.size {
            let mut extended_prefixes = Vec::new();
            let squares = (0..self.size).map(|column| Coordinates { row, column });
            let allowed_squares: Vec<_> =
                squares.filter(|&square| self.is_allowed(square)).collect();
            for prefix in &prefixes {
                for &square in &allowed_squares {
                    if !is_attacked_by_prefix(prefix, square) {
                        extended_prefixes.push([prefix.as_slice(), &[square.column]].concat());
                    }
                }
            }
            prefixes = extended_prefixes;
        }
        prefixes
    }

    fn is_allowed(&self, square: Coordinates) -> bool {
        !self.blocked_squares.contains(&square)
            && self
                .queens
                .iter()
                .all(|&queen| queen == square || !is_attacking(queen, square))
    }
}

fn is_attacked_by_prefix(prefix: &[usize], square: Coordinates) -> bool {
    prefix
        .iter()
        .enumerate()
        .any(|(row, &column)| is_attacking(Coordinates { row, column }, square))
}

/// Returns the number of equivalence classes among `solutions` under rotation and reflection.
pub fn count_symmetry_classes(solutions: &[Vec<usize>]) -> usize {
    let compute_orbit = |solution: &Vec<usize>| {
        let mut orbit = BTreeSet::new();
        let mut image = solution.clone();
        for _ in 0..4 {
            image = rotate_clockwise(&image);
            orbit.insert(image.clone());
            orbit.insert(image.iter().rev().copied().collect());
        }
        orbit
    };
    solutions
        .iter()
        .map(compute_orbit)
        .collect::<BTreeSet<_>>()
        .len()
}

fn rotate_clockwise(columns: &[usize]) -> Vec<usize> {
    let mut rotated = vec![0; columns.len()];
    for (row, &column) in columns.iter().enumerate() {
        rotated[column] = columns.len() - 1 - row;
    }
    rotated
}
