//! An even sample of a stream whose length is not known.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

/// Keeps one item from each window of `stride`, and doubles the stride whenever it is full. The
/// item is chosen at random, as a fixed place would draw stripes across a wavefront.
pub(super) struct Sampler {
    pub kept: Vec<i32>,
    capacity: usize,
    pub stride: u64,
    seen: u64,
    next: u64,
    rng: Pcg64Mcg,
}

impl Sampler {
    pub fn new(even_capacity: usize) -> Self {
        let rng = Pcg64Mcg::seed_from_u64(0);
        Self { kept: Vec::new(), capacity: even_capacity, stride: 1, seen: 0, next: 0, rng }
    }

    /// `item` is called, with a random number, only if it is to be kept.
    pub fn offer(&mut self, item: impl FnOnce(u64) -> i32) {
        if self.seen == self.next {
            self.kept.push(item(self.rng.next_u64()));
            if self.kept.len() == self.capacity {
                let either = |pair: &[i32]| pair[self.rng.next_u32() as usize % 2];
                self.kept = self.kept.chunks_exact(2).map(either).collect();
                self.stride *= 2;
            }
            self.next = self.kept.len() as u64 * self.stride + self.rng.next_u64() % self.stride;
        }
        self.seen += 1;
    }
}
