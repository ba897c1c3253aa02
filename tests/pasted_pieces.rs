//! Diagrams as people draw and paste them, and their near misses.

mod support;

use proptest::prelude::*;
use support::checks::{fixed, overruled};
use support::wrappings::{LINES, STRINGS, wrapped};
use support::{Misreads, checked, codes, first_characters, grids, pieces, seeded, texts, warnings};
use tileglass::{Options, Puzzle, Read, analyze};

/// The drawings in a file, each under a line of `@`, what is expected of it, and what it shows.
fn drawings(file: &str) -> Vec<(Vec<&str>, &str)> {
    fn drawing(entry: &str) -> (Vec<&str>, &str) {
        let (heading, drawing) = entry.split_once('\n').unwrap();
        (heading.split(':').next().unwrap().split(' ').collect(), drawing.trim_end())
    }
    file.split("@ ").skip(1).map(drawing).collect()
}

/// The text by itself, and then in every wrapping that can hold it unescaped.
fn in_every_wrapping(text: &str) -> impl Iterator<Item = String> {
    let strings = if text.contains(['"', '\'', '`', '\\', '\t']) { &[] } else { STRINGS };
    let lines = if text.contains('\t') { &LINES[..1] } else { LINES };
    let endings = ["\n", "\r\n", "\r", "\n"].iter().cycle();
    lines
        .iter()
        .chain(strings)
        .zip(endings)
        .map(|(&wrapping, ending)| wrapped(text, wrapping).replace('\n', ending))
}

/// The text after its first fix is applied, so many times over.
fn mended(text: &str, clicks: usize) -> String {
    (0..clicks).fold(text.into(), |text, _| {
        let edits = pieces(&text).notes().iter().find_map(|note| note.fix.clone());
        fixed(&text, &edits.unwrap_or_default())
    })
}

#[test]
fn drawings_give_the_pieces_that_a_person_sees() {
    let mut misreads = Misreads::default();
    for (expected, drawing) in drawings(include_str!("drawings/sound.txt")) {
        let clean = checked(drawing, Puzzle::Pieces);
        misreads.expect(
            drawing,
            &clean,
            (clean.count(), warnings(&clean)),
            (expected[0].parse().unwrap(), vec![]),
        );
        for text in in_every_wrapping(drawing) {
            let got = checked(&text, Puzzle::Pieces);
            let summary = (texts(&got) == texts(&clean), first_characters(&text, &got), warnings(&got));
            misreads.expect(
                &text,
                &got,
                summary,
                (true, first_characters(drawing, &clean), warnings(&clean)),
            );
        }
    }
    misreads.assert_none();
}

#[test]
fn near_misses_are_found_and_mended_in_every_wrapping() {
    let mut misreads = Misreads::default();
    for pair in drawings(include_str!("drawings/near-misses.txt")).chunks(2) {
        let [(expected, broken), (_, whole)] = pair else { panic!("each has its mended form after it") };
        for (text, whole) in in_every_wrapping(broken).zip(in_every_wrapping(whole)) {
            let analysis = checked(&text, Puzzle::Pieces);
            let mended = mended(&text, expected.len());
            let is_right = warnings(&analysis) == *expected && mended == whole;
            misreads.expect(&text, &analysis, (warnings(&analysis), mended), (expected.clone(), whole));
            if !is_right {
                break;
            }
        }
    }
    misreads.assert_none();
}

#[test]
fn pieces_keep_their_style_with_junctions_mended() {
    let cases: [(&str, &[&str]); 8] = [
        ("┏━┳━┓\n┃a┃b┃\n┗━┻━┛", &["┏━┓\n┃a┃\n┗━┛", "┏━┓\n┃b┃\n┗━┛"]),
        ("╔═╤═╗\n║ │ ║\n╚═╧═╝", &["╔═╕\n║ │\n╚═╛", "╒═╗\n│ ║\n╘═╝"]),
        ("╭─┬─╮\n╰─┴─╯", &["╭─┐\n╰─┘", "┌─╮\n└─╯"]),
        ("┌┄┴┄┐\n┆   ├─\n└┄┄┄┘", &["┌┄┄┄┐\n┆   │\n└┄┄┄┘"]),
        ("+=+=+\n|   |\n+-+-+", &["+===+\n|   |\n+---+"]),
        (".-+-.\n| | |\n'-+-'", &[".-+\n| |\n'-+", "+-.\n| |\n+-'"]),
        ("+--+-+\n|山|e\u{301}|\n+--+-+", &["+--+\n|山|\n+--+", "+-+\n|e\u{301}|\n+-+"]),
        ("[\"\\u250c\\u2510\", \"\\u2514\\u2518\"]", &["┌┐\n└┘"]),
    ];
    for (text, expected) in cases {
        assert_eq!(texts(&pieces(text)), expected);
    }
}

