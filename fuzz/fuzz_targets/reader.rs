//! Any text as either puzzle: no panic, notes in place, and fixes and overrules that apply.
#![no_main]

use tileglass::{Options, Puzzle, Read};
use tileglass_fuzz::checks;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for puzzle in [Puzzle::Tiles, Puzzle::Pieces] {
        checks::holds_together(text, &Options::new(puzzle));
    }
    // The length picks the rarer options, so that any text file is a seed.
    let mut options = Options::new(Puzzle::Tiles);
    match text.len() % 4 {
        0 => options.read = Read::Strict,
        1 => options.separator = Some(["", " ", ",", "|", "é "][text.len() % 5].into()),
        2 => options.empty = Some(vec!["0".into(), "a".into()]),
        _ => options.read = Read::Plain,
    }
    checks::holds_together(text, &options);
});
