//! The textbook algorithm, retold step by step.
//!
//! Every region takes the same number of steps, so a step's number says which region and phase it
//! is, and the solvers need keep no trace.

use crate::analysis::Analysis;
use crate::grid::{DOWN, RIGHT, Rect};
use crate::note::{counted, grouped};
use crate::options::{Join, Neighbors, Symmetry};
use crate::pieces::arms::arm;
use crate::shapes::Move;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub enum Phase {
    Walls,
    Outside,
    Scan,
    Flood,
    Crop,
    Turn,
    Choose,
    Match,
    Collect,
    Mend,
    Done,
}

const TILE_PHASES: &[Phase] =
    &[Phase::Scan, Phase::Flood, Phase::Crop, Phase::Turn, Phase::Choose, Phase::Match];
const PIECE_PHASES: &[Phase] = &[Phase::Flood, Phase::Collect, Phase::Mend];

#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Step {
    pub phase: Phase,
    pub sentence: String,
    /// The region in hand. All before it are finished.
    pub region: usize,
    /// The regions and the classes finished so far.
    pub count: usize,
    pub distinct: usize,
    /// The pictures that go with the sentence.
    pub forms: Vec<Form>,
    /// The text that goes with it.
    pub text: String,
}

/// A region after the move with this number.
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Form {
    pub region: usize,
    pub pose: usize,
    pub chosen: bool,
}

impl Analysis {
    /// The steps before the first region, and those that each region takes.
    fn phases(&self) -> (&'static [Phase], &'static [Phase]) {
        if self.is_tiles() { (&[], TILE_PHASES) } else { (&[Phase::Walls, Phase::Outside], PIECE_PHASES) }
    }

    pub(crate) fn step_count(&self) -> usize {
        let (opening, each) = self.phases();
        opening.len() + each.len() * self.count() + 1
    }

    /// The phase of a step, and its region. Any step past the last is the last.
    pub(crate) fn phase_at(&self, index: usize) -> (Phase, usize) {
        let (opening, each) = self.phases();
        match index.checked_sub(opening.len()) {
            None => (opening[index], 0),
            Some(index) if index / each.len() < self.count() => {
                (each[index % each.len()], index / each.len())
            }
            Some(_) => (Phase::Done, self.count()),
        }
    }

    pub(crate) fn step(&self, index: usize) -> Step {
        let (phase, region) = self.phase_at(index);
        let count = region + usize::from(matches!(phase, Phase::Match | Phase::Mend));
        let distinct = self.classes.of_region[..count].iter().max().map_or(0, |&last| last as usize + 1);
        let mut step = Step {
            phase,
            sentence: String::new(),
            region,
            count,
            distinct,
            forms: Vec::new(),
            text: String::new(),
        };
        step.sentence = match phase {
            Phase::Done => format!(
                "Nothing is left to scan: {}, {} distinct.",
                counted(count, self.noun()),
                grouped(distinct)
            ),
            _ if self.is_tiles() => self.tell_tile(&mut step),
            _ => self.tell_piece(&mut step),
        };
        step
    }

