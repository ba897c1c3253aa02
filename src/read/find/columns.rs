//! An input that is printed beside its output, under a heading for each.

use super::{Proof, Proposal, Propose};
use crate::read::lines::{Line, trim_end};
use crate::read::roles::{self, Role};
use crate::read::sheet::Sheet;

pub(super) fn find<'a>(sheet: &Sheet<'a>, propose: Propose<'a, '_>) {
    for (y, heading) in sheet.lines.iter().enumerate() {
        let Some(width) = second_column(heading.text) else { continue };
        let left = |line: &Line<'a>| match line.text.get(..width) {
            _ if line.text.is_empty() || second_column(line.text).is_some() => None,
            Some(left) => left.ends_with(' ').then(|| line.part(trim_end(left))),
            None => Some(*line),
        };
        let lines: Vec<_> = sheet.lines[y + 1..].iter().map_while(left).collect();
        let guess =
            sheet.guess("columns", sheet.line(y), "Read the input, and skipped the output beside it.");
        let extent = sheet.extent(y, y + lines.len());
        propose(Proposal {
            role: Role::Input,
            ..Proposal::new(sheet.with(lines), extent, Proof::Plain, guess)
        });
    }
}

/// Where `Output` starts, in a line such as `Input    Output`.
fn second_column(line: &str) -> Option<usize> {
    let (left, right) = Some(line).filter(|line| line.len() < 80)?.rsplit_once("  ")?;
    let is_pair = roles::of_words(right) == Role::Output && roles::of_words(left) == Role::Input;
    (is_pair && !left.contains(['=', ',', '['])).then_some(line.len() - right.len())
}
