//! The one measure of how much some rows look like a grid.

use super::alphabet::*;
use super::cut::{SEPARATORS, is_bar, is_rule};
use super::glyphs::for_each_glyph;
use super::sheet::{Line, Sheet, Wrapping, indent, trim};
use crate::source::Span;

/// The score of a lone row with no words in it, of one with bare table too, and of a sure grid.
pub const POSSIBLE: i32 = 3;
pub const LIKELY: i32 = 5;
pub const SURE: i32 = 6;
pub const BEST: i32 = 8;

/// So many rows, and bytes of each, show what all look like. This keeps every search linear.
const SAMPLE_ROWS: usize = 64;
const SAMPLE_BYTES: usize = 256;
/// The width of a row that is longer than its sample.
pub const WIDE: u16 = u16::MAX;

/// What some rows look like, cut in the way that suits them best.
#[derive(Clone, Copy, Default)]
pub struct Look<'a> {
    pub kinds: Kinds,
    /// What stands between the cells; empty when each character is one.
    pub separator: &'a str,
    /// Those that are not blank.
    pub rows: u16,
    pub width: u16,
    /// The separated values that are not bare, or the rows of a drawing that have walls.
    pub filled: u16,
    pub is_ragged: bool,
}

impl<'a> Look<'a> {
    pub fn of(sheet: &Sheet<'a>, lines: &[Line]) -> Look<'a> {
        let rows = lines.iter().filter(|line| !sheet.content(line).is_empty()).take(SAMPLE_ROWS);
        let cut = |separator: &'a str| {
            let rows = rows.clone().filter(|line| !(is_bar(separator) && is_rule(sheet.content(line))));
            rows.fold(Look { separator, ..Look::default() }, |all, line| {
                all.with(Look::of_row(sheet, line, separator))
            })
        };
        let whole = cut(if sheet.wrapping == Wrapping::Arrays { "," } else { "" });
        if !sheet.is_tiles || !whole.separator.is_empty() {
            return whole;
        }
        let texts = || rows.clone().map(|line| sample(sheet, line).of(sheet.text()));
        if let Some(given) = sheet.separator.filter(|given| texts().any(|row| row.contains(given))) {
            return Some(cut(given)).filter(|look| look.rows > 0).unwrap_or(whole);
        }
        if whole.kinds & (SPACE | STRAY) == 0
            && !texts().any(|row| row.ends_with('\t') || row.starts_with('\t'))
        {
            return whole;
        }
        let occurs = |c| texts().any(|row| row.contains(c)) || (c == ' ' && whole.kinds & SPACE != 0);
        let cuts = SEPARATORS.iter().filter(|(mark, _)| mark.starts_with(occurs)).map(|(mark, _)| cut(mark));
        cuts.into_iter().find(|look| look.is_sound(&texts().collect::<Vec<_>>())).unwrap_or(whole)
    }

