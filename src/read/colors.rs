//! Tiles: which values are bare table, and which spellings are one colour.

use super::glyphs::for_each_glyph;
use super::{BLANK, Reading, Symbol};
use crate::note::{Note, Overrule, quoted};
use crate::numbering::Numbering;
use crate::options::{Options, Read};
use crate::source::Span;

/// A symbol as it was typed.
struct Value {
    typed: Symbol,
    /// The same without letter case or emoji style.
    folded: Symbol,
    first_cell: u32,
}

/// Turns bare table into [`BLANK`] and each colour into one symbol, and says what was guessed.
pub fn settle(reading: &mut Reading, options: &Options, notes: &mut Vec<Note>) {
    let mut values = census(reading, options.read == Read::Auto);
    let text = |value: &Value| reading.symbols.text(value.folded);
    let place = |value: &Value| reading.places.span(reading.cells.point_of(value.first_cell as usize));
    let listed: Option<Vec<String>> = options.empty.as_ref().map(|empty| {
        empty
            .iter()
            .map(|value| if options.read == Read::Auto { fold(value) } else { value.clone() })
            .collect()
    });
    let tier = values.iter().filter_map(|value| bare_tier(&text(value))).filter(|&tier| tier > 0).min();
    let tier =
        tier.filter(|&tier| tier < DARK || values.iter().any(|value| bare_tier(&text(value)).is_none()));
    let is_bare = |value: &Value| match &listed {
        Some(listed) => listed.contains(&text(value)),
        None => bare_tier(&text(value)).is_some_and(|own| own == 0 || Some(own) == tier),
    };
    let bare: Vec<&Value> = values.iter().filter(|value| is_bare(value)).collect();
    let colors = || values.iter().filter(|value| !is_bare(value));

    if let Some(guessed) = bare.iter().find(|value| text(value) != "-").filter(|_| listed.is_none()) {
        let names: Vec<String> = bare.iter().take(4).map(|value| quoted(&text(value))).collect();
        let message = format!("Read {} as bare table.", names.join(" and "));
        let overrule = Overrule { empty: Some(vec!["-".into()]), ..Overrule::default() };
        notes.push(Note::info("bare-table", place(guessed), &message).overruled_by(overrule));
    }
    if let Some(doubtful) = colors().find(|value| listed.is_none() && bare_tier(&text(value)).is_some()) {
        let empty = bare.iter().copied().chain([doubtful]).map(text).collect();
        let message = format!("Read {} as a colour, not as bare table.", quoted(&text(doubtful)));
        let overrule = Overrule { empty: Some(empty), ..Overrule::default() };
        notes.push(Note::info("bare-table", place(doubtful), &message).overruled_by(overrule));
    }
    let mut spellings = Numbering::default();
    let merged = (0..).zip(colors()).find(|(count, value)| spellings.number(value.folded, |_| true) < *count);
    if let Some((_, value)) = merged {
        notes.push(Note::guess(
            "letter-case",
            place(value),
            "Capital and small letters were read as one colour.",
        ));
    }
    let is_stray = |value: &&Value| text(value).contains(|c| "\"'`“”‘’[]{}(),;:=/\\|<>\u{FFFD}".contains(c));
    let has_letters =
        colors().any(|value| text(value).contains(|c: char| c.is_alphanumeric() || c == '\u{FFFD}'));
    if let Some(stray) = colors().find(is_stray).filter(|_| has_letters && options.read == Read::Auto) {
        let message = match text(stray) {
            lost if lost.contains('\u{FFFD}') => {
                "A character here was lost in decoding. Save the text as UTF-8.".into()
            }
            mark => format!("{} was read as a colour. If it is not one, delete it.", quoted(&mark)),
        };
        notes.push(Note::warning("stray-character", place(stray), &message));
    }

    let has_words = colors().any(|value| is_word(&text(value)));
    let own_blank = bare
        .iter()
        .map(|value| value.typed)
        .find(|&typed| typed != ' '.into())
        .or(bare.first().map(|value| value.typed));
    let settled: Vec<Symbol> =
        values.iter().map(|value| if is_bare(value) { BLANK } else { value.folded }).collect();
    let first_listed =
        options.empty.as_ref().and_then(|empty| empty.first()).map(|value| reading.symbols.intern(value));
    let dash_is_color = listed.is_some_and(|listed| !listed.contains(&"-".into()));
    let fallback = if dash_is_color { ' ' } else { '-' };
    reading.blank = own_blank.or(first_listed).unwrap_or(fallback.into());
    reading.stand_in = if dash_is_color && (first_listed.is_some() || settled.contains(&'-'.into())) {
        reading.blank
    } else {
        '-'.into()
    };
    reading.symbols.has_words = has_words || is_word(&reading.symbols.text(reading.stand_in));

    values.iter_mut().zip(settled).for_each(|(value, symbol)| value.folded = symbol);
    let mut index = Index::default();
    values.iter().for_each(|value| _ = index.of(value.typed));
    for cell in reading.cells.cells.iter_mut().filter(|cell| **cell != BLANK) {
        *cell = values[index.of(*cell)].folded;
    }
}

