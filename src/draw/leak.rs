//! The arrow from an open gap to the outside, on the board and over the editor's text.

use super::palette::Color;
use super::scene::{Pen, Scene};
use crate::analysis::Analysis;
use crate::grid::{Point, Rect, point};
use crate::pieces::leak;

impl Analysis {
    /// Whether a gap within the diagram belongs to the outside.
    pub(crate) fn leaks(&self, gap: Point) -> bool {
        let within = Rect::sized(self.regions.labels.size).grown(-1);
        !self.is_tiles() && within.contains(gap) && self.regions.at(gap).is_none()
    }

    /// The gaps at which the way out starts, turns and ends.
    pub(super) fn way_out(&self, start: Point) -> Option<Vec<Point>> {
        let gaps = leak(self.walls.as_ref().filter(|_| self.leaks(start))?, start)?;
        let turns = gaps.windows(3).filter(|three| three[1] - three[0] != three[2] - three[1]);
        let mut way = vec![start];
        way.extend(turns.map(|three| three[1]));
        way.extend(gaps.last());
        Some(way)
    }
}

/// A dot, a dashed line through the points, and an arrowhead.
pub(super) fn arrow(scene: &mut Scene, points: &[Point], color: Color, width: i32) {
    let (&[first, ..], &[.., before, last]) = (points, points) else { return };
    let trail = scene.path(Pen { dash: width, ..Pen::line(color, width) });
    trail.line(first, points[1]);
    points[2..].iter().for_each(|&at| _ = trail.line_to(at));

    let back = point((before.x - last.x).signum(), (before.y - last.y).signum()) * (2 * width);
    let head = scene.path(Pen::line(color, width));
    head.line(last + back + point(back.y, back.x), last);
    head.line_to(last + back - point(back.y, back.x));
    scene.path(Pen::line(color, 3 * width)).line(first, first);
}
