//! The orders in which weighted A* and greedy search expand states.

use crate::model::total::{Packed, Total};

pub(crate) trait Order<T>: Copy {
    type Key: Packed;

    fn new(weight: f64) -> Self;
    /// The state with the least key goes first.
    fn key(self, g: T, h: T) -> Self::Key;
    /// Whether a solution of this `cost` would break the guarantee if another cost only `least`.
    fn is_too_dear(self, cost: T, least: T) -> bool;
}

/// By `g + weight × h`.
///
/// The frontier is quickest with small whole numbers. So for whole costs the weight is rounded down
/// to a fraction, and the key is multiplied by its denominator. A lesser weight keeps the guarantee.
#[derive(Clone, Copy)]
pub(crate) struct Weighted {
    numerator: f64,
    denominator: f64,
}

impl<T: Total> Order<T> for Weighted {
    type Key = u64;

    fn new(weight: f64) -> Self {
        // Any more could make the keys infinite, and so all alike.
        let weight = weight.min(1e12);
        let mut denominators = [1.0, 2.0, 4.0, 8.0, 16.0, 32.0, 64.0, 128.0].into_iter();
        let denominator =
            denominators.find(|times| (weight * times).fract() == 0.0).unwrap_or(256.0);
        match T::IS_WHOLE {
            true => Self { numerator: (weight * denominator).floor(), denominator },
            false => Self { numerator: weight, denominator: 1.0 },
        }
    }

    #[inline]
    fn key(self, g: T, h: T) -> u64 {
        let key = self.denominator * size(g) + self.numerator * size(h);
        // Floats that are not negative are in the order of their bits.
        if T::IS_WHOLE && key < 1e15 { key as i64 as u64 } else { key.to_bits() }
    }

    fn is_too_dear(self, cost: T, least: T) -> bool {
        self.denominator * size(cost) > self.numerator * size(least)
    }
}

/// By `h` alone.
#[derive(Clone, Copy)]
pub(crate) struct Greedy;

impl<T: Total> Order<T> for Greedy {
    type Key = T;

    fn new(_: f64) -> Self {
        Self
    }
    #[inline]
    fn key(self, _: T, h: T) -> T {
        h
    }
    fn is_too_dear(self, _: T, _: T) -> bool {
        false
    }
}

#[inline]
fn size(total: impl Total) -> f64 {
    total.magnitude().unwrap_or(0.0)
}
