//! The habits of people who draw in text: other rules and corners, and labels among the walls.
//!
//! Each habit looks at a character's neighbours. By itself a `/` or a `.` is never a corner.

use super::arms::{ACROSS, ALL, Arms, UPRIGHT, arm, sides};
use super::near_misses::REACH;
use super::separates;
use crate::grid::{DOWN, Grid, LEFT, Point, RIGHT, UP, point};
use crate::note::Note;
use crate::read::{BLANK, COVERED, Reading, Symbol, character};
use crate::regions::Labels;

/// Whether the guess with this note code may be made.
pub type Guessing<'a> = &'a dyn Fn(&str) -> bool;

/// One habit, tried on each character that it may start at.
struct Pass {
    code: &'static str,
    starts: fn(char) -> bool,
    habit: fn(&mut Drawing, Point),
    /// Empty for a habit that marks no guess of its own.
    message: &'static str,
}

const DOTTED: &str = "Read marks such as this one as part of the wall that they stand in.";

/// Each pass sees the arms that those before it gave and took.
#[rustfmt::skip]
const PASSES: &[Pass] = &[
    Pass { code: "long-dash", starts: |c| matches!(c, '‐'..='―' | '−'), habit: |d, at| d.rule(at),
        message: "" },
    Pass { code: "double-rule", starts: |c| c == '=', habit: |d, at| d.rule(at),
        message: "Read “=” as a wall." },
    Pass { code: "rule-colon", starts: |c| c == ':', habit: |d, at| d.alignment_colon(at),
        message: "Read this “:”, which aligns a column, as part of its rule." },
    Pass { code: "round-corner", starts: is_round_corner, habit: |d, at| d.corner(at),
        message: "Read marks such as this one as corners." },
    Pass { code: "rule-bar", starts: is_bar, habit: |d, at| d.barred_rule(at),
        message: "Read the bars in this rule as junctions." },
    Pass { code: "label-plus", starts: |c| c == '+', habit: |d, at| d.doubt_plus(at),
        message: "" },
    Pass { code: "label-plus", starts: |c| c == '+', habit: |d, at| d.settle_pluses(at),
        message: "Read “+” beside a word as text, not as a corner." },
    Pass { code: "label-punctuation", starts: is_punctuation, habit: |d, at| d.label_punctuation(at),
        message: "" },
    Pass { code: "dotted-wall", starts: |c| c != '-', habit: |d, at| d.dashed_rule(at),
        message: DOTTED },
    Pass { code: "dotted-wall", starts: is_dotted, habit: |d, at| d.dotted_wall(at),
        message: DOTTED },
    Pass { code: "label-in-wall", starts: |c| c != '-', habit: |d, at| d.label_in_wall(at),
        message: "Read this text as a label on a wall that goes on behind it." },
];

/// Flags beside the arms of a `+`, from one pass to the next: it is by a word, or glued to one as in `C++`.
const DOUBTFUL: Arms = 16;
const GLUED: Arms = 32;

