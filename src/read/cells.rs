//! Cuts rows into cells. Each way measures first, so a grid over the limit is never allocated.

use super::fields::for_each_field;
use super::glyphs::{for_each_glyph, next_tab_stop};
use super::sheet::{Line, Sheet, printable_len};
use super::spacing::{Cells, Spacing, Substitute, substitute};
use super::{BLANK, COVERED, Places, Reading, Symbol, Symbols};
use crate::error::{Error, check_grid_size};
use crate::grid::{Grid, Point, point};
use crate::lanes::{self, is, not, widen};
use crate::source::Span;

/// One cell for each column. The byte `blank` is read as [`BLANK`].
pub fn from_glyphs(sheet: &Sheet, spacing: Spacing, blank: u8) -> Result<Reading, Error> {
    // In a simple row each byte is a cell, which is nearly always so and much faster.
    let (text, escapes) = (sheet.text, sheet.has_escapes());
    let is_simple = |line: &Line| {
        let row = line.span.of(text);
        printable_len(row) == row.len() && !(escapes && row.contains('\\'))
    };
    let lay_out = |line: &Line, place: &mut dyn FnMut(i32, &str, Cells, Span)| {
        let mut column = line.column;
        for_each_glyph(text, line.span, escapes, &mut |glyph, span| {
            let cells = spacing.cells(glyph, column);
            let (Cells::Itself { width } | Cells::Repeat(_, width)) = cells;
            place(column - sheet.margin, glyph, cells, span);
            column += width;
        });
        column - sheet.margin
    };
    let (mut width, mut all_simple) = (0, true);
    for line in &sheet.lines {
        let simple = is_simple(line);
        all_simple &= simple;
        width = width.max(match simple {
            true if line.span.start == line.span.end => 0,
            true => line.column - sheet.margin + line.span.of(text).len() as i32,
            false => {
                let end = if escapes { None } else { column_after_tabs(line.column, line.span.of(text)) };
                end.map_or_else(|| lay_out(line, &mut |_, _, _, _| {}), |end| end - sheet.margin)
            }
        });
        check_grid_size(width as usize, sheet.lines.len())?;
    }

    let mut reading = Reading::new(sheet, point(width, sheet.lines.len() as i32), !all_simple);
    let or_blank = |symbol: Symbol| if symbol == blank.into() { BLANK } else { symbol };
    for (y, line) in (0..).zip(&sheet.lines) {
        if all_simple {
            let indent = (line.column - sheet.margin).clamp(0, width) as usize;
            let (cells, bytes) = (&mut reading.cells.row_mut(y)[indent..], line.span.of(text).as_bytes());
            // Blank is zero.
            lanes::update(cells, [bytes; 2], |_, bytes, _| widen(bytes & not(is(bytes, blank))));
            continue;
        }
        let end = lay_out(line, &mut |x, glyph, cells, span| {
            let (first, rest, width) = match cells {
                Cells::Itself { width } => (reading.symbols.intern(glyph), COVERED, width),
                Cells::Repeat(c, width) => (c.into(), c.into(), width),
            };
            for column in x.max(0)..x + width {
                reading.put(point(column, y), or_blank(if column == x { first } else { rest }), span);
            }
        });
        reading.places.end_row(y, end.min(width));
    }
    Ok(reading)
}

/// The column after a row of only printable ASCII and tabs.
fn column_after_tabs(mut column: i32, row: &str) -> Option<i32> {
    for &byte in row.as_bytes() {
        column = match byte {
            b'\t' => next_tab_stop(column),
            b' '..=b'~' => column + 1,
            _ => return None,
        };
    }
    Some(column)
}

/// One cell for each value between separators.
pub fn from_fields(sheet: &Sheet, separator: &str, tidy: bool) -> Result<Reading, Error> {
    let (text, escapes) = (sheet.text, sheet.has_escapes());
    let mut width = 0;
    for line in &sheet.lines {
        let mut count = 0;
        for_each_field(line.span.of(text), separator, &mut |_| count += 1);
        width = width.max(count);
        check_grid_size(width, sheet.lines.len())?;
    }
    let mut reading = Reading::new(sheet, check_grid_size(width, sheet.lines.len())?, true);
    let mut value = String::new();
    for (y, line) in (0..).zip(&sheet.lines) {
        let mut x = 0;
        for_each_field(line.span.of(text), separator, &mut |field| {
            let span = Span::within(text, field);
            let is_simple = field.is_ascii() && !field.as_bytes().contains(&b'\\');
            if !is_simple {
                value.clear();
                for_each_glyph(
                    text,
                    span,
                    escapes,
                    &mut |glyph, _| match substitute(glyph).filter(|_| tidy) {
                        Some(Substitute::Invisible) => {}
                        Some(Substitute::EmDash | Substitute::EnDash) => value.push('-'),
                        _ => value += glyph,
                    },
                );
            }
            let symbol = reading.symbols.intern(if is_simple { field } else { &value });
            reading.put(point(x, y), symbol, span);
            x += 1;
        });
        reading.places.end_row_of_fields(y, x);
    }
    Ok(reading)
}

impl Reading {
    fn new(sheet: &Sheet, size: Point, is_irregular: bool) -> Reading {
        Reading {
            cells: Grid::new(size),
            symbols: Symbols::default(),
            places: Places::new(sheet, size, is_irregular),
            blank: ' '.into(),
            stand_in: ' '.into(),
            is_contest: false,
            grids: 1,
            grid: 0,
            unread: Vec::new(),
            choices: Default::default(),
            wrapping: sheet.wrapping,
            separator: String::new(),
        }
    }

    fn put(&mut self, at: Point, symbol: Symbol, span: Span) {
        self.cells[at] = symbol;
        self.places.put(at, span);
    }
}
