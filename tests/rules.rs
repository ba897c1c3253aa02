//! The rules of both puzzles, on their own examples and against the oracle.

mod support;

use proptest::prelude::*;
use std::collections::BTreeSet;
use support::checks::{agrees_with_oracle, notes_are_sound, variant};
use support::{counts, diagrams, layouts, oracle, pieces, seeded, texts, tiles};
use tileglass::{Error, Options, Puzzle, Read, Symmetry, analyze, break_pieces, count_distinct};

#[test]
fn topcoder_examples() {
    for (rows, count, distinct) in [
        ("B-A-A- AB--BA -A-A-B A-AB-- --B---", 5, 3),
        ("A-B-C-D---", 4, 4),
        ("AB-BA-AB-BA-ABBA", 5, 2),
        (
            "C---DC DCD-C- --C-DC ------ DCD--- C-C--C ---DCD --C--C DCD--- C---CD -----C D---CD CDC--- --D---",
            7,
            5,
        ),
    ] {
        assert_eq!(count_distinct(rows.split(' ')), Ok(distinct));
        assert_eq!(counts(&tiles(&rows.replace(' ', "\n"))), (count, distinct));
    }
}

#[test]
fn kata_examples_and_hard_cases() {
    let cases: [(&str, &[&str]); 9] = [
        (
            "+----+\n|    |\n+--+-+\n|  | |\n+--+-+",
            &["+----+\n|    |\n+----+", "+--+\n|  |\n+--+", "+-+\n| |\n+-+"],
        ),
        ("", &[]),
        ("+-+\n|  \n+-+", &[]),
        ("|-|\n|-|", &[]),
        ("++\n++", &["++\n++"]),
        ("++\n+++\n ++", &["++\n++", "++\n++"]),
        ("+---+\n|+-+|\n|| ||\n|+-+|\n+---+", &["+---+\n|+-+|\n|| ||\n|+-+|\n+---+", "+-+\n| |\n+-+"]),
        ("+-+-+\n| + |\n|   |\n+---+", &["+-+-+\n| + |\n|   |\n+---+"]),
        ("+---+\n| - |\n+-+-+\n  |", &["+---+\n| - |\n+---+"]),
    ];
    for (diagram, expected) in cases {
        assert_eq!(break_pieces(diagram).unwrap(), expected, "\n{diagram}");
    }
}

#[test]
fn the_contests_refuse_strangers_and_say_where() {
    let place = |error: Error| match error {
        Error::InvalidInput { line, column, .. } => (line, column),
        other => panic!("{other}"),
    };
    assert_eq!(place(count_distinct(["AB", "Aé"]).unwrap_err()), (2, 2));
    assert_eq!(place(count_distinct(["ABC", "A"]).unwrap_err()), (2, 2));
    assert_eq!(place(break_pieces("+-+\r\n|x|\r\n+-+").unwrap_err()), (2, 2));
    let strict = Options { read: Read::Strict, ..Options::new(Puzzle::Tiles) };
    let square = |width: usize, height| vec!["A".repeat(width); height].join("\n");
    assert_eq!(analyze(&square(50, 50), &strict).unwrap().count(), 1);
    assert_eq!(place(analyze(&square(51, 1), &strict).err().unwrap()), (1, 51));
    assert_eq!(place(analyze(&square(1, 51), &strict).err().unwrap()), (51, 1));
}

