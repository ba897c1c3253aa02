//! Comment and quotation marks in front of every row.

use super::prose::{CAPITAL, DIGIT, FOREIGN, SMALL, is_prose, kinds};
use super::sheet::{Line, Sheet, indent, trim};
use crate::note::{Note, quoted};
use crate::options::Puzzle;
use crate::source::Span;

const BLOCKS: [(&str, &str); 5] = [("/*", "*/"), ("<!--", "-->"), ("(*", "*)"), ("{-", "-}"), ("--[[", "]]")];
/// A longer marker stands before any that it starts with.
const MARKERS: [&str; 19] = [
    "///", "//!", "//", "###", "##", "#", "*", "--", ">>>", ">>", ">", ";;;", ";;", ";", "%%", "%", "!", "'",
    "REM",
];

/// Takes off one layer of comment marks. Says whether there was one.
pub fn strip(sheet: &mut Sheet, puzzle: Puzzle) -> bool {
    strip_block(sheet) || MARKERS.iter().any(|marker| strip_marker(sheet, marker, puzzle))
}

fn strip_block(sheet: &mut Sheet) -> bool {
    let text = sheet.text;
    let Some((first, &(opener, closer))) = sheet.lines.iter().enumerate().find_map(|(y, line)| {
        Some((y, BLOCKS.iter().find(|(opener, _)| sheet.content(line).starts_with(opener))?))
    }) else {
        return false;
    };
    let opens = |line: &Line| sheet.content(line).starts_with(opener);
    let closes = |line: &Line| sheet.content(line).ends_with(closer);
    let Some(count) = sheet.lines[first..].iter().position(closes) else { return false };
    // Some people close the comment on every line.
    let one_liners = sheet.lines[first..].iter().take_while(|line| opens(line) && closes(line)).count();
    let end = first + one_liners.max(count + 1);
    // A comment of nothing but words describes the code after it.
    let is_remark =
        end < sheet.lines.len() && sheet.lines[first..end].iter().all(|line| is_aside(sheet.content(line)));
    if is_remark || !is_alone(sheet, first, end) {
        return false;
    }

    let place = Span::within(text, &sheet.content(&sheet.lines[first])[..opener.len()]);
    sheet.notes.push(Note::guess("comment", place, "Read the inside of the block comment."));
    sheet.keep(first, end);
    for (y, line) in sheet.lines.iter_mut().enumerate() {
        if y == 0 || y < one_liners {
            drop_marker(line, text, opener.len());
            line.advance(
                text,
                line.span.of(text).len() - line.span.of(text).trim_start_matches(['*', '!']).len(),
            );
        }
        if y == count || y < one_liners {
            let kept = line.span.of(text).trim_end_matches(closer).trim_end_matches(['*', '/']).trim_end();
            line.span.end = line.span.start + kept.len() as u32;
        }
    }
    // The stars down the side of a block start on its second line.
    let is_starred = |line: &Line| trim(line.span.of(text)).chars().next().is_none_or(|c| c == '*');
    if sheet.lines[1..].iter().all(is_starred) {
        sheet.lines[1..].iter_mut().for_each(|line| drop_marker(line, text, 1));
    }
    true
}

/// Whether no row stands outside these lines.
fn is_alone(sheet: &Sheet, first: usize, end: usize) -> bool {
    sheet.lines[..first].iter().chain(&sheet.lines[end..]).all(|line| is_aside(sheet.content(line)))
}

fn strip_marker(sheet: &mut Sheet, marker: &str, puzzle: Puzzle) -> bool {
    let text = sheet.text;
    let is_marked = |line: &Line| sheet.content(line).starts_with(marker);
    // Only a title before the comment and a little code after it may be without the marker.
    let Some(first) = sheet.lines.iter().take(4).position(is_marked) else { return false };
    let end =
        sheet.lines[first..].iter().position(|line| !is_marked(line) && !sheet.content(line).is_empty());
    let end = end.map_or(sheet.lines.len(), |count| first + count);
    let rests = sheet.lines[first..end].iter().filter_map(|line| sheet.content(line).strip_prefix(marker));
    let is_all = first == 0 && end == sheet.lines.len();
    let has_rows = is_all || rests.clone().filter(|rest| !is_aside(trim(rest))).count() > 1;
    if !has_rows || !is_alone(sheet, first, end) || !is_comment(marker, rests, puzzle) {
        return false;
    }

    let place = Span::within(text, &sheet.content(&sheet.lines[first])[..marker.len()]);
    let skipped = if is_all { "" } else { ", and the lines that have none" };
    let message = format!("Skipped the {} in front of each row{skipped}.", quoted(marker));
    sheet.notes.push(Note::guess("comment", place, &message));
    sheet.keep(first, end);
    sheet.lines.iter_mut().for_each(|line| drop_marker(line, text, marker.len()));
    true
}

/// Whether the marker is a comment's, given what follows it on each line, and not a column of cells.
fn is_comment<'a>(marker: &str, rests: impl Iterator<Item = &'a str>, puzzle: Puzzle) -> bool {
    let mark = char::from(marker.as_bytes()[0]);
    let (mut is_set_off, mut has_others, mut recurs, mut is_spaced_out, mut all) =
        (true, false, false, false, 0);
    for rest in rests {
        is_set_off &= rest.is_empty() || !indent(rest).is_empty();
        let rest = trim(rest);
        has_others |= rest.len() > 1 && rest.contains(|c| c != mark && c != ' ');
        recurs |= rest.contains(mark);
        is_spaced_out |= rest.contains([' ', '\t']) && !is_prose(rest) && !rest.contains([',', '"']);
        all |= kinds(rest);
    }
    let has_letters = all & (CAPITAL | SMALL | FOREIGN | DIGIT) != 0;
    (has_others || mark == '/')
        && match (puzzle, mark) {
            (_, '-' | '\'') | (Puzzle::Pieces, '!') | (Puzzle::Tiles, ';') if !is_set_off => false,
            (Puzzle::Pieces, _) => true,
            (_, '/' | '-' | '>') if is_set_off => true,
            // `# #.#` is a comment, and `# . #` is three cells.
            _ if is_set_off => !(recurs && is_spaced_out),
            _ => !recurs && (has_letters || mark == '/'),
        }
}

fn drop_marker(line: &mut Line, text: &str, len: usize) {
    let all = line.span.of(text);
    line.advance(text, (indent(all).len() + len).min(all.len()));
}

/// Whether a line is a title or code, which may stand around a comment, and not a row.
fn is_aside(line: &str) -> bool {
    let is_code = kinds(line) & SMALL != 0 && line.contains([' ', '(', ':']);
    let is_array = line.contains('[') && line.contains(['=', ',']);
    let is_data = ((is_array || line.contains(['|', '│'])) && !line.contains('('))
        || line.starts_with(['"', '\'', '[']);
    line.chars().all(|c| "{});/*".contains(c))
        || (is_code && is_prose(line) && !is_data && !line.ends_with(['"', ',']))
}
