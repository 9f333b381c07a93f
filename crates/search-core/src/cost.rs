//! The numbers that moves can cost, and the one rule by which two costs are equal.

use std::fmt::{Debug, Display};
use std::ops::Add;

/// A cost: `u8`, `u16`, `u32`, `u64`, `usize`, `f32` or `f64`.
///
/// Floats are added up as `f64`. Two totals count as equal if they differ by no more than one part
/// in 10¹² (`f64`) or five parts in 10⁷ (`f32`), so that rounding neither breaks a tie nor oversteps
/// a bound. A move of infinite cost is closed, and an infinite estimate marks a dead end.
pub trait Cost:
    Copy + Add<Output = Self> + PartialOrd + Debug + Display + Send + Sync + 'static
{
    /// The cost of doing nothing.
    const ZERO: Self;
    /// The default cost of a move.
    const ONE: Self;
    /// The largest finite cost.
    const MAX: Self;

    #[doc(hidden)]
    type Total: Total<Cost = Self>;
}

/// The cost of a path, as the engines keep it. It is not exported, which seals [`Cost`].
pub trait Total: Copy + PartialOrd + bytemuck::Zeroable + Send + Sync + 'static {
    type Cost;
    const NONE: Self;
    const MOST: Self;
    /// Whether sums are exact.
    const EXACT: bool;

    fn of(cost: Self::Cost) -> Self;
    fn cost(self) -> Self::Cost;
    /// The sum, unless it overflows.
    fn plus(self, other: Self) -> Option<Self>;
    /// An integer that orders valid totals as they order themselves.
    fn rank(self) -> u64;
    /// The greatest total that counts as equal to this one.
    fn highest_tie(self) -> Self;

    /// Neither negative nor NaN.
    #[inline]
    fn is_valid(self) -> bool {
        self >= Self::NONE
    }
    #[inline]
    fn is_infinite(self) -> bool {
        self > Self::MOST
    }
    /// Greater by more than rounding explains.
    #[inline]
    fn exceeds(self, other: Self) -> bool {
        self > other.highest_tie()
    }
    #[inline]
    fn ties(self, other: Self) -> bool {
        !self.exceeds(other) && !other.exceeds(self)
    }
}

/// A cost as a total.
#[inline]
pub(crate) fn total<C: Cost>(cost: C) -> C::Total {
    Total::of(cost)
}

macro_rules! integers {
    ($($type:ty),*) => {$(
        impl Cost for $type {
            const ZERO: Self = 0;
            const ONE: Self = 1;
            const MAX: Self = <$type>::MAX;
            type Total = Self;
        }

        impl Total for $type {
            type Cost = Self;
            const NONE: Self = 0;
            const MOST: Self = <$type>::MAX;
            const EXACT: bool = true;

            #[inline]
            fn of(cost: Self) -> Self {
                cost
            }
            #[inline]
            fn cost(self) -> Self {
                self
            }
            #[inline]
            fn plus(self, other: Self) -> Option<Self> {
                self.checked_add(other)
            }
            #[inline]
            fn rank(self) -> u64 {
                self as u64
            }
            #[inline]
            fn highest_tie(self) -> Self {
                self
            }
        }
    )*};
}

macro_rules! floats {
    ($($type:ty: $total:ident, $tolerance:literal);*) => {$(
        #[derive(Clone, Copy, PartialEq, PartialOrd, bytemuck::Zeroable)]
        pub struct $total(f64);

        impl Cost for $type {
            const ZERO: Self = 0.0;
            const ONE: Self = 1.0;
            const MAX: Self = <$type>::MAX;
            type Total = $total;
        }

        impl Total for $total {
            type Cost = $type;
            const NONE: Self = Self(0.0);
            const MOST: Self = Self(<$type>::MAX as f64);
            const EXACT: bool = false;

            #[inline]
            fn of(cost: $type) -> Self {
                Self(cost.into())
            }
            #[inline]
            fn cost(self) -> $type {
                self.0 as $type
            }
            #[inline]
            fn plus(self, other: Self) -> Option<Self> {
                Some(Self(self.0 + other.0)).filter(|&sum| sum <= Self::MOST)
            }
            #[inline]
            fn rank(self) -> u64 {
                // Dropping the sign makes -0.0 rank with 0.0.
                self.0.abs().to_bits()
            }
            #[inline]
            fn highest_tie(self) -> Self {
                Self(self.0 * (1.0 + $tolerance))
            }
        }
    )*};
}

integers!(u8, u16, u32, u64, usize);
floats!(f32: TotalOfF32, 5e-7; f64: TotalOfF64, 1e-12);
