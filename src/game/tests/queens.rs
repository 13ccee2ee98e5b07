use proptest::prelude::*;

use crate::game::QueensSession;
use crate::game::queens::Piece;
use crate::grid::Coordinates;
use crate::queens::Board;
use crate::test_support::create_proptest_config;

const SIZE: usize = 4;
const SOLUTION: [usize; SIZE] = [1, 3, 0, 2];
const SOLUTION_SQUARE: Coordinates = Coordinates { row: 0, column: 1 };
const CORNER: Coordinates = Coordinates { row: 0, column: 0 };

#[derive(Clone, Copy, Debug)]
enum Operation {
    Toggle(Coordinates, Piece),
    ShowSolution,
    Restart,
}

fn apply_operation(session: &mut QueensSession, operation: Operation) -> bool {
    match operation {
        Operation::Toggle(square, piece) => session.toggle_piece(square, piece),
        Operation::ShowSolution => session.show_solution(&SOLUTION),
        Operation::Restart => session.restart(),
    }
}

fn create_session() -> QueensSession {
    QueensSession::from_board(&Board::empty(SIZE))
}

fn arbitrary_operation() -> impl Strategy<Value = Operation> {
    let piece = prop::sample::select(&[Piece::Free, Piece::Queen, Piece::Blocked, Piece::Cross]);
    prop_oneof![
        12 => (0..SIZE, 0..SIZE, piece).prop_map(|(row, column, piece)| Operation::Toggle(Coordinates { row, column }, piece)),
        2 => Just(Operation::ShowSolution),
        1 => Just(Operation::Restart),
    ]
}

fn arbitrary_session() -> impl Strategy<Value = QueensSession> {
    prop::collection::vec(arbitrary_operation(), 0..30).prop_map(|operations| {
        let mut session = create_session();
        for operation in operations {
            apply_operation(&mut session, operation);
        }
        session
    })
}

proptest! {
    #![proptest_config(create_proptest_config(256))]

    #[test]
    fn move_with_an_effect_is_one_undo_step(previous in arbitrary_session(), operation in arbitrary_operation()) {
        let mut session = previous.clone();
        let has_changed = apply_operation(&mut session, operation);
        prop_assert_eq!(has_changed, session.cells() != previous.cells());
        if has_changed {
            session.history.undo();
        }
        prop_assert_eq!(session.cells(), previous.cells());
        prop_assert!(session.history.undo_stack().eq(previous.history.undo_stack()));
    }

    #[test]
    fn changing_the_board_removes_the_solver_queens(mut session in arbitrary_session(), operation in arbitrary_operation()) {
        let previous_board = session.to_board();
        apply_operation(&mut session, operation);
        if matches!(operation, Operation::Toggle(..)) && session.to_board() != previous_board {
            prop_assert!(!session.cells().contains(&Piece::SolverQueen));
        }
    }

    #[test]
    fn restart_retains_only_the_blocked_squares(mut session in arbitrary_session()) {
        let blocked_squares = session.to_board().blocked_squares().to_vec();
        let expected = QueensSession::from_board(&Board::from_parts(SIZE, Vec::new(), blocked_squares));
        session.restart();
        prop_assert_eq!(session.cells(), expected.cells());
    }

    #[test]
    fn board_is_valid_and_round_trips(session in arbitrary_session()) {
        let board = session.to_displayed_board();
        let validated = Board::with_squares(SIZE, board.queens().to_vec(), board.blocked_squares().to_vec());
        prop_assert_eq!(validated.as_ref(), Ok(&board));
        prop_assert_eq!(QueensSession::from_board(&board).to_board(), board);
    }
}

#[test]
fn toggling_a_piece_twice_frees_the_square() {
    for piece in [Piece::Queen, Piece::Blocked, Piece::Cross] {
        let mut session = create_session();
        session.toggle_piece(CORNER, piece);
        assert_eq!(session.piece_at(CORNER), piece);
        session.toggle_piece(CORNER, piece);
        assert_eq!(session.piece_at(CORNER), Piece::Free);
    }
}

#[test]
fn blocked_square_refuses_a_queen_and_a_cross() {
    let mut session = create_session();
    session.toggle_piece(CORNER, Piece::Blocked);
    assert!(!session.toggle_piece(CORNER, Piece::Queen));
    assert!(!session.toggle_piece(CORNER, Piece::Cross));
}

#[test]
fn solution_retains_the_player_queens() {
    let mut session = create_session();
    session.toggle_piece(SOLUTION_SQUARE, Piece::Queen);
    session.show_solution(&SOLUTION);
    assert_eq!(session.to_board().queens(), [SOLUTION_SQUARE]);
    assert_eq!(session.find_all_queens().len(), SIZE);
}

#[test]
fn toggling_a_solver_queen_removes_only_that_queen() {
    let mut session = create_session();
    session.show_solution(&SOLUTION);
    session.toggle_piece(SOLUTION_SQUARE, Piece::Queen);
    assert_eq!(session.piece_at(SOLUTION_SQUARE), Piece::Free);
    assert_eq!(session.find_all_queens().len(), SIZE - 1);
}
