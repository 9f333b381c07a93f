//! Tests that leaps are made of legal steps, and keep the least cost.

use super::graph::{Finding, Graph, cheapest_start, is_same};
use super::report::FaultKind;
use crate::model::cost::total;
use crate::model::leaping::Leaping;
use crate::model::total::{Packed, Total};
use crate::{Leaps, StateSpace};

/// `steps` is the graph of the space itself, and `remaining` the least cost from each of its states.
pub(super) fn fault<S: StateSpace, L: Leaps<S::State, S::Cost>>(
    leaping: &Leaping<S, L>,
    steps: &Graph<S>,
    remaining: &[Option<S::Cost>],
) -> Finding<S> {
    let leaps = Graph::explore(leaping, steps.moves.len());
    let illegal = leaps.all_moves().find_map(|(from, leap)| {
        let is_cheapest =
            leaps.moves[from].iter().all(|other| other.to != leap.to || other.cost >= leap.cost);
        let (from, to) = (&leaps.states[from], &leaps.states[leap.to]);
        let is_legal =
            !is_cheapest || walk(leaping, from, to).is_some_and(|cost| is_same(cost, leap.cost));
        // If the steps were not explored as far as this, the fault is shown at a start.
        let at = || steps.states.iter().position(|state| state == from).unwrap_or(0);
        (!is_legal).then(|| (at(), FaultKind::IllegalLeap { to: to.clone(), cost: leap.cost }))
    });
    illegal.or_else(|| {
        let (at, by_steps) =
            cheapest_start(&remaining[..steps.starts]).filter(|_| steps.is_complete())?;
        let by_leaps =
            cheapest_start(&leaps.costs_to_goal(leaping)[..leaps.starts]).map(|(_, cost)| cost);
        let is_kept = by_leaps.is_some_and(|cost| is_same(cost, by_steps));
        (!is_kept).then_some((at, FaultKind::LeapsLoseTheBest { by_leaps, by_steps }))
    })
}

/// What the steps of a leap cost, if they are legal and lead to its end.
fn walk<S: StateSpace>(
    Leaping { space, leaps }: &Leaping<S, impl Leaps<S::State, S::Cost>>,
    from: &S::State,
    to: &S::State,
) -> Option<S::Cost> {
    let (mut at, mut cost) = (from.clone(), Packed::NONE);
    for next in leaps.steps(from, to) {
        let mut costs = Vec::new();
        space.successors(&at, |action, other| {
            costs.extend((other == next).then(|| total(space.cost(&at, &action, &other))));
        });
        (at, cost) = (next, costs.into_iter().reduce(Total::lesser)?.plus(cost)?);
    }
    (at == *to).then(|| cost.cost())
}
