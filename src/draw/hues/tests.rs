use crate::grid::{DOWN, RIGHT, Rect};
use crate::random::random_text;
use crate::{Options, Puzzle, analyze};

#[test]
fn neighbouring_pieces_never_share_a_hue() {
    let hub = format!("{0}\n{0}\n+{1}+\n{0}\n{0}", "+".repeat(40), " ".repeat(38));
    for text in (0..30).map(|seed| random_text(Puzzle::Pieces, 60, seed)).chain([hub]) {
        let analysis = analyze(&text, &Options::new(Puzzle::Pieces)).unwrap();
        for (gap, side) in
            Rect::sized(analysis.reading.cells.size).points().flat_map(|gap| [(gap, RIGHT), (gap, DOWN)])
        {
            if let (Some(a), Some(b)) = (analysis.regions.at(gap), analysis.regions.at(gap + side)) {
                assert!(a == b || analysis.hue(a) != analysis.hue(b), "{a} and {b} in\n{text}");
            }
        }
    }
}

#[test]
fn tiles_share_a_hue_only_with_twins_while_hues_last() {
    let analysis = analyze("A-B-AB-BA-C-D-E-F-G-A", &Options::new(Puzzle::Tiles)).unwrap();
    for (a, b) in (0..analysis.count()).flat_map(|a| (0..a).map(move |b| (a, b))) {
        assert_eq!(analysis.hue(a) == analysis.hue(b), analysis.class(a) == analysis.class(b));
    }
}

#[test]
fn a_piece_below_all_the_hues_still_differs_from_its_neighbours() {
    let (wall, boxes) = ("+-".repeat(8) + "+", "| ".repeat(8) + "|");
    let text = format!("{wall}\n{boxes}\n{wall}\n|{:15}|\n{wall}", "");
    let analysis = analyze(&text, &Options::new(Puzzle::Pieces)).unwrap();
    assert_eq!(analysis.color_pieces(&[0, 0], &mut (0..9)), None);
    assert!((0..8).all(|piece| analysis.hue(piece) != analysis.hue(8)));
}
