//! Warnings of what may not be what was meant.

use super::alphabet::{WORD, number, numbers};
use super::lines::trim;
use super::look::Look;
use super::score::DOUBTFUL_ROW;
use super::sheet::Sheet;
use super::{Reading, Symbols};
use crate::lanes::{self, is};
use crate::note::Note;
use crate::numbering::Numbering;
use crate::source::Span;

const MOST_TRIED: usize = 64;

pub fn lost_character(text: &str) -> Option<Note> {
    let from = lanes::find(text.as_bytes(), |bytes| is(bytes, 0xEF))?;
    let at = from + text[from..].find(char::REPLACEMENT_CHARACTER)?;
    let message = "A character here was lost in decoding. Save the text as UTF-8.";
    Some(Note::warning("stray-character", Span::new(at, at + 3), message))
}

/// Warns of a row that may be a caption or have a number in front, or says that short rows were padded.
pub fn odd_rows<'a>(sheet: &Sheet<'a>, separator: &'a str, reading: &Reading) -> Option<Note> {
    let (text, is_tiles) = (sheet.document.source, sheet.is_tiles);
    let (places, height) = (&reading.places, reading.cells.size.y);
    let row = |y: i32| trim(places.row_span(y).of(text));
    let is_double_spaced = height > 4 && (0..height).all(|y| row(y).is_empty() == (y % 2 == 1));
    if is_double_spaced && (reading.blank != ' '.into() || !is_tiles) && reading.separator != "\t" {
        let message = "Every second line is empty, so no two rows touch. Delete those lines if they should.";
        return Some(Note::warning("double-spaced", places.row_span(1), message));
    } else if !is_tiles {
        return None;
    }
    let is_numbered =
        |y: i32, number: u32| row(y).starts_with(char::is_numeric) && numbers(row(y)).next() == Some(number);
    let counts_from = |first: u32| (1..height).all(|y| is_numbered(y, first + y as u32 - 1));
    if height > 3 && reading.cells.size.x > 2 && (0..3).any(counts_from) {
        let message = "The rows seem to be numbered, and the numbers were read as squares. Delete them if they are not.";
        return Some(Note::warning("row-numbers", places.row_span(1), message));
    }

    let short = (0..height).find(|&y| places.row_end(y) < reading.cells.size.x)?;
    if let Some(y) = odd_row(sheet, separator, reading) {
        let message = "This line is not as long as the next row, but was read as one. If it is a title or a footer, delete it.";
        return Some(Note::warning("odd-row", places.row_span(y), message));
    }
    // Where spaces are bare table, nobody types the last ones.
    let end = places.row_span(short).end;
    let message = "Some rows are short. The rest of each is bare table.";
    (reading.blank != ' '.into()).then(|| Note::info("short-rows", Span { start: end, end }, message))
}

/// A row of another length that hardly fits the rest. Only a few are tried, the ends first.
fn odd_row<'a>(sheet: &Sheet<'a>, separator: &'a str, reading: &Reading) -> Option<i32> {
    let (end, last) = (|y| reading.places.row_end(y), reading.cells.size.y - 1);
    let is_uneven =
        |&y: &i32| if y == 0 { [1, last] } else { [y - 1, 0] }.iter().all(|&other| end(other) != end(y));
    [last, 0].into_iter().chain(1..last).filter(is_uneven).take(MOST_TRIED).find(|&y| {
        let (above, [line, below @ ..]) = sheet.lines.split_at(y as usize) else { return false };
        let own = Look::cut(sheet, &[*line], separator);
        let rows = || Look::cut(sheet, if above.len() > below.len() { above } else { below }, separator);
        // Where spaces are bare table, rows of any length are usual.
        let may_be_caption = own.has(WORD) || ((y == 0 || y == last) && reading.blank != ' '.into());
        may_be_caption && own.rows > 0 && rows().fit(line.content(), own, true) <= DOUBTFUL_ROW
    })
}

/// The indices of two values that may be meant as one, the earlier first. Values come in capitals.
pub fn look_alikes(count: usize, value: &dyn Fn(usize) -> String) -> Option<[usize; 2]> {
    let find = |wanted: fn(char) -> bool| (0..count).find(|&i| value(i).contains(wanted));
    // Telling which accented letters are equal takes a table that is too large to ship.
    if let Some(apart) = find(|c| matches!(c, '\u{300}'..='\u{36F}'))
        && let Some(whole) = find(has_accent).filter(|&whole| whole != apart)
    {
        return Some([apart.min(whole), apart.max(whole)]);
    }
    find(|c| matches!(c, '.' | 'E'))?;
    let (mut symbols, mut numbering, mut firsts) = (Symbols::default(), Numbering::default(), Vec::new());
    (0..count).find_map(|i| {
        let seen = numbering.number(symbols.intern(&number(&value(i))?), |_| true);
        firsts.push(i);
        (firsts[seen] != i).then(|| [firsts[seen], i])
    })
}

fn has_accent(c: char) -> bool {
    matches!(c, 'À'..='ɏ' | 'Ḁ'..='ῼ' | 'Ά'..='ΐ' | 'ά'..='ί' | 'ό'..='ώ' | 'Ё' | 'Й')
        && !"ÆÐ×ØÞß÷ĐŁŒ".contains(c)
}
