//! Connects the Region Queens editor to the window, and maps its keys.

use eframe::egui::{Key, Ui};

use super::view_state::RegionViewState;
use super::{board, tabs};
use crate::app::queens_game::{GameCommand, QueensGame, Stroke};
use crate::app::region_queens::{RegionCommand, RegionEditor};
use crate::app::{Command, PuzzleEditor, Tab};
use crate::game::RegionQueens;
use crate::i18n::message;
use crate::region_queens::format_region_name;
use crate::ui::board_input::parse_arrow_key;
use crate::ui::editor_view::{Card, EditorView, Tone, VerdictLine, ViewContext};
use crate::ui::key_press::KeyPress;
use crate::ui::queens_game::{self, GameView};

impl GameView for RegionEditor {
    fn get_game(&self) -> &QueensGame<RegionQueens> {
        self.game()
    }

    fn wrap_command(command: GameCommand) -> Command {
        RegionCommand::Game(command).into()
    }
}

impl EditorView for RegionEditor {
    type ViewState = RegionViewState;

    fn show_board(&self, state: &mut RegionViewState, ui: &mut Ui, view: &mut ViewContext<'_>) {
        board::show_board(self, state, ui, view);
    }

    fn describe_verdict(&self) -> VerdictLine {
        match self.find_region_error() {
            Some(_) => VerdictLine::new(message!("board-regions-incomplete"), Tone::Neutral),
            None => queens_game::describe_puzzle(self.game()),
        }
    }

    fn measure_controls(&self, _: &RegionViewState, _: f32) -> f32 {
        match self.tab() {
            Tab::Edit => tabs::measure_edit_controls(self),
            _ => 0.0,
        }
    }

    fn show_controls(&self, state: &mut RegionViewState, ui: &mut Ui, view: &mut ViewContext<'_>) {
        tabs::show_edit_controls(self, state, ui, view);
    }

    fn show_content(&self, state: &mut RegionViewState, ui: &mut Ui, view: &mut ViewContext<'_>) {
        match self.tab() {
            Tab::Edit => tabs::show_edit_content(self, state, ui, view),
            Tab::Explain if self.find_region_error().is_some() => tabs::show_problem(self, ui),
            Tab::Explain => queens_game::show_steps(self, ui.cursor().top(), ui, view),
            Tab::Play | Tab::Watch | Tab::List => tabs::show_play_content(self, ui, view),
        }
    }

    fn create_card(&self) -> Option<Card> {
        queens_game::create_card(self)
    }

    fn format_guidance(&self) -> Option<String> {
        (self.tab() != Tab::Edit).then(|| queens_game::format_guidance(self.game()))
    }

    fn claims_key(&self, press: KeyPress) -> bool {
        find_typed_region(self, press).is_some()
    }

    fn handle_key(
        &self,
        state: &mut RegionViewState,
        press: KeyPress,
        has_focus: bool,
        view: &mut ViewContext<'_>,
    ) {
        if press.modifiers.command {
            return;
        }
        let is_editing = self.tab() == Tab::Edit;
        state.is_typing |= has_focus && parse_arrow_key(press.key).is_some();
        let mut square = self.game().cursor().unwrap_or_default();
        let region = match press.key {
            _ if let Some(region) = find_typed_region(self, press) => {
                state.selected_region = region;
                if !state.is_typing {
                    return;
                }
                Some(region)
            }
            Key::Enter | Key::Space if is_editing && has_focus => Some(state.selected_region),
            Key::Delete | Key::Backspace if is_editing => None,
            key if is_editing
                && press.modifiers.shift
                && has_focus
                && let Some(offset) = parse_arrow_key(key) =>
            {
                let geometry = self.session().geometry();
                let cell = geometry.offset_wrapping(
                    geometry.cell_at(square.row, square.column),
                    offset.rows,
                    offset.columns,
                );
                square = geometry.coordinates(cell);
                Some(state.selected_region)
            }
            _ => return queens_game::handle_shared_key(self, press, has_focus, view),
        };
        let stroke = Stroke::from_square(square);
        view.queue(RegionCommand::Paint { stroke, region });
    }
}

/// Returns the region whose letter `press` types in the Edit tab.
fn find_typed_region(editor: &RegionEditor, press: KeyPress) -> Option<u8> {
    if editor.tab() != Tab::Edit || press.modifiers.command || press.modifiers.alt {
        return None;
    }
    (0..editor.session().size() as u8)
        .find(|&region| format_region_name(region.into()) == press.key.name())
}
