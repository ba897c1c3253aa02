//! Tells writing from rows of cells, by the kinds of character in a line.

/// A set of the constants below.
pub type Kinds = u8;

pub const CAPITAL: Kinds = 1;
pub const SMALL: Kinds = 2;
/// A letter beyond ASCII.
pub const FOREIGN: Kinds = 4;
pub const DIGIT: Kinds = 8;
pub const SPACE: Kinds = 16;
/// What follows a name, as in `Input:` and `n = 5`.
pub const COLON: Kinds = 32;
/// A mark for bare table, or between or around cells.
pub const FILLER: Kinds = 64;
pub const SIGN: Kinds = 128;

pub fn kinds(line: &str) -> Kinds {
    let mut kinds = 0;
    for c in line.chars() {
        kinds |= match c {
            'A'..='Z' => CAPITAL,
            'a'..='z' => SMALL,
            '1'..='9' => DIGIT,
            ' ' => SPACE,
            ':' | '=' | '：' => COLON,
            '-' | '.' | '_' | '0' | ',' | ';' | '\t' | '"' => FILLER,
            _ if c.is_alphabetic() => FOREIGN,
            _ => SIGN,
        };
    }
    kinds
}

/// Whether a line has a word in it: three different letters in a row.
pub fn is_prose(line: &str) -> bool {
    let (mut first, mut second) = (' ', ' ');
    for c in line.chars() {
        let third = if c.is_alphabetic() { c } else { ' ' };
        if first != second && second != third && third != first && ![first, second, third].contains(&' ') {
            return true;
        }
        (first, second) = (second, third);
    }
    false
}

/// Whether a line holds only numbers, as a size line does.
pub fn is_numbers(line: &str) -> bool {
    line.starts_with(|c: char| c.is_ascii_digit()) && line.chars().all(|c| "0123456789 \t,;x×".contains(c))
}

/// The number that a text starts with, and the rest from the next digit on.
pub fn split_number(text: &str) -> (Option<usize>, &str) {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    (text[..text.len() - rest.len()].parse().ok(), rest.trim_start_matches([' ', '\t', ',', ';', 'x', '×']))
}
