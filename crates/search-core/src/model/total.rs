//! The cost of a path as the engines keep it, and the one rule by which two costs are equal.
//!
//! A *total* is a sum of costs. It has a type of its own because floats are added up as `f64`, and
//! compared with a tolerance. A total's *rank* is a `u64` in the same order, by which the frontier
//! sorts it, and as which an array stores it.
//!
//! These traits are not exported, so only this crate can add a kind of cost that is not exact.

/// What a store can keep for each state: a [`Total`], or [`Unpriced`].
pub trait Packed: Copy + PartialOrd {
    /// The total of no moves.
    const NONE: Self;
    /// How many 32-bit words a rank takes, or 0 if the value cannot be recovered from its rank.
    const WORDS: usize;

    /// A number that never falls as a valid value rises.
    fn rank(self) -> u64;
    fn from_rank(rank: u64) -> Self;
}

/// Takes the place of a cost in the store of an engine that keeps none, such as BFS.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub struct Unpriced;

impl Packed for Unpriced {
    const NONE: Self = Self;
    const WORDS: usize = 0;

    #[inline]
    fn rank(self) -> u64 {
        0
    }
    #[inline]
    fn from_rank(_: u64) -> Self {
        Self
    }
}

/// A sum of costs.
pub trait Total: Packed + Send + Sync + 'static {
    type Cost;
    /// The greatest finite total.
    const MOST: Self;
    /// Whether a sum that overflows is sure to be greater than every total. In a tuple it is not.
    const IS_SCALAR: bool = true;
    /// Whether it is an integer, and its own rank.
    const IS_WHOLE: bool = false;

    fn of(cost: Self::Cost) -> Self;
    fn cost(self) -> Self::Cost;
    /// The sum, unless it overflows.
    fn plus(self, other: Self) -> Option<Self>;
    /// The difference, or zero if `other` is the greater. `None` if this kind of cost has none.
    fn minus(self, other: Self) -> Option<Self>;
    /// Half of this total, rounded up if totals are integers.
    fn half(self) -> Self;
    /// See [`Cost::magnitude`](crate::Cost::magnitude).
    fn magnitude(self) -> Option<f64>;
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
    #[inline]
    fn lesser(self, other: Self) -> Self {
        if other < self { other } else { self }
    }
    #[inline]
    fn greater(self, other: Self) -> Self {
        if other > self { other } else { self }
    }
    /// Greater by more than rounding explains.
    #[inline]
    fn exceeds(self, other: Self) -> bool {
        self > other.highest_tie()
    }
    #[inline]
    fn ties(self, other: Self) -> bool {
        self == other || !self.exceeds(other) && !other.exceeds(self)
    }
    /// Gives `other` if the two count as equal, and otherwise this total. Priorities that differ
    /// only by rounding then become identical, so rounding cannot change the order of states.
    #[inline]
    fn snapped_to(self, other: Self) -> Self {
        if self.ties(other) { other } else { self }
    }
}
