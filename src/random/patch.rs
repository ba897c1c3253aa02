//! Small grids of numbers, in which 0 is nothing: a tile, a layout, a plan or a diagram's characters.

use crate::grid::{Grid, Point, Rect};
use crate::shapes::Move;

pub type Patch = Grid<u32>;

pub fn from_fn(size: Point, value: impl FnMut(Point) -> u32) -> Patch {
    Patch { size, cells: Rect::sized(size).points().map(value).collect() }
}

/// The smallest patch that holds these cells.
pub fn from_cells(cells: &[(Point, u32)]) -> Patch {
    let bounds = cells.iter().map(|&(at, _)| Rect::cell(at)).reduce(Rect::union).unwrap_or_default();
    let mut patch = Patch::new(bounds.size());
    cells.iter().for_each(|&(at, value)| patch[at - bounds.min] = value);
    patch
}

/// The cells that hold something, in reading order.
pub fn filled(patch: &Patch) -> Vec<(Point, u32)> {
    patch.bounds().points().map(|at| (at, patch[at])).filter(|&(_, value)| value != 0).collect()
}

/// Two patches as one, with the second so far from the first.
pub fn joined(first: &Patch, second: &Patch, offset: Point) -> Patch {
    let added = filled(second).into_iter().map(|(at, value)| (at + offset, value));
    from_cells(&filled(first).into_iter().chain(added).collect::<Vec<_>>())
}

pub fn cropped(patch: &Patch) -> Patch {
    from_cells(&filled(patch))
}

pub fn moved(patch: &Patch, by: Move) -> Patch {
    let mut moved = Patch::new(by.resize(patch.size));
    patch.bounds().points().for_each(|at| moved[by.apply(at, patch.size)] = patch[at]);
    moved
}

/// The rows of a patch of ASCII characters.
pub fn written(patch: &Patch, blank: char) -> String {
    let mut text = String::new();
    for y in 0..patch.size.y {
        text.extend((y > 0).then_some('\n'));
        text.extend(patch.row(y).iter().map(|&cell| if cell == 0 { blank } else { char::from(cell as u8) }));
    }
    text
}
