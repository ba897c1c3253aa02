//! The eight ways to lay a shape down on a square grid.

use crate::grid::{Point, point};
use crate::options::Symmetry;

/// A flip from left to right, if any, and then quarter turns clockwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Move {
    /// Whether left and right are swapped first.
    pub flip: bool,
    /// Quarter turns clockwise, from 0 to 3.
    pub turns: u8,
}

const ALL: [Move; 8] = {
    let mut moves = [Move { flip: false, turns: 0 }; 8];
    let mut i = 0;
    while i < 8 {
        moves[i] = Move { flip: i >= 4, turns: i as u8 % 4 };
        i += 1;
    }
    moves
};

impl Move {
    /// The moves of a symmetry, simplest first.
    pub(crate) const fn all(symmetry: Symmetry) -> &'static [Move] {
        let count = match symmetry {
            Symmetry::Translate => 1,
            Symmetry::Rotate => 4,
            Symmetry::Reflect => 8,
        };
        ALL.split_at(count).0
    }

    /// Where a square goes when its bounding box, of this size, is moved and put back at the origin.
    #[inline(always)]
    pub(crate) fn apply(self, at: Point, size: Point) -> Point {
        // Each turn swaps the axes and reverses one. Choices of values are quicker than branches.
        let is_x_reversed = self.flip != (self.turns >= 2);
        let is_y_reversed = matches!(self.turns, 1 | 2);
        let x = if is_x_reversed { size.x - 1 - at.x } else { at.x };
        let y = if is_y_reversed { size.y - 1 - at.y } else { at.y };
        self.resize(point(x, y))
    }

    #[inline(always)]
    pub(crate) fn resize(self, size: Point) -> Point {
        if self.turns % 2 == 1 { point(size.y, size.x) } else { size }
    }

    pub(crate) fn inverse(self) -> Move {
        if self.flip { self } else { Move { flip: false, turns: (4 - self.turns) % 4 } }
    }

    pub(crate) fn then(self, next: Move) -> Move {
        let turns = if next.flip { 4 - self.turns } else { self.turns };
        Move { flip: self.flip != next.flip, turns: (turns + next.turns) % 4 }
    }
}
