//! Runs of rows among other lines. The lines most like a grid go first, and each gathers the lines
//! around it that are made as it is.

use super::{Candidate, Claim, sized};
use crate::note::{Note, Severity, counted, quoted};
use crate::read::alphabet::*;
use crate::read::cut::{is_bar, is_rule};
use crate::read::lines::{Line, indent};
use crate::read::look::Look;
use crate::read::roles::{self, Role};
use crate::read::score::{BEST, POSSIBLE, SURE};
use crate::read::sheet::Sheet;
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
    let look = |(line, &claim): (&Line<'a>, _)| {
        Look::of(sheet, if claim == Claim::Taken { &[] } else { std::slice::from_ref(line) })
    };
    let mut runs = Runs { sheet, looks: sheet.lines.iter().zip(&claims).map(look).collect(), claims };
    let mut found = Vec::new();
    if sheet.is_tiles && !sheet.keeps("caption") {
        for rows in sized::cases(sheet, &runs.looks) {
            runs.claims[rows.clone()].fill(Claim::Taken);
            runs.claims[rows.start - 1] = Claim::Size;
            let (role, case) = (roles::of_heading(sheet, rows.start - 1), runs.candidate(rows, SURE));
            found.push(Candidate { role: role.or(Role::Input), is_framed: true, ..case });
        }
    }
    // A rule or a ruler must wait for the rows.
    let most = |y: usize| {
        if runs.looks[y].has(SIGN | DIGIT)
            && (is_rule(sheet.line(y)) || runs.looks[y].is_ruler(sheet.line(y)))
        {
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
                let mut candidate = runs.candidate(rows.clone(), score.into());
                // Captions that are kept have no say in how the rows are cut.
                if sheet.keeps("caption") && candidate.look.separator.is_empty() {
                    candidate.look.separator = runs.looks[y].separator;
                }
                found.push(candidate);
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
        let (mut model, claim) = (self.seed(seed), self.claims[seed]);
        self.claims[seed] = Claim::Taken;
        let last = self.grow(seed, 1, claim, &mut model);
        self.grow(seed, -1, claim, &mut model)..last + 1
    }

    /// Walks up or down through lines with the same claim, and gives the last that belongs.
    fn grow(&mut self, seed: usize, step: isize, claim: Claim, model: &mut Look<'a>) -> usize {
        let is_tiles = self.sheet.is_tiles;
        let takes_all = claim == Claim::Kept || self.sheet.keeps("caption");
        let (mut y, mut edge, mut captions) = (seed, seed, 0);
        while self.claims.get(y.wrapping_add_signed(step)) == Some(&claim) {
            let (look, touches) = (self.looks[y.wrapping_add_signed(step)], y == edge);
            let is_slight = edge == seed && model.rows == 1 && !model.has(BARE);
            let next = y.wrapping_add_signed(step);
            if look.rows == 0 {
                // Blank lines part nothing.
            } else if takes_all
                || (self.belongs(next, *model, touches)
                    && (captions == 0 || !is_tiles || look.has(COLOR) || look.is_as_wide(*model)))
            {
                (edge, captions, self.claims[next]) = (next, 0, Claim::Taken);
                model.kinds |= look.kinds;
            } else if self.divides(next, edge) || (is_tiles && (captions == LONGEST_CAPTION || is_slight)) {
                break;
            } else {
                captions += 1;
            }
            y = next;
        }
        if is_tiles || takes_all || captions > LONGEST_LEGEND { edge } else { y }
    }

    /// Whether a line that is no row ends the grid. In a drawing, an indented one is a label.
    fn divides(&self, y: usize, row: usize) -> bool {
        let (line, indent) = (self.sheet.line(y), |y: usize| indent(self.sheet.lines[y].text).len());
        let is_size =
            is_numbers(line) && (self.sheet.is_tiles || numbers(line).filter(|&side| side > 1).count() == 2);
        (is_size || roles::is_heading(line)) && (self.sheet.is_tiles || indent(y) <= indent(row))
    }

    fn belongs(&self, y: usize, model: Look<'a>, touches: bool) -> bool {
        let (line, mut look) = (self.sheet.line(y), self.looks[y]);
        if !self.sheet.is_tiles {
            return look.is_row(false);
        } else if look.separator != model.separator {
            look = Look::cut(self.sheet, &self.sheet.lines[y..=y], model.separator);
        }
        (is_bar(model.separator) && is_rule(line)) || model.fit(line, look, touches) > 0
    }

    /// Some lines as a grid, with notes on the captions among and around them.
    fn candidate(&self, rows: Range<usize>, least: i32) -> Candidate<'a> {
        let (sheet, mut lines) = (self.sheet, self.sheet.lines[rows.clone()].to_vec());
        let is_filled = |&y: &usize| !sheet.line(y).is_empty();
        let is_free = |y: &usize| sheet.is_tiles && self.claims[*y] == Claim::Free && is_filled(y);
        let among: Vec<usize> = rows.clone().filter(is_free).collect();
        among.iter().for_each(|y| lines[y - rows.start].clear());
        let mut candidate = Candidate::new(sheet.with(lines));
        candidate.score = candidate.score.max(least);
        candidate.role = roles::of_heading(sheet, rows.start);
        candidate.captions = among.iter().map(|&y| sheet.place(sheet.line(y))).collect();

        let notes = &mut candidate.notes;
        if let Some(&y) = among.first() {
            notes.push(self.skipped(y, "a caption between rows", 1, [y - 1, y + 1].iter().all(is_filled)));
        }
        if let Some(y) = rows.start.checked_sub(1) {
            // Digits may count up by chance.
            let is_close = self.looks[y].is_ruler(sheet.line(y))
                && !self.looks[y].has(LETTER)
                && candidate.look.has(DIGIT);
            notes.push(self.skipped(0, "a title, header or size line", rows.start, is_close && is_free(&y)));
        }
        if let Some(y) = (rows.end..sheet.lines.len()).find(is_filled) {
            // Right under the rows, a line with nothing else to say may be one that is half typed.
            let look = self.looks[y];
            let is_bare = look.separator.is_empty() && look.has(COLOR) && !look.has(!(COLOR | BARE));
            let is_sized = self.claims[rows.start.saturating_sub(1)] == Claim::Size;
            let is_close = y == rows.end && is_free(&y) && is_bare && !is_sized;
            notes.push(self.skipped(y, "a footer", sheet.lines.len() - y, is_close));
        }
        // With no captions, the lines around can only be those of other wrappings.
        notes.retain(|_| !sheet.keeps("caption"));
        candidate
    }

    fn skipped(&self, y: usize, what: &str, lines: usize, is_close: bool) -> Note {
        let more =
            if lines > 1 { format!(", with {}", counted(lines - 1, "more line")) } else { String::new() };
        let line = self.sheet.line(y);
        let note = self.sheet.guess("caption", line, &format!("Skipped {} as {what}{more}.", quoted(line)));
        Note { severity: if is_close { Severity::Warning } else { Severity::Info }, ..note }
    }
}
