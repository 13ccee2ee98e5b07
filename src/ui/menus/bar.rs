//! The titles of the menus, and the switch between the boards.

use eframe::egui::{Context, Id, Key, Modifiers, Popup, Rect, Response, SetOpenCommand, Ui, vec2};
use strum::VariantArray;

use super::contents::Menu;
use super::items::show_menu_contents;
use crate::app::{Command, Workspace};
use crate::game::PuzzleKind;
use crate::i18n::Localize;
use crate::ui::editor_view::ViewContext;
use crate::ui::key_press::KeyPress;
use crate::ui::widgets::{
    ButtonItem, ButtonStyle, CONTROL_HEIGHT, add_button_group, arrange_by_content, create_area,
    show_segments,
};

/// The width, in points, of one puzzle type in the board switch.
const SEGMENT_WIDTH: f32 = 118.0;
const TITLE_PADDING: f32 = 18.0;

fn get_group_id() -> Id {
    Id::unique("menus")
}

fn get_popup_id(menu: Menu) -> Id {
    get_group_id().with(("popup", menu as usize))
}

/// Opens the first menu for F10, and any menu for Alt with its letter. Returns true if `press` is one of those.
pub fn open_menu_for_key(context: &Context, press: KeyPress) -> bool {
    let is_trigger = |menu: &&Menu| match press.modifiers {
        Modifiers::NONE => press.key == Key::F10,
        Modifiers::ALT => press.key == menu.access_key(),
        _ => false,
    };
    let has_modal = context.memory(|memory| memory.top_modal_layer().is_some());
    let Some(&menu) = Menu::VARIANTS
        .iter()
        .find(is_trigger)
        .filter(|_| !has_modal)
    else {
        return false;
    };
    open_menu(context, menu);
    true
}

/// Opens `menu` with the focus on its title, from which Down enters it.
fn open_menu(context: &Context, menu: Menu) {
    context.memory_mut(|memory| memory.request_focus(get_group_id().with(menu as usize)));
    Popup::open_id(context, get_popup_id(menu));
    context.request_repaint();
}

pub fn show_menu_bar(workspace: &Workspace, ui: &mut Ui, rect: Rect, view: &mut ViewContext<'_>) {
    let row = Rect::from_center_size(
        rect.center(),
        vec2(rect.width(), CONTROL_HEIGHT.min(rect.height() - 2.0)),
    );
    let current_menu = Menu::VARIANTS
        .iter()
        .copied()
        .find(|&menu| Popup::is_id_open(ui.ctx(), get_popup_id(menu)));
    let create_title =
        |&menu: &Menu| ButtonItem::new(menu, menu.localize()).with_style(ButtonStyle::Flat);
    let titles = arrange_by_content(
        ui,
        row,
        TITLE_PADDING,
        Menu::VARIANTS.iter().map(create_title).collect(),
    );
    let responses = add_button_group(ui, get_group_id(), &titles);
    for (&menu, response) in Menu::VARIANTS.iter().zip(&responses) {
        let mut popup = Popup::menu(response).id(get_popup_id(menu));
        if current_menu.is_some_and(|current_menu| current_menu != menu)
            && is_newly_pointed(response)
        {
            popup = popup.open_memory(SetOpenCommand::Bool(true));
        }
        popup.show(|ui| show_menu_contents(ui, |ui| menu.show_items(workspace, ui, view)));
    }
    if let Some(menu) = current_menu
        && !responses.iter().any(Response::has_focus)
        && ui.input(|input| input.key_pressed(Key::ArrowRight))
    {
        open_menu(
            ui.ctx(),
            Menu::VARIANTS[(menu as usize + 1) % Menu::VARIANTS.len()],
        );
    }

    // The switch is centred unless the titles need that space.
    let min_left = titles.last().map_or(row.left(), |(rect, _)| rect.right()) + 8.0;
    let width = (SEGMENT_WIDTH * PuzzleKind::VARIANTS.len() as f32).min(row.right() - min_left);
    let left = (row.center().x - width / 2.0).max(min_left);
    let switch_rect = Rect::from_x_y_ranges(left..=left + width, row.y_range());
    let choices = Vec::from_iter(
        PuzzleKind::VARIANTS
            .iter()
            .map(|&kind| (kind, kind.localize())),
    );
    let kind = show_segments(
        &mut create_area(ui, "boards", switch_rect),
        workspace.active_board().kind(),
        &choices,
    );
    view.queue_clicked(kind.map(Command::SelectBoard));
}

/// Returns true if the pointer or an arrow key has just moved to the title of `response`.
fn is_newly_pointed(response: &Response) -> bool {
    let is_pointer_moving = response.ctx.input(|input| input.pointer.is_moving());
    !response.clicked() && (response.gained_focus() || (response.hovered() && is_pointer_moving))
}
