//! Line icons, which are drawn rather than taken from a font.

use eframe::egui::{Color32, Painter, Pos2, Shape, Stroke, vec2};

/// The width and height of an icon, in points.
pub const ICON_SIZE: f32 = 14.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Plus,
    Pencil,
    Directory,
    Grid,
    Undo,
    Redo,
    Pause,
    Resume,
    Panel,
}

type Polyline = &'static [(i8, i8)];

impl Icon {
    /// Returns the icon's lines, in points from its centre. Redo is the mirror image of its lines.
    #[rustfmt::skip]
    fn list_polylines(self) -> &'static [Polyline] {
        match self {
            Self::Plus => &[&[(-6, 0), (6, 0)], &[(0, -6), (0, 6)]],
            Self::Pencil => &[&[(-6, 6), (-5, 2), (3, -6), (6, -3), (-2, 5), (-6, 6)]],
            Self::Directory => &[&[(-7, -5), (-2, -5), (0, -3), (7, -3), (7, 6), (-7, 6), (-7, -5)]],
            Self::Grid => &[&[(-6, -6), (6, -6), (6, 6), (-6, 6), (-6, -6)], &[(-6, 0), (6, 0)], &[(0, -6), (0, 6)]],
            Self::Undo | Self::Redo => &[
                &[(-2, -6), (-6, -2), (-2, 2)],
                &[(-6, -2), (2, -2), (5, -1), (6, 2), (5, 5), (2, 6), (-1, 6)],
            ],
            Self::Pause => &[&[(-2, -5), (-2, 5)], &[(3, -5), (3, 5)]],
            Self::Resume => &[&[(-3, -5), (5, 0), (-3, 5), (-3, -5)]],
            Self::Panel => &[&[(-7, -6), (7, -6), (7, 6), (-7, 6), (-7, -6)], &[(2, -6), (2, 6)]],
        }
    }

    /// Paints the icon around `centre`.
    pub fn paint(self, painter: &Painter, centre: Pos2, colour: Color32) {
        let x_scale = if self == Self::Redo { -1.0 } else { 1.0 };
        let stroke = Stroke::new(1.4, colour);
        for polyline in self.list_polylines() {
            let to_screen =
                |&(x, y): &(i8, i8)| centre + vec2(x_scale * f32::from(x), f32::from(y));
            let mut points = Vec::from_iter(polyline.iter().map(to_screen));
            if points.first() == points.last() {
                points.pop();
                painter.add(Shape::closed_line(points, stroke));
            } else {
                painter.add(Shape::line(points, stroke));
            }
        }
    }
}
