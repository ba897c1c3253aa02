//! The rows of the grid, as spans of the text.

use super::glyphs::{is_invisible, next_tab_stop};
use crate::error::{Error, MAX_CELLS, check_grid_size};
use crate::lanes::{self, is, is_within, not};
use crate::note::Note;
use crate::source::{Span, is_line_break};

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

    /// Drops the first bytes, which are indentation or a marker.
    pub fn advance(&mut self, text: &str, bytes: usize) {
        self.column = column_after(self.column, &self.span.of(text)[..bytes]);
        self.span.start += bytes as u32;
    }
}

pub fn column_after(column: i32, text: &str) -> i32 {
    text.chars().fold(column, |column, c| match c {
        '\t' => next_tab_stop(column),
        _ => column + i32::from(!is_invisible(c)),
    })
}

/// What the rows are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wrapping {
    Lines,
    /// The insides of strings; with a quote if backslash escapes apply in them.
    Strings {
        quote: Option<char>,
    },
    /// The insides of the inner arrays.
    Arrays {
        commas: bool,
    },
}

pub struct Sheet<'a> {
    pub text: &'a str,
    pub lines: Vec<Line>,
    pub wrapping: Wrapping,
    /// The column on screen of the grid's first column.
    pub margin: i32,
    pub notes: Vec<Note>,
}

impl<'a> Sheet<'a> {
    /// Splits at every kind of line ending, leaving out the empty lines before and after.
    pub fn new(text: &'a str, trim_spaces: bool) -> Result<Sheet<'a>, Error> {
        let all = text.strip_prefix('\u{FEFF}').unwrap_or(text);
        let content =
            Span::within(all, all.trim_matches(|c| is_line_break(c) || (trim_spaces && is_blank(c))));
        let indent = all[..content.start as usize].rsplit(is_line_break).next().unwrap_or("");
        let mut rest = &all[content.start as usize - indent.len()..content.end as usize];

        // Arrays with a value on each line have more lines than cells, but only a few more.
        let breaks = lanes::count(rest.as_bytes(), b'\n').max(lanes::count(rest.as_bytes(), b'\r'));
        if breaks > MAX_CELLS + MAX_CELLS / 64 {
            check_grid_size(1, breaks + 1)?;
        }
        let mut lines = Vec::with_capacity(breaks + 1);
        while !rest.is_empty() {
            let (line, after) = split_line(rest);
            lines.push(Line::new(Span::within(text, if trim_spaces { trim_end(line) } else { line })));
            rest = after;
        }
        Ok(Sheet { text, lines, wrapping: Wrapping::Lines, margin: 0, notes: Vec::new() })
    }

    pub fn has_escapes(&self) -> bool {
        matches!(self.wrapping, Wrapping::Strings { quote: Some(_) } | Wrapping::Arrays { .. })
    }

    /// A line without the spaces around it.
    pub fn content(&self, line: &Line) -> &'a str {
        trim(line.span.of(self.text))
    }

    /// The contents of the lines that have any.
    pub fn contents(&self) -> impl Iterator<Item = &'a str> + Clone {
        self.lines.iter().map(|line| self.content(line)).filter(|content| !content.is_empty())
    }

    /// The first line's content: the place for a note about the whole text.
    pub fn head(&self) -> Span {
        self.contents().next().map_or(Span::default(), |content| Span::within(self.text, content))
    }

    pub fn keep(&mut self, start: usize, end: usize) {
        self.lines.truncate(end);
        self.lines.drain(..start);
    }

    /// Drops the blank lines before and after.
    pub fn trim(&mut self) {
        let filled = |line: &Line| !self.content(line).is_empty();
        let end = self.lines.iter().rposition(filled).map_or(0, |last| last + 1);
        self.keep(self.lines.iter().position(filled).unwrap_or(0), end);
    }

    /// Drops the indentation that all lines share.
    pub fn dedent(&mut self) {
        let text = self.text;
        let indents = self.lines.iter().filter(|line| !self.content(line).is_empty());
        self.margin =
            indents.map(|line| column_after(line.column, indent(line.span.of(text)))).min().unwrap_or(0);
        for line in &mut self.lines {
            for c in indent(line.span.of(text)).chars() {
                let mut shorter = *line;
                shorter.advance(text, c.len_utf8());
                if shorter.column > self.margin || is_invisible(c) {
                    break;
                }
                *line = shorter;
            }
        }
    }
}

/// How many bytes of printable ASCII a text starts with.
pub fn printable_len(text: &str) -> usize {
    lanes::find(text.as_bytes(), |bytes| not(is_within(bytes, b' ', b'~'))).unwrap_or(text.len())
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

fn trim_end(text: &str) -> &str {
    if is_solid(text.as_bytes().last()) { text } else { text.trim_end_matches(is_blank) }
}

pub fn trim(text: &str) -> &str {
    trim_end(if is_solid(text.as_bytes().first()) { text } else { &text[indent(text).len()..] })
}
