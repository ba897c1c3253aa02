//! Wrappings that open and close: code fences, here-documents, `<pre>` and block comments.

use super::comments::{restore_indent, strip_markers};
use super::{Proof, Proposal, Propose};
use crate::read::lines::trim_end;
use crate::read::sheet::Sheet;

/// What opens a block comment, and what closes it.
pub const BLOCKS: [(&str, &str); 5] =
    [("/*", "*/"), ("<!--", "-->"), ("(* ", "*)"), ("{- ", "-}"), ("--[[", "]]")];
/// Each opener that is never closed costs a pass over the text.
const MOST_UNCLOSED: usize = 8;

struct Opening<'t> {
    /// What is left of the opening line, which is a row.
    rest: &'t str,
    closer: &'t str,
    style: Style,
}

#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// The closer starts a line of its own.
    Fence,
    /// The closer may follow the last row.
    Tag,
    Comment,
}

pub(super) fn find<'a>(sheet: &Sheet<'a>, propose: Propose<'a, '_>) {
    let (count, mut next, mut unclosed) = (sheet.lines.len(), 0, 0);
    while next < count && unclosed < MOST_UNCLOSED {
        let first = next;
        next += 1;
        let Some(Opening { rest, closer, style }) = opening(sheet.line(first)) else { continue };
        let closing = |line: &'_ str| match style {
            Style::Fence => line.trim_start().starts_with(closer).then_some(0),
            Style::Tag => line.find("</code>").or(line.find("</pre>")),
            Style::Comment => {
                trim_end(line).strip_suffix(closer).map(|row| row.trim_end_matches(['*', '/']).len())
            }
        };
        let row = |y: usize| if y == first { rest } else { sheet.lines[y].text };
        let end = (first..count).find_map(|y| Some((y, closing(row(y))?)));
        // The end of a pasted block is easily lost.
        let Some((last, len)) = end.or(closer.starts_with('`').then(|| (count - 1, row(count - 1).len())))
        else {
            unclosed += 1;
            continue;
        };
        next = last + 1;
        // Tildes may just as well be water.
        let is_water = closer.starts_with('~')
            && (first + 1..last)
                .any(|y| row(y).contains('~') || (closer.len() > 3 && row(y).len() == closer.len()));
        if is_water || (style == Style::Comment && last == first) {
            continue;
        }
        let inside =
            |y: usize| sheet.lines[y].part(if y == last { trim_end(&row(y)[..len]) } else { row(y) });
        let mut lines: Vec<_> = (first..=last).map(inside).collect();
        // A browser shows no tags, so they take no room.
        lines[0].column = if style == Style::Tag { sheet.lines[first].column } else { lines[0].column };
        let guess = if style == Style::Comment {
            // The stars down the side of a block start on its second line.
            if lines[1..].iter().all(|line| !line.is_filled() || line.content().starts_with('*')) {
                strip_markers(&mut lines[1..], 1);
                restore_indent(if first == 0 { &mut lines } else { &mut [] });
            }
            sheet.guess("comment", &sheet.line(first)[..2], "Read the inside of the block comment.")
        } else {
            sheet.guess("fence", sheet.line(first), "Read the inside of the code block.")
        };
        let proof = if closer.starts_with('~') { Proof::Likely } else { Proof::Plain };
        let proposal = Proposal::new(sheet.with(lines), sheet.extent(first, last), proof, guess);
        propose(Proposal { is_framed: style != Style::Comment, ..proposal });
    }
}

/// Whether code follows a comment on its line, as in `/* 1 */ "A-B",`.
pub fn is_closed_early(line: &str) -> bool {
    line.starts_with("/*") && line.split_once("*/").is_some_and(|(_, code)| !code.is_empty())
}

fn opening(line: &str) -> Option<Opening<'_>> {
    let fence = |closer| Some(Opening { rest: &line[line.len()..], closer, style: Style::Fence });
    let is_tag = |row: &str| (row.starts_with("<pre") || row.starts_with("<code")) && row.contains('>');
    match line.chars().next()? {
        mark @ ('`' | '~') => {
            let info = line.trim_start_matches(mark);
            let is_info = info.chars().all(|c| c.is_ascii_alphanumeric() || " {}+-.=\"_,#:".contains(c))
                && !info.starts_with(['-', '.', '#']);
            fence(&line[..line.len() - info.len()]).filter(|opening| opening.closer.len() >= 3 && is_info)
        }
        '<' if is_tag(line) => {
            let mut rest = line;
            while is_tag(rest) {
                rest = rest.split_once('>')?.1;
            }
            Some(Opening { rest, closer: "", style: Style::Tag })
        }
        '/' | '<' | '(' | '{' | '-' if !is_closed_early(line) => {
            let &(opener, closer) =
                BLOCKS.iter().find(|(opener, _)| line.starts_with(opener) || line == opener.trim_end())?;
            Some(Opening {
                rest: line[opener.trim_end().len()..].trim_start_matches(['*', '!']),
                closer,
                style: Style::Comment,
            })
        }
        _ if line.len() < 200 && line.as_bytes().contains(&b'<') && line.contains([' ', '=']) => {
            let rest = line.split_once("<<")?.1.trim_start_matches(['<', '~', '-', '\'', '"', ' ']);
            fence(
                rest.split(|c: char| !c.is_ascii_uppercase() && c != '_')
                    .next()
                    .filter(|name| name.len() > 1)?,
            )
        }
        _ => None,
    }
}
