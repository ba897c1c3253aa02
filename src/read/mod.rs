//! Text to cells, keeping each cell's place in the text.
//!
//! Nothing here copies or changes the text. A [`Sheet`] is a list of spans, one for each row, and
//! each kind of wrapping narrows those spans. Then the rows are cut into cells.

mod captions;
mod cells;
mod colors;
mod comments;
pub mod contest;
mod fences;
mod fields;
mod glyphs;
mod literals;
mod odd_rows;
mod places;
mod prose;
mod rewrite;
mod sheet;
mod spacing;
mod spellings;
mod strings;
mod symbols;

pub use glyphs::for_each_glyph;
pub use places::Places;
pub use symbols::{BLANK, COVERED, Symbol, Symbols, character};

use crate::error::{Error, check_text_size};
use crate::grid::Grid;
use crate::note::Note;
use crate::options::{Choices, Options, Puzzle, Read};
use crate::source::Span;
use sheet::{Sheet, Wrapping};

pub struct Reading {
    /// For tiles, bare table is [`BLANK`] and each colour has one symbol. For pieces, space is blank.
    pub cells: Grid<Symbol>,
    pub symbols: Symbols,
    pub places: Places,
    /// How this text writes an empty cell.
    pub blank: Symbol,
    /// How a tile's own text writes one.
    pub stand_in: Symbol,
    /// Whether the text keeps to its contest's alphabet, which leaves nothing to guess.
    pub is_contest: bool,
    /// How many grids the text holds, and which of them this is.
    pub grids: usize,
    pub grid: usize,
    /// The text that is neither this grid nor its wrapping, in order.
    pub unread: Vec<Span>,
    /// With these, an edited text is read in the same way.
    pub choices: Choices,
    wrapping: Wrapping,
    /// What stands between cells; empty when each character is one.
    separator: String,
}

pub fn read(text: &str, options: &Options) -> Result<(Reading, Vec<Note>), Error> {
    read_with(text, options, &Choices::default())
}

pub fn read_with(text: &str, options: &Options, choices: &Choices) -> Result<(Reading, Vec<Note>), Error> {
    check_text_size(text.len())?;
    if choices.grid.is_some_and(|grid| grid > 0) {
        return Err(Error::bad_option("grid", "0, as this text has one grid"));
    }
    let is_tiles = options.puzzle == Puzzle::Tiles;
    if options.read == Read::Strict {
        contest::check_strictly(text, options.puzzle)?;
    }
    let overruled =
        is_tiles && options.read != Read::Strict && (options.empty.is_some() || options.separator.is_some());
    let in_alphabet = contest::first_stranger(text, options.puzzle).is_none();
    let is_contest = in_alphabet && !overruled;
    let guessing = options.read == Read::Auto && !in_alphabet;
    if !in_alphabet {
        glyphs::check_is_text(text)?;
    }

    let mut sheet = Sheet::new(text, options.read != Read::Plain || !is_tiles)?;
    if guessing {
        unwrap(&mut sheet, options.puzzle)?;
    }
    let separator = match (&options.separator, sheet.wrapping) {
        (Some(separator), _) if overruled => separator.clone(),
        (_, Wrapping::Arrays { commas }) => if commas { "," } else { " " }.into(),
        _ if guessing && is_tiles => fields::detect_separator(&mut sheet).into(),
        _ => String::new(),
    };

    let mut reading = match separator.as_str() {
        "" if is_tiles && is_contest => cells::from_glyphs(&sheet, spacing::as_typed(Puzzle::Tiles), b'-')?,
        "" => spacing::best_fit(&mut sheet, options.puzzle, guessing)?,
        _ => cells::from_fields(&sheet, &separator, guessing)?,
    };
    reading.choices = choices.clone();
    (reading.separator, reading.is_contest) = (separator, is_contest);
    if is_tiles {
        (reading.blank, reading.stand_in) = ('-'.into(), '-'.into());
        if !is_contest {
            colors::settle(&mut reading, options, &mut sheet.notes);
        }
        sheet.notes.extend(odd_rows::note(text, &reading));
    }
    // Reading plainly detects no separator, so overruling another guess must keep this one.
    if !reading.separator.is_empty() && sheet.wrapping == Wrapping::Lines {
        for overrule in sheet.notes.iter_mut().filter_map(|note| note.options.as_mut()) {
            if overrule.read.is_some() {
                overrule.separator = Some(reading.separator.clone());
            }
        }
    }
    Ok((reading, sheet.notes))
}

/// Takes off one wrapping after another: a fence may hold a comment that holds a literal.
fn unwrap(sheet: &mut Sheet, puzzle: Puzzle) -> Result<(), Error> {
    const MOST_LAYERS: usize = 8;
    for _ in 0..MOST_LAYERS {
        if !fences::open(sheet) && !comments::strip(sheet, puzzle) {
            break;
        }
        sheet.trim();
    }
    literals::open(sheet)?;
    sheet.trim();
    // Words around a diagram make no walls, so they can stay.
    if puzzle == Puzzle::Tiles && sheet.wrapping == Wrapping::Lines {
        captions::skip(sheet);
    }
    sheet.dedent();
    Ok(())
}
#[cfg(test)]
mod tests;
