//! Connects the N-Queens editor to the window, and maps its keys.

use eframe::egui::{Key, Ui};

use super::view_state::QueensViewState;
use super::{board, cards, controls, solutions};
use crate::app::queens::{QueensCommand, QueensEditor};
use crate::app::queens_game::{GameCommand, QueensGame};
use crate::app::{Command, EditorAction, PuzzleEditor, Tab};
use crate::game::Queens;
use crate::game::queens::Piece;
use crate::i18n::message;
use crate::ui::editor_view::{Card, EditorView, VerdictLine, ViewContext};
use crate::ui::key_press::KeyPress;
use crate::ui::panel::{show_credits, show_metadata_fields};
use crate::ui::queens_game::{self, GameView};
use crate::ui::widgets::show_weak_label;

const KEY_ZOOM_FACTOR: f32 = 1.5;

impl GameView for QueensEditor {
    fn get_game(&self) -> &QueensGame<Queens> {
        self.game()
    }

    fn wrap_command(command: GameCommand) -> Command {
        QueensCommand::Game(command).into()
    }
}

impl EditorView for QueensEditor {
    type ViewState = QueensViewState;

    fn show_board(&self, state: &mut QueensViewState, ui: &mut Ui, view: &mut ViewContext<'_>) {
        board::show_board(self, state, ui, view);
    }

    fn describe_verdict(&self) -> VerdictLine {
        cards::describe_verdict(self)
    }

    fn measure_controls(&self, _: &QueensViewState, _: f32) -> f32 {
        controls::measure_controls(self)
    }

    fn show_controls(&self, state: &mut QueensViewState, ui: &mut Ui, view: &mut ViewContext<'_>) {
        controls::show_controls(self, state, ui, view);
    }

    fn show_content(&self, _: &mut QueensViewState, ui: &mut Ui, view: &mut ViewContext<'_>) {
        match self.tab() {
            Tab::Edit => {
                show_weak_label(ui, message!("board-edit-instructions"));
                if self.has_clues() {
                    queens_game::show_puzzle_problem(self.game(), ui);
                }
                show_metadata_fields(&self.session().metadata, ui, view);
            }
            Tab::Explain => cards::show_explain_tab(self, ui, view),
            _ if self.shows_solutions() => solutions::show_solutions(self, ui, view),
            Tab::Play | Tab::Watch | Tab::List => {
                ui.label(message!("board-rules"));
                show_weak_label(ui, message!("board-play-instructions"));
                if self.game().analysis().layout.is_some() {
                    queens_game::show_queen_counter(self.game(), ui);
                }
                show_credits(&self.session().metadata, ui);
            }
        }
    }

    fn create_card(&self) -> Option<Card> {
        cards::create_card(self)
    }

    fn format_guidance(&self) -> Option<String> {
        Some(queens_game::format_guidance(self.game()))
    }

    fn handle_key(
        &self,
        state: &mut QueensViewState,
        press: KeyPress,
        has_focus: bool,
        view: &mut ViewContext<'_>,
    ) {
        if press.modifiers.command {
            return;
        }
        let cursor = self.game().cursor();
        let is_editing = self.tab() == Tab::Edit;
        let piece = match press.key {
            Key::Plus | Key::Equals => return state.viewport.zoom_by(KEY_ZOOM_FACTOR, cursor),
            Key::Minus => return state.viewport.zoom_by(KEY_ZOOM_FACTOR.recip(), cursor),
            // A stray key must not change a puzzle that is being played.
            Key::B if !is_editing && !self.shows_solutions() => {
                return view.queue(EditorAction::SelectTab(Tab::Edit));
            }
            Key::B => Piece::Blocked,
            Key::Q if is_editing => Piece::Given,
            Key::Enter | Key::Space if has_focus && is_editing => state.edit_tool,
            _ => return queens_game::handle_shared_key(self, press, has_focus, view),
        };
        let square = cursor.unwrap_or_default();
        view.queue(Self::wrap_command(GameCommand::TogglePiece {
            square,
            piece,
        }));
    }
}
