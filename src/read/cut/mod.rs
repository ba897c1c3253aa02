//! One grid's rows to cells. Each way measures first, so a grid over the limit is never allocated.

mod fields;
mod spacing;

pub use fields::{SEPARATORS, for_each_field, is_bar, is_rule};

use super::glyphs::{for_each_glyph, is_invisible, next_tab_stop};
use super::sheet::{Line, Sheet, Wrapping, indent, trim_end};
use super::{BLANK, COVERED, Places, Reading, Symbol};
use crate::error::{Error, check_grid_size};
use crate::grid::{Grid, Point, point};
use crate::lanes::{self, is, is_within, not, widen};
use crate::note::{Note, Severity};
use crate::source::Span;
use spacing::{Cells, Spacing};

/// Cuts rows that are in a contest's alphabet.
pub fn exactly(sheet: &Sheet) -> Result<Reading, Error> {
    from_glyphs(sheet, 0, Spacing::new(sheet, false), if sheet.is_tiles { b'-' } else { b' ' })
}

/// Cuts any rows. When `guessing`, it drops what only lays them out, and undoes what software did to them.
pub fn cut(
    sheet: &mut Sheet,
    separator: &str,
    guessing: bool,
    notes: &mut Vec<Note>,
) -> Result<Reading, Error> {
    let spacing = Spacing::new(sheet, guessing);
    if separator.is_empty() {
        let margin = if guessing { sheet.margin(&sheet.lines) } else { 0 };
        if guessing || !sheet.is_tiles {
            sheet.lines = sheet.lines.iter().map(|&line| dedent(sheet, line, margin)).collect();
        }
        return spacing.best_fit(
            sheet,
            &|spacing| from_glyphs(sheet, margin, spacing, if sheet.is_tiles { 0 } else { b' ' }),
            notes,
        );
    }
    if guessing && is_bar(separator) {
        // Markdown lets the rule under a header be as short as a row of bare table.
        let second = sheet.line(1);
        if !is_rule(second)
            && second.contains("|-")
            && second.trim_matches(['|', '-']).is_empty()
            && !sheet.choices.keeps("table-rule")
        {
            let note = sheet.guess(
                "table-rule",
                second,
                "Skipped this line as the rule under a header. It may be a row of bare table.",
            );
            notes.push(Note { severity: Severity::Warning, ..note });
            sheet.lines.remove(1);
        }
        sheet.lines = sheet.lines.iter().copied().filter(|line| !is_rule(sheet.content(line))).collect();
    }
    from_fields(sheet, separator, spacing)
}

/// A line without its indent up to a column, and without the tabs at its end.
fn dedent(sheet: &Sheet, mut line: Line, margin: i32) -> Line {
    let text = sheet.text();
    if sheet.wrapping == Wrapping::Lines {
        line.span = sheet.span(trim_end(line.span.of(text)));
    }
    for c in indent(line.span.of(text)).chars() {
        let shorter = line.part(text, &line.span.of(text)[c.len_utf8()..]);
        if shorter.column > margin || is_invisible(c) {
            break;
        }
        line = shorter;
    }
    line
}

/// One cell for each column from the margin on. The byte `blank` is read as [`BLANK`].
fn from_glyphs(sheet: &Sheet, margin: i32, spacing: Spacing, blank: u8) -> Result<Reading, Error> {
    let text = sheet.text();
    let lay_out = |line: &Line, place: &mut dyn FnMut(i32, &str, Cells, Span)| {
        let mut column = line.column;
        for_each_glyph(text, line.span, &mut |glyph, span| {
            let cells = spacing.cells(glyph, column);
            let (Cells::Itself { width } | Cells::Repeat(_, width)) = cells;
            place(column - margin, glyph, cells, span);
            column += width;
        });
        column
    };
    // In a simple row each byte of the source is a cell, which is nearly always so and much faster.
    let (mut width, mut all_simple) = (0, true);
    for line in sheet.lines.iter().filter(|line| line.span.start < line.span.end) {
        let row = line.span.of(text);
        let is_printable = lanes::find(row.as_bytes(), |bytes| not(is_within(bytes, b' ', b'~'))).is_none();
        all_simple &= is_printable && sheet.place(line.span).of(sheet.source).len() == row.len();
        let end = if is_printable {
            Some(line.column + row.len() as i32)
        } else {
            column_after_tabs(line.column, row)
        };
        width = width.max(end.unwrap_or_else(|| lay_out(line, &mut |_, _, _, _| {})) - margin);
        check_grid_size(width as usize, sheet.lines.len())?;
    }

    let mut reading = Reading::new(sheet, margin, point(width, sheet.lines.len() as i32), !all_simple);
    let or_blank = |symbol: Symbol| if symbol == blank.into() { BLANK } else { symbol };
    for (y, line) in (0..).zip(&sheet.lines) {
        if all_simple {
            let indent = (line.column - margin).clamp(0, width) as usize;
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
                reading.put(
                    point(column, y),
                    or_blank(if column == x { first } else { rest }),
                    sheet.place(span),
                );
            }
        });
        reading.places.cover(y, reading.places.row_start(y)..width.min(end - margin));
    }
    Ok(reading)
}

/// The column after a row of only printable ASCII and tabs.
fn column_after_tabs(column: i32, row: &str) -> Option<i32> {
    row.bytes().try_fold(column, |column, byte| match byte {
        b'\t' => Some(next_tab_stop(column)),
        b' '..=b'~' => Some(column + 1),
        _ => None,
    })
}

/// One cell for each value.
fn from_fields(sheet: &Sheet, separator: &str, spacing: Spacing) -> Result<Reading, Error> {
    let (text, mut width) = (sheet.text(), 0);
    for line in &sheet.lines {
        let mut count = sheet.values_in(line).len();
        if count == 0 {
            sheet.for_each_value(line, separator, &mut |_| count += 1);
        }
        width = width.max(count);
        check_grid_size(width, sheet.lines.len())?;
    }
    let mut reading = Reading::new(sheet, 0, check_grid_size(width, sheet.lines.len())?, true);
    for (y, line) in (0..).zip(&sheet.lines) {
        let mut x = 0;
        sheet.for_each_value(line, separator, &mut |value| {
            let symbol = match *value.as_bytes() {
                [byte @ b'!'..=b'~'] => byte.into(),
                _ => reading.symbols.intern(&spacing.tidied(sheet.spelling(value))),
            };
            reading.put(point(x, y), symbol, sheet.place(Span::within(text, value)));
            x += 1;
        });
        reading.places.cover(y, 0..x);
    }
    Ok(reading)
}

impl Reading {
    fn new(sheet: &Sheet, margin: i32, size: Point, is_irregular: bool) -> Reading {
        let (cells, places) = (Grid::new(size), Places::new(sheet, margin, size, is_irregular));
        let blank = if sheet.is_tiles { '-' } else { ' ' }.into();
        Reading { cells, places, blank, stand_in: blank, wrapping: sheet.wrapping, ..Reading::default() }
    }

    #[inline(always)]
    fn put(&mut self, at: Point, symbol: Symbol, span: Span) {
        self.cells[at] = symbol;
        self.places.put(at, span);
    }
}
