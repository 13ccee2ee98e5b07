//! The views and the moves of a session of either queens type.

use super::queens_type::{Piece, QueensType};
use crate::game::{Outcome, Session};
use crate::grid::{CellIndex, Coordinates};
use crate::queens::Board;
use crate::queens::logic::Step;

impl<P: QueensType> Session<P> {
    /// Returns the number of rows and columns.
    pub fn size(&self) -> usize {
        self.geometry().side()
    }

    pub(super) fn locate_square(&self, square: Coordinates) -> CellIndex {
        self.geometry().cell_at(square.row, square.column)
    }

    /// Returns the content of `square`.
    pub fn piece_at(&self, square: Coordinates) -> Piece {
        self.cells()[self.locate_square(square)]
    }

    /// Returns the squares whose piece satisfies `predicate`, in row-major order.
    pub fn find_squares(&self, predicate: impl Fn(Piece) -> bool) -> Vec<Coordinates> {
        let mut squares = Vec::new();
        for (row, pieces) in self.cells().chunks(self.size()).enumerate() {
            // Most rows of a large board have no match, and this fold vectorizes because it does not short-circuit.
            if !pieces
                .iter()
                .fold(false, |has_match, &piece| has_match | predicate(piece))
            {
                continue;
            }
            for (column, &piece) in pieces.iter().enumerate() {
                if predicate(piece) {
                    squares.push(Coordinates { row, column });
                }
            }
        }
        squares
    }

    /// Returns the given, the player's and the solver's queens.
    pub fn find_all_queens(&self) -> Vec<Coordinates> {
        self.find_squares(Piece::is_queen)
    }

    /// Returns true if the board has given queens or blocked squares.
    pub fn has_clues(&self) -> bool {
        self.cells().iter().any(|piece| piece.is_clue())
    }

    /// Returns the puzzle: the given queens and the blocked squares.
    pub fn to_puzzle_board(&self) -> Board {
        self.create_board(self.find_squares(|piece| piece == Piece::Given))
    }

    /// Like [`Self::to_puzzle_board`], and includes the player's queens.
    pub fn to_board(&self) -> Board {
        self.create_board(self.find_squares(Piece::is_binding_queen))
    }

    /// Like [`Self::to_board`], and includes the solver's queens.
    pub fn to_displayed_board(&self) -> Board {
        self.create_board(self.find_all_queens())
    }

    fn create_board(&self, queens: Vec<Coordinates>) -> Board {
        let blocked_squares = self.find_squares(|piece| piece == Piece::Blocked);
        Board::from_parts(self.size(), queens, blocked_squares)
    }

    /// Returns what Watch searches: the puzzle, with the player's queens on a board that has no given queens or regions.
    pub fn to_search_start(&self) -> Self {
        let keeps_queens = !P::HAS_REGIONS && !self.cells().contains(&Piece::Given);
        let convert = |&piece: &Piece| match piece {
            Piece::Queen if keeps_queens => piece,
            _ => P::reset_cell(piece),
        };
        Self::from_cells(
            self.rules().clone(),
            self.cells().iter().map(convert).collect(),
        )
    }

    /// Returns whether every row has a queen and no two of them conflict, and if so who placed them.
    pub(super) fn compute_queens_outcome(&self) -> Outcome {
        let queens = self.find_all_queens();
        if queens.len() != self.size() || !P::find_conflicts(self.rules(), &queens).is_empty() {
            Outcome::Unfinished
        } else if self.cells().contains(&Piece::SolverQueen) {
            Outcome::FilledBySolver
        } else if self.cells().contains(&Piece::Queen) {
            Outcome::SolvedByPlayer
        } else {
            // A full set of given queens is a solution that the player had no part in.
            Outcome::FilledBySolver
        }
    }

    /// Puts `piece` on `square`, or removes it if it is already there.
    ///
    /// Toggling any clue removes a clue, nothing else does, and a cross goes only on a free square.
    pub fn toggle_piece(&mut self, square: Coordinates, piece: Piece) -> bool {
        let previous_piece = self.piece_at(square);
        let new_piece = match (previous_piece, piece) {
            _ if previous_piece == piece => Piece::Free,
            (Piece::SolverQueen, Piece::Queen) => Piece::Free,
            (Piece::Free, _) => piece,
            (_, Piece::Cross) => return false,
            _ if previous_piece.is_clue() && piece.is_clue() => Piece::Free,
            _ if previous_piece.is_clue() => return false,
            _ => piece,
        };
        self.replace_pieces(&[square], previous_piece, new_piece)
    }

    /// Replaces each `old_piece` among `squares` with `new_piece`, as one move.
    pub fn replace_pieces(
        &mut self,
        squares: &[Coordinates],
        old_piece: Piece,
        new_piece: Piece,
    ) -> bool {
        let mut cells = Vec::from_iter(squares.iter().map(|&square| self.locate_square(square)));
        cells.retain(|&cell| self.cells()[cell] == old_piece);
        // The solver's queens are a solution of the previous board, on which crosses and those queens have no effect.
        let is_binding = |piece: Piece| piece.is_clue() || piece == Piece::Queen;
        let changes_board = !cells.is_empty() && (is_binding(old_piece) || is_binding(new_piece));
        self.history.edit(|pieces| {
            if changes_board {
                remove_solver_queens(pieces);
            }
            for cell in cells {
                pieces[cell] = new_piece;
            }
        })
    }

    /// Removes the entries on `squares`, as one move.
    pub fn clear_squares(&mut self, squares: &[Coordinates]) -> bool {
        let cells = Vec::from_iter(squares.iter().map(|&square| self.locate_square(square)));
        self.history.edit(|pieces| {
            for cell in cells {
                pieces[cell] = P::reset_cell(pieces[cell]);
            }
        })
    }

    /// Moves the queen on `source` to `target`, unless that has a clue or another queen of the player.
    pub fn move_queen(&mut self, source: Coordinates, target: Coordinates) -> bool {
        let queen = self.piece_at(source);
        let is_target_free = self.piece_at(target).is_replaceable();
        let [source, target] = [source, target].map(|square| self.locate_square(square));
        queen.is_binding_queen()
            && is_target_free
            && self.history.edit(|pieces| {
                remove_solver_queens(pieces);
                pieces[source] = Piece::Free;
                pieces[target] = queen;
            })
    }

    /// Places the queen of `step` as the player's, or crosses out the squares that it eliminates.
    pub fn apply_queens_step(&mut self, step: &Step) -> bool {
        if let Some(square) = step.placement() {
            return self.replace_pieces(&[square], self.piece_at(square), Piece::Queen);
        }
        let squares = Vec::from_iter(step.eliminations.iter());
        self.replace_pieces(&squares, Piece::Free, Piece::Cross)
    }

    /// Shows the solution with one of `columns` for each row. It keeps the queens that agree with it, and no others.
    pub fn show_solution(&mut self, columns: &[usize]) -> bool {
        let size = self.size();
        self.history.edit(|pieces| {
            for (row_pieces, &solution_column) in pieces.chunks_mut(size).zip(columns) {
                for (column, piece) in row_pieces.iter_mut().enumerate() {
                    if column == solution_column && !piece.is_queen() {
                        *piece = Piece::SolverQueen;
                    } else if column != solution_column && piece.is_queen() {
                        *piece = Piece::Free;
                    }
                }
            }
        })
    }
}

pub(super) fn remove_solver_queens(pieces: &mut [Piece]) {
    for piece in pieces {
        if *piece == Piece::SolverQueen {
            *piece = Piece::Free;
        }
    }
}
