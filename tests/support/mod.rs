//! What the test files share. Each uses only some of it.
#![allow(dead_code)]

pub mod checks;
pub mod oracle;
pub mod wrappings;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use std::fmt::Debug;
use tileglass::{Analysis, Options, Puzzle, Severity, analyze};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

pub fn tiles(text: &str) -> Analysis {
    analyze(text, &Options::new(Puzzle::Tiles)).unwrap()
}

pub fn pieces(text: &str) -> Analysis {
    analyze(text, &Options::new(Puzzle::Pieces)).unwrap()
}

pub fn counts(analysis: &Analysis) -> (usize, usize) {
    (analysis.count(), analysis.distinct())
}

pub fn texts(analysis: &Analysis) -> Vec<String> {
    (0..analysis.count()).map(|index| analysis.region(index).unwrap().text).collect()
}

/// Rectangles in one of some alphabets, whose repeats set the odds. Widths gather round a machine word's.
pub fn grids(alphabets: &'static [&'static str]) -> impl Strategy<Value = String> {
    let width = prop_oneof![1..4usize, 4..14usize, 62..67usize];
    (select(alphabets), width, 1..10usize).prop_flat_map(|(alphabet, width, height)| {
        let row = vec(select(alphabet.chars().collect::<Vec<_>>()), width).prop_map(String::from_iter);
        vec(row, height).prop_map(|rows| rows.join("\n"))
    })
}

pub fn layouts() -> impl Strategy<Value = String> {
    grids(&["-A", "--AB", "---AB", "-AAAA", "-AAAAAAB", "--ABCXYZ", "AB"])
}

/// Noise, and boxes that overlap, nest and share walls on a lattice.
pub fn diagrams() -> impl Strategy<Value = String> {
    let boxes = (1..5, 1..3, vec((0..7, 0..7, 1..7, 1..7), 1..7)).prop_map(|(columns, rows, boxes)| {
        let mut diagram = oracle::Shape::new();
        for (x, y, width, height) in boxes {
            let (xs, ys) = ([x * columns, (x + width) * columns], [y * rows, (y + height) * rows]);
            let across = (xs[0]..=xs[1]).flat_map(|x| ys.map(|y| ((y, x), '-')));
            for (cell, wall) in across.chain((ys[0]..=ys[1]).flat_map(|y| xs.map(|x| ((y, x), '|')))) {
                diagram
                    .entry(cell)
                    .and_modify(|old| *old = if *old == wall { wall } else { '+' })
                    .or_insert(wall);
            }
        }
        oracle::written(&diagram, ' ')
    });
    prop_oneof![grids(&["+-| ", "+++ ", "++++-| ", "++++++++--|| "]), boxes]
}

/// The analysis of a sensible text, once its notes are known to be sound.
pub fn checked(text: &str, puzzle: Puzzle) -> Analysis {
    let options = Options::new(puzzle);
    let analysis = analyze(text, &options).unwrap();
    checks::notes_are_sound(text, &options, &analysis);
    analysis
}

pub fn codes(analysis: &Analysis) -> Vec<&'static str> {
    analysis.notes().iter().map(|note| note.code).collect()
}

pub fn warnings(analysis: &Analysis) -> Vec<&'static str> {
    analysis.notes().iter().filter(|note| note.severity == Severity::Warning).map(|note| note.code).collect()
}

/// The character at each region's line and column.
pub fn first_characters(text: &str, analysis: &Analysis) -> String {
    let text = text.replace("\r\n", "\n");
    let lines: Vec<&str> = text.split(['\n', '\r']).collect();
    let regions = (0..analysis.count()).map(|index| analysis.region(index).unwrap());
    regions.filter_map(|at| lines[at.line as usize - 1].chars().nth(at.column as usize - 1)).collect()
}

/// Gathers a table's failures, so that one run shows them all.
#[derive(Default)]
pub struct Misreads(Vec<String>);

impl Misreads {
    pub fn expect<T: PartialEq + Debug>(&mut self, text: &str, analysis: &Analysis, got: T, expected: T) {
        if got != expected {
            self.0.push(format!("{text:?}\n    gave {got:?}, not {expected:?}; {:?}", codes(analysis)));
        }
    }

    pub fn assert_none(self) {
        assert!(self.0.is_empty(), "{} misread:\n{}", self.0.len(), self.0.join("\n"));
    }
}
