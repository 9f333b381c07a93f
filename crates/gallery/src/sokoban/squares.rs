//! Squares, and sets of them.

use std::hash::{Hash, Hasher};

/// A square's number. Every wall shares the number 0, which never holds a box.
pub(super) type Square = u16;
pub(super) const WALL: Square = 0;

/// A set of squares. Those of most levels fit in `near`, which needs no allocation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Squares {
    near: u128,
    far: Option<Box<[u128]>>,
}

impl Hash for Squares {
    #[inline(always)]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.near.hash(hasher);
        self.far.iter().for_each(|far| far.hash(hasher));
    }
}

impl Squares {
    pub fn empty(count: usize) -> Self {
        Self { near: 0, far: (count > 128).then(|| vec![0; count / 128].into()) }
    }

    #[inline(always)]
    pub fn has(&self, square: Square) -> bool {
        let word = match &self.far {
            Some(far) if square >= 128 => far[usize::from(square / 128 - 1)],
            _ => self.near,
        };
        word >> (square % 128) & 1 == 1
    }

    #[inline(always)]
    pub fn toggle(&mut self, square: Square) {
        match &mut self.far {
            Some(far) if square >= 128 => far[usize::from(square / 128 - 1)] ^= 1 << (square % 128),
            _ => self.near ^= 1 << (square % 128),
        }
    }

    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = Square> {
        let (mut words, mut first, mut bits) = (self.far.iter().flatten(), 0, self.near);
        std::iter::from_fn(move || {
            while bits == 0 {
                (bits, first) = (*words.next()?, first + 128);
            }
            let square = first + bits.trailing_zeros() as Square;
            bits &= bits - 1;
            Some(square)
        })
    }

    /// The allocator keeps a little of its own beside each block.
    #[inline]
    pub fn heap_bytes(&self) -> usize {
        self.far.as_deref().map_or(0, |far| size_of_val(far) + 16)
    }
}
