//! Rows whose cells stand apart: by commas, semicolons, tabs, bars or spaces.

use super::prose::{DIGIT, SMALL, is_prose, kinds};
use super::sheet::{Sheet, trim};
use super::spellings::number;
use super::strings::closers;
use crate::note::{Note, Overrule};
use crate::source::Span;

/// Visits each value of a row, without the spaces and quotes around it. A space as the separator
/// stands for any run of spaces.
pub fn for_each_field<'a>(row: &'a str, separator: &str, visit: &mut dyn FnMut(&'a str)) {
    let by_spaces = separator == " ";
    let is_padding = |c: char| c.is_whitespace() && (by_spaces || !separator.starts_with(c));
    let first = separator.chars().next().unwrap_or(' ');
    let ends_field = |rest: &str| {
        if by_spaces {
            rest.starts_with(char::is_whitespace)
        } else {
            rest.starts_with(first) && rest.starts_with(separator)
        }
    };
    let mut rest = row.trim_start_matches(is_padding);
    if is_bar(separator) {
        rest = rest.strip_prefix(first).map_or(rest, |inside| inside.strip_suffix(first).unwrap_or(inside));
    }
    if rest.is_empty() {
        return;
    }
    loop {
        if let Some((value, after)) = plain_field(rest, separator) {
            visit(value);
            rest = after;
            continue;
        }
        rest = rest.trim_start_matches(is_padding);
        let quoted = unquote(rest).filter(|(_, after)| {
            let next = after.trim_start_matches(is_padding);
            next.is_empty() || ends_field(after) || ends_field(next)
        });
        let after = quoted.map_or(rest, |(_, after)| after);
        let end = after.char_indices().map(|(at, _)| at).find(|&at| ends_field(&after[at..]));
        visit(trim(quoted.map_or(&after[..end.unwrap_or(after.len())], |(value, _)| value)));
        let Some(end) = end else { return };
        rest = if by_spaces { after[end..].trim_start() } else { &after[end + separator.len()..] };
        if by_spaces && rest.is_empty() {
            return;
        }
    }
}

/// A short cut for nearly every value: plain characters, then the separator, then more.
#[inline(always)]
fn plain_field<'a>(text: &'a str, separator: &str) -> Option<(&'a str, &'a str)> {
    let (bytes, &[separator]) = (text.as_bytes(), separator.as_bytes()) else { return None };
    let mut len = 0;
    while *bytes.get(len)? != separator {
        if !matches!(bytes[len], b'#' | b'('..=b'_' | b'a'..=b'~') {
            return None;
        }
        len += 1;
    }
    let goes_on = separator != b' ' || bytes.get(len + 1)?.is_ascii_graphic();
    (len > 0 && goes_on).then(|| (&text[..len], &text[len + 1..]))
}

/// What is inside the quotes that `text` starts with, and what follows them.
fn unquote(text: &str) -> Option<(&str, &str)> {
    let quote = text.chars().next()?;
    text[quote.len_utf8()..].split_once(closers(quote)?)
}

/// Bars also frame a row, and have rules between their rows.
fn is_bar(separator: &str) -> bool {
    matches!(separator, "|" | "│")
}

/// Guesses what stands between the cells, and says so. Gives `""` for nothing.
pub fn detect_separator(sheet: &mut Sheet) -> &'static str {
    const NAMES: [(&str, &str); 6] =
        [("\t", "tabs"), (";", "semicolons"), (",", "commas"), ("|", "bars"), ("│", "bars"), (" ", "spaces")];
    let Some(&(separator, name)) = NAMES.iter().find(|(separator, _)| separates(sheet, separator)) else {
        return "";
    };
    if is_bar(separator) {
        let (text, mut y) = (sheet.text, 0);
        sheet.lines.retain(|line| {
            y += 1;
            !is_rule(line.span.of(text), y == 2)
        });
    }
    let note = Note::info("separator", sheet.head(), &format!("Cells are separated by {name}."));
    sheet.notes.push(note.overruled_by(Overrule { separator: Some(String::new()), ..Overrule::default() }));
    separator
}

