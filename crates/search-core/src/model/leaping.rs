//! Presents the leaps of a space as the moves of an ordinary one, which any engine can search.

use super::leaps::Leaps;
use super::numbering::Dense;
use super::space::{Duplicates, StateSpace};
use crate::limits::{Budget, Stop};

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
