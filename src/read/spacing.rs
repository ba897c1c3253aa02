//! How many cells each character takes, where that is open to doubt.
//!
//! A phone turns `--` into one long dash, but some people draw with long dashes. A terminal gives
//! `山` two columns, but some people pad it as one. The reading that lines up best wins.

use super::cells::from_glyphs;
use super::glyphs::{for_each_glyph, is_invisible, is_wide, next_tab_stop};
use super::sheet::Sheet;
use super::{Reading, Symbol, character};
use crate::error::Error;
use crate::note::Note;
use crate::options::Puzzle;
use crate::source::Span;

#[derive(Clone, Copy)]
pub struct Spacing {
    puzzle: Puzzle,
    tidy: bool,
    wide: i32,
    em_dash: i32,
    en_dash: i32,
}

/// The cells that a glyph makes.
pub enum Cells {
    Itself { width: i32 },
    Repeat(char, i32),
}

/// A character that software puts in place of what was typed.
#[derive(Clone, Copy, PartialEq)]
pub enum Substitute {
    Invisible,
    Space,
    EmDash,
    EnDash,
    Ellipsis,
}

pub fn substitute(glyph: &str) -> Option<Substitute> {
    match glyph.chars().next().filter(|&c| c != ' ' && c != '\t')? {
        '—' | '―' => Some(Substitute::EmDash),
        '‐'..='–' | '−' => Some(Substitute::EnDash),
        '…' => Some(Substitute::Ellipsis),
        c if is_invisible(c) => Some(Substitute::Invisible),
        c => c.is_whitespace().then_some(Substitute::Space),
    }
}

pub fn as_typed(puzzle: Puzzle) -> Spacing {
    Spacing {
        puzzle,
        tidy: false,
        wide: if puzzle == Puzzle::Pieces { 2 } else { 1 },
        em_dash: 2,
        en_dash: 1,
    }
}

impl Spacing {
    pub fn cells(self, glyph: &str, column: i32) -> Cells {
        let is_tiles = self.puzzle == Puzzle::Tiles;
        let width = if !glyph.is_ascii() && is_wide(glyph) { self.wide } else { 1 };
        // A dash of one column stays itself in a diagram, where it may be part of a label.
        let dashes =
            |count| if count == 1 && !is_tiles { Cells::Itself { width } } else { Cells::Repeat('-', count) };
        match substitute(glyph) {
            _ if glyph == "\t" => Cells::Repeat(' ', next_tab_stop(column) - column),
            Some(Substitute::Invisible) if self.tidy || !is_tiles => Cells::Repeat(' ', 0),
            Some(Substitute::Space) if self.tidy => Cells::Repeat(' ', width),
            Some(Substitute::EmDash) if self.tidy => dashes(self.em_dash),
            Some(Substitute::EnDash) if self.tidy => dashes(self.en_dash),
            Some(Substitute::Ellipsis) if self.tidy && is_tiles => Cells::Repeat('.', 3),
            _ => Cells::Itself { width },
        }
    }
}

/// Cuts rows into one cell for each column, trying each likely spacing.
pub fn best_fit(sheet: &mut Sheet, puzzle: Puzzle, tidy: bool) -> Result<Reading, Error> {
    let blank = if puzzle == Puzzle::Pieces { b' ' } else { 0 };
    let mut spacing = Spacing { tidy, ..as_typed(puzzle) };
    let mut best = from_glyphs(sheet, spacing, blank)?;
    if !tidy {
        return Ok(best);
    }

    // Where each kind of substitute, and then a wide character, is first seen.
    let mut firsts: [Option<Span>; 6] = [None; 6];
    for line in sheet.lines.iter().filter(|line| !line.span.of(sheet.text).is_ascii() || sheet.has_escapes())
    {
        for_each_glyph(sheet.text, line.span, sheet.has_escapes(), &mut |glyph, span| {
            if let Some(kind) = substitute(glyph).map(|kind| kind as usize).or(is_wide(glyph).then_some(5)) {
                firsts[kind].get_or_insert(span);
            }
        });
    }
    let [invisible, space, em_dash, en_dash, ellipsis, wide] = firsts;
    let mut consider = |change: &dyn Fn(Spacing) -> Spacing| {
        let other = change(spacing);
        if let Some(reading) =
            from_glyphs(sheet, other, blank).ok().filter(|other| fit(other, puzzle) > fit(&best, puzzle))
        {
            (best, spacing) = (reading, other);
        }
    };
    if em_dash.or(en_dash).is_some() {
        for (em_dash, en_dash) in [(1, 1), (2, 2), (3, 2)] {
            consider(&|spacing| Spacing { em_dash, en_dash, ..spacing });
        }
    }
    if wide.is_some() && puzzle == Puzzle::Pieces {
        consider(&|spacing| Spacing { wide: 1, ..spacing });
    }

    let dashes = "-".repeat(if em_dash.is_some() { spacing.em_dash } else { spacing.en_dash } as usize);
    let is_narrow = puzzle == Puzzle::Pieces && spacing.wide == 1;
    for (place, code, message) in [
        (em_dash.or(en_dash), "long-dash", &*format!("Read each long dash as “{dashes}”.")),
        (ellipsis.filter(|_| puzzle == Puzzle::Tiles), "ellipsis", "Read each “…” as three dots."),
        (invisible, "invisible", "Skipped invisible characters, such as a zero-width space here."),
        (space, "odd-space", "Read no-break and other special spaces as plain ones."),
        (
            wide.filter(|_| is_narrow),
            "narrow",
            "Wide characters were given one column, as the walls line up that way.",
        ),
    ] {
        sheet.notes.extend(place.map(|place| Note::guess(code, place, message)));
    }
    Ok(best)
}

/// How well a reading lines up: rows of equal length for tiles, stacked upright walls for pieces.
fn fit(reading: &Reading, puzzle: Puzzle) -> usize {
    let Reading { cells, places, .. } = reading;
    if puzzle == Puzzle::Tiles {
        return (1..cells.size.y).filter(|&y| places.row_end(y) == places.row_end(y - 1)).count();
    }
    let is_upright = |&symbol: &Symbol| {
        matches!(character(symbol), '|' | '+' | '│'..='═' | '║'..='╿') && symbol != '═'.into()
    };
    let below = cells.cells.iter().skip(cells.size.x as usize);
    cells.cells.iter().zip(below).filter(|(upper, lower)| is_upright(upper) && is_upright(lower)).count()
}
