//! What moves can cost.

use super::total::{Packed, Total};
use std::fmt::{self, Debug};
use std::time::Duration;

/// A cost: any integer, `f32`, `f64`, a [`Duration`], a tuple of exact costs that is compared in
/// order, or a type of your own that implements [`ExactCost`]. A move may be free, but may not cost
/// less than that.
///
/// Floats are added up as `f64`. Two totals count as equal if they differ by no more than one part
/// in 10¹² (`f64`) or five parts in 10⁷ (`f32`), so that rounding neither breaks a tie nor oversteps
/// a bound. A move of infinite cost is closed, and an infinite estimate marks a dead end.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be the cost of a move",
    note = "a cost is an integer, `f32`, `f64`, a `Duration`, or a tuple of integers and durations",
    note = "floats need no wrapper, but the `ordered-float` feature accepts `OrderedFloat`",
    note = "for a type of your own, implement `search_core::ExactCost`",
    note = "if this is your state, the pair is the wrong way round: write `(state, cost)`"
)]
pub trait Cost: Copy + PartialOrd + Debug + Send + Sync + 'static {
    /// The cost of doing nothing.
    const ZERO: Self;
    /// The default cost of a move.
    const ONE: Self;
    /// The largest finite cost.
    const MAX: Self;

    #[doc(hidden)]
    type Total: Total<Cost = Self>;

    /// The sum, unless it overflows.
    fn checked_sum(self, other: Self) -> Option<Self> {
        total(self).plus(total(other)).map(Total::cost)
    }

    /// The cost as a number, in seconds for a `Duration`. A tuple has none.
    fn magnitude(self) -> Option<f64> {
        total(self).magnitude()
    }

    /// Writes it for people to read.
    fn show(self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.fmt(out)
    }
}

/// A cost as the engines keep it.
#[inline]
pub(crate) fn total<C: Cost>(cost: C) -> C::Total {
    Total::of(cost)
}

/// A cost whose sums are exact. Implement it to make a type of your own a [`Cost`].
///
/// ```
/// #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
/// struct Cents(u64);
///
/// impl search_core::ExactCost for Cents {
///     const ZERO: Self = Cents(0);
///     const ONE: Self = Cents(1);
///     const MAX: Self = Cents(u64::MAX);
///
///     fn checked_add(self, other: Self) -> Option<Self> {
///         self.0.checked_add(other.0).map(Cents)
///     }
///     fn rank(self) -> u64 {
///         self.0
///     }
/// }
///
/// let fares = |&km: &u32| [(km + 1, Cents(90)), (km + 5, Cents(250))];
/// let trip = search_core::from_edges([0], fares, |&km| km == 7);
/// assert_eq!(search_core::dijkstra(&trip).cost(), Some(Cents(430)));
/// ```
pub trait ExactCost: Copy + Ord + Debug + Send + Sync + 'static {
    /// The cost of doing nothing.
    const ZERO: Self;
    /// The default cost of a move.
    const ONE: Self;
    /// The largest cost.
    const MAX: Self;

    /// The sum, or `None` if it overflows, which stops the search. Adding one cost to two others must keep their order.
    fn checked_add(self, other: Self) -> Option<Self>;

    /// A number that never falls as the cost rises from zero. It is optional: the more costs it
    /// tells apart, the faster the frontier is.
    fn rank(self) -> u64 {
        0
    }

    /// The cost as a number, such that the number of a sum is the sum of the numbers. It is
    /// optional: without it no weight can be applied, and [`weighted`](crate::weighted) is plain A*.
    fn as_number(self) -> Option<f64> {
        None
    }

    /// Whether a sum that overflows is sure to be greater than every cost.
    #[doc(hidden)]
    const IS_SCALAR: bool = false;

    /// How many 32-bit words a rank takes, or 0 if [`from_rank`](Self::from_rank) cannot recover
    /// the cost.
    #[doc(hidden)]
    const WORDS: usize = 0;

    #[doc(hidden)]
    fn from_rank(_rank: u64) -> Self {
        Self::ZERO
    }
}

