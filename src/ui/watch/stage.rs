//! The area that replaces the board while a search is watched: a column for each search.

use eframe::egui::{Align, Label, Layout, Rect, RichText, Ui, UiBuilder, pos2, vec2};

use super::charts::show_charts;
use super::highlight::paint_solved_border;
use super::paint_search::PaintSearch;
use crate::app::watch::{Playback, WatchMode, WatchState, describe_step, format_algorithm_name};
use crate::app::{AnyEditor, PuzzleEditor};
use crate::game::with_puzzle_types;
use crate::i18n::message;
use crate::jobs::watch::{AnySubject, Subject};
use crate::ui::board_input::interact_with_board;
use crate::ui::canvas::Canvas;
use crate::ui::editor_view::ViewContext;
use crate::ui::theme::get_bold_font;

const TITLE_HEIGHT: f32 = 22.0;
const CAPTION_HEIGHT: f32 = 40.0;
/// In a lower area, in points, the board takes the space of the charts.
const MIN_HEIGHT_WITH_CHARTS: f32 = 320.0;

macro_rules! define_show_playback {
    ([$($variant:ident($type:ty) = $name:literal,)+]) => {
        /// Shows `playback` with the presentation options of `editor`, if both have the same puzzle type.
        fn show_playback(playback: &Playback, editor: &AnyEditor, ui: &mut Ui) {
            match (playback.subject(), editor) {
                $((AnySubject::$variant(subject), AnyEditor::$variant(editor)) => {
                    show_columns(playback, subject, &editor.session().options, ui);
                })+
                _ => {}
            }
        }
    };
}

with_puzzle_types!(define_show_playback);

/// Shows the watched searches of the active `editor`.
pub fn show_watch_stage(
    state: &WatchState,
    editor: &AnyEditor,
    ui: &mut Ui,
    view: &ViewContext<'_>,
) {
    interact_with_board(ui, ui.max_rect(), view, || message!("watch-stage-name"));
    if let Some(playback) = state.playback() {
        show_playback(playback, editor, ui);
    }
}

fn show_columns<P: PaintSearch>(
    playback: &Playback,
    subject: &Subject<P>,
    options: &P::Options,
    ui: &mut Ui,
) {
    let area = ui.max_rect();
    let is_comparing = playback.mode() == WatchMode::Compare;
    let title_height = if is_comparing { TITLE_HEIGHT } else { 0.0 };
    let has_charts = area.height() >= MIN_HEIGHT_WITH_CHARTS;
    let board_fraction = if has_charts { 0.72 } else { 1.0 };
    let caption_size = if is_comparing || !has_charts {
        12.0
    } else {
        15.0
    };
    let width = area.width() / playback.mode().algorithms().len() as f32;
    let board_height = (board_fraction * area.height() - title_height - CAPTION_HEIGHT).min(width);
    for (index, (algorithm, frame)) in playback.iter_searches().enumerate() {
        let column = Rect::from_min_size(
            pos2(area.left() + index as f32 * width, area.top()),
            vec2(width, area.height()),
        );
        let (title_rect, remainder) = column.split_top_bottom_at_y(column.top() + title_height);
        let (board_rect, remainder) =
            remainder.split_top_bottom_at_y(remainder.top() + board_height);
        let (caption_rect, charts_rect) =
            remainder.split_top_bottom_at_y(remainder.top() + CAPTION_HEIGHT);
        if is_comparing {
            let title = RichText::new(format_algorithm_name(algorithm)).font(get_bold_font(14.5));
            show_centred_label(ui, title_rect, title);
        }
        let caption = RichText::new(describe_step(subject, options, frame)).size(caption_size);
        show_centred_label(ui, caption_rect, caption);
        let canvas = Canvas::with_rulers(ui, board_rect, P::get_puzzle_geometry(&subject.puzzle));
        canvas.paint_rulers(ui.painter(), canvas.bounds());
        P::paint_frame(&canvas, &subject.puzzle, options, frame);
        paint_solved_border(&canvas, frame);
        if has_charts {
            show_charts(
                ui,
                charts_rect.with_min_x(charts_rect.left() + 14.0),
                subject,
                frame,
            );
        }
    }
}

fn show_centred_label(ui: &mut Ui, rect: Rect, text: RichText) {
    let builder = UiBuilder::new()
        .max_rect(rect.shrink2(vec2(10.0, 3.0)))
        .layout(Layout::top_down(Align::Center));
    ui.new_child(builder).add(Label::new(text));
}
