//! The graph of all optimal solutions: counting them and listing them.

use crate::{Solution, Stats};
use std::fmt;

/// The result of [`all_optimal`](crate::all_optimal). It is empty if there is no solution, or none
/// within the bound. A solution ends at the first goal that it meets.
#[derive(Clone, Debug)]
pub struct OptimalSolutions<State, Action, C> {
    pub(super) cost: Option<C>,
    pub(super) stats: Stats,
    /// The first `starts` of these are starts, and those with no moves are goals.
    pub(super) states: Vec<State>,
    pub(super) starts: usize,
    /// The moves of state `i` end at `moves[ends[i]]`, and begin where those before them end.
    pub(super) ends: Vec<usize>,
    pub(super) moves: Vec<Move<Action>>,
}

#[derive(Clone, Debug)]
pub(super) struct Move<Action> {
    pub action: Action,
    pub to: usize,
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

impl<State: Clone, Action: Clone, C: Copy> OptimalSolutions<State, Action, C> {
    pub(super) fn new() -> Self {
        let (states, ends, moves) = Default::default();
        Self { cost: None, stats: Stats::default(), states, starts: 0, ends, moves }
    }

    /// The cost that they share, if there are any.
    pub fn cost(&self) -> Option<C> {
        self.cost
    }

    /// The states that lie on any of them, each once.
    pub fn states(&self) -> &[State] {
        &self.states
    }

    /// The work that it took.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// Counts them without listing them.
    pub fn count(&self) -> Count {
        let mut unmet = vec![0_usize; self.states.len()];
        self.moves.iter().for_each(|step| unmet[step.to] += 1);
        let mut ways: Vec<_> =
            (0..unmet.len()).map(|i| Some(u128::from(i < self.starts))).collect();
        let mut ready: Vec<usize> = (0..self.starts).filter(|&start| unmet[start] == 0).collect();
        let add = |a: Option<u128>, b: Option<u128>| a?.checked_add(b?);
        let mut total = Some(0);
        while let Some(state) = ready.pop() {
            if self.moves_of(state).is_empty() {
                total = add(total, ways[state]);
            }
            for &Move { to, .. } in self.moves_of(state) {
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
    pub fn iter(&self) -> impl Iterator<Item = Solution<State, Action, C>> {
        let mut starts = 0..self.starts;
        let mut on_path = vec![false; self.states.len()];
        // Each state of the current path, and how many of its moves have been tried.
        let mut path: Vec<(usize, usize)> = Vec::new();
        std::iter::from_fn(move || {
            loop {
                let next = match path.last_mut() {
                    None => starts.next()?,
                    Some((state, tried)) if *tried < self.moves_of(*state).len() => {
                        *tried += 1;
                        self.moves_of(*state)[*tried - 1].to
                    }
                    Some(_) => {
                        on_path[path.pop()?.0] = false;
                        continue;
                    }
                };
                if !std::mem::replace(&mut on_path[next], true) {
                    path.push((next, 0));
                    if self.moves_of(next).is_empty() {
                        return self.solution(&path);
                    }
                }
            }
        })
    }

    fn solution(&self, path: &[(usize, usize)]) -> Option<Solution<State, Action, C>> {
        let action =
            |&(state, tried): &(usize, usize)| self.moves_of(state)[tried - 1].action.clone();
        Some(Solution {
            cost: self.cost?,
            actions: path[..path.len() - 1].iter().map(action).collect(),
            states: path.iter().map(|&(state, _)| self.states[state].clone()).collect(),
        })
    }

    fn moves_of(&self, state: usize) -> &[Move<Action>] {
        &self.moves[state.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[state]]
    }
}
