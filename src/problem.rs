//! The named problems: the one table of their rules, nouns, answers and inputs.

use crate::analysis::Analysis;
use crate::options::{Options, Puzzle, Symmetry};

/// A problem that some judge poses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    target_arch = "wasm32",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
pub enum Problem {
    Distinct,
    Islands,
    DistinctIslands,
    #[cfg_attr(target_arch = "wasm32", serde(rename = "distinct-islands-2"))]
    DistinctIslands2,
    BreakThePieces,
    Evilized,
}

/// Which of an analysis's two numbers a problem asks for. A diagram's answer is all its pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub enum Counted {
    Count,
    Distinct,
}

/// What a problem may give a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// A rectangle of `A` to `Z` and `-`.
    Letters,
    /// A rectangle of `1` and `0`.
    Bits,
    /// At least one piece, a space between parallel walls, no holes, and rows of one length.
    PlainDiagram,
    /// Also holes, walls side by side, walls with one area on both sides, and ragged rows.
    EvilDiagram,
}

/// One row of the table.
#[derive(Clone, Copy, Debug)]
pub struct Statement {
    pub name: &'static str,
    pub title: &'static str,
    /// Where it is posed.
    pub source: &'static str,
    pub gist: &'static str,
    /// What it calls a region.
    pub noun: &'static str,
    pub answer: Counted,
    pub symmetry: Symmetry,
    pub input: Input,
}

/// In the order of [`Problem`].
const STATEMENTS: [Statement; 6] = [
    Statement {
        name: "distinct",
        title: "Distinct",
        source: "Topcoder",
        gist: "Turn, but do not flip",
        noun: "tile",
        answer: Counted::Distinct,
        symmetry: Symmetry::Rotate,
        input: Input::Letters,
    },
    Statement {
        name: "islands",
        title: "Number of Islands",
        source: "LeetCode 200",
        gist: "Count them all",
        noun: "island",
        answer: Counted::Count,
        symmetry: Symmetry::Rotate,
        input: Input::Bits,
    },
    Statement {
        name: "distinct-islands",
        title: "Distinct Islands",
        source: "LeetCode 694",
        gist: "Slide only",
        noun: "island",
        answer: Counted::Distinct,
        symmetry: Symmetry::Translate,
        input: Input::Bits,
    },
    Statement {
        name: "distinct-islands-2",
        title: "Distinct Islands II",
        source: "LeetCode 711",
        gist: "Turn and flip",
        noun: "island",
        answer: Counted::Distinct,
        symmetry: Symmetry::Reflect,
        input: Input::Bits,
    },
    Statement {
        name: "break-the-pieces",
        title: "Break the Pieces",
        source: "Codewars, 2 kyu",
        gist: "Roomy boxes, no holes",
        noun: "piece",
        answer: Counted::Count,
        symmetry: Symmetry::Translate,
        input: Input::PlainDiagram,
    },
    Statement {
        name: "evilized",
        title: "Evilized Edition",
        source: "Codewars, 1 kyu",
        gist: "Holes and thin pieces too",
        noun: "piece",
        answer: Counted::Count,
        symmetry: Symmetry::Translate,
        input: Input::EvilDiagram,
    },
];

impl Problem {
    pub const ALL: [Problem; 6] = [
        Problem::Distinct,
        Problem::Islands,
        Problem::DistinctIslands,
        Problem::DistinctIslands2,
        Problem::BreakThePieces,
        Problem::Evilized,
    ];

    pub fn statement(self) -> &'static Statement {
        &STATEMENTS[self as usize]
    }

    pub fn puzzle(self) -> Puzzle {
        match self.statement().input {
            Input::Letters | Input::Bits => Puzzle::Tiles,
            Input::PlainDiagram | Input::EvilDiagram => Puzzle::Pieces,
        }
    }

    /// Its rules. Water is left to be detected, so that islands of `#` in `.` are read too.
    pub fn options(self) -> Options {
        Options { symmetry: self.statement().symmetry, ..Options::new(self.puzzle()) }
    }
}

impl Counted {
    pub fn of(self, analysis: &Analysis) -> usize {
        match self {
            Counted::Count => analysis.count(),
            Counted::Distinct => analysis.distinct(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Severity, analyze};

    fn answer(problem: Problem, text: &str) -> usize {
        let analysis = analyze(text, &problem.options()).unwrap();
        assert!(analysis.notes().iter().all(|note| note.severity != Severity::Warning), "{text}");
        problem.statement().answer.of(&analysis)
    }

    #[test]
    fn the_island_problems_differ_in_what_counts_as_the_same() {
        let text = "1101100100110\n0110110110011\n0000000010000\n0110000000000\n1100000000000";
        let problems = [Problem::Islands, Problem::DistinctIslands, Problem::DistinctIslands2];
        assert_eq!(problems.map(|problem| answer(problem, text)), [5, 3, 1]);
    }

    #[test]
    fn all_land_is_one_island_and_all_water_is_none() {
        for land in ["1", "111", "1\n1\n1", "11\n11", "1 1\n1 1", "[[1,1],[1,1]]", r#"[["1"]]"#] {
            assert_eq!(answer(Problem::Islands, land), 1, "{land}");
            assert_eq!(answer(Problem::Islands, &land.replace('1', "0")), 0, "{land}");
        }
    }
}
