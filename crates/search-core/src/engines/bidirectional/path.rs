//! Joins the two halves of a solution.

use super::{BACKWARD, Bidirectional, FORWARD};
use crate::engines::outcome::SolutionOf;
use crate::engines::replay::replay;
use crate::limits::{Budget, Stop};
use crate::model::cost::{Cost, total};
use crate::model::space::StateSpace;
use crate::model::total::Total;
use crate::stores::{Id, Keys, Store};

const NO_MIRROR: &str = "the backward moves do not mirror the forward ones: a goal is none, or a \
    move costs something else in reverse; `search_core::check` finds which";

impl<State, T: Total<Cost: Cost<Total = T>>, St: Store<State, T>> Bidirectional<State, T, St> {
    /// The path through the state that has these ids on the two sides.
    pub(super) fn join<S: StateSpace<State = State, Cost = T::Cost>>(
        &self,
        space: &S,
        keys: &impl Keys<State>,
        meeting: [Id; 2],
        budget: &Budget,
    ) -> Result<SolutionOf<S>, Stop> {
        let [ahead, behind] = [FORWARD, BACKWARD].map(|way| self.store(way));
        let there: Vec<Id> = ahead.ancestry(meeting[FORWARD]).collect();
        let onward: Vec<Id> = behind.ancestry(meeting[BACKWARD]).collect();
        let middle = there.len() - 1;
        let is_at = |i: usize, state: &State| match i.checked_sub(middle) {
            Some(past) => behind.is(onward[past], state, keys),
            None => ahead.is(there[middle - i], state, keys),
        };
        let solution = replay(space, middle + onward.len(), is_at, budget)?;
        let (states, actions) = (&solution.states[middle..], &solution.actions[middle..]);
        let is_mirrored = |i: usize| {
            let step = total(space.cost(&states[i], &actions[i], &states[i + 1]));
            let [before, after] = [i, i + 1].map(|i| behind.record(onward[i]).cost);
            after.plus(step).is_some_and(|sum| sum.ties(before))
        };
        assert!(
            space.is_goal(&states[actions.len()]) && (0..actions.len()).all(is_mirrored),
            "{NO_MIRROR}"
        );
        Ok(solution)
    }
}