/// The cells at which each pass guessed.
pub struct Guesses(Vec<(&'static Pass, Vec<Point>)>);

struct Drawing<'a> {
    cells: &'a Grid<Symbol>,
    arms: &'a mut Grid<Arms>,
    /// Where the present pass has guessed.
    guessed: Vec<Point>,
}

pub fn interpret(cells: &Grid<Symbol>, arms: &mut Grid<Arms>, guessing: Guessing) -> Guesses {
    let mut drawing = Drawing { cells, arms, guessed: Vec::new() };
    Guesses(PASSES.iter().filter(|pass| guessing(pass.code)).map(|pass| (pass, drawing.run(pass))).collect())
}

fn is_round_corner(c: char) -> bool {
    matches!(c, '.' | ',' | '/' | '\\' | '\'' | '`' | '‘' | '’' | '´' | '*')
}

fn is_bar(c: char) -> bool {
    super::arms::of(c.into()) == UPRIGHT
}

fn is_punctuation(c: char) -> bool {
    matches!(c, '-' | '=' | '|' | '‐'..='―')
}

pub fn is_arrowhead(c: char) -> bool {
    matches!(c, '<' | '>' | '^' | 'v' | 'V' | '←'..='↓' | '▲'..='◅')
}

fn is_dotted(c: char) -> bool {
    matches!(c, ':' | '.' | '~' | '/' | '\\' | '!' | '¦' | '⋮')
        || (is_arrowhead(c) && !c.is_ascii_alphabetic())
}

pub fn is_letter(symbol: Symbol) -> bool {
    symbol == COVERED || char::from_u32(symbol).is_none_or(char::is_alphanumeric)
}

impl Drawing<'_> {
    /// Gives the cells at which the pass guessed.
    fn run(&mut self, pass: &Pass) -> Vec<Point> {
        let cells = self.cells;
        // A drawing is mostly blanks and runs of one character, which need asking about only once.
        let (mut asked, mut starts) = (BLANK, false);
        for (cell, &symbol) in cells.cells.iter().enumerate() {
            if symbol != asked && symbol != BLANK {
                (asked, starts) = (symbol, (pass.starts)(character(symbol)));
            }
            if starts && symbol != BLANK {
                (pass.habit)(self, cells.point_of(cell));
            }
        }
        std::mem::take(&mut self.guessed)
    }

    fn char(&self, at: Point) -> char {
        character(self.cells.get(at))
    }

    /// Whether the neighbour on this side reaches towards the cell.
    fn reached_from(&self, at: Point, side: Point) -> bool {
        self.arms.get(at + side) & arm(-side) != 0
    }

    fn join_count(&self, at: Point) -> usize {
        sides(self.arms.get(at)).filter(|&side| self.reached_from(at, side)).count()
    }

    fn guess(&mut self, at: Point) {
        const ENOUGH: usize = 4096;
        if self.guessed.len() < ENOUGH {
            self.guessed.push(at);
        }
    }

    fn rule(&mut self, at: Point) {
        self.arms[at] = ACROSS;
        if self.char(at) == '=' && self.char(at + LEFT) != '=' {
            self.guess(at);
        }
    }

    /// The first cell on one side that is no part of a straight rule.
    fn past_rule(&self, from: Point, side: Point) -> Point {
        let mut end = from + side;
        while self.arms.get(end) == ACROSS {
            end = end + side;
        }
        end
    }

    /// `+:---+---:+`: a colon at the end of a rule that runs from wall to wall.
    fn alignment_colon(&mut self, at: Point) {
        let is_wall = |at: Point| self.arms.get(at) & UPRIGHT != 0;
        let ends_rule = |side: Point| {
            let end = self.past_rule(at, side);
            is_wall(at - side) && end != at + side && (is_wall(end) || self.char(end) == ':')
        };
        if ends_rule(LEFT) || ends_rule(RIGHT) {
            self.arms[at] = ACROSS;
            self.guess(at);
        }
    }

    /// `|---+---|` and `|---|---|`: a rule from one side of a table to the other.
    fn barred_rule(&mut self, first: Point) {
        let Some(last) = self.end_of_barred_rule(first) else { return };
        for at in (first.x..=last.x).map(|x| point(x, first.y)) {
            if self.arms[at] == UPRIGHT {
                self.arms[at] = ALL;
                self.guess(at);
            }
        }
    }

    /// The rule may have one slip in it, so that it gets a warning and is not taken for a label.
    fn end_of_barred_rule(&self, first: Point) -> Option<Point> {
        let is_rule = |at: Point| self.arms.get(at) == ACROSS;
        let is_in_wall = |at: Point| self.reached_from(at, UP) && self.reached_from(at, DOWN);
        let has_slipped =
            |bar: Point| !is_in_wall(bar) && (is_in_wall(bar + LEFT) || is_in_wall(bar + RIGHT));
        let is_table = |last| {
            self.is_side_of_table(first, RIGHT) && (self.is_side_of_table(last, LEFT) || has_slipped(last))
        };
        let (mut at, mut dashes, mut slips) = (first, 0, 0);
        while slips < 2 && !self.reached_from(first, LEFT) && !is_arrowhead(self.char(at)) {
            at = at + RIGHT;
            let is_wall = self.arms.get(at) & UPRIGHT != 0;
            if is_wall && !is_rule(at + RIGHT) && dashes >= 2 + slips && is_table(at) {
                return Some(at);
            }
            dashes += i32::from(is_rule(at));
            let is_junction = is_wall && dashes > 0 && self.arms.get(at + LEFT) & UPRIGHT == 0;
            slips += i32::from(!is_rule(at) && !is_junction);
        }
        None
    }

    /// Whether a bar ends its wall, or that wall next branches only inwards. The outside of a box
    /// and a line of a sequence diagram do neither, and a rule that touches them is a connector.
    fn is_side_of_table(&self, bar: Point, inwards: Point) -> bool {
        let holds = |way: Point| {
            if !self.reached_from(bar, way) {
                return self.arms.get(bar - way) == UPRIGHT;
            }
            let branches = |&at: &Point| self.arms.get(at) != UPRIGHT || self.reached_from(at, inwards);
            (1..REACH).map(|steps| bar + way * steps).find(branches).is_some_and(|next| {
                self.arms.get(next) & arm(inwards) != 0
                    && self.reached_from(next, inwards)
                    && !self.reached_from(next, -inwards)
            })
        };
        self.arms.get(bar) == UPRIGHT && (holds(UP) || holds(DOWN))
    }

    /// A corner is where a rule meets an upright wall, or another corner.
    fn corner(&mut self, at: Point) {
        let turns: &[(Point, Point)] = match self.char(at) {
            '.' | ',' => &[(LEFT, DOWN), (RIGHT, DOWN)],
            '/' => &[(RIGHT, DOWN), (LEFT, UP)],
            '\\' => &[(LEFT, DOWN), (RIGHT, UP)],
            '*' => &[(LEFT, DOWN), (RIGHT, DOWN), (LEFT, UP), (RIGHT, UP)],
            _ => &[(LEFT, UP), (RIGHT, UP)],
        };
        for &(across, upright) in turns {
            let is_rule = |at: Point| self.arms.get(at) == ACROSS;
            if !is_rule(at + across) {
                continue;
            }
            let partners = if upright == DOWN { "'`‘’´/\\*" } else { ".,/\\*" };
            let has_partner = partners.contains(self.char(at + upright)) && is_rule(at + upright + across);
            let outer = at - across;
            if self.reached_from(at, upright) || has_partner || self.char(at + upright) == ':' {
                self.arms[at] |= arm(across) | arm(upright);
            } else if self.cells.get(outer) == BLANK && self.arms.get(outer + upright) == UPRIGHT {
                // A corner set in by one column: the wall turns in the blank beside it.
                (self.arms[at], self.arms[outer]) = (ACROSS, arm(across) | arm(upright));
            } else {
                continue;
            }
            self.guess(at);
        }
    }

    /// The run of like characters that starts here, if it is short and a word is within a space.
    fn run_by_word(&self, at: Point, is_like: &dyn Fn(Point) -> bool) -> Option<i32> {
        let len = (0..3).take_while(|&x| is_like(at + point(x, 0))).count() as i32;
        let word_on = |edge: Point, side: Point| {
            is_letter(self.cells.get(edge + side))
                || (self.cells.get(edge + side) == BLANK && is_letter(self.cells.get(edge + side * 2)))
        };
        let last = at + point(len - 1, 0);
        let stands_alone = !self.reached_from(at, LEFT) && !self.reached_from(last, RIGHT);
        (len < 3 && !is_like(at + LEFT) && stands_alone && (word_on(at, LEFT) || word_on(last, RIGHT)))
            .then_some(len)
    }

    /// `C++` and `+ name` may be text.
    fn doubt_plus(&mut self, at: Point) {
        let Some(len) = self.run_by_word(at, &|at| self.char(at) == '+') else { return };
        let is_glued = len == 2 && [-1, 2].iter().any(|&x| is_letter(self.cells.get(at + point(x, 0))));
        (0..len).for_each(|x| self.arms[at + point(x, 0)] |= DOUBTFUL | (GLUED * u8::from(is_glued)));
    }

    /// A stack of doubtful `+` is text, unless it carries on an upright wall.
    fn settle_pluses(&mut self, top: Point) {
        let stack = (0..).map(|y| top + point(0, y));
        let height = stack.clone().take_while(|&at| self.arms.get(at) & DOUBTFUL != 0).count();
        if height == 0 {
            return;
        }
        let ends = [(top, UP), (top + point(0, height as i32 - 1), DOWN)];
        let meets_bar = ends.iter().any(|&(end, side)| self.arms.get(end + side) == UPRIGHT);
        let meetings = ends.iter().filter(|&&(end, side)| self.reached_from(end, side)).count();
        let is_wall = (meets_bar || meetings == 2) && self.arms[top] & GLUED == 0;
        stack.take(height).for_each(|at| self.arms[at] = if is_wall { ALL } else { 0 });
        if !is_wall && (height > 1 || meetings > 0) {
            self.guess(top);
        }
    }

    /// `x-ray`, `a == b` and `a || b` are text.
    fn label_punctuation(&mut self, at: Point) {
        let symbol = self.cells[at];
        let Some(len) = self.run_by_word(at, &|at| self.cells.get(at) == symbol) else { return };
        let is_text =
            self.char(at) != '|' || (len == 2 && self.join_count(at) + self.join_count(at + RIGHT) == 0);
        if is_text {
            (0..len).for_each(|x| self.arms[at + point(x, 0)] = 0);
        }
    }

    /// `+ - - - +`: from one junction to the next, too many short gaps to be slips.
    fn dashed_rule(&mut self, from: Point) {
        if self.arms[from] & arm(RIGHT) == 0 || self.arms[from] == ACROSS {
            return;
        }
        let (mut end, mut gaps) = (from + RIGHT, 0);
        while self.arms.get(end) == ACROSS || (self.is_space(end) && !self.is_space(end + RIGHT)) {
            gaps += usize::from(self.is_space(end));
            end = end + RIGHT;
        }
        if gaps > 2 && self.arms.get(end) & arm(LEFT) != 0 {
            (from.x + 1..end.x).for_each(|x| self.arms[point(x, from.y)] = ACROSS);
            self.guess(from + RIGHT);
        }
    }

    /// A stretch of `:` or `~` in an upright wall stands for more of it, as does an arrow's head.
    fn dotted_wall(&mut self, top: Point) {
        let is_loose = |at: Point| self.arms.get(at) == 0 && is_dotted(self.char(at));
        let is_ellipsis = || {
            self.char(top) == '.'
                && sides(ACROSS).any(|side| self.char(top + side) == '.')
                && self.arms.get(top + DOWN) == ALL
        };
        if !is_loose(top) || !self.reached_from(top, UP) || is_ellipsis() {
            return;
        }
        let height = (0..).take_while(|&y| is_loose(top + point(0, y))).count() as i32;
        let bottom = top + point(0, height - 1);
        let meets_bar = [top + UP, bottom + DOWN].iter().any(|&end| self.arms.get(end) == UPRIGHT);
        // Between two `+` it may be part of a label, unless it is where a box's side would be.
        let is_corner = |at: Point| self.join_count(at) == 1;
        if self.reached_from(bottom, DOWN) && (meets_bar || is_corner(top + UP) || is_corner(bottom + DOWN)) {
            (0..height).for_each(|y| self.arms[top + point(0, y)] = UPRIGHT);
            self.guess(top);
        }
    }

    /// A title set into a rule, as in `+-- Title --+`: the wall goes on behind it.
    fn label_in_wall(&mut self, first: Point) {
        if self.arms[first] != 0 {
            return;
        }
        let start =
            first - point((1..=2).take_while(|&x| self.is_space(first - point(x, 0))).count() as i32, 0);
        if !self.is_loose_end(start + LEFT, RIGHT) {
            return;
        }
        let is_wide_gap = |at: Point| (0..3).all(|x| self.is_space(at + point(x, 0)));
        let mut end = first;
        while end.x < self.cells.size.x && self.arms[end] == 0 && !is_wide_gap(end) {
            end = end + RIGHT;
        }
        if self.is_loose_end(end, LEFT) {
            for at in (start.x - 1..=end.x).map(|x| point(x, first.y)) {
                if self.arms[at] == 0 || self.is_bracket(at) {
                    self.arms[at] = ACROSS;
                }
            }
            self.guess(first);
        }
    }

    fn is_space(&self, at: Point) -> bool {
        self.cells.get(at) == BLANK && self.arms.get(at) == 0
    }

    /// Whether a wall comes to this cell and is left reaching out on this side.
    fn is_loose_end(&self, at: Point, side: Point) -> bool {
        let arms = self.arms.get(at);
        let is_loose = if arms == ALL { self.join_count(at) == 1 } else { self.join_count(at) > 0 };
        if arms & arm(side) != 0 { is_loose } else { self.is_bracket(at) }
    }

    /// Whether this is a `┤` or `├` that only ends a rule, as around `┤ Title ├`.
    fn is_bracket(&self, at: Point) -> bool {
        let arms = self.arms.get(at);
        arms.count_ones() == 3
            && arms & UPRIGHT == UPRIGHT
            && self.join_count(at) == 1
            && !self.reached_from(at, UP)
            && !self.reached_from(at, DOWN)
    }
}

impl Guesses {
    /// One note for each code. A wall that closed no piece is not worth one.
    pub fn report(&self, reading: &Reading, faces: &Labels, notes: &mut Vec<Note>) {
        for (Pass { code, message, .. }, places) in &self.0 {
            let is_in_wall = |at| [LEFT, RIGHT, DOWN].iter().any(|&side| separates(faces, at, side));
            let place = places.iter().find(|&&at| *code == "label-plus" || is_in_wall(at));
            if let Some(&at) = place.filter(|_| notes.iter().all(|note| note.code != *code)) {
                notes.push(Note::guess(code, reading.places.span(at), message));
            }
        }
    }
}