/// Numbers symbols in order of first appearance, with a short cut for the one seen before.
#[derive(Default)]
struct Index {
    numbering: Numbering,
    recent: [(Symbol, u32); 32],
}

impl Index {
    #[inline(always)]
    fn of(&mut self, symbol: Symbol) -> usize {
        let recent = &mut self.recent[(symbol ^ symbol >> 5) as usize % 32];
        if recent.0 != symbol {
            *recent = (symbol, self.numbering.number(symbol, |_| true) as u32);
        }
        recent.1 as usize
    }
}

fn census(reading: &mut Reading, folds: bool) -> Vec<Value> {
    let mut index = Index::default();
    let mut values = Vec::new();
    for (first_cell, &typed) in (0..).zip(&reading.cells.cells).filter(|&(_, &typed)| typed != BLANK) {
        if index.of(typed) == values.len() {
            let folded =
                if folds { reading.symbols.intern(&fold(&reading.symbols.text(typed))) } else { typed };
            values.push(Value { typed, folded, first_cell });
        }
    }
    values
}

/// Capitals for the Latin, Greek and Cyrillic letters. The full Unicode table is too large to ship.
fn fold(value: &str) -> String {
    let capital = |c: char| match c {
        'a'..='z' | 'à'..='ö' | 'ø'..='þ' | 'α'..='ρ' | 'σ'..='ω' | 'а'..='я' => {
            char::from_u32(c as u32 - 32)
        }
        'ѐ'..='џ' => char::from_u32(c as u32 - 80),
        'Ā'..='į' | 'Ŋ'..='ŷ' => char::from_u32(c as u32 & !1),
        'Ĺ'..='ň' | 'Ź'..='ž' => char::from_u32((c as u32 - 1) | 1),
        _ => Some(c),
    };
    value.chars().filter(|c| !matches!(c, '\u{FE0E}' | '\u{FE0F}')).filter_map(capital).collect()
}

fn is_word(value: &str) -> bool {
    let mut glyphs = 0;
    for_each_glyph(value, Span::new(0, value.len()), false, &mut |_, _| glyphs += 1);
    glyphs > 1
}

const DARK: u8 = 3;

/// How surely a value means bare table. Tier 0 always does. Of the others only the lowest that
/// occurs does: beside `-`, a `0` is a colour.
fn bare_tier(value: &str) -> Option<u8> {
    match value {
        " " | "NULL" | "NONE" | "NIL" => Some(0),
        _ if value.chars().all(|c| "-._·⬜◻◽▫□⚪░".contains(c)) => Some(1),
        "0" | "00" | "0.0" | "0." | "FALSE" => Some(2),
        "⬛" | "◼" | "⚫" => Some(DARK),
        _ => None,
    }
}
