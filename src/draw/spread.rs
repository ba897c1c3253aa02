//! A diagram pulled apart. At a spread of 100 its pieces are twice as far from the middle.

use super::stage::Stage;
use crate::analysis::Analysis;
use crate::grid::{Point, Rect, point};

/// Pulling apart takes drawing the whole diagram, so it is offered only up to this many cells.
const MOST_CELLS: u64 = 40_000;

impl Analysis {
    pub(crate) fn can_spread(&self) -> bool {
        !self.is_tiles() && self.count() > 1 && self.reading.cells.bounds().area() <= MOST_CELLS
    }

    /// How far each piece is from its place, in the scene. Empty if they are all in place.
    pub(super) fn offsets(&self, spread: i32) -> Vec<Point> {
        if spread == 0 || !self.can_spread() {
            return Vec::new();
        }
        let (whole, unit) = (self.extent(), self.unit());
        let offset = |piece| {
            let own = self.regions.bounds(piece);
            let twice = own.min + own.max - whole.min - whole.max;
            point(twice.x * unit.x * spread / 200, twice.y * unit.y * spread / 200)
        };
        (0..self.count()).map(offset).collect()
    }

    /// All that there is to see, in a scene whose origin is that of the grid.
    pub(crate) fn spread_extent(&self, spread: i32) -> Rect {
        let stage = Stage { window: Rect::default(), unit: self.unit(), zoom: 0 };
        let mut extent = stage.area(self.extent());
        for (piece, offset) in self.offsets(spread).into_iter().enumerate() {
            let own = stage.area(self.regions.bounds(piece).grown(1));
            extent = extent.union(Rect { min: own.min + offset, max: own.max + offset });
        }
        extent
    }

    /// The region that shows at a point of a scene whose origin is that of the grid.
    pub(crate) fn shown_at(&self, at: Point, spread: i32) -> Option<usize> {
        let unit = self.unit();
        let region_at = |at: Point| self.regions.at(point(at.x.div_euclid(unit.x), at.y.div_euclid(unit.y)));
        match &self.offsets(spread)[..] {
            [] => region_at(at),
            offsets => (0..offsets.len()).rfind(|&piece| region_at(at - offsets[piece]) == Some(piece)),
        }
    }
}
