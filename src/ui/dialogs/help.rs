//! The Keys and About dialogs.

use eframe::egui::{Grid, RichText, Ui};

use super::buttons::{DialogOutcome, show_close_bar};
use crate::game::PuzzleKind;
use crate::i18n::{join_with_commas, message};
use crate::ui::shortcuts::list_shortcuts;
use crate::ui::widgets;

const MIN_TWO_COLUMN_WIDTH: f32 = 640.0;

/// Returns each action on a board of `kind` with its keys.
fn list_board_keys(kind: PuzzleKind) -> Vec<(String, String)> {
    let mut rows = vec![(message!("ui-keys-move"), message!("ui-keys-move-keys"))];
    let queens_rows = [
        (message!("ui-keys-queen"), message!("ui-keys-queen-keys")),
        (message!("ui-keys-cross"), message!("ui-keys-cross-keys")),
        (message!("ui-keys-clear"), message!("ui-keys-delete")),
    ];
    match kind {
        PuzzleKind::Sudoku => rows.extend(list_sudoku_keys()),
        PuzzleKind::Queens => {
            rows.extend(queens_rows);
            rows.push((message!("ui-keys-block"), "B".to_owned()));
            rows.push((message!("ui-keys-zoom"), message!("ui-keys-zoom-keys")));
        }
        PuzzleKind::RegionQueens => {
            rows.extend(queens_rows);
            rows.push((message!("ui-keys-region"), message!("ui-keys-region-keys")));
        }
    }
    rows.extend([
        (message!("ui-keys-hint"), message!("ui-keys-enter")),
        (message!("ui-keys-watch-play"), message!("ui-keys-space")),
        (
            message!("ui-keys-watch-step"),
            message!("ui-keys-watch-step-keys"),
        ),
        (message!("ui-keys-focus"), message!("ui-keys-focus-keys")),
        (message!("ui-keys-menu"), message!("ui-keys-menu-keys")),
    ]);
    rows
}

fn list_sudoku_keys() -> Vec<(String, String)> {
    let modifier = if cfg!(target_os = "macos") {
        "Cmd"
    } else {
        "Ctrl"
    };
    vec![
        (message!("ui-keys-digit"), message!("ui-keys-digit-keys")),
        (
            message!("ui-keys-letter-mark"),
            message!("ui-keys-letter-mark-keys"),
        ),
        (message!("ui-keys-clear"), message!("ui-keys-clear-keys")),
        (
            message!("ui-keys-centre"),
            message!("ui-keys-centre-keys", modifier = modifier),
        ),
        (message!("ui-keys-corner"), message!("ui-keys-corner-keys")),
        (
            message!("ui-keys-cell-pad"),
            message!("ui-keys-cell-pad-keys"),
        ),
        (
            message!("ui-keys-similar"),
            message!("ui-keys-similar-keys"),
        ),
        (message!("ui-keys-select-all"), format!("{modifier}+A")),
        (message!("play-fill-marks"), format!("{modifier}+F")),
        (message!("play-filter-digit"), format!("{modifier}+D")),
        (message!("play-filter-pairs"), format!("{modifier}+B")),
        (
            message!("ui-keys-select"),
            message!("ui-keys-select-keys", modifier = modifier),
        ),
        (message!("ui-keys-mode"), message!("ui-keys-space")),
    ]
}

fn show_key_table(ui: &mut Ui, id: &str, rows: Vec<(String, String)>) {
    Grid::new(id)
        .spacing([14.0, 1.0])
        .min_row_height(16.0)
        .show(ui, |ui| {
            for (action, keys) in rows {
                ui.label(RichText::new(action).size(12.5));
                widgets::show_weak_label(ui, keys);
                ui.end_row();
            }
        });
}

/// Shows the global shortcuts, and the keys on a board of `kind`.
pub fn show_shortcuts(kind: PuzzleKind, ui: &mut Ui) -> DialogOutcome {
    ui.heading(message!("ui-keys"));
    let mut command_rows = Vec::new();
    for shortcut in list_shortcuts() {
        let keys = join_with_commas(
            shortcut
                .keys
                .iter()
                .map(|keys| ui.ctx().format_shortcut(keys)),
        );
        command_rows.push((shortcut.label, keys));
    }
    if ui.available_width() < MIN_TWO_COLUMN_WIDTH {
        show_key_table(ui, "all", [list_board_keys(kind), command_rows].concat());
    } else {
        ui.columns_const(|[left, right]| {
            show_key_table(left, "board", list_board_keys(kind));
            show_key_table(right, "commands", command_rows);
        });
    }
    show_close_bar(ui)
}

pub fn show_about(ui: &mut Ui) -> DialogOutcome {
    ui.heading(message!(
        "ui-about-heading",
        version = env!("CARGO_PKG_VERSION")
    ));
    ui.label(message!("ui-about-description"));
    widgets::show_weak_label(ui, message!("ui-about-licence"));
    show_close_bar(ui)
}
