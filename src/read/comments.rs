//! Comment and quotation marks in front of every row.

use super::captions::is_prose;
use super::sheet::{Line, Sheet, indent, trim};
use crate::note::{Note, quoted};
use crate::options::Puzzle;
use crate::source::Span;

const BLOCKS: [(&str, &str); 5] = [("/*", "*/"), ("<!--", "-->"), ("(*", "*)"), ("{-", "-}"), ("--[[", "]]")];
/// A longer marker stands before any that it starts with.
const MARKERS: [&str; 18] = [
    "///", "//!", "//", "###", "##", "#", "*", "--", ">>>", ">>", ">", ";;;", ";;", ";", "%%", "%", "!", "'",
];

/// Takes off one layer of comment marks. Says whether there was one.
pub fn strip(sheet: &mut Sheet, puzzle: Puzzle) -> bool {
    strip_block(sheet) || MARKERS.iter().any(|marker| strip_marker(sheet, marker, puzzle))
}

fn strip_block(sheet: &mut Sheet) -> bool {
    let text = sheet.text;
    let Some((first, opener, closer)) = sheet.lines.iter().enumerate().find_map(|(y, line)| {
        let (opener, closer) = BLOCKS.iter().find(|(opener, _)| sheet.content(line).starts_with(opener))?;
        Some((y, opener, closer))
    }) else {
        return false;
    };
    let closes = |line: &Line| sheet.content(line).ends_with(closer);
    let Some(last) = sheet.lines[first..].iter().position(closes).map(|count| first + count) else {
        return false;
    };
    let mut around = sheet.lines[..first].iter().chain(&sheet.lines[last + 1..]);
    if !around.all(|line| is_aside(sheet.content(line)))
        || sheet.content(&sheet.lines[first]).len() < opener.len()
    {
        return false;
    }

    let place = Span::within(text, &sheet.content(&sheet.lines[first])[..opener.len()]);
    sheet.notes.push(Note::guess("comment", place, "Read the inside of the block comment."));
    sheet.keep(first, last + 1);
    drop_marker(&mut sheet.lines[0], text, opener.len());
    let top = &mut sheet.lines[0];
    top.advance(text, top.span.of(text).len() - top.span.of(text).trim_start_matches(['*', '!']).len());
    let bottom = &mut sheet.lines[last - first].span;
    let kept = bottom.of(text).trim_end_matches(closer).trim_end_matches(['*', '/']).trim_end();
    bottom.end = bottom.start + kept.len() as u32;

    // The stars down the side of a block start on its second line.
    let is_starred = |line: &Line| trim(line.span.of(text)).chars().next().is_none_or(|c| c == '*');
    if sheet.lines[1..].iter().all(is_starred) {
        sheet.lines[1..].iter_mut().for_each(|line| drop_marker(line, text, 1));
    }
    true
}

fn strip_marker(sheet: &mut Sheet, marker: &str, puzzle: Puzzle) -> bool {
    let text = sheet.text;
    let is_marked = |line: &Line| sheet.content(line).starts_with(marker);
    // Only a title before the comment and a little code after it may be without the marker.
    let Some(first) = sheet.lines.iter().take(4).position(is_marked) else { return false };
    let end =
        sheet.lines[first..].iter().position(|line| !is_marked(line) && !sheet.content(line).is_empty());
    let end = end.map_or(sheet.lines.len(), |count| first + count);
    let mut around = sheet.lines[..first].iter().chain(&sheet.lines[end..]);
    let rests = sheet.lines[first..end].iter().filter_map(|line| sheet.content(line).strip_prefix(marker));
    let is_all = first == 0 && end == sheet.lines.len();
    let has_rows = is_all || rests.clone().filter(|rest| !is_aside(trim(rest))).count() > 1;
    if !has_rows || !around.all(|line| is_aside(sheet.content(line))) || !is_comment(marker, rests, puzzle) {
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
    let (mut spaced, mut recurs, mut has_gaps, mut has_letters, mut is_wide) =
        (true, false, false, false, false);
    for rest in rests {
        spaced &= rest.is_empty() || !indent(rest).is_empty();
        let rest = trim(rest);
        recurs |= rest.contains(mark);
        has_gaps |= rest.contains([' ', '\t']) && !is_prose(rest) && !rest.contains([',', '"']);
        has_letters |= rest.contains(char::is_alphanumeric);
        is_wide |= rest.len() > 1 && rest.contains(|c| c != mark && c != ' ');
    }
    match puzzle {
        Puzzle::Pieces => spaced || !matches!(mark, '-' | '\'' | '!'),
        // `# #.#` is a comment, and `# . #` is three cells. `--` is never a cell among spaced ones.
        Puzzle::Tiles if spaced => is_wide && (mark == '/' || mark == '-' || !recurs || !has_gaps),
        Puzzle::Tiles => !recurs && !matches!(mark, '-' | ';' | '\'') && (has_letters || mark == '/'),
    }
}

fn drop_marker(line: &mut Line, text: &str, len: usize) {
    let all = line.span.of(text);
    line.advance(text, (indent(all).len() + len).min(all.len()));
}

/// Whether a line is a title or code, which may stand around a comment, and not a row.
fn is_aside(line: &str) -> bool {
    let is_code = line.contains(char::is_lowercase) && line.contains([' ', '(', ':']);
    let is_data = line.contains(['|', '│', '[']) && !line.contains('(') || line.starts_with(['"', '\'']);
    line.chars().all(|c| "{});".contains(c))
        || (is_code && is_prose(line) && !is_data && !line.ends_with(['"', ',']))
}
