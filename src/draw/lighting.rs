//! How each region looks, given what the viewer is doing. The editor and the board both ask here.

use super::flood::Flood;
use super::look::Look;
use crate::analysis::Analysis;
use crate::explain::Phase;
use crate::grid::Point;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Emphasis {
    /// Its colour would give something away.
    Untold,
    Faded,
    Normal,
    /// It stands out because the others fade, and has no ring.
    Highlighted,
    Twin,
    Focus,
}

pub struct Lighting<'a> {
    analysis: &'a Analysis,
    look: &'a Look,
    /// The phase and the region of the step on show.
    pub phase: Option<(Phase, usize)>,
    /// The step's flood, while it is still spreading.
    pub flood: Option<Flood>,
    /// A flag for each region up to the last that is highlighted.
    highlighted: Vec<bool>,
}

impl<'a> Lighting<'a> {
    pub fn new(analysis: &'a Analysis, look: &'a Look) -> Lighting<'a> {
        let phase = look.step.filter(|_| !look.concealed).map(|step| analysis.phase_at(step));
        let flood = match phase {
            Some((Phase::Flood, region)) => Flood::new(analysis, Some(region), look.flood),
            Some((Phase::Outside, _)) => Flood::new(analysis, None, look.flood),
            _ => None,
        };
        let mut highlighted = Vec::new();
        for &region in look.highlight.iter().filter(|&&region| region < analysis.count()) {
            highlighted.resize(highlighted.len().max(region + 1), false);
            highlighted[region] = true;
        }
        Lighting { analysis, look, phase, flood, highlighted }
    }

    /// A highlight decides what stands out, over a step or a selection. Only the pointer beats it.
    pub fn emphasis(&self, region: usize) -> Emphasis {
        let own = self.without_highlight(region);
        if self.highlighted.is_empty() || self.look.concealed {
            return own;
        }
        match (self.highlighted.get(region) == Some(&true), own) {
            (true, Emphasis::Focus | Emphasis::Twin) | (false, Emphasis::Untold) => own,
            (true, _) => Emphasis::Highlighted,
            (false, Emphasis::Focus) if self.look.pointed == Some(region) => own,
            (false, _) => Emphasis::Faded,
        }
    }

    /// Rings follow this, so that a selection is still seen while it is faded.
    pub fn without_highlight(&self, region: usize) -> Emphasis {
        match self.phase {
            _ if self.look.concealed => Emphasis::Untold,
            Some((phase, current)) => self.by_step(region, phase, current),
            None => self.by_selection(region),
        }
    }

    /// Whether a flood that is still spreading has reached a cell.
    pub fn is_wet(&self, cell: Point) -> bool {
        self.flood.as_ref().is_some_and(|flood| flood.has_reached(cell))
    }

    fn by_step(&self, region: usize, phase: Phase, current: usize) -> Emphasis {
        let is_found = phase >= Phase::Flood && self.flood.is_none();
        match phase {
            _ if region > current || (region == current && !is_found) => Emphasis::Untold,
            _ if region == current => Emphasis::Focus,
            Phase::Match if self.are_twins(region, current) => Emphasis::Twin,
            _ => Emphasis::Normal,
        }
    }

    fn by_selection(&self, region: usize) -> Emphasis {
        let Look { selection, pointed, .. } = self.look;
        match selection[..] {
            _ if selection.contains(&region) || *pointed == Some(region) => Emphasis::Focus,
            [selected] if self.are_twins(region, selected) => Emphasis::Twin,
            [] | [_] if pointed.is_some_and(|pointed| self.are_twins(region, pointed)) => Emphasis::Twin,
            [] => Emphasis::Normal,
            _ => Emphasis::Faded,
        }
    }

    fn are_twins(&self, region: usize, other: usize) -> bool {
        other < self.analysis.count() && self.analysis.class(other) == self.analysis.class(region)
    }
}