#[test]
fn polyominoes_number_as_in_the_oeis() {
    let rows = [
        (Symmetry::Translate, [1, 2, 6, 19, 63, 216, 760, 2725, 9910, 36446]),
        (Symmetry::Rotate, [1, 1, 2, 7, 18, 60, 196, 704, 2500, 9189]),
        (Symmetry::Reflect, [1, 1, 2, 5, 12, 35, 108, 369, 1285, 4655]),
    ];
    let mut shapes = BTreeSet::from([oracle::characters("A", '-')]);
    for size in 0..10 {
        if size > 0 {
            let mut larger = BTreeSet::new();
            for shape in &shapes {
                let beside =
                    shape.keys().flat_map(|&(y, x)| [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)]);
                let grown = |cell| oracle::cropped(shape.clone().into_iter().chain([(cell, 'A')]));
                larger.extend(beside.filter(|cell| !shape.contains_key(cell)).map(grown));
            }
            shapes = larger;
        }
        let text: String = shapes.iter().map(|shape| oracle::written(shape, '-') + "\n-\n").collect();
        for (symmetry, expected) in rows {
            let analysis = analyze(&text, &Options { symmetry, ..Options::new(Puzzle::Tiles) }).unwrap();
            assert_eq!(counts(&analysis), (shapes.len(), expected[size]), "{symmetry:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn tiles_agree_with_the_oracle(text in layouts(), rules: u8) {
        agrees_with_oracle(&text, &variant(Puzzle::Tiles, rules));
    }

    #[test]
    fn pieces_agree_with_the_oracle(text in diagrams(), rules: u8) {
        let options = variant(Puzzle::Pieces, rules);
        agrees_with_oracle(&text, &options);
        notes_are_sound(&text, &options, &analyze(&text, &options).unwrap());
    }

    #[test]
    fn large_twins_are_found(text in layouts(), rules: u8, flip: bool, turns in 0..4u8) {
        let twin = oracle::written(&oracle::moved(&oracle::characters(&text, '-'), flip, turns), '-');
        agrees_with_oracle(&format!("{text}\n-\n{twin}"), &variant(Puzzle::Tiles, rules));
    }

    #[test]
    fn auto_reading_gives_the_contests_answers(layout in layouts(), diagram in diagrams()) {
        let analysis = tiles(&layout);
        prop_assert_eq!(Ok(analysis.distinct()), count_distinct(layout.lines()));
        prop_assert_eq!(analysis.notes(), []);
        prop_assert_eq!(Ok(texts(&pieces(&diagram))), break_pieces(&diagram));
    }

    #[test]
    fn turning_or_moving_a_layout_keeps_its_counts(text in layouts(), flip: bool, turns in 0..4u8, by in 0..70) {
        let moved = oracle::moved(&oracle::characters(&text, '-'), flip, turns);
        let moved = moved.into_iter().map(|((y, x), c)| ((y + by % 3, x + by), c)).collect();
        prop_assert_eq!(counts(&tiles(&oracle::written(&moved, '-'))), counts(&tiles(&text)));
    }

    #[test]
    fn turning_or_moving_a_diagram_keeps_its_counts(text in diagrams(), by in 0..70) {
        let turn = |c| match c { '-' => '|', '|' => '-', _ => c };
        let moved = oracle::moved(&oracle::characters(&text, ' '), false, 1);
        let moved = moved.into_iter().map(|((y, x), c)| ((y + by % 3, x + by), turn(c))).collect();
        prop_assert_eq!(counts(&pieces(&oracle::written(&moved, ' '))), counts(&pieces(&text)));
    }

    #[test]
    fn eulers_formula_counts_the_pieces(text in diagrams()) {
        let diagram = oracle::characters(&text, ' ');
        let is_wall = |a, b| oracle::is_wall(&diagram, a, b);
        let pairs = diagram.keys().flat_map(|&(y, x)| [((y, x), (y + 1, x)), ((y, x), (y, x + 1))]);
        let walls = pairs.filter(|&(a, b)| is_wall(a, b)).count();
        let parts = oracle::parts(diagram.keys().copied().collect(), &[(0, 1), (1, 0), (0, -1), (-1, 0)], is_wall);
        prop_assert_eq!(pieces(&text).count(), walls + parts.len() - diagram.len());
    }

    #[test]
    fn a_piece_broken_again_gives_itself(text in diagrams()) {
        for piece in break_pieces(&text).unwrap() {
            prop_assert!(break_pieces(&piece).unwrap().contains(&piece), "\n{}", piece);
        }
    }

    #[test]
    fn a_tiles_text_reads_back_as_that_tile(text in layouts(), rules: u8) {
        let options = variant(Puzzle::Tiles, rules);
        for tile in texts(&analyze(&text, &options).unwrap()) {
            prop_assert_eq!(texts(&analyze(&tile, &options).unwrap()), [tile]);
        }
    }
}
