//! Near misses as notes, each with the edits that mend it.

use super::Walls;
use super::arms::{self, ACROSS, Arms, UPRIGHT, arm, sides};
use super::near_misses::{Fault, Finder, NearMiss};
use crate::grid::{DOWN, LEFT, Point, UP, point};
use crate::note::{Edit, Note, counted};
use crate::read::{BLANK, COVERED, Reading, Symbol, character};
use crate::regions::Regions;
use crate::source::Span;

/// A maze is all dead ends. Past this many, more notes would only hide the first.
const MOST_NOTES: usize = 4;

/// New cells for one row, from a point to the right.
type Patch = (Point, Vec<Symbol>);

struct Mender<'a> {
    text: &'a str,
    reading: &'a Reading,
    finder: Finder<'a>,
}

pub fn near_miss_notes(text: &str, reading: &Reading, walls: &Walls, pieces: &Regions) -> Vec<Note> {
    let mender = Mender { text, reading, finder: Finder { cells: &reading.cells, walls, pieces } };
    let misses = mender.finder.find();
    // A wide gap is more likely a door than a slip.
    let rank = |miss: &NearMiss| {
        let step = miss.to - miss.from;
        miss.fault as i32 + if miss.fault == Fault::Gap { (step.x + step.y).abs() - 2 } else { 0 }
    };
    let ranked = (0..=5).flat_map(|wanted| misses.iter().filter(move |miss| rank(miss) == wanted));
    let mut notes: Vec<Note> = Vec::new();
    // One fault has up to four loose ends, and each of them finds it.
    for miss in ranked.take(4 * MOST_NOTES + 1) {
        let note = mender.note(miss);
        if notes.iter().any(|other| (other.start, other.code) == (note.start, note.code)) {
            continue;
        }
        if notes.len() == MOST_NOTES {
            let place = Span::new(note.start, note.end);
            notes.push(Note::info(
                "more-near-misses",
                place,
                "More walls almost close, starting here. Mend those above to see them.",
            ));
            break;
        }
        notes.push(note);
    }
    if notes.is_empty() && pieces.count() == 0 {
        notes.extend(why_none(reading));
    }
    notes
}

fn why_none(reading: &Reading) -> Option<Note> {
    let cells = &reading.cells;
    let find = |wanted: &dyn Fn(&[Symbol]) -> bool| cells.cells.windows(2).position(wanted);
    let place = |cell| reading.places.span(cells.point_of(cell));
    if let Some(cell) =
        find(&|pair| pair[0] == pair[1] && matches!(character(pair[0]), '_' | '#' | '*' | '█'))
    {
        let message =
            "Marks such as this one are not walls. Draw with +, - and |, or with box-drawing characters.";
        return Some(Note::warning("not-a-wall", place(cell), message));
    }
    let first = cells.cells.iter().position(|&symbol| symbol != BLANK)?;
    let message = "Nothing here is closed. A piece needs walls all the way round, with + at each corner.";
    Some(Note::info("no-piece", place(first), message))
}