/// A line across a table. Markdown lets the one under the header be as short as a row of bare table.
fn is_rule(row: &str, is_second: bool) -> bool {
    let is_drawn =
        row.contains(['=', ':', '+', '─', '═']) || row.contains("--") || (is_second && row.contains("|-"));
    is_drawn && row.chars().all(|c| matches!(c, '+' | '-' | '=' | '|' | ':' | ' ' | '─'..='╿'))
}

/// What the rows would hold if they were cut at some separator.
#[derive(Default)]
struct Survey {
    rows: usize,
    rows_with_several: usize,
    /// Whether rows differ in their numbers of values.
    is_ragged: bool,
    has_bare: bool,
    /// Values of several characters, and among them, those that are neither numbers nor words.
    has_long: bool,
    has_runs: bool,
    /// Such as `AB--C` or `#..#`.
    has_part_of_row: bool,
    width: usize,
}

fn survey(sheet: &Sheet, separator: &str) -> Survey {
    let mut survey = Survey::default();
    for row in sheet.contents().filter(|row| !(is_bar(separator) && is_rule(row, false))) {
        let mut count = 0;
        for_each_field(row, separator, &mut |value| {
            count += 1;
            survey.has_bare = survey.has_bare || value == "0" || value.chars().all(|c| "-._–⬜".contains(c));
            if value.len() > 1 && value.trim_end_matches('\u{FE0F}').chars().nth(1).is_some() {
                survey.has_long = true;
                survey.has_runs |= !is_name(value);
                survey.has_part_of_row |= is_part_of_row(value);
            }
        });
        survey.is_ragged |= survey.rows > 0 && survey.width != count;
        survey.rows_with_several += usize::from(count > 1 || row.starts_with(separator));
        (survey.rows, survey.width) = (survey.rows + 1, count);
    }
    survey
}

fn is_name(value: &str) -> bool {
    kinds(value) & DIGIT != 0 || value.starts_with('0') || (kinds(value) & SMALL != 0 && is_prose(value))
}

fn is_part_of_row(value: &str) -> bool {
    let is_number = || number(value.trim_start_matches('-')).is_some();
    let is_words = value.split(['-', '.']).all(|part| part.len() > 2 && kinds(part) & SMALL != 0);
    value.contains(['-', '.']) && value.contains(|c| c != '-' && c != '.') && !is_words && !is_number()
}

fn separates(sheet: &Sheet, separator: &str) -> bool {
    let any_row_has = |text: &str| sheet.contents().any(|row| row.contains(text));
    if !(any_row_has(separator) || (separator == " " && any_row_has("\u{A0}"))) {
        return false;
    }
    let survey = survey(sheet, separator);
    let is_in_most_rows = 2 * survey.rows_with_several > survey.rows;
    let is_table = separator != " " && !survey.is_ragged && survey.rows > 1 && survey.width > 2;
    match separator {
        _ if survey.has_part_of_row && !is_table => false,
        // Empty cells at the end of a row are trimmed away with their tabs, so one row with a tab will do.
        "\t" => !any_row_has("  ") && (is_in_most_rows || !survey.has_runs),
        // With a mark for bare table, spaces must be for something else.
        " " if survey.has_bare => !survey.is_ragged || !survey.has_runs,
        " " if survey.is_ragged || survey.has_runs => false,
        " " => survey.has_long || sheet.lines.iter().all(|line| is_evenly_spaced(line.span.of(sheet.text))),
        _ => is_in_most_rows,
    }
}

/// `A B` over `A B` is two by two, but an indent or a wider gap draws a picture.
fn is_evenly_spaced(row: &str) -> bool {
    let (mut gaps, mut end) = (Vec::new(), 0);
    for_each_field(row, " ", &mut |value| {
        let span = Span::within(row, value);
        gaps.push(span.start - std::mem::replace(&mut end, span.end));
    });
    match gaps[..] {
        [] => true,
        [0, _] => !row.contains("  "),
        [0, gap, ..] => gaps[2..].iter().all(|&other| other == gap),
        _ => false,
    }
}
