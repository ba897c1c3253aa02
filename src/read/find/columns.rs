//! An input that is printed beside its output, under a heading for each.

use super::{Proof, Proposal, Propose, Role, roles};
use crate::error::Error;
use crate::read::sheet::{Sheet, trim_end};

pub(super) fn find<'a>(sheet: &Sheet<'a>, propose: Propose<'a, '_>) -> Result<(), Error> {
    let row = |y: usize| sheet.lines[y].span.of(sheet.text());
    let second_column = |y: usize| {
        let (left, right) = Some(row(y)).filter(|row| row.len() < 80)?.rsplit_once("  ")?;
        let is_pair = roles::of_words(right) == Role::Output && roles::of_words(left) == Role::Input;
        (is_pair && !left.contains(['=', ',', '['])).then_some(row(y).len() - right.len())
    };
    for y in 0..sheet.lines.len() {
        let Some(width) = second_column(y) else { continue };
        let left = |y: usize| match row(y).get(..width) {
            Some(left) => left.ends_with(' ').then(|| trim_end(left)),
            None => Some(row(y)),
        };
        let below =
            (y + 1..sheet.lines.len()).take_while(|&y| !row(y).is_empty() && second_column(y).is_none());
        let lines: Vec<_> = below.map_while(|y| Some(sheet.lines[y].part(sheet.text(), left(y)?))).collect();
        let guess =
            sheet.guess("columns", sheet.line(y), "Read the input, and skipped the output beside it.");
        let extent = sheet.extent(y, y + lines.len());
        propose(Proposal {
            role: Role::Input,
            ..Proposal::new(sheet.with(lines), extent, Proof::Plain, guess)
        })?;
    }
    Ok(())
}
