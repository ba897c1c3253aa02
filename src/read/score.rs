//! The one measure, as two tables of points: how much some rows look like a grid, and how well one
//! more line fits them.

use super::alphabet::*;
use super::look::Look;
use super::roles::is_heading;

/// The score of a lone row with no words in it, of one with bare table too, and of a sure grid.
pub const POSSIBLE: i32 = 3;
pub const LIKELY: i32 = 5;
pub const SURE: i32 = 6;
pub const BEST: i32 = 8;
/// The fit of a line that is only just a row.
pub const DOUBTFUL_ROW: i32 = 1;

fn sum(points: &[(bool, i32)]) -> i32 {
    points.iter().map(|&(holds, points)| points * i32::from(holds)).sum()
}

impl Look<'_> {
    /// Up to [`BEST`], for even rows of colours and bare table, or for walls with corners. Writing
    /// and code score nothing.
    pub fn score(self, is_tiles: bool) -> i32 {
        let has = |kinds| self.has(kinds);
        if !is_tiles {
            let is_drawn = has(RULE) && self.filled > 1;
            return sum(&[(has(RULE), POSSIBLE), (is_drawn, 2), (is_drawn && has(CORNER), 3)]);
        }
        let (is_table, is_joined) = (self.rows > 1 && self.width > 1, self.separator.is_empty());
        let is_picture = is_joined && has(SPACE) && !has(BARE | WORD);
        sum(&[
            (self.rows > 0, POSSIBLE),
            (is_table, 2),
            ((is_table && !self.is_ragged) || is_picture, 1),
            (has(BARE), 1),
            (has(BARE) && has(COLOR), 1),
            (!is_table && self.rows == 1 && self.width < 3 && !has(LETTER | SIGN), -2),
            // Letters in a grid make words by chance, but seldom with no bare table, or between spaces.
            (has(WORD), -1),
            (has(WORD) && (!has(BARE) || self.separator == " "), -2),
            (has(WORD) && has(SPACE), if is_joined { -4 } else { -1 }),
            (has(COLON), -3),
            (has(STRAY), -2),
            (has(RUN), -1),
            (has(PART_OF_ROW), -1),
            // Most grids have one sort of colour, and one mark for bare table.
            (SORTS.iter().filter(|&&sort| has(sort)).count() > 1, -1),
            (is_joined && has(LETTER) && has(NUMERAL), -1),
            (is_joined && has(SPACE) && has(BARE), -1),
            // Pairs with a minus are steps to the neighbours.
            (!is_joined && self.width == 2 && has(DASH) && has(NUMERAL), -3),
        ])
    }

    /// Whether one line may be part of a grid, whatever stands around it.
    pub fn is_row(self, is_tiles: bool) -> bool {
        if is_tiles { self.width > 1 && self.score(true) >= POSSIBLE } else { self.filled > 0 }
    }

    /// Above 0 if a line, cut as these rows of tiles are, is one more of them. A caption gives itself
    /// away by a kind of character that they do not have.
    pub fn fit(self, line: &str, own: Look, touches_row: bool) -> i32 {
        // Rows with no colour yet rule none out, and without a mark for bare table a space may be one.
        let (has_colors, has_bare) = (self.has(COLOR), self.has(BARE));
        let known = self.kinds | if has_colors { 0 } else { COLOR } | if has_bare { 0 } else { SPACE | LONG };
        let brings = |kinds| own.has(kinds & !known);
        let brings_sort = SORTS.iter().any(|&sort| own.has(sort) && known & sort == 0);
        let (is_as_wide, is_joined) = (own.width == self.width, self.separator.is_empty());
        let (is_solid, is_writing, is_ruler) = (!own.has(BARE), own.has(WORD | SHOUT), own.is_ruler(line));
        if is_as_wide && !brings(ANY) && !is_writing && !is_ruler {
            return BEST;
        }
        // A spreadsheet may leave out the empty cells at the end of a row.
        let is_short = !is_as_wide && self.separator != "\t";
        let is_cell_off = own.width.abs_diff(self.width) == 1 && own.width > 2;
        let has_gap = is_joined && own.has(SPACE);
        let is_size = line.len() < 3 || own.width == 1 || (has_gap && (has_bare || brings_sort));
        let is_beyond_chance = brings_sort || (has_bare && own.width > if brings(COLOR) { 3 } else { 4 });
        let is_title = brings(SPACE) || (has_colors && brings(WORD | SHOUT));
        let has_only_names = own.has(LETTER) && own.has(LONG) && !own.has(SHORT | BARE);
        let points = sum(&[
            (touches_row, 3),
            (is_as_wide, 4),
            (is_cell_off && !is_solid && !own.has(WORD), 6),
            (!is_joined && (own.width != 1 || !is_short), 3),
            (!is_solid, 1),
            // What the rows do not have.
            (!brings(ANY), 1),
            (brings(ANY) && !is_as_wide && is_solid && has_bare, -2),
            (brings_sort, if touches_row { -3 } else { -8 }),
            (brings(SPACE | STRAY), -8),
            (brings(COLON), -10),
            (brings(SMALL), -3),
            (brings(LONG), -2),
            (brings(BARE) && is_joined, -2),
            // Writing, and its underline.
            (own.has(WORD), if has_gap { -6 } else { -2 }),
            (is_writing && is_solid && brings(COLOR) && !self.has(WORD | SHOUT), -6),
            (is_writing && is_solid && is_short && has_bare && self.separator == " ", -4),
            ((is_solid || !is_as_wide) && is_heading(line), -10),
            (!own.has(COLOR) && has_bare && brings(DASH | COLON | LONG), -10),
            // A size, an answer, or the numbers of the columns.
            (is_numbers(line) && is_size && is_short, -3),
            (is_numbers(line) && is_solid && brings_sort && line.split(' ').count() == 2, -7),
            (is_ruler && is_beyond_chance, -12),
            // A spreadsheet's title, with empty cells after it or without, and its header.
            (own.filled == 1 && own.width > 1 && is_title, -11),
            (own.width == 1 && is_short && !is_joined && has_bare && own.has(LETTER), -1),
            (has_only_names && has_colors && brings(LONG | WORD), -6),
        ]);
        // A remark after a row must not cost the row.
        let head = line.split(' ').next().unwrap_or(line);
        let starts_as_row = head.len() == self.width.into() && kinds(head) & (!self.kinds | BARE) == BARE;
        if is_joined && starts_as_row { points.max(DOUBTFUL_ROW) } else { points }
    }
}
