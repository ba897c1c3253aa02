//! Tiles: which values are bare table, and which spellings are one colour.

use super::glyphs::for_each_glyph;
use super::sheet::Wrapping;
use super::spellings::{look_alikes, number};
use super::{BLANK, COVERED, Reading, Symbol};
use crate::note::{Note, Overrule, quoted};
use crate::numbering::Numbering;
use crate::options::{Options, Read};
use crate::source::Span;

/// A spreadsheet's empty cell.
const WRITES_NOTHING: Symbol = COVERED;

/// A symbol as it was typed.
struct Value {
    typed: Symbol,
    /// Its text without letter case or emoji style.
    folded: Symbol,
    first_cell: u32,
    /// [`BLANK`], or the symbol for its colour.
    settled: Symbol,
    /// Whether an earlier value has the same colour.
    is_merged: bool,
}

/// Turns bare table into [`BLANK`] and each colour into one symbol, and says what was guessed.
pub fn settle(reading: &mut Reading, options: &Options, notes: &mut Vec<Note>) {
    let is_auto = options.read == Read::Auto;
    let mut index = Index::default();
    let mut values = census(reading, is_auto, &mut index);
    let mut listed = Vec::new();
    for value in options.empty.iter().flatten() {
        listed.push(reading.symbols.intern(&if is_auto { fold(value) } else { value.clone() }));
    }
    match options.empty {
        Some(_) => values.iter_mut().filter(|value| listed.contains(&value.folded)).for_each(Value::clear),
        None => guess_bare(reading, &mut values, notes),
    }
    merge_spellings(reading, &mut values, notes);
    if is_auto {
        notes.extend(stray_character(reading, &values));
        notes.extend(two_spellings(reading, &values));
    }
    choose_blanks(reading, &values, options.empty.as_deref());
    for cell in reading.cells.cells.iter_mut().filter(|cell| **cell != BLANK) {
        *cell = values[index.of(*cell)].settled;
    }
}

impl Value {
    fn clear(&mut self) {
        self.settled = BLANK;
    }

    fn text(&self, reading: &Reading) -> String {
        reading.symbols.text(self.folded)
    }

    fn place(&self, reading: &Reading) -> Span {
        reading.places.span(reading.cells.point_of(self.first_cell as usize))
    }
}

fn guess_bare(reading: &Reading, values: &mut [Value], notes: &mut Vec<Note>) {
    let tier_of = |value: &Value| bare_tier(&value.text(reading));
    let lowest = values.iter().filter_map(tier_of).filter(|&tier| tier > 0).min();
    // Dark squares by themselves are a picture.
    let lowest = lowest.filter(|&tier| tier < DARK || values.iter().any(|value| tier_of(value).is_none()));
    let (mut bare, mut names, mut guessed, mut doubtful) = (Vec::new(), String::new(), None, None);
    for value in values {
        let (text, place) = (value.text(reading), value.place(reading));
        match bare_tier(&text) {
            Some(tier) if tier == 0 || Some(tier) == lowest => {
                value.clear();
                guessed = guessed.or((text != "-").then_some(place));
                if bare.len() < 4 {
                    names.extend([if bare.is_empty() { "" } else { " and " }, &quoted(&text)]);
                }
                bare.push(text);
            }
            Some(_) => doubtful = doubtful.or(Some((text, place))),
            None => {}
        }
    }
    let mut say = |place, message: String, empty| {
        let overrule = Overrule { empty: Some(empty), ..Overrule::default() };
        notes.push(Note::info("bare-table", place, &message).overruled_by(overrule));
    };
    if let Some(place) = guessed {
        say(place, format!("Read {names} as bare table."), vec!["-".into()]);
    }
    if let Some((text, place)) = doubtful {
        let message = format!("Read {} as a colour, not as bare table.", quoted(&text));
        bare.push(text);
        say(place, message, bare);
    }
}

/// A letter becomes a capital, and a word is spelt as it first was.
fn merge_spellings(reading: &mut Reading, values: &mut [Value], notes: &mut Vec<Note>) {
    let (mut numbering, mut colors, mut merged) = (Numbering::default(), Vec::new(), None);
    for value in values.iter_mut().filter(|value| value.settled != BLANK) {
        let number = numbering.number(value.folded, |_| true);
        value.is_merged = number < colors.len();
        if value.is_merged {
            merged = merged.or(Some(value.place(reading)));
        } else if is_word(&value.text(reading)) {
            reading.symbols.has_words = true;
            colors.push(value.typed);
        } else {
            colors.push(value.folded);
        }
        value.settled = colors[number];
    }
    let message = "Letters that differ only in case or width were read as one colour.";
    notes.extend(merged.map(|place| Note::guess("letter-case", place, message)));
}

