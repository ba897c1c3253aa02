//! One string literal, as JSON, JavaScript, Python, Java, C, Rust and PHP write them.

use super::sheet::{Line, Sheet, column_after, indent};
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
        _ if c.is_ascii() => None,
        _ if DOUBLE.contains(&c) => Some(&DOUBLE),
        _ if SINGLE.contains(&c) => Some(&SINGLE),
        _ => None,
    }
}

/// A place in a sheet's lines.
pub struct Cursor<'a, 's> {
    pub sheet: &'s Sheet<'a>,
    pub y: usize,
    /// What is left of the line.
    pub rest: &'a str,
}

impl<'a> Cursor<'a, '_> {
    pub fn offset(&self) -> u32 {
        Span::within(self.sheet.text, self.rest).start
    }

    /// What the line holds before the cursor.
    pub fn before(&self) -> &'a str {
        &self.sheet.text[self.sheet.lines[self.y].span.start as usize..self.offset() as usize]
    }

    pub fn skip(&mut self, bytes: usize) {
        self.rest = &self.rest[bytes..];
    }

    pub fn next_line(&mut self) -> Option<()> {
        self.rest = self.sheet.lines.get(self.y + 1)?.span.of(self.sheet.text);
        self.y += 1;
        Some(())
    }
}

/// How a string ended.
pub struct Ending {
    /// Its quote, if escapes apply in it.
    pub quote: Option<char>,
    /// Whether its last row has a line break after it.
    pub with_break: bool,
}

/// Reads the string at the cursor and adds its rows. `prefix` is the word right before its quote.
/// Gives nothing if the string is never closed.
pub fn read(cursor: &mut Cursor, prefix: &str, may_wrap: bool, rows: &mut Vec<Line>) -> Option<Ending> {
    let quote = cursor.rest.chars().next()?;
    let closers = closers(quote)?;
    let is_raw = prefix.contains(['r', 'R', '@']);
    let (opener, closer) = match cursor.rest.as_bytes() {
        [b'"', b'"', b'"', ..] => (3, "\"\"\""),
        [b'\'', b'\'', b'\'', ..] => (3, "'''"),
        [b'"', b'(', ..] if prefix.ends_with('R') => (2, ")\""),
        [b'"', ..] if prefix.ends_with('#') => (1, "\"#"),
        _ => (quote.len_utf8(), ""),
    };
    let may_wrap = may_wrap || !closer.is_empty() || quote == '`';
    cursor.skip(opener);
    let (first_row, first_y, first_start) = (rows.len(), cursor.y, cursor.offset());
    let mut row = Line::new(Span { start: first_start, end: first_start });
    let mut with_break = false;
    loop {
        let rest = cursor.rest;
        row.span.end = cursor.offset();
        let closing = if closer.is_empty() { rest.strip_prefix(closers) } else { rest.strip_prefix(closer) };
        if let Some(after) = closing {
            cursor.rest = after;
            with_break &= row.span.start == row.span.end;
            if !with_break {
                rows.push(row);
            }
            break;
        }
        let escaped_break =
            ["\\r\\n", "\\n", "\\r"].into_iter().find(|escape| !is_raw && rest.starts_with(escape));
        let continues = !is_raw && rest == "\\";
        if let Some(escape) = escaped_break {
            rows.push(row);
            cursor.skip(escape.len());
            row.column = 0;
        } else if rest.is_empty() || continues {
            // A backslash after a row's own line break only hides the break in the code.
            if !continues || row.span.start != row.span.end {
                rows.push(row);
            }
            cursor.next_line().filter(|_| may_wrap || continues)?;
            row.column = cursor.sheet.lines[cursor.y].column;
        } else {
            let escape = usize::from(!is_raw && rest.starts_with('\\'));
            cursor.skip(escape + rest[escape..].chars().next()?.len_utf8());
            continue;
        }
        (row.span.start, with_break) = (cursor.offset(), true);
    }
    if cursor.y > first_y {
        align_first_row(cursor.sheet, first_y, first_start, &mut rows[first_row..]);
    }
    Some(Ending { quote: (!is_raw).then_some(quote), with_break })
}

/// A first row on the quote's own line is level with the rest only if they are indented to meet it.
fn align_first_row(sheet: &Sheet, y: usize, start: u32, rows: &mut [Line]) {
    let [first, others @ ..] = rows else { return };
    if first.span.start != start {
        return;
    }
    let line = sheet.lines[y];
    let column = column_after(line.column, Span { start: line.span.start, end: start }.of(sheet.text));
    let indents = others.iter().filter(|row| !sheet.content(row).is_empty());
    let least =
        indents.map(|row| column_after(row.column, indent(row.span.of(sheet.text)))).min().unwrap_or(0);
    first.column = if least >= column { column } else { line.column };
}

/// The character that the escape at the start of `text` stands for, and the escape's length.
pub fn unescape(text: &str) -> Option<(char, usize)> {
    let hex = |start: usize, len: usize| u32::from_str_radix(text.get(start..start + len)?, 16).ok();
    let (code, len) = match *text.as_bytes().get(1)? {
        b't' => (9, 2),
        same @ (b'\\' | b'"' | b'\'' | b'`' | b'/' | b'$') => (same.into(), 2),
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
    let c = char::from_u32(code).filter(|&c| c >= ' ' || c == '\t')?;
    text.is_char_boundary(len).then_some((c, len))
}
