//! The least cost of reaching each state.

use crate::cost::{Total, total};
use crate::engines::Blind;
use crate::engines::best_first::{Quest, Visit, explore};
use crate::memory::Memory;
use crate::replay::path_to;
use crate::search::Search;
use crate::solver::unobserved;
use crate::space::TotalOf;
use crate::store::{Id, Record, Tables};
use crate::{Budget, Cost, Limits, SolutionOf, Solver, StateSpace, Stats, Stop, Strategy};
use std::hash::Hash;

/// The distance from the nearest start to every reachable state. Goals mean nothing here.
/// [`Solver::distances`] adds a radius and limits.
///
/// ```
/// let clock = search_core::from_fn([0], |&hour| [((), (hour + 5) % 12)], |_| false);
/// let distances = search_core::distances(&clock);
/// assert_eq!((distances.len(), distances.get(&3)), (12, Some(3)));
/// assert_eq!(distances.path_to(&3).unwrap().states, [0, 5, 10, 3]);
/// ```
pub fn distances<S: StateSpace>(space: S) -> Distances<S> {
    Solver::new(Strategy::Dijkstra).distances(space)
}

impl<State: Clone + Eq + Hash, C: Cost> Solver<State, C> {
    /// As [`distances`], under this solver's limits and with its bound as the radius.
    pub fn distances<S: StateSpace<State = State, Cost = C>>(&mut self, space: S) -> Distances<S> {
        let radius = self.bound;
        self.query(|budget, memory| {
            Distances::measure(space, Purpose::Answer { radius }, budget, memory)
        })
    }
}

impl Budget<'_> {
    /// A table for a heuristic: the distances in a simpler puzzle that runs *backward*, from the
    /// real goal. Read it with [`Distances::lower_bound`].
    ///
    /// With a `margin`, the table ends that far past the simpler puzzle's own nearest goal, which
    /// should be the real start. A short search on a huge board then builds a small table.
    pub fn distances<S: StateSpace>(
        &self,
        space: S,
        margin: Option<S::Cost>,
    ) -> Result<Distances<S>, Stop> {
        let distances =
            Distances::measure(space, Purpose::Heuristic { margin }, self, &mut Memory::new());
        self.next_poll.set(0);
        match distances.stopped {
            None | Some(Stop::Overflow) => Ok(distances),
            Some(reason) => Err(reason),
        }
    }
}

enum Purpose<C> {
    Answer { radius: Option<C> },
    Heuristic { margin: Option<C> },
}

/// The result of [`distances`]. It holds only final values, even if the search was stopped.
pub struct Distances<S: StateSpace> {
    space: S,
    tables: Tables<S::State, TotalOf<S>>,
    /// No state left out is nearer than this. `None` if every reachable state is in.
    horizon: Option<S::Cost>,
    stopped: Option<Stop>,
    stats: Stats,
}

impl<S: StateSpace> Distances<S> {
    fn measure(
        space: S,
        purpose: Purpose<S::Cost>,
        budget: &Budget,
        memory: &mut Memory<S::State, S::Cost>,
    ) -> Self {
        let (radius, margin, max_expanded) = match purpose {
            Purpose::Answer { radius } => (radius, None, budget.limits.max_expanded),
            Purpose::Heuristic { margin } => (None, margin, None),
        };
        let mut search = Search::new(&space, budget, radius, unobserved);
        search.max_expanded = max_expanded.unwrap_or(u64::MAX);
        let fresh = Sweep { margin: margin.map(total), end: Total::MOST, reached: Total::NONE };
        let mut sweep = fresh;
        let ended = search.on_some_store(memory, |search, memory| {
            sweep = fresh;
            explore(search, memory, Blind, &mut sweep)
        });
        let horizon = if ended.is_err() || sweep.reached > sweep.end {
            Some(sweep.reached.cost())
        } else {
            (search.beyond_bound || search.overflowed).then_some(radius.unwrap_or(Cost::MAX))
        };
        let (stopped, stats) = (search.stop(ended, false), search.final_stats());
        Self { space, tables: std::mem::take(&mut memory.costs), horizon, stopped, stats }
    }

    /// The distance to `state`, if it is among the states measured.
    pub fn get(&self, state: &S::State) -> Option<S::Cost> {
        self.settled(state).map(|(_, record)| record.cost.cost())
    }

    /// The distance to `state` if it was measured, and otherwise the least that it could be.
    /// `None` proves that the state cannot be reached. This is a consistent heuristic.
    #[inline(always)]
    pub fn lower_bound(&self, state: &S::State) -> Option<S::Cost> {
        self.get(state).or(self.horizon)
    }

    /// A cheapest path from a start to `state`, if it is among the states measured.
    pub fn path_to(&self, state: &S::State) -> Option<SolutionOf<S>> {
        let (id, _) = self.settled(state)?;
        let path = path_to(&self.space, &self.tables, id, &Budget::new(&Limits::default()));
        Some(path.expect("there is memory for one path"))
    }

    /// Every state measured, with its distance. Each comes after the states on its path.
    pub fn iter(&self) -> impl Iterator<Item = (S::State, S::Cost)> {
        // A dense store holds no states, so they are found again by walking the tree of parents.
        let mut stack = self.children(self.space.starts(), None);
        std::iter::from_fn(move || {
            let (id, state, cost) = stack.pop()?;
            let mut successors = Vec::new();
            self.space.successors(&state, |_, next| successors.push(next));
            stack.extend(self.children(successors, Some(id)));
            Some((state, cost))
        })
    }

    /// The number of states measured.
    pub fn len(&self) -> usize {
        self.stats.expanded as usize
    }

    /// Whether no state was measured.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Why the search gave up, if it did. A state left out may then be reachable all the same.
    pub fn stopped(&self) -> Option<Stop> {
        self.stopped
    }

    /// The work that it took.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    #[inline(always)]
    fn settled(&self, state: &S::State) -> Option<(Id, Record<TotalOf<S>>)> {
        let id = self.tables.find(&self.space, state)?;
        Some((id, self.tables.get(id).filter(|record| record.flag)?))
    }

    /// Those of `states` that were measured by way of `parent`, each once.
    fn children(
        &self,
        states: impl IntoIterator<Item = S::State>,
        parent: Option<Id>,
    ) -> Vec<(Id, S::State, S::Cost)> {
        let child = |state| {
            let (id, record) = self.settled(&state)?;
            (parent == (record.parent != id).then_some(record.parent)).then_some((
                id,
                state,
                record.cost.cost(),
            ))
        };
        let mut children: Vec<_> = states.into_iter().filter_map(child).collect();
        children.sort_by_key(|&(id, ..)| id);
        children.dedup_by_key(|&mut (id, ..)| id);
        children
    }
}

/// Expands everything, or everything up to a margin past the first goal.
#[derive(Clone, Copy)]
struct Sweep<C> {
    margin: Option<C>,
    end: C,
    reached: C,
}

impl<S: StateSpace> Quest<S> for Sweep<TotalOf<S>> {
    #[inline(always)]
    fn visit(&mut self, space: &S, _: Id, state: &S::State, g: TotalOf<S>, _: TotalOf<S>) -> Visit {
        if let Some(margin) = self.margin.take_if(|_| space.is_goal(state)) {
            self.end = g.plus(margin).unwrap_or(Total::MOST);
        }
        self.reached = g;
        if g > self.end { Visit::Finish } else { Visit::Expand }
    }
}
