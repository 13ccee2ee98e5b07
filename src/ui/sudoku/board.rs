//! The board widget: handles the pointer, names the cells, and selects what to paint.

use eframe::egui::{PointerButton, Response, Role, Sense, Ui, WidgetInfo};

use super::cell_pad::show_cell_pad;
use super::cell_painter::CellPainter;
use super::diagnosis_painter::paint_repair_preview;
use super::session_painter::paint_session;
use super::step_painter::paint_step;
use super::view_state::SudokuViewState;
use crate::app::PuzzleEditor;
use crate::app::sudoku::{SelectionMode, SudokuCommand, SudokuEditor};
use crate::game::sudoku::InputMode;
use crate::grid::CellIndex;
use crate::i18n::message;
use crate::render::sudoku::draw_background;
use crate::storage::Settings;
use crate::ui::board_input::{interact_with_board, list_primary_presses};
use crate::ui::canvas::Canvas;
use crate::ui::editor_view::ViewContext;

/// A drag selects a cell only within this many cell widths of its centre, so that a diagonal drag skips the corners.
const DRAG_RADIUS: f32 = 0.52;

pub fn show_board(
    editor: &SudokuEditor,
    state: &mut SudokuViewState,
    ui: &Ui,
    view: &mut ViewContext<'_>,
) {
    let canvas = Canvas::with_rulers(ui, ui.max_rect(), editor.session().geometry());
    let settings = view.settings();
    let mistakes = editor.list_visible_mistakes(settings);
    let format_label = |cell| {
        state
            .cell_labels
            .get_label(editor, cell, settings, &mistakes)
    };
    // These widgets serve assistive technology. The board covers them and receives the pointer.
    for cell in canvas.geometry.cells() {
        let id = ui.make_persistent_id(cell);
        let response = ui.interact(canvas.cell_rect(cell), id, Sense::CLICK);
        response.widget_info(|| {
            let is_selected = editor.selection().cells().contains(&cell);
            WidgetInfo::selected(Role::Cell, true, is_selected, format_label(cell))
        });
        if response.clicked() {
            view.queue(SudokuCommand::ClickCell(cell));
        }
    }
    let format_name = || match editor.selection().cursor() {
        Some(cell) => message!("play-board-with-cursor", cell = format_label(cell)),
        None => message!("play-board"),
    };
    let response = interact_with_board(ui, canvas.bounds(), view, format_name);
    handle_primary_button(editor, state, &canvas, &response, ui, view);
    paint_board(
        CellPainter {
            editor,
            canvas: &canvas,
        },
        state,
        settings,
        &mistakes,
        ui,
    );
    if let Some(cell) = state.pad_cell
        && !show_cell_pad(editor, ui, canvas.cell_rect(cell), view)
    {
        state.pad_cell = None;
    }
    if response.secondary_clicked()
        && let Some(cell) = response
            .interact_pointer_pos()
            .and_then(|position| canvas.find_cell(position))
    {
        if !editor.selection().cells().contains(&cell) {
            view.queue(SudokuCommand::Select(cell, SelectionMode::Replace));
        }
        state.pad_cell = Some(cell);
        ui.request_repaint();
    }
}

fn handle_primary_button(
    editor: &SudokuEditor,
    state: &mut SudokuViewState,
    canvas: &Canvas,
    response: &Response,
    ui: &Ui,
    view: &mut ViewContext<'_>,
) {
    let presses = list_primary_presses(ui, response);
    for press in &presses {
        let Some(cell) = canvas.find_cell(press.position) else {
            continue;
        };
        state.dragged_cells.clear();
        state.pressed_cells = [state.pressed_cells[1], Some(cell)];
        view.queue(if press.extends_selection {
            SudokuCommand::Select(cell, SelectionMode::Toggle)
        } else {
            SudokuCommand::ClickCell(cell)
        });
    }
    if presses.is_empty()
        && let Some(cell) = find_dragged_cell(canvas, response, ui)
    {
        handle_drag(editor, cell, state, view);
    }
    if response.double_clicked()
        && editor.active_key().is_none()
        && let [Some(first_cell), Some(second_cell)] = state.pressed_cells
        && first_cell == second_cell
    {
        view.queue(SudokuCommand::SelectSimilar(second_cell));
    }
    let is_beside_board = ui.rect_contains_pointer(ui.max_rect()) && !response.contains_pointer();
    if is_beside_board
        && !view.is_input_blocked
        && ui.input(|input| input.pointer.primary_pressed())
    {
        view.queue(SudokuCommand::ClearSelection);
    }
}

/// Adds `cell` to the selection or, in digit-first input, enters the active mark or colour in it once.
fn handle_drag(
    editor: &SudokuEditor,
    cell: CellIndex,
    state: &mut SudokuViewState,
    view: &mut ViewContext<'_>,
) {
    if state.dragged_cells.contains(&cell) {
        return;
    }
    state.dragged_cells.push(cell);
    if editor.active_key().is_none() {
        view.queue(SudokuCommand::Select(cell, SelectionMode::Extend));
        return;
    }
    let accepts_key = match editor.input_mode() {
        InputMode::Corner | InputMode::Centre => {
            editor.session().cells()[cell].displayed_digit().is_none()
        }
        InputMode::Colour => true,
        InputMode::Clues | InputMode::Digits => false,
    };
    if accepts_key {
        view.queue(SudokuCommand::ClickCell(cell));
    }
}

/// Returns the cell that the pointer is being dragged over, unless the drag started there.
fn find_dragged_cell(canvas: &Canvas, response: &Response, ui: &Ui) -> Option<CellIndex> {
    if !response.dragged_by(PointerButton::Primary) {
        return None;
    }
    let position = response.interact_pointer_pos()?;
    let cell = canvas.find_cell(position)?;
    let distance = canvas.cell_rect(cell).center().distance(position);
    let press_origin = ui.input(|input| input.pointer.press_origin());
    let start_cell = press_origin.and_then(|origin| canvas.find_cell(origin));
    (distance < DRAG_RADIUS * canvas.cell_size && start_cell != Some(cell)).then_some(cell)
}

fn paint_board(
    painter: CellPainter<'_>,
    state: &mut SudokuViewState,
    settings: Settings,
    mistakes: &[CellIndex],
    ui: &Ui,
) {
    let CellPainter { editor, canvas } = painter;
    canvas.paint_shapes(&draw_background(editor.session().rules()));
    canvas.paint_rulers(ui.painter(), canvas.bounds());
    // The panel pointed at the repair in the previous frame, and the puzzle may have changed since.
    let repairs = editor
        .visible_diagnosis()
        .map_or_default(|diagnosis| diagnosis.repairs.as_slice());
    state.painted_repair = state
        .previewed_repair
        .take()
        .filter(|repair| repairs.contains(repair));
    if let Some(repair) = &state.painted_repair {
        paint_repair_preview(painter, repair);
        return;
    }
    match editor.visible_step() {
        Some(step) => paint_step(painter, step, settings),
        None => paint_session(painter, settings, mistakes),
    }
    canvas.paint_outline(editor.selection().cells(), 0.02, canvas.palette.accent);
}
