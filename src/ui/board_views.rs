//! Calls the [`EditorView`] of a board, with the view state of its session.

use std::any::Any;
use std::collections::HashMap;

use eframe::egui::Ui;

use super::editor_view::{EditorView, ViewContext};
use super::key_press::KeyPress;
use crate::app::{AnyEditor, Board};
use crate::game::{PuzzleKind, dispatch};
use crate::storage::SessionId;

/// The view state of each board, with the session that it belongs to.
#[derive(Default)]
pub struct BoardViews {
    states: HashMap<PuzzleKind, (SessionId, Box<dyn Any>)>,
}

impl BoardViews {
    /// Returns the view state of the session `id`, replacing that of the board's previous session.
    fn get_state<S: Default + 'static>(&mut self, id: SessionId) -> &mut S {
        let create_entry = || (id, Box::new(S::default()) as Box<dyn Any>);
        let entry = self.states.entry(id.kind).or_insert_with(create_entry);
        if entry.0 != id {
            *entry = create_entry();
        }
        entry
            .1
            .downcast_mut()
            .expect("each puzzle type has one view state type")
    }

    pub fn show_board(&mut self, board: &Board, ui: &mut Ui, view: &mut ViewContext<'_>) {
        let id = board.header.id;
        dispatch!(AnyEditor, &board.editor, editor => editor.show_board(self.get_state(id), ui, view));
    }

    pub fn measure_controls(&mut self, board: &Board, body_height: f32) -> f32 {
        let id = board.header.id;
        dispatch!(AnyEditor, &board.editor, editor => editor.measure_controls(self.get_state(id), body_height))
    }

    pub fn show_controls(&mut self, board: &Board, ui: &mut Ui, view: &mut ViewContext<'_>) {
        let id = board.header.id;
        dispatch!(AnyEditor, &board.editor, editor => editor.show_controls(self.get_state(id), ui, view));
    }

    pub fn show_content(&mut self, board: &Board, ui: &mut Ui, view: &mut ViewContext<'_>) {
        let id = board.header.id;
        dispatch!(AnyEditor, &board.editor, editor => editor.show_content(self.get_state(id), ui, view));
    }

    pub fn handle_key(
        &mut self,
        board: &Board,
        press: KeyPress,
        has_focus: bool,
        view: &mut ViewContext<'_>,
    ) {
        let id = board.header.id;
        dispatch!(AnyEditor, &board.editor, editor => editor.handle_key(self.get_state(id), press, has_focus, view));
    }
}
