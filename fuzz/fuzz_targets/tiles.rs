//! Layouts in the contest's alphabet, under every variant, against the oracle.
#![no_main]

use tileglass::Puzzle;
use tileglass_fuzz::{checks, grid};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [rules, width, cells @ ..] = data else { return };
    checks::agrees_with_oracle(&grid(*width, cells, "A-B-AZ-A"), &checks::variant(Puzzle::Tiles, *rules));
});
