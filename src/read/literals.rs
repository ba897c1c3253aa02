//! Finds the grid in a piece of code: a string, an array of strings, or an array of arrays.
//!
//! This is no parser of any one language. It follows brackets and strings, which they all share,
//! and gives up on text that looks like a grid or a drawing by itself.

use super::prose::{is_numbers, is_prose};
use super::sheet::{Line, Sheet, Wrapping, trim};
use super::strings::{self, Cursor};
use crate::error::Error;
use crate::note::Note;
use crate::source::Span;

const MAX_DEPTH: usize = 200;

/// What has been seen between a bracket and its partner.
#[derive(Default)]
struct Group {
    opener: char,
    label: Label,
    /// From the start of its first value to the end of its last.
    inside: Span,
    /// The rows of its strings.
    strings: Vec<Line>,
    /// The insides of its inner arrays.
    arrays: Vec<Line>,
    arrays_have_commas: bool,
    values: usize,
    has_commas: bool,
    /// Whether it holds anything that no cell would.
    is_complex: bool,
}

/// What stands before a value.
#[derive(Clone, Copy, Default, PartialEq)]
enum Label {
    #[default]
    None,
    /// It is an index or a type's brackets.
    Subscript,
    /// It has a key or is assigned, so it is no sibling of the values beside it.
    Named,
    /// Its key says that it is the input.
    Input,
}

struct Found {
    lines: Vec<Line>,
    wrapping: Wrapping,
    is_input: bool,
}

struct Finder<'a, 's> {
    cursor: Cursor<'a, 's>,
    group: Group,
    outer: Vec<Group>,
    label: Label,
    last_string: strings::Ending,
    /// Whether strings outside any bracket share a line, as quoted cells of a spreadsheet do.
    is_crowded: bool,
    best: Option<Found>,
}

enum GiveUp {
    NotCode,
    Unclosed(u32),
    TooDeep,
}

/// Replaces the sheet's lines by the rows of the literal in it, if there is one.
pub fn open(sheet: &mut Sheet) -> Result<(), Error> {
    let Some(first) = sheet.lines.first() else { return Ok(()) };
    let finder = Finder {
        cursor: Cursor { sheet, y: 0, rest: first.span.of(sheet.text) },
        group: Group::default(),
        outer: Vec::new(),
        label: Label::None,
        last_string: strings::Ending { quote: None, with_break: false },
        is_crowded: false,
        best: None,
    };
    match finder.run() {
        Ok(Found { lines, wrapping, .. }) => {
            (sheet.lines, sheet.wrapping) = (lines, wrapping);
            let message = match wrapping {
                Wrapping::Arrays { .. } => "Read as code: each array of values is a row.",
                _ => "Read as code: the rows are inside the quotes.",
            };
            sheet.notes.push(Note::guess("literal", sheet.head(), message));
        }
        Err(GiveUp::NotCode) => {}
        Err(GiveUp::Unclosed(start)) => {
            let message =
                "This string is never closed, so the code was read as plain text. Add the missing quote.";
            sheet.notes.push(Note::warning("unclosed-string", Span { start, end: start }, message));
        }
        Err(GiveUp::TooDeep) => {
            let message = "Brackets are nested over 200 deep, and a grid needs two. If they are cells, use read \"plain\".";
            return Err(Error::TooLarge(message.into()));
        }
    }
    Ok(())
}

fn is_remark(rest: &str) -> bool {
    rest.starts_with("//") || rest.starts_with("/*") || rest.starts_with("# ")
}

/// Whether a string shares its line with other values, as a quoted cell of a spreadsheet does.
fn has_cells_beside(before: &str, after: &str, quote: char) -> bool {
    let next = after.trim_start_matches([',', ';', ' ', '\t']);
    let is_list_item = after.is_empty() && before.trim_start() == "- ";
    next.starts_with(|c: char| c.is_alphanumeric() || c == '-' || c == quote)
        || after.starts_with(",,")
        || (before.trim_end().ends_with([',', ';', '-']) && !is_list_item)
}

