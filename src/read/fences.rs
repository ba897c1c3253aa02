//! Wrappings with an opening and a closing line: code fences, here-documents and `<pre>`.

use super::prose::is_prose;
use super::sheet::{Line, Sheet};
use crate::note::Note;
use crate::source::Span;

/// Keeps what lies inside the first fence. Says whether there was one.
pub fn open(sheet: &mut Sheet) -> bool {
    open_fence(sheet) || open_pre(sheet)
}

fn open_fence(sheet: &mut Sheet) -> bool {
    let content = |y: usize| sheet.content(&sheet.lines[y]);
    let count = sheet.lines.len();
    let Some((first, closer)) = (0..count).find_map(|y| Some((y, closer_of(content(y))?))) else {
        return false;
    };
    let last = (first + 1..count).find(|&y| content(y).starts_with(closer));
    // Tildes and `<<` may just as well be cells, so they need more proof than backticks.
    let doubtful =
        closer.starts_with('~') && (first + 1..last.unwrap_or(count)).any(|y| content(y).contains('~'));
    let is_row = closer.starts_with("~~~~") && (1..count).all(|y| content(y).len() == content(0).len());
    let is_empty = last == Some(first + 1);
    let is_example = first + 1 < count && has_rows_before(sheet, first);
    if doubtful || is_row || is_empty || is_example || (last.is_none() && !closer.starts_with('`')) {
        return false;
    }
    let place = |y: usize| Span::within(sheet.text, content(y));
    let mut notes = vec![Note::guess("fence", place(first), "Read the inside of the code block.")];
    if let Some(another) = last.and_then(|last| (last + 1..count).find(|&y| content(y).starts_with("```"))) {
        let message = "Only the first code block was read. Paste this one by itself to solve it.";
        notes.push(Note::warning("more-blocks", place(another), message));
    }
    sheet.notes.append(&mut notes);
    match last {
        None if first + 1 == count => sheet.keep(0, first),
        _ => sheet.keep(first + 1, last.unwrap_or(count)),
    }
    true
}

/// Whether the grid itself comes before a line, and not only an introduction.
fn has_rows_before(sheet: &Sheet, y: usize) -> bool {
    let is_row = |line: &&Line| sheet.content(line).len() > 2 && !is_prose(sheet.content(line));
    sheet.lines[..y].iter().filter(is_row).count() > 1
}

/// What the closing line starts with, if this line opens a block.
fn closer_of(line: &str) -> Option<&str> {
    let is_name = |c: char| c.is_ascii_alphanumeric() || c == '_';
    if let Some(mark) = line.chars().next().filter(|mark| matches!(mark, '`' | '~')) {
        let info = line.trim_start_matches(mark);
        let fence = &line[..line.len() - info.len()];
        let is_info =
            info.chars().all(|c| is_name(c) || " {}+-.=\"".contains(c)) && !info.starts_with(['-', '.']);
        return (fence.len() >= 3 && is_info).then_some(fence);
    }
    let rest = line.split_once("<<")?.1.trim_start_matches(['<', '~', '-', '\'', '"']);
    let name =
        &rest[..rest.len() - rest.trim_start_matches(|c: char| c.is_ascii_uppercase() || c == '_').len()];
    (name.len() > 1 && line.contains([' ', '='])).then_some(name)
}

/// The tags share their lines with the first and last rows, since HTML would show a line break there.
fn open_pre(sheet: &mut Sheet) -> bool {
    let text = sheet.text;
    let is_tag = |row: &str| (row.starts_with("<pre") || row.starts_with("<code")) && row.contains('>');
    let Some(first) = sheet.lines.iter().position(|line| is_tag(sheet.content(line))) else { return false };
    if has_rows_before(sheet, first) {
        return false;
    }
    sheet.keep(first, sheet.lines.len());
    let mut row = sheet.content(&sheet.lines[0]);
    sheet.notes.push(Note::guess("fence", Span::within(text, row), "Read the inside of the code block."));
    while let Some((_, rest)) = row.split_once('>').filter(|_| is_tag(row)) {
        row = rest;
    }
    sheet.lines[0].span = Span::within(text, row);
    for (y, line) in sheet.lines.iter_mut().enumerate() {
        let row = line.span.of(text);
        if let Some(end) = row.find("</code>").or(row.find("</pre>")) {
            line.span.end = line.span.start + end as u32;
            sheet.keep(0, y + 1);
            break;
        }
    }
    true
}
