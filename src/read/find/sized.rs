//! A judge's cases, each under a line that gives its size.

use crate::read::alphabet::{COLON, LETTER, NUMERAL, SIGN, SPACE, is_numbers, numbers};
use crate::read::look::{Look, WIDE};
use crate::read::sheet::Sheet;
use std::ops::Range;

/// The rows of each case.
pub fn cases(sheet: &Sheet, looks: &[Look]) -> Vec<Range<usize>> {
    let mut cases: Vec<Range<usize>> = Vec::new();
    let mut y = 0;
    while y + 1 < looks.len() {
        // The rows of a narrow grid look just like sizes, but a size never stands among them.
        let is_among_rows = y > 0
            && looks[y - 1].is_as_wide(looks[y])
            && looks[y - 1].is_row(true)
            && looks[y].is_as_wide(looks[y + 1]);
        let height = if !is_among_rows || cases.last().is_some_and(|case| case.end == y) {
            height(sheet, looks, y)
        } else {
            None
        };
        cases.extend(height.map(|height| y + 1..y + 1 + height));
        y += 1 + height.unwrap_or(0);
    }
    cases
}

/// The numbers of a line that may give a size. With tabs it is more likely a spreadsheet's row.
fn sides(sheet: &Sheet, y: usize) -> Vec<usize> {
    let line = sheet.line(y);
    let is_size =
        line.len() < 20 && is_numbers(line) && !line.starts_with('0') && !line.ends_with([',', ';']);
    let is_size = is_size && !sheet.lines[y].text.contains('\t') && numbers(line).count() < 4;
    if is_size { numbers(line).map(|side| side as usize).collect() } else { Vec::new() }
}

/// How many rows follow a line, up to a limit.
fn run(looks: &[Look], y: usize, most: usize) -> usize {
    let rows = &looks[y + 1..];
    let is_row = |row: &&Look| row.rows > 0 && row.is_as_wide(rows[0]) && !row.has(COLON | SPACE);
    rows.iter().take(most).take_while(is_row).count()
}

/// The height, if a line gives both sides of the rows below it, in either order.
fn exact_height(sheet: &Sheet, looks: &[Look], y: usize) -> Option<usize> {
    let (&[a, b, ..], width) = (&sides(sheet, y)[..], looks.get(y + 1)?.width) else { return None };
    let fits = |&[height, side]: &[usize; 2]| {
        (side == width.into() || (width == WIDE && side > 40))
            && height > 0
            && run(looks, y, height) == height
    };
    [[a, b], [b, a]].into_iter().find(fits).map(|[height, _]| height)
}

fn height(sheet: &Sheet, looks: &[Look], y: usize) -> Option<usize> {
    let (sides, first) = (if looks[y].has(NUMERAL) { sides(sheet, y) } else { Vec::new() }, looks[y + 1]);
    if sides.is_empty() {
        return None;
    }
    let is_like_rows = looks[y].is_as_wide(first) && !first.has(LETTER | SIGN);
    if let Some(height) = exact_height(sheet, looks, y) {
        let next = y + 1 + height;
        let ends = run(looks, y, height + 1) == height
            || sheet.line(next) == "0 0"
            || exact_height(sheet, looks, next).is_some();
        let is_among_sizes = y > 0 && is_numbers(sheet.line(y - 1));
        if ends && (!is_like_rows || (sides.len() == 2 && (height > 1 || is_among_sizes))) {
            return Some(height);
        }
    }
    // One side will do, unless the line may be a spreadsheet's row or the number of cases.
    if looks[y].is_as_wide(first)
        || first.width < 2
        || first.separator == "\t"
        || exact_height(sheet, looks, y + 1).is_some()
    {
        return None;
    }
    let height = run(looks, y, usize::MAX);
    let is_whole = !looks.get(y + 1 + height).is_some_and(|next| {
        (next.is_row(true) || (next.rows > 0 && next.is_like(first)))
            && !is_numbers(sheet.line(y + 1 + height))
    });
    (height > 1
        && is_whole
        && !sides.contains(&0)
        && (sides.contains(&height) || sides == [first.width.into()]))
    .then_some(height)
}
