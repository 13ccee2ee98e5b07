//! The charts of a search: its depth over time, its placements per cell, and its tree.

use eframe::egui::{Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2};

use super::paint_search::PaintSearch;
use super::tree::paint_tree;
use crate::i18n::message;
use crate::jobs::watch::Subject;
use crate::search::trace::{DepthRange, Frame, Statistics};
use crate::ui::canvas::Canvas;
use crate::ui::theme::Palette;
use crate::ui::widgets;

const CHART_PADDING: f32 = 8.0;
/// The depth plot is scaled as if it had at least this many points.
const MIN_PLOT_POINT_COUNT: usize = 60;
/// The heatmap is scaled as if some cell had at least this many placements.
const MIN_HEATMAP_SCALE: u64 = 4;

/// Shows the charts of `frame` in one row, or in two if `area` is tall enough.
pub fn show_charts<P: PaintSearch>(ui: &Ui, area: Rect, subject: &Subject<P>, frame: &Frame) {
    let statistics = &frame.statistics;
    let is_tall = area.height() > 0.6 * area.width();
    let (first_area, second_area) = if is_tall {
        area.split_top_bottom_at_fraction(0.46)
    } else {
        area.split_left_right_at_fraction(0.44)
    };
    let split_off_square = |row: Rect| {
        row.split_left_right_at_x(row.right() - (row.height() - 14.0).min(0.48 * row.width()))
    };
    let (plot_area, heatmap_area) = match statistics.tree {
        Some(_) => split_off_square(first_area),
        None if is_tall => (first_area, second_area),
        None => split_off_square(area),
    };

    let max_depth = frame.values.iter().filter(|value| value.is_none()).count() + frame.path.len();
    let plot_rect = show_chart_frame(
        ui,
        plot_area,
        message!("watch-chart-depth", depth = max_depth),
    );
    paint_depth_plot(ui, plot_rect, &statistics.depth_plot, max_depth);
    let heatmap_rect = show_chart_frame(ui, heatmap_area, message!("watch-chart-heatmap"));
    paint_heatmap(ui, heatmap_rect, subject, statistics);
    if let Some(nodes) = &statistics.tree {
        let tree_rect = show_chart_frame(ui, second_area, message!("watch-chart-tree"));
        paint_tree(ui, tree_rect, nodes);
    }
}

/// Shows a frame with `title` in `area`. Returns the area for its content.
fn show_chart_frame(ui: &Ui, area: Rect, title: String) -> Rect {
    let palette = Palette::from_ui(ui);
    let rect = area.shrink(CHART_PADDING / 2.0);
    let id = ui.make_persistent_id((&title, rect.left() as i32));
    ui.interact(rect, id, Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Image, true, &title));
    ui.painter().rect(
        rect,
        8,
        palette.card,
        Stroke::new(1.0, palette.border),
        StrokeKind::Inside,
    );
    let title_rect = Rect::from_min_size(
        rect.min + vec2(CHART_PADDING, 4.0),
        vec2(rect.width() - CHART_PADDING, 16.0),
    );
    widgets::paint_truncated_text(ui, title_rect, title, 11.0, palette.weak_text);
    rect.with_min_y(rect.top() + 15.0).shrink(CHART_PADDING)
}

fn paint_depth_plot(ui: &Ui, rect: Rect, points: &[DepthRange], max_depth: usize) {
    let palette = Palette::from_ui(ui);
    let bar_width = rect.width() / points.len().max(MIN_PLOT_POINT_COUNT) as f32;
    let to_y =
        |depth: usize| rect.bottom() - rect.height() * depth as f32 / max_depth.max(1) as f32;
    ui.painter().hline(
        rect.x_range(),
        rect.top(),
        Stroke::new(1.0, palette.success.gamma_multiply(0.5)),
    );
    ui.painter().hline(
        rect.x_range(),
        rect.bottom(),
        Stroke::new(1.0, palette.border),
    );
    // Each bar extends to the middle of the previous one, so that the plot is connected.
    let mut previous_depth = 0;
    for (index, point) in points.iter().enumerate() {
        let left = rect.left() + bar_width * index as f32;
        let top = to_y(point.max.max(previous_depth)) - 0.6;
        let bottom = to_y(point.min.min(previous_depth)) + 0.6;
        let bar = Rect::from_min_max(pos2(left, top), pos2(left + bar_width.max(1.0), bottom));
        ui.painter().rect_filled(bar, 0, palette.accent);
        previous_depth = point.min.midpoint(point.max);
    }
}

fn paint_heatmap<P: PaintSearch>(
    ui: &Ui,
    rect: Rect,
    subject: &Subject<P>,
    statistics: &Statistics,
) {
    let geometry = P::get_puzzle_geometry(&subject.puzzle);
    let counts: Vec<u64> = geometry
        .cells()
        .map(|cell| P::count_placements(&subject.puzzle, statistics, cell))
        .collect();
    let max_count = counts.iter().copied().fold(MIN_HEATMAP_SCALE, u64::max);
    let canvas = Canvas::new(ui, rect, geometry);
    let palette = canvas.palette;
    canvas
        .painter
        .rect_filled(canvas.bounds(), 0, palette.background);
    for cell in geometry.cells().filter(|&cell| counts[cell] > 0) {
        let intensity = 0.1 + 0.9 * (counts[cell] as f32 / max_count as f32).sqrt();
        canvas.fill_cell(
            cell,
            palette.background.lerp_to_gamma(palette.warning, intensity),
        );
    }
}
