//! The part of a space that the checker explores, held in full. It trusts neither the numbering
//! nor the heuristic.

use super::report::{Fault, FaultKind};
use crate::model::cost::total;
use crate::model::total::Total;
use crate::{Cost, StateSpace, distances, from_fn};
use foldhash::quality::FixedState;
use std::collections::HashMap;

/// The first fault of one kind, and the place of its state in the graph.
pub(super) type Finding<S> = Option<(usize, FaultKindOf<S>)>;
type FaultKindOf<S> =
    FaultKind<<S as StateSpace>::State, <S as StateSpace>::Action, <S as StateSpace>::Cost>;
pub(super) type FaultOf<S> =
    Fault<<S as StateSpace>::State, <S as StateSpace>::Action, <S as StateSpace>::Cost>;

pub(super) struct Move<S: StateSpace> {
    pub action: S::Action,
    pub cost: S::Cost,
    pub to: usize,
}

pub(super) struct Graph<S: StateSpace> {
    /// In breadth-first order.
    pub states: Vec<S::State>,
    /// The moves of each state that was expanded.
    pub moves: Vec<Vec<Move<S>>>,
    parents: Vec<Option<(usize, S::Action)>>,
    pub starts: usize,
}

impl<S: StateSpace> Graph<S> {
    pub fn explore(space: &S, max_states: usize) -> Self {
        let mut graph =
            Self { states: Vec::new(), moves: Vec::new(), parents: Vec::new(), starts: 0 };
        let mut places = HashMap::with_hasher(FixedState::default());
        let mut place = |graph: &mut Self, state: S::State, parent| {
            *places.entry(state).or_insert_with_key(|state| {
                graph.states.push(state.clone());
                graph.parents.push(parent);
                graph.states.len() - 1
            })
        };
        for start in space.starts() {
            place(&mut graph, start, None);
        }
        graph.starts = graph.states.len();
        while graph.moves.len() < graph.states.len().min(max_states) {
            let (from, mut moves) = (graph.moves.len(), Vec::new());
            let state = graph.states[from].clone();
            space.successors(&state, |action, next| {
                let cost = space.cost(&state, &action, &next);
                let to = place(&mut graph, next, Some((from, action.clone())));
                moves.push(Move { action, cost, to });
            });
            graph.moves.push(moves);
        }
        graph
    }

    pub fn is_complete(&self) -> bool {
        self.moves.len() == self.states.len()
    }

    pub fn all_moves(&self) -> impl Iterator<Item = (usize, &Move<S>)> {
        self.moves.iter().enumerate().flat_map(|(from, moves)| moves.iter().map(move |m| (from, m)))
    }

    pub fn fault(&self, (at, kind): (usize, FaultKindOf<S>)) -> FaultOf<S> {
        Fault { kind, state: self.states[at].clone(), actions: self.actions_to(at) }
    }

    fn actions_to(&self, at: usize) -> Vec<S::Action> {
        let steps =
            std::iter::successors(self.parents[at].as_ref(), |s| self.parents[s.0].as_ref());
        let mut actions: Vec<_> = steps.map(|(_, action)| action.clone()).collect();
        actions.reverse();
        actions
    }

    /// Asks for every state's successors again, a few times, and finds the first that change.
    pub fn unstable(&self, space: &S) -> Finding<S> {
        let repeats = |state: &S::State, moves: &[Move<S>]| {
            let (mut expected, mut same) = (moves.iter(), true);
            space.successors(state, |action, next| {
                let cost = space.cost(state, &action, &next);
                same &= expected
                    .next()
                    .is_some_and(|step| self.states[step.to] == next && is_same(step.cost, cost));
            });
            same && expected.next().is_none()
        };
        let mut expanded = self.states.iter().zip(&self.moves);
        let at = expanded.position(|(state, moves)| !(0..3).all(|_| repeats(state, moves)))?;
        Some((at, FaultKind::UnstableSuccessors))
    }

    /// Finds two states that are equal by `Eq`, but differ in their moves or in being a goal. The
    /// order and names of the moves may differ, as those of mirror images do.
    pub fn false_twin(&self, space: &S) -> Finding<S> {
        let differs = |at: usize, twin: &S::State| {
            let mut unmatched: Vec<&Move<S>> = self.moves[at].iter().collect();
            let mut same = space.is_goal(twin) == space.is_goal(&self.states[at]);
            space.successors(twin, |action, next| {
                let cost = space.cost(twin, &action, &next);
                let is_match =
                    |step: &&Move<S>| self.states[step.to] == next && is_same(step.cost, cost);
                same &=
                    unmatched.iter().position(is_match).map(|at| unmatched.remove(at)).is_some();
            });
            !same || !unmatched.is_empty()
        };
        self.states.iter().zip(&self.moves).find_map(|(state, moves)| {
            let (mut moves, mut found) = (moves.iter(), None);
            space.successors(state, |_, other| {
                let at = moves.next().map(|step| step.to).filter(|&at| at < self.moves.len());
                if let Some(at) = at.filter(|&at| found.is_none() && differs(at, &other)) {
                    found = Some((at, FaultKind::EqualStatesDiffer { other }));
                }
            });
            found
        })
    }

    /// A state that lies on a cycle, if any does.
    pub fn on_a_cycle(&self) -> Option<usize> {
        let open = || self.all_moves().filter(|(_, step)| !total(step.cost).is_infinite());
        let (mut exits, mut sources) =
            (vec![0; self.states.len()], vec![Vec::new(); self.states.len()]);
        for (from, step) in open() {
            exits[from] += 1;
            sources[step.to].push(from);
        }
        // Peel off the dead ends. Every state left then has a move to another that is left.
        let mut ends: Vec<usize> = (0..exits.len()).filter(|&at| exits[at] == 0).collect();
        while let Some(end) = ends.pop() {
            for &from in &sources[end] {
                exits[from] -= 1;
                ends.extend((exits[from] == 0).then_some(from));
            }
        }
        let onward: HashMap<usize, usize> = open()
            .filter(|(_, step)| exits[step.to] > 0)
            .map(|(from, step)| (from, step.to))
            .collect();
        let first = exits.iter().position(|&exits| exits > 0);
        std::iter::successors(first, |at| onward.get(at).copied()).nth(exits.len())
    }

    /// The least cost from each state to a goal by the moves explored. Unexplored moves could only
    /// lower it, so an estimate above it is wrong even if the graph is partial.
    pub fn costs_to_goal(&self, space: &S) -> Vec<Option<S::Cost>> {
        let mut backward = vec![Vec::new(); self.states.len()];
        for (from, step) in self.all_moves().filter(|(_, step)| total(step.cost).is_valid()) {
            backward[step.to].push((step.cost, from));
        }
        let goals = (0..self.states.len()).filter(|&at| space.is_goal(&self.states[at]));
        let reversed = from_fn(goals, |&at| backward[at].iter().copied(), |_| false)
            .with_cost(|_, &cost, _| cost)
            .with_dense(self.states.len(), |&at| at);
        let distances = distances(&reversed);
        (0..self.states.len()).map(|at| distances.get(&at)).collect()
    }
}

pub(super) fn is_same<C: Cost>(a: C, b: C) -> bool {
    total(a).ties(total(b))
}

/// The start from which a goal is cheapest, and that cost.
pub(super) fn cheapest_start<C: Cost>(from_starts: &[Option<C>]) -> Option<(usize, C)> {
    let solvable = from_starts.iter().enumerate().filter_map(|(at, &cost)| Some((at, cost?)));
    solvable.reduce(|best, other| if other.1 < best.1 { other } else { best })
}
