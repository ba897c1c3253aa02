//! Which colour each region gets.
//!
//! A region's wish comes from its shape, so that typing seldom recolours the others. It gives way
//! while unused colours remain, and a piece always gives way to its neighbours.

use super::palette::{Color, HUES};
use crate::analysis::Analysis;
use crate::grid::{DOWN, LEFT, RIGHT, UP, point};
use crate::regions::{NONE, Regions};
use crate::shapes::fingerprint;

const COUNT: usize = HUES.len();
const UNSET: u8 = COUNT as u8;

impl Analysis {
    pub(crate) fn hue(&self, region: usize) -> Color {
        let hues = self.hues.get_or_init(|| self.choose_hues());
        HUES[usize::from(hues[self.card_of(region)])]
    }

    /// One hue for each class of tiles, or for each piece.
    fn choose_hues(&self) -> Vec<u8> {
        let shapes = self.shapes();
        let wish = |&first: &u32| {
            (fingerprint(&shapes.get(first as usize), self.options.symmetry) as usize % COUNT) as u8
        };
        let wishes: Vec<u8> = self.classes.firsts.iter().map(wish).collect();
        let mut used = 0;
        let mut choose = |wish: u8, forbidden: u32| {
            let first_free =
                |taken: u32| (wish..wish + UNSET).map(|hue| hue % UNSET).find(|hue| taken >> hue & 1 == 0);
            let hue = first_free(forbidden | used).or(first_free(forbidden)).unwrap_or(wish);
            used |= 1 << hue;
            hue
        };
        if self.is_tiles() {
            return wishes.into_iter().map(|wish| choose(wish, 0)).collect();
        }
        let map = Neighbors::new(&self.regions);
        let mut hues = vec![UNSET; self.count()];
        for piece in map.coloring_order() {
            let forbidden = map.of(piece).iter().fold(0, |taken, &other| taken | 1 << hues[other as usize]);
            hues[piece] = choose(wishes[self.class(piece)], forbidden);
        }
        hues
    }
}

/// The pieces that share a wall with piece `i` are `all[firsts[i]..firsts[i + 1]]`.
struct Neighbors {
    all: Vec<u32>,
    firsts: Vec<u32>,
}

impl Neighbors {
    fn new(regions: &Regions) -> Neighbors {
        let (mut all, mut firsts) = (Vec::new(), vec![0]);
        let mut listed_for = vec![NONE; regions.count()];
        for piece in 0..regions.count() {
            listed_for[piece] = piece as u32;
            let mut meet = |gap| {
                let other = regions.labels.at(gap);
                if other != NONE
                    && std::mem::replace(&mut listed_for[other as usize], piece as u32) != piece as u32
                {
                    all.push(other);
                }
            };
            for &run in regions.runs(piece) {
                let start = regions.start_of(run);
                meet(start + LEFT);
                meet(start + RIGHT * run.len as i32);
                for gap in (0..run.len as i32).map(|x| start + point(x, 0)) {
                    meet(gap + UP);
                    meet(gap + DOWN);
                }
            }
            firsts.push(all.len() as u32);
        }
        Neighbors { all, firsts }
    }

    fn of(&self, piece: usize) -> &[u32] {
        &self.all[self.firsts[piece] as usize..self.firsts[piece + 1] as usize]
    }

    /// An order in which each piece has fewer earlier neighbours than there are hues. A flat map
    /// always has a piece with five or fewer, so pieces can be peeled off until none is left.
    fn coloring_order(&self) -> impl Iterator<Item = usize> + use<> {
        let count = self.firsts.len() - 1;
        let mut degrees: Vec<u32> = (0..count).map(|piece| self.of(piece).len() as u32).collect();
        let mut peeled: Vec<u32> =
            (0..count as u32).rev().filter(|&piece| degrees[piece as usize] < COUNT as u32).collect();
        for next in 0..count {
            for &other in self.of(peeled[next] as usize) {
                degrees[other as usize] -= 1;
                peeled.extend((degrees[other as usize] == COUNT as u32 - 1).then_some(other));
            }
        }
        peeled.into_iter().rev().map(|piece| piece as usize)
    }
}

#[cfg(test)]
mod tests;