    fn tell_tile(&self, step: &mut Step) -> String {
        let (region, number) = (step.region, grouped(step.region + 1));
        let shapes = self.shapes();
        let tile = shapes.get(region);
        let poses = Move::all(self.options.symmetry).len();
        let form = |region, pose, chosen| Form { region, pose, chosen };
        match step.phase {
            Phase::Scan => {
                let first = self.regions.first_cell(region);
                format!(
                    "Scan on to the next square that no tile has yet: row {}, column {}.",
                    first.y + 1,
                    first.x + 1
                )
            }
            Phase::Flood => {
                let kind = if self.options.join == Join::Color { " of its colour" } else { "" };
                let way = if self.options.neighbors == Neighbors::Eight {
                    "by a side or a corner"
                } else {
                    "side to side"
                };
                format!(
                    "Flood to every square{kind} joined {way}: tile {number} has {}.",
                    counted(tile.area as usize, "square")
                )
            }
            Phase::Crop => {
                step.forms.push(form(region, 0, false));
                format!(
                    "Crop it to its box, {} wide and {} high, so that where it lay no longer matters.",
                    tile.size.x, tile.size.y
                )
            }
            Phase::Turn => {
                step.forms.extend((0..poses).map(|pose| form(region, pose, false)));
                match self.options.symmetry {
                    Symmetry::Translate => {
                        "These rules allow no turning, so the tile has just this one form."
                    }
                    Symmetry::Rotate => {
                        "Turn it a quarter at a time, to get the four forms in which it could lie."
                    }
                    Symmetry::Reflect => {
                        "Turn it a quarter at a time, flip it and turn it again, to get all eight forms."
                    }
                }
                .into()
            }
            Phase::Choose => {
                let canonical = self.canonical_pose(region);
                step.forms.extend((0..poses).map(|pose| form(region, pose, pose == canonical)));
                step.text = self.written_forms(region, canonical);
                "Write each form as text, and choose the one that sorts first: every twin will choose the same canonical form.".into()
            }
            _ => {
                let first = self.classes.firsts[self.class(region)] as usize;
                step.forms.push(form(region, self.canonical_pose(region), true));
                let so_far = grouped(step.distinct);
                if first == region {
                    return format!(
                        "No earlier tile has this form, so tile {number} starts a class: {so_far} distinct so far."
                    );
                }
                step.forms.push(form(first, self.canonical_pose(first), true));
                format!(
                    "Tile {} has the same form, so tile {number} is its twin: still {so_far} distinct.",
                    grouped(first + 1)
                )
            }
        }
    }

    /// A line for each form of a small tile, with the canonical one marked.
    fn written_forms(&self, region: usize, canonical: usize) -> String {
        let shapes = self.shapes();
        let tile = shapes.get(region);
        let mut text = String::new();
        let moves = if Rect::sized(tile.size).area() <= 20 { Move::all(self.options.symmetry) } else { &[] };
        for (pose, &by) in moves.iter().enumerate() {
            text += if pose == canonical { "> " } else { "  " };
            let size = by.resize(tile.size);
            for at in Rect::sized(size).points() {
                text += if at.x == 0 && at.y > 0 { "⏎" } else { "" };
                match tile.at(by.inverse().apply(at, size)) {
                    None => text.push('-'),
                    Some(0) => text.push('#'),
                    Some(color) => self.reading.symbols.write(color, &mut text),
                }
            }
            text.push('\n');
        }
        text.pop();
        text
    }

    /// The number of the move after which a tile's text sorts first.
    pub(crate) fn canonical_pose(&self, region: usize) -> usize {
        let shapes = self.shapes();
        let tile = shapes.get(region);
        // A line break sorts before bare table, and that before any colour.
        let text = |by: Move| {
            let size = by.resize(tile.size);
            Rect::sized(size + RIGHT).points().map(move |at| match at.x == size.x {
                true => 0,
                false => tile.at(by.inverse().apply(at, size)).map_or(1, |color| color + 2),
            })
        };
        let moves = Move::all(self.options.symmetry);
        (1..moves.len())
            .fold(0, |least, pose| if text(moves[pose]).lt(text(moves[least])) { pose } else { least })
    }

    fn tell_piece(&self, step: &mut Step) -> String {
        let number = grouped(step.region + 1);
        let Some(face) = self.face(step.region) else { return String::new() };
        match step.phase {
            Phase::Walls => {
                let joins = face.walls.joins.cells.iter().map(|joins| (joins & (arm(RIGHT) | arm(DOWN))).count_ones() as usize);
                format!("Join the characters that touch end to end, which makes {}.", counted(joins.sum(), "short wall"))
            }
            Phase::Outside => "Flood the gaps between characters from the edge: what the flood reaches is outside, and no piece.".into(),
            Phase::Flood => {
                let gaps = counted(self.regions.extent(step.region).1 as usize, "gap");
                format!("Scan on to the next dry gap and flood from it: walls hold in {gaps}, which are piece {number}.")
            }
            Phase::Collect => {
                step.text = self.preview(step.region, false);
                format!("Collect every wall that touches piece {number}, as it was typed.")
            }
            _ => {
                step.text = self.preview(step.region, true);
                match face.mended().len() {
                    0 => "Mend the corners: here each one is still a corner, so the piece is finished.".into(),
                    mended => format!("Mend {} whose other walls belong to neighbours, and the piece is finished.", counted(mended, "junction")),
                }
            }
        }
    }
}
