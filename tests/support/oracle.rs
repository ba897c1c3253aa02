//! Both puzzles solved the slow and obvious way, from the rules alone. It shares no code with the engine.

use std::collections::{BTreeMap, BTreeSet};
use tileglass::{Join, Neighbors, Options, Puzzle, Symmetry};

/// Row and then column, so that cells sort in reading order.
pub type Cell = (i32, i32);
/// The colour of each square.
pub type Shape = BTreeMap<Cell, char>;

const SIDES: [Cell; 4] = [(0, -1), (0, 1), (-1, 0), (1, 0)];
const CORNERS: [Cell; 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

pub struct Region {
    pub class: usize,
    pub text: String,
    /// Its first cell, or a piece's first corner.
    pub first: Cell,
    /// As the rules compare it, moved to the origin.
    pub shape: Shape,
}

pub struct Answer {
    pub regions: Vec<Region>,
    pub distinct: usize,
    pub is_off_pitch: bool,
}

pub fn solve(text: &str, options: &Options) -> Answer {
    let (mut regions, is_off_pitch) = match options.puzzle {
        Puzzle::Tiles => (tiles(text, options), false),
        Puzzle::Pieces => at_pitch(pieces(text), options.pitch),
    };
    let mut classes = BTreeMap::new();
    for region in &mut regions {
        let next = classes.len();
        region.class = *classes.entry(canonical(&region.shape, options.symmetry)).or_insert(next);
    }
    Answer { regions, distinct: classes.len(), is_off_pitch }
}

fn add(a: Cell, b: Cell) -> Cell {
    (a.0 + b.0, a.1 + b.1)
}

pub fn characters(text: &str, blank: char) -> Shape {
    let rows = (0..).zip(text.lines());
    rows.flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, c)| ((y, x), c)))
        .filter(|&(_, c)| c != blank)
        .collect()
}

/// The connected parts of a set of cells, in the reading order of their first cells.
pub fn parts(
    mut left: BTreeSet<Cell>,
    steps: &[Cell],
    joined: impl Fn(Cell, Cell) -> bool,
) -> Vec<BTreeSet<Cell>> {
    let mut parts = Vec::new();
    while let Some(seed) = left.pop_first() {
        let (mut part, mut stack) = (BTreeSet::from([seed]), vec![seed]);
        while let Some(cell) = stack.pop() {
            for next in steps.iter().map(|&step| add(cell, step)) {
                if left.contains(&next) && joined(cell, next) {
                    left.remove(&next);
                    part.insert(next);
                    stack.push(next);
                }
            }
        }
        parts.push(part);
    }
    parts
}

fn far_corner(shape: &Shape) -> Cell {
    shape.keys().fold((0, 0), |far, cell| (far.0.max(cell.0), far.1.max(cell.1)))
}

fn rectangle(min: Cell, max: Cell) -> BTreeSet<Cell> {
    (min.0..=max.0).flat_map(|y| (min.1..=max.1).map(move |x| (y, x))).collect()
}

pub fn cropped(shape: impl IntoIterator<Item = (Cell, char)>) -> Shape {
    let shape: Shape = shape.into_iter().collect();
    let top = shape.keys().map(|cell| cell.0).min().unwrap_or(0);
    let left = shape.keys().map(|cell| cell.1).min().unwrap_or(0);
    shape.into_iter().map(|(cell, c)| (add(cell, (-top, -left)), c)).collect()
}

/// A flip from left to right, if any, and then quarter turns clockwise.
pub fn moved(shape: &Shape, flip: bool, turns: u8) -> Shape {
    cropped(
        shape
            .iter()
            .map(|(&(y, x), &c)| ((0..turns).fold((y, if flip { -x } else { x }), |(y, x), _| (x, -y)), c)),
    )
}

pub fn forms(shape: &Shape, symmetry: Symmetry) -> Vec<Shape> {
    let count = match symmetry {
        Symmetry::Translate => 1,
        Symmetry::Rotate => 4,
        Symmetry::Reflect => 8,
    };
    (0..count).map(|form| moved(shape, form >= 4, form % 4)).collect()
}

fn canonical(shape: &Shape, symmetry: Symmetry) -> Shape {
    forms(shape, symmetry).into_iter().min().unwrap()
}

pub fn outline(shape: &Shape) -> Shape {
    shape.keys().map(|&cell| (cell, '#')).collect()
}

