//! What a series of strings or lists proposes as grids.

use super::tokens::{Kind, LINE, SEMICOLON, Token};
use super::{Decoded, Proof, Proposal, Propose, Role};
use crate::error::Error;
use crate::note::Note;
use crate::read::alphabet::{BARE, PART_OF_ROW, RUN, value_kinds};
use crate::read::sheet::{Line, Sheet, Wrapping, split_lines};
use crate::source::Span;
use std::rc::Rc;

/// Strings that are joined into one, or a list of plain values.
#[derive(Clone, Copy)]
pub(super) struct Item<'s> {
    pub tokens: &'s [Token],
    /// What opens a list; empty for strings.
    pub bracket: &'s str,
    /// With any brackets and calls around it.
    pub extent: Span,
    pub role: Role,
    pub proof: Proof,
    pub is_framed: bool,
    /// The code before it, and what stands after it.
    pub before: &'s str,
    pub gap_after: u8,
}

impl<'s> Item<'s> {
    pub fn new(tokens: &'s [Token], bracket: &'s str, extent: Span, role: Role, proof: Proof) -> Item<'s> {
        Item { tokens, bracket, extent, role, proof, is_framed: false, before: "", gap_after: 0 }
    }

    /// Whether its strings have a line break before their end.
    fn has_rows(&self, sheet: &Sheet) -> bool {
        self.tokens.iter().rev().enumerate().any(|(from_end, token)| {
            let text = token.span.of(sheet.text());
            has_break(if from_end == 0 { text.trim_end_matches("\\n").trim_end_matches("\\r") } else { text })
        })
    }

    fn propose<'a>(
        self,
        inside: Sheet<'a>,
        message: &str,
        warning: Option<Note>,
        propose: Propose<'a, '_>,
    ) -> Result<(), Error> {
        let Item { extent, proof, role, is_framed, .. } = self;
        if inside.lines.is_empty() {
            return Ok(());
        }
        let mut notes = vec![inside.guess("literal", inside.line(0), message)];
        notes.extend(warning);
        propose(Proposal { inside, extent, proof, role, is_framed, notes })
    }
}

fn has_break(text: &str) -> bool {
    text.contains(['\n', '\r']) || text.contains("\\n") || text.contains("\\r")
}

/// Whether values are whole rows, such as `A-B` and `0110`, and not cells.
pub(super) fn are_rows(sheet: &Sheet, values: &[Token]) -> bool {
    let (sample, mut binary) = (&values[..values.len().min(64)], 0);
    for value in sample.iter().map(|value| value.span.of(sheet.text())).filter(|value| value.len() > 1) {
        let kinds = value_kinds(value);
        let has_walls = value.contains(['|', '│', '─', '+']) || value.contains("##");
        if has_break(value)
            || value.starts_with("[[")
            || kinds & PART_OF_ROW != 0
            || (kinds & RUN != 0 && (has_walls || kinds & BARE != 0))
        {
            return true;
        }
        binary += usize::from(value.bytes().all(|byte| byte == b'0' || byte == b'1'));
    }
    binary == sample.len()
}

/// Proposes a series, which may be all that a pair of brackets holds.
pub(super) fn offer<'a>(
    sheet: &Sheet<'a>,
    series: &[Item],
    brackets: Option<Span>,
    propose: Propose<'a, '_>,
) -> Result<(), Error> {
    let (Some(&first), Some(last)) = (series.first(), series.last()) else { return Ok(()) };
    let whole = match brackets {
        Some(extent) => Item { extent, proof: Proof::Plain, is_framed: true, ..first },
        None => Item { extent: Span { end: last.extent.end, ..first.extent }, ..first },
    };
    let mut rows: Vec<&[Token]> = series.iter().map(|item| item.tokens).collect();
    let is_matrix = first.tokens.iter().any(|value| value.gap & SEMICOLON != 0);
    if first.bracket.is_empty() && series.iter().any(|item| item.has_rows(sheet)) {
        // Each string is a whole text.
        let listed = if series.len() > 1 && brackets.is_some() { Role::Listed } else { Role::Unknown };
        for item in series {
            let proof = if whole.proof == Proof::Plain { Proof::Plain } else { item.proof };
            strings(
                sheet,
                &[item.tokens],
                Item { role: item.role.or(first.role).or(listed), proof, ..*item },
                propose,
            )?;
        }
        Ok(())
    } else if first.bracket.is_empty() && series.len() > 1 {
        strings(sheet, &rows, whole, propose)
    } else if !first.bracket.is_empty() && (series.len() > 1 || (brackets.is_some() && !is_matrix)) {
        arrays(sheet, &rows, Item { is_framed: true, ..whole }, propose)
    } else if first.tokens.iter().any(Token::is_text) && !is_matrix
        || (first.tokens.len() > 1 && are_rows(sheet, first.tokens))
    {
        // Strings with no line break are rows even if they only stand side by side.
        let has_texts = first.tokens.iter().any(Token::is_text);
        rows = first.tokens.chunks(1).filter(|value| value[0].is_text() || !has_texts).collect();
        strings(
            sheet,
            &rows,
            Item { is_framed: whole.is_framed || !first.bracket.is_empty(), ..whole },
            propose,
        )
    } else if first.tokens.len() > 1 && (first.bracket != "(" || first.before == "c") {
        // A list by itself, or R's `c(...)`, is cut as MATLAB cuts it.
        rows = first.tokens.chunk_by(|_, next| next.gap & (SEMICOLON | LINE) == 0).collect();
        arrays(sheet, &rows, whole, propose)
    } else {
        Ok(())
    }
}

fn strings<'a>(
    sheet: &Sheet<'a>,
    rows: &[&[Token]],
    whole: Item,
    propose: Propose<'a, '_>,
) -> Result<(), Error> {
    let (mut decoded, mut open_row, mut quote, mut warning) = (Decoded::new(sheet), None, None, None);
    for row in rows {
        if let Some(start) = open_row {
            decoded.push("\n", Span { start, end: row[0].span.start });
        }
        let start = decoded.text.len();
        for token in row.iter().filter(|token| token.is_text() || row.len() == 1) {
            decoded.add(sheet, token);
            if let Kind::Text { quote: own } = token.kind {
                quote = own.map(char::from);
            } else if token.kind == Kind::Unclosed {
                let message = "This string is never closed. Add the missing quote.";
                warning = Some(Note::warning("unclosed-string", sheet.place(token.span), message));
            }
        }
        open_row = row.last().map(|last| last.span.end).filter(|_| !decoded.text[start..].ends_with('\n'));
    }
    let (lines, wrapping) = (split_lines(&decoded.text, false)?, Wrapping::Strings { quote });
    let inside = Sheet { decoded: Some(Rc::new(decoded)), wrapping, ..sheet.with(Vec::new()) }.with(lines);
    whole.propose(inside, "Read as code: the rows are inside the quotes.", warning, propose)
}

fn arrays<'a>(
    sheet: &Sheet<'a>,
    rows: &[&[Token]],
    whole: Item,
    propose: Propose<'a, '_>,
) -> Result<(), Error> {
    let mut inside = Sheet { wrapping: Wrapping::Arrays, ..sheet.with(Vec::new()) };
    for row in rows {
        inside.lines.push(Line::new(Span { start: row[0].span.start, ..row[row.len() - 1].span }));
        inside.values.extend(row.iter().map(|value| value.span));
    }
    whole.propose(inside, "Read as code: each array of values is a row.", None, propose)
}