// The notes on `Cost` say more than a missing `ExactCost` would.
#[diagnostic::do_not_recommend]
impl<C: ExactCost> Cost for C {
    const ZERO: Self = <C as ExactCost>::ZERO;
    const ONE: Self = <C as ExactCost>::ONE;
    const MAX: Self = <C as ExactCost>::MAX;
    type Total = Self;
}

impl<C: ExactCost> Packed for C {
    const NONE: Self = <C as ExactCost>::ZERO;
    const WORDS: usize = <C as ExactCost>::WORDS;

    #[inline]
    fn rank(self) -> u64 {
        ExactCost::rank(self)
    }
    #[inline]
    fn from_rank(rank: u64) -> Self {
        ExactCost::from_rank(rank)
    }
}

impl<C: ExactCost> Total for C {
    type Cost = Self;
    const MOST: Self = <C as ExactCost>::MAX;
    const IS_SCALAR: bool = <C as ExactCost>::IS_SCALAR;
    const IS_WHOLE: bool = <C as ExactCost>::WORDS > 0;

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
    fn minus(self, other: Self) -> Option<Self> {
        let difference = Packed::rank(self).saturating_sub(Packed::rank(other));
        Self::IS_WHOLE.then(|| Packed::from_rank(difference))
    }
    #[inline]
    fn half(self) -> Self {
        Packed::from_rank(Packed::rank(self).div_ceil(2))
    }
    #[inline]
    fn magnitude(self) -> Option<f64> {
        self.as_number()
    }
    #[inline]
    fn highest_tie(self) -> Self {
        self
    }
}

macro_rules! integers {
    ($($type:ty),*) => {$(
        impl ExactCost for $type {
            const ZERO: Self = 0;
            const ONE: Self = 1;
            const MAX: Self = <$type>::MAX;
            const IS_SCALAR: bool = true;
            const WORDS: usize = if Self::BITS <= 64 { Self::BITS.div_ceil(32) as usize } else { 0 };

            #[inline]
            fn checked_add(self, other: Self) -> Option<Self> {
                <$type>::checked_add(self, other)
            }
            #[inline]
            fn rank(self) -> u64 {
                if Self::BITS <= 64 { self as u64 } else { self.try_into().unwrap_or(u64::MAX) }
            }
            #[inline]
            fn as_number(self) -> Option<f64> {
                Some(self as f64)
            }
            #[inline]
            fn from_rank(rank: u64) -> Self {
                rank as Self
            }
        }
    )*};
}

integers!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);

/// A move takes a second by default.
impl ExactCost for Duration {
    const ZERO: Self = Duration::ZERO;
    const ONE: Self = Duration::from_secs(1);
    const MAX: Self = Duration::MAX;
    const IS_SCALAR: bool = true;

    #[inline]
    fn checked_add(self, other: Self) -> Option<Self> {
        Duration::checked_add(self, other)
    }
    #[inline]
    fn rank(self) -> u64 {
        ExactCost::rank(self.as_nanos())
    }
    #[inline]
    fn as_number(self) -> Option<f64> {
        Some(self.as_secs_f64())
    }
}

macro_rules! tuples {
    ($(($($part:ident.$place:tt),*))*) => {$(
        /// The parts add up separately. The first decides, and each later one breaks the ties left.
        impl<$($part: ExactCost),*> ExactCost for ($($part,)*) {
            const ZERO: Self = ($(<$part as ExactCost>::ZERO,)*);
            const ONE: Self = ($(<$part as ExactCost>::ONE,)*);
            const MAX: Self = ($(<$part as ExactCost>::MAX,)*);

            #[inline]
            fn checked_add(self, other: Self) -> Option<Self> {
                Some(($(self.$place.checked_add(other.$place)?,)*))
            }
            #[inline]
            fn rank(self) -> u64 {
                ExactCost::rank(self.0)
            }
        }
    )*};
}

tuples!((A.0, B.1)(A.0, B.1, C.2)(A.0, B.1, C.2, D.3));
