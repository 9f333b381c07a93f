//! Tests that the backward moves of a space mirror its forward ones.

use super::graph::{FaultOf, Finding, Graph, is_same};
use super::numbering;
use super::report::{Fault, FaultKind};
use crate::model::cost::total;
use crate::model::total::Total;
use crate::{Backward, Cost, StateSpace};
use foldhash::quality::FixedState;
use std::collections::HashSet;

/// Finds the faults in the backward moves. Missing goals and moves are looked for in `graph`. A
/// backward move that matches no real one may be anywhere, so those are looked for among up to
/// `max_states` states nearest to the goals.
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
    let misguided = backward.is_guided().then(|| inconsistency(space, backward, graph)).flatten();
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
    // The search numbers these too, though it may never get to them from a start.
    let reachable: HashSet<_, FixedState> = graph.states.iter().collect();
    let states: Vec<_> = graph
        .states
        .iter()
        .chain(queue.iter().filter(|state| !reachable.contains(state)))
        .collect();
    let misnumbered = numbering::faults(space, states.iter().copied()).into_iter().flatten();
    let behind = misnumbered.filter(|&(at, _)| at >= graph.states.len());
    faults.extend(behind.map(|(at, _)| from_goals(FaultKind::PredecessorMisnumbered, states[at])));
    faults
}

fn has_move<S: StateSpace>(space: &S, from: &S::State, to: &S::State, cost: S::Cost) -> bool {
    let mut found = total(cost).is_infinite();
    space.successors(from, |action, next| {
        found |= next == *to && is_same(space.cost(from, &action, &next), cost);
    });
    found
}

/// Each estimate must be zero at its own end, and no more than a move's cost above its value one move
/// nearer to that end.
fn inconsistency<S: StateSpace>(
    space: &S,
    backward: &impl Backward<S::State, S::Cost>,
    graph: &Graph<S>,
) -> Finding<S> {
    const TO_GOAL: usize = 0;
    const FROM_START: usize = 1;
    let estimate = |way: usize, at: usize| total(backward.estimates(&graph.states[at])[way]);
    let goals = (0..graph.states.len()).filter(|&at| space.is_goal(&graph.states[at]));
    let ends = goals.map(|at| (TO_GOAL, at)).chain((0..graph.starts).map(|at| (FROM_START, at)));
    let over_moves = graph.all_moves().flat_map(|(from, step)| {
        let ways = [(TO_GOAL, from, step.to), (FROM_START, step.to, from)].into_iter();
        ways.filter_map(|(way, at, nearer)| {
            Some((way, at, estimate(way, nearer).plus(total(step.cost))?))
        })
    });
    let mut limits = ends.map(|(way, at)| (way, at, total(S::Cost::ZERO))).chain(over_moves);
    let (way, at, most) = limits.find(|&(way, at, most)| {
        estimate(way, at).exceeds(most) || !estimate(way, at).is_valid()
    })?;
    let (is_to_goal, estimate) = (way == TO_GOAL, estimate(way, at).cost());
    Some((at, FaultKind::GuideInconsistent { is_to_goal, estimate, most: most.cost() }))
}
