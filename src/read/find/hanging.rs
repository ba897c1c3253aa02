//! A first row that stands behind a name, as in `Input: 1 0 1`, or that has lost its indent. The
//! rows below it show where it starts.

use super::{Proof, Proposal, Propose};
use crate::read::alphabet::BARE;
use crate::read::lines::Line;
use crate::read::look::Look;
use crate::read::sheet::Sheet;

pub(super) fn find<'a>(sheet: &Sheet<'a>, propose: Propose<'a, '_>) {
    let row = |y: usize| sheet.lines[y].part(sheet.line(y));
    for y in (1..sheet.lines.len()).filter(|&y| sheet.is_tiles && row(y).column > row(y - 1).column) {
        let (line, second) = (sheet.line(y - 1), row(y));
        let Some((name, first)) = line.split_at_checked(line.len().wrapping_sub(second.text.len())) else {
            continue;
        };
        let is_level = |row: &Line| (row.column, row.text.len()) == (second.column, first.len());
        let mut lines = vec![Line { text: first, ..second }];
        lines.extend((y..sheet.lines.len()).map(row).take_while(is_level));
        let (look, extent) = (Look::of(sheet, &lines), sheet.extent(y - 1, y + lines.len() - 2));
        // Separated cells need no indent, and with no mark for bare table an indent may draw a picture.
        let is_cut_off = sheet.span(first).start == 0 && look.separator.is_empty() && look.has(BARE);
        let is_named = name.ends_with(' ') && name.trim_end().ends_with([':', '=']);
        if (is_named || is_cut_off) && look.is_row(true) && !look.is_ragged {
            let guess =
                sheet.guess("first-row", first, "Read this as the first row, level with those below.");
            propose(Proposal::new(sheet.with(lines), extent, Proof::Likely, guess));
        }
    }
}
