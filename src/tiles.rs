//! Tiles: which squares join, and a tile's text.

use crate::grid::{Grid, Rect};
use crate::lanes::{self, all, has, is, narrow, not};
use crate::options::{Join, Neighbors, Options};
use crate::read::{BLANK, Reading, Symbol};
use crate::regions::{Labels, Regions, link};
use crate::shapes::Shape;

pub fn label(squares: &Grid<Symbol>, options: &Options) -> Regions {
    let (cells, width) = (&squares.cells, squares.size.x as usize);
    let mut links = Grid::<u8>::new(squares.size);
    lanes::update(&mut links.cells, [cells; 2], |_, cells, _| {
        all(link::FILLED) & not(is(narrow(cells), BLANK as u8))
    });
    let any_color = options.join == Join::Any;
    let filled = links.cells.clone();
    // Links each cell to the one `distance` before it, but not round the edge of the grid.
    let mut join = |flag: u8, distance: usize, edge: Option<usize>| {
        let from = distance.min(cells.len());
        let later = &mut links.cells[from..];
        lanes::update(later, [&filled[from..], &filled], |links, a, b| {
            links | all(flag) & has(a & b, link::FILLED)
        });
        if !any_color {
            lanes::update(later, [&cells[from..], cells], |links, a, b| {
                let is_same = is(narrow([a[0] ^ b[0], a[1] ^ b[1], a[2] ^ b[2], a[3] ^ b[3]]), 0);
                links & (is_same | all(!flag))
            });
        }
        if let Some(column) = edge {
            links.cells.iter_mut().skip(column).step_by(width.max(1)).for_each(|link| *link &= !flag);
        }
    };
    join(link::LEFT, 1, Some(0));
    join(link::UP, width, None);
    let diagonals = options.neighbors == Neighbors::Eight && width > 1;
    if diagonals {
        join(link::UP_LEFT, width + 1, Some(0));
        join(link::UP_RIGHT, width - 1, Some(width - 1));
    }
    Regions::new(Labels::new(&links, diagonals, 0))
}

/// The bounding box of a tile, as text.
pub fn text(reading: &Reading, tile: &Shape) -> String {
    let mut text = String::new();
    for at in Rect::sized(tile.size).points() {
        if at.x > 0 && reading.symbols.has_words() {
            text.push(' ');
        } else if at.x == 0 && at.y > 0 {
            text.push('\n');
        }
        let symbol = tile.at(at).map_or(reading.stand_in, |_| reading.cells[tile.cell(at)]);
        reading.symbols.write_value(symbol, &mut text);
    }
    text
}
