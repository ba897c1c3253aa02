//! What string literals stand for, and the way back from there to the source.

use super::tokens::{Kind, Token};
use crate::read::lines::{column_after, indent, margin};
use crate::read::sheet::Sheet;
use crate::source::Span;

/// Phones and word processors curl quotes, and not always the right way.
const DOUBLE: [char; 4] = ['"', '“', '”', '„'];
const SINGLE: [char; 3] = ['\'', '‘', '’'];

/// The characters that may close a string that `c` opens, if it opens one.
pub fn closers(c: char) -> Option<&'static [char]> {
    match c {
        '"' => Some(&DOUBLE[..1]),
        '\'' => Some(&SINGLE[..1]),
        '`' => Some(&['`']),
        '“' | '”' | '„' => Some(&DOUBLE),
        '‘' | '’' => Some(&SINGLE),
        _ => None,
    }
}

/// The text that some strings stand for.
pub struct Decoded<'a> {
    pub text: String,
    /// Where each part of the text starts, and what it was made from: itself, or one escape.
    parts: Vec<(u32, Span)>,
    /// Present for a string inside a string.
    outer: Option<&'a Decoded<'a>>,
}

impl<'a> Decoded<'a> {
    pub fn new(sheet: &Sheet<'a>) -> Decoded<'a> {
        Decoded { text: String::new(), parts: Vec::new(), outer: sheet.decoded }
    }

    /// Where a span of the text is in the source.
    pub fn place(&self, span: Span) -> Span {
        let within = |index: usize, offset: u32| {
            let (at, from) = self.parts[index];
            let end = self.parts.get(index + 1).map_or(self.text.len() as u32, |next| next.0);
            if offset == end { from.end } else { from.end.min(from.start + offset - at) }
        };
        let start = within(self.parts.partition_point(|part| part.0 <= span.start) - 1, span.start);
        let end = if span.end == span.start {
            start
        } else {
            within(self.parts.partition_point(|part| part.0 < span.end) - 1, span.end)
        };
        self.outer.map_or(Span { start, end }, |outer| outer.place(Span { start, end }))
    }

    pub fn push(&mut self, text: &str, from: Span) {
        self.parts.push((self.text.len() as u32, from));
        self.text += text;
    }

    pub(super) fn add(&mut self, sheet: &Sheet, token: &Token) {
        let (span, [first, last]) = (sheet.span(token.text), sheet.lines_of(token.text));
        let escapes = matches!(token.kind, Kind::Text { quote: Some(_) });
        let code = sheet.through(sheet.lines[first].text, &token.text[..0]);
        let margin = margin(&sheet.lines[first + 1..=last]) - sheet.lines[last].column;
        // A first row on the quote's own line is level with the rest if they are indented to meet it.
        if last > first && margin >= column_after(0, code) && !sheet.line(first).ends_with('\\') {
            self.push(&" ".repeat(column_after(0, code) as usize), Span { end: span.start, ..span });
        }
        let is_rust = last > first && ["let ", "&str", "static", "!("].iter().any(|cue| code.contains(cue));
        let is_flush = indent(token.text).is_empty() && !token.text.starts_with('\\');
        let mut skipped = 0;
        for y in first..=last {
            let [start, end] =
                [first, last].map(|own| if y == own { token.text } else { sheet.lines[y].text });
            let line = sheet.through(start, end);
            let mut rest =
                &line[line.bytes().take(skipped).take_while(|byte| b" \t".contains(byte)).count()..];
            while let Some(at) = rest.find('\\').filter(|at| escapes && at + 1 < rest.len()) {
                let (c, len) = unescape(&rest[at..]).unwrap_or(('\\', 1));
                self.push(&rest[..at], sheet.span(&rest[..at]));
                self.push(c.encode_utf8(&mut [0; 4]), sheet.span(&rest[at..at + len]));
                rest = &rest[at + len..];
            }
            let continued = rest.strip_suffix('\\').filter(|_| escapes && y < last);
            let row = continued.unwrap_or(rest);
            self.push(row, sheet.span(row));
            if y < last && continued.is_none() {
                self.push(
                    "\n",
                    Span { start: sheet.span(row).end, end: sheet.span(sheet.lines[y + 1].text).start },
                );
            }
            // After a backslash Rust drops the next line's indent. Elsewhere only the code's own is meant to go.
            skipped = match continued {
                Some(_) if is_rust && (!self.text.is_empty() || sheet.line(y + 1).ends_with('\\')) => {
                    usize::MAX
                }
                Some(_) if is_flush && self.text.ends_with('\n') => margin.max(0) as usize,
                _ => 0,
            };
        }
    }
}

/// The character that the escape at the start of `text` stands for, and the escape's length.
pub fn unescape(text: &str) -> Option<(char, usize)> {
    let hex = |start: usize, len: usize| u32::from_str_radix(text.get(start..start + len)?, 16).ok();
    let (code, len) = match *text.as_bytes().get(1)? {
        b'r' if text.starts_with("\\r\\n") => (10, 4),
        b'n' | b'r' => (10, 2),
        b't' => (9, 2),
        b's' => (32, 2),
        same @ (b'\\' | b'"' | b'\'' | b'`' | b'/' | b'$') => (same.into(), 2),
        b'0' | b'1' => (u32::from_str_radix(text.get(1..4)?, 8).ok()?, 4),
        b'x' => (hex(2, 2)?, 4),
        b'U' => (hex(2, 8)?, 10),
        b'u' if text[2..].starts_with('{') => {
            let end = text.bytes().take(10).position(|byte| byte == b'}')?;
            (hex(3, end - 3)?, end + 1)
        }
        b'u' => match hex(2, 4)? {
            high @ 0xD800..0xDC00 => {
                (0x10000 + ((high - 0xD800) << 10) + hex(8, 4)?.checked_sub(0xDC00)?, 12)
            }
            code => (code, 6),
        },
        _ => return None,
    };
    let c = char::from_u32(code).filter(|&c| c >= ' ' || c == '\t' || c == '\n')?;
    text.is_char_boundary(len).then_some((c, len))
}
