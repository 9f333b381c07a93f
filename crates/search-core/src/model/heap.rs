//! Guesses the heap memory that a state owns from what it feeds a hasher.

use std::hash::{Hash, Hasher};

/// A vector's own three words, and about what an allocator adds to a block.
const OVERHEAD: usize = 24;

/// The guess errs on the high side, since a limit that does not hold is the worse fault.
#[inline]
pub(crate) fn estimate<T: Hash>(state: &T) -> usize {
    if !std::mem::needs_drop::<T>() {
        return 0;
    }
    let mut scales = Scales(0);
    state.hash(&mut scales);
    // A vector that was pushed to has spare room.
    scales.0 + scales.0 / 4
}

/// A hasher that adds up the sizes of what it is fed, and hashes nothing.
struct Scales(usize);

macro_rules! weights {
    ($($method:ident($type:ty): $bytes:expr),*) => {$(
        #[inline]
        fn $method(&mut self, _: $type) {
            self.0 += $bytes;
        }
    )*};
}

impl Hasher for Scales {
    fn finish(&self) -> u64 {
        self.0 as u64
    }

    /// A slice of bytes is most often a heap block of its own.
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        self.0 += bytes.len() + OVERHEAD;
    }

    // A `usize` is most often the length of a collection, and an `isize` the variant of an enum.
    weights!(
        write_u8(u8): 1, write_u16(u16): 2, write_u32(u32): 4, write_u64(u64): 8,
        write_u128(u128): 16, write_usize(usize): OVERHEAD, write_isize(isize): 4
    );
}
