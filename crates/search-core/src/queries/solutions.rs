//! The graph of all optimal solutions: counting them and listing them.

use crate::engines::replay::UNPLAYABLE;
use crate::model::cost::total;
use crate::model::space::TotalOf;
use crate::model::total::{Packed, Total};
use crate::{Solution, SolutionOf, StateSpace, Stats};
use std::fmt;

/// The result of [`all_optimal`](crate::all_optimal). It is empty if there is no solution, or none
/// within the bound. A solution ends at the first goal that it meets.
#[derive(Clone)]
pub struct OptimalSolutions<S: StateSpace> {
    pub(super) space: S,
    pub(super) network: Network<S::State, TotalOf<S>>,
}

/// The states on optimal paths, and the optimal moves between them.
#[derive(Clone)]
pub(super) struct Network<State, T> {
    pub cost: Option<T>,
    pub stats: Stats,
    /// The first `starts` of these are starts, and those with no moves are goals.
    pub states: Vec<State>,
    pub starts: usize,
    /// The least cost of reaching each state.
    pub costs: Vec<T>,
    /// The moves of state `i` end at `moves[ends[i]]`, and begin where those before them end.
    pub ends: Vec<usize>,
    /// The state to which each move leads.
    pub moves: Vec<usize>,
}

impl<State, T> Network<State, T> {
    pub fn new() -> Self {
        let (states, costs, ends, moves) = Default::default();
        Self { cost: None, stats: Stats::default(), states, starts: 0, costs, ends, moves }
    }
}

impl<S: StateSpace> fmt::Debug for OptimalSolutions<S> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("OptimalSolutions").field("cost", &self.cost()).finish_non_exhaustive()
    }
}

/// How many optimal solutions there are. Parallel moves make different solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// This many.
    Exactly(u128),
    /// More than a `u128` holds.
    TooMany,
    /// They pass through a cycle that costs nothing, so there is no end to them.
    ZeroCostCycle,
}

impl fmt::Display for Count {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Count::Exactly(count) => count.fmt(out),
            Count::TooMany => out.pad("too many to count"),
            Count::ZeroCostCycle => out.pad("endlessly many"),
        }
    }
}

impl<S: StateSpace> OptimalSolutions<S> {
    /// The cost that they share, if there are any.
    pub fn cost(&self) -> Option<S::Cost> {
        self.network.cost.map(Total::cost)
    }

    /// The states that lie on any of them, each once.
    pub fn states(&self) -> &[S::State] {
        &self.network.states
    }

    /// The work that it took.
    pub fn stats(&self) -> Stats {
        self.network.stats
    }

    /// Counts them without listing them.
    pub fn count(&self) -> Count {
        let mut unmet = vec![0_usize; self.network.states.len()];
        self.network.moves.iter().for_each(|&to| unmet[to] += 1);
        let mut ways: Vec<_> =
            (0..unmet.len()).map(|i| Some(u128::from(i < self.network.starts))).collect();
        let mut ready: Vec<usize> =
            (0..self.network.starts).filter(|&start| unmet[start] == 0).collect();
        let add = |a: Option<u128>, b: Option<u128>| a?.checked_add(b?);
        let mut total = Some(0);
        while let Some(state) = ready.pop() {
            if self.moves_of(state).is_empty() {
                total = add(total, ways[state]);
            }
            for &to in self.moves_of(state) {
                ways[to] = add(ways[to], ways[state]);
                unmet[to] -= 1;
                ready.extend((unmet[to] == 0).then_some(to));
            }
        }
        if unmet.iter().any(|&moves| moves > 0) {
            return Count::ZeroCostCycle;
        }
        total.map_or(Count::TooMany, Count::Exactly)
    }

    /// Lists, one at a time, those that visit no state twice. Each takes time in proportion to its
    /// length, unless cycles that cost nothing lead the listing into blind alleys.
    pub fn iter(&self) -> impl Iterator<Item = SolutionOf<S>> {
        let mut starts = 0..self.network.starts;
        let mut on_path = vec![false; self.network.states.len()];
        // Each state of the current path, how many of its moves have been tried, and its cost.
        let mut path: Vec<(usize, usize, TotalOf<S>)> = Vec::new();
        let (mut states, mut actions) = (Vec::new(), Vec::new());
        std::iter::from_fn(move || {
            loop {
                let (to, state, g) = match path.last_mut() {
                    None => starts
                        .next()
                        .map(|start| (start, self.network.states[start].clone(), Packed::NONE))?,
                    Some((from, tried, g)) if *tried < self.moves_of(*from).len() => {
                        let to = self.moves_of(*from)[*tried];
                        *tried += 1;
                        if on_path[to] {
                            continue;
                        }
                        let (step, action, next) =
                            self.play(&states[actions.len()], *from, *tried - 1);
                        actions.push(action);
                        (to, next, g.plus(step).unwrap_or(Total::MOST))
                    }
                    Some(_) => {
                        on_path[path.pop()?.0] = false;
                        states.pop();
                        actions.pop();
                        continue;
                    }
                };
                on_path[to] = true;
                path.push((to, 0, g));
                states.push(state);
                if self.moves_of(to).is_empty() {
                    assert!(self.space.is_goal(&states[actions.len()]), "{UNPLAYABLE}");
                    return Some(Solution {
                        cost: g.cost(),
                        actions: actions.clone(),
                        states: states.clone(),
                    });
                }
            }
        })
    }

    /// Plays a move of the network from the real `state`. Where `Eq` merges mirror images, that may
    /// be the other image than the one in the network, and have other actions.
    fn play(
        &self,
        state: &S::State,
        from: usize,
        number: usize,
    ) -> (TotalOf<S>, S::Action, S::State) {
        let (Network { states, costs, .. }, moves) = (&self.network, self.moves_of(from));
        let to = moves[number];
        let (mut parallel, mut played) =
            (moves[..=number].iter().filter(|&&other| other == to).count(), None);
        self.space.successors(state, |action, next| {
            let step = total(self.space.cost(state, &action, &next));
            let is_optimal = costs[from].plus(step).is_some_and(|g| !g.exceeds(costs[to]));
            if parallel > 0 && is_optimal && next == states[to] {
                (parallel, played) = (parallel - 1, Some((step, action, next)));
            }
        });
        played.filter(|_| parallel == 0).expect(UNPLAYABLE)
    }

    fn moves_of(&self, state: usize) -> &[usize] {
        let Network { moves, ends, .. } = &self.network;
        &moves[state.checked_sub(1).map_or(0, |before| ends[before])..ends[state]]
    }
}
