//! Numberings of the ways to order things, and to choose some of them.

use super::numbering::Dense;
use super::ranges::{Ranges, Whole};

/// Every order of the numbers `0..n`. Past 12 numbers there are too many for an array.
#[derive(Clone, Copy, Debug)]
pub struct Permutations(pub usize);

impl Permutations {
    fn dense<T: Whole, L: AsRef<[T]>>(self) -> Dense<impl Fn(&L) -> usize> {
        let count = (1..=self.0.min(32)).fold(1, usize::saturating_mul);
        Dense { count, number: move |items: &L| self.rank(items.as_ref()) }
    }

    #[inline]
    fn rank<T: Whole>(self, items: &[T]) -> usize {
        const ONES: u64 = u64::MAX / 15;
        // Four bits for each item hold its place among those that are still to come.
        let (mut places, mut number) = (0xfedc_ba98_7654_3210_u64, 0_usize);
        let (mut seen, mut all_bits) = (0_u32, 0);
        for (at, item) in items.iter().map(|item| item.widen()).enumerate() {
            let shift = (item as u32).wrapping_mul(4);
            number = number
                .wrapping_mul(items.len() - at)
                .wrapping_add(places.wrapping_shr(shift) as usize % 16);
            places = places.wrapping_sub((ONES << 4).wrapping_shl(shift));
            (seen, all_bits) = (seen | 1_u32.wrapping_shl(item as u32), all_bits | item);
        }
        if items.len() != self.0
            || items.len() > 16
            || all_bits as u64 > 15
            || seen != (1 << items.len()) - 1
        {
            self.refuse();
        }
        number
    }

    #[cold]
    fn refuse(self) -> ! {
        assert!(self.0 <= 16, "permutations of more than 16 items cannot be numbered");
        panic!("a part of a state is not a permutation of 0..{}", self.0)
    }
}

impl<T: Whole, const N: usize> Ranges<[T; N]> for Permutations {
    fn numbering(self) -> Dense<impl Fn(&[T; N]) -> usize> {
        self.dense::<T, _>()
    }
}

impl<T: Whole> Ranges<Vec<T>> for Permutations {
    fn numbering(self) -> Dense<impl Fn(&Vec<T>) -> usize> {
        self.dense::<T, _>()
    }
}

/// Every set of just `size` out of up to 64 `things`, as the bits of an integer.
#[derive(Clone, Copy, Debug)]
pub struct SubsetsOfSize {
    /// How many there are to choose from.
    pub things: usize,
    /// How many are chosen.
    pub size: usize,
}

/// `WAYS[n][k]` is the number of ways to choose `k` of `n`.
static WAYS: [[u64; 65]; 65] = {
    let (mut ways, mut at) = ([[0; 65]; 65], 65);
    ways[0][0] = 1;
    while at < 65 * 65 {
        let (n, k) = (at / 65, at % 65);
        ways[n][k] = ways[n - 1][k] + if k > 0 { ways[n - 1][k - 1] } else { 0 };
        at += 1;
    }
    ways
};

impl<T: Whole> Ranges<T> for SubsetsOfSize {
    fn numbering(self) -> Dense<impl Fn(&T) -> usize> {
        let Self { things, size } = self;
        assert!(size <= things && things <= 64, "there are no sets of {size} of {things} things");
        let number = move |bits: &T| {
            let mut bits = bits.widen() as u64;
            let fits = bits.count_ones() as usize == size && bits.unbounded_shr(things as u32) == 0;
            assert!(fits, "a part of a state is {bits:#b}, which is not {size} of {things} things");
            let ways_below = |k: usize| {
                let thing = bits.trailing_zeros() as usize;
                bits &= bits - 1;
                WAYS[thing][k]
            };
            (1..=size).map(ways_below).sum::<u64>() as usize
        };
        Dense { count: WAYS[things][size].try_into().unwrap_or(usize::MAX), number }
    }
}
