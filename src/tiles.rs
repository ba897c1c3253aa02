//! Tiles: which squares join, and a tile's text.

use crate::grid::{Grid, Rect};
use crate::options::{Join, Neighbors, Options};
use crate::read::{BLANK, Reading, Symbol};
use crate::regions::{Labels, Regions, link};
use crate::shapes::Shape;

pub fn label(squares: &Grid<Symbol>, options: &Options) -> Regions {
    let (cells, width) = (&squares.cells, squares.size.x as usize);
    let mut links =
        Grid { size: squares.size, cells: cells.iter().map(|&cell| u8::from(cell != BLANK)).collect() };
    let any_color = options.join == Join::Any;
    // Links each cell to the one `distance` before it, but not round the edge of the grid.
    let mut join = |flag: u8, distance: usize, edge: Option<usize>| {
        let later = links.cells.iter_mut().zip(cells).skip(distance);
        for ((link, &cell), &earlier) in later.zip(cells) {
            *link |= flag * u8::from((cell != BLANK) & (earlier != BLANK) & (any_color | (cell == earlier)));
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
    Regions::new(Labels::new(&links, diagonals))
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
