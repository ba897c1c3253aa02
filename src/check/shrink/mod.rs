//! Smaller and tidier inputs that may fail as a given one does.

mod crowds;
mod diagrams;
mod layouts;

pub use crowds::Crowds;

use crate::grid::{DOWN, Point, RIGHT, point};
use crate::options::Puzzle;
use crate::problem::{Input, Problem};
use crate::random::patch::{Patch, from_fn};

/// Ways to change an input, each made only when its turn comes. One may give an input that is no
/// smaller, or outside the problem.
pub type Attempts<'a> = Vec<Box<dyn Fn() -> String + 'a>>;

/// An input, taken apart for changing.
pub trait Subject {
    /// The attempts of one pass, from the boldest pass to the most finicky; `None` after the last.
    fn attempts(&self, pass: usize) -> Option<Attempts<'_>>;
}

pub fn subject(problem: Problem, input: &str) -> Box<dyn Subject> {
    match problem.puzzle() {
        Puzzle::Tiles => Box::new(layouts::Layout::new(problem, input)),
        Puzzle::Pieces => Box::new(diagrams::Diagram::new(problem, input)),
    }
}

/// Of two inputs, the one of less weight is the better to show. The fields count in this order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Weight {
    pub area: usize,
    filled: usize,
    rows: i32,
    length: usize,
    /// Early letters before late ones, and anything before a blank.
    spelling: Vec<u32>,
}

pub fn weight(input: Input, text: &str) -> Weight {
    let Patch { size, cells } = input.read(text);
    Weight {
        area: cells.len(),
        filled: cells.iter().filter(|&&cell| cell != 0).count(),
        rows: size.y,
        length: text.len(),
        spelling: cells.iter().map(|cell| cell.wrapping_sub(1)).collect(),
    }
}

fn each<'a, T: Clone + 'a>(
    items: impl IntoIterator<Item = T>,
    make: impl Fn(T) -> String + Copy + 'a,
) -> Attempts<'a> {
    items.into_iter().map(|item| Box::new(move || make(item.clone())) as _).collect()
}

fn pairs<T: Copy>(items: &[T]) -> Vec<(T, T)> {
    (0..items.len()).flat_map(|a| items[a + 1..].iter().map(move |&b| (items[a], b))).collect()
}

/// Stretches of a sequence, as start and end: its halves, then its quarters, and so on down to each
/// single item. Later ones come first, as removing them moves nothing else.
fn stretches(count: usize) -> impl Iterator<Item = (usize, usize)> {
    let lengths =
        std::iter::successors(Some(count.div_ceil(2).max(1)), |&it| (it > 1).then(|| it.div_ceil(2)));
    lengths.flat_map(move |length| {
        (1..=count).rev().step_by(length).map(move |end| (end.saturating_sub(length), end))
    })
}

/// Some neighbouring columns, if the axis is [`RIGHT`], or rows.
#[derive(Clone, Copy)]
struct Band {
    axis: Point,
    start: i32,
    length: i32,
}

/// The widest first.
fn bands(size: Point) -> Vec<Band> {
    let along = |axis, lines: i32| {
        stretches(lines as usize).map(move |(start, end)| Band {
            axis,
            start: start as i32,
            length: (end - start) as i32,
        })
    };
    let mut bands: Vec<_> = along(DOWN, size.y).chain(along(RIGHT, size.x)).collect();
    bands.sort_by_key(|band| -band.length);
    bands
}

/// Any two single rows or columns, for what has to go from two places at once.
fn pairs_of_lines(size: Point) -> Vec<(Band, Band)> {
    let lines = |axis, count| (0..count).rev().map(move |start| Band { axis, start, length: 1 });
    let lines: Vec<_> = lines(DOWN, size.y).chain(lines(RIGHT, size.x)).collect();
    if lines.len() <= 32 { pairs(&lines) } else { Vec::new() }
}

fn without(patch: &Patch, Band { axis, start, length }: Band) -> Patch {
    let size = patch.size - axis * length;
    from_fn(point(size.x.max(0), size.y.max(0)), |at| {
        let is_after = at.x * axis.x + at.y * axis.y >= start;
        patch[if is_after { at + axis * length } else { at }]
    })
}
