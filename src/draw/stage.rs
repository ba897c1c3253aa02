//! Which cells a picture shows, and how large.

use crate::analysis::Analysis;
use crate::edit::content_bounds;
use crate::grid::{Point, Rect, point};

/// A window on the cells of the regions: squares for tiles, gaps for pieces.
#[derive(Clone, Copy)]
pub struct Stage {
    pub window: Rect,
    /// A cell's size in the scene.
    pub unit: Point,
    /// A cell's width on screen, in hundredths of a CSS pixel. It decides how much detail is drawn.
    pub zoom: i32,
}

impl Stage {
    /// The top left corner of a cell, in the scene.
    pub fn corner(&self, cell: Point) -> Point {
        point((cell.x - self.window.min.x) * self.unit.x, (cell.y - self.window.min.y) * self.unit.y)
    }

    pub fn middle(&self, cell: Point) -> Point {
        self.corner(cell) + point(self.unit.x / 2, self.unit.y / 2)
    }

    pub fn area(&self, cells: Rect) -> Rect {
        Rect { min: self.corner(cells.min), max: self.corner(cells.max) }
    }

    /// The length in the scene of some pixels on screen.
    pub fn pixels(&self, count: i32) -> i32 {
        (count * 100 * self.unit.x / self.zoom.max(1)).clamp(1, 1 << 20)
    }

    /// The size of a square's letter.
    pub fn letter_size(&self) -> i32 {
        self.pixels(11).clamp(20, 30)
    }

    /// Whether a cell is at least this many pixels high on screen.
    pub fn shows(&self, pixels: i32) -> bool {
        self.pixels(pixels) <= self.unit.y
    }
}

impl Analysis {
    /// Tiles are square. Pieces keep the proportions of text.
    pub(crate) fn unit(&self) -> Point {
        if self.is_tiles() { point(48, 48) } else { point(24, 48) }
    }

    /// The cells that a picture of everything shows.
    pub(crate) fn extent(&self) -> Rect {
        let cells = &self.reading.cells;
        let gaps = || content_bounds(cells).map(|Rect { min, max }| Rect { min, max: max + point(1, 1) });
        if self.is_tiles() {
            cells.bounds()
        } else {
            *self.memo.extent.get_or_init(|| gaps().unwrap_or(cells.bounds()))
        }
    }
}
