//! The widgets that the editors of N-Queens and Region Queens share.

mod cards;
mod explain_tab;
mod game_view;
mod gesture;
mod keyboard;
mod overlays;
mod size_control;
mod squares;
mod step_painter;
mod summary;

pub use cards::create_card;
pub use explain_tab::show_steps;
pub use game_view::GameView;
pub use gesture::{DragState, Gesture, GestureArea};
pub use keyboard::handle_shared_key;
pub use overlays::{
    MIN_DETAILED_SQUARE_SIZE, paint_competing_solutions, paint_dragged_queen, paint_overlays,
};
pub use size_control::SizeControl;
pub use squares::{add_accessible_squares, describe_piece, paint_board_border};
pub use summary::{describe_puzzle, format_guidance, show_puzzle_problem, show_queen_counter};
