//! The controls for the rules: switches, cages and regions.

use eframe::egui::{Button, Key, TextEdit, Ui, vec2};
use strum::VariantArray;

use crate::app::PuzzleEditor;
use crate::app::sudoku::{RuleEdit, SudokuCommand, SudokuEditor};
use crate::i18n::{Localize, message};
use crate::sudoku::{Switch, Variant};
use crate::ui::editor_view::ViewContext;
use crate::ui::widgets::{
    ButtonItem, edit_with_checkbox, show_button_group, show_button_row, show_section_label,
    show_text_field, show_weak_label, split_into_grid,
};

const SWITCHES_PER_COLUMN: usize = 3;
const REGION_BUTTONS_PER_ROW: usize = 9;

pub fn show_rule_controls(
    editor: &SudokuEditor,
    cage_sum_text: &mut String,
    ui: &mut Ui,
    view: &mut ViewContext<'_>,
) {
    show_switches(editor.session().rules().variant(), ui, view);
    show_weak_label(ui, message!("play-rules-instructions"));
    show_cage_controls(editor, cage_sum_text, ui, view);
    show_jigsaw_controls(editor, ui, view);
    show_extra_region_controls(editor, ui, view);
}

fn can_apply(editor: &SudokuEditor, edit: RuleEdit) -> bool {
    edit.is_applicable(
        editor.session().rules().variant(),
        editor.selection().cells(),
    )
}

fn show_switches(variant: &Variant, ui: &mut Ui, view: &mut ViewContext<'_>) {
    ui.columns_const(|columns: &mut [Ui; 2]| {
        for (index, &switch) in Switch::VARIANTS.iter().enumerate() {
            let mut is_enabled = variant.has_switch(switch);
            let column = &mut columns[index / SWITCHES_PER_COLUMN];
            if edit_with_checkbox(column, &mut is_enabled, switch.localize_capitalized()) {
                view.queue(SudokuCommand::EditRules(RuleEdit::SetSwitch {
                    switch,
                    is_enabled,
                }));
            }
        }
        let windows = Variant::create_windows(variant.side);
        if windows.is_empty() {
            return;
        }
        let mut is_enabled = windows
            .iter()
            .all(|window| variant.extra_regions.contains(window));
        if edit_with_checkbox(&mut columns[1], &mut is_enabled, message!("play-windoku")) {
            view.queue(SudokuCommand::EditRules(RuleEdit::SetWindoku {
                is_enabled,
            }));
        }
    });
}

fn show_cage_controls(
    editor: &SudokuEditor,
    sum_text: &mut String,
    ui: &mut Ui,
    view: &mut ViewContext<'_>,
) {
    show_section_label(ui, message!("play-cage-heading"));
    ui.horizontal_wrapped(|ui| {
        let field = TextEdit::singleline(sum_text).desired_width(52.0);
        let field_response = show_text_field(ui, field, message!("play-cage-sum"));
        let is_submitted =
            field_response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        let can_add = can_apply(editor, RuleEdit::AddCage { sum: None });
        let add_response = ui.add_enabled(can_add, Button::new(message!("play-cage-add")));
        if can_add && (add_response.clicked() || is_submitted) {
            submit_cage(sum_text, view);
        }
        let can_remove = can_apply(editor, RuleEdit::RemoveCages);
        let remove_response = ui
            .add_enabled(can_remove, Button::new(message!("play-cage-remove")))
            .accessible_name(message!("play-cage-remove-name"));
        if remove_response.clicked() {
            view.queue(SudokuCommand::EditRules(RuleEdit::RemoveCages));
        }
    });
}

/// Queues a new cage and clears `sum_text`, unless that is neither empty nor a number.
fn submit_cage(sum_text: &mut String, view: &mut ViewContext<'_>) {
    let sum = match sum_text.trim() {
        "" => None,
        text if let Ok(sum) = text.parse() => Some(sum),
        _ => return view.queue(SudokuCommand::ReportInvalidCageSum),
    };
    view.queue(SudokuCommand::EditRules(RuleEdit::AddCage { sum }));
    sum_text.clear();
}

fn show_jigsaw_controls(editor: &SudokuEditor, ui: &mut Ui, view: &mut ViewContext<'_>) {
    show_section_label(ui, message!("play-jigsaw-heading"));
    let side = editor.session().rules().side();
    let height = 29.0 * side.div_ceil(REGION_BUTTONS_PER_ROW) as f32;
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    let create_button = |region: u8| {
        let edit = RuleEdit::AssignRegion(region);
        let number = region + 1;
        ButtonItem {
            name: Some(message!("play-jigsaw-region", number = number)),
            ..ButtonItem::new(edit, number.to_string()).enabled(can_apply(editor, edit))
        }
    };
    let rects = split_into_grid(rect, side, REGION_BUTTONS_PER_ROW, 3.0);
    let buttons = rects.into_iter().zip((0..).map(create_button)).collect();
    view.queue_clicked(show_button_group(ui, id, buttons).map(SudokuCommand::EditRules));
    let reset_button = ButtonItem::new(RuleEdit::ResetRegions, message!("play-jigsaw-reset"))
        .enabled(can_apply(editor, RuleEdit::ResetRegions));
    view.queue_clicked(show_button_row(ui, [reset_button]).map(SudokuCommand::EditRules));
}

fn show_extra_region_controls(editor: &SudokuEditor, ui: &mut Ui, view: &mut ViewContext<'_>) {
    show_section_label(ui, message!("play-extra-region-heading"));
    let create_button = |edit, label| ButtonItem::new(edit, label).enabled(can_apply(editor, edit));
    let buttons = [
        create_button(RuleEdit::AddExtraRegion, message!("play-extra-region-add")),
        create_button(
            RuleEdit::RemoveExtraRegions,
            message!("play-extra-region-remove"),
        ),
    ];
    if let Some(edit) = show_button_row(ui, buttons) {
        view.queue(SudokuCommand::EditRules(edit));
    }
}
