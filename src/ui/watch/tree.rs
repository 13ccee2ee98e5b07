//! Lays out and paints a search tree.

use eframe::egui::{Align2, Color32, Rect, Stroke, Ui, vec2};

use crate::search::trace::TreeNode;
use crate::ui::theme::{Palette, get_regular_font};

/// The tree is scaled as if it had at least this many levels.
const MIN_LEVEL_COUNT: usize = 4;
/// Nodes with a smaller radius, in points, have no label.
const MIN_LABELLED_RADIUS: f32 = 5.0;

/// A node's parent, and the zero-based columns of the leaves in its subtree.
struct NodeLayout {
    parent_index: Option<usize>,
    first_column: usize,
    last_column: usize,
}

/// Paints `nodes`, which are in preorder, with each node centred above its leaves.
pub fn paint_tree(ui: &Ui, rect: Rect, nodes: &[TreeNode]) {
    let palette = Palette::from_ui(ui);
    let layouts = compute_layouts(nodes);
    let column_count = layouts.last().map_or(1, |layout| layout.last_column + 1);
    let level_count = nodes
        .iter()
        .map(|node| node.depth)
        .fold(MIN_LEVEL_COUNT, usize::max);
    let spacing = vec2(
        rect.width() / column_count as f32,
        rect.height() / level_count as f32,
    );
    let locate_node = |index: usize| {
        let layout = &layouts[index];
        let column = (layout.first_column + layout.last_column + 1) as f32 / 2.0;
        rect.min + spacing * vec2(column, nodes[index].depth as f32 - 0.4)
    };

    for (index, node) in nodes.iter().enumerate() {
        let width = if node.is_backtracked && !node.has_solution {
            1.0
        } else {
            2.0
        };
        let parent_position = layouts[index]
            .parent_index
            .map_or(rect.center_top(), locate_node);
        ui.painter().line_segment(
            [parent_position, locate_node(index)],
            Stroke::new(width, get_node_colour(node, palette)),
        );
    }
    let radius = (0.42 * spacing.min_elem()).clamp(1.0, 7.0);
    for (index, node) in nodes.iter().enumerate() {
        let position = locate_node(index);
        ui.painter().circle(
            position,
            radius,
            palette.card,
            Stroke::new(1.2, get_node_colour(node, palette)),
        );
        if radius >= MIN_LABELLED_RADIUS {
            ui.painter().text(
                position,
                Align2::CENTER_CENTER,
                node.value,
                get_regular_font(9.0),
                palette.text,
            );
        }
    }
}

fn compute_layouts(nodes: &[TreeNode]) -> Vec<NodeLayout> {
    let mut layouts: Vec<NodeLayout> = Vec::with_capacity(nodes.len());
    let mut path: Vec<usize> = Vec::new();
    let mut column = 0;
    for (index, node) in nodes.iter().enumerate() {
        // Only a child of the previous node shares its column.
        if node.depth <= path.len() {
            column += 1;
        }
        path.truncate(node.depth - 1);
        for &ancestor_index in &path {
            layouts[ancestor_index].last_column = column;
        }
        layouts.push(NodeLayout {
            parent_index: path.last().copied(),
            first_column: column,
            last_column: column,
        });
        path.push(index);
    }
    layouts
}

fn get_node_colour(node: &TreeNode, palette: &Palette) -> Color32 {
    if node.has_solution {
        palette.success
    } else if node.is_backtracked {
        palette.weak_text.gamma_multiply(0.6)
    } else {
        palette.accent
    }
}
