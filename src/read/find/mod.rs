//! Where the grids are. Finders propose wrappings, each is searched in turn, and what no wrapping
//! holds is searched for runs of rows.

mod columns;
mod comments;
mod fences;
mod hanging;
mod labels;
mod literals;
mod records;
mod runs;
mod series;
mod sized;
mod strings;
mod tokens;

pub use strings::{Decoded, closers, unescape};

use super::look::Look;
use super::roles::{self, Role};
use super::score::LIKELY;
use super::sheet::{Sheet, Wrapping};
use crate::error::Error;
use crate::note::Note;
use crate::source::Span;

type Propose<'a, 'f> = &'f mut dyn FnMut(Proposal<'a>);
type Finder = for<'a> fn(&Sheet<'a>, Propose<'a, '_>);

/// Each sees only the lines that those before it have left.
const FINDERS: &[Finder] = &[
    fences::find,
    comments::find,
    columns::find,
    labels::find,
    records::find,
    literals::find,
    hanging::find,
];
/// A quotation may hold a comment that holds a fence that holds a literal.
const MOST_LAYERS: usize = 6;
const MOST_CANDIDATES: usize = 200_000;

/// Some rows that may be a grid.
pub struct Candidate<'a> {
    pub sheet: Sheet<'a>,
    pub look: Look<'a>,
    pub score: i32,
    pub role: Role,
    /// Whether brackets, a fence or a size line say where it ends.
    pub is_framed: bool,
    /// Its rows and its own wrapping, and the captions among them, in the source.
    pub extent: Span,
    pub captions: Vec<Span>,
    pub notes: Vec<Note>,
}

/// A wrapping that may hold grids.
struct Proposal<'a> {
    inside: Sheet<'a>,
    /// In the sheet that it was found in.
    extent: &'a str,
    proof: Proof,
    role: Role,
    is_framed: bool,
    /// The first is the guess that it is one.
    notes: Vec<Note>,
}

/// How plainly its marks are a wrapping, and not cells.
#[derive(Clone, Copy, PartialEq)]
enum Proof {
    Plain,
    /// Unless a row stands right above or below.
    Likely,
    /// The inside must also score more than the lines as typed.
    Doubtful,
}

#[derive(Clone, Copy, PartialEq)]
enum Claim {
    Free,
    Taken,
    /// The line gives the size of the rows below.
    Size,
    /// The line is in a wrapping that the caller wants read as typed.
    Kept,
}

impl<'a> Candidate<'a> {
    fn new(sheet: Sheet<'a>) -> Candidate<'a> {
        let look = Look::of(&sheet, &sheet.lines);
        let extent = sheet.place(sheet.extent(0, sheet.lines.len().saturating_sub(1)));
        let (score, captions, notes) = (look.score(sheet.is_tiles), Vec::new(), Vec::new());
        Candidate { sheet, look, score, role: Role::Unknown, is_framed: false, extent, captions, notes }
    }
}

impl<'a> Proposal<'a> {
    fn new(inside: Sheet<'a>, extent: &'a str, proof: Proof, guess: Note) -> Proposal<'a> {
        Proposal { inside, extent, proof, role: Role::Unknown, is_framed: false, notes: vec![guess] }
    }
}

fn too_many() -> Error {
    Error::TooLarge("The text has over 200,000 strings, lists and blocks. Use a smaller part of it.".into())
}

/// Every candidate in a sheet; at worst the whole of it.
pub fn search<'a>(sheet: &Sheet<'a>, depth: usize) -> Vec<Candidate<'a>> {
    let (mut found, mut claims) = (Vec::new(), vec![Claim::Free; sheet.lines.len()]);
    let mut rest = sheet.clone();
    for finder in FINDERS.iter().filter(|_| depth < MOST_LAYERS && !sheet.is_refused()) {
        finder(&rest, &mut |proposal| {
            found.extend(weigh(proposal, sheet, &mut claims, depth).unwrap_or_default());
            if found.len() > MOST_CANDIDATES {
                sheet.refuse(too_many());
            }
        });
        rest.lines
            .iter_mut()
            .zip(&claims)
            .filter(|&(_, &claim)| claim == Claim::Taken)
            .for_each(|(line, _)| line.clear());
    }
    if !sheet.is_refused() {
        found.append(&mut runs::find(sheet, claims));
    }
    if found.is_empty() {
        found.push(Candidate::new(rest));
    }
    found
}

/// The candidates in a wrapping, if it is one. If they are likely grids, they take its lines.
fn weigh<'a>(
    Proposal { inside, extent, proof, role, is_framed, notes }: Proposal<'a>,
    sheet: &Sheet<'a>,
    claims: &mut [Claim],
    depth: usize,
) -> Option<Vec<Candidate<'a>>> {
    let ([first, last], code) = (sheet.lines_of(extent), notes[0].code);
    // Far along a line, what stands around says little, and would be looked at over and over.
    let is_near_start = sheet.through(sheet.lines[first].text, &extent[..0]).len() < 200;
    let is_row = |y: usize| {
        claims.get(y) == Some(&Claim::Free)
            && Look::of(sheet, &sheet.lines[y..=y]).is_row(sheet.is_tiles)
            && !sheet.line(y).contains(['"', '\''])
    };
    let is_among_rows =
        proof != Proof::Plain && is_near_start && (is_row(first.wrapping_sub(1)) || is_row(last + 1));
    if is_among_rows || sheet.is_refused() {
        return None;
    }
    let all_inside = inside.place(inside.extent(0, inside.lines.len().checked_sub(1)?));
    let mut found = match inside.wrapping {
        Wrapping::Arrays => vec![Candidate::new(inside)],
        _ => search(&inside, depth + 1),
    };
    let best = |found: &[Candidate]| found.iter().map(|candidate| candidate.score).fold(0, i32::max);
    let as_typed = || match is_near_start {
        true if !sheet.is_tiles => 0,
        true => best(&runs::find(
            &sheet.with(sheet.lines[first..=last].into()),
            vec![Claim::Free; last + 1 - first],
        )),
        false => LIKELY,
    };
    let score = best(&found);
    if proof == Proof::Doubtful && score <= as_typed() {
        return None;
    }
    let is_all = last + 1 - first == claims.len() && found.len() == 1 && code != "literal";
    if score >= LIKELY || is_all {
        claims[first..=last].fill(if sheet.keeps(code) { Claim::Kept } else { Claim::Taken });
    } else if score == 0 && role != Role::Input {
        return None;
    }
    let role = if is_near_start { role.or(roles::of_heading(sheet, first)) } else { role };
    for candidate in &mut found {
        if candidate.extent == all_inside {
            (candidate.extent, candidate.is_framed) = (sheet.place(extent), candidate.is_framed || is_framed);
        }
        candidate.role = candidate.role.or(role);
        // Code that is commented out gives way to the code that runs.
        if candidate.sheet.wrapping != Wrapping::Lines && code == "comment" && candidate.role > Role::Listed {
            candidate.role = Role::Listed;
        }
        candidate.notes.retain(|note| note.message != notes[0].message);
        candidate.notes = [&notes[..], &candidate.notes].concat();
    }
    Some(found).filter(|_| !sheet.keeps(code))
}
