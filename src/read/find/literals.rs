//! Finds series in code: values of one kind that follow each other with the same code before each.
//! The items of a list are one, and so is `rows.add("A-")` line after line.

use super::series::{Item, are_rows, offer};
use super::tokens::{COMMA, Kind, LINE, NAME, SEMICOLON, Token, tokens};
use super::{Proof, Propose, Role, roles};
use crate::error::Error;
use crate::read::sheet::{Sheet, tail};
use crate::source::Span;

struct Parser<'s, 'a, 'f> {
    sheet: &'s Sheet<'a>,
    rest: &'s [Token],
    /// How many series have been offered.
    offered: usize,
    propose: Propose<'a, 'f>,
}

pub(super) fn find<'a>(sheet: &Sheet<'a>, propose: Propose<'a, '_>) -> Result<(), Error> {
    Parser { sheet, rest: &tokens(sheet)?, offered: 0, propose }.group(None, Role::Unknown).map(drop)
}

impl<'s> Parser<'s, '_, '_> {
    fn text(&self, token: &Token) -> &'s str {
        token.span.of(self.sheet.text())
    }

    fn offer(&mut self, series: &[Item], brackets: Option<Span>) -> Result<(), Error> {
        self.offered += series.len().min(1);
        offer(self.sheet, series, brackets, self.propose)
    }

    /// Reads up to the bracket that closes `open`. A lone item is left to the group around.
    fn group(&mut self, open: Option<Token>, role: Role) -> Result<Option<Item<'s>>, Error> {
        let bracket = open.map_or("{", |open| self.text(&open));
        let (mut series, offered) = (Vec::<Item>::new(), self.offered);
        // Where the code before the next item starts, all that has stood between tokens, and whether words have.
        let (mut code, mut gaps, mut has_words) = (None, 0, false);
        while let Some(&token) = self.rest.first().filter(|token| token.kind != Kind::Close) {
            let goes_on = token.gap & (COMMA | SEMICOLON) == 0 && token.gap & (LINE | NAME) != LINE;
            let start = code.take().filter(|_| goes_on).unwrap_or(token.span.start);
            gaps |= token.gap;
            let Some(item) =
                self.item(tail(Span { start, end: token.span.start }.of(self.sheet.text())), role)?
            else {
                let word = if token.kind == Kind::Word { self.text(&token) } else { "" };
                // Such as `def test_result():`, which names no value.
                let ends_line =
                    token.kind == Kind::Open && self.rest.first().is_some_and(|next| next.gap & LINE != 0);
                code = (!word.ends_with('+') && word != "." && !ends_line).then_some(start);
                has_words |= word.contains(char::is_alphanumeric);
                continue;
            };
            if series.last().is_some_and(|last| !self.follows(last, &item, bracket == "{")) {
                self.offer(&std::mem::take(&mut series), None)?;
            }
            series.push(item);
        }
        // Somebody may still be typing the closing brackets.
        let end =
            self.rest.split_off_first().map(|close| close.span).or(series.last().map(|last| last.extent));
        let brackets = open.zip(end).map(|(open, end)| Span { start: open.span.start, ..end });
        let brackets = brackets.filter(|_| self.offered == offered && gaps & NAME == 0);
        let is_call = bracket == "(";
        match (brackets, &series[..]) {
            // Such as `String::from("A-")`, `["A-"]` and `push([1, 0])`.
            (Some(extent), &[only])
                if gaps & (COMMA | SEMICOLON) == 0
                    && if is_call { !only.is_framed } else { only.bracket.is_empty() } =>
            {
                Ok(Some(Item { extent, is_framed: !is_call, proof: Proof::Plain, ..only }))
            }
            // Such as `f(2, "A-")` and `[[0] * n]`.
            (_, [only]) if has_words && (is_call || only.before.is_empty()) => {
                self.offer(&series, None).map(|_| None)
            }
            _ => self.offer(&series, brackets).map(|_| None),
        }
    }

    /// Whether an item carries on a series, which may be one of statements.
    fn follows(&self, last: &Item, item: &Item, are_statements: bool) -> bool {
        let letters = |item: &Item| item.before.chars().filter(|c| c.is_alphabetic()).collect::<String>();
        let is_far = self.sheet.line_at(item.extent.start) > self.sheet.line_at(last.extent.end) + 1;
        let adds_row = [".add", ".push", ".append"].iter().any(|call| item.before.ends_with(call));
        let is_call = item.bracket == "(" && !item.before.is_empty() && !adds_row;
        last.bracket.is_empty() == item.bracket.is_empty()
            && letters(last).ends_with(&letters(item))
            && last.gap_after & NAME == 0
            && !(are_statements && last.gap_after & COMMA == 0 && (is_far || is_call))
    }

    /// Reads the next token, with all that belongs to it.
    fn item(&mut self, before: &'s str, outer: Role) -> Result<Option<Item<'s>>, Error> {
        let (all, token) = (self.rest, self.rest[0]);
        let role = || roles::of_name(before).or(outer);
        self.rest = &all[1..];
        let found = match token.kind {
            Kind::Word | Kind::Close => None,
            Kind::Open => match self.flat_len() {
                Some(len) if self.is_noise(before, &all[..len + 1]) => {
                    self.rest = &all[len + 2..];
                    None
                }
                Some(len) if self.is_list(&all[..len + 1]) => {
                    self.rest = &all[len + 2..];
                    let extent = Span { start: token.span.start, ..all[len + 1].span };
                    Some(Item::new(&all[1..=len], self.text(&token), extent, role(), Proof::Plain))
                }
                _ => self.group(Some(token), role())?,
            },
            _ => self.strings(all, before).map(|(tokens, proof)| {
                let extent = Span { start: token.span.start, ..tokens[tokens.len() - 1].span };
                Item::new(tokens, "", extent, role(), proof)
            }),
        };
        Ok(found.map(|item| Item { before, gap_after: self.rest.first().map_or(0, |next| next.gap), ..item }))
    }

    /// Reads a string and those that stand beside it, or that an operator joins to it.
    fn strings(&mut self, all: &'s [Token], before: &str) -> Option<(&'s [Token], Proof)> {
        let is_operator = |token: &Token| self.text(token).bytes().all(|byte| b"+.&\\_".contains(&byte));
        let joins = |token: &&Token| token.gap & !LINE == 0 && (token.is_text() || is_operator(token));
        let joined = &all[..=all[1..].iter().take_while(joins).count()];
        let tokens = &all[..=joined.iter().rposition(Token::is_text)?];
        self.rest = &all[tokens.len()..];

        let (text, gap, gap_after) =
            (self.text(&all[0]), all[0].gap, self.rest.first().map_or(LINE, |next| next.gap));
        let is_key = gap_after & (NAME | COMMA | SEMICOLON) == NAME && !text.contains(['\\', '-', '.']);
        let is_glue = tokens.len() == 1 && matches!(text, "\\n" | "\\r\\n");
        // A spreadsheet's quoted cell has others on its line.
        let is_alone = gap_after & LINE != 0
            && (gap == 0 || gap & LINE != 0)
            && !before.contains(char::is_alphanumeric)
            && tokens.windows(2).all(|pair| pair[1].gap != 0 || !pair.iter().all(Token::is_text));
        let proof = match is_alone {
            _ if gap & NAME != 0 && before.contains('=') => Proof::Plain,
            true => Proof::Likely,
            false => Proof::Doubtful,
        };
        (!is_key && !is_glue).then_some((tokens, proof))
    }

    /// How many tokens the open bracket holds, if it holds no other.
    fn flat_len(&self) -> Option<usize> {
        let len = self.rest.iter().position(|token| matches!(token.kind, Kind::Open | Kind::Close))?;
        (self.rest[len].kind == Kind::Close).then_some(len)
    }

    /// Whether a bracket and what it holds are such as `()`, `[i]` or `split("")`.
    fn is_noise(&self, before: &str, tokens: &[Token]) -> bool {
        let is_index =
            self.text(&tokens[0]) == "[" && before.ends_with(|c: char| c.is_alphanumeric() || c == ']');
        let is_glue = ["split", "join", "strip"].iter().any(|call| before.ends_with(call));
        match tokens {
            [_] => true,
            [_, only] if is_glue => self.text(only).len() < 3,
            _ => is_index && tokens.len() < 4,
        }
    }

    /// Whether a bracket holds what may be the cells of one row, or of several as MATLAB has them.
    fn is_list(&self, tokens: &[Token]) -> bool {
        let (is_call, values) = (self.text(&tokens[0]) == "(", &tokens[1..]);
        let (mut gaps, mut apart, mut has_texts) = (0, 1, values[0].is_text());
        for value in &values[1..] {
            gaps |= if value.kind == Kind::Unclosed { NAME } else { value.gap };
            // MATLAB needs no comma at the end of a line.
            let ends_row = value.gap & LINE != 0 && gaps & COMMA != 0 && !has_texts;
            apart += usize::from(value.gap & COMMA != 0 || ends_row);
            has_texts |= value.is_text();
        }
        let is_list = match apart {
            1 => !is_call && (values.len() > 1 || !has_texts),
            _ => apart == values.len() || (!is_call && gaps & SEMICOLON != 0),
        };
        is_list && gaps & NAME == 0 && !(has_texts && are_rows(self.sheet, values))
    }
}
