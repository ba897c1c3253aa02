//! Random choices that follow from a seed alone.

use crate::grid::{Point, point};
use crate::numbering::scramble;

pub struct Dice(u32);

impl Dice {
    pub fn new(seed: u32) -> Dice {
        Dice(scramble(seed))
    }

    pub fn below(&mut self, limit: i32) -> i32 {
        self.0 = self.0.wrapping_add(0x9E37_79B9);
        (scramble(self.0) % limit as u32) as i32
    }

    /// Both ends are included.
    pub fn between(&mut self, least: i32, most: i32) -> i32 {
        least + self.below(most - least + 1)
    }

    pub fn one_in(&mut self, times: i32) -> bool {
        self.below(times) == 0
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len() as i32) as usize]
    }

    pub fn cell(&mut self, size: Point) -> Point {
        point(self.below(size.x), self.below(size.y))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last as i32 + 1) as usize);
        }
    }
}
