//! Which colour each region gets.
//!
//! A region's wish comes from its shape, so that typing seldom recolours the others. It gives way
//! while unused colours remain, and a piece always gives way to its neighbours.

use super::palette::{Color, HUES};
use crate::analysis::Analysis;
use crate::numbering::scramble;
use crate::regions::{NONE, Regions, Run};

const COUNT: usize = HUES.len();
const UNSET: u8 = COUNT as u8;

impl Analysis {
    pub(crate) fn hue(&self, region: usize) -> Color {
        let hues = self.memo.hues.get_or_init(|| self.choose_hues());
        HUES[usize::from(hues[self.card_of(region)])]
    }

    /// One hue for each class of tiles, or for each piece.
    fn choose_hues(&self) -> Vec<u8> {
        let (shapes, symmetry) = (self.shapes(), self.options.symmetry);
        let wish =
            |class| (scramble(self.classes.fingerprint(class, &shapes, symmetry)) as usize % COUNT) as u8;
        let wishes: Vec<u8> = (0..self.distinct()).map(wish).collect();
        if self.is_tiles() {
            let mut used = 0;
            return wishes.into_iter().map(|wish| choose(wish, 0, &mut used).unwrap_or(wish)).collect();
        }
        // Reading order nearly always works, and costs far less to find than an order that must.
        self.color_pieces(&wishes, &mut (0..self.count()))
            .or_else(|| self.color_pieces(&wishes, &mut Neighbors::new(&self.regions).coloring_order()))
            .unwrap_or_default()
    }

    /// Fails if a piece's earlier neighbours have taken every hue.
    fn color_pieces(&self, wishes: &[u8], order: &mut dyn Iterator<Item = usize>) -> Option<Vec<u8>> {
        let (mut hues, mut used) = (vec![UNSET; self.count()].into_boxed_slice(), 0);
        for piece in order {
            let mut forbidden = 0;
            for_each_beside(&self.regions, piece, |other| forbidden |= 1 << hues[other as usize]);
            hues[piece] = choose(wishes[self.class(piece)], forbidden, &mut used)?;
        }
        Some(hues.into())
    }
}

/// The first hue from the wish on that is not `forbidden`, and if possible not yet `used`.
fn choose(wish: u8, forbidden: u32, used: &mut u32) -> Option<u8> {
    const ALL: u32 = (1 << COUNT) - 1;
    let allowed = ALL & !forbidden;
    let free = if allowed & !*used != 0 { allowed & !*used } else { allowed };
    // The free hues twice over, so that the search can go round.
    let hue = (wish + ((free << COUNT | free) >> wish).trailing_zeros() as u8) % UNSET;
    *used |= 1 << hue;
    (free != 0).then_some(hue)
}

/// Visits the pieces that share a wall with one, and itself, each perhaps several times.
#[inline(always)]
fn for_each_beside(regions: &Regions, piece: usize, mut visit: impl FnMut(u32)) {
    let width = regions.labels.size.x as u32;
    // The outside surrounds every piece, so no side of a run is off the grid.
    for &Run { start, len } in regions.runs(piece) {
        for &(start, len) in &[(start - 1, len + 2), (start - width, len), (start + width, len)] {
            for &other in regions.labels.along(start, len) {
                if other != NONE {
                    visit(other);
                }
            }
        }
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
            for_each_beside(regions, piece, |other| {
                if std::mem::replace(&mut listed_for[other as usize], piece as u32) != piece as u32 {
                    all.push(other);
                }
            });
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