impl Finder<'_, '_> {
    fn run(mut self) -> Result<Found, GiveUp> {
        loop {
            self.read_line()?;
            if self.cursor.next_line().is_none() {
                break;
            }
        }
        // Somebody may still be typing the closing brackets.
        while !self.outer.is_empty() {
            self.close();
        }
        let top = std::mem::take(&mut self.group);
        let sheet = self.cursor.sheet;
        let is_one_line_of_rows = sheet.lines.len() == 1 && top.has_commas && top.is_complex;
        if top.arrays.len() > 1 && self.best.as_ref().is_none_or(|best| !best.is_input) {
            self.best = None;
            self.offer(top.arrays, Wrapping::Arrays { commas: top.arrays_have_commas }, Label::None);
        } else if self.is_crowded && !is_one_line_of_rows {
            return Err(GiveUp::NotCode);
        }
        self.offer_strings(top.strings, Label::None);
        self.best.ok_or(GiveUp::NotCode)
    }

    fn read_line(&mut self) -> Result<(), GiveUp> {
        if self.outer.is_empty() && !self.may_be_code(trim(self.cursor.rest)) {
            return Err(GiveUp::NotCode);
        }
        while let Some(c) = self.cursor.rest.chars().next() {
            let rest = self.cursor.rest;
            match c {
                '|' | '─'..='╿' => return Err(GiveUp::NotCode),
                '-' if rest.starts_with("--") => return Err(GiveUp::NotCode),
                '/' | '#' if is_remark(rest) => self.cursor.skip(rest.len()),
                '(' | '[' | '{' => self.open(c)?,
                ')' | ']' | '}' => {
                    self.cursor.skip(1);
                    self.close();
                }
                _ if strings::closers(c).is_some() => self.read_string(c)?,
                _ => {
                    match c {
                        ',' => (self.group.has_commas, self.label) = (true, Label::None),
                        ';' => (self.group.is_complex, self.label) = (!self.outer.is_empty(), Label::None),
                        ':' | '=' if !self.outer.is_empty() && self.label == Label::None => self.name(rest),
                        _ if !c.is_whitespace() => self.add_value(self.cursor.offset(), c.len_utf8() as u32),
                        _ => {}
                    }
                    self.cursor.skip(c.len_utf8());
                }
            }
        }
        Ok(())
    }

    /// Whether a line may stand outside all brackets. A row of cells may not.
    fn may_be_code(&self, line: &str) -> bool {
        let is_syntax = |c| "([{}])=:?".contains(c) || strings::closers(c).is_some();
        let is_answer = self.best.is_some() && line.len() < 4 && is_numbers(line);
        line.is_empty()
            || line.contains(is_syntax)
            || is_prose(line)
            || is_remark(line)
            || line == "*/"
            || is_answer
    }

    fn name(&mut self, rest: &str) {
        if !rest.starts_with("::") && !self.cursor.before().ends_with(':') {
            (self.label, self.group.is_complex) = (Label::Named, true);
        }
    }

    fn add_value(&mut self, start: u32, len: u32) {
        let group = &mut self.group;
        if group.values == 0 {
            group.inside.start = start;
        }
        group.values += usize::from(group.values == 0 || start > group.inside.end);
        group.inside.end = start + len;
    }

    fn open(&mut self, opener: char) -> Result<(), GiveUp> {
        if self.outer.len() == MAX_DEPTH {
            return Err(GiveUp::TooDeep);
        }
        let is_subscript =
            opener == '[' && self.cursor.before().ends_with(|c: char| c.is_alphanumeric() || c == ']');
        let label = if is_subscript { Label::Subscript } else { std::mem::take(&mut self.label) };
        self.cursor.skip(1);
        self.outer.push(std::mem::replace(&mut self.group, Group { opener, label, ..Group::default() }));
        Ok(())
    }

    fn close(&mut self) {
        let Some(outer) = self.outer.pop() else { return };
        let mut closed = std::mem::replace(&mut self.group, outer);
        if closed.label == Label::Subscript {
            return;
        }
        self.group.is_complex |= closed.is_complex || closed.has_commas;
        let is_table = match closed.arrays.len() {
            0 => false,
            1 => closed.opener != '(' && closed.strings.is_empty(),
            _ => true,
        };
        // NumPy prints a row of strings with no commas.
        let is_list = closed.has_commas || (closed.opener == '[' && closed.values > 1);
        if is_table {
            // The table replaces whichever of its own rows was offered first.
            let start = closed.arrays[0].span.start;
            self.best.take_if(|best| best.lines[0].span.start >= start);
            self.offer(closed.arrays, Wrapping::Arrays { commas: closed.arrays_have_commas }, closed.label);
        } else if !is_list && (closed.opener == '(' || !closed.strings.is_empty()) {
            // Such as `String::from("AB")`: the string belongs to the array around it.
            match closed.label {
                Label::None => self.group.strings.append(&mut closed.strings),
                label => self.offer_strings(closed.strings, label),
            }
        } else {
            self.close_list(closed);
        }
    }