impl Mender<'_> {
    fn note(&self, miss: &NearMiss) -> Note {
        let NearMiss { fault, from, to } = *miss;
        let (cells, walls) = (&self.reading.cells, self.finder.walls);
        let meeting = |model: Symbol| {
            let arms = self.finder.arriving(to) | walls.joins[to] | arm(-miss.heading());
            // An ASCII junction is `+` even if its other wall has yet to arrive.
            let symbol = arms::drawn_like(model, if arms.count_ones() < 2 { arms::ALL } else { arms });
            Some(vec![(to, vec![symbol])])
        };
        let (code, place, message, patches) = match fault {
            Fault::Gap => {
                let side = miss.heading();
                let wall = self.wall_like(from, if side.y == 0 { ACROSS } else { UPRIGHT });
                let missing: Vec<Point> =
                    (1..).map(|steps| from + side * steps).take_while(|&at| at != to).collect();
                let mut patches: Vec<Patch> = missing.iter().map(|&at| (at, vec![wall])).collect();
                if side == LEFT || side == UP {
                    patches.reverse();
                }
                if side.y == 0 {
                    patches = vec![(patches[0].0, vec![wall; missing.len()])];
                }
                ("wall-gap", patches[0].0, "There is a gap in this wall.".into(), Some(patches))
            }
            Fault::Corner => ("missing-corner", to, "A corner is missing here.".into(), meeting(cells[from])),
            Fault::Junction => {
                let message = match arms::is_box_drawing(cells[to]) {
                    true => "These walls touch but do not join: this character has no arm on that side.",
                    false => "“|” and “-” do not join. They need a “+” where they meet.",
                };
                ("missing-junction", to, message.into(), meeting(cells[to]))
            }
            Fault::Shifted => {
                let (upper, lower) = (self.stack(from, UP), self.stack(to, DOWN));
                // The part that hangs free has moved, or else the shorter part.
                let weight =
                    |stack: &[Point]| (stack.iter().any(|&at| walls.joins[at] & ACROSS != 0), stack.len());
                let (stray, column) =
                    if weight(&upper) < weight(&lower) { (upper, to.x) } else { (lower, from.x) };
                let shift = stray[0].x - column;
                let way = if shift > 0 { "right" } else { "left" };
                let message = format!(
                    "This wall is {} too far {way}.",
                    counted(shift.unsigned_abs() as usize, "column")
                );
                ("wall-shifted", stray[0], message, stray.iter().map(|&at| self.shift(at, column)).collect())
            }
        };
        let fix = patches.and_then(|patches| self.edits(&patches)).filter(|edits| !edits.is_empty());
        Note { fix, ..Note::warning(code, self.reading.places.span(place), &message) }
    }

    /// A straight wall in the style of the one at a point.
    fn wall_like(&self, at: Point, straight: Arms) -> Symbol {
        let own = self.reading.cells[at];
        let is_rule = straight == ACROSS && character(own) == '=';
        if is_rule { own } else { arms::drawn_like(own, straight) }
    }

    /// The upright wall that goes on from a cell on one side, top first.
    fn stack(&self, from: Point, side: Point) -> Vec<Point> {
        let next = |&at: &Point| self.finder.walls.joined(at, side).then_some(at + side);
        let mut stack: Vec<Point> = std::iter::successors(Some(from), next).collect();
        if side == UP {
            stack.reverse();
        }
        stack
    }

    /// Moves a cell to another column by padding its row, or by taking padding out of it.
    fn shift(&self, at: Point, column: i32) -> Option<Patch> {
        let (cells, walls) = (&self.reading.cells, self.finder.walls);
        let mut row = cells.row(at.y).to_vec();
        let padding = if walls.joined(at, LEFT) { self.wall_like(at + LEFT, ACROSS) } else { BLANK };
        let is_anchored = |x: i32| walls.joins[point(x, at.y)] & UPRIGHT != 0;
        let mut x = at.x as usize;
        for _ in 0..(column - at.x).abs() {
            if column > at.x {
                row.insert(x, padding);
                x += 1;
            } else {
                let own_part = (0..x).rev().take_while(|&x| !is_anchored(x as i32));
                row.remove(own_part.into_iter().find(|&x| row[x] == padding)?);
                x -= 1;
            }
        }
        // Walls further along that are in the right place must stay there.
        if (at.x + 1..cells.size.x).any(is_anchored) {
            let after = sides(walls.joins[at] & ACROSS).any(|side| side != LEFT);
            let padding = if after { self.wall_like(at - LEFT, ACROSS) } else { BLANK };
            while row.len() < cells.size.x as usize {
                row.insert(x + 1, padding);
            }
            while row.len() > cells.size.x as usize {
                let mut own_part =
                    (x + 1..row.len()).take_while(|&x| row[x] == padding || arms::of(row[x]) == 0);
                row.remove(own_part.find(|&x| row[x] == padding)?);
            }
        }
        row.resize(row.len().max(cells.size.x as usize), BLANK);
        Some((point(0, at.y), row))
    }

    fn edits(&self, patches: &[Patch]) -> Option<Vec<Edit>> {
        let mut edits = Vec::new();
        for (start, symbols) in patches {
            let cells = &self.reading.cells;
            let end = start.x + symbols.len() as i32;
            if cells.get(*start) == COVERED || cells.get(point(end, start.y)) == COVERED {
                return None;
            }
            let target = |at: Point| symbols.get((at.x - start.x) as usize).copied().unwrap_or(cells.get(at));
            edits.append(&mut self.reading.rewrite_row(self.text, start.y, 0..end, &target)?);
        }
        Some(edits)
    }
}
