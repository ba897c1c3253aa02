//! Wrappings with an opening and a closing line: code fences, here-documents and `<pre>`.

use super::sheet::Sheet;
use crate::note::Note;
use crate::source::Span;

/// Keeps what lies inside the first fence. Says whether there was one.
pub fn open(sheet: &mut Sheet) -> bool {
    let content = |y: usize| sheet.content(&sheet.lines[y]);
    let count = sheet.lines.len();
    let Some((first, closer)) = (0..count).find_map(|y| Some((y, closer_of(content(y))?))) else {
        return false;
    };
    let last = (first + 1..count).find(|&y| content(y).starts_with(closer));
    // Tildes and `<<` may just as well be cells, so they need more proof than backticks.
    let doubtful =
        closer.starts_with('~') && (first + 1..last.unwrap_or(count)).any(|y| content(y).starts_with('~'));
    let is_row = closer.starts_with('~') && (1..count).all(|y| content(y).len() == content(0).len());
    if doubtful || is_row || (last.is_none() && !closer.starts_with('`')) {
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
    if line.starts_with("<pre") && line.ends_with('>') {
        return Some("</");
    }
    let unquoted = line.strip_suffix(['\'', '"']).unwrap_or(line);
    let before = unquoted.trim_end_matches(is_name);
    let name = &unquoted[before.len()..];
    let opens = before.trim_end_matches(['\'', '"', '~', '-']).ends_with("<<") && line.contains([' ', '=']);
    (opens && name.len() > 1).then_some(name)
}
