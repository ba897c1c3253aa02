//! Lines around a layout of tiles that are not rows of it: titles, size lines and footers.

use super::Reading;
use super::sheet::Sheet;
use crate::grid::point;
use crate::note::{Note, counted, quoted};
use crate::source::Span;

/// How many lines at each end may be captions.
const REACH: usize = 6;

/// Whether a line has a word in it: three different letters in a row.
pub fn is_prose(line: &str) -> bool {
    let mut last = [' '; 2];
    line.chars().any(|c| {
        let is_third =
            c.is_alphabetic() && last.iter().all(|&l| l.is_alphabetic() && l != c) && last[0] != last[1];
        last = [last[1], c];
        is_third
    })
}

/// Which characters some lines use. All those beyond ASCII count as two: letters, and the rest.
#[derive(Clone, Copy, Default)]
struct Alphabet(u128);

impl Alphabet {
    const UPPER: u128 = ((1 << 26) - 1) << b'A';
    const LOWER: u128 = ((1 << 26) - 1) << b'a';
    const DIGITS: u128 = ((1 << 10) - 1) << b'0';
    const OTHER_LETTERS: u128 = 1;
    const OTHER_SYMBOLS: u128 = 2;
    const SPACE: u128 = 1 << b' ';
    const COLON: u128 = 1 << b':' | 1 << b'=';

    fn with(self, line: &str) -> Alphabet {
        Alphabet(line.chars().fold(self.0, |set, c| match c {
            '\0'..='\u{7F}' => set | 1 << c as u8,
            _ => set | if c.is_alphabetic() { Self::OTHER_LETTERS } else { Self::OTHER_SYMBOLS },
        }))
    }

    fn has_new(self, body: Alphabet, kind: u128) -> bool {
        self.0 & kind != 0 && body.0 & kind == 0
    }

    fn letters(self) -> u128 {
        self.0 & Self::UPPER | (self.0 & Self::LOWER) >> 32 | self.0 & Self::OTHER_LETTERS
    }
}

/// Drops the captions above and below, and says so.
pub fn skip(sheet: &mut Sheet) {
    let count = sheet.lines.len();
    let content = |y: usize| sheet.content(&sheet.lines[y]);
    let may_be_caption =
        |y: usize| is_prose(content(y)) || content(y).ends_with(':') || numbers(content(y)).is_some();
    if count < 2 || !(may_be_caption(0) || may_be_caption(count - 1)) {
        return;
    }
    // The body's alphabet comes from lines that cannot be captions, and from a typical line.
    let rows = || (0..count).filter(|&y| !content(y).is_empty());
    let near_end = |y: usize| y < REACH || y + REACH >= count;
    let sure = |&y: &usize| !near_end(y) || !may_be_caption(y);
    let middle = rows().filter(sure).nth(rows().filter(sure).count() / 2);
    let typical = content(middle.or(rows().nth(rows().count() / 2)).unwrap_or(0));
    let width = |line: &str| line.chars().count();
    let inner = |y: usize| 0 < y && y + 1 < count && width(content(y)) == width(typical);
    let body = rows()
        .filter(|y| sure(y) || inner(*y))
        .map(content)
        .fold(Alphabet::default().with(typical), Alphabet::with);

    let is_caption = |y: usize| {
        let (line, own) = (content(y), Alphabet::default().with(content(y)));
        let is_new = |kind| own.has_new(body, kind);
        if let Some(numbers) = numbers(line) {
            let is_size = |&number: &usize| {
                let is_width = number == width(typical) || number == cell_count(typical);
                is_width || (count - y).checked_sub(number).is_some_and(|others| (1..=3).contains(&others))
            };
            let is_row = cell_count(line) == cell_count(typical)
                && (numbers.len() > 1 || width(line) == width(typical));
            return is_new(Alphabet::DIGITS)
                && (is_new(Alphabet::SPACE)
                    || !is_row
                    || numbers.len() == 1 && body.0 & Alphabet::SPACE == 0 && width(line) > 3)
                || is_new(Alphabet::SPACE)
                || (y < 2 && !is_row && numbers.len() <= 3 && numbers.iter().take(2).all(is_size));
        }
        let is_strange = is_new(Alphabet::SPACE) || is_new(Alphabet::COLON);
        let has_new_letters =
            (own.letters() & !body.letters()).count_ones() > 1 || is_new(Alphabet::OTHER_LETTERS);
        let has_new_kind = [Alphabet::UPPER, Alphabet::LOWER, Alphabet::OTHER_LETTERS, Alphabet::DIGITS]
            .into_iter()
            .any(is_new);
        let has_bare_cell = line.contains(['-', '.']) && !line.contains(' ');
        let is_row = width(line) == width(typical)
            || has_bare_cell
            || (cell_count(line) > 1 && cell_count(line) == cell_count(typical) && is_prose(typical));
        may_be_caption(y)
            && (is_new(Alphabet::COLON) || has_new_letters && (is_strange || has_new_kind && !is_row))
    };
    // A rule under a title goes with it.
    let is_rule = |y: usize| {
        content(y).len() > 2 && content(y).chars().all(|c| c == '=' && body.0 & Alphabet::COLON != 0)
    };
    let is_skipped =
        |&y: &usize| content(y).is_empty() || is_caption(y) || (y > 0 && is_rule(y) && is_caption(y - 1));
    let start = (0..REACH.min(count - 1)).take_while(is_skipped).count();
    let end = count - (start + 1..count).rev().take(REACH).take_while(is_skipped).count();

    let mut notes = Vec::new();
    for (skipped, what) in [(0..start, "a title or size line"), (end..count, "a footer")] {
        let mut lines = skipped.map(content).filter(|line| !line.is_empty());
        if let Some(first) = lines.next() {
            let more = match lines.count() {
                0 => String::new(),
                more => format!(", with {}", counted(more, "more line")),
            };
            let message = format!("Skipped {} as {what}{more}.", quoted(first));
            notes.push(Note::guess("caption", Span::within(sheet.text, first), &message));
        }
    }
    sheet.notes.append(&mut notes);
    sheet.keep(start, end);
    sheet.trim();
}

