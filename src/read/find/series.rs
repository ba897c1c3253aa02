//! What a series of strings or lists proposes as grids.

use super::tokens::{Kind, LINE, SEMICOLON, Token};
use super::{Decoded, MOST_CANDIDATES, Proof, Proposal, Propose, too_many};
use crate::note::Note;
use crate::read::alphabet::{BARE, PART_OF_ROW, RUN, value_kinds};
use crate::read::lines::{Line, split_lines};
use crate::read::roles::Role;
use crate::read::sheet::{Sheet, Wrapping};
use crate::source::Span;

/// Strings that are joined into one, or a list of plain values.
#[derive(Clone, Copy)]
pub(super) struct Item<'a, 't> {
    pub tokens: &'t [Token<'a>],
    /// What opens a list; empty for strings.
    pub bracket: &'a str,
    /// With any brackets and calls around it.
    pub extent: &'a str,
    pub role: Role,
    pub proof: Proof,
    pub is_framed: bool,
    /// The code before it, and what stands after it.
    pub before: &'a str,
    pub gap_after: u8,
}

impl<'a> Item<'a, '_> {
    pub fn is_list(&self) -> bool {
        !self.bracket.is_empty()
    }

    /// Whether its strings have a line break before their end.
    fn has_rows(&self) -> bool {
        let Some((last, others)) = self.tokens.split_last() else { return false };
        let row = last.text.strip_suffix("\\n").unwrap_or(last.text);
        others.iter().any(|token| has_break(token.text)) || has_break(row.strip_suffix("\\r").unwrap_or(row))
    }

    fn proposal(self, inside: Sheet<'a>, message: &str) -> Proposal<'a> {
        let Item { extent, proof, role, is_framed, .. } = self;
        Proposal {
            notes: vec![inside.guess("literal", inside.line(0), message)],
            inside,
            extent,
            proof,
            role,
            is_framed,
        }
    }
}

fn has_break(text: &str) -> bool {
    text.contains(['\n', '\r']) || text.contains("\\n") || text.contains("\\r")
}

/// Whether values are whole rows, such as `A-B` and `0110`, and not cells.
pub(super) fn are_rows(values: &[Token]) -> bool {
    let (sample, mut binary) = (&values[..values.len().min(64)], 0);
    for value in sample.iter().map(|value| value.text).filter(|value| value.len() > 1) {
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
    series: &[Item<'a, '_>],
    brackets: Option<&'a str>,
    propose: Propose<'a, '_>,
) {
    let (Some(&first), Some(last)) = (series.first(), series.last()) else { return };
    let whole = match brackets {
        Some(extent) => Item { extent, proof: Proof::Plain, is_framed: true, ..first },
        None => Item { extent: sheet.through(first.extent, last.extent), ..first },
    };
    let rows: Vec<&[Token]> = series.iter().map(|item| item.tokens).collect();
    let (values, is_several) = (first.tokens, series.len() > 1);
    let is_matrix = values.iter().any(|value| value.gap & SEMICOLON != 0);
    let has_texts = values.iter().any(Token::is_text);
    if !first.is_list() && series.iter().any(Item::has_rows) {
        // Each string is a whole text.
        let listed = if is_several && brackets.is_some() { Role::Listed } else { Role::Unknown };
        for &item in series {
            let proof = if whole.proof == Proof::Plain { Proof::Plain } else { item.proof };
            let role = item.role.or(first.role).or(listed);
            strings(sheet, &[item.tokens], Item { role, proof, ..item }, propose);
        }
    } else if !first.is_list() && is_several {
        strings(sheet, &rows, whole, propose);
    } else if first.is_list() && (is_several || (brackets.is_some() && !is_matrix)) {
        propose(arrays(sheet, &rows, Item { is_framed: true, ..whole }));
    } else if (has_texts && !is_matrix) || (values.len() > 1 && are_rows(values)) {
        // Strings with no line break are rows even if they only stand side by side.
        let rows: Vec<_> = values.chunks(1).filter(|value| value[0].is_text() || !has_texts).collect();
        strings(sheet, &rows, Item { is_framed: whole.is_framed || first.is_list(), ..whole }, propose);
    } else if values.len() > 1 && (first.bracket != "(" || first.before == "c") {
        // A list by itself, or R's `c(...)`, is cut as MATLAB cuts it.
        let rows: Vec<_> = values.chunk_by(|_, next| next.gap & (SEMICOLON | LINE) == 0).collect();
        propose(arrays(sheet, &rows, whole));
    }
}

fn strings<'a>(sheet: &Sheet<'a>, rows: &[&[Token]], whole: Item<'a, '_>, propose: Propose<'a, '_>) {
    if sheet.document.strings.len() > MOST_CANDIDATES {
        // So many doubtful ones are a table's quoted cells.
        if whole.proof != Proof::Doubtful {
            sheet.refuse(too_many());
        }
        return;
    }
    let (mut decoded, mut open_row, mut quote, mut unclosed) = (Decoded::new(sheet), None, None, None);
    for row in rows {
        if let Some(start) = open_row {
            decoded.push("\n", Span { start, end: sheet.span(row[0].text).start });
        }
        let start = decoded.text.len();
        for token in row.iter().filter(|token| token.is_text() || row.len() == 1) {
            decoded.add(sheet, token);
            match token.kind {
                Kind::Text { quote: own } => quote = own.map(char::from),
                Kind::Unclosed => unclosed = Some(sheet.place(token.text)),
                _ => {}
            }
        }
        open_row = row
            .last()
            .map(|last| sheet.span(last.text).end)
            .filter(|_| !decoded.text[start..].ends_with('\n'));
    }
    let decoded = &*sheet.document.strings.alloc(decoded);
    let lines = split_lines(&decoded.text, false).map_err(|error| sheet.refuse(error)).unwrap_or_default();
    let inside = Sheet { decoded: Some(decoded), wrapping: Wrapping::Strings { quote }, ..sheet.with(lines) };
    let mut proposal = whole.proposal(inside, "Read as code: the rows are inside the quotes.");
    let message = "This string is never closed. Add the missing quote.";
    proposal.notes.extend(unclosed.map(|place| Note::warning("unclosed-string", place, message)));
    propose(proposal);
}

fn arrays<'a>(sheet: &Sheet<'a>, rows: &[&[Token<'a>]], whole: Item<'a, '_>) -> Proposal<'a> {
    let mut inside = Sheet { wrapping: Wrapping::Arrays, ..sheet.with(Vec::new()) };
    for row in rows {
        inside.lines.push(Line::new(sheet.through(row[0].text, row[row.len() - 1].text)));
        inside.values.extend(row.iter().map(|value| value.text));
    }
    whole.proposal(inside, "Read as code: each array of values is a row.")
}
