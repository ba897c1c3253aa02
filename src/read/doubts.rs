//! Warnings of what may not be what was meant.

use super::alphabet::{SHOUT, SMALL, SPACE, WORD, is_numbers, kinds, number, numbers};
use super::sheet::trim;
use super::{BLANK, Reading, Symbols};
use crate::lanes::{self, is};
use crate::note::Note;
use crate::numbering::Numbering;
use crate::source::Span;

pub fn lost_character(text: &str) -> Option<Note> {
    let from = lanes::find(text.as_bytes(), |bytes| is(bytes, 0xEF))?;
    let at = from + text[from..].find(char::REPLACEMENT_CHARACTER)?;
    let message = "A character here was lost in decoding. Save the text as UTF-8.";
    Some(Note::warning("stray-character", Span::new(at, at + 3), message))
}

/// Warns of a row that may be a caption or have a number in front, or says that short rows were padded.
pub fn odd_rows(text: &str, reading: &Reading, is_tiles: bool) -> Option<Note> {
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
    if let Some(y) = (0..height).find(|&y| is_odd(text, reading, y)) {
        let message = "This line is not as long as the next row, but was read as one. If it is a title or a footer, delete it.";
        return Some(Note::warning("odd-row", places.row_span(y), message));
    }
    // Where spaces are bare table, nobody types the last ones.
    let end = places.row_span(short).end;
    let message = "Some rows are short. The rest of each is bare table.";
    (reading.blank != ' '.into()).then(|| Note::info("short-rows", Span { start: end, end }, message))
}

fn is_prose(line: &str) -> bool {
    kinds(line) & (WORD | SHOUT) != 0
}

fn is_odd(text: &str, reading: &Reading, y: i32) -> bool {
    let (places, next) = (&reading.places, if y == 0 { 1 } else { y - 1 });
    let far = if y == 0 { reading.cells.size.y - 1 } else { 0 };
    if [next, far].iter().any(|&other| places.row_end(other) == places.row_end(y)) {
        return false;
    }
    let (row, neighbor) = (places.row_span(y).of(text), places.row_span(next).of(text));
    if !is_prose(row)
        || (is_prose(neighbor) && !reading.separator.is_empty() && row.contains(&reading.separator))
    {
        // A size above the rows, or an answer below them.
        let is_end = y == 0 || (y + 1 == reading.cells.size.y && row.len() < 3);
        return is_end && is_numbers(row) && reading.separator != "\t";
    }
    let is_phrase = kinds(row) & (SMALL | SPACE) == SMALL | SPACE;
    if 0 < y && y + 1 < reading.cells.size.y {
        return kinds(row) & !kinds(neighbor) & SMALL != 0 && (is_phrase || !reading.symbols.has_words());
    }
    let is_solid = !reading.cells.row(y)[..places.row_end(y) as usize].contains(&BLANK);
    is_phrase || (reading.blank != ' '.into() && (is_solid || row.contains(' ')))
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
