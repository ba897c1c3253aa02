//! Lines around a layout of tiles that are not rows of it: titles, size lines and footers.
//!
//! A caption gives itself away by a kind of character that the rows do not have.

use super::fields::for_each_field;
use super::prose::{
    CAPITAL, COLON, DIGIT, FILLER, FOREIGN, Kinds, SMALL, SPACE, is_numbers, is_prose, kinds, split_number,
};
use super::sheet::Sheet;
use crate::note::{Note, counted, quoted};
use crate::source::Span;

/// How many lines at each end may be captions.
const REACH: usize = 6;
/// How many lines are enough to show what rows look like.
const SAMPLE: usize = 64;

/// What the rows look like.
struct Body<'a> {
    kinds: Kinds,
    typical: &'a str,
    separator: &'static str,
}

/// Drops the captions above and below, and says so.
pub fn skip(sheet: &mut Sheet) {
    let count = sheet.lines.len();
    let line = |y: usize| sheet.content(&sheet.lines[y]);
    if count < 2 || !(may_be_caption(line(0)) || may_be_caption(line(count - 1))) {
        return;
    }
    let (middle, body) = Body::of(sheet);

    // Whatever lies beyond a caption goes with it, as the 3 does under `Output`.
    let (mut start, mut end) = (0, count);
    for y in (middle + 1..count).rev().take(REACH).take_while(|&y| may_be_caption(line(y))) {
        if body.is_caption(line(y), None) {
            end = y;
        }
    }
    for y in (0..middle.min(REACH)).take_while(|&y| may_be_caption(line(y))) {
        let rows_below = (end - y - 1).saturating_sub(line(end - 1).is_empty().into());
        // The rows of a narrow grid look just like its size.
        let is_exact_size =
            y == 0 && rows_below > 1 && line(y) == format!("{rows_below} {}", body.columns(body.typical));
        if is_exact_size || body.is_caption(line(y), Some(rows_below)) {
            let is_underlined = y + 1 < middle && line(y + 1) == "-".repeat(width(line(y)));
            start = y + 1 + usize::from(is_underlined);
        }
    }

    for (first, lines, what) in [(0, start, "a title or size line"), (end, count - end, "a footer")] {
        if lines > 0 {
            let caption = sheet.content(&sheet.lines[first]);
            let more =
                if lines > 1 { format!(", with {}", counted(lines - 1, "more line")) } else { "".into() };
            let message = format!("Skipped {} as {what}{more}.", quoted(caption));
            sheet.notes.push(Note::guess("caption", Span::within(sheet.text, caption), &message));
        }
    }
    sheet.keep(start, end);
    sheet.trim();
}

fn may_be_caption(line: &str) -> bool {
    let is_tag = line.len() < 4 && kinds(line) & (DIGIT | FILLER) == DIGIT;
    line.is_empty() || is_tag || is_prose(line) || is_numbers(line) || kinds(line) & COLON != 0
}

fn width(line: &str) -> usize {
    line.chars().count()
}

/// How surely a line shows what rows look like, least first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Witness {
    Heading,
    /// Surely a row, but one with no colours.
    Bare,
    Words,
    Cells,
    AsLongAsNeighbor,
    Sure,
}

fn witness(sheet: &Sheet, y: usize) -> Witness {
    let line = |y: usize| sheet.lines.get(y).map_or("", |line| sheet.content(line));
    let own = kinds(line(y));
    match own {
        0 => Witness::Heading,
        _ if own & !(FILLER | SPACE) == 0 => Witness::Bare,
        _ if !may_be_caption(line(y)) || (y >= REACH && y + REACH < sheet.lines.len()) => Witness::Sure,
        _ if own & COLON != 0 => Witness::Heading,
        _ if [y.wrapping_sub(1), y + 1].map(|y| line(y).len()).contains(&line(y).len()) => {
            Witness::AsLongAsNeighbor
        }
        _ if own & FILLER != 0 || own & SMALL == 0 => Witness::Cells,
        _ if own & CAPITAL == 0 => Witness::Words,
        _ => Witness::Heading,
    }
}

