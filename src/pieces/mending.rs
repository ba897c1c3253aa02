//! Near misses as notes, each with the edits that mend it.

use super::Walls;
use super::arms::{self, ACROSS, Arms, UPRIGHT, arm};
use super::near_misses::{Fault, Finder, NearMiss};
use crate::grid::{DOWN, LEFT, Point, RIGHT, Rect, UP, point};
use crate::note::{Edit, Note, counted};
use crate::read::{BLANK, COVERED, Reading, Symbol, character};
use crate::regions::Regions;
use crate::source::Span;

/// A maze is all dead ends. Past this many, more notes would only hide the first.
const MOST_NOTES: usize = 4;
/// Working out a fix costs a pass over its rows.
const MOST_WEIGHED: usize = 64;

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
    let mut shifted_rows = Vec::new();
    for mut miss in ranked.take(MOST_WEIGHED) {
        // A row that has slipped upsets every wall along it, and the fix for the first mends them all.
        let is_side_effect = |y: &i32| miss.fault <= Fault::Corner && (miss.from.y - y).abs() <= 1;
        if shifted_rows.iter().any(is_side_effect) {
            continue;
        }
        let y = miss.from.y;
        for other in
            misses.iter().filter(|other| other.fault == Fault::Shifted && (other.from.y - y).abs() <= 1)
        {
            if miss.fault == Fault::Shifted && other.from.x + other.to.x < miss.from.x + miss.to.x {
                miss = other;
            }
        }
        let (at, note) = mender.note(miss);
        if miss.fault == Fault::Shifted {
            shifted_rows.extend([at.y, miss.from.y]);
        }
        // One fault has several loose ends, and each of them finds it.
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
    /// The cell to mark, and the note.
    fn note(&self, miss: &NearMiss) -> (Point, Note) {
        let NearMiss { fault, from, to } = *miss;
        let (cells, walls) = (&self.reading.cells, self.finder.walls);
        let meeting = |model: Symbol| {
            let arms = self.finder.arriving(to) | walls.joins[to] | arm(-miss.heading());
            // An ASCII junction is `+` even if its other wall has yet to arrive.
            let symbol = arms::drawn_like(model, if arms.count_ones() < 2 { arms::ALL } else { arms });
            let is_round = cells.row(to.y).iter().any(|&other| arms::is_round(other));
            Some(vec![(to, vec![if is_round { arms::rounded(symbol) } else { symbol }])])
        };
        let (code, place, message, patches) = match fault {
            Fault::Gap => {
                let patches = self.bridge(miss);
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
        (place, Note { fix, ..Note::warning(code, self.reading.places.span(place), &message) })
    }

    /// The wall that fills a gap, in reading order.
    fn bridge(&self, gap: &NearMiss) -> Vec<Patch> {
        let Rect { min, max } = Rect::cell(gap.from).union(Rect::cell(gap.to));
        if gap.heading().y == 0 {
            return vec![(min + RIGHT, vec![self.wall_like(gap.from, ACROSS); (max.x - min.x - 2) as usize])];
        }
        (min.y + 1..max.y - 1).map(|y| (point(min.x, y), vec![self.wall_like(gap.from, UPRIGHT)])).collect()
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

    /// Moves a cell to another column. What follows it moves too, up to a wall that is in its place.
    fn shift(&self, at: Point, column: i32) -> Option<Patch> {
        let mut row = self.reading.cells.row(at.y).to_vec();
        let is_anchored = |&x: &i32| self.finder.walls.joins[point(x, at.y)] & UPRIGHT != 0;
        let start = (0..at.x).rfind(is_anchored).map_or(0, |x| x + 1);
        if let Some(next) = (at.x + 1..row.len() as i32).find(is_anchored) {
            self.pad(&mut row, at.x + 1, point(next, at.y), at.x - column)?;
        }
        self.pad(&mut row, start, at, column - at.x)?;
        row.resize(row.len().max(self.reading.cells.size.x as usize), BLANK);
        Some((point(0, at.y), row))
    }

    /// Lengthens or shortens the part of a row from `start` up to a wall, as near to the wall as it can.
    fn pad(&self, row: &mut Vec<Symbol>, start: i32, wall: Point, by: i32) -> Option<()> {
        let is_rule = self.finder.walls.joined(wall, LEFT);
        let padding = if is_rule { self.wall_like(wall + LEFT, ACROSS) } else { BLANK };
        for removed in 0..-by {
            row.remove((start as usize..(wall.x - removed) as usize).rfind(|&x| row[x] == padding)?);
        }
        (0..by).for_each(|_| row.insert(wall.x as usize, padding));
        Some(())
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
