//! A spreadsheet's rows that take several lines, because a quoted cell has a line break in it.

use super::{Proof, Proposal, Propose};
use crate::error::Error;
use crate::lanes;
use crate::read::sheet::{Line, Sheet};

const MARKS: [char; 3] = [',', ';', '\t'];

pub(super) fn find<'a>(sheet: &Sheet<'a>, propose: Propose<'a, '_>) -> Result<(), Error> {
    let text = sheet.text();
    if !sheet.is_tiles || !sheet.line(0).contains(|c| c == '"' || MARKS.contains(&c)) {
        return Ok(());
    }
    let (mut records, mut is_open, mut first) = (Vec::<Line>::new(), false, None);
    for (y, line) in sheet.lines.iter().enumerate() {
        match records.last_mut().filter(|_| is_open) {
            Some(record) => (record.span.end, first) = (line.span.end, first.or(Some(y - 1))),
            None => records.push(*line),
        }
        is_open ^= lanes::count(line.span.of(text).as_bytes(), b'"') % 2 == 1;
    }
    // Code has operators and brackets outside its quotes, and a list of strings has only a comma after each.
    let is_record = |record: &Line| {
        let mut outside = record.span.of(text).split('"').step_by(2);
        outside.clone().any(|part| part.contains(MARKS))
            && !outside.any(|part| part.contains(['(', '[', '{', '=', '+']))
    };
    let is_string = |record: &Line| sheet.content(record).ends_with("\",");
    match first.filter(|_| !is_open && records.iter().all(is_record) && !records.iter().all(is_string)) {
        Some(y) => {
            let guess = sheet.guess(
                "quoted-break",
                sheet.line(y),
                "Read a line break inside quotes as part of its cell.",
            );
            propose(Proposal::new(
                sheet.with(records),
                sheet.extent(0, sheet.lines.len() - 1),
                Proof::Plain,
                guess,
            ))
        }
        None => Ok(()),
    }
}
