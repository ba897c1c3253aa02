//! Grids in code: a string, a series of strings, or a series of arrays.
//!
//! A series is some values of one kind that follow each other with the same code before each: the
//! items of a list, and also `rows.add("A-")` line after line.

use super::tokens::{COMMA, Kind, LINE, NAME, PARAGRAPH, SEMICOLON, Token, tokens};
use super::{Decoded, Proof, Proposal, Propose, Role, roles};
use crate::error::Error;
use crate::note::Note;
use crate::read::alphabet::{BARE, COLOR, LETTER, PART_OF_ROW, RUN, kinds, value_kinds};
use crate::read::sheet::{Line, Sheet, Wrapping, split_lines};
use crate::source::Span;
use std::ops::Range;
use std::rc::Rc;

/// Strings that are joined into one, or a list of plain values.
struct Item {
    tokens: Range<usize>,
    is_list: bool,
    /// With any brackets and calls around it.
    extent: Span,
    role: Role,
    /// The letters of the code before it.
    lead: String,
    proof: Proof,
    is_framed: bool,
}

struct Parser<'s, 'a, 'f> {
    sheet: &'s Sheet<'a>,
    tokens: &'s [Token],
    at: usize,
    proposed: usize,
    propose: Propose<'a, 'f>,
}

pub(super) fn find<'a>(sheet: &Sheet<'a>, propose: Propose<'a, '_>) -> Result<(), Error> {
    Parser { sheet, tokens: &tokens(sheet)?, at: 0, proposed: 0, propose }
        .group(None, Role::Unknown)
        .map(drop)
}

