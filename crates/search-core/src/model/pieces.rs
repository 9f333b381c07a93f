//! The pieces of a [`FnSpace`](crate::FnSpace): its moves, costs, heuristic and so on.
//!
//! The type of an optional piece says whether it has been set, and a trait for each piece gives
//! either the closure's answer or the default. Where a closure can have the wrong shape, the trait
//! carries a compiler message that names the fix.

use super::backward::{Backward, Lent, OneWay};
use super::cost::Cost;
use super::leaps::{Leaps, NoLeaps};
use super::numbering::{Absent, Dense};
use super::space::StateSpace;
use super::undoing::undoing;

/// A piece that has its default.
pub struct Unset;
/// A piece that is a closure.
pub struct Set<F>(pub(super) F);

#[diagnostic::on_unimplemented(
    message = "the first argument is a list of starts, but this is `{Self}`",
    label = "for one start, put it in brackets: `[start]`"
)]
pub trait Starts<S> {
    fn list(self) -> Vec<S>;
}

#[diagnostic::do_not_recommend]
impl<I: IntoIterator> Starts<I::Item> for I {
    fn list(self) -> Vec<I::Item> {
        self.into_iter().collect()
    }
}

#[diagnostic::on_unimplemented(
    message = "each successor must be a pair, but this is `{Self}`",
    note = "`from_fn` takes `(action, state)`, where `()` will do as the action",
    note = "`from_edges` takes `(state, cost)`, and `simple::bfs` takes bare states"
)]
pub trait Pair {
    type First;
    type Second;

    fn split(self) -> (Self::First, Self::Second);
}

impl<A, B> Pair for (A, B) {
    type First = A;
    type Second = B;

    #[inline]
    fn split(self) -> Self {
        self
    }
}

pub trait Moves<S> {
    type Action;

    fn emit(&self, state: &S, emit: impl FnMut(Self::Action, S));
}

/// A closure that returns `(action, state)` pairs.
pub struct Named<N>(pub(super) N);
/// A closure that returns `(state, cost)` pairs.
pub struct Edges<N>(pub(super) N);

impl<S, A, I, N> Moves<S> for Named<N>
where
    N: Fn(&S) -> I,
    I: IntoIterator<Item: Pair<First = A, Second = S>>,
{
    type Action = A;

    #[inline]
    fn emit(&self, state: &S, mut emit: impl FnMut(A, S)) {
        self.0(state).into_iter().map(Pair::split).for_each(|(action, next)| emit(action, next));
    }
}

impl<S, C, I, N> Moves<S> for Edges<N>
where
    N: Fn(&S) -> I,
    I: IntoIterator<Item: Pair<First = S, Second = C>>,
{
    type Action = C;

    #[inline]
    fn emit(&self, state: &S, mut emit: impl FnMut(C, S)) {
        self.0(state).into_iter().map(Pair::split).for_each(|(next, cost)| emit(cost, next));
    }
}

pub trait Pricing<S, A> {
    type Cost;

    fn price(&self, from: &S, action: &A, to: &S) -> Self::Cost;

    /// What every move costs, if that is known.
    fn flat_price(&self) -> Option<Self::Cost> {
        None
    }
}

impl<S, A, C, F: Fn(&S, &A, &S) -> C> Pricing<S, A> for Set<F> {
    type Cost = C;

    #[inline]
    fn price(&self, from: &S, action: &A, to: &S) -> C {
        self.0(from, action, to)
    }
}

impl<S, A> Pricing<S, A> for Unset {
    type Cost = u32;

    #[inline]
    fn price(&self, _: &S, _: &A, _: &S) -> u32 {
        1
    }
    fn flat_price(&self) -> Option<u32> {
        Some(1)
    }
}

#[diagnostic::on_unimplemented(
    message = "the heuristic returns `{Self}`, but moves cost `{C}`",
    note = "return a `{C}`, or an `Option` of one",
    note = "moves cost `1_u32` unless you say otherwise, as in `.with_cost(|_, _, _| 1_usize)`"
)]
pub trait Estimate<C> {
    fn or_dead_end(self) -> Option<C>;
}

impl<C: Cost> Estimate<C> for C {
    #[inline]
    fn or_dead_end(self) -> Option<C> {
        Some(self)
    }
}

impl<C: Cost> Estimate<C> for Option<C> {
    #[inline]
    fn or_dead_end(self) -> Self {
        self
    }
}

pub trait Guide<S, C> {
    fn estimate(&self, state: &S) -> Option<C>;
}

impl<S, C: Cost> Guide<S, C> for Unset {
    #[inline]
    fn estimate(&self, _: &S) -> Option<C> {
        Some(C::ZERO)
    }
}

impl<S, C, E: Estimate<C>, F: Fn(&S) -> E> Guide<S, C> for Set<F> {
    #[inline]
    fn estimate(&self, state: &S) -> Option<C> {
        self.0(state).or_dead_end()
    }
}

pub trait Numbering<S> {
    fn get(&self) -> Option<Dense<impl Fn(&S) -> usize>>;
}

impl<S> Numbering<S> for Unset {
    fn get(&self) -> Option<Dense<impl Fn(&S) -> usize>> {
        Absent::numbering()
    }
}

impl<S, F: Fn(&S) -> usize> Numbering<S> for Dense<F> {
    fn get(&self) -> Option<Dense<impl Fn(&S) -> usize>> {
        Some(Dense { count: self.count, number: &self.number })
    }
}

pub trait Reversal<S, C: Cost> {
    fn get(&self, space: impl StateSpace<State = S, Cost = C>) -> Option<impl Backward<S, C>>;
}

/// The goals of a space whose moves can be undone.
pub struct Undo<S>(pub(super) Vec<S>);

impl<S, C: Cost> Reversal<S, C> for Unset {
    fn get(&self, _: impl StateSpace<State = S, Cost = C>) -> Option<impl Backward<S, C>> {
        None::<OneWay>
    }
}

impl<S: Clone, C: Cost> Reversal<S, C> for Undo<S> {
    fn get(&self, space: impl StateSpace<State = S, Cost = C>) -> Option<impl Backward<S, C>> {
        Some(undoing(space, self.0.clone()))
    }
}

impl<S, C: Cost, B: Backward<S, C>> Reversal<S, C> for Set<B> {
    fn get(&self, _: impl StateSpace<State = S, Cost = C>) -> Option<impl Backward<S, C>> {
        Some(Lent(&self.0))
    }
}

pub trait Shortcuts<S, C> {
    fn get(&self) -> Option<impl Leaps<S, C>>;
}

impl<S, C> Shortcuts<S, C> for Unset {
    fn get(&self) -> Option<impl Leaps<S, C>> {
        None::<NoLeaps>
    }
}

impl<S, C, L: Leaps<S, C>> Shortcuts<S, C> for Set<L> {
    fn get(&self) -> Option<impl Leaps<S, C>> {
        Some(&self.0)
    }
}
