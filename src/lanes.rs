//! Sixteen cells at a time. The wasm is compiled for size, so no loop is vectorised unless it asks.
//!
//! A test gives a mask: a byte of all ones where it holds, and of zeros elsewhere.

use bytemuck::{cast, must_cast_mut, must_cast_ref};
use wide::{u8x16, u32x4};

pub type Bytes = u8x16;

#[inline(always)]
pub fn all(byte: u8) -> Bytes {
    Bytes::new([byte; 16])
}

/// As `u32x4::splat`, which is left as a slow call when compiled for size.
#[inline(always)]
pub fn four(number: u32) -> u32x4 {
    u32x4::new([number, number, number, number])
}

#[inline(always)]
pub fn not(mask: Bytes) -> Bytes {
    mask ^ all(u8::MAX)
}

#[inline(always)]
pub fn is(bytes: Bytes, byte: u8) -> Bytes {
    bytes.cmp_eq(all(byte))
}

#[inline(always)]
pub fn has(bytes: Bytes, flag: u8) -> Bytes {
    is(bytes & all(flag), flag)
}

#[inline(always)]
pub fn is_within(bytes: Bytes, first: u8, last: u8) -> Bytes {
    is((bytes - all(first)).saturating_sub(all(last - first)), 0)
}

/// Numbers as bytes. Those that do not fit become 255.
#[inline(always)]
pub fn narrow([a, b, c, d]: [u32x4; 4]) -> Bytes {
    let (pack, most) = (Bytes::narrow_i16x8, four(255));
    let (low, high) =
        (pack(cast(a.min(most)), cast(b.min(most))), pack(cast(c.min(most)), cast(d.min(most))));
    pack(cast(low), cast(high))
}

#[inline(always)]
pub fn widen(bytes: Bytes) -> [u32x4; 4] {
    #[inline(always)]
    fn halves(bytes: Bytes) -> [Bytes; 2] {
        [Bytes::unpack_low(bytes, all(0)), Bytes::unpack_high(bytes, all(0))]
    }
    let [low, high] = halves(bytes);
    let widened: [[u8x16; 2]; 2] = [halves(low), halves(high)];
    cast(widened)
}

/// What can be taken sixteen at a time.
pub trait Lane: Copy + Default {
    type Block;
    fn load(block: &[Self; 16]) -> Self::Block;
    fn store(block: Self::Block, to: &mut [Self; 16]);
}

impl Lane for u8 {
    type Block = Bytes;

    #[inline(always)]
    fn load(block: &[u8; 16]) -> Bytes {
        Bytes::new(*block)
    }

    #[inline(always)]
    fn store(block: Bytes, to: &mut [u8; 16]) {
        *to = block.to_array();
    }
}

/// In four parts, because a copy of all 64 bytes would be a call out of the wasm.
impl Lane for u32 {
    type Block = [u32x4; 4];

    #[inline(always)]
    fn load(block: &[u32; 16]) -> [u32x4; 4] {
        let &[a, b, c, d]: &[[u32; 4]; 4] = must_cast_ref(block);
        [u32x4::new(a), u32x4::new(b), u32x4::new(c), u32x4::new(d)]
    }

    #[inline(always)]
    fn store([a, b, c, d]: [u32x4; 4], to: &mut [u32; 16]) {
        let to: &mut [[u32; 4]; 4] = must_cast_mut(to);
        (to[0], to[1], to[2], to[3]) = (a.to_array(), b.to_array(), c.to_array(), d.to_array());
    }
}

/// Fewer than sixteen values, and zeros after them.
fn padded<T: Lane>(values: &[T]) -> [[T; 16]; 1] {
    let mut block = [T::default(); 16];
    block[..values.len()].copy_from_slice(values);
    [block]
}

/// Sets `out[i]` to `step(out[i], a[i], b[i])`, as far as the shortest of the three goes.
pub fn update<O: Lane, T: Lane>(
    out: &mut [O],
    [a, b]: [&[T]; 2],
    mut step: impl FnMut(O::Block, T::Block, T::Block) -> O::Block,
) {
    let mut run = |out: &mut [[O; 16]], a: &[[T; 16]], b: &[[T; 16]]| {
        for (i, out) in out.iter_mut().enumerate() {
            O::store(step(O::load(out), T::load(&a[i]), T::load(&b[i])), out);
        }
    };
    let len = out.len().min(a.len()).min(b.len());
    let ((out, out_rest), (a, a_rest), (b, b_rest)) =
        (out[..len].as_chunks_mut(), a[..len].as_chunks(), b[..len].as_chunks());
    run(out, a, b);
    let mut last = padded(out_rest);
    run(&mut last, &padded(a_rest), &padded(b_rest));
    out_rest.copy_from_slice(&last[0][..len % 16]);
}

