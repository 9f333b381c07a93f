//! Moves that each stand for several steps.

use super::numbering::Dense;
use super::space::{Duplicates, StateSpace};
use crate::limits::{Budget, Stop};

/// Moves that each stand for several steps, such as a run along a corridor. [`from_leaps`] makes them
/// from closures.
///
/// They must lose no optimal solution: from the starts, the cheapest way to a goal by leaps must cost
/// what the cheapest by steps does. [`check`](crate::check) tests that, and that they are made of
/// legal steps.
pub trait Leaps<State, C> {
    /// Calls `emit` with where each leap from `state` lands, and what all its steps cost.
    fn leaps(&self, state: &State, emit: impl FnMut(State, C));

    /// The state after each step of the cheapest leap between two states. The last is `to`.
    fn steps(&self, from: &State, to: &State) -> Vec<State>;

    #[doc(hidden)]
    const EXISTS: bool = true;
}

/// [`Leaps`] from two closures, which return what its two methods give.
pub fn from_leaps<State, C, I: IntoIterator<Item = (State, C)>>(
    leaps: impl Fn(&State) -> I,
    steps: impl Fn(&State, &State) -> Vec<State>,
) -> impl Leaps<State, C> {
    Closures(leaps, steps)
}

struct Closures<L, S>(L, S);

impl<State, C, I, L, S> Leaps<State, C> for Closures<L, S>
where
    I: IntoIterator<Item = (State, C)>,
    L: Fn(&State) -> I,
    S: Fn(&State, &State) -> Vec<State>,
{
    #[inline]
    fn leaps(&self, state: &State, mut emit: impl FnMut(State, C)) {
        self.0(state).into_iter().for_each(|(to, cost)| emit(to, cost));
    }
    fn steps(&self, from: &State, to: &State) -> Vec<State> {
        self.1(from, to)
    }
}

impl<State, C, L: Leaps<State, C>> Leaps<State, C> for &L {
    #[inline]
    fn leaps(&self, state: &State, emit: impl FnMut(State, C)) {
        L::leaps(self, state, emit);
    }
    fn steps(&self, from: &State, to: &State) -> Vec<State> {
        L::steps(self, from, to)
    }
}

/// Stands for the leaps of a space that has none, so that no engine is compiled for them.
pub(crate) enum NoLeaps {}

impl<State, C> Leaps<State, C> for NoLeaps {
    const EXISTS: bool = false;

    fn leaps(&self, _: &State, _: impl FnMut(State, C)) {}
    fn steps(&self, _: &State, _: &State) -> Vec<State> {
        match *self {}
    }
}

/// A space with its leaps for moves. An action is a leap's cost.
pub(crate) struct Leaping<'a, S, L> {
    pub space: &'a S,
    pub leaps: L,
}

impl<S: StateSpace, L: Leaps<S::State, S::Cost>> StateSpace for Leaping<'_, S, L> {
    type State = S::State;
    type Action = S::Cost;
    type Cost = S::Cost;

    fn starts(&self) -> impl IntoIterator<Item = S::State> {
        self.space.starts()
    }
    #[inline]
    fn successors(&self, state: &S::State, mut emit: impl FnMut(S::Cost, S::State)) {
        self.leaps.leaps(state, move |to, cost| emit(cost, to));
    }
    fn is_goal(&self, state: &S::State) -> bool {
        self.space.is_goal(state)
    }
    fn cost(&self, _: &S::State, &cost: &S::Cost, _: &S::State) -> S::Cost {
        cost
    }
    fn prepare(&self, budget: &Budget) -> Result<impl Fn(&S::State) -> Option<S::Cost>, Stop> {
        self.space.prepare(budget)
    }
    fn dense(&self) -> Option<Dense<impl Fn(&S::State) -> usize>> {
        self.space.dense()
    }
    fn duplicates(&self) -> Duplicates {
        self.space.duplicates()
    }
    fn ceiling(&self) -> Option<S::Cost> {
        self.space.ceiling()
    }
    fn heap_bytes(&self, state: &S::State) -> usize {
        self.space.heap_bytes(state)
    }
}

/// The space with its leaps for moves, if it has any and they are `wanted`.
#[inline]
pub(crate) fn leaping<S: StateSpace>(
    space: &S,
    wanted: bool,
) -> Option<Leaping<'_, S, impl Leaps<S::State, S::Cost>>> {
    wanted.then(|| space.leaps())?.map(|leaps| Leaping { space, leaps })
}
