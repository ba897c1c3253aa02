//! Fresh puzzles that are worth looking at: with twins, near misses and concave pieces.

use super::walls::redrawn;
use crate::grid::{DOWN, Grid, Point, RIGHT, Rect, SIDES, point};
use crate::numbering::scramble;
use crate::options::Puzzle;
use crate::pieces::arms::arm;
use crate::read::{BLANK, character};
use crate::shapes::Move;

struct Dice(u32);

impl Dice {
    fn below(&mut self, limit: i32) -> i32 {
        self.0 = self.0.wrapping_add(0x9E37_79B9);
        (scramble(self.0) % limit as u32) as i32
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len() as i32) as usize]
    }

    /// Cells joined side to side, grown from the origin.
    fn blob(&mut self, cells: i32) -> Vec<Point> {
        let mut blob = vec![point(0, 0)];
        while blob.len() < cells as usize {
            let next = self.pick(&blob) + self.pick(&SIDES);
            blob.extend((!blob.contains(&next)).then_some(next));
        }
        blob
    }

    /// Tries a few moves of a blob, with its first cell at a point, for one that `fits`.
    fn place(
        &mut self,
        blob: &[Point],
        at: Point,
        flip: bool,
        fits: &dyn Fn(Point) -> bool,
    ) -> Option<Vec<Point>> {
        (0..4).find_map(|_| {
            let (by, anchor) = (Move { flip, turns: self.below(4) as u8 }, self.pick(blob));
            let moved: Vec<Point> =
                blob.iter().map(|&cell| at + by.apply(cell - anchor, point(1, 1))).collect();
            moved.iter().all(|&cell| fits(cell)).then_some(moved)
        })
    }
}

/// A text of about `width` characters across. The same seed gives the same text.
pub fn random_text(puzzle: Puzzle, width: i32, seed: u32) -> String {
    let (dice, width) = (&mut Dice(scramble(seed)), width.clamp(8, 1000));
    let cells = if puzzle == Puzzle::Tiles {
        layout(dice, point(width, width * 2 / 3))
    } else {
        diagram(dice, point(width / 2, width / 3))
    };
    let rows = (0..cells.size.y).map(|y| cells.row(y).iter().collect::<String>());
    rows.collect::<Vec<_>>().join("\n")
}

/// Copies of a few tiles, of which some are flipped and some have one square recoloured.
fn layout(dice: &mut Dice, size: Point) -> Grid<char> {
    const LETTERS: [char; 4] = ['A', 'B', 'C', 'D'];
    let mut kinds = Vec::new();
    for _ in 0..2 + size.x / 10 {
        let squares = 3 + dice.below(4);
        kinds.push((dice.blob(squares), (0..squares).map(|_| dice.pick(&LETTERS)).collect::<Vec<_>>()));
    }
    let mut cells = Grid { size, cells: vec!['-'; (size.x * size.y) as usize] };
    for at in Rect::sized(size).points() {
        let (blob, letters) = &kinds[dice.below(kinds.len() as i32) as usize];
        let is_clear = |at: Point| {
            cells.get(at) == '-' && SIDES.iter().all(|&side| !cells.get(at + side).is_ascii_uppercase())
        };
        let twist = dice.below(6);
        for (i, cell) in dice.place(blob, at, twist == 0, &is_clear).into_iter().flatten().enumerate() {
            cells[cell] = if twist == 1 && i == 0 { 'E' } else { letters[i] };
        }
    }
    cells
}

/// A floor of `+---+` squares, paved with copies of a few shapes. Single squares fill the rest.
fn diagram(dice: &mut Dice, size: Point) -> Grid<char> {
    const SQUARE: Point = point(4, 2);
    let kinds: Vec<Vec<Point>> = (0..3 + size.x / 6).map(|kind| dice.blob(3 + kind % 3)).collect();
    let mut owners = Grid::<i32>::new(size);
    for (owner, at) in (1..).zip(Rect::sized(size).points()) {
        for _ in 0..4 {
            let (blob, flip) = (&kinds[dice.below(kinds.len() as i32) as usize], dice.below(4) == 0);
            let is_free = |at: Point| owners.bounds().contains(at) && owners[at] == 0;
            dice.place(blob, at, flip, &is_free).into_iter().flatten().for_each(|cell| owners[cell] = owner);
        }
        if owners[at] == 0 {
            owners[at] = owner;
        }
    }

    let mut joins = Grid::<u8>::new(point(size.x * SQUARE.x + 1, size.y * SQUARE.y + 1));
    for at in Rect::sized(size + point(1, 1)).points() {
        for (along, across, len) in [(RIGHT, DOWN, SQUARE.x), (DOWN, RIGHT, SQUARE.y)] {
            for step in 0..if owners.get(at) == owners.get(at - across) { 0 } else { len } {
                let from = point(at.x * SQUARE.x, at.y * SQUARE.y) + along * step;
                joins[from] |= arm(along);
                joins[from + along] |= arm(-along);
            }
        }
    }
    let draw = |&joins: &u8| if joins == 0 { ' ' } else { character(redrawn(BLANK, joins, BLANK)) };
    Grid { size: joins.size, cells: joins.cells.iter().map(draw).collect() }
}