/// The place of the first byte that passes a test.
pub fn find(bytes: &[u8], test: impl Fn(Bytes) -> Bytes) -> Option<usize> {
    let search = |blocks: &[[u8; 16]]| {
        let mut at = 0;
        for block in blocks {
            match test(u8::load(block)).move_mask() {
                0 => at += 16,
                passed => return Some(at + passed.trailing_zeros() as usize),
            }
        }
        None
    };
    let (blocks, rest) = bytes.as_chunks();
    search(blocks).or_else(|| Some(blocks.len() * 16 + search(&padded(rest)).filter(|&at| at < rest.len())?))
}

/// The first place at which two slices of one length differ.
pub fn mismatch(a: &[u8], b: &[u8]) -> Option<usize> {
    let (blocks, others) = (a.as_chunks().0, b.as_chunks().0);
    let mut i = 0;
    while i < blocks.len() && u8::load(&blocks[i]).cmp_eq(u8::load(&others[i])).all() {
        i += 1;
    }
    (i * 16..a.len()).find(|&at| a[at] != b[at])
}

pub fn count(bytes: &[u8], byte: u8) -> usize {
    let (blocks, rest) = bytes.as_chunks();
    let mut count = rest.iter().filter(|&&other| other == byte).count();
    for block in blocks {
        count += is(u8::load(block), byte).move_mask().count_ones() as usize;
    }
    count
}

/// One flag of every byte as a bit, with at least one clear bit after the last.
pub fn plane(bytes: &[u8], flag: u8) -> Box<[u64]> {
    #[inline(always)]
    fn word(bytes: &[u8; 64], flag: u8) -> u64 {
        let [a, b, c, d]: &[[u8; 16]; 4] = must_cast_ref(bytes);
        let bits = |block| has(u8::load(block), flag).move_mask() as u64;
        bits(a) | bits(b) << 16 | bits(c) << 32 | bits(d) << 48
    }
    let (blocks, rest) = bytes.as_chunks();
    let mut last = [0; 64];
    last[..rest.len()].copy_from_slice(rest);
    let mut plane = vec![0u64; blocks.len() + 1].into_boxed_slice();
    for (i, bits) in plane.iter_mut().enumerate() {
        *bits = word(blocks.get(i).unwrap_or(&last), flag);
    }
    plane
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_length_agrees_with_one_at_a_time() {
        for len in 0..70 {
            let bytes: Vec<u8> = (1..=len).collect();
            for byte in 0..=len + 1 {
                let place = bytes.iter().position(|&other| other == byte);
                assert_eq!(find(&bytes, |bytes| is(bytes, byte)), place);
                let changed: Vec<u8> = bytes.iter().map(|&other| other * u8::from(other != byte)).collect();
                assert_eq!(mismatch(&bytes, &changed), place);
                assert_eq!(count(&bytes, byte), place.iter().count());
            }
            let odd = plane(&bytes, 1);
            assert!(
                (0..=bytes.len())
                    .all(|i| (odd[i / 64] >> (i % 64) & 1 == 1) == (i % 2 == 0 && i < bytes.len()))
            );

            let mut numbers = vec![7u32; bytes.len() + 1];
            update(&mut numbers, [&bytes[..]; 2], |_, a, b| widen(a + b));
            assert!(numbers.iter().copied().eq(bytes.iter().map(|&byte| 2 * u32::from(byte)).chain([7])));
        }
    }

    #[test]
    fn large_numbers_narrow_to_255() {
        let numbers = [0, 1, 254, 255, 256, 0x8000, 0x1_0000, u32::MAX];
        let mut bytes = [0u8; 8];
        update(&mut bytes, [&numbers[..]; 2], |_, numbers, _| narrow(numbers));
        assert_eq!(bytes, [0, 1, 254, 255, 255, 255, 255, 255]);
    }
}
