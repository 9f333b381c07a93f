//! The numbers that moves can cost.

use std::fmt::{Debug, Display};
use std::ops::Add;

/// A cost: `u8`, `u16`, `u32`, `u64`, `usize`, `f32` or `f64`.
pub trait Cost:
    Arithmetic + Add<Output = Self> + PartialOrd + Debug + Display + Send + Sync + 'static
{
    /// The cost of doing nothing.
    const ZERO: Self;
    /// The default cost of a move.
    const ONE: Self;
    /// The largest finite cost.
    const MAX: Self;
}

/// What the engines do with costs. It is not exported, which seals [`Cost`].
pub trait Arithmetic: Copy + bytemuck::Zeroable {
    /// Whether sums are exact.
    const INTEGER: bool;

    /// The sum, unless it overflows.
    fn plus(self, other: Self) -> Option<Self>;
    /// Neither negative nor NaN.
    fn is_valid(self) -> bool;
    /// An integer that orders valid costs as they order themselves.
    fn rank(self) -> u64;
    /// Equal but for rounding: two routes of one length may add their floats in different orders.
    fn ties(self, other: Self) -> bool;
}

macro_rules! integers {
    ($($type:ty),*) => {$(
        impl Cost for $type {
            const ZERO: Self = 0;
            const ONE: Self = 1;
            const MAX: Self = <$type>::MAX;
        }

        impl Arithmetic for $type {
            const INTEGER: bool = true;

            #[inline]
            fn plus(self, other: Self) -> Option<Self> {
                self.checked_add(other)
            }
            #[inline]
            fn is_valid(self) -> bool {
                true
            }
            #[inline]
            fn rank(self) -> u64 {
                self as u64
            }
            #[inline]
            fn ties(self, other: Self) -> bool {
                self == other
            }
        }
    )*};
}

macro_rules! floats {
    ($($type:ty: $tolerance:literal),*) => {$(
        impl Cost for $type {
            const ZERO: Self = 0.0;
            const ONE: Self = 1.0;
            const MAX: Self = <$type>::MAX;
        }

        impl Arithmetic for $type {
            const INTEGER: bool = false;

            #[inline]
            fn plus(self, other: Self) -> Option<Self> {
                Some(self + other).filter(|&sum| sum <= <$type>::MAX)
            }
            #[inline]
            fn is_valid(self) -> bool {
                self >= 0.0
            }
            #[inline]
            fn rank(self) -> u64 {
                // Dropping the sign makes -0.0 rank with 0.0.
                self.abs().to_bits().into()
            }
            #[inline]
            fn ties(self, other: Self) -> bool {
                (self - other).abs() <= self.min(other) * $tolerance
            }
        }
    )*};
}

integers!(u8, u16, u32, u64, usize);
floats!(f32: 1e-5, f64: 1e-12);