impl<'s, 'a> Parser<'s, 'a, '_> {
    fn text(&self, token: &Token) -> &'s str {
        token.span.of(self.sheet.text())
    }

    /// Reads up to the bracket that closes `open`. A lone item is left to the group around.
    fn group(&mut self, open: Option<Token>, role: Role) -> Result<Option<Item>, Error> {
        let bracket = open.map_or("", |open| self.text(&open));
        let (mut series, proposed) = (Vec::<Item>::new(), self.proposed);
        // Where the code before the next item starts, all that has stood between tokens, and whether words have.
        let (mut code, mut gaps, mut has_words) = (None, 0, false);
        while let Some(&token) = self.tokens.get(self.at).filter(|token| token.kind != Kind::Close) {
            let is_new_line = token.gap & (LINE | NAME) == LINE;
            let last = series.last().map_or(token.span, |item| item.extent);
            let is_far = token.gap & (COMMA | LINE) == LINE
                && bracket != "["
                && bracket != "("
                && self.sheet.line_at(token.span.start) > self.sheet.line_at(last.end) + 1;
            let is_compared =
                token.gap & NAME != 0 && self.at > 0 && self.tokens[self.at - 1].span.end == last.end;
            if is_far && (token.gap & PARAGRAPH != 0 || token.kind == Kind::Word) || is_compared {
                self.offer(std::mem::take(&mut series), None)?;
            }
            let start = code
                .filter(|_| token.gap & (COMMA | SEMICOLON) == 0 && !is_new_line)
                .unwrap_or(token.span.start);
            let before = (start.max(token.span.start.saturating_sub(80))..)
                .find_map(|from| self.sheet.text().get(from as usize..token.span.start as usize))
                .unwrap_or("");
            (code, gaps) = (None, gaps | token.gap);
            let Some(mut item) = self.item(token, before, role)? else {
                let word = if token.kind == Kind::Word { self.text(&token) } else { "" };
                code = (!word.ends_with('+') && word != ".").then_some(start);
                has_words |= word.contains(char::is_alphanumeric);
                continue;
            };
            item.lead = before.chars().filter(|c| c.is_alphabetic()).collect();
            if token.gap & NAME != 0 && before.contains('=') {
                item.proof = Proof::Plain;
            }
            // The arguments of one call after another are no rows.
            let is_statement = item.is_list
                && self.text(&self.tokens[item.tokens.start - 1]) == "("
                && token.gap & COMMA == 0
                && !item.lead.is_empty()
                && bracket != "("
                && bracket != "[";
            if series.last().is_some_and(|last| {
                last.is_list != item.is_list || !last.lead.ends_with(&item.lead) || is_statement
            }) {
                self.offer(std::mem::take(&mut series), None)?;
            }
            series.push(item);
        }
        let end = self.tokens.get(self.at).or(self.tokens.last()).map_or(0, |close| close.span.end);
        let brackets = open
            .map(|open| Span { end, ..open.span })
            .filter(|_| self.proposed == proposed && gaps & NAME == 0);
        self.at += 1;
        let is_call = bracket == "(";
        match (brackets, &series[..]) {
            // Such as `String::from("A-")`, `["A-"]` and `push([1, 0])`.
            (Some(extent), [only])
                if gaps & (COMMA | SEMICOLON) == 0
                    && if is_call { !only.is_framed } else { !only.is_list } =>
            {
                Ok(series.pop().map(|only| Item { extent, is_framed: !is_call, proof: Proof::Plain, ..only }))
            }
            _ => {
                let is_whole = !has_words
                    || series.len() > 1
                    || !(is_call || series.iter().any(|only| only.is_list && only.lead.is_empty()));
                self.offer(series, brackets.filter(|_| is_whole)).map(|_| None)
            }
        }
    }

    /// Reads the next token, with all that belongs to it.
    fn item(&mut self, token: Token, before: &str, outer: Role) -> Result<Option<Item>, Error> {
        let (first, role) = (self.at, || roles::of_name(before).or(outer));
        self.at += 1;
        let item = |tokens, is_list, end: Token, proof| {
            let extent = Span { start: token.span.start, end: end.span.end };
            Item { tokens, is_list, extent, role: role(), lead: String::new(), proof, is_framed: false }
        };
        if token.is_text() {
            self.skip_joined();
            let (text, next) = (self.text(&token), self.tokens.get(self.at));
            let is_key = next.is_some_and(|next| next.gap & (NAME | COMMA | SEMICOLON) == NAME)
                && kinds(text) & LETTER != 0
                && !text.contains(['\\', '-', '.']);
            let is_glue = self.at == first + 1 && matches!(text, "\\n" | "\\r\\n");
            // A spreadsheet's quoted cell has others on its line.
            let is_alone = next.is_none_or(|next| next.gap & LINE != 0)
                && !before.contains(char::is_alphanumeric)
                && (token.gap == 0 || token.gap & LINE != 0)
                && !self.tokens[first..self.at].iter().skip(1).any(|token| token.gap == 0);
            let proof = if is_alone { Proof::Likely } else { Proof::Doubtful };
            return Ok(
                (!is_key && !is_glue).then(|| item(first..self.at, false, self.tokens[self.at - 1], proof))
            );
        } else if token.kind != Kind::Open {
            return Ok(None);
        }
        let len =
            self.tokens[self.at..].iter().position(|token| matches!(token.kind, Kind::Open | Kind::Close));
        let (inside, is_call) =
            (self.at..len.map_or(self.tokens.len(), |len| self.at + len), self.text(&token) == "(");
        let end = self.tokens.get(inside.end).filter(|end| end.kind == Kind::Close);
        let values = &self.tokens[inside.clone()];
        let is_index = self.text(&token) == "["
            && before.ends_with(|c: char| c.is_alphanumeric() || c == ']')
            && values.len() < 3;
        let is_glue = values.len() == 1
            && self.text(&values[0]).len() < 3
            && ["split", "join", "strip"].iter().any(|call| before.ends_with(call));
        match end {
            Some(_) if is_index || is_glue || values.is_empty() => self.at = inside.end + 1,
            Some(&end) if self.is_list(values, is_call) => {
                self.at = inside.end + 1;
                return Ok(Some(item(inside, true, end, Proof::Plain)));
            }
            _ => return self.group(Some(token), role()),
        }
        Ok(None)
    }

    /// Moves past the strings that stand beside the last, or that an operator joins to it.
    fn skip_joined(&mut self) {
        let is_operator = |token: &Token| {
            token.kind == Kind::Word && self.text(token).bytes().all(|byte| b"+.&\\_".contains(&byte))
        };
        let joined = self.tokens[self.at..]
            .iter()
            .take_while(|token| token.gap & !LINE == 0 && (token.is_text() || is_operator(token)));
        self.at +=
            joined.enumerate().filter(|(_, token)| token.is_text()).last().map_or(0, |(index, _)| index + 1);
    }

    /// Whether these may be the cells of one row.
    fn is_list(&self, values: &[Token], is_call: bool) -> bool {
        let apart = values[1..].iter().filter(|value| value.gap & (COMMA | SEMICOLON) != 0).count();
        let is_flat = values.iter().all(|value| value.gap & NAME == 0 && value.kind != Kind::Unclosed);
        let has_texts = values.iter().any(Token::is_text);
        let is_matrix = !is_call && values.iter().any(|value| value.gap & SEMICOLON != 0);
        let is_list = if apart == 0 {
            !is_call && (values.len() > 1 || !has_texts)
        } else {
            apart + 1 == values.len() || is_matrix
        };
        is_flat && is_list && !(has_texts && self.are_rows(values))
    }

    /// Whether values are whole rows, such as `A-B` and `0110`, and not cells.
    fn are_rows(&self, values: &[Token]) -> bool {
        let long = || {
            values.iter().filter(|value| value.span.end - value.span.start > 1).map(|value| self.text(value))
        };
        let is_row = |value: &str| {
            let kinds = value_kinds(value);
            value.contains(['\n', '\r', '|', '│', '─', '+']) && value.chars().nth(1).is_some()
                || value.contains("\\n")
                || kinds & PART_OF_ROW != 0
                || kinds & (RUN | BARE | COLOR) == RUN | BARE
                || value.contains("##")
        };
        long().take(64).any(is_row)
            || long().filter(|value| value.bytes().all(|byte| b"01".contains(&byte))).count() == values.len()
    }

    /// Proposes a series, which may be all that a pair of brackets holds.
    fn offer(&mut self, mut series: Vec<Item>, brackets: Option<Span>) -> Result<(), Error> {
        let [first, .., last] = [series.first(), series.last()].map(|item| item.map(|item| item.extent));
        let Some(extent) = brackets
            .or(first.zip(last).map(|(first, last)| Span { end: last.end, ..first }))
            .filter(|_| !series.is_empty())
        else {
            return Ok(());
        };
        let whole = Item {
            extent,
            tokens: series[0].tokens.clone(),
            lead: String::new(),
            is_framed: brackets.is_some() || series[0].is_framed,
            proof: if brackets.is_some() { Proof::Plain } else { series[0].proof },
            ..series[0]
        };
        let tokens = self.tokens;
        let values = &tokens[whole.tokens.clone()];
        if !whole.is_list {
            let (texts, rows): (Vec<Item>, Vec<Item>) =
                series.drain(..).partition(|item| self.has_rows(item));
            for text in &texts {
                let role = text.role.or(whole.role).or(if texts.len() > 1 && brackets.is_some() {
                    Role::Listed
                } else {
                    Role::Unknown
                });
                let proof = if whole.proof == Proof::Plain { Proof::Plain } else { text.proof };
                self.offer_strings(
                    &[&tokens[text.tokens.clone()]],
                    &Item { role, proof, tokens: 0..0, lead: String::new(), ..*text },
                )?;
            }
            let whole = rows.first().filter(|_| !texts.is_empty()).unwrap_or(&whole);
            // Strings with no line break that only stand side by side are rows all the same.
            let rows: Vec<&[Token]> = match &rows[..] {
                [only] => tokens[only.tokens.clone()].chunks(1).filter(|token| token[0].is_text()).collect(),
                _ => rows.iter().map(|row| &tokens[row.tokens.clone()]).collect(),
            };
            self.offer_strings(&rows, whole)
        } else if series.len() > 1
            || brackets.is_some() && values.iter().all(|value| value.gap & SEMICOLON == 0)
        {
            let rows: Vec<&[Token]> = series.iter().map(|row| &tokens[row.tokens.clone()]).collect();
            self.offer_arrays(&rows, &Item { is_framed: true, ..whole })
        } else if values.iter().all(|value| value.gap & SEMICOLON == 0)
            && (values.iter().any(Token::is_text) || values.len() > 1 && self.are_rows(values))
        {
            let has_texts = values.iter().any(Token::is_text);
            let rows: Vec<&[Token]> =
                values.chunks(1).filter(|value| !has_texts || value[0].is_text()).collect();
            self.offer_strings(&rows, &Item { is_framed: true, ..whole })
        } else if values.len() > 1 && self.text(&tokens[whole.tokens.start - 1]) != "(" {
            // A list by itself is cut as MATLAB cuts it.
            let rows: Vec<&[Token]> = values.chunk_by(|_, next| next.gap & (SEMICOLON | LINE) == 0).collect();
            self.offer_arrays(&rows, &whole)
        } else {
            Ok(())
        }
    }

    /// Whether joined strings have a line break before their end.
    fn has_rows(&self, item: &Item) -> bool {
        self.tokens[item.tokens.clone()].iter().zip(item.tokens.clone()).any(|(token, index)| {
            let text = self.text(token);
            let text = if index + 1 == item.tokens.end {
                text.trim_end_matches("\\n").trim_end_matches("\\r")
            } else {
                text
            };
            text.contains(['\n', '\r']) || text.contains("\\n") || text.contains("\\r")
        })
    }

    fn offer_strings(&mut self, rows: &[&[Token]], whole: &Item) -> Result<(), Error> {
        let (mut decoded, mut end, mut quote, mut unclosed) = (Decoded::new(self.sheet), None, None, None);
        for row in rows {
            if let Some(start) = end {
                decoded.end_row(Span { start, end: row[0].span.start });
            }
            let start = decoded.text.len();
            for token in row.iter().filter(|token| token.is_text() || row.len() == 1) {
                decoded.add(self.sheet, token);
                match token.kind {
                    Kind::Text { quote: own } => quote = own.map(char::from),
                    Kind::Unclosed => unclosed = Some(Span { end: token.span.start, ..token.span }),
                    _ => {}
                }
            }
            end = row.last().map(|last| last.span.end).filter(|_| !decoded.text[start..].ends_with('\n'));
        }
        let lines = split_lines(&decoded.text, false)?;
        let strings = Sheet {
            decoded: Some(Rc::new(decoded)),
            wrapping: Wrapping::Strings { quote },
            ..self.sheet.with(Vec::new())
        };
        let message = "This string is never closed. Add the missing quote.";
        let warning = unclosed.map(|span| Note::warning("unclosed-string", self.sheet.place(span), message));
        self.propose(strings.with(lines), whole, "Read as code: the rows are inside the quotes.", warning)
    }

    fn offer_arrays(&mut self, rows: &[&[Token]], whole: &Item) -> Result<(), Error> {
        let mut arrays = Sheet { wrapping: Wrapping::Arrays, ..self.sheet.with(Vec::new()) };
        for row in rows {
            arrays.lines.push(Line::new(Span { start: row[0].span.start, end: row[row.len() - 1].span.end }));
            arrays.values.extend(row.iter().map(|value| value.span));
        }
        self.propose(arrays, whole, "Read as code: each array of values is a row.", None)
    }

    fn propose(
        &mut self,
        inside: Sheet<'a>,
        whole: &Item,
        message: &str,
        warning: Option<Note>,
    ) -> Result<(), Error> {
        if inside.lines.is_empty() {
            return Ok(());
        }
        let notes = [inside.guess("literal", inside.line(0), message)].into_iter().chain(warning).collect();
        let &Item { extent, proof, role, is_framed, .. } = whole;
        self.proposed += 1;
        (self.propose)(Proposal { inside, extent, proof, role, is_framed, notes })
    }
}
