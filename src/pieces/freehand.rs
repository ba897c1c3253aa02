//! The habits of people who draw in text: other rules and corners, and labels among the walls.
//!
//! Each habit looks at a character's neighbours. By itself a `/` or a `.` is never a corner.

use super::arms::{ACROSS, ALL, Arms, UPRIGHT, arm};
use super::separates;
use crate::grid::{DOWN, Grid, LEFT, Point, RIGHT, UP, point};
use crate::note::Note;
use crate::read::{BLANK, COVERED, Reading, Symbol, character};
use crate::regions::Labels;

#[derive(Clone, Copy)]
enum Guess {
    Rule,
    Corner,
    Dotted,
    LabelInWall,
    LabelPlus,
}

/// The cells at which each kind of guess was made. One that closed no piece is not worth a note.
#[derive(Default)]
pub struct Guesses([Vec<Point>; 5]);

struct Drawing<'a> {
    cells: &'a Grid<Symbol>,
    arms: &'a mut Grid<Arms>,
    guesses: Guesses,
}

pub fn interpret(cells: &Grid<Symbol>, arms: &mut Grid<Arms>) -> Guesses {
    let mut drawing = Drawing { cells, arms, guesses: Guesses::default() };
    drawing.each(|c| matches!(c, '=' | '‐'..='―' | '−'), Drawing::rule);
    drawing.each(|c| "./\\,'`‘’´*".contains(c), Drawing::corner);
    drawing.label_pluses();
    drawing.each(|c| matches!(c, '-' | '=' | '|' | '‐'..='―'), Drawing::label_punctuation);
    drawing.each(|c| c != '-', Drawing::dashed_rule);
    drawing.each(is_dotted, Drawing::dotted_wall);
    drawing.each(|c| c != '\0', Drawing::label_in_wall);
    drawing.guesses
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
    #[inline(always)]
    fn each(&mut self, applies: impl Fn(char) -> bool, habit: fn(&mut Self, Point)) {
        let cells = self.cells;
        for y in 0..cells.size.y {
            for (x, &symbol) in (0..).zip(cells.row(y)) {
                if symbol != BLANK && applies(character(symbol)) {
                    habit(self, point(x, y));
                }
            }
        }
    }

    fn char(&self, at: Point) -> char {
        character(self.cells.get(at))
    }

    /// Whether the neighbour on this side reaches towards the cell.
    fn reached_from(&self, at: Point, side: Point) -> bool {
        self.arms.get(at + side) & arm(-side) != 0
    }

    fn join_count(&self, at: Point) -> usize {
        super::arms::sides(self.arms.get(at)).filter(|&side| self.reached_from(at, side)).count()
    }

    fn guess(&mut self, guess: Guess, at: Point) {
        const ENOUGH: usize = 4096;
        let places = &mut self.guesses.0[guess as usize];
        places.extend((places.len() < ENOUGH).then_some(at));
    }

    fn rule(&mut self, at: Point) {
        self.arms[at] = ACROSS;
        if self.char(at) == '=' && self.char(at + LEFT) != '=' {
            self.guess(Guess::Rule, at);
        }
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
            self.guess(Guess::Corner, at);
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

    /// `C++` and `+ name` are text, unless the `+` carries on an upright wall.
    fn label_pluses(&mut self) {
        const DOUBTFUL: Arms = 16;
        const GLUED: Arms = 32;
        self.each(
            |c| c == '+',
            |drawing, at| {
                let Some(len) = drawing.run_by_word(at, &|at| drawing.char(at) == '+') else { return };
                let is_glued =
                    len == 2 && [-1, 2].iter().any(|&x| is_letter(drawing.cells.get(at + point(x, 0))));
                (0..len)
                    .for_each(|x| drawing.arms[at + point(x, 0)] |= DOUBTFUL | (GLUED * u8::from(is_glued)));
            },
        );
        self.each(
            |c| c == '+',
            |drawing, top| {
                let stack = (0..).map(|y| top + point(0, y));
                let height = stack.clone().take_while(|&at| drawing.arms.get(at) & DOUBTFUL != 0).count();
                if height == 0 {
                    return;
                }
                let bottom = top + point(0, height as i32 - 1);
                let ends = [(top, UP), (bottom, DOWN)];
                let meets_bar = ends.iter().any(|&(end, side)| drawing.arms.get(end + side) == UPRIGHT);
                let meetings = ends.iter().filter(|&&(end, side)| drawing.reached_from(end, side)).count();
                let is_wall = (meets_bar || meetings == 2) && drawing.arms[top] & GLUED == 0;
                stack.take(height).for_each(|at| drawing.arms[at] = if is_wall { ALL } else { 0 });
                if !is_wall && (height > 1 || meetings > 0) {
                    drawing.guess(Guess::LabelPlus, top);
                }
            },
        );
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
            self.guess(Guess::Dotted, from + RIGHT);
        }
    }

    /// A stretch of `:` or `~` in an upright wall stands for more of it, as does an arrow's head.
    fn dotted_wall(&mut self, top: Point) {
        let is_loose = |at: Point| self.arms.get(at) == 0 && is_dotted(self.char(at));
        if !is_loose(top) || !self.reached_from(top, UP) {
            return;
        }
        let height = (0..).take_while(|&y| is_loose(top + point(0, y))).count() as i32;
        let bottom = top + point(0, height - 1);
        let meets_bar = [top + UP, bottom + DOWN].iter().any(|&end| self.arms.get(end) == UPRIGHT);
        // Between two `+` it may be part of a label, unless it is where a box's side would be.
        let is_corner = |at: Point| self.join_count(at) == 1;
        if self.reached_from(bottom, DOWN) && (meets_bar || is_corner(top + UP) || is_corner(bottom + DOWN)) {
            (0..height).for_each(|y| self.arms[top + point(0, y)] = UPRIGHT);
            self.guess(Guess::Dotted, top);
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
            self.guess(Guess::LabelInWall, first);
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
    pub fn report(&self, reading: &Reading, faces: &Labels, notes: &mut Vec<Note>) {
        let texts = [
            ("double-rule", "Read “=” as a wall."),
            ("round-corner", "Read marks such as this one as corners."),
            ("dotted-wall", "Read marks such as this one as part of the wall that they stand in."),
            ("label-in-wall", "Read this text as a label on a wall that goes on behind it."),
            ("label-plus", "Read “+” beside a word as text, not as a corner."),
        ];
        for (guess, (places, (code, message))) in self.0.iter().zip(texts).enumerate() {
            let matters = |&&at: &&Point| {
                guess == Guess::LabelPlus as usize
                    || [LEFT, RIGHT, DOWN].iter().any(|&side| separates(faces, at, side))
            };
            notes.extend(
                places.iter().find(matters).map(|&at| Note::guess(code, reading.places.span(at), message)),
            );
        }
    }
}
