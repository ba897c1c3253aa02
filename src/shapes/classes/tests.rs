use crate::{Analysis, Options, Puzzle, Read, Symmetry, analyze};

/// One of 32,768 different tiles with one fingerprint.
fn crafted(number: usize) -> String {
    let (_, pairs) = include_str!("../../../tests/drawings/one-fingerprint.txt").split_once("\n\n").unwrap();
    pairs.lines().enumerate().map(|(bit, pair)| pair.split(' ').nth(number >> bit & 1).unwrap()).collect()
}

fn solved(tiles: &[String], symmetry: Symmetry) -> Analysis {
    analyze(&tiles.join("\n-\n"), &Options { symmetry, ..Options::new(Puzzle::Tiles) }).unwrap()
}

fn fingerprint(analysis: &Analysis, class: usize) -> u32 {
    analysis.classes.fingerprint(class, &analysis.shapes(), analysis.options.symmetry)
}

#[test]
fn tiles_with_one_fingerprint_stay_apart() {
    let analysis = solved(&(0..16_000).map(crafted).collect::<Vec<_>>(), Symmetry::Rotate);
    assert_eq!(analysis.distinct(), 16_000);
    let sharing = (0..16_000).filter(|&class| fingerprint(&analysis, class) == fingerprint(&analysis, 0));
    assert!(sharing.count() > 15_900, "the hash has changed, so the words must be searched for again");
}

#[test]
fn twins_are_found_among_tiles_with_one_fingerprint() {
    // Each tile comes back many times: as it was, backwards and upright. Small ones lie between.
    let numbers: Vec<usize> = (0..900).map(|i| i * i % 101).collect();
    let tile = |(i, &number): (usize, &usize)| match (number % 10, i % 3) {
        (0, _) => "A".repeat(number / 10 + 1),
        (_, 0) => crafted(number),
        (_, 1) => crafted(number).chars().rev().collect(),
        _ => crafted(number).chars().map(String::from).collect::<Vec<_>>().join("\n"),
    };
    let tiles: Vec<String> = numbers.iter().enumerate().map(tile).collect();
    for symmetry in [Symmetry::Translate, Symmetry::Rotate, Symmetry::Reflect] {
        let is_same = |a: usize, b: usize| match symmetry {
            Symmetry::Translate => tiles[a] == tiles[b],
            _ => numbers[a] == numbers[b],
        };
        let firsts: Vec<usize> = (0..900).filter(|&a| (0..a).all(|b| !is_same(a, b))).collect();
        let classes = solved(&tiles, symmetry).classes;
        assert!(classes.firsts.iter().map(|&first| first as usize).eq(firsts.iter().copied()));
        assert!((0..900).all(|tile| is_same(tile, firsts[classes.of_region[tile] as usize])));
    }
}

#[test]
fn a_fingerprint_does_not_depend_on_the_other_tiles() {
    let alone = solved(&["ABC\nA--".into()], Symmetry::Rotate);
    let among_alike = solved(&["CCC\nA--".into(), "--A\nCBA".into()], Symmetry::Rotate);
    assert_eq!(fingerprint(&alone, 0), fingerprint(&among_alike, 1));
}

#[test]
fn colours_that_share_their_low_bits_stay_apart() {
    for symmetry in [Symmetry::Translate, Symmetry::Rotate, Symmetry::Reflect] {
        // `1`, `Q` and `ё` end in the same five bits, and whichever is first gets the words.
        for first in ["1", "Q", "ё"] {
            let tiles = [first, "111", "QQQ", "1Q1", "ёёё", "1Q1", "ёёё", "QQQ", "111"].map(String::from);
            let options = Options { symmetry, read: Read::Plain, ..Options::new(Puzzle::Tiles) };
            let classes = analyze(&tiles.join("-"), &options).unwrap().classes;
            assert_eq!(classes.of_region, [0, 1, 2, 3, 4, 3, 4, 2, 1]);
        }
    }
}

#[test]
fn the_last_square_of_a_word_counts() {
    for length in 11..=13 {
        let tiles = ["A", "B", "Q"].map(|last| "A".repeat(length - 1) + last);
        assert_eq!(solved(&tiles, Symmetry::Translate).distinct(), 3, "{tiles:?}");
    }
}
