//! Points, rectangles and rectangular arrays. `x` grows to the right and `y` downwards.

use std::ops::{Add, Index, IndexMut, Mul, Neg, Sub};

/// A cell's place in a grid, or the step from one cell to another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Point {
    /// Columns from the left, from 0.
    pub x: i32,
    /// Rows from the top, from 0.
    pub y: i32,
}

pub const fn point(x: i32, y: i32) -> Point {
    Point { x, y }
}

pub const LEFT: Point = point(-1, 0);
pub const RIGHT: Point = point(1, 0);
pub const UP: Point = point(0, -1);
pub const DOWN: Point = point(0, 1);
pub const SIDES: [Point; 4] = [LEFT, RIGHT, UP, DOWN];

impl Add for Point {
    type Output = Point;
    fn add(self, other: Point) -> Point {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;
    fn sub(self, other: Point) -> Point {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Neg for Point {
    type Output = Point;
    fn neg(self) -> Point {
        self * -1
    }
}

impl Mul<i32> for Point {
    type Output = Point;
    fn mul(self, factor: i32) -> Point {
        point(self.x * factor, self.y * factor)
    }
}

/// The cells from `min` up to, but not including, `max`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub min: Point,
    pub max: Point,
}

impl Rect {
    pub fn sized(size: Point) -> Rect {
        Rect { min: point(0, 0), max: size }
    }

    pub fn cell(at: Point) -> Rect {
        Rect { min: at, max: at + point(1, 1) }
    }

    pub fn size(self) -> Point {
        self.max - self.min
    }

    pub fn area(self) -> u64 {
        self.size().x.max(0) as u64 * self.size().y.max(0) as u64
    }

    #[inline(always)]
    pub fn contains(self, at: Point) -> bool {
        self.min.x <= at.x && at.x < self.max.x && self.min.y <= at.y && at.y < self.max.y
    }

    pub fn union(self, other: Rect) -> Rect {
        Rect {
            min: point(self.min.x.min(other.min.x), self.min.y.min(other.min.y)),
            max: point(self.max.x.max(other.max.x), self.max.y.max(other.max.y)),
        }
    }

    pub fn intersection(self, other: Rect) -> Rect {
        let min = point(self.min.x.max(other.min.x), self.min.y.max(other.min.y));
        let max = point(self.max.x.min(other.max.x), self.max.y.min(other.max.y));
        Rect { min, max: point(max.x.max(min.x), max.y.max(min.y)) }
    }

    pub fn grown(self, by: i32) -> Rect {
        Rect { min: self.min - point(by, by), max: self.max + point(by, by) }
    }

    /// Every cell, in reading order.
    pub fn points(self) -> impl Iterator<Item = Point> {
        let mut next = self.min;
        std::iter::from_fn(move || {
            let at = next;
            next = if at.x + 1 < self.max.x { at + RIGHT } else { point(self.min.x, at.y + 1) };
            (at.y < self.max.y && at.x < self.max.x).then_some(at)
        })
    }
}

/// A rectangle of values. The cell at `(x, y)` is `cells[y * width + x]`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grid<T> {
    pub size: Point,
    pub cells: Vec<T>,
}

impl<T: Copy + Default> Grid<T> {
    pub fn new(size: Point) -> Self {
        Grid { size, cells: vec![T::default(); size.x as usize * size.y as usize] }
    }

    pub fn bounds(&self) -> Rect {
        Rect::sized(self.size)
    }

    /// The value at a point, which is the default value anywhere off the grid.
    pub fn get(&self, at: Point) -> T {
        if self.bounds().contains(at) { self[at] } else { T::default() }
    }

    pub fn row(&self, y: i32) -> &[T] {
        &self.cells[(y * self.size.x) as usize..][..self.size.x as usize]
    }

    pub fn row_mut(&mut self, y: i32) -> &mut [T] {
        &mut self.cells[(y * self.size.x) as usize..][..self.size.x as usize]
    }

    /// A copy of what a window shows, which may reach off the grid.
    pub fn cropped(&self, window: Rect) -> Self {
        let mut copy = Grid::new(window.size());
        let Rect { min, max } = window.intersection(self.bounds());
        for y in (min.y..max.y).filter(|_| min.x < max.x) {
            let row = &self.row(y)[min.x as usize..max.x as usize];
            copy.row_mut(y - window.min.y)[(min.x - window.min.x) as usize..][..row.len()]
                .copy_from_slice(row);
        }
        copy
    }

    pub fn point_of(&self, index: usize) -> Point {
        point(index as i32 % self.size.x, index as i32 / self.size.x)
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;
    fn index(&self, at: Point) -> &T {
        &self.cells[(at.y * self.size.x + at.x) as usize]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    fn index_mut(&mut self, at: Point) -> &mut T {
        &mut self.cells[(at.y * self.size.x + at.x) as usize]
    }
}
