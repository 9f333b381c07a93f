//! Tests that the backward moves of a space mirror its forward ones.

use super::graph::{Graph, is_same};
use super::{Fault, FaultKind, FaultOf};
use crate::model::cost::total;
use crate::model::total::Total;
use crate::{Backward, Cost, StateSpace};
use foldhash::quality::FixedState;
use std::collections::HashSet;

/// What the way back leaves out is looked for in `graph`. What it makes up may be anywhere, so that
/// is looked for among up to `max_states` states nearest to the goals.
pub(super) fn faults<S: StateSpace, B: Backward<S::State, S::Cost>>(
    space: &S,
    backward: &B,
    graph: &Graph<S>,
    max_states: usize,
) -> Vec<FaultOf<S>> {
    let goals: Vec<S::State> = backward.goals().into_iter().collect();
    let mut seen = HashSet::with_hasher(FixedState::default());
    let mut queue: Vec<S::State> =
        goals.iter().filter(|&goal| seen.insert(goal.clone())).cloned().collect();
    let is_unlisted = |state| space.is_goal(state) && !seen.contains(state);
    let unlisted =
        graph.states.iter().position(is_unlisted).map(|at| (at, FaultKind::UnlistedGoal));
    let missing = graph.all_moves().find_map(|(from, step)| {
        let mut is_mirrored = total(step.cost).is_infinite();
        backward.predecessors(&graph.states[step.to], |before, cost| {
            is_mirrored |= before == graph.states[from] && !total(cost).exceeds(total(step.cost));
        });
        let kind = || FaultKind::NoBackwardMove { action: step.action.clone(), cost: step.cost };
        (!is_mirrored).then(|| (from, kind()))
    });
    let misguided = backward.is_guided().then(|| inconsistency(backward, graph)).flatten();
    let mut faults: Vec<_> = [unlisted, missing, misguided]
        .into_iter()
        .flatten()
        .map(|found| graph.fault(found))
        .collect();

    let from_goals =
        |kind, state: &S::State| Fault { kind, state: state.clone(), actions: Vec::new() };
    faults.extend(
        goals
            .iter()
            .find(|goal| !space.is_goal(goal))
            .map(|goal| from_goals(FaultKind::FalseGoal, goal)),
    );
    let (mut done, mut made_up) = (0, None);
    while made_up.is_none() && done < queue.len().min(max_states) {
        let state = queue[done].clone();
        backward.predecessors(&state, |before, cost| {
            if made_up.is_none() && !has_move(space, &before, &state, cost) {
                let kind = FaultKind::NoForwardMove { from: before.clone(), cost };
                made_up = Some(from_goals(kind, &state));
            }
            queue.extend(seen.insert(before.clone()).then_some(before));
        });
        done += 1;
    }
    faults.extend(made_up);
    faults
}

fn has_move<S: StateSpace>(space: &S, from: &S::State, to: &S::State, cost: S::Cost) -> bool {
    let mut found = total(cost).is_infinite();
    space.successors(from, |action, next| {
        found |= next == *to && is_same(space.cost(from, &action, &next), cost);
    });
    found
}

/// The estimate of the cost from a start must be zero there, and rise by no more than a move costs.
fn inconsistency<S: StateSpace>(
    backward: &impl Backward<S::State, S::Cost>,
    graph: &Graph<S>,
) -> super::Finding<S> {
    let estimate = |at: usize| backward.estimate(&graph.states[at]);
    let at_starts = (0..graph.starts).map(|at| (at, total(S::Cost::ZERO)));
    let after_moves = graph
        .all_moves()
        .filter_map(|(from, step)| Some((step.to, total(estimate(from)).plus(total(step.cost))?)));
    let is_wrong = |&(at, most): &(usize, _)| {
        total(estimate(at)).exceeds(most) || !total(estimate(at)).is_valid()
    };
    let (at, most) = at_starts.chain(after_moves).find(is_wrong)?;
    Some((at, FaultKind::BackwardInconsistent { estimate: estimate(at), most: most.cost() }))
}
