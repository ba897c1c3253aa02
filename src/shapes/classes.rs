//! Groups the regions that count as the same, in time linear in their cells.
//!
//! A fingerprint that no allowed move changes finds the candidate class. Then the region is laid on
//! that class's first member and compared square by square. No turned copy is ever built, so a thin
//! ring costs its squares and not its bounding box.

use super::small::classify_all;
use super::{Move, Shape, Shapes};
use crate::lanes::four;
use crate::numbering::Numbering;
use crate::options::Symmetry;
use bytemuck::cast;
use wide::u32x4;

pub struct Classes {
    pub of_region: Vec<u32>,
    /// The first region of each class.
    pub firsts: Vec<u32>,
    /// A number for each class that follows from its shape alone.
    pub fingerprints: Vec<u32>,
}

impl Classes {
    pub fn new(shapes: &Shapes, symmetry: Symmetry) -> Classes {
        let moves = Move::all(symmetry);
        let mut numbering = Numbering::default();
        // Each class's first region, and the move that gave it its fingerprint.
        let (mut firsts, mut poses) = (Vec::<u32>::new(), Vec::<Move>::new());
        let classify = |region| {
            let shape = shapes.get(region);
            let hashes = hashes(&shape, symmetry);
            let least = least(&hashes[..moves.len()]);
            let class = numbering.number(hashes[least], |class| {
                let (first, back) = (shapes.get(firsts[class] as usize), poses[class].inverse());
                let mut candidates = (least..moves.len()).filter(|&i| hashes[i] == hashes[least]);
                candidates.any(|i| shape.lands_on(&first, moves[i].then(back)))
            });
            if class == firsts.len() {
                firsts.push(region as u32);
                poses.push(moves[least]);
            }
            class as u32
        };
        let of_region = classify_all(shapes, classify);
        Classes { of_region, firsts, fingerprints: numbering.into_hashes() }
    }
}

fn least(hashes: &[u32]) -> usize {
    // Without a branch, since no processor could predict it.
    let mut least = u64::MAX;
    for (i, &hash) in hashes.iter().enumerate() {
        least = least.min(u64::from(hash) << 8 | i as u64);
    }
    usize::from(least as u8)
}

/// The hash of the shape after each move of a symmetry.
fn hashes(shape: &Shape, symmetry: Symmetry) -> [u32; 8] {
    let flipped = if symmetry == Symmetry::Reflect { turned_hashes(shape, true) } else { u32x4::ZERO };
    cast([turned_hashes(shape, false), flipped])
}

/// One lane for each number of turns. A hash is a sum over squares, so the order in which a move
/// would list them does not matter.
fn turned_hashes(shape: &Shape, flip: bool) -> u32x4 {
    // A square's place is `x * X + y * Y` after the move, which is linear in its place before.
    const X: i32 = 0x61C8_8647;
    const Y: i32 = 0x2545_F491;
    let (mut across, down): (u32x4, u32x4) = (cast([X, Y, -X, -Y]), cast([Y, -X, -Y, X]));
    let (right, bottom) = (four(shape.size.x as u32 - 1), four(shape.size.y as u32 - 1));
    let mut corner = right * cast::<_, u32x4>([0, 0, X, Y]) + bottom * cast::<_, u32x4>([0, X, Y, 0]);
    if flip {
        (corner, across) = (corner + across * right, u32x4::ZERO - across);
    }
    let (shapes, mut sums) = (*shape.shapes, u32x4::ZERO);
    shape.all_runs(|first, cell, len| {
        let mut place = corner + across * four(first.x as u32) + down * four(first.y as u32);
        // Three squares at a time, with those past the end masked: that is quicker than a
        // processor's wrong guess at where each short run ends.
        let (mut cell, mut left) = (cell, len);
        while left > 0 {
            sums += square_hashes(place, shapes.color(cell))
                + (square_hashes(place + across, shapes.color(cell + 1)) & four(((1 - left) >> 31) as u32))
                + (square_hashes(place + across + across, shapes.color(cell + 2))
                    & four(((2 - left) >> 31) as u32));
            (place, cell, left) = (place + across + across + across, cell + 3, left - 3);
        }
        true
    });
    sums
}

#[inline(always)]
fn square_hashes(places: u32x4, color: u32) -> u32x4 {
    let squares = places + four((color + 1).wrapping_mul(0x6C07_8965));
    squares * (squares ^ squares >> 15)
}
