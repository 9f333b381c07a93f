//! Turns a chain of states into a solution by asking the space for the moves between them.

use crate::cost::{Total, total};
use crate::store::{Id, Tables};
use crate::{Budget, Solution, SolutionOf, StateSpace, Stop};
use bytemuck::Zeroable;
use std::iter::successors;

pub(crate) const CHANGED: &str = "the path that the search found cannot be played: two states have one dense \
    number, or equal states have different successors; `search_core::check` finds which";

/// The path of `len` states whose `i`th satisfies `is_at(i, state)`. Of parallel moves it takes
/// the cheapest.
pub(crate) fn replay<S: StateSpace>(
    space: &S,
    len: usize,
    is_at: impl Fn(usize, &S::State) -> bool,
    budget: &Budget,
) -> Result<SolutionOf<S>, Stop> {
    let (mut states, mut actions) = (budget.vec(len)?, budget.vec(len - 1)?);
    let mut cost = <S::Cost as crate::Cost>::Total::NONE;
    let mut state = space.starts().into_iter().find(|start| is_at(0, start)).expect(CHANGED);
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
        let (step, action, next) = best.expect(CHANGED);
        cost = cost.plus(total(step)).ok_or(Stop::Overflow)?;
        actions.push(action);
        states.push(std::mem::replace(&mut state, next));
    }
    states.push(state);
    Ok(Solution { cost: cost.cost(), actions, states })
}

/// The path that a store's parent links give from a start to `end`.
pub(crate) fn path_to<S: StateSpace, C: Copy + Zeroable>(
    space: &S,
    tables: &Tables<S::State, C>,
    end: Id,
    budget: &Budget,
) -> Result<SolutionOf<S>, Stop> {
    let parent = |&id: &Id| tables.get(id).map(|record| record.parent).filter(|&up| up != id);
    let len = successors(Some(end), parent).count();
    let mut ids = budget.vec(len)?;
    ids.extend(successors(Some(end), parent));
    replay(space, len, |i, state| tables.holds(space, ids[len - 1 - i], state), budget)
}

/// As [`path_to`], for a path that must end at a goal.
pub(crate) fn path_to_goal<S: StateSpace, C: Copy + Zeroable>(
    space: &S,
    tables: &Tables<S::State, C>,
    goal: Id,
    budget: &Budget,
) -> Result<SolutionOf<S>, Stop> {
    let solution = path_to(space, tables, goal, budget)?;
    assert!(solution.states.last().is_some_and(|end| space.is_goal(end)), "{CHANGED}");
    Ok(solution)
}

/// Gives back what [`replay`] charged for a solution that has been bettered.
pub(crate) fn refund<State, Action, C>(solution: Solution<State, Action, C>, budget: &Budget) {
    budget.refund(size_of_val(&solution.states[..]) + size_of_val(&solution.actions[..]));
}
