//! What other rules would make of the same regions.

use crate::analysis::Analysis;
use crate::options::Symmetry;
use crate::shapes::{Classes, Shapes};

#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct Alternative {
    pub distinct: usize,
    /// Completes "4 …", as "without turning" does.
    pub label: &'static str,
    /// Completes "That is the count …".
    #[cfg_attr(target_arch = "wasm32", serde(skip))]
    pub condition: &'static str,
    pub symmetry: Symmetry,
    pub ignore_colors: bool,
}

impl Analysis {
    /// One of the rules that differ from the present ones in a single way. Each costs a pass over
    /// the regions, so they are asked for one at a time, from 0 until there are no more.
    pub(crate) fn alternative(&self, index: usize) -> Option<Alternative> {
        let (present, ignoring) = (self.options.symmetry, self.options.ignore_colors);
        let others =
            Symmetry::ALL.into_iter().filter(|&other| other != present).map(|other| (other, ignoring));
        let (symmetry, ignore_colors) =
            others.chain(self.is_tiles().then_some((present, !ignoring))).nth(index)?;
        let (label, condition) = match (present, symmetry) {
            _ if ignore_colors && !ignoring => ("ignoring colours", "if colours did not matter"),
            _ if ignore_colors != ignoring => ("minding colours", "if colours mattered"),
            (_, Symmetry::Translate) => ("without turning", "if turning were not allowed"),
            (_, Symmetry::Reflect) => ("with flips", "if flips were allowed"),
            (Symmetry::Reflect, _) => ("without flips", "if flips were not allowed"),
            _ => ("with turning", "if turning were allowed"),
        };
        let colors: &[u32] = if self.is_tiles() && !ignore_colors { &self.reading.cells.cells } else { &[] };
        let distinct = Classes::new(&Shapes { colors, ..self.shapes() }, symmetry).firsts.len();
        Some(Alternative { distinct, label, condition, symmetry, ignore_colors })
    }
}
