use super::{BLANK, Reading, read_with};
use crate::{Analysis, Choices, Options, Puzzle, Severity};

/// The cells, as the files of cases write them.
fn picture(reading: &Reading, puzzle: Puzzle) -> String {
    let blank = if puzzle == Puzzle::Tiles { "-" } else { " " };
    let cell = |&symbol: &u32| if symbol == BLANK { blank.into() } else { reading.symbols.text(symbol) };
    let joint = if reading.symbols.has_words() { "|" } else { "" };
    let row =
        |y| reading.cells.row(y).iter().map(cell).collect::<Vec<_>>().join(joint).trim_end().to_string();
    (0..reading.cells.size.y).map(row).collect::<Vec<_>>().join("↵")
}

fn nth_grid(text: &str, puzzle: Puzzle, grid: usize) -> String {
    let choices = Choices { grid: Some(grid), ..Choices::default() };
    picture(&read_with(text, &Options::new(puzzle), &choices).unwrap().0, puzzle)
}

/// Every grid of a text, the one that is solved, and the warnings.
fn account(text: &str, puzzle: Puzzle) -> String {
    let analysis = Analysis::new(text.into(), Options::new(puzzle)).unwrap();
    let pointer = |grid| if grid > 0 && grid == analysis.grid() { "☞ " } else { "" };
    let grids: Vec<_> =
        (0..analysis.grids()).map(|grid| [pointer(grid), &nth_grid(text, puzzle, grid)].concat()).collect();
    let warnings = analysis.notes().iter().filter(|note| note.severity == Severity::Warning);
    grids.join(" ‖ ") + &warnings.map(|note| format!(" ⚠ {}", note.code)).collect::<String>()
}

fn assert_reads(cases: &str, puzzle: Puzzle) {
    let (mut text, mut wrong) = (String::new(), Vec::new());
    for line in cases.lines().filter(|line| !line.starts_with('§')) {
        let Some((last, expected)) = line.split_once('⇒') else {
            text.extend([line, "\n"]);
            continue;
        };
        text += last.strip_suffix("  ").unwrap_or(last);
        let text = std::mem::take(&mut text).replace('↵', "\n").replace('⇥', "\t").replace('␚', "\u{1A}");
        for text in [text.replace('\n', "\r\n"), text] {
            let got = account(&text, puzzle);
            if got != expected[2..] {
                wrong.push(format!("{text:?}\n  gave {got}\n  not{expected}"));
                break;
            }
        }
    }
    assert!(wrong.is_empty(), "{} misread:\n{}", wrong.len(), wrong.join("\n"));
}

#[test]
fn layouts_are_read_cell_for_cell() {
    assert_reads(include_str!("../../tests/pastes/layouts.txt"), Puzzle::Tiles);
}

#[test]
fn layouts_are_found_in_documents() {
    assert_reads(include_str!("../../tests/pastes/documents.txt"), Puzzle::Tiles);
}

#[test]
fn diagrams_are_found_in_documents() {
    assert_reads(include_str!("../../tests/pastes/diagrams.txt"), Puzzle::Pieces);
}
