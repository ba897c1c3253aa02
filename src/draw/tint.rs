//! The colours behind the editor's characters, for the part of the text that is on screen.

use super::look::{Emphasis, Look};
use super::palette::{Color, Theme};
use super::scene::{Pen, Scene};
use crate::analysis::Analysis;
use crate::grid::{Point, Rect, point};
use crate::note::Severity;
use crate::read::for_each_glyph;
use crate::source::Span;

/// The part of a textarea that shows, in CSS pixels from the start of its text.
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct Viewport {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
    pub line_height: f64,
    /// Device pixels to a CSS pixel. The scene is in device pixels, so its edges are sharp.
    pub ratio: f64,
}

/// The width of a glyph in the editor's font.
type Measure<'a> = &'a mut dyn FnMut(&str) -> f64;

/// The part of one line that is on screen.
pub struct Strip {
    top: i32,
    bottom: i32,
    /// The byte and the x of each glyph's start, and of the last one's end.
    edges: Vec<(u32, i32)>,
}

impl Strip {
    pub fn span(&self) -> Span {
        Span { start: self.edges[0].0, end: self.edges[self.edges.len() - 1].0 }
    }

    pub fn area(&self, span: Span) -> Rect {
        let x =
            |byte| self.edges[self.edges.partition_point(|edge| edge.0 < byte).min(self.edges.len() - 1)].1;
        Rect { min: point(x(span.start), self.top), max: point(x(span.end), self.bottom) }
    }

    /// Boxes a span if it starts on this line. An empty one is given some width.
    fn mark(&self, scene: &mut Scene, span: Span, color: Color) {
        if (self.span().start..=self.span().end).contains(&span.start) {
            let (mut area, height) = (self.area(span), self.bottom - self.top);
            area.max.x = area.max.x.max(area.min.x + height / 3);
            scene
                .path(Pen { fill: color.opacity(15), ..Pen::line(color, height / 12 + 1) })
                .rounded_rect(area, 2);
        }
    }
}

impl Viewport {
    pub fn for_each_strip(&self, text: &str, measure: Measure, visit: &mut dyn FnMut(&Strip)) {
        let column = measure(" ");
        let device = |length: f64| (length * self.ratio + 0.5).floor() as i32;
        let y = |line: usize| device(line as f64 * self.line_height - self.top);
        let (first, end) = (
            (self.top / self.line_height) as usize,
            ((self.top + self.height) / self.line_height) as usize + 1,
        );
        for (index, line) in text.split('\n').enumerate().take(end).skip(first) {
            let mut span = Span::within(text, line);
            let mut x = 0.0;
            let columns = ((self.left + self.width) / column) as usize + 2;
            if line.bytes().take(columns).all(|byte| (b' '..=b'~').contains(&byte)) {
                let skipped = ((self.left / column) as usize).min(line.len());
                x = skipped as f64 * column;
                span = Span::within(text, &line[skipped..columns.min(line.len())]);
            } else if let Some((cut, _)) = line.char_indices().nth(8 * columns) {
                span.end = span.start + cut as u32;
            }
            let mut edges = Vec::new();
            let mut last = (span.start, x);
            for_each_glyph(text, span, false, &mut |glyph, span| {
                let start = x;
                // A browser skips a tab stop that is less than half a character away.
                let stop = f64::from(((x / column + 0.5) / 8.0) as i32 + 1) * 8.0 * column;
                x = if glyph == "\t" {
                    stop
                } else {
                    x + if glyph.len() == 1 { column } else { measure(glyph) }
                };
                if x >= self.left && start <= self.left + self.width {
                    edges.push((span.start, device(start - self.left)));
                    last = (span.end, x);
                }
            });
            edges.push((last.0, device(last.1 - self.left)));
            visit(&Strip { top: y(index), bottom: y(index + 1), edges });
        }
    }

    /// Marks the place of an error in a text that has no analysis.
    pub fn mark_error(&self, text: &str, span: Span, dark: bool, measure: Measure) -> Scene {
        let mut scene = Scene::default();
        self.for_each_strip(text, measure, &mut |strip| strip.mark(&mut scene, span, Theme::new(dark).alarm));
        scene
    }
}

impl Analysis {
    pub(crate) fn tint(&self, look: &Look, viewport: &Viewport, measure: Measure) -> Scene {
        let (mut scene, mut marks) = (Scene::default(), Scene::default());
        viewport.for_each_strip(&self.source.text, measure, &mut |strip| {
            // Tiles fill their characters. Gaps meet in the middle of one, so pieces fill quarters.
            let parts = if self.is_tiles() { 1 } else { 2 };
            for row in 0..parts {
                let mut run: Option<(Color, Rect)> = None;
                let mut add = |next: Option<(Color, Rect)>| match (&mut run, next) {
                    (Some((color, area)), Some((same, more)))
                        if *color == same && area.max.x == more.min.x =>
                    {
                        area.max = more.max
                    }
                    _ => std::mem::replace(&mut run, next)
                        .into_iter()
                        .for_each(|(color, area)| scene.path(Pen::fill(color)).rect(area)),
                };
                self.reading.places.for_each_in(strip.span(), &mut |span, first, count| {
                    let (area, slices) = (strip.area(span), point(count * parts, parts));
                    let edge = |at: Point| {
                        area.min + point(area.size().x * at.x / slices.x, area.size().y * at.y / slices.y)
                    };
                    for slice in 0..slices.x {
                        let region = self.regions.at(first + point((slice + parts - 1) / parts, row));
                        let area =
                            Rect { min: edge(point(slice, row)), max: edge(point(slice + 1, row + 1)) };
                        add(region.and_then(|region| self.tint_of(look, region)).map(|color| (color, area)));
                    }
                });
                add(None);
            }
            for note in
                self.notes().iter().filter(|note| note.severity == Severity::Warning && !look.concealed)
            {
                strip.mark(&mut marks, Span::new(note.start, note.end), look.theme().alarm);
            }
        });
        scene.marks.append(&mut marks.marks);
        scene
    }

    /// The region whose tint is at a point of the viewport.
    pub(crate) fn region_under(
        &self,
        viewport: &Viewport,
        x: f64,
        y: f64,
        measure: Measure,
    ) -> Option<usize> {
        let spot =
            Viewport { left: viewport.left + x, top: viewport.top + y, width: 0.0, height: 0.0, ..*viewport };
        let mut found = None;
        spot.for_each_strip(&self.source.text, measure, &mut |strip| {
            let Span { start, end } = strip.span();
            let area = strip.area(strip.span());
            let half = point(i32::from(area.min.x + area.max.x < 0), i32::from(area.min.y + area.max.y < 0));
            let cell = self.reading.places.cell_at(start).filter(|_| start < end);
            found = cell.and_then(|cell| self.regions.at(if self.is_tiles() { cell } else { cell + half }));
        });
        found
    }

    /// Translucent, so that text keeps its contrast on any background that a site gives the editor.
    fn tint_of(&self, look: &Look, region: usize) -> Option<Color> {
        let strength = match look.emphasis(self, region) {
            Emphasis::Untold => return None,
            Emphasis::Faded => 16,
            Emphasis::Normal => 50,
            Emphasis::Twin => 80,
            Emphasis::Focus => 100,
        };
        Some(if look.dark {
            self.hue(region).deepened().opacity(strength * 3 / 4 + 25)
        } else {
            self.hue(region).opacity(strength)
        })
    }
}
