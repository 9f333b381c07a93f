//! The model checker: explores a small instance and tests every promise that a space makes.

mod graph;
mod leaps;
mod mirror;
mod numbering;
mod report;

pub use report::{Fault, FaultKind, Report};

use crate::model::cost::total;
use crate::model::leaping::leaping;
use crate::model::total::Total;
use crate::{Budget, Duplicates, Limits, StateSpace};
use foldhash::quality::FixedState;
use graph::{Finding, Graph, cheapest_start};
use std::hash::BuildHasher;

/// Equal states that hash apart can only be found pair by pair, so only this many are compared.
const STATES_COMPARED: usize = 4000;

/// Looks for mistakes in a model; [`FaultKind`] lists them. Call it from your tests, on a small
/// instance that has a solution. One with over 200,000 states is itself reported as a fault.
///
/// ```
/// use search_core::{FaultKind, check, from_fn};
///
/// let stairs = || from_fn([0_u32], |&n| (n < 4).then_some(("up", n + 1)), |&n| n == 4);
/// check(&stairs().with_heuristic(|n| Some(4 - n))).assert_sound();
///
/// let report = check(&stairs().with_heuristic(|&n| Some(if n == 2 { 9 } else { 0 })));
/// let fault = &report.faults[0];
/// assert_eq!(fault.kind, FaultKind::Overestimate { estimate: 9, actual: 2 });
/// assert_eq!((fault.state, &fault.actions), (2, &vec!["up", "up"]));
/// ```
pub fn check<S: StateSpace>(space: &S) -> Report<S::State, S::Action, S::Cost> {
    let mut report = check_up_to(space, 200_000);
    let start = space.starts().into_iter().next().filter(|_| !report.complete);
    report.faults.extend(start.map(|state| Fault {
        kind: FaultKind::TooBig,
        state,
        actions: Vec::new(),
    }));
    report
}

/// As [`check`], expanding at most `max_states` states, those fewest moves from a start.
/// A partial check is no fault here, but it can judge a heuristic only by the goals that it meets.
pub fn check_up_to<S: StateSpace>(
    space: &S,
    max_states: usize,
) -> Report<S::State, S::Action, S::Cost> {
    let graph = Graph::explore(space, max_states);
    let remaining = graph.costs_to_goal(space);
    let complete = graph.is_complete();
    let moves = graph.unstable(space).or_else(|| graph.false_twin(space));
    let mut found = vec![moves, invalid_move(&graph), hash_mismatch(&graph), cycle(space, &graph)];
    found.push(cheaper_move(space, &graph));
    found.extend(numbering::faults(space, graph.states.iter()));
    // A partial graph may lack the best solution.
    found.extend(complete.then(|| low_ceiling(space, &remaining[..graph.starts])));
    found.extend(heuristic(space, &graph, &remaining));
    found.extend(leaping(space, true).map(|leaping| leaps::fault(&leaping, &graph, &remaining)));
    let mut faults: Vec<_> = found.into_iter().flatten().map(|found| graph.fault(found)).collect();
    if let Some(backward) = space.backward().filter(|_| invalid_move(&graph).is_none()) {
        faults.extend(mirror::faults(space, &backward, &graph, max_states));
    }
    Report { faults, states: graph.moves.len(), complete }
}

fn invalid_move<S: StateSpace>(graph: &Graph<S>) -> Finding<S> {
    let (from, step) = graph.all_moves().find(|(_, step)| !total(step.cost).is_valid())?;
    Some((from, FaultKind::InvalidCost { action: Some(step.action.clone()), cost: step.cost }))
}

fn cheaper_move<S: StateSpace>(space: &S, graph: &Graph<S>) -> Finding<S> {
    let is_cheaper =
        |cost: S::Cost| total(cost).is_valid() && total(space.cheapest_move()).exceeds(total(cost));
    let (from, step) = graph.all_moves().find(|(_, step)| is_cheaper(step.cost))?;
    Some((from, FaultKind::CheaperMove { action: step.action.clone(), cost: step.cost }))
}

fn cycle<S: StateSpace>(space: &S, graph: &Graph<S>) -> Finding<S> {
    let at = (space.duplicates() == Duplicates::Ignore).then(|| graph.on_a_cycle())??;
    Some((at, FaultKind::IgnoredCycle))
}

fn low_ceiling<S: StateSpace>(space: &S, from_starts: &[Option<S::Cost>]) -> Finding<S> {
    let (at, actual) = cheapest_start(from_starts)?;
    let ceiling = space.ceiling().filter(|&ceiling| total(actual).exceeds(total(ceiling)))?;
    Some((at, FaultKind::CeilingTooLow { ceiling, actual }))
}

fn hash_mismatch<S: StateSpace>(graph: &Graph<S>) -> Finding<S> {
    let states = &graph.states[..graph.states.len().min(STATES_COMPARED)];
    let hash = |state| FixedState::default().hash_one(state);
    states.iter().enumerate().find_map(|(at, state)| {
        let other =
            states[..at].iter().find(|&other| other == state && hash(other) != hash(state))?;
        Some((at, FaultKind::HashDisagreesWithEq { other: other.clone() }))
    })
}

fn heuristic<S: StateSpace>(
    space: &S,
    graph: &Graph<S>,
    remaining: &[Option<S::Cost>],
) -> Vec<Finding<S>> {
    let limits = Limits::default();
    let budget = Budget::new(&limits);
    let estimates: Vec<_> = match space.prepare(&budget) {
        Ok(heuristic) => graph.states.iter().map(heuristic).collect(),
        Err(reason) => {
            return vec![graph.states.first().map(|_| (0, FaultKind::Unprepared(reason)))];
        }
    };
    let both = || estimates.iter().copied().zip(remaining.iter().copied()).enumerate();
    let overestimate = both().find_map(|(at, (estimate, actual))| {
        let (estimate, actual) = (estimate?, actual?);
        total(estimate)
            .exceeds(total(actual))
            .then_some((at, FaultKind::Overestimate { estimate, actual }))
    });
    let dead_end = both().find_map(|(at, (estimate, actual))| {
        estimate.is_none().then_some((at, FaultKind::FalseDeadEnd { actual: actual? }))
    });
    let invalid = both().find_map(|(at, (estimate, _))| {
        let cost = estimate.filter(|estimate| !total(*estimate).is_valid())?;
        Some((at, FaultKind::InvalidCost { action: None, cost }))
    });
    let inconsistent = graph.all_moves().find_map(|(from, step)| {
        let (before, cost, after) = (estimates[from]?, step.cost, estimates[step.to]?);
        let drops =
            total(cost).is_valid() && total(before).exceeds(total(cost).plus(total(after))?);
        drops.then(|| {
            (from, FaultKind::Inconsistent { action: step.action.clone(), before, cost, after })
        })
    });
    vec![overestimate, dead_end, invalid, inconsistent]
}
