use super::{Drawn, Stroke, Tool, content_bounds};
use crate::grid::{Rect, point};
use crate::numbering::scramble;
use crate::{Analysis, Options, Puzzle, analyze};

type Path<'a> = &'a [(i32, i32)];

fn solve(text: &str, puzzle: Puzzle) -> Analysis {
    analyze(text, &Options::new(puzzle)).unwrap()
}

fn draw(analysis: &Analysis, tool: Tool, path: Path) -> Option<Drawn> {
    analysis.draw(&Stroke { tool, path: path.iter().map(|&(x, y)| point(x, y)).collect(), paint: 'C'.into() })
}

/// The texts of the cells, without the blank margin.
fn picture(analysis: &Analysis) -> Vec<Vec<String>> {
    let Rect { min, max } = content_bounds(&analysis.reading.cells).unwrap_or_default();
    let cell = |x, y| analysis.reading.symbols.text(analysis.reading.cells[point(x, y)]);
    (min.y..max.y).map(|y| (min.x..max.x).map(|x| cell(x, y)).collect()).collect()
}

fn assert_edits(puzzle: Puzzle, cases: &[(&str, Tool, Path, &str)]) {
    let wrong = |&(before, tool, path, after): &(&str, Tool, Path, &str)| match draw(
        &solve(before, puzzle),
        tool,
        path,
    ) {
        Some(Drawn::Edited { text, .. }) if text == after => None,
        other => Some(format!("{before:?} gave {other:?}, not {after:?}")),
    };
    let wrong: Vec<String> = cases.iter().filter_map(wrong).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn strokes_on_tiles_keep_the_texts_form() {
    assert_edits(
        Puzzle::Tiles,
        &[
            ("", Tool::Paint, &[(0, 0), (2, 0)], "CCC"),
            ("A-\n--", Tool::Paint, &[(1, 1)], "A-\n-C"),
            ("A-\n--", Tool::Paint, &[(2, 2)], "A--\n---\n--C"),
            ("A.\n..", Tool::Paint, &[(-1, -1)], "C..\n.A.\n..."),
            ("A-\r\n--\r\n", Tool::Paint, &[(0, 2)], "A-\r\n--\r\nC-\r\n"),
            ("AB\nA-", Tool::Erase, &[(0, 0), (-3, 0)], "-B\nA-"),
            ("AB-\n---", Tool::Move, &[(0, 0), (1, 1)], "---\n-AB"),
            ("AB\nA-", Tool::Turn, &[(0, 0)], "AA\n-B"),
            ("AB\nA-", Tool::Flip, &[(0, 0)], "BA\n-A"),
            ("Title:\nA-\n--", Tool::Paint, &[(1, 2)], "Title:\nA-\n--\n-C"),
            ("// A-\n// --", Tool::Paint, &[(2, 2)], "// A--\n// ---\n// --C"),
            ("[\"A-\", \"--\"]", Tool::Paint, &[(2, 2)], "[\"A--\", \"---\", \"--C\"]"),
            (
                "[['A', '-'], ['-', '-']]",
                Tool::Paint,
                &[(2, 2)],
                "[['A', '-', '-'], ['-', '-', '-'], ['-', '-', 'C']]",
            ),
            ("[[1,0],[0,1]]", Tool::Move, &[(0, 0), (1, 0)], "[[0,1],[0,1]]"),
            ("A,,B\n,,", Tool::Paint, &[(1, 1)], "A,,B\n,C,"),
            ("A,,B\n,,B", Tool::Erase, &[(0, 0)], ",,B\n,,B"),
            ("A,,B\n,,B", Tool::Paint, &[(3, 2)], "A,,B,\n,,B,\n,,,C"),
            ("A, -\n-, B", Tool::Paint, &[(2, 0)], "A, -, C\n-, B, -"),
            ("A\t\tB\nA\t\tB", Tool::Paint, &[(1, 0)], "A\tC\tB\nA\t\tB"),
            ("red,,\nred,,blue", Tool::Move, &[(2, 1), (2, 0)], "red,,blue\nred,,"),
            ("🟥⬜\n⬜⬜", Tool::Move, &[(0, 0), (1, 1)], "⬜⬜\n⬜🟥"),
            ("A—A\nA--A", Tool::Paint, &[(1, 0)], "AC-A\nA--A"),
        ],
    );
}

#[test]
fn strokes_on_pieces_keep_the_drawings_style() {
    let plain = "+---+\n|   |\n+---+";
    assert_edits(
        Puzzle::Pieces,
        &[
            ("", Tool::Box, &[(0, 0), (4, 2)], plain),
            (plain, Tool::Wall, &[(2, 0), (2, 2)], "+-+-+\n| | |\n+-+-+"),
            (plain, Tool::Box, &[(4, 0), (6, 3)], "+---+-+\n|   | |\n+---+ |\n    +-+"),
            ("+-+-+\n| | |\n+-+-+", Tool::Erase, &[(2, 1)], plain),
            ("┏━━━┓\n┃   ┃\n┗━━━┛", Tool::Wall, &[(2, 0), (2, 2)], "┏━┳━┓\n┃ ┃ ┃\n┗━┻━┛"),
            ("╔═╦═╗\n║ ║ ║\n╚═╩═╝", Tool::Erase, &[(2, 1)], "╔═══╗\n║   ║\n╚═══╝"),
            ("╭─╮\n╰─╯", Tool::Box, &[(2, 0), (4, 1)], "╭─┬─╮\n╰─┴─╯"),
            ("+----+\n|山川|\n+----+", Tool::Wall, &[(2, 0), (2, 2)], "+-+--+\n| |川|\n+-+--+"),
            ("# +-+\n# +-+", Tool::Box, &[(0, 1), (2, 2)], "# +-+\n# +-+\n# +-+"),
            ("[\"+-+\", \"+-+\"]", Tool::Box, &[(2, 0), (4, 1)], "[\"+-+-+\", \"+-+-+\"]"),
        ],
    );
}

#[test]
fn a_stroke_may_be_refused_converted_or_idle() {
    let tiles = |text| solve(text, Puzzle::Tiles);
    assert!(matches!(draw(&tiles("A-B"), Tool::Move, &[(0, 0), (2, 0)]), Some(Drawn::Refused(_))));
    assert!(matches!(draw(&tiles("A"), Tool::Paint, &[(5000, 5000)]), Some(Drawn::Refused(_))));
    assert!(draw(&tiles("C-"), Tool::Paint, &[(0, 0)]).is_none());
    assert!(draw(&tiles("C-"), Tool::Turn, &[(1, 0)]).is_none());
    let drawn = draw(&tiles("[\"A-\"]"), Tool::Paint, &[(1, 1)]);
    assert!(matches!(&drawn, Some(Drawn::Converted { text, .. }) if text == "A-\n-C"), "{drawn:?}");
}

/// Any run of strokes on a wrapped text gives the picture that it gives on the plain one.
fn assert_never_mangled(puzzle: Puzzle, tools: &[Tool], texts: &[&str]) {
    for (seed, start) in (0..).zip(texts.iter().cycle().take(texts.len() * 60)) {
        let mut rolls = (0..).map(|roll| scramble(seed * 100 + roll) as usize);
        let mut analysis = solve(start, puzzle);
        for _ in 0..4 {
            let tool = tools[rolls.next().unwrap() % tools.len()];
            let path = [(); 2].map(|_| [9, 6].map(|side| (rolls.next().unwrap() % side) as i32 - 2).into());
            let stroke = Stroke { tool, path: path.map(|(x, y)| point(x, y)).into(), paint: 'C'.into() };
            let Some(Drawn::Edited { text, shift } | Drawn::Converted { text, shift }) =
                analysis.draw(&stroke)
            else {
                continue;
            };
            let canvas = match &analysis.walls {
                Some(walls) => super::walls::draw(&analysis.reading.cells, walls, &stroke),
                None => super::squares::draw(&analysis, &stroke),
            };
            let (canvas, after) = (canvas.unwrap().unwrap(), solve(&text, puzzle));
            for at in canvas.bounds.grown(3).points().filter(|_| content_bounds(&canvas.cells).is_some()) {
                let meant = analysis.reading.symbols.text(canvas.get(at));
                let got = after.reading.symbols.text(after.reading.cells.get(at + shift));
                assert_eq!(got, meant, "{tool:?} {path:?} on {:?} gave {text:?}", analysis.source.text);
            }
            analysis = after;
        }
    }
}

const LAYOUTS: [&str; 12] = [
    "AB-A\n-B--\nA--A",
    "ab.a\r\n.b\r\na..a\r\n",
    "AB A\n B\nA  A",
    "/*\n * AB-A\n *\n * A--A\n */",
    "```\n# AB-A\n# -B--\n```",
    "rows = [\"AB-A\",\n        \"-B--\"]",
    "\"AB-A\\n-B--\"",
    "[[1, 2, 0], [0, 2, 0]]",
    "Title\nA;B;;A\n;B;;",
    "A\tB\t\tA\n\tB\t\t",
    "| A |   | B |\n|---|---|---|\n| A |   | A |",
    "🟥🟦⬜\n⬜⬜👩‍🚀",
];

const DIAGRAMS: [&str; 7] = [
    "+--+-+\n|ab| |\n+--+-+",
    "  // +--+\n  //\n  // +--+\n  int main() {",
    "╔══╤═╗\n║山│e\u{301}║\n╚══╧═╝",
    "\t+--+\n\t|  |\n\t+--+",
    "+—+\n|  |\n+—+",
    "['.--.', '|  |', '\\'--\\'']",
    "text = \"\"\"\n    +--+\n    +--+\n\"\"\"",
];

#[test]
fn strokes_never_mangle_a_layout() {
    assert_never_mangled(
        Puzzle::Tiles,
        &[Tool::Paint, Tool::Erase, Tool::Move, Tool::Turn, Tool::Flip],
        &LAYOUTS,
    );
}

#[test]
fn strokes_never_mangle_a_diagram() {
    assert_never_mangled(Puzzle::Pieces, &[Tool::Box, Tool::Wall, Tool::Erase], &DIAGRAMS);
}

#[test]
fn plain_text_reads_back_the_same() {
    for text in LAYOUTS {
        let analysis = solve(text, Puzzle::Tiles);
        assert_eq!(picture(&solve(&analysis.plain_text(false), Puzzle::Tiles)), picture(&analysis));
        assert_eq!(crate::count_distinct(analysis.plain_text(true).lines()), Ok(analysis.distinct()));
    }
    for text in DIAGRAMS {
        let analysis = solve(text, Puzzle::Pieces);
        assert_eq!(picture(&solve(&analysis.plain_text(false), Puzzle::Pieces)), picture(&analysis));
    }
}

#[test]
fn colours_that_would_be_misread_get_new_names() {
    let options = Options { empty: Some(vec!["x".into()]), ..Options::new(Puzzle::Tiles) };
    assert_eq!(analyze("-x.\n-x0", &options).unwrap().plain_text(false), "A-B\nA-C");
}