pub fn written(shape: &Shape, blank: char) -> String {
    let (bottom, right) = far_corner(shape);
    let row = |y| (0..=right).map(|x| *shape.get(&(y, x)).unwrap_or(&blank)).collect::<String>();
    (0..=bottom).map(|y| row(y).trim_end().to_string()).collect::<Vec<_>>().join("\n")
}

/// Area, perimeter, sides and holes.
pub fn measures(shape: &Shape) -> [u32; 4] {
    let is_edge = |cell: Cell, side: Cell| shape.contains_key(&cell) && !shape.contains_key(&add(cell, side));
    let edges: Vec<_> =
        shape.keys().flat_map(|&cell| SIDES.map(|side| (cell, side))).filter(|e| is_edge(e.0, e.1)).collect();
    let sides = edges.iter().filter(|&&(cell, side)| !is_edge(add(cell, (side.1, side.0)), side));
    let mut rest = rectangle((-1, -1), add(far_corner(shape), (1, 1)));
    rest.retain(|cell| !shape.contains_key(cell));
    [shape.len(), edges.len(), sides.count(), parts(rest, &SIDES, |_, _| true).len() - 1].map(|n| n as u32)
}

fn tiles(text: &str, options: &Options) -> Vec<Region> {
    let squares = characters(text, '-');
    let steps = if options.neighbors == Neighbors::Eight { [SIDES, CORNERS].concat() } else { SIDES.into() };
    let joined = |a, b| options.join == Join::Any || squares[&a] == squares[&b];
    let region = |part: BTreeSet<Cell>| {
        let tile = cropped(part.iter().map(|cell| (*cell, squares[cell])));
        let text = written(&tile, '-');
        let shape = if options.ignore_colors { outline(&tile) } else { tile };
        Region { class: 0, text, first: *part.first().unwrap(), shape }
    };
    parts(squares.keys().copied().collect(), &steps, joined).into_iter().map(region).collect()
}

/// Whether a wall joins two neighbouring characters.
pub fn is_wall(diagram: &Shape, a: Cell, b: Cell) -> bool {
    let straight = if a.0 == b.0 { '-' } else { '|' };
    [a, b].iter().all(|cell| diagram.get(cell).is_some_and(|&c| c == '+' || c == straight))
}

/// The gap `(y, x)` lies below and to the right of the character `(y, x)`.
fn pieces(text: &str) -> Vec<Region> {
    let diagram = characters(text, ' ');
    let is_open = |a: Cell, b: Cell| {
        let later = a.max(b);
        !is_wall(&diagram, later, add(later, if a.0 == b.0 { (1, 0) } else { (0, 1) }))
    };
    let faces = parts(rectangle((-1, -1), far_corner(&diagram)), &SIDES, is_open);
    let region = |face: &BTreeSet<Cell>| Region {
        class: 0,
        text: piece_text(&diagram, face),
        first: *face.first().unwrap(),
        shape: cropped(face.iter().map(|&gap| (gap, '#'))),
    };
    faces[1..].iter().map(region).collect()
}

fn piece_text(diagram: &Shape, face: &BTreeSet<Cell>) -> String {
    let shown = |(&cell, &c): (&Cell, &char)| {
        let walls = SIDES.map(|side| is_wall(diagram, cell, add(cell, side)));
        let [up_left, up_right, down_left, down_right] =
            [(-1, -1), (-1, 0), (0, -1), (0, 0)].map(|gap| face.contains(&add(cell, gap)));
        let touching = [
            walls[0] && (up_left || down_left),
            walls[1] && (up_right || down_right),
            walls[2] && (up_left || up_right),
            walls[3] && (down_left || down_right),
        ];
        match touching {
            [true, true, false, false] => Some((cell, '-')),
            [false, false, true, true] => Some((cell, '|')),
            [false, false, false, false] => (walls == [false; 4] && up_left).then_some((cell, c)),
            _ => Some((cell, c)),
        }
    };
    written(&cropped(diagram.iter().filter_map(shown)), ' ')
}

fn at_pitch(mut pieces: Vec<Region>, [columns, rows]: [u32; 2]) -> (Vec<Region>, bool) {
    let squares = |piece: &Region| -> Shape {
        piece.shape.keys().map(|&(y, x)| ((y / rows as i32, x / columns as i32), '#')).collect()
    };
    let is_off =
        pieces.iter().any(|piece| squares(piece).len() * (columns * rows) as usize != piece.shape.len());
    if !is_off {
        pieces.iter_mut().for_each(|piece| piece.shape = squares(piece));
    }
    (pieces, is_off)
}
