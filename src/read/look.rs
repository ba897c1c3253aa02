//! What some rows are made of, and how they are best cut.

use super::alphabet::*;
use super::cut::{SEPARATORS, is_bar, is_rule};
use super::glyphs::glyphs;
use super::lines::{Line, indent, trim};
use super::sheet::{Sheet, Wrapping};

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
    pub fn of(sheet: &Sheet<'a>, lines: &[Line<'a>]) -> Look<'a> {
        let cut = |separator| Look::cut(sheet, lines, separator);
        let whole = cut(if sheet.wrapping == Wrapping::Arrays { "," } else { "" });
        if !sheet.is_tiles || !whole.separator.is_empty() {
            return whole;
        }
        let rows = || samples(lines).map(|line| sample(line.text));
        if let Some(given) = sheet.separator.filter(|given| rows().any(|row| row.contains(given))) {
            return Some(cut(given)).filter(|look| look.rows > 0).unwrap_or(whole);
        }
        if !whole.has(SPACE | STRAY) && !rows().any(|row| row.ends_with('\t') || row.starts_with('\t')) {
            return whole;
        }
        let rows: Vec<&str> = rows().collect();
        let occurs = |c| rows.iter().any(|row| row.contains(c)) || (c == ' ' && whole.has(SPACE));
        let mut cuts =
            SEPARATORS.iter().filter(|(mark, _)| mark.starts_with(occurs)).map(|(mark, _)| cut(mark));
        cuts.find(|look| look.is_sound(&rows)).unwrap_or(whole)
    }

    /// Some lines, cut at a separator.
    pub fn cut(sheet: &Sheet<'a>, lines: &[Line<'a>], separator: &'a str) -> Look<'a> {
        let rows = samples(lines).filter(|line| !(is_bar(separator) && is_rule(line.content())));
        rows.fold(Look { separator, ..Look::default() }, |all, line| {
            all.with(Look::of_row(sheet, line.text, separator))
        })
    }

    fn of_row(sheet: &Sheet<'a>, row: &'a str, separator: &'a str) -> Look<'a> {
        let (head, mut look) = (sample(row), Look { separator, rows: 1, ..Look::default() });
        if !sheet.is_tiles {
            let mut drawn = String::new();
            sheet.for_each_value(head, separator, &mut |value| drawn += &sheet.spelling(value));
            look.kinds = wall_kinds(trim(&drawn));
            (look.filled, look.width) = ((look.kinds != 0).into(), 1);
        } else if separator.is_empty() {
            let head = trim(head);
            look.kinds = kinds(head);
            look.width = if head.is_ascii() { head.len() } else { glyphs(head).count() } as u16;
        } else {
            // An empty value at the very end may only be a comma after the last.
            let mut pending = 0;
            sheet.for_each_value(head, separator, &mut |value| {
                let kinds = value_kinds(&sheet.spelling(value));
                let is_last_comma = value.is_empty() && sheet.wrapping != Wrapping::Arrays;
                look.kinds |= std::mem::take(&mut pending);
                *if is_last_comma { &mut pending } else { &mut look.kinds } |= kinds;
                look.width = look.width.saturating_add(1);
                look.filled += u16::from(kinds & BARE == 0);
            });
        }
        Look { width: if head.len() == row.len() { look.width } else { WIDE }, ..look }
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

    /// Whether the line that looks so numbers the columns, as `012` and `V1,V2,V3` do.
    pub fn is_ruler(self, line: &str) -> bool {
        let counts_from = |first: u32| {
            let due = (first..).take(self.width.clamp(3, 32).into());
            match self.separator {
                "" => line.bytes().take(32).eq(due.map(|number| b'0' + (number % 10) as u8)),
                _ => numbers(sample(line)).take(32).eq(due),
            }
        };
        counts_from(0) || counts_from(1)
    }

    /// Whether these rows are made of nothing that the model is not.
    pub fn is_like(self, model: Look) -> bool {
        let foreign = self.kinds & !model.kinds & !if model.has(NUMERAL) { NUMERAL } else { 0 };
        foreign & (COLOR | WORD | COLON | STRAY | SPACE | LONG) == 0
            && model.kinds & !self.kinds & (RULE | CORNER) == 0
            && (self.separator == model.separator || self.width == 1)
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

fn samples<'a, 'l>(lines: &'l [Line<'a>]) -> impl Iterator<Item = &'l Line<'a>> {
    lines.iter().filter(|line| line.is_filled()).take(SAMPLE_ROWS)
}

/// The start of a row, up to where a value ends.
fn sample(row: &str) -> &str {
    let Some(limit) = (indent(row).len() + SAMPLE_BYTES..row.len()).find(|&end| row.is_char_boundary(end))
    else {
        return row;
    };
    &row[..(limit - 31..limit).rfind(|&end| b" \t,;".contains(&row.as_bytes()[end])).unwrap_or(limit)]
}

/// `A B` over `A B` is two by two, but a wider gap draws a picture.
fn is_evenly_spaced(row: &str) -> bool {
    let mut gaps = row.split(|c: char| !c.is_whitespace()).filter(|gap| !gap.is_empty());
    gaps.next().is_none_or(|first| match gaps.next() {
        Some(second) => second == first && gaps.all(|gap| gap == first),
        None => !first.contains("  "),
    })
}
