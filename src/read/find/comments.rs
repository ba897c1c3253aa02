//! Comment and quotation marks in front of every row.

use super::fences::{BLOCKS, is_closed_early};
use super::{Proof, Proposal, Propose};
use crate::error::Error;
use crate::note::quoted;
use crate::read::alphabet::{BARE, SPACE, kinds};
use crate::read::sheet::{Line, Sheet, Wrapping, indent, trim_end};

/// A longer marker stands before any that it starts with.
const MARKERS: &str = "/// //! // /* <!-- (* ### ## # * -- >>> >> > ;;; ;; ; %% % ! ' REM";

pub(super) fn find<'a>(sheet: &Sheet<'a>, propose: Propose<'a, '_>) -> Result<(), Error> {
    let mut next = 0;
    while next < sheet.lines.len() && sheet.wrapping == Wrapping::Lines {
        let (first, line) = (next, sheet.line(next));
        next += 1;
        let may_be_marked = !line.starts_with(|c: char| c.is_ascii_alphanumeric() && c != 'R' || c == '.')
            && !is_closed_early(line);
        let Some(marker) =
            may_be_marked.then(|| MARKERS.split(' ').find(|marker| line.starts_with(marker))).flatten()
        else {
            continue;
        };
        let rest = |y: usize| {
            sheet
                .line(y)
                .strip_prefix(marker)
                .filter(|_| !is_closed_early(sheet.line(y)) && (y == first || sheet.line(y) != "*/"))
        };
        let run = (first..sheet.lines.len()).take_while(|&y| rest(y).is_some() || sheet.line(y).is_empty());
        let last = run.filter(|&y| rest(y).is_some()).last().unwrap_or(first);
        next = last + 1;

        let rests = || (first..next).filter_map(rest);
        let mark = char::from(marker.as_bytes()[0]);
        let is_set_off = rests().all(|rest| rest.is_empty() || !indent(rest).is_empty());
        let recurs = rests().any(|rest| rest.contains(mark));
        let proof = match marker.as_bytes()[0] {
            // The only colour of a picture.
            b'#' | b'*' | b'%' if rests().all(|rest| rest.trim_matches([mark, ' ']).is_empty()) => continue,
            b'#' | b'*' | b'%' if rests().all(|rest| kinds(rest) & !(BARE | SPACE) == 0) => continue,
            b'\'' if recurs => continue,
            // A cell, before its separator.
            _ if line[marker.len()..].starts_with([',', ';']) && !marker.starts_with('/') => continue,
            // A prompt, before code that may go on.
            b'>' if first == last && sheet.lines.len() > 1 => continue,
            b'-' | b'\'' | b';' | b'!' | b'R' if !is_set_off => continue,
            b'/' | b'<' | b'-' | b'>' if is_set_off || !recurs => Proof::Likely,
            _ if is_set_off && !recurs => Proof::Likely,
            _ => Proof::Doubtful,
        };
        let mut lines = sheet.lines[first..next].to_vec();
        strip_markers(sheet, &mut lines, 0, marker.len());
        // Some people close the comment on every line.
        for (_, closer) in BLOCKS.iter().filter(|(opener, _)| opener.starts_with(marker) && marker != "--") {
            for line in &mut lines {
                line.span = sheet.span(trim_end(line.span.of(sheet.text()).trim_end_matches(closer)));
            }
        }
        let message = format!("Skipped the {} in front of each row.", quoted(marker));
        let guess = sheet.guess("comment", &line[..marker.len()], &message);
        propose(Proposal::new(sheet.with(lines), sheet.extent(first, last), proof, guess))?;
    }
    Ok(())
}

/// Drops a marker of some length from each line but the first few.
pub fn strip_markers(sheet: &Sheet, lines: &mut [Line], skipped: usize, len: usize) {
    let text = sheet.text();
    for line in &mut lines[skipped..] {
        let all = line.span.of(text);
        *line = line.part(text, &all[(indent(all).len() + len).min(all.len())..]);
    }
    // A selection that starts at the first marker leaves out that line's indent.
    if let [first, second, ..] = lines
        && sheet.line_at(first.span.start) == 0
        && first.column <= 3
    {
        first.column = first.column.max(second.column);
    }
}