    /// A list of values is one row of a table, unless no table turns up.
    fn close_list(&mut self, list: Group) {
        let is_row = !list.is_complex && list.values > usize::from(self.outer.is_empty());
        if is_row && list.label == Label::None {
            self.group.arrays.push(Line::new(list.inside));
            self.group.arrays_have_commas |= list.has_commas;
        }
        if !list.strings.is_empty() {
            self.offer_strings(list.strings, list.label);
        } else if is_row && list.has_commas && list.opener != '(' && self.outer.is_empty() {
            let text = self.cursor.sheet.text;
            let lines =
                list.inside.of(text).split('\n').map(|line| Line::new(Span::within(text, trim(line))));
            self.offer(lines.collect(), Wrapping::Arrays { commas: true }, list.label);
        }
    }

    fn read_string(&mut self, quote: char) -> Result<(), GiveUp> {
        let before = self.cursor.before();
        let stem = before.trim_end_matches(|c: char| c.is_alphanumeric() || matches!(c, '#' | '@' | '&'));
        let prefix = &before[stem.len()..];
        let is_tag = quote == '`';
        if !is_tag && !["", "r", "b", "f", "u", "R", "L", "u8", "br", "rb", "@", "r#"].contains(&prefix) {
            // An apostrophe, an inch mark or a lifetime.
            self.cursor.skip(quote.len_utf8());
            return Ok(());
        }
        let (start, known) = (self.cursor.offset(), self.group.strings.len());
        let prefix = if is_tag && prefix != "raw" { "" } else { prefix };
        let Some(ending) = strings::read(&mut self.cursor, prefix, known == 0, &mut self.group.strings)
        else {
            let is_surely_code = !self.outer.is_empty() || stem.trim_end().ends_with('=');
            return Err(if is_surely_code { GiveUp::Unclosed(start) } else { GiveUp::NotCode });
        };
        self.add_value(start, self.cursor.offset() - start);

        let text = self.cursor.sheet.text;
        let rows = &self.group.strings[known..];
        let first = rows.first().map_or("", |row| row.span.of(text));
        let after = self.cursor.rest.trim_start();
        let is_only_break = ending.with_break && rows.len() == 1 && first.is_empty();
        self.group.is_complex |=
            rows.len() > 1 || (first.len() > 1 && first.contains(['-', '+', '|', '#', '─', '│']));
        if after.starts_with(':') || after.starts_with("=>") {
            self.label = if ["input", "text", "grid", "layout", "rows"].contains(&first) {
                Label::Input
            } else {
                Label::Named
            };
            self.group.strings.truncate(known);
            self.group.is_complex = true;
        } else if is_only_break && !self.last_string.with_break {
            self.group.strings.truncate(known);
        } else if self.label != Label::None {
            self.last_string.quote = ending.quote;
            let rows = self.group.strings.split_off(known);
            self.offer_strings(rows, self.label);
        } else if self.outer.is_empty() {
            self.is_crowded |= has_cells_beside(stem, after, quote);
        }
        self.last_string = strings::Ending {
            quote: if is_only_break { self.last_string.quote } else { ending.quote },
            ..ending
        };
        Ok(())
    }

    fn offer_strings(&mut self, rows: Vec<Line>, label: Label) {
        self.offer(rows, Wrapping::Strings { quote: self.last_string.quote }, label);
    }

    /// Keeps the value named as the input, or else the first of several rows, or else the longest.
    fn offer(&mut self, lines: Vec<Line>, wrapping: Wrapping, label: Label) {
        let rank = |found: &Found| match &found.lines[..] {
            _ if found.is_input => u32::MAX,
            [] => 0,
            [only] => only.span.end - only.span.start,
            _ => u32::MAX - 1,
        };
        let found = Found { lines, wrapping, is_input: label == Label::Input };
        if !found.lines.is_empty() && self.best.as_ref().is_none_or(|best| rank(&found) > rank(best)) {
            self.best = Some(found);
        }
    }
}
