//! Whether a line is one more row of a layout. A caption gives itself away by a kind of character
//! that the rows do not have.

use super::roles::is_heading;
use crate::read::alphabet::*;
use crate::read::score::Look;

/// A line, cut as the rows are, beside what they look like.
struct Trial<'t> {
    line: &'t str,
    look: Look<'t>,
    rows: Look<'t>,
    /// The kinds that only the line has.
    new: Kinds,
    /// Whether it has letters, digits or signs where the rows have none.
    has_new_sort: bool,
    is_as_wide: bool,
}

/// `touches` says whether a row stands right above or below it.
pub fn is_row(line: &str, look: Look, rows: Look, touches: bool) -> bool {
    // Without a mark for bare table, a space may be one.
    let may_have_gaps = !(rows.has(BARE) || (look.has(WORD) && rows.rows > 1));
    let new = look.kinds & !rows.kinds & !if may_have_gaps { SPACE } else { 0 };
    let is_joined = rows.separator.is_empty();
    let is_as_wide = look.width == rows.width && !(is_joined && new & SPACE != 0);
    if new == 0 && is_as_wide && !look.has(WORD | SHOUT) {
        return true;
    }
    let has_new_sort = rows.has(COLOR) && SORTS.iter().any(|&sort| look.has(sort) && !rows.has(sort));
    let trial = Trial { line, look, rows, new, has_new_sort, is_as_wide };
    if !look.has(COLOR) {
        // Not an underline, nor a bracket. Slashes and arrows may be colours.
        let marks = if touches && is_as_wide && !line.starts_with(['`', '"', '\'']) {
            COLON
        } else {
            STRAY | COLON | SPACE
        };
        new & marks == 0 && (new & (DASH | LONG) == 0 || !rows.has(BARE))
    } else if (!touches
        && (has_new_sort || new & (STRAY | COLON) != 0 || (new & WORD != 0 && !is_joined && !is_as_wide)))
        || (!(is_as_wide && look.has(BARE)) && is_heading(line))
    {
        false
    } else if is_numbers(line) && rows.separator != "\t" {
        !trial.is_size_or_ruler()
    } else if is_joined {
        trial.has_characters_for_cells()
    } else {
        trial.has_values_for_cells()
    }
}

impl Trial<'_> {
    fn is_size_or_ruler(&self) -> bool {
        let Trial { line, look, rows, new, has_new_sort, is_as_wide } = *self;
        let is_pair = has_new_sort && line.split_whitespace().count() == 2 && !look.has(BARE);
        let is_short = !is_as_wide && (has_new_sort || new & SPACE != 0 || line.len() < 4 || look.width == 1);
        new & (NUMERAL | SPACE | STRAY) != 0
            && rows.has(COLOR)
            && (is_pair || is_short || (has_new_sort && is_ruler(line)))
    }

    fn has_characters_for_cells(&self) -> bool {
        let Trial { line, look, rows, new, is_as_wide, .. } = *self;
        let is_first_with_colors = !rows.has(COLOR) && (is_as_wide || !look.has(WORD));
        let is_built_alike = match is_as_wide {
            true if new & STRAY != 0 && new & COLOR != 0 => look.has(BARE),
            true => !look.has(WORD | SHOUT | COLON) || look.has(BARE) || new == CAPITAL | SHOUT,
            false => look.has(BARE) && !look.has(WORD) && new & (COLON | SPACE) == 0,
        };
        // A remark after a row must not cost the row. It gets a warning later.
        let head = line.split(' ').next().unwrap_or(line);
        let has_remark = head.len() == rows.width.into() && kinds(head) & (!rows.kinds | BARE) == BARE;
        (new & (COLON | STRAY | SPACE) == 0 && (new & COLOR == 0 || is_first_with_colors))
            || is_built_alike
            || has_remark
    }

    fn has_values_for_cells(&self) -> bool {
        let Trial { line, look, rows, new, has_new_sort, is_as_wide } = *self;
        // A spreadsheet pads its title with empty cells, and names every column in its header.
        let is_title = look.filled == 1
            && new & (WORD | SPACE) != 0
            && rows.separator != " "
            && (rows.has(COLOR) || new & SPACE != 0 || !is_as_wide);
        let is_tag = look.width == 1 && new & (LONG | STRAY) != 0 && !is_numbers(line) && rows.has(BARE);
        let has_names = (new & WORD != 0 && !look.has(SHORT))
            || (has_new_sort
                && look.has(LETTER)
                && !look.has(NUMERAL | SIGN)
                && rows.has(NUMERAL)
                && (look.width > 2 || look.has(LONG)));
        let is_header = has_names && !look.has(BARE) && rows.has(COLOR);
        let is_sentence = rows.separator == " "
            && (!is_as_wide || (new & WORD != 0 && !look.has(BARE) && rows.has(COLOR)))
            && look.has(WORD | SHOUT)
            && (rows.has(BARE) || new & COLOR != 0);
        !(new & COLON != 0 || is_title || is_tag || is_header || is_sentence)
    }
}
