//! Linked cells to regions. For tiles a cell is a square; for pieces it is a gap between characters.

mod labels;
mod outline;

pub use labels::{Labels, NONE, link};
pub use outline::for_each_outline;

use crate::grid::{Point, Rect, point};

/// Cells side by side in one row. `start` counts cells in reading order.
#[derive(Clone, Copy, Default)]
pub struct Run {
    pub start: u32,
    pub len: u32,
}

/// Labels, and the cells of each region.
pub struct Regions {
    pub labels: Labels,
    /// Region by region, each in reading order.
    runs: Box<[Run]>,
    /// Region `i` has `runs[firsts[i]..firsts[i + 1]]`.
    firsts: Box<[u32]>,
}

impl Regions {
    pub fn new(labels: Labels) -> Regions {
        // A counting sort. `firsts[i + 1]` is region i's cursor, and ends as the next one's start.
        let mut firsts = vec![0; labels.count + 2].into_boxed_slice();
        for &label in labels.of_run.iter().filter(|&&label| label != NONE) {
            firsts[label as usize + 2] += 1;
        }
        let mut total = 0;
        for first in &mut firsts {
            total += *first;
            *first = total;
        }
        let mut runs = vec![Run::default(); total as usize].into_boxed_slice();
        labels.for_each_run(|label, start, len| {
            if label != NONE {
                let cursor = &mut firsts[label as usize + 1];
                runs[*cursor as usize] = Run { start, len };
                *cursor += 1;
            }
        });
        Regions { labels, runs, firsts }
    }

    pub fn count(&self) -> usize {
        self.labels.count
    }

    pub fn at(&self, at: Point) -> Option<usize> {
        let label = self.labels.at(at);
        (label != NONE).then_some(label as usize)
    }

    #[inline(always)]
    pub fn runs(&self, region: usize) -> &[Run] {
        &self.runs[self.firsts[region] as usize..self.firsts[region + 1] as usize]
    }

    #[inline(always)]
    pub fn start_of(&self, run: Run) -> Point {
        let width = self.labels.size.x as u32;
        point((run.start % width) as i32, (run.start / width) as i32)
    }

    pub fn first_cell(&self, region: usize) -> Point {
        self.start_of(self.runs(region)[0])
    }

    pub fn cells(&self, region: usize) -> impl Iterator<Item = Point> {
        self.runs(region).iter().flat_map(|&run| {
            let start = self.start_of(run);
            (0..run.len as i32).map(move |x| start + point(x, 0))
        })
    }

    /// The bounding box of a region, and its number of cells.
    #[inline(always)]
    pub fn extent(&self, region: usize) -> (Rect, u32) {
        let runs = self.runs(region);
        let (mut left, mut right, mut cells) = (i32::MAX, 0, 0);
        for &run in runs {
            let x = self.start_of(run).x;
            (left, right, cells) = (left.min(x), right.max(x + run.len as i32), cells + run.len);
        }
        let (top, bottom) = (self.start_of(runs[0]).y, self.start_of(runs[runs.len() - 1]).y + 1);
        (Rect { min: point(left, top), max: point(right, bottom) }, cells)
    }

    pub fn bounds(&self, region: usize) -> Rect {
        self.extent(region).0
    }
}
