//! Which puzzle to solve, by which rules, and how to read its text.

use crate::error::Error;

/// The two puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub enum Puzzle {
    /// How many distinct coloured tiles lie in a grid of letters?
    Tiles,
    /// What are the minimal closed pieces of a box diagram?
    Pieces,
}

/// The moves that may lay one region on another. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub enum Symmetry {
    /// Sliding.
    Translate,
    /// Sliding and quarter turns.
    Rotate,
    /// Sliding, quarter turns and flipping over.
    Reflect,
}

/// Which neighbouring squares belong to one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), serde(rename_all = "camelCase"))]
pub enum Join {
    /// Squares of any colours.
    Any,
    /// Squares of one colour only, so tiles may touch.
    Color,
}

/// Which squares are neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Neighbors {
    /// Those that share a side.
    Four,
    /// Those that share a side or a corner.
    Eight,
}

/// How much the reader may guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub enum Read {
    /// Unwrap and tidy what was pasted, and say so in notes.
    Auto,
    /// Take every character as typed.
    Plain,
    /// Accept only the contest's input.
    Strict,
}

/// The rules to solve by. Options of the other puzzle are ignored.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct Options {
    /// The puzzle to solve.
    pub puzzle: Puzzle,
    /// The moves allowed. By default tiles rotate and pieces translate.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub symmetry: Symmetry,
    /// Tiles: whether squares of different colours join.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub join: Join,
    /// Tiles: whether corners join.
    #[cfg_attr(target_arch = "wasm32", tsify(optional, type = "4 | 8"))]
    pub neighbors: Neighbors,
    /// Tiles: compare outlines only.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub ignore_colors: bool,
    /// Pieces: the columns and rows of one square of the drawing.
    #[cfg_attr(target_arch = "wasm32", tsify(optional, type = "[number, number]"))]
    pub pitch: [u32; 2],
    /// Tiles: the cell values that mean bare table; detected if absent.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub empty: Option<Vec<String>>,
    /// Tiles: what stands between cells, `""` for nothing; detected if absent.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub separator: Option<String>,
    /// How much the reader may guess.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub read: Read,
}

/// Settles what a text leaves open: which of its grids to solve, and which guesses not to make.
// JavaScript has one object for both, and TypeScript merges interfaces of one name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "Options"))]
#[non_exhaustive]
pub struct Choices {
    /// The grid to solve, in text order from 0; the likeliest input if absent.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub grid: Option<usize>,
    /// The note codes of the guesses not to make, so that their text is kept as typed.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub keep: Vec<String>,
}

impl Choices {
    pub(crate) fn keeps(&self, code: &str) -> bool {
        self.keep.iter().any(|kept| kept == code)
    }
}

impl Options {
    /// The contest's rules for a puzzle, with automatic reading.
    pub fn new(puzzle: Puzzle) -> Options {
        Options {
            puzzle,
            symmetry: match puzzle {
                Puzzle::Tiles => Symmetry::Rotate,
                Puzzle::Pieces => Symmetry::Translate,
            },
            join: Join::Any,
            neighbors: Neighbors::Four,
            ignore_colors: false,
            pitch: [1, 1],
            empty: None,
            separator: None,
            read: Read::Auto,
        }
    }

    pub(crate) fn validate(&self) -> Result<(), Error> {
        if self.pitch.iter().any(|&side| side == 0 || side > i32::MAX as u32) {
            return Err(Error::bad_option("pitch", PITCH));
        }
        if self.separator.as_ref().is_some_and(|separator| separator.contains(['\n', '\r'])) {
            return Err(Error::bad_option("separator", "text without a line break"));
        }
        Ok(())
    }
}

pub const PITCH: &str = "[columns, rows], two whole numbers from 1 up";

impl Symmetry {
    pub(crate) const ALL: [Symmetry; 3] = [Symmetry::Translate, Symmetry::Rotate, Symmetry::Reflect];
}