fn cells(line: &str) -> impl Iterator<Item = &str> {
    line.split([' ', '\t', ',', ';', 'x', '×']).filter(|cell| !cell.is_empty())
}

fn cell_count(line: &str) -> usize {
    line.split([' ', '\t', ',', ';']).filter(|cell| !cell.is_empty()).count()
}

/// The numbers on a line that holds nothing else, as a size line or a ruler does.
fn numbers(line: &str) -> Option<Vec<usize>> {
    let number = |cell: &str| {
        cell.bytes().all(|byte| byte.is_ascii_digit()).then(|| cell.parse().unwrap_or(usize::MAX))
    };
    cells(line).map(number).collect::<Option<Vec<_>>>().filter(|numbers| !numbers.is_empty())
}

/// Says that short rows were padded, and warns of an odd first or last row that may be a caption.
pub fn uneven_rows(text: &str, reading: &Reading) -> Option<Note> {
    let (places, height) = (&reading.places, reading.cells.size.y);
    let short = (0..height).find(|&y| places.row_end(y) < reading.cells.size.x)?;
    let is_caption = |y: i32| {
        let row = places.row_span(y).of(text);
        let neighbor = (y - 1..=y + 1).find(|&other| other != y && (0..height).contains(&other));
        let has_bare_cell = (0..places.row_end(y)).any(|x| reading.cells[point(x, y)] == super::BLANK);
        neighbor.is_some_and(|other| places.row_end(other) != places.row_end(y))
            && (is_prose(row) && (!has_bare_cell || row.contains(' ')) && reading.blank != ' '.into()
                || row.len() > 3 && row.contains(char::is_lowercase) && row.contains(' ') && is_prose(row)
                || y == 0 && numbers(row).is_some())
    };
    if let Some(y) = [0, height - 1].into_iter().find(|&y| is_caption(y)) {
        let message = "This line is not as long as the next row, but was read as one. If it is a title or a footer, delete it.";
        return Some(Note::warning("odd-row", places.row_span(y), message));
    }
    // Where spaces are bare table, nobody types the last ones.
    (reading.blank != ' '.into()).then(|| {
        let end = places.row_span(short).end;
        Note::info(
            "short-rows",
            Span { start: end, end },
            "Some rows are short. The rest of each is bare table.",
        )
    })
}
