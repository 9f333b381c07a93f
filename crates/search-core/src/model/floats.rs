//! Floats as costs.

use super::cost::Cost;
use super::total::{Packed, Total};
use std::fmt::{self, Display};
use std::marker::PhantomData;

/// A sum of costs of the type `C`. In an `f64`, even a long sum of `f32` costs is as good as exact.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub struct Float<C>(f64, PhantomData<C>);

impl<C: Cost> Packed for Float<C> {
    const NONE: Self = Self(0.0, PhantomData);
    const WORDS: usize = 2;

    #[inline]
    fn rank(self) -> u64 {
        self.0.to_bits()
    }
    #[inline]
    fn from_rank(rank: u64) -> Self {
        Self(f64::from_bits(rank), PhantomData)
    }
}

/// Makes a type that is, or wraps, a float into a cost.
macro_rules! float {
    ($type:ty, $float:ident, $tolerance:literal, $wrap:expr) => {
        impl Cost for $type {
            const ZERO: Self = $wrap(0.0);
            const ONE: Self = $wrap(1.0);
            const MAX: Self = $wrap($float::MAX);
            type Total = Float<Self>;

            fn show(self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
                Display::fmt(&self, out)
            }
        }

        impl Total for Float<$type> {
            type Cost = $type;
            const MOST: Self = Self($float::MAX as f64, PhantomData);

            #[inline]
            fn of(cost: $type) -> Self {
                Self($float::from(cost).into(), PhantomData)
            }
            #[inline]
            fn cost(self) -> $type {
                $wrap(self.0 as $float)
            }
            #[inline]
            fn plus(self, other: Self) -> Option<Self> {
                Some(Self(self.0 + other.0, PhantomData)).filter(|sum| sum.0 <= Self::MOST.0)
            }
            #[inline]
            fn minus(self, other: Self) -> Option<Self> {
                Some(Self((self.0 - other.0).max(0.0), PhantomData))
            }
            #[inline]
            fn half(self) -> Self {
                Self(self.0 / 2.0, PhantomData)
            }
            #[inline]
            fn magnitude(self) -> Option<f64> {
                Some(self.0)
            }
            #[inline]
            fn highest_tie(self) -> Self {
                Self(self.0 * (1.0 + $tolerance), PhantomData)
            }
        }
    };
}

float!(f32, f32, 5e-7, std::convert::identity);
float!(f64, f64, 1e-12, std::convert::identity);
#[cfg(feature = "ordered-float")]
float!(ordered_float::OrderedFloat<f32>, f32, 5e-7, ordered_float::OrderedFloat);
#[cfg(feature = "ordered-float")]
float!(ordered_float::OrderedFloat<f64>, f64, 1e-12, ordered_float::OrderedFloat);
