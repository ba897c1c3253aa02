//! Comment and quotation marks in front of every row.

use super::fences::{BLOCKS, is_closed_early};
use super::{Proof, Proposal, Propose};
use crate::note::quoted;
use crate::read::alphabet::{BARE, SPACE, kinds};
use crate::read::lines::{Line, indent, trim_end};
use crate::read::sheet::{Sheet, Wrapping};

/// A longer marker stands before any that it starts with.
const MARKERS: &str = "/// //! // /* <!-- (* ### ## # * -- >>> >> > ;;; ;; ; %% % ! ' REM";

pub(super) fn find<'a>(sheet: &Sheet<'a>, propose: Propose<'a, '_>) {
    let mut next = 0;
    while next < sheet.lines.len() && sheet.wrapping == Wrapping::Lines {
        let (first, line) = (next, sheet.line(next));
        next += 1;
        let Some(marker) = marker(line) else { continue };
        let is_marked = |y: usize| {
            let line = sheet.line(y);
            line.starts_with(marker) && !is_closed_early(line) && (y == first || line != "*/")
        };
        let run = (first..sheet.lines.len()).take_while(|&y| is_marked(y) || sheet.line(y).is_empty());
        next = run.filter(|&y| is_marked(y)).last().unwrap_or(first) + 1;

        // A prompt, before code that may go on.
        let is_prompt = marker.starts_with('>') && next == first + 1 && sheet.lines.len() > 1;
        let Some(proof) = proof(marker, &sheet.lines[first..next]).filter(|_| !is_prompt) else { continue };
        let mut lines = sheet.lines[first..next].to_vec();
        strip_markers(&mut lines, marker.len());
        if first == 0 {
            restore_indent(&mut lines);
        }
        // Some people close the comment on every line.
        for (_, closer) in BLOCKS.iter().filter(|(opener, _)| opener.starts_with(marker) && marker != "--") {
            lines
                .iter_mut()
                .for_each(|line| line.text = trim_end(line.text.strip_suffix(closer).unwrap_or(line.text)));
        }
        let message = format!("Skipped the {} in front of each row.", quoted(marker));
        let guess = sheet.guess("comment", &line[..marker.len()], &message);
        propose(Proposal::new(sheet.with(lines), sheet.extent(first, next - 1), proof, guess));
    }
}

fn marker(line: &str) -> Option<&'static str> {
    let may_be_marked = line.starts_with(|c: char| (c.is_ascii_punctuation() && c != '.') || c == 'R');
    let mut markers = MARKERS.split(' ').take_while(|_| may_be_marked);
    markers.find(|marker| line.starts_with(marker)).filter(|_| !is_closed_early(line))
}

/// Most markers may be cells as well. A comment's is set off by a space, and does not come again.
fn proof(marker: &str, lines: &[Line]) -> Option<Proof> {
    let rests = || lines.iter().filter_map(|line| line.content().strip_prefix(marker));
    let mark = marker.chars().next()?;
    let is_set_off = rests().all(|rest| rest.is_empty() || !indent(rest).is_empty());
    let recurs = rests().any(|rest| rest.contains(mark));
    match mark {
        // The only colour of a picture.
        '#' | '*' | '%' if rests().all(|rest| rest.trim_matches([mark, ' ']).is_empty()) => None,
        '#' | '*' | '%' if rests().all(|rest| kinds(rest) & !(BARE | SPACE) == 0) => None,
        // A cell, before its separator.
        _ if mark != '/' && rests().next()?.starts_with([',', ';']) => None,
        '\'' if recurs => None,
        '-' | '\'' | ';' | '!' | 'R' if !is_set_off => None,
        '/' | '<' | '-' | '>' if is_set_off || !recurs => Some(Proof::Likely),
        _ => Some(if is_set_off && !recurs { Proof::Likely } else { Proof::Doubtful }),
    }
}

/// Drops a marker of some length from each line.
pub fn strip_markers(lines: &mut [Line], len: usize) {
    for line in lines {
        *line = line.part(&line.text[line.text.len().min(indent(line.text).len() + len)..]);
    }
}

/// A selection that starts at the first marker leaves out that line's indent.
pub fn restore_indent(lines: &mut [Line]) {
    if let [first @ Line { column: ..=3, .. }, second, ..] = lines {
        first.column = first.column.max(second.column);
    }
}
