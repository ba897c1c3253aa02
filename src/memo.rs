//! What takes a pass over all the cells to find, kept so that each later picture costs only its view.

use crate::analysis::Analysis;
use crate::grid::Rect;
use crate::read::BLANK;
use std::sync::OnceLock;

#[derive(Default)]
pub struct Memo {
    /// Each card's place in the palette.
    pub hues: OnceLock<Vec<u8>>,
    pub extent: OnceLock<Rect>,
    has_letters: OnceLock<bool>,
}

impl Analysis {
    /// Whether the squares have more than one value. If not, showing it would say nothing.
    pub(crate) fn has_letters(&self) -> bool {
        let differ = || {
            let cells = &self.reading.cells.cells;
            let first = cells.iter().find(|&&symbol| symbol != BLANK).copied().unwrap_or(BLANK);
            cells.iter().any(|&symbol| (symbol != BLANK) & (symbol != first))
        };
        self.is_tiles() && *self.memo.has_letters.get_or_init(differ)
    }
}