/// Punctuation among letters is more likely left over from some wrapping than a colour.
fn stray_character(reading: &Reading, values: &[Value]) -> Option<Note> {
    let find = |wanted: &dyn Fn(char) -> bool| {
        values.iter().find(|value| value.settled != BLANK && value.text(reading).contains(wanted))
    };
    let (stray, message) = match find(&|c| c == char::REPLACEMENT_CHARACTER) {
        Some(lost) => (lost, "A character here was lost in decoding. Save the text as UTF-8.".into()),
        None => {
            find(&char::is_alphanumeric)?;
            let stray = find(&|c| "\"'`“”‘’[]{}(),;:=/\\|<>".contains(c) && !reading.separator.contains(c))?;
            (
                stray,
                format!(
                    "{} was read as a colour. If it is not one, delete it.",
                    quoted(&stray.text(reading))
                ),
            )
        }
    };
    Some(Note::warning("stray-character", stray.place(reading), &message))
}

fn two_spellings(reading: &Reading, values: &[Value]) -> Option<Note> {
    let colors: Vec<&Value> =
        values.iter().filter(|value| value.settled != BLANK && !value.is_merged).collect();
    let [first, second] = look_alikes(colors.len(), &|i| colors[i].text(reading))?.map(|i| colors[i]);
    let [a, b] = [first, second].map(|value| quoted(&reading.symbols.text(value.typed)));
    let message = format!(
        "{a} and {b} are written in different ways, so they are two colours. Write numbers and accents in one way throughout."
    );
    Some(Note::warning("two-spellings", second.place(reading), &message))
}

/// Settles how bare table is written, in the text itself and in a tile's own.
fn choose_blanks(reading: &mut Reading, values: &[Value], listed: Option<&[String]>) {
    let mut typed = None;
    for value in values.iter().filter(|value| value.settled == BLANK) {
        typed = typed.filter(|&first| first != ' '.into()).or(Some(value.typed));
    }
    let first_listed = listed.and_then(<[_]>::first).map(|value| reading.symbols.intern(value));
    let dash_is_color = listed.is_some_and(|listed| !listed.contains(&"-".into()));
    let unmarked = match reading.separator.as_str() {
        "," | ";" | "\t" if reading.wrapping == Wrapping::Lines && !dash_is_color => WRITES_NOTHING,
        _ => if dash_is_color { ' ' } else { '-' }.into(),
    };
    reading.blank = typed.or(first_listed).unwrap_or(unmarked);
    if dash_is_color && (first_listed.is_some() || values.iter().any(|value| value.typed == '-'.into())) {
        reading.stand_in = reading.blank;
        reading.symbols.has_words |= is_word(&reading.symbols.text(reading.blank));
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

fn census(reading: &mut Reading, folds: bool, index: &mut Index) -> Vec<Value> {
    let mut values = Vec::new();
    for (first_cell, &typed) in (0..).zip(&reading.cells.cells).filter(|&(_, &typed)| typed != BLANK) {
        if index.of(typed) == values.len() {
            let folded =
                if folds { reading.symbols.intern(&fold(&reading.symbols.text(typed))) } else { typed };
            values.push(Value { typed, folded, first_cell, settled: typed, is_merged: false });
        }
    }
    values
}

/// Narrow capitals for the Latin, Greek and Cyrillic letters. The full Unicode table is too large to ship.
fn fold(value: &str) -> String {
    let capital = |c: char| match c {
        'a'..='z' | 'à'..='ö' | 'ø'..='þ' | 'α'..='ρ' | 'σ'..='ω' | 'а'..='я' => {
            char::from_u32(c as u32 - 32)
        }
        '０'..='９' | 'Ａ'..='Ｚ' => char::from_u32(c as u32 - 0xFEE0),
        'ａ'..='ｚ' => char::from_u32(c as u32 - 0xFF00),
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
        " " | "NULL" | "NONE" | "NIL" | "NA" | "N/A" | "NAN" => Some(0),
        _ if value.chars().all(|c| "-._·－・⬜◻◽▫□⚪○░".contains(c)) => Some(1),
        _ if value == "FALSE" || number(value).as_deref() == Some("0") => Some(2),
        "⬛" | "◼" | "⚫" => Some(DARK),
        _ => None,
    }
}
