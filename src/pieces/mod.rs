//! Pieces: walls from characters, and the faces between them.
//!
//! A grid of w x h characters has (w + 1) x (h + 1) gaps between their centres. The gap `(x, y)`
//! lies up and to the left of the character `(x, y)`. Pieces are regions of gaps.

pub mod arms;
mod face;
mod freehand;
mod leak;
mod mending;
mod near_misses;

pub use face::Face;
pub use leak::leak;
pub use mending::near_miss_notes;

use crate::grid::{DOWN, Grid, LEFT, Point, RIGHT, UP, point};
use crate::note::Note;
use crate::read::Reading;
use crate::regions::{Labels, Regions, link};
use arms::{Arms, arm};

pub struct Walls {
    /// Where each character reaches out.
    pub arms: Grid<Arms>,
    /// Where its neighbour reaches back.
    pub joins: Grid<Arms>,
}

/// Finds the walls and the pieces. When `guessing`, it also follows the habits of people who draw.
pub fn label(reading: &Reading, guessing: bool, notes: &mut Vec<Note>) -> (Walls, Regions) {
    let ascii: [Arms; 128] = std::array::from_fn(|symbol| arms::of(symbol as u32));
    let cells = reading
        .cells
        .cells
        .iter()
        .map(|&symbol| ascii.get(symbol as usize).copied().unwrap_or_else(|| arms::of(symbol)));
    let mut arms = Grid { size: reading.cells.size, cells: cells.collect() };
    let guesses = guessing.then(|| freehand::interpret(&reading.cells, &mut arms));
    let walls = Walls { joins: joins(&arms), arms };
    let faces = faces(&walls.joins).without_first();
    if let Some(guesses) = guesses {
        guesses.report(reading, &faces, notes);
    }
    (walls, Regions::new(faces))
}

fn joins(arms: &Grid<Arms>) -> Grid<Arms> {
    let mut joins = Grid::<Arms>::new(arms.size);
    let width = arms.size.x as usize;
    for (back, distance) in [(LEFT, 1), (UP, width)] {
        let (forth, back) = (arm(-back), arm(back));
        let later = arms.cells.get(distance..).unwrap_or_default();
        // An arm's bit is twice that of the arm it meets.
        for ((joins, &own), &next) in joins.cells.iter_mut().zip(&arms.cells).zip(later) {
            *joins |= own & next << 1 & forth;
        }
        for ((joins, &own), &previous) in joins.cells.iter_mut().skip(distance).zip(later).zip(&arms.cells) {
            *joins |= own & previous >> 1 & back;
        }
    }
    // The end of one row is not beside the start of the next.
    for row in joins.cells.chunks_exact_mut(width.max(1)) {
        row[0] &= !arm(LEFT);
        row[width - 1] &= !arm(RIGHT);
    }
    joins
}

/// Labels the gaps. Face 0 is the outside.
fn faces(joins: &Grid<Arms>) -> Labels {
    let mut links = Grid::new(joins.size + point(1, 1));
    links.row_mut(0).fill(link::FILLED | link::LEFT);
    links.cells[0] = link::FILLED;
    for y in 0..joins.size.y {
        let gaps = links.row_mut(y + 1);
        gaps[0] = link::FILLED | link::UP;
        // A character's walls down and to the right are the left and top of the gap after it.
        for (gap, &joins) in gaps[1..].iter_mut().zip(joins.row(y)) {
            let open = |side: Point, flag: u8| if joins & arm(side) == 0 { flag } else { 0 };
            *gap = link::FILLED | open(DOWN, link::LEFT) | open(RIGHT, link::UP);
        }
    }
    Labels::new(&links, false)
}

/// The two gaps on either side of the wall that would leave a character on this side.
pub fn gaps_beside(at: Point, side: Point) -> [Point; 2] {
    let first = at + point(side.x.max(0), side.y.max(0));
    [first, first + point(side.y.abs(), side.x.abs())]
}

/// Whether that wall has a different face on each side.
fn separates(faces: &Labels, at: Point, side: Point) -> bool {
    let [a, b] = gaps_beside(at, side);
    faces.at(a) != faces.at(b)
}

impl Walls {
    pub fn joined(&self, at: Point, side: Point) -> bool {
        self.joins.get(at) & arm(side) != 0
    }

    /// Whether a wall stands between a gap and the next one on this side.
    pub fn blocks(&self, gap: Point, side: Point) -> bool {
        let later = gap + point(side.x.max(0), side.y.max(0));
        self.joined(later - point(1, 1), point(side.y.abs(), side.x.abs()))
    }
}
