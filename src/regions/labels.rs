//! Connected-component labelling, by union-find over runs of cells.
//!
//! Each kind of link is a plane of bits, one for each cell in reading order. A cell's run is found
//! by counting the run starts before it, so no label is stored per cell.

use crate::grid::{Grid, Point, Rect};
use crate::lanes;

/// What a puzzle says of each cell: whether it is in a region, and which earlier cells it joins.
pub mod link {
    pub const FILLED: u8 = 1;
    pub const LEFT: u8 = 2;
    pub const UP: u8 = 4;
    pub const UP_LEFT: u8 = 8;
    pub const UP_RIGHT: u8 = 16;
}

/// The label of a cell that is in no region.
pub const NONE: u32 = u32::MAX;

/// The arrays are boxed because, compiled for size, each index into a `Vec` is a call.
pub struct Labels {
    pub size: Point,
    pub count: usize,
    filled: Box<[u64]>,
    /// The first cell of each run.
    starts: Box<[u64]>,
    /// How many runs start before each word of `starts`.
    runs_before: Box<[u32]>,
    pub(super) of_run: Box<[u32]>,
}

impl Labels {
    /// Numbers the regions in the reading order of their first cells. The `first` label is 0, or [`NONE`]
    /// to leave the first region out, as the outside of a diagram is.
    pub fn new(links: &Grid<u8>, diagonals: bool, first: u32) -> Labels {
        let plane = |flag| lanes::plane(&links.cells, flag);
        let filled = plane(link::FILLED);
        let left = plane(link::LEFT);
        let starts: Box<[u64]> = filled.iter().zip(&left).map(|(filled, left)| filled & !left).collect();
        let mut runs = 0;
        let mut runs_before = Vec::with_capacity(starts.len());
        for word in &starts {
            runs_before.push(runs);
            runs += word.count_ones();
        }
        let runs_before = runs_before.into();
        let labels =
            Labels { size: links.size, count: 0, filled, starts, runs_before, of_run: Box::default() };

        let mut parents: Box<[u32]> = (0..runs).collect();
        let width = links.size.x as usize;
        labels.unite(&mut parents, &plane(link::UP), width);
        if diagonals && width > 1 {
            labels.unite(&mut parents, &plane(link::UP_LEFT), width + 1);
            labels.unite(&mut parents, &plane(link::UP_RIGHT), width - 1);
        }

        // A parent always comes before its child, so it already holds its label.
        let (of_run, mut count) = (&mut parents[..], first);
        for run in 0..of_run.len() {
            // A root, which is its own parent, inherits the next label. That spares a branch.
            let parent = std::mem::replace(&mut of_run[run], count) as usize;
            of_run[run] = of_run[parent];
            count = count.wrapping_add(u32::from(parent == run));
        }
        Labels { of_run: parents, count: count as usize, ..labels }
    }

    /// Joins each linked cell's run to the run of the cell `distance` before it.
    fn unite(&self, parents: &mut [u32], linked: &[u64], distance: usize) {
        let (starts, runs_before) = (&self.starts[..], &self.runs_before[..]);
        for (word, &bits) in linked.iter().enumerate() {
            if bits == 0 {
                continue;
            }
            // Where runs start among this word's cells, and among those that they link to.
            let (first, own) = (word * 64, starts[word]);
            let (other, other_before) = self.starts_from(first as isize - distance as isize);
            // Of several links in a row between the same two runs, the first is enough.
            let mut bits = bits & (!(bits << 1) | own | other);
            let own_before = runs_before[word];
            while bits != 0 {
                let up_to_cell = bits ^ (bits - 1);
                bits &= bits - 1;
                let a = root(parents, (own_before + (own & up_to_cell).count_ones() - 1) as usize);
                let b = root(parents, (other_before + (other & up_to_cell).count_ones() - 1) as usize);
                parents[a.max(b)] = a.min(b) as u32;
            }
        }
    }

    /// The 64 bits of `starts` from a cell on, and how many runs start before that cell.
    /// The cell may lie less than a word before the grid.
    #[inline(always)]
    fn starts_from(&self, cell: isize) -> (u64, u32) {
        if cell < 0 {
            return (self.starts[0] << -cell, 0);
        }
        let (word, bit) = (cell as usize / 64, cell % 64);
        let (low, high) = (self.starts[word], self.starts[word + 1]);
        (
            low >> bit | high << 1 << (63 - bit),
            self.runs_before[word] + (low & !(u64::MAX << bit)).count_ones(),
        )
    }

    #[inline(always)]
    fn run_of(&self, cell: usize) -> usize {
        let up_to_cell = self.starts[cell / 64] << (63 - cell % 64);
        (self.runs_before[cell / 64] + up_to_cell.count_ones() - 1) as usize
    }

    /// The region at any point, on the grid or off it, or [`NONE`].
    #[inline(always)]
    pub fn at(&self, at: Point) -> u32 {
        if Rect::sized(self.size).contains(at) {
            self.of_cell((at.y * self.size.x + at.x) as usize)
        } else {
            NONE
        }
    }

    #[inline(always)]
    pub fn of_cell(&self, cell: usize) -> u32 {
        if self.filled[cell / 64] >> (cell % 64) & 1 == 0 { NONE } else { self.of_run[self.run_of(cell)] }
    }

    /// The label of each run that some filled cells, one after another, are part of.
    #[inline(always)]
    pub fn along(&self, start: u32, len: u32) -> &[u32] {
        &self.of_run[self.run_of(start as usize)..self.run_of((start + len - 1) as usize) + 1]
    }

    /// Visits the label, first cell and length of each run, in reading order.
    #[inline(always)]
    pub(super) fn for_each_run(&self, mut visit: impl FnMut(u32, u32, u32)) {
        let (all_starts, filled, labels) = (&self.starts[..], &self.filled[..], &self.of_run[..]);
        let mut run = 0;
        for word in 0..all_starts.len() {
            let mut starts = all_starts[word];
            // A run goes on until the next start or the next empty cell.
            let stops_here = starts | !filled[word];
            while starts != 0 {
                let start = word as u32 * 64 + starts.trailing_zeros();
                let (mut last, mut stops) = (word, stops_here & !(starts ^ (starts - 1)));
                while stops == 0 {
                    last += 1;
                    stops = all_starts[last] | !filled[last];
                }
                visit(labels[run], start, last as u32 * 64 + stops.trailing_zeros() - start);
                (starts, run) = (starts & (starts - 1), run + 1);
            }
        }
    }
}

#[inline(always)]
fn root(parents: &mut [u32], mut run: usize) -> usize {
    loop {
        let parent = parents[run] as usize;
        let grandparent = parents[parent];
        if grandparent as usize == parent {
            return parent;
        }
        parents[run] = grandparent;
        run = grandparent as usize;
    }
}
