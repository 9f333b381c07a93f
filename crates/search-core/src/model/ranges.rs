//! The values that the parts of a state can take, and the number of each value.

use super::numbering::Dense;
use std::ops::{Range, RangeInclusive};

/// The values that a `T` can take, in an order that gives each a number of its own.
///
/// | For | Write |
/// | --- | --- |
/// | An integer, a `bool` or a `char` | A range such as `-3..4` or `1..=9`, or a count `n` for `0..n` |
/// | A tuple or an array of parts | A tuple or an array of their ranges |
/// | A shuffle of `0..n`, in an array or a `Vec` | [`Permutations`](crate::Permutations) |
/// | A set, as the bits of an integer | [`Subsets`], or [`SubsetsOfSize`](crate::SubsetsOfSize) |
#[diagnostic::on_unimplemented(
    message = "`{Self}` does not give the ranges of `{T}`",
    note = "give a range for each part, in the same order: `(0..rows, 0..cols, 0..4)` for `(row, col, way)`",
    note = "turn a struct into a tuple, and an enum into an integer, with `with_parts` or `Dense::by_parts`"
)]
pub trait Ranges<T> {
    /// Numbers the values. The count is `usize::MAX` if there are more than that, and asking for the
    /// number of any other value is a panic.
    fn numbering(self) -> Dense<impl Fn(&T) -> usize>;
}

impl Dense<()> {
    /// Numbers a state that is itself a tuple, an array or an integer within `ranges`.
    /// A part that is out of its range is a panic.
    ///
    /// ```
    /// let dense = search_core::Dense::over((0..10, -5..=5, 0..4));
    /// assert_eq!(((dense.number)(&(0, -5, 3)), dense.count), (3, 440));
    /// ```
    pub fn over<S>(ranges: impl Ranges<S>) -> Dense<impl Fn(&S) -> usize> {
        ranges.numbering()
    }

    /// Numbers any state by its `parts`, which must lie within `ranges`, and must together tell it
    /// from every other state. A part that is out of its range is a panic.
    ///
    /// ```
    /// use search_core::{Dense, Subsets};
    ///
    /// struct Thief {
    ///     room: u8,
    ///     keys: u32,
    /// }
    /// let dense = Dense::by_parts((0..9, Subsets(3)), |thief: &Thief| (thief.room, thief.keys));
    /// assert_eq!(dense.count, 72);
    /// ```
    pub fn by_parts<S, T>(
        ranges: impl Ranges<T>,
        parts: impl Fn(&S) -> T,
    ) -> Dense<impl Fn(&S) -> usize> {
        let Dense { count, number } = ranges.numbering();
        Dense { count, number: move |state: &S| number(&parts(state)) }
    }
}

/// An integer, a `bool` or a `char`. Any kind of range will do for any kind of part.
pub trait Whole: Copy {
    fn exact(self) -> i128;

    /// The low 64 bits, which tell any two values of one type apart.
    #[inline]
    fn widen(self) -> i64 {
        self.exact() as i64
    }
}

macro_rules! whole {
    ($($type:ty),*) => {$(
        impl Whole for $type {
            #[inline]
            fn exact(self) -> i128 {
                self as i128
            }
        }
    )*};
}

whole!(u8, u16, u32, u64, usize, i8, i16, i32, i64, isize, bool, char);

/// Numbers the integers from `first` up to, but not including, `end`.
#[inline]
fn span<T: Whole>(first: i128, end: i128) -> Dense<impl Fn(&T) -> usize> {
    let (first, count) = (first as i64, (end - first).clamp(0, u64::MAX.into()) as u64);
    let number = move |part: &T| place(part.widen(), first, count);
    Dense { count: count.try_into().unwrap_or(usize::MAX), number }
}

#[inline]
fn place(part: i64, first: i64, count: u64) -> usize {
    let place = part.wrapping_sub(first) as u64;
    if place >= count {
        out_of_range(place, first, count);
    }
    place as usize
}

#[cold]
#[inline(never)]
fn out_of_range(place: u64, first: i64, count: u64) -> ! {
    let (part, end) = (first.wrapping_add_unsigned(place), first.wrapping_add_unsigned(count));
    panic!(
        "a part of a state is {part}, which is outside its range in the numbering, {first}..{end}"
    )
}

impl<B: Whole, T: Whole> Ranges<T> for Range<B> {
    fn numbering(self) -> Dense<impl Fn(&T) -> usize> {
        span(self.start.exact(), self.end.exact())
    }
}

impl<B: Whole, T: Whole> Ranges<T> for RangeInclusive<B> {
    fn numbering(self) -> Dense<impl Fn(&T) -> usize> {
        span(self.start().exact(), self.end().exact() + 1)
    }
}

macro_rules! counts {
    ($($type:ty),*) => {$(
        impl<T: Whole> Ranges<T> for $type {
            fn numbering(self) -> Dense<impl Fn(&T) -> usize> {
                let count = self.exact().max(0) as u64;
                let number = move |part: &T| place(part.widen(), 0, count);
                Dense { count: count.try_into().unwrap_or(usize::MAX), number }
            }
        }
    )*};
}

counts!(u8, u16, u32, u64, usize, i8, i16, i32, i64, isize);

macro_rules! tuples {
    ($(($($ranges:ident $part:ident $place:tt),*))*) => {$(
        impl<$($ranges: Ranges<$part>, $part),*> Ranges<($($part,)*)> for ($($ranges,)*) {
            fn numbering(self) -> Dense<impl Fn(&($($part,)*)) -> usize> {
                let digits = ($(self.$place.numbering(),)*);
                let count = 1_usize$(.saturating_mul(digits.$place.count))*;
                let number = move |parts: &($($part,)*)| {
                    let number = 0;
                    $(let number = append(number, &digits.$place, &parts.$place);)*
                    number
                };
                Dense { count, number }
            }
        }
    )*};
}

tuples! {
    (R A 0, S B 1)
    (R A 0, S B 1, T C 2)
    (R A 0, S B 1, T C 2, U D 3)
    (R A 0, S B 1, T C 2, U D 3, V E 4)
    (R A 0, S B 1, T C 2, U D 3, V E 4, W F 5)
}

impl<R: Ranges<T>, T, const N: usize> Ranges<[T; N]> for [R; N] {
    fn numbering(self) -> Dense<impl Fn(&[T; N]) -> usize> {
        let digits = self.map(R::numbering);
        let count = digits.iter().fold(1_usize, |count, digit| count.saturating_mul(digit.count));
        let number = move |parts: &[T; N]| {
            (0..N).fold(0, |number, at| append(number, &digits[at], &parts[at]))
        };
        Dense { count, number }
    }
}

/// Adds a digit to a number in mixed radix. It can wrap only if the count is too large to be used.
#[inline]
fn append<T>(number: usize, digit: &Dense<impl Fn(&T) -> usize>, part: &T) -> usize {
    number.wrapping_mul(digit.count).wrapping_add((digit.number)(part))
}

/// Every set of `n` things, as the low `n` bits of an integer.
#[derive(Clone, Copy, Debug)]
pub struct Subsets(pub usize);

impl<T: Whole> Ranges<T> for Subsets {
    fn numbering(self) -> Dense<impl Fn(&T) -> usize> {
        if self.0 < 64 { 1_u64 << self.0 } else { u64::MAX }.numbering()
    }
}
