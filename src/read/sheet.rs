//! Some lines of a text, as spans of it.

use super::find::Decoded;
use super::glyphs::{is_invisible, next_tab_stop};
use crate::error::{Error, MAX_CELLS, check_grid_size};
use crate::lanes::{self, is};
use crate::note::Note;
use crate::options::Choices;
use crate::source::{Span, is_line_break};
use std::rc::Rc;

#[derive(Clone, Copy)]
pub struct Line {
    pub span: Span,
    /// The column, from 0, in which the span starts on screen. Tab stops count from the line's true
    /// start, so they survive the loss of a prefix.
    pub column: i32,
}

impl Line {
    pub fn new(span: Span) -> Line {
        Line { span, column: 0 }
    }

    /// The line narrowed to a part of it.
    pub fn part(self, text: &str, part: &str) -> Line {
        let span = Span::within(text, part);
        Line { span, column: column_after(self.column, Span { end: span.start, ..self.span }.of(text)) }
    }
}

pub fn column_after(column: i32, text: &str) -> i32 {
    text.chars().fold(column, |column, c| match c {
        '\t' => next_tab_stop(column),
        _ => column + i32::from(!is_invisible(c)),
    })
}

/// What the rows are.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Wrapping {
    #[default]
    Lines,
    /// The insides of strings; with a quote if backslash escapes apply in them.
    Strings { quote: Option<char> },
    /// The insides of the inner arrays.
    Arrays,
}

#[derive(Clone)]
pub struct Sheet<'a> {
    pub source: &'a str,
    /// Inside a string, spans are of what it stands for, and not of the source.
    pub decoded: Option<Rc<Decoded>>,
    pub lines: Vec<Line>,
    pub wrapping: Wrapping,
    /// The values of all arrays, in order.
    pub values: Vec<Span>,
    /// What is looked for, and what the caller has settled.
    pub is_tiles: bool,
    pub separator: Option<&'a str>,
    pub choices: &'a Choices,
}

impl<'a> Sheet<'a> {
    /// Other lines of the same text, without the blank ones before and after.
    pub fn with(&self, mut lines: Vec<Line>) -> Sheet<'a> {
        let is_filled = |line: &Line| !self.content(line).is_empty();
        lines.truncate(lines.iter().rposition(is_filled).map_or(0, |last| last + 1));
        lines.drain(..lines.iter().position(is_filled).unwrap_or(0));
        Sheet { decoded: self.decoded.clone(), lines, values: Vec::new(), ..*self }
    }

    pub fn text(&self) -> &str {
        self.decoded.as_ref().map_or(self.source, |decoded| &decoded.text)
    }

    pub fn span(&self, part: &str) -> Span {
        Span::within(self.text(), part)
    }

    /// Where a span is in the source.
    pub fn place(&self, span: Span) -> Span {
        self.decoded.as_ref().map_or(span, |decoded| decoded.place(span))
    }

    /// A line without the spaces around it.
    pub fn content(&self, line: &Line) -> &str {
        trim(line.span.of(self.text()))
    }

    /// The content of a line by its number, and nothing past the last.
    pub fn line(&self, y: usize) -> &str {
        self.lines.get(y).map_or(&self.text()[..0], |line| self.content(line))
    }

    /// From the content of one line to that of another.
    pub fn extent(&self, first: usize, last: usize) -> Span {
        Span { start: self.span(self.line(first)).start, end: self.span(self.line(last)).end }
    }

    /// The number of the line in which a byte lies.
    pub fn line_at(&self, byte: u32) -> usize {
        self.lines.partition_point(|line| line.span.start <= byte).saturating_sub(1)
    }

    /// A guess about a part of the text.
    pub fn guess(&self, code: &'static str, part: &str, message: &str) -> Note {
        Note::guess(code, self.place(self.span(part)), message)
    }

    /// The column in which the leftmost of some lines starts.
    pub fn margin(&self, lines: &[Line]) -> i32 {
        let filled = lines.iter().filter(|line| !self.content(line).is_empty());
        filled.map(|line| column_after(line.column, indent(line.span.of(self.text())))).min().unwrap_or(0)
    }
}

/// Splits at every kind of line ending, leaving out the empty lines before and after. Tabs stay at
/// the end of a line, where they may be a spreadsheet's empty cells.
pub fn split_lines(text: &str, trim_spaces: bool) -> Result<Vec<Line>, Error> {
    let all = text.strip_prefix('\u{FEFF}').unwrap_or(text);
    let content = Span::within(all, all.trim_matches(|c| is_line_break(c) || (trim_spaces && is_blank(c))));
    let (before, after) = (&all[..content.start as usize], &all[content.end as usize..]);
    let [indent, tail] = [before.rsplit(is_line_break).next(), after.split(is_line_break).next()]
        .map(|part| part.map_or(0, str::len));
    let mut rest = if content.start == content.end {
        ""
    } else {
        &all[before.len() - indent..content.end as usize + tail]
    };

    // Arrays with a value on each line have more lines than cells, but only a few more.
    let breaks = lanes::count(rest.as_bytes(), b'\n').max(lanes::count(rest.as_bytes(), b'\r'));
    if breaks > MAX_CELLS + MAX_CELLS / 64 {
        check_grid_size(1, breaks + 1)?;
    }
    let mut lines = Vec::with_capacity(breaks + 1);
    while !rest.is_empty() {
        let (mut line, after) = split_line(rest);
        if trim_spaces && !is_solid(line.as_bytes().last()) {
            line = line.trim_end_matches(|c| c != '\t' && is_blank(c));
        }
        lines.push(Line::new(Span::within(text, line)));
        rest = after;
    }
    Ok(lines)
}

/// The first line, and what follows its line ending.
fn split_line(text: &str) -> (&str, &str) {
    let bytes = text.as_bytes();
    // These are the first bytes of the line endings.
    let may_end = |bytes| is(bytes, b'\n') | is(bytes, b'\r') | is(bytes, 0xC2) | is(bytes, 0xE2);
    let end = lanes::find(bytes, may_end).unwrap_or(bytes.len());
    if bytes.get(end) == Some(&b'\n') {
        return (&text[..end], &text[end + 1..]);
    }
    let (line, rest) = text.split_at(text[end..].find(is_line_break).map_or(text.len(), |later| end + later));
    (line, rest.strip_prefix("\r\n").or(rest.strip_prefix(is_line_break)).unwrap_or(rest))
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() || is_invisible(c)
}

pub fn indent(line: &str) -> &str {
    &line[..line.len() - line.trim_start_matches(is_blank).len()]
}

/// A short cut for the commonest end of a line, which needs no decoding.
fn is_solid(byte: Option<&u8>) -> bool {
    byte.is_some_and(u8::is_ascii_graphic)
}

/// As much of the end of a text as a name or a heading can be.
pub fn tail(text: &str) -> &str {
    (text.len().saturating_sub(120)..).find_map(|start| text.get(start..)).unwrap_or(text)
}

pub fn trim_end(text: &str) -> &str {
    if is_solid(text.as_bytes().last()) { text } else { text.trim_end_matches(is_blank) }
}

pub fn trim(text: &str) -> &str {
    trim_end(if is_solid(text.as_bytes().first()) { text } else { &text[indent(text).len()..] })
}