impl<'a> Body<'a> {
    /// Learns from the lines that are least like captions. Also gives the place of the typical one.
    fn of(sheet: &Sheet<'a>) -> (usize, Body<'a>) {
        let (mut best, mut rows, mut all) = (Witness::Heading, Vec::new(), 0);
        for y in 0..sheet.lines.len().min(SAMPLE) {
            let witness = witness(sheet, y);
            all |= match witness {
                Witness::Sure => kinds(sheet.content(&sheet.lines[y])),
                Witness::Bare => FILLER,
                _ => 0,
            };
            if witness > best {
                best = witness;
                rows.clear();
            }
            if witness == best {
                rows.push(y);
            }
        }
        let middle = rows[rows.len() / 2];
        let typical = sheet.content(&sheet.lines[middle]);
        let separator = ["\t", ";", ",", " "].into_iter().find(|&mark| typical.contains(mark)).unwrap_or("");
        (middle, Body { kinds: all | kinds(typical), typical, separator })
    }

    /// `rows_below` is known for lines above the grid.
    fn is_caption(&self, line: &str, rows_below: Option<usize>) -> bool {
        // Without a mark for bare table, a space may be one.
        let allowed = if self.kinds & FILLER == 0 { SPACE } else { 0 };
        let new = kinds(line) & !(self.kinds | allowed);
        if is_numbers(line) {
            self.is_size_line(line, new, rows_below)
        } else if line.split_once(' ').is_some_and(|(head, _)| self.is_row(head)) {
            // A remark after a row must not cost the row. It gets a warning later.
            false
        } else {
            new & COLON != 0 || (new & (CAPITAL | SMALL | FOREIGN | SPACE) != 0 && !self.has_cells(line, new))
        }
    }

    fn is_row(&self, line: &str) -> bool {
        width(line) == width(self.typical) && kinds(line) & (!self.kinds | FILLER) == FILLER
    }

    fn columns(&self, line: &str) -> usize {
        if self.separator.is_empty() {
            return width(line);
        }
        let mut count = 0;
        for_each_field(line, self.separator, &mut |_| count += 1);
        count
    }

    /// Whether a line with a word in it is built like the rows all the same.
    fn has_cells(&self, line: &str, new: Kinds) -> bool {
        let is_as_long = self.columns(line) == self.columns(self.typical);
        match self.separator {
            "" => is_as_long && new & SPACE == 0 && (kinds(line) & FILLER != 0 || new == CAPITAL),
            " " => is_as_long && (is_prose(self.typical) || kinds(line) & SMALL == 0),
            separator => {
                // A spreadsheet pads its title with empty cells, and names every column in its header.
                let (mut words, mut others) = (0, 0);
                for_each_field(line, separator, &mut |value| match is_prose(value) {
                    true => words += 1,
                    false => others += usize::from(!value.is_empty()),
                });
                let is_title = words == 1 && new & SPACE != 0;
                line.contains(separator) && (others > 0 || (is_prose(self.typical) && !is_title))
            }
        }
    }

    /// Whether a line of numbers gives the size, or numbers the columns.
    fn is_size_line(&self, line: &str, new: Kinds, rows_below: Option<usize>) -> bool {
        let columns = self.columns(self.typical);
        let first = split_number(line).0;
        let gives_side = rows_below.is_some() && (first == rows_below || first == Some(columns));
        let is_as_long = self.columns(line) == columns && new & (SPACE | SMALL) == 0;
        let is_ruler = ["0123", "1234", "0 1 2", "1 2 3"].iter().any(|ruler| line.starts_with(ruler));
        match new & DIGIT {
            0 => !is_as_long && (gives_side || new & SPACE != 0),
            _ => !is_as_long || gives_side || is_ruler,
        }
    }
}
