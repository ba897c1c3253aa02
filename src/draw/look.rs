//! What the viewer is doing, and so how each region looks. The editor and the board both ask here.

use super::palette::{Color, Theme};
use crate::analysis::Analysis;
use crate::explain::Phase;
use crate::grid::Point;

#[derive(Clone, Default)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct Look {
    pub dark: bool,
    /// Whether the answer is still to be guessed.
    pub concealed: bool,
    /// Whether tiles show the colours of their letters and not those of their classes.
    pub by_letter: bool,
    /// Whether to dot every cell that a brush could reach.
    pub ruled: bool,
    /// One region, or two to compare.
    pub selection: Vec<usize>,
    /// The region under the pointer or the caret.
    pub pointed: Option<usize>,
    pub step: Option<usize>,
    /// How far apart the pieces are pulled, from 0 to 100.
    pub spread: i32,
    /// A gap from which to show the way out.
    pub leak: Option<Point>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Emphasis {
    /// Its colour would give something away.
    Untold,
    Faded,
    Normal,
    Twin,
    Focus,
}

impl Look {
    pub fn theme(&self) -> Theme {
        Theme::new(self.dark)
    }

    /// The phase and the region of the step on show.
    pub fn phase(&self, analysis: &Analysis) -> Option<(Phase, usize)> {
        self.step.map(|step| analysis.phase_at(step))
    }

    pub fn emphasis(&self, analysis: &Analysis, region: usize) -> Emphasis {
        if self.concealed {
            return Emphasis::Untold;
        }
        let is_twin =
            |other: usize| other < analysis.count() && analysis.class(other) == analysis.class(region);
        if let Some((phase, current)) = self.phase(analysis) {
            return match phase {
                _ if region > current || (region == current && phase < Phase::Flood) => Emphasis::Untold,
                _ if region == current => Emphasis::Focus,
                Phase::Match if is_twin(current) => Emphasis::Twin,
                _ => Emphasis::Normal,
            };
        }
        match self.selection[..] {
            _ if self.selection.contains(&region) || self.pointed == Some(region) => Emphasis::Focus,
            [selected] if is_twin(selected) => Emphasis::Twin,
            _ if self.selection.len() < 2 && self.pointed.is_some_and(is_twin) => Emphasis::Twin,
            [] => Emphasis::Normal,
            _ => Emphasis::Faded,
        }
    }

    /// The colour of a region's glass, given the colour it has when nothing is going on.
    pub fn glass(&self, emphasis: Emphasis, own: Color) -> Color {
        match emphasis {
            Emphasis::Untold => self.theme().frosted,
            Emphasis::Faded => own.towards(self.theme().frosted, 72),
            _ => own,
        }
    }
}
