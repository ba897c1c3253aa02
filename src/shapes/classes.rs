//! Groups the regions that count as the same. Each step is dearer than the last, and is seldom needed.
//!
//! 1. A small region that repeats a recent one has its class.
//! 2. A large region with a profile that none has had starts a class, as most do.
//! 3. A fingerprint finds one candidate class, and the region is laid on that class's first member.
//!    No turned copy is built, so a thin ring costs its squares and not its bounding box.
//! 4. If the candidate is wrong, the region's class is found by sorting.
//!
//! The first three take time linear in the cells, and the last n log n, whatever the input.

use super::forms::join_twins;
use super::hashes::{Fingerprint, profile};
use super::small::classify_all;
use super::{Shape, Shapes};
use crate::numbering::scramble;
use crate::options::Symmetry;

pub struct Classes {
    pub of_region: Vec<u32>,
    /// The first region of each class.
    pub firsts: Vec<u32>,
    /// Each class's fingerprint, if it was needed.
    fingerprints: Vec<Option<Fingerprint>>,
}

/// In both tables a slot holds a class plus one, or one of these.
const FREE: u32 = 0;
const SHARED: u32 = u32::MAX;

/// Regions of fewer squares have too few profiles for one to be new.
const LEAST_PROFILED: u32 = 8;
/// A larger table of profiles would fall out of the processor's cache.
const MOST_PROFILES: usize = 1 << 16;
/// How many slots a fingerprint is looked for in.
const MOST_PROBES: usize = 32;

struct Classifier<'a> {
    shapes: &'a Shapes<'a>,
    symmetry: Symmetry,
    classes: Classes,
    /// The only class so far with each profile.
    by_profile: Box<[u32]>,
    /// The first class with each fingerprint.
    by_fingerprint: Box<[u32]>,
    /// The classes that are not in that table, and so may yet be twins of each other.
    unsettled: Vec<u32>,
}

impl Classes {
    pub fn new(shapes: &Shapes, symmetry: Symmetry) -> Classes {
        let slots = (shapes.regions.count() * 3 / 2).next_power_of_two();
        let mut classifier = Classifier {
            shapes,
            symmetry,
            classes: Classes { of_region: Vec::new(), firsts: Vec::new(), fingerprints: Vec::new() },
            by_profile: vec![FREE; slots.min(MOST_PROFILES)].into(),
            by_fingerprint: vec![FREE; slots].into(),
            unsettled: Vec::new(),
        };
        let of_region = classify_all(shapes, |region| classifier.classify(region));
        let mut classes = Classes { of_region, ..classifier.classes };
        if classifier.unsettled.len() > 1 {
            classes.merge(join_twins(shapes, symmetry, &classes.firsts, &classifier.unsettled));
        }
        classes
    }

    /// A number for a class that follows from its shape alone.
    pub fn fingerprint(&self, class: usize, shapes: &Shapes, symmetry: Symmetry) -> u32 {
        let afresh = || Fingerprint::of(&shapes.get(self.firsts[class] as usize), symmetry);
        self.fingerprints[class].unwrap_or_else(afresh).hash
    }

    /// Makes each class one with the earlier class that `twins` names, and closes up the numbers.
    fn merge(&mut self, mut twins: Vec<u32>) {
        let mut count = 0;
        for class in 0..twins.len() {
            if twins[class] as usize == class {
                (self.firsts[count], self.fingerprints[count]) =
                    (self.firsts[class], self.fingerprints[class]);
                twins[class] = count as u32;
                count += 1;
            } else {
                twins[class] = twins[twins[class] as usize];
            }
        }
        self.firsts.truncate(count);
        self.fingerprints.truncate(count);
        self.of_region.iter_mut().for_each(|class| *class = twins[*class as usize]);
    }
}

impl Classifier<'_> {
    #[inline(always)]
    fn classify(&mut self, region: usize) -> u32 {
        let (shape, new) = (self.shapes.get(region), self.classes.firsts.len());
        let is_new = shape.area >= LEAST_PROFILED && self.claims_profile(&shape, new);
        let fingerprint = if is_new { None } else { Some(Fingerprint::of(&shape, self.symmetry)) };
        let class = fingerprint.map_or(new, |fingerprint| self.find_or_enter(&shape, fingerprint, new));
        if class == new {
            self.classes.firsts.push(region as u32);
            self.classes.fingerprints.push(fingerprint);
        }
        class as u32
    }

    /// Whether no earlier class has the shape's profile. One that had it alone is now fingerprinted.
    fn claims_profile(&mut self, shape: &Shape, own: usize) -> bool {
        let slot = &mut self.by_profile[profile(shape) as usize & (self.by_profile.len() - 1)];
        let earlier = std::mem::replace(slot, SHARED);
        if earlier == FREE {
            *slot = own as u32 + 1;
        } else if earlier != SHARED {
            let class = earlier as usize - 1;
            let first = self.shapes.get(self.classes.firsts[class] as usize);
            let fingerprint = Fingerprint::of(&first, self.symmetry);
            self.classes.fingerprints[class] = Some(fingerprint);
            self.find_or_enter(&first, fingerprint, class);
        }
        earlier == FREE
    }

    /// The class of a shape's twin in the table, or else its `own`. Twins search the same slots, and no
    /// slot changes once it is taken, so if one of them is left unsettled then all are.
    #[inline(always)]
    fn find_or_enter(&mut self, shape: &Shape, fingerprint: Fingerprint, own: usize) -> usize {
        let (start, mask) = (scramble(fingerprint.hash) as usize, self.by_fingerprint.len() - 1);
        for probe in 0..MOST_PROBES {
            let slot = &mut self.by_fingerprint[start.wrapping_add(probe) & mask];
            if *slot == FREE {
                *slot = own as u32 + 1;
                return own;
            }
            let class = *slot as usize - 1;
            if let Some(other) =
                self.classes.fingerprints[class].filter(|other| other.hash == fingerprint.hash)
            {
                let first = self.shapes.get(self.classes.firsts[class] as usize);
                if fingerprint.moves_onto(other).any(|by| shape.lands_on(&first, by)) {
                    return class;
                }
                break;
            }
        }
        self.unsettled.push(own as u32);
        own
    }
}

#[cfg(test)]
mod tests;
