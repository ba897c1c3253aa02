//! Numbers things from 0 in order of first appearance, without storing the things themselves.

use std::sync::LazyLock;

/// Goes into every hash, so that nobody can write a text whose words collide. No number depends on it.
static KEY: LazyLock<u32> = LazyLock::new(random_key);

#[cfg(target_arch = "wasm32")]
fn random_key() -> u32 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u32
}

#[cfg(not(target_arch = "wasm32"))]
fn random_key() -> u32 {
    std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), 0) as u32
}

/// An open-addressed hash table of numbers. The standard one would add 1 kB to the download.
#[derive(Default)]
pub struct Numbering {
    /// The hash of each thing.
    hashes: Vec<u32>,
    /// A power of two of slots, at most half of them taken. Each holds a number or [`FREE`].
    slots: Vec<u32>,
}

const FREE: u32 = u32::MAX;

impl Numbering {
    /// The number of the earlier thing that `is_same`, or else the next unused number.
    /// The hash only narrows the search: it never decides equality.
    #[inline(always)]
    pub fn number(&mut self, hash: u32, mut is_same: impl FnMut(usize) -> bool) -> usize {
        if self.hashes.len() * 2 >= self.slots.len() {
            self.grow();
        }
        let mut slot = scramble(hash ^ *KEY) as usize;
        loop {
            slot &= self.slots.len() - 1;
            match self.slots[slot] {
                FREE => return self.insert(slot, hash),
                number if self.hashes[number as usize] == hash && is_same(number as usize) => {
                    return number as usize;
                }
                _ => slot += 1,
            }
        }
    }

    fn insert(&mut self, slot: usize, hash: u32) -> usize {
        self.slots[slot] = self.hashes.len() as u32;
        self.hashes.push(hash);
        self.hashes.len() - 1
    }

    fn grow(&mut self) {
        let hashes = std::mem::take(self).hashes;
        self.slots = vec![FREE; (hashes.len() * 4).max(16)];
        self.hashes.reserve_exact(self.slots.len() / 2);
        for hash in hashes {
            self.number(hash, |_| false);
        }
    }
}

pub fn hash_text(text: &str) -> u32 {
    text.bytes().fold(*KEY, |hash, byte| scramble(hash ^ u32::from(byte)))
}

#[inline(always)]
pub fn hash_word(word: u64) -> u32 {
    scramble(word as u32 ^ *KEY) ^ (word >> 32) as u32
}

/// Spreads each bit of a value over all bits of the result.
#[inline(always)]
pub fn scramble(value: u32) -> u32 {
    let value = (value ^ value >> 16).wrapping_mul(0x9E37_79B1);
    let value = (value ^ value >> 15).wrapping_mul(0x85EB_CA77);
    value ^ value >> 13
}
