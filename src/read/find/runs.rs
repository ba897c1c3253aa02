//! Runs of rows among other lines. The lines most like a grid go first, and each gathers the lines
//! around it that are made as it is.

use super::{Candidate, Claim, Role, roles, sized};
use crate::note::{Note, Severity, counted, quoted};
use crate::read::alphabet::*;
use crate::read::cut::{is_bar, is_rule};
use crate::read::score::{BEST, Look, POSSIBLE, SURE};
use crate::read::sheet::{Line, Sheet, indent};
use std::ops::Range;

/// More lines of writing than this part two layouts.
const LONGEST_CAPTION: usize = 2;
/// Words make no walls, so this many lines at each end of a drawing stay in it.
const LONGEST_LEGEND: usize = 6;

struct Runs<'s, 'a> {
    sheet: &'s Sheet<'a>,
    looks: Vec<Look<'a>>,
    claims: Vec<Claim>,
}

pub(super) fn find<'a>(sheet: &Sheet<'a>, claims: Vec<Claim>) -> Vec<Candidate<'a>> {
    let look = |(line, &claim): (&Line, _)| {
        Look::of(sheet, if claim == Claim::Taken { &[] } else { std::slice::from_ref(line) })
    };
    let mut runs = Runs { sheet, looks: sheet.lines.iter().zip(&claims).map(look).collect(), claims };
    let mut found = Vec::new();
    if sheet.is_tiles && !sheet.choices.keeps("caption") {
        for rows in sized::cases(sheet, &runs.looks) {
            runs.claims[rows.clone()].fill(Claim::Taken);
            runs.claims[rows.start - 1] = Claim::Size;
            let (role, case) = (roles::of_heading(sheet, rows.start - 1), runs.candidate(rows, SURE));
            found.push(Candidate { role: role.or(Role::Input), is_framed: true, ..case });
        }
    }
    // A rule or a ruler must wait for the rows.
    let most = |y: usize| {
        if sheet.is_tiles && (is_rule(sheet.line(y)) && runs.looks[y].has(SIGN) || is_ruler(sheet.line(y))) {
            POSSIBLE
        } else {
            BEST
        }
    };
    let score = |y| runs.seed(y).score(sheet.is_tiles).min(most(y)) as i8;
    let scores: Vec<i8> = (0..sheet.lines.len()).map(score).collect();
    for least in (1..=BEST).rev() {
        for (y, &score) in scores.iter().enumerate() {
            let is_due = match runs.claims[y] {
                Claim::Free => i32::from(score) == least && (least >= POSSIBLE || found.is_empty()),
                claim => claim == Claim::Kept && runs.looks[y].rows > 0,
            };
            if is_due {
                let rows = runs.gather(y);
                found.push(runs.candidate(rows.clone(), score.into()));
                runs.claims[rows].fill(Claim::Taken);
            }
        }
    }
    found
}

