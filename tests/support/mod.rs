//! What the test files share. Each uses only some of it.
#![allow(dead_code)]

pub mod checks;
pub mod oracle;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use tileglass::{Analysis, Options, Puzzle, analyze};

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
