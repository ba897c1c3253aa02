//! Rows of a layout that may not be what was meant.

use super::prose::{SMALL, SPACE, is_numbers, is_prose, kinds, split_number};
use super::sheet::trim;
use super::{BLANK, Reading};
use crate::note::Note;
use crate::source::Span;

/// Warns of a row that may be a caption or have a number in front, or says that short rows were padded.
pub fn note(text: &str, reading: &Reading) -> Option<Note> {
    let (places, height) = (&reading.places, reading.cells.size.y);
    let row = |y: i32| trim(places.row_span(y).of(text));
    let counts_from =
        |first: usize| (1..height).all(|y| split_number(row(y)).0 == Some(first + y as usize - 1));
    if height > 3 && reading.cells.size.x > 2 && (0..3).any(counts_from) {
        let message = "The rows seem to be numbered, and the numbers were read as squares. Delete them if they are not.";
        return Some(Note::warning("row-numbers", places.row_span(1), message));
    }

    let short = (0..height).find(|&y| places.row_end(y) < reading.cells.size.x)?;
    if let Some(y) = (0..height).find(|&y| is_odd(text, reading, y)) {
        let message = "This line is not as long as the next row, but was read as one. If it is a title or a footer, delete it.";
        return Some(Note::warning("odd-row", places.row_span(y), message));
    }
    let is_double_spaced = height > 4 && (0..height).all(|y| (places.row_end(y) == 0) == (y % 2 == 1));
    if is_double_spaced && reading.blank != ' '.into() && reading.separator != "\t" {
        let message = "Every second line is empty, so no two rows touch. Delete those lines if they should.";
        return Some(Note::warning("double-spaced", places.row_span(1), message));
    }
    // Where spaces are bare table, nobody types the last ones.
    let end = places.row_span(short).end;
    let message = "Some rows are short. The rest of each is bare table.";
    (reading.blank != ' '.into()).then(|| Note::info("short-rows", Span { start: end, end }, message))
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
        return y == 0 && is_numbers(row);
    }
    let is_phrase = kinds(row) & (SMALL | SPACE) == SMALL | SPACE;
    if 0 < y && y + 1 < reading.cells.size.y {
        return kinds(row) & !kinds(neighbor) & SMALL != 0 && (is_phrase || !reading.symbols.has_words());
    }
    let is_solid = !reading.cells.row(y)[..places.row_end(y) as usize].contains(&BLANK);
    is_phrase || (reading.blank != ' '.into() && (is_solid || row.contains(' ')))
}
