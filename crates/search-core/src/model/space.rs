//! The one trait that a puzzle implements.

use super::backward::{Backward, OneWay};
use super::cost::Cost;
use super::leaps::{Leaps, NoLeaps};
use super::numbering::{Absent, Dense};
use crate::limits::{Budget, Stop};
use std::hash::Hash;

pub(crate) type TotalOf<S> = <<S as StateSpace>::Cost as Cost>::Total;

/// The rules of a puzzle. Three methods are required; the rest add costs and speed.
///
/// Every method must give the same answer each time it is asked. [`check`](crate::check) tests
/// that, and the other promises made here, on a small instance.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a `StateSpace`",
    note = "implement `StateSpace`, or make a space from closures with `from_fn` or `from_edges`",
    note = "a state must be `Clone + Eq + Hash`: `#[derive(Clone, PartialEq, Eq, Hash)]`",
    note = "the calls that take a start and closures, as `pathfinding`'s do, are in `search_core::simple`"
)]
pub trait StateSpace {
    /// Everything that changes as the puzzle is played. Keep what never changes in `self`.
    type State: Clone + Eq + Hash;
    /// The name of a move. `()` will do if only the states matter.
    type Action: Clone;
    /// An integer, a float, or any other [`Cost`].
    type Cost: Cost;

    /// Where a solution may begin: usually `[start]`, but any number of states will do.
    fn starts(&self) -> impl IntoIterator<Item = Self::State>;

    /// Calls `emit` with each legal move from `state` and the state that it leads to.
    fn successors(&self, state: &Self::State, emit: impl FnMut(Self::Action, Self::State));

    /// Whether a solution ends at `state`.
    fn is_goal(&self, state: &Self::State) -> bool;

    /// What a move costs; one by default. It may be zero, but not negative or NaN.
    fn cost(&self, _from: &Self::State, _action: &Self::Action, _to: &Self::State) -> Self::Cost {
        Cost::ONE
    }

    /// A cost that no move is cheaper than. It lets breadth-first and bidirectional search prove
    /// their solutions sooner.
    fn cheapest_move(&self) -> Self::Cost {
        Cost::ZERO
    }

    /// A lower bound on the cost from `state` to a goal, or `None` if no goal can be reached.
    fn heuristic(&self, _state: &Self::State) -> Option<Self::Cost> {
        Some(Cost::ZERO)
    }

    /// Builds a heuristic that needs a table. It replaces [`heuristic`](Self::heuristic).
    ///
    /// It runs at the start of each search that uses the heuristic. Take tables from `budget`, so
    /// that their memory and time count toward that search and obey its limits.
    fn prepare(
        &self,
        _budget: &Budget,
    ) -> Result<impl Fn(&Self::State) -> Option<Self::Cost>, Stop> {
        Ok(|state: &Self::State| self.heuristic(state))
    }

    /// A numbering of the states, which lets the engines use arrays in place of hashing.
    /// [`Dense::over`] and [`Dense::by_parts`] make one with no arithmetic.
    fn dense(&self) -> Option<Dense<impl Fn(&Self::State) -> usize>> {
        Absent::numbering()
    }

    /// The goals, and the moves in reverse, for [`bidirectional`](crate::bidirectional) search. If
    /// every move can be undone at the same cost, it is `Some(undoing(self, [goal]))`.
    fn backward(&self) -> Option<impl Backward<Self::State, Self::Cost>> {
        None::<OneWay>
    }

    /// Moves that each stand for several steps. A*, Dijkstra, IDA* and DFS search these instead,
    /// unless they are denied the heuristic, and still give their solutions in single steps.
    fn leaps(&self) -> Option<impl Leaps<Self::State, Self::Cost>> {
        None::<NoLeaps>
    }

    /// How the engines should notice a state that they have met before.
    fn duplicates(&self) -> Duplicates {
        Duplicates::Table
    }

    /// A cost that the best solution, if there is one, is known not to exceed. It keeps the
    /// depth-first engines from diving for ever when they have no table.
    fn ceiling(&self) -> Option<Self::Cost> {
        None
    }

    /// The heap memory that `state` owns, for the memory limit. By default it is guessed from what
    /// the state feeds a hasher. Say it exactly if states share memory, or do not hash all of it.
    fn heap_bytes(&self, state: &Self::State) -> usize {
        super::heap::estimate(state)
    }
}

/// How the engines notice a state that they have met before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duplicates {
    /// Remember the best cost of every state. Every engine then ends on every finite space.
    Table,
    /// The depth-first engines keep no table, and only refuse to undo the last move: constant
    /// memory for a huge space. They may then not end without a bound or a
    /// [`ceiling`](StateSpace::ceiling). The other engines keep their table.
    LastMove,
    /// As `LastMove`, and the depth-first engines never return to a state on their current path,
    /// so they end on every finite space. Each expansion takes time in proportion to its depth.
    Path,
    /// No engine looks for duplicates: for a space with no cycles and few transpositions.
    Ignore,
}

impl<S: StateSpace> StateSpace for &S {
    type State = S::State;
    type Action = S::Action;
    type Cost = S::Cost;

    fn starts(&self) -> impl IntoIterator<Item = S::State> {
        S::starts(self)
    }
    #[inline]
    fn successors(&self, state: &S::State, emit: impl FnMut(S::Action, S::State)) {
        S::successors(self, state, emit);
    }
    fn is_goal(&self, state: &S::State) -> bool {
        S::is_goal(self, state)
    }
    fn cost(&self, from: &S::State, action: &S::Action, to: &S::State) -> S::Cost {
        S::cost(self, from, action, to)
    }
    fn cheapest_move(&self) -> S::Cost {
        S::cheapest_move(self)
    }
    fn heuristic(&self, state: &S::State) -> Option<S::Cost> {
        S::heuristic(self, state)
    }
    fn prepare(&self, budget: &Budget) -> Result<impl Fn(&S::State) -> Option<S::Cost>, Stop> {
        S::prepare(self, budget)
    }
    fn dense(&self) -> Option<Dense<impl Fn(&S::State) -> usize>> {
        S::dense(self)
    }
    fn backward(&self) -> Option<impl Backward<S::State, S::Cost>> {
        S::backward(self)
    }
    fn leaps(&self) -> Option<impl Leaps<S::State, S::Cost>> {
        S::leaps(self)
    }
    fn duplicates(&self) -> Duplicates {
        S::duplicates(self)
    }
    fn ceiling(&self) -> Option<S::Cost> {
        S::ceiling(self)
    }
    fn heap_bytes(&self, state: &S::State) -> usize {
        S::heap_bytes(self, state)
    }
}
