//! Where the grids are. Finders propose wrappings, each is searched in turn, and what no wrapping
//! holds is searched for runs of rows.

mod captions;
mod columns;
mod comments;
mod fences;
mod hanging;
mod labels;
mod literals;
mod records;
mod roles;
mod runs;
mod series;
mod sized;
mod strings;
mod tokens;

pub use roles::Role;
pub use strings::{Decoded, closers, unescape};

use super::score::{LIKELY, Look};
use super::sheet::{Sheet, Wrapping};
use crate::error::Error;
use crate::note::Note;
use crate::source::Span;

type Propose<'a, 'f> = &'f mut dyn FnMut(Proposal<'a>) -> Result<(), Error>;
type Finder = for<'a> fn(&Sheet<'a>, Propose<'a, '_>) -> Result<(), Error>;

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
    extent: Span,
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
        let (score, role) = (look.score(sheet.is_tiles), Role::Unknown);
        Candidate {
            sheet,
            look,
            score,
            role,
            is_framed: false,
            extent,
            captions: Vec::new(),
            notes: Vec::new(),
        }
    }
}

impl<'a> Proposal<'a> {
    fn new(inside: Sheet<'a>, extent: Span, proof: Proof, guess: Note) -> Proposal<'a> {
        Proposal { inside, extent, proof, role: Role::Unknown, is_framed: false, notes: vec![guess] }
    }
}

/// Every candidate in a sheet; at worst the whole of it.
pub fn search<'a>(sheet: &Sheet<'a>, depth: usize) -> Result<Vec<Candidate<'a>>, Error> {
    let (mut found, mut claims) = (Vec::new(), vec![Claim::Free; sheet.lines.len()]);
    let mut rest = sheet.clone();
    for finder in FINDERS.iter().filter(|_| depth < MOST_LAYERS) {
        finder(&rest, &mut |proposal| {
            found.append(&mut weigh(proposal, sheet, &mut claims, depth)?);
            if found.len() > MOST_CANDIDATES {
                let message =
                    "The text has over 200,000 strings, lists and blocks. Use a smaller part of it.";
                return Err(Error::TooLarge(message.into()));
            }
            Ok(())
        })?;
        for (line, _) in rest.lines.iter_mut().zip(&claims).filter(|&(_, &claim)| claim == Claim::Taken) {
            line.span.end = line.span.start;
        }
    }
    found.append(&mut runs::find(sheet, claims));
    if found.is_empty() {
        found.push(Candidate::new(rest));
    }
    Ok(found)
}

/// The candidates in a wrapping, if it is one. If they are likely grids, they take its lines.
fn weigh<'a>(
    Proposal { inside, extent, proof, role, is_framed, notes }: Proposal<'a>,
    sheet: &Sheet<'a>,
    claims: &mut [Claim],
    depth: usize,
) -> Result<Vec<Candidate<'a>>, Error> {
    let (first, last) = (sheet.line_at(extent.start), sheet.line_at(extent.end));
    // Far along a line, what stands around says little, and would be looked at over and over.
    let is_near_start = extent.start - sheet.lines[first].span.start < 200;
    let is_row = |y: usize| {
        let is_row = || Look::of(sheet, &sheet.lines[y..=y]).is_row(sheet.is_tiles);
        is_near_start
            && claims.get(y) == Some(&Claim::Free)
            && is_row()
            && !sheet.line(y).contains(['"', '\''])
    };
    if inside.lines.is_empty()
        || (proof != Proof::Plain && (is_row(first.wrapping_sub(1)) || is_row(last + 1)))
    {
        return Ok(Vec::new());
    }
    let all_inside = inside.place(inside.extent(0, inside.lines.len() - 1));
    let mut found = match inside.wrapping {
        Wrapping::Arrays => vec![Candidate::new(inside)],
        _ => search(&inside, depth + 1)?,
    };
    let best = |found: &[Candidate]| found.iter().map(|candidate| candidate.score).max().unwrap_or(0);
    let as_typed =
        || runs::find(&sheet.with(sheet.lines[first..=last].into()), vec![Claim::Free; last + 1 - first]);
    let score = best(&found);
    let rival = || match is_near_start {
        true if sheet.is_tiles => best(&as_typed()),
        true => 0,
        false => LIKELY,
    };
    if proof == Proof::Doubtful && score <= rival().max(0) {
        return Ok(Vec::new());
    }
    let is_kept = sheet.choices.keeps(notes[0].code);
    if score >= LIKELY || (last + 1 - first == claims.len() && found.len() == 1 && notes[0].code != "literal")
    {
        claims[first..=last].fill(if is_kept { Claim::Kept } else { Claim::Taken });
    } else if score <= 0 && role != Role::Input {
        found.clear();
    }
    let role = if is_near_start { role.or(roles::of_heading(sheet, first)) } else { role };
    found.retain(|_| !is_kept);
    for candidate in &mut found {
        if candidate.extent == all_inside {
            (candidate.extent, candidate.is_framed) = (sheet.place(extent), candidate.is_framed || is_framed);
        }
        candidate.role = candidate.role.or(role);
        // Code that is commented out gives way to the code that runs.
        let is_literal = candidate.sheet.wrapping != Wrapping::Lines;
        if is_literal && notes[0].code == "comment" && candidate.role > Role::Listed {
            candidate.role = Role::Listed;
        }
        candidate.notes.retain(|note| note.message != notes[0].message);
        candidate.notes = [&notes[..], &candidate.notes].concat();
    }
    Ok(found)
}
