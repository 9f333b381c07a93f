//! Turns a chain of states into a solution by asking the space for the moves between them.

use super::outcome::{Solution, SolutionOf};
use crate::limits::{Budget, Stop};
use crate::model::cost::total;
use crate::model::space::{StateSpace, TotalOf};
use crate::model::total::{Packed, Total};
use crate::stores::{Id, Keys, Push, Store};

pub(crate) const UNPLAYABLE: &str = "the path that the search found cannot be played: two states \
    have one dense number, equal states have different successors, or a backward move has no \
    forward one; `search_core::check` finds which";

/// The path of `len` states whose `i`th satisfies `is_at(i, state)`. Of parallel moves it takes
/// the cheapest.
pub(crate) fn replay<S: StateSpace>(
    space: &S,
    len: usize,
    is_at: impl Fn(usize, &S::State) -> bool,
    budget: &Budget,
) -> Result<SolutionOf<S>, Stop> {
    let (mut states, mut actions) = (budget.vec(len)?, budget.vec(len - 1)?);
    let mut cost = TotalOf::<S>::NONE;
    let mut state = space.starts().into_iter().find(|start| is_at(0, start)).expect(UNPLAYABLE);
    for i in 1..len {
        let mut best: Option<(S::Cost, S::Action, S::State)> = None;
        space.successors(&state, |action, next| {
            if is_at(i, &next) {
                let step = space.cost(&state, &action, &next);
                if best.as_ref().is_none_or(|(least, ..)| step < *least) {
                    best = Some((step, action, next));
                }
            }
        });
        let (step, action, next) = best.expect(UNPLAYABLE);
        cost = cost.plus(total(step)).ok_or(Stop::Overflow)?;
        actions.push(action);
        states.push(std::mem::replace(&mut state, next));
    }
    states.push(state);
    Ok(Solution { cost: cost.cost(), actions, states })
}

/// The path through these states, unless there are none.
pub(crate) fn along<S: StateSpace>(
    space: &S,
    states: &[S::State],
    budget: &Budget,
) -> Result<Option<SolutionOf<S>>, Stop> {
    let is_at = |i: usize, state: &S::State| states[i] == *state;
    (!states.is_empty()).then(|| replay(space, states.len(), is_at, budget)).transpose()
}

/// The path that a store's parent links give from a start to `end`.
pub(crate) fn path_to<S: StateSpace, T: Packed>(
    space: &S,
    store: &impl Store<S::State, T>,
    keys: &impl Keys<S::State>,
    end: Id,
    budget: &Budget,
) -> Result<SolutionOf<S>, Stop> {
    let mut ids = Vec::new();
    store.ancestry(end).try_for_each(|id| ids.try_push(id))?;
    replay(space, ids.len(), |i, state| store.is(ids[ids.len() - 1 - i], state, keys), budget)
}

/// As [`path_to`], for a goal if there is one.
pub(super) fn path_to_goal<S: StateSpace, T: Packed>(
    space: &S,
    store: &impl Store<S::State, T>,
    keys: &impl Keys<S::State>,
    goal: Option<Id>,
    budget: &Budget,
) -> Result<Option<SolutionOf<S>>, Stop> {
    let Some(goal) = goal else { return Ok(None) };
    let solution = path_to(space, store, keys, goal, budget)?;
    assert!(solution.states.last().is_some_and(|end| space.is_goal(end)), "{UNPLAYABLE}");
    Ok(Some(solution))
}