#[test]
fn a_drawing_without_pieces_says_why() {
    for (text, code) in [
        (" id | name\n----+-----\n  1 | fig", "no-piece"),
        ("| a | b |\n|---|---|\n| 1 | 2 |", "no-piece"),
        ("src\n├── lib.rs\n└── read\n    └── mod.rs", "no-piece"),
        (" ___\n|   |\n|___|", "not-a-wall"),
        ("#####\n#   #\n#####", "not-a-wall"),
    ] {
        let analysis = checked(text, Puzzle::Pieces);
        assert_eq!((analysis.count(), codes(&analysis)), (0, vec![code]), "\n{text}");
    }
}

#[test]
fn notes_are_capped() {
    let analysis = checked(&"+- -+\n|   |\n+---+\n\n".repeat(50), Puzzle::Pieces);
    assert_eq!(codes(&analysis), ["wall-gap", "wall-gap", "wall-gap", "wall-gap", "more-near-misses"]);
}

#[test]
fn each_guess_has_a_note_on_its_place_that_overrules_it() {
    // The text, the note and what it marks, and the pieces before and after overruling.
    let cases = [
        ("+=+\n+-+", "double-rule", "=", 1, 0),
        (".-+\n+-+", "round-corner", ".", 1, 0),
        ("+-+\n: |\n+-+", "dotted-wall", ":", 1, 0),
        ("+-a-+\n+---+", "label-in-wall", "a", 1, 0),
        ("C++\nC++", "label-plus", "+", 0, 1),
        ("+—+\n+--+", "long-dash", "—", 1, 0),
        ("+-+\n|山|\n+-+", "narrow", "山", 1, 0),
        ("[\"++\", \"++\"]", "literal", "++", 1, 0),
    ];
    let mut misreads = Misreads::default();
    for (text, code, marked, before, after) in cases {
        let analysis = checked(text, Puzzle::Pieces);
        let note = analysis.notes().iter().find(|note| note.code == code).expect(text);
        let again = analyze(text, &overruled(&Options::new(Puzzle::Pieces), note).unwrap()).unwrap();
        let got = (&text[note.start..note.end], analysis.count(), again.count());
        misreads.expect(text, &analysis, got, (marked, before, after));
    }
    misreads.assert_none();
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_guess_that_changes_the_count_has_a_note(text in grids(&["++--||  =.'/\\:a—", "++-|a ", "+─│┤├- a"])) {
        let guessed = checked(&text, Puzzle::Pieces);
        let plain = analyze(&text, &Options { read: Read::Plain, ..Options::new(Puzzle::Pieces) }).unwrap();
        let is_noted = guessed.notes().iter().any(|note| note.options.is_some());
        prop_assert!(is_noted || guessed.count() == plain.count(), "\n{}", text);
    }
}

#[test]
fn a_space_too_many_or_too_few_in_any_row_is_found_and_mended() {
    let table = "+------+------+\n| one  | two  |\n| x    | y    |\n+------+------+\n| six  | ten  |\n+------+------+";
    let unicode = "┌──────┬──────┐\n│ one  │ two  │\n├──────┼──────┤\n│ six  │ ten  │\n└──────┴──────┘";
    let arrow = "+------+     +-----+\n| one  |---->| two |\n| x    |     | y   |\n+------+     +-----+";
    let mut misreads = Misreads::default();
    // An arrow's head pushed into line with a wall reads as part of it, which splits the slip in two.
    for (whole, clicks) in [(table, 1), (unicode, 1), (arrow, 2)] {
        for (at, space) in whole.match_indices(' ').flat_map(|(at, _)| [(at, ""), (at, "  ")]) {
            let text = [&whole[..at], space, &whole[at + 1..]].concat();
            let analysis = checked(&text, Puzzle::Pieces);
            misreads.expect(&text, &analysis, pieces(&mended(&text, clicks)).count(), pieces(whole).count());
        }
    }
    misreads.assert_none();
}

#[test]
fn a_drawing_is_found_among_code_and_prose() {
    for text in [
        "+---+\n| a |\n+---+\n\n```\nls\n```",
        "+---+\n| a |\n+---+\n<code>a</code> is the box",
        "/*\n * The header:\n *\n *   +---+\n *   | a |\n *   +---+\n */\nstruct header {\n\tchar a[4];\n};",
        "def f():\n    \"\"\"Draws this:\n\n    +---+\n    | a |\n    +---+\n    \"\"\"\n    return \"x\"",
        "printf(\"+---+\\n\");\nprintf(\"| a |\\n\");\nprintf(\"+---+\\n\");",
        "echo \"+---+\"\necho \"| a |\"\necho \"+---+\"",
        "shape = [\"+---+\", \"| a |\", \"+---+\"]\nsolution = [[\"++\", \"++\"]]",
        "12:00 INFO +---+\n12:00 INFO | a |\n12:00 INFO +---+",
        "//\t+---+\n//\t| a |\n//\t+---+",
        "--+---+\n--| a |\n--+---+",
    ] {
        let analysis = checked(text, Puzzle::Pieces);
        assert_eq!(
            (texts(&analysis), warnings(&analysis)),
            (vec!["+---+\n| a |\n+---+".into()], vec![]),
            "\n{text}"
        );
    }
}

#[test]
fn double_spacing_is_named_first() {
    assert_eq!(warnings(&pieces("+--+\n\n|  |\n\n+--+"))[0], "double-spaced");
}
