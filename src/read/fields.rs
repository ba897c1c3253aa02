//! Rows whose cells stand apart: by commas, semicolons, tabs, bars or spaces.

use super::captions::is_prose;
use super::sheet::{Sheet, trim};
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
    if separator == "|" {
        rest = rest.strip_prefix('|').map_or(rest, |inside| inside.strip_suffix('|').unwrap_or(inside));
    }
    if rest.is_empty() {
        return;
    }
    loop {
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

/// What is inside the quotes that `text` starts with, and what follows them.
fn unquote(text: &str) -> Option<(&str, &str)> {
    let quote = text.chars().next()?;
    text[quote.len_utf8()..].split_once(closers(quote)?)
}

/// Guesses what stands between the cells, and says so. Gives `""` for nothing.
pub fn detect_separator(sheet: &mut Sheet) -> &'static str {
    let rows = sheet.contents().count();
    let in_most_rows = |mark: char| {
        2 * sheet.lines.iter().filter(|line| line.span.of(sheet.text).contains(mark)).count() > rows
    };
    // Empty cells at the end of a row are trimmed away with their tabs, so one row with a tab will do.
    let has_tabs =
        sheet.contents().any(|row| row.contains('\t')) && !sheet.contents().any(|row| row.contains("  "));
    let (separator, name) =
        if has_tabs && (in_most_rows('\t') || has_short_values(sheet)) && !has_rows_as_values(sheet, "\t") {
            ("\t", "tabs")
        } else if in_most_rows(';') && !has_rows_as_values(sheet, ";") {
            (";", "semicolons")
        } else if in_most_rows(',') && !has_rows_as_values(sheet, ",") {
            (",", "commas")
        } else if is_table(sheet) {
            let text = sheet.text;
            sheet.lines.retain(|line| !is_rule(line.span.of(text)));
            ("|", "bars")
        } else if is_spaced_out(sheet) {
            (" ", "spaces")
        } else {
            return "";
        };
    let note = Note::info("separator", sheet.head(), &format!("Cells are separated by {name}."));
    sheet.notes.push(note.overruled_by(Overrule { separator: Some(String::new()), ..Overrule::default() }));
    separator
}

fn any_field(sheet: &Sheet, separator: &str, test: &dyn Fn(&str) -> bool) -> bool {
    sheet.contents().any(|row| {
        let mut found = false;
        for_each_field(row, separator, &mut |value| found |= test(value));
        found
    })
}

fn has_short_values(sheet: &Sheet) -> bool {
    !any_field(sheet, "\t", &|value| value.chars().count() > 1)
}

/// Whether the would-be values are pieces of rows, such as `AB--C` or `#..#`.
fn has_rows_as_values(sheet: &Sheet, separator: &str) -> bool {
    any_field(sheet, separator, &|value| {
        let is_number =
            value.trim_start_matches('-').replacen('.', "", 1).bytes().all(|byte| byte.is_ascii_digit());
        let is_words =
            value.split(['-', '.']).all(|part| part.len() > 2 && part.contains(char::is_lowercase));
        value.contains(['-', '.']) && value.contains(|c| c != '-' && c != '.') && !is_number && !is_words
    })
}

fn is_rule(row: &str) -> bool {
    (row.contains("---") || row.contains("===") || row.contains("|-") || row.contains(":-"))
        && row.chars().all(|c| "+-=|: ".contains(c))
}

/// A table as Markdown or a database shell prints it.
fn is_table(sheet: &Sheet) -> bool {
    let mut rows = sheet.contents().filter(|row| !is_rule(row)).peekable();
    rows.peek().is_some()
        && rows.all(|row| row.starts_with('|') && row.ends_with('|') && row.len() > 2)
        && !has_rows_as_values(sheet, "|")
}

/// Whether spaces keep cells apart. Otherwise they are bare table.
fn is_spaced_out(sheet: &Sheet) -> bool {
    let mut counts = sheet.contents().map(|row| row.split_whitespace().count());
    if counts.clone().all(|count| count < 2) || has_rows_as_values(sheet, " ") {
        return false;
    }
    let first = counts.next();
    let is_even = counts.all(|count| Some(count) == first);
    let any = |test: &dyn Fn(&str) -> bool| any_field(sheet, " ", test);
    let is_long = |value: &str| value.chars().filter(|&c| c != '\u{FE0F}').count() > 1;
    // With a mark for bare table, spaces must be for something else.
    if any(&|value| value == "0" || value.chars().all(|c| matches!(c, '-' | '.' | '_' | '–' | '⬜'))) {
        return is_even || !any(&is_long) || !any(&|value| value.len() > 2 && !is_prose(value));
    }
    if !any(&is_long) {
        // `A B` over `A B` is two by two, but uneven gaps or indents draw a picture.
        let step = |row: &str| {
            Span::within(row, row.trim_start_matches(|c: char| !c.is_whitespace()).trim_start()).start
        };
        let is_level = |row: &str| {
            row.len() == trim(row).len()
                && (!row.contains("  ")
                    || row.split_whitespace().count() > 2
                        && row.len() as u32 == step(row) * (row.split_whitespace().count() as u32 - 1) + 1)
        };
        return is_even && sheet.lines.iter().all(|line| is_level(line.span.of(sheet.text)));
    }
    let is_name = |value: &str| {
        let has_digit = value.contains(|c: char| c.is_ascii_digit());
        has_digit || (is_prose(value) && value.contains(char::is_lowercase))
    };
    is_even && !any(&|value| is_long(value) && !is_name(value))
}
