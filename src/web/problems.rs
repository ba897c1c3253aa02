//! The table of problems, which the build writes out for the scripts.

use super::to_js;
use crate::options::{Options, Puzzle, Symmetry};
use crate::problem::{Counted, Problem};
use wasm_bindgen::prelude::*;

/// A named problem.
#[derive(serde::Serialize, tsify::Tsify)]
pub struct ProblemInfo {
    name: Problem,
    title: &'static str,
    /// Where it is posed.
    source: &'static str,
    gist: &'static str,
    /// The puzzle, and the rules that differ from that puzzle's defaults.
    #[tsify(type = "Options")]
    options: Rules,
    /// What it calls a region.
    noun: &'static str,
    answer: Counted,
}

#[derive(serde::Serialize)]
struct Rules {
    puzzle: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    symmetry: Option<Symmetry>,
}

#[wasm_bindgen(unchecked_return_type = "ProblemInfo[]")]
pub fn problems() -> JsValue {
    to_js(&Problem::ALL.map(info)[..])
}

fn info(name: Problem) -> ProblemInfo {
    let (row, puzzle) = (name.statement(), name.puzzle());
    let options = Rules {
        puzzle: if puzzle == Puzzle::Tiles { "tiles" } else { "pieces" },
        symmetry: Some(row.symmetry).filter(|&symmetry| symmetry != Options::new(puzzle).symmetry),
    };
    let (title, source, gist, noun, answer) = (row.title, row.source, row.gist, row.noun, row.answer);
    ProblemInfo { name, title, source, gist, options, noun, answer }
}
