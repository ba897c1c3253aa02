//! Where each cell stands in the text. Cells are in the text's own order, so both ways are quick.

use super::sheet::Sheet;
use crate::grid::{Grid, Point, point};
use crate::source::Span;
use std::ops::Range;

#[derive(Clone, Copy)]
struct Row {
    span: Span,
    /// The columns that the span covers. A blank line in a comment starts left of the grid.
    start: i32,
    end: i32,
}

#[derive(Default)]
pub struct Places {
    rows: Vec<Row>,
    /// Absent when each byte of a row is one cell. The cells of a tab, a long dash or a wide
    /// character all have the same span.
    spans: Option<Grid<Span>>,
}

impl Places {
    pub(super) fn new(sheet: &Sheet, margin: i32, size: Point, is_irregular: bool) -> Places {
        let rows = sheet.lines.iter().map(|line| {
            let start = (line.column - margin).min(size.x);
            Row { span: sheet.place(line.text), start, end: start + line.text.len() as i32 }
        });
        Places { rows: rows.collect(), spans: is_irregular.then(|| Grid::new(size)) }
    }

    #[inline(always)]
    pub(super) fn put(&mut self, at: Point, span: Span) {
        if let Some(spans) = &mut self.spans {
            spans[at] = span;
        }
    }

    pub(super) fn cover(&mut self, y: i32, Range { start, end }: Range<i32>) {
        self.rows[y as usize] = Row { span: self.row_span(y), start, end };
    }

    pub fn row_span(&self, y: i32) -> Span {
        self.rows[y as usize].span
    }

    pub fn row_start(&self, y: i32) -> i32 {
        self.rows[y as usize].start
    }

    /// The column after a row's last cell in the text.
    pub fn row_end(&self, y: i32) -> i32 {
        self.rows[y as usize].end
    }

    /// A cell's text. A cell that only pads its row has an empty span at that end of the row.
    pub fn span(&self, at: Point) -> Span {
        let row = self.rows[at.y as usize];
        let empty = |at| Span { start: at, end: at };
        match &self.spans {
            _ if at.x >= row.end => empty(row.span.end),
            _ if at.x < row.start.max(0) => empty(row.span.start),
            Some(spans) => spans[at],
            None => {
                let start = row.span.start + (at.x - row.start) as u32;
                Span { start, end: start + 1 }
            }
        }
    }

    /// The first column of a row whose text ends after this byte.
    fn column_at(&self, y: i32, byte: u32) -> i32 {
        let row = self.rows[y as usize];
        let start = row.start.max(0);
        match &self.spans {
            Some(spans) if start < row.end => {
                start
                    + spans.row(y)[start as usize..row.end as usize].partition_point(|span| span.end <= byte)
                        as i32
            }
            _ => row.start + byte.saturating_sub(row.span.start) as i32,
        }
    }

    /// The cell after a caret at this byte, which may be just past the end of its row.
    pub fn cell_at(&self, byte: u32) -> Option<Point> {
        let y = self.rows.partition_point(|row| row.span.end < byte);
        self.rows.get(y).filter(|row| row.span.start <= byte)?;
        Some(point(self.column_at(y as i32, byte), y as i32))
    }

    /// Visits each piece of text within a span that makes cells: its first cell, and how many.
    pub fn for_each_in(&self, within: Span, visit: &mut dyn FnMut(Span, Point, i32)) {
        let first = self.rows.partition_point(|row| row.span.end <= within.start);
        for (y, row) in
            (first as i32..).zip(&self.rows[first..]).take_while(|(_, row)| row.span.start < within.end)
        {
            let mut x = self.column_at(y, within.start).max(0);
            while x < row.end && self.span(point(x, y)).end <= within.end {
                let span = self.span(point(x, y));
                let count = (x..row.end).take_while(|&x| self.span(point(x, y)) == span).count() as i32;
                visit(span, point(x, y), count);
                x += count;
            }
        }
    }
}
