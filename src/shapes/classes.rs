//! Groups the regions that count as the same, in time linear in their cells.
//!
//! A fingerprint that no allowed move changes finds the candidate class. Then the region is laid on
//! that class's first member and compared square by square. No turned copy is ever built, so a thin
//! ring costs its squares and not its bounding box.

use super::{Move, Shape, Shapes};
use crate::numbering::{Numbering, scramble};
use crate::options::Symmetry;

pub struct Classes {
    pub of_region: Vec<u32>,
    /// The first region of each class.
    pub firsts: Vec<u32>,
}

impl Classes {
    pub fn new(shapes: &Shapes, symmetry: Symmetry) -> Classes {
        let moves = Move::all(symmetry);
        let mut numbering = Numbering::default();
        // Each class's first shape, and the move that gave it its fingerprint.
        let mut firsts: Vec<(Shape, Move)> = Vec::new();
        let mut of_region = Vec::with_capacity(shapes.regions.count());
        for region in 0..shapes.regions.count() {
            let shape = shapes.get(region);
            let hashes = hashes(&shape, symmetry);
            let least = least(&hashes[..moves.len()]);
            let class = numbering.number(hashes[least], |class| {
                let (first, pose) = &firsts[class];
                let mut poses = (least..moves.len()).filter(|&i| hashes[i] == hashes[least]);
                poses.any(|i| shape.lands_on(first, moves[i].then(pose.inverse())))
            });
            if class == firsts.len() {
                firsts.push((shape, moves[least]));
            }
            of_region.push(class as u32);
        }
        Classes { of_region, firsts: firsts.iter().map(|(shape, _)| shape.region as u32).collect() }
    }
}

/// A number that is equal for shapes of one class, and seldom for others.
pub fn fingerprint(shape: &Shape, symmetry: Symmetry) -> u32 {
    let hashes = hashes(shape, symmetry);
    scramble(hashes[least(&hashes[..Move::all(symmetry).len()])])
}

fn least(hashes: &[u32]) -> usize {
    (1..hashes.len()).fold(0, |least, i| if hashes[i] < hashes[least] { i } else { least })
}

/// The hash of the shape after each move of a symmetry.
fn hashes(shape: &Shape, symmetry: Symmetry) -> [u32; 8] {
    let mut sums = [0; 8];
    match symmetry {
        Symmetry::Translate => sums[0] = turned_hashes::<1>(shape, false)[0],
        Symmetry::Rotate => sums[..4].copy_from_slice(&turned_hashes::<4>(shape, false)),
        Symmetry::Reflect => {
            sums[..4].copy_from_slice(&turned_hashes::<4>(shape, false));
            sums[4..].copy_from_slice(&turned_hashes::<4>(shape, true));
        }
    }
    sums
}

/// A hash is a sum over squares, so the order in which a move would list them does not matter.
fn turned_hashes<const TURNS: usize>(shape: &Shape, flip: bool) -> [u32; TURNS] {
    let mut sums = [0u32; TURNS];
    shape.for_each(|square, color| {
        for (turns, sum) in sums.iter_mut().enumerate() {
            let at = Move { flip, turns: turns as u8 }.apply(square, shape.size);
            let place = (at.x as u32).wrapping_add((at.y as u32).wrapping_mul(0x2545_F491));
            *sum = sum.wrapping_add(scramble(place.wrapping_add((color + 1).wrapping_mul(0x6C07_8965))));
        }
    });
    sums
}
