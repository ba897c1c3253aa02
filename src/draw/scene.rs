//! A picture as a list of marks. Coordinates are whole numbers: formatting a float costs 8 kB.

use super::palette::{CLEAR, Color};
use crate::grid::{Grid, Point, Rect, point};

pub const FONT: &str = "ui-monospace,SFMono-Regular,Menlo,Consolas,'DejaVu Sans Mono',monospace";

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Pen {
    pub fill: Color,
    pub stroke: Color,
    pub width: i32,
    /// The length of a dash, or 0 for a solid line.
    pub dash: i32,
}

impl Pen {
    pub fn fill(fill: Color) -> Pen {
        Pen { fill, ..Pen::default() }
    }

    pub fn line(stroke: Color, width: i32) -> Pen {
        Pen { fill: CLEAR, stroke, width, dash: 0 }
    }
}

pub enum Mark {
    Path(Pen, Path),
    /// Centred on a point.
    Text {
        at: Point,
        size: i32,
        color: Color,
        text: String,
    },
    /// Pixels stretched over an area, for cells too small to outline.
    Mosaic {
        area: Rect,
        pixels: Grid<Color>,
    },
}

#[derive(Default)]
pub struct Scene {
    pub marks: Vec<Mark>,
    /// Where the present layer's paths start among the marks, and its texts, which go on top.
    layer: usize,
    texts: Vec<Mark>,
}

impl Scene {
    /// The present layer's path for a pen. One path for each pen is many times faster to paint than
    /// one for each region.
    pub fn path(&mut self, pen: Pen) -> &mut Path {
        let has_pen = |mark: &Mark| matches!(mark, Mark::Path(own, _) if *own == pen);
        let index = self.marks[self.layer..]
            .iter()
            .position(has_pen)
            .map_or(self.marks.len(), |index| self.layer + index);
        if index == self.marks.len() {
            self.marks.push(Mark::Path(pen, Path::default()));
        }
        match &mut self.marks[index] {
            Mark::Path(_, path) => path,
            _ => unreachable!(),
        }
    }

    pub fn text(&mut self, at: Point, size: i32, color: Color, text: String) {
        self.texts.push(Mark::Text { at, size, color, text });
    }

    /// What is drawn next goes over all that was drawn before.
    pub fn end_layer(&mut self) {
        self.marks.append(&mut self.texts);
        self.layer = self.marks.len();
    }
}

/// SVG path data, which a canvas takes too.
#[derive(Default)]
pub struct Path(pub String);

impl Path {
    fn command(&mut self, letter: char, to: Point) -> &mut Path {
        self.0.push(letter);
        self.number(to.x);
        self.0.push(' ');
        self.number(to.y);
        self
    }

    fn number(&mut self, number: i32) {
        if number < 0 {
            self.0.push('-');
        }
        let number = number.unsigned_abs();
        if number >= 10 {
            self.number((number / 10) as i32);
        }
        self.0.push(char::from(b'0' + (number % 10) as u8));
    }

    /// A dot is given a little length, because a canvas leaves out a line that has none.
    pub fn line(&mut self, from: Point, to: Point) {
        self.command('M', from).line_to(to);
        if from == to {
            self.0 += "h.1";
        }
    }

    pub fn line_to(&mut self, to: Point) -> &mut Path {
        self.command('L', to)
    }

    pub fn rect(&mut self, Rect { min, max }: Rect) {
        self.command('M', min)
            .line_to(point(max.x, min.y))
            .line_to(max)
            .line_to(point(min.x, max.y))
            .0
            .push('Z');
    }

    pub fn rounded_rect(&mut self, Rect { min, max }: Rect, radius: i32) {
        self.outline(&[min, point(max.x, min.y), max, point(min.x, max.y)], &|corner| corner, 0, radius);
    }

    /// A loop of square corners, each put in its `place`, moved to the right by `inset` and rounded.
    pub fn outline(&mut self, corners: &[Point], place: &dyn Fn(Point) -> Point, inset: i32, radius: i32) {
        let heading = |from: Point, to: Point| point((to.x - from.x).signum(), (to.y - from.y).signum());
        for (i, &corner) in corners.iter().enumerate() {
            let arriving = heading(corners[(i + corners.len() - 1) % corners.len()], corner);
            let leaving = heading(corner, corners[(i + 1) % corners.len()]);
            let at = place(corner) + point(-arriving.y - leaving.y, arriving.x + leaving.x) * inset;
            self.command(if i == 0 { 'M' } else { 'L' }, at - arriving * radius);
            if radius > 0 {
                self.command('Q', at).command(' ', at + leaving * radius);
            }
        }
        self.0.push('Z');
    }
}
