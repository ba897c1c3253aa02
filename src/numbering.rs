//! Numbers things from 0 in order of first appearance, without storing the things themselves.

use hashbrown::HashTable;

#[derive(Default)]
pub struct Numbering {
    /// The hash and the number of each thing.
    table: HashTable<(u32, u32)>,
}

impl Numbering {
    /// The number of the earlier thing that `is_same`, or else the next unused number.
    /// The hash only narrows the search: it never decides equality.
    pub fn number(&mut self, hash: u32, mut is_same: impl FnMut(usize) -> bool) -> usize {
        let found =
            self.table.find(spread(hash), |&(other, number)| other == hash && is_same(number as usize));
        match found {
            Some(&(_, number)) => number as usize,
            None => self.push(hash),
        }
    }

    fn push(&mut self, hash: u32) -> usize {
        let number = self.table.len();
        self.table.insert_unique(spread(hash), (hash, number as u32), |&(hash, _)| spread(hash));
        number
    }
}

/// The table looks at both the lowest and the highest bits, of 32 or of 64.
fn spread(hash: u32) -> u64 {
    u64::from(scramble(hash)) * 0x1_0000_0001
}

/// Spreads each bit of a value over all bits of the result.
#[inline(always)]
pub fn scramble(value: u32) -> u32 {
    let value = (value ^ value >> 16).wrapping_mul(0x9E37_79B1);
    let value = (value ^ value >> 15).wrapping_mul(0x85EB_CA77);
    value ^ value >> 13
}
