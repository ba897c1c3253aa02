//! Diagrams in the kata's alphabet against the oracle, and freehand ones for their notes and fixes.
#![no_main]

use tileglass::Puzzle;
use tileglass_fuzz::{checks, grid};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [rules, width, cells @ ..] = data else { return };
    let (options, diagram) = (checks::variant(Puzzle::Pieces, *rules), grid(*width, cells, "+-| "));
    checks::agrees_with_oracle(&diagram, &options);
    checks::holds_together(&diagram, &options);
    checks::holds_together(&grid(*width, cells, "+-| +-| +-| =.'/\\:>va山\t—┌─│┘╬┤*é"), &options);
});