impl<'a> Runs<'_, 'a> {
    /// A line, with the next if that is just like it.
    fn seed(&self, y: usize) -> Look<'a> {
        let (own, telling) = (self.looks[y], LETTER | DIGIT | SIGN | WORD | COLON | STRAY | SPACE);
        let twin = self
            .looks
            .get(y + 1)
            .filter(|next| next.is_as_wide(own) && (next.kinds ^ own.kinds) & telling == 0);
        twin.map_or(own, |&twin| own.with(twin))
    }

    /// The lines from the first to the last that belong with one. It takes the rows among them.
    fn gather(&mut self, seed: usize) -> Range<usize> {
        let (sheet, claim, mut model) = (self.sheet, self.claims[seed], self.seed(seed));
        let takes_all = claim == Claim::Kept || sheet.choices.keeps("caption");
        self.claims[seed] = Claim::Taken;
        let [last, first] = [1, usize::MAX].map(|step| {
            let (mut y, mut edge, mut captions) = (seed, seed, 0);
            while self.claims.get(y.wrapping_add(step)) == Some(&claim) {
                y = y.wrapping_add(step);
                let (look, is_next) = (self.looks[y], edge.wrapping_add(step) == y);
                if look.rows == 0 {
                    continue;
                } else if takes_all
                    || self.belongs(y, model, is_next) && (captions == 0 || look.has(COLOR | RULE | UPRIGHT))
                {
                    (edge, captions, self.claims[y]) = (y, 0, Claim::Taken);
                    model.kinds |= look.kinds;
                } else if self.divides(y, edge)
                    || (sheet.is_tiles
                        && (captions == LONGEST_CAPTION
                            || (edge == seed && model.rows == 1 && !model.has(BARE))))
                {
                    break;
                } else {
                    captions += 1;
                }
            }
            let is_near = sheet.is_tiles || captions > LONGEST_LEGEND || takes_all;
            let is_divider = y != edge && self.divides(y, edge);
            if is_near {
                edge
            } else if is_divider {
                y.wrapping_sub(step)
            } else {
                y
            }
        });
        first..last + 1
    }

    /// Whether a line that is no row ends the grid. In a drawing, an indented one is a label.
    fn divides(&self, y: usize, row: usize) -> bool {
        let (line, indent) =
            (self.sheet.line(y), |y: usize| indent(self.sheet.lines[y].span.of(self.sheet.text())).len());
        let is_size =
            is_numbers(line) && (self.sheet.is_tiles || numbers(line).filter(|&side| side > 1).count() == 2);
        (is_size || roles::is_heading(line)) && (self.sheet.is_tiles || indent(y) <= indent(row))
    }

    /// Whether a line is a row of the grid that the model describes. A caption gives itself away by
    /// a kind of character that the rows do not have.
    fn belongs(&self, y: usize, model: Look<'a>, is_next: bool) -> bool {
        let (line, mut look) = (self.sheet.line(y), self.looks[y]);
        if !self.sheet.is_tiles {
            return look.is_row(false);
        } else if is_bar(model.separator) && is_rule(line) {
            return true;
        } else if look.separator != model.separator {
            look = Look::of_row(self.sheet, &self.sheet.lines[y], model.separator);
        }
        // Without a mark for bare table, a space may be one.
        let is_gap = !(model.has(BARE) || (look.has(WORD) && model.rows > 1));
        let new = look.kinds & !model.kinds & !if is_gap { SPACE } else { 0 };
        let is_alike = look.width == model.width && (new & SPACE == 0 || !model.separator.is_empty());
        let has_new_sort = model.has(COLOR) && SORTS.iter().any(|&sort| look.has(sort) && !model.has(sort));
        if !look.has(COLOR) {
            // Not an underline, nor a bracket.
            new & (STRAY | COLON | SPACE) == 0 && (new & (DASH | LONG) == 0 || !model.has(BARE))
        } else if (has_new_sort && !is_next) || (!(is_alike && look.has(BARE)) && roles::is_heading(line)) {
            false
        } else if is_numbers(line) && model.separator != "\t" {
            let is_size = has_new_sort && look.width == 2 && !look.has(BARE);
            let is_short =
                !is_alike && (has_new_sort || new & SPACE != 0 || line.len() < 4 || look.width == 1);
            new & (NUMERAL | SPACE | STRAY) == 0
                || !model.has(COLOR)
                || !(is_size && model.separator == " " || is_short || is_ruler(line))
        } else if model.separator.is_empty() {
            let known = if model.has(COLOR) || (look.has(WORD) && !is_alike) { 0 } else { COLOR };
            let has_cells = match is_alike {
                true => !look.has(WORD | SHOUT | COLON) || look.has(BARE) || new == CAPITAL | SHOUT,
                false => look.has(BARE) && !look.has(WORD) && new & (COLON | SPACE) == 0,
            };
            // A remark after a row must not cost the row. It gets a warning later.
            let head = line.split(' ').next().unwrap_or(line);
            let has_remark = head.len() == model.width.into() && kinds(head) & (!model.kinds | BARE) == BARE;
            new & !known & (COLOR | COLON | STRAY | SPACE) == 0 || has_cells || has_remark
        } else {
            // A spreadsheet pads its title with empty cells, and names every column in its header.
            let is_title = look.filled == 1 && new & (WORD | SPACE) != 0
                || look.width == 1 && new & (LONG | STRAY) != 0 && !is_numbers(line) && model.has(BARE);
            let is_header = !look.has(BARE)
                && (new & WORD != 0 && !look.has(SHORT) || has_new_sort && !look.has(model.kinds & COLOR));
            let is_sentence = model.separator == " "
                && !is_alike
                && look.has(WORD | SHOUT)
                && (model.has(BARE) || new & COLOR != 0);
            new & COLON == 0 && !(model.has(COLOR) && is_header) && !is_title && !is_sentence
        }
    }

    /// Some lines as a grid, with notes on the captions among and around them.
    fn candidate(&self, rows: Range<usize>, least: i32) -> Candidate<'a> {
        let sheet = self.sheet;
        let (mut lines, mut captions, mut notes) =
            (sheet.lines[rows.clone()].to_vec(), Vec::new(), Vec::new());
        let is_filled = |y: usize| !sheet.line(y).is_empty();
        let is_free = |y: usize| sheet.is_tiles && self.claims[y] == Claim::Free && is_filled(y);
        for y in rows.clone().filter(|&y| is_free(y)) {
            lines[y - rows.start].span.end = sheet.lines[y].span.start;
            captions.push(sheet.place(sheet.extent(y, y)));
            if notes.is_empty() {
                notes.push(self.skipped(
                    y,
                    "a caption between rows",
                    1,
                    is_filled(y - 1) && is_filled(y + 1),
                ));
            }
        }
        if rows.start > 0 {
            notes.push(self.skipped(0, "a title or size line", rows.start, false));
        }
        if let Some(y) = (rows.end..sheet.lines.len()).find(|&y| is_filled(y)) {
            // Right under the rows, a line with nothing else to say may be one that is half typed.
            let look = self.looks[y];
            let is_bare = look.separator.is_empty() && look.has(COLOR) && look.kinds & !(COLOR | BARE) == 0;
            let is_close = y == rows.end
                && is_free(y)
                && is_bare
                && self.claims[rows.start.saturating_sub(1)] != Claim::Size;
            notes.push(self.skipped(y, "a footer", sheet.lines.len() - y, is_close));
        }
        let (candidate, role) = (Candidate::new(sheet.with(lines)), roles::of_heading(sheet, rows.start));
        Candidate { score: candidate.score.max(least), role, captions, notes, ..candidate }
    }

    fn skipped(&self, y: usize, what: &str, lines: usize, is_close: bool) -> Note {
        let more =
            if lines > 1 { format!(", with {}", counted(lines - 1, "more line")) } else { String::new() };
        let line = self.sheet.line(y);
        let note = self.sheet.guess("caption", line, &format!("Skipped {} as {what}{more}.", quoted(line)));
        Note { severity: if is_close { Severity::Warning } else { Severity::Info }, ..note }
    }
}