    /// These rows and some more.
    pub fn with(self, more: Look<'a>) -> Look<'a> {
        Look {
            kinds: self.kinds | more.kinds,
            separator: self.separator,
            rows: self.rows.saturating_add(more.rows),
            width: self.width.max(more.width),
            filled: self.filled.saturating_add(more.filled),
            is_ragged: self.is_ragged || (self.rows > 0 && self.width != more.width),
        }
    }

    pub fn has(self, kinds: Kinds) -> bool {
        self.kinds & kinds != 0
    }

    pub fn is_as_wide(self, other: Look) -> bool {
        self.width == other.width && self.separator == other.separator
    }

    /// Whether one line is surely part of a grid, whatever stands around it.
    pub fn is_row(self, is_tiles: bool) -> bool {
        if is_tiles { self.width > 1 && !self.has(WORD | COLON | STRAY) } else { self.filled > 0 }
    }

    /// Whether these rows are made of nothing that the model is not.
    pub fn is_like(self, model: Look) -> bool {
        let foreign = self.kinds & !model.kinds & !if model.has(NUMERAL) { NUMERAL } else { 0 };
        foreign & (COLOR | WORD | COLON | STRAY | SPACE | LONG) == 0
            && model.kinds & !self.kinds & (RULE | CORNER) == 0
            && (self.separator == model.separator || self.width == 1)
    }

    /// Up to [`BEST`], for even rows of colours and bare table, or for walls with corners. Writing
    /// and code score nothing.
    pub fn score(self, is_tiles: bool) -> i32 {
        let has = |kinds| self.has(kinds);
        let sum =
            |points: &[(bool, i32)]| points.iter().map(|&(holds, points)| points * i32::from(holds)).sum();
        if !is_tiles {
            let is_drawn = has(RULE) && self.filled > 1;
            return sum(&[(has(RULE), POSSIBLE), (is_drawn, 2), (is_drawn && has(CORNER), 3)]);
        }
        let (is_table, is_joined) = (self.rows > 1 && self.width > 1, self.separator.is_empty());
        let is_picture = is_joined && has(SPACE) && !has(BARE | WORD);
        sum(&[
            (self.rows > 0, POSSIBLE),
            (is_table, 2),
            ((is_table && !self.is_ragged) || is_picture, 1),
            (has(BARE), 1),
            (has(BARE) && has(COLOR), 1),
            (!is_table && self.rows == 1 && self.width < 3 && !has(LETTER | SIGN), -2),
            // Letters in a grid make words by chance, but seldom with no bare table, or between spaces.
            (has(WORD), -1),
            (has(WORD) && (!has(BARE) || self.separator == " "), -2),
            (has(WORD) && has(SPACE), if is_joined { -4 } else { -1 }),
            (has(COLON), -3),
            (has(STRAY), -2),
            (has(RUN), -1),
            (has(PART_OF_ROW), -1),
            // Most grids have one sort of colour, and one mark for bare table.
            (SORTS.iter().filter(|&&sort| has(sort)).count() > 1, -1),
            (is_joined && has(LETTER) && has(NUMERAL), -1),
            (is_joined && has(SPACE) && has(BARE), -1),
            // Pairs with a minus are steps to the neighbours.
            (!is_joined && self.width == 2 && has(DASH) && has(NUMERAL), -3),
        ])
    }

    /// Whether the separator makes cells of these rows, and is not a colour, a gap or an indent.
    fn is_sound(self, rows: &[&str]) -> bool {
        let is_level = rows.iter().all(|row| indent(row) == indent(rows[0]));
        let is_table = self.separator != " " && !self.is_ragged && self.rows > 1 && self.width > 2;
        let with_separator = rows.iter().filter(|row| trim(row).contains(self.separator)).count();
        let is_in_most = 2 * with_separator > usize::from(self.rows);
        match self.separator {
            _ if self.rows == 0 || (self.has(PART_OF_ROW) && !is_table) => false,
            "\t" if rows.iter().any(|row| trim(row).contains("  ")) => false,
            "\t" if with_separator > 0 => is_in_most || !self.has(RUN),
            // Each row of a sparse sheet may have just one value.
            "\t" if is_level => !self.has(LONG) && rows.iter().any(|row| row.ends_with('\t')),
            "\t" => !self.has(RUN | STRAY | SPACE),
            // With a mark for bare table, spaces must be for something else.
            " " if self.has(BARE) => !self.is_ragged || !self.has(RUN),
            " " if self.is_ragged || self.has(RUN) => false,
            " " => self.has(LONG) || (is_level && rows.iter().all(|row| is_evenly_spaced(trim(row)))),
            _ => is_in_most,
        }
    }
}

/// The start of a line, up to where a value ends.
fn sample(sheet: &Sheet, line: &Line) -> Span {
    let row = line.span.of(sheet.text());
    let limit = (indent(row).len() + SAMPLE_BYTES..row.len()).find(|&end| row.is_char_boundary(end));
    let len = limit.map(|limit| {
        (limit - 31..limit).rfind(|&end| b" \t,;".contains(&row.as_bytes()[end])).unwrap_or(limit)
    });
    sheet.span(&row[..len.unwrap_or(row.len())])
}

impl<'a> Look<'a> {
    /// One line, cut at a separator.
    pub fn of_row(sheet: &Sheet, line: &Line, separator: &'a str) -> Look<'a> {
        let head = Line { span: sample(sheet, line), ..*line };
        let mut look = Look { separator, rows: 1, ..Look::default() };
        if !sheet.is_tiles {
            let mut drawn = String::new();
            sheet.for_each_value(&head, separator, &mut |value| drawn += &sheet.spelling(value));
            look.kinds = wall_kinds(trim(&drawn));
            (look.filled, look.width) = ((look.kinds != 0).into(), 1);
        } else if separator.is_empty() {
            let row = sheet.content(&head);
            look.kinds = kinds(row);
            if row.is_ascii() {
                look.width = row.len() as u16
            } else {
                for_each_glyph(row, Span::new(0, row.len()), &mut |_, _| look.width += 1)
            }
        } else {
            // An empty value at the very end may only be a comma after the last.
            let mut pending = 0;
            sheet.for_each_value(&head, separator, &mut |value| {
                let kinds = value_kinds(&sheet.spelling(value));
                let is_last_comma = value.is_empty() && sheet.wrapping != Wrapping::Arrays;
                look.kinds |= std::mem::take(&mut pending);
                *if is_last_comma { &mut pending } else { &mut look.kinds } |= kinds;
                (look.width, look.filled) =
                    (look.width.saturating_add(1), look.filled + u16::from(kinds & BARE == 0));
            });
        }
        Look { width: if head.span == line.span { look.width } else { WIDE }, ..look }
    }
}

/// `A B` over `A B` is two by two, but a wider gap draws a picture.
fn is_evenly_spaced(row: &str) -> bool {
    let mut gaps = row.split(|c: char| !c.is_whitespace()).filter(|gap| !gap.is_empty());
    gaps.next().is_none_or(|first| match gaps.next() {
        Some(second) => second == first && gaps.all(|gap| gap == first),
        None => !first.contains("  "),
    })
}
