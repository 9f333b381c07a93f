//! The least cost of reaching each state.

use super::explored::Explored;
use crate::engines::outcome::{SolutionOf, Stats};
use crate::engines::task::Blind;
use crate::engines::watcher::{Visit, Watcher};
use crate::limits::{Budget, Limits, Stop};
use crate::model::cost::{Cost, total};
use crate::model::space::{Duplicates, StateSpace, TotalOf};
use crate::model::total::{Packed, Total};
use crate::solving::plan::BestFirsts;
use crate::solving::run::{Pause, Steps, open};
use crate::solving::settings::Settings;
use crate::solving::solver::Solver;
use crate::stores::{Id, NO_PARENT, Record};
use std::cmp::Ordering;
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
    let (limits, mut engines) = (Limits::default(), BestFirsts::default());
    Distances::measure(space, None, &Budget::new(&limits), Settings::default(), &mut engines)
}

impl<State: Clone + Eq + Hash, C: Cost> Solver<State, C> {
    /// As [`distances`], under this solver's limits and with its bound as the radius.
    pub fn distances<S: StateSpace<State = State, Cost = C>>(&mut self, space: S) -> Distances<S> {
        self.lend(|budget, settings, engines| {
            Distances::measure(space, None, budget, settings, &mut engines.best_first)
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
        let mut engines = BestFirsts::default();
        let distances = Distances::measure(space, margin, self, Settings::default(), &mut engines);
        match distances.stopped {
            None | Some(Stop::Overflow) => Ok(distances),
            Some(reason) => Err(reason),
        }
    }
}

/// The result of [`distances`]. It holds only final values, even if the search was stopped.
pub struct Distances<S: StateSpace> {
    space: S,
    explored: Explored<S::State, TotalOf<S>>,
    /// No state left out is nearer than this. `None` if every reachable state is in.
    horizon: Option<S::Cost>,
    stopped: Option<Stop>,
    stats: Stats,
}

impl<S: StateSpace> Distances<S> {
    fn measure(
        space: S,
        margin: Option<S::Cost>,
        budget: &Budget,
        settings: Settings<S::Cost>,
        engines: &mut BestFirsts<S::State, TotalOf<S>>,
    ) -> Self {
        let settings = Settings { duplicates: Some(Duplicates::Table), ..settings };
        let sweep = Sweep { margin: margin.map(total), end: None, reached: Packed::NONE };
        let mut run = open(&space, budget, settings, engines, Blind, sweep);
        run.advance(Pause::NEVER);
        let (Sweep { end, reached, .. }, tally) = (&run.task.watcher, &run.task.tally);
        let horizon = if run.stop(true).is_some() || end.is_some_and(|end| *reached > end) {
            Some(reached.cost())
        } else {
            tally.is_cut_short().then_some(settings.bound.unwrap_or(Cost::MAX))
        };
        let (stopped, stats, plan) = (run.stop(false), run.stats(), run.plan);
        drop(run);
        Self { space, explored: Explored::take(engines, plan), horizon, stopped, stats }
    }

    /// The distance to `state`, if it is among the states measured.
    #[inline]
    pub fn get(&self, state: &S::State) -> Option<S::Cost> {
        self.settled(state).map(|(_, record)| record.cost.cost())
    }

    /// The distance to `state` if it was measured, and otherwise the least that it could be.
    /// `None` proves that the state cannot be reached. This is a consistent heuristic.
    #[inline]
    pub fn lower_bound(&self, state: &S::State) -> Option<S::Cost> {
        self.get(state).or(self.horizon)
    }

    /// A cheapest path from a start to `state`, if it is among the states measured.
    pub fn path_to(&self, state: &S::State) -> Option<SolutionOf<S>> {
        let (id, _) = self.settled(state)?;
        let path = self.explored.path_to(&self.space, id, &Budget::unlimited());
        Some(path.expect("there is memory for one path"))
    }

    /// Every state measured, with its distance. Each comes after the states on its path.
    pub fn iter(&self) -> impl Iterator<Item = (S::State, S::Cost)> {
        let (kept, starts) = match &self.explored {
            Explored::Hashed(store) => (Some(store.parents_first()), None),
            Explored::Array(_) => (None, Some(self.space.starts())),
        };
        // An array holds no states, so they are found again by walking the tree of parents.
        let mut stack = self.children(starts.into_iter().flatten(), None);
        let walked = std::iter::from_fn(move || {
            let (id, state, cost) = stack.pop()?;
            let mut successors = Vec::new();
            self.space.successors(&state, |_, next| successors.push(next));
            stack.extend(self.children(successors, Some(id)));
            Some((state, cost))
        });
        let settled = kept.into_iter().flatten().filter(|(_, record)| record.is_expanded());
        settled.map(|(state, record)| (state.clone(), record.cost.cost())).chain(walked)
    }

    /// Every state measured, with its distance, the nearest first.
    pub fn nearest_first(&self) -> Vec<(S::State, S::Cost)> {
        let mut all: Vec<_> = self.iter().collect();
        all.sort_by(|(_, a), (_, b)| a.partial_cmp(b).unwrap_or(Ordering::Equal));
        all
    }

    /// The farthest of the states measured, with its distance.
    pub fn farthest(&self) -> Option<(S::State, S::Cost)> {
        self.iter().reduce(|best, other| if other.1 > best.1 { other } else { best })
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

    #[inline]
    fn settled(&self, state: &S::State) -> Option<(Id, Record<TotalOf<S>>)> {
        self.explored.find(&self.space, state).filter(|(_, record)| record.is_expanded())
    }

    /// Those of `states` that were measured by way of `parent`, each once.
    fn children(
        &self,
        states: impl IntoIterator<Item = S::State>,
        parent: Option<Id>,
    ) -> Vec<(Id, S::State, S::Cost)> {
        let child = |state| {
            let (id, record) = self.settled(&state)?;
            (parent == (record.parent() != NO_PARENT).then_some(record.parent())).then_some((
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
struct Sweep<T> {
    margin: Option<T>,
    end: Option<T>,
    reached: T,
}

impl<S: StateSpace> Watcher<S> for Sweep<TotalOf<S>> {
    #[inline]
    fn visit(&mut self, space: &S, _: Id, state: &S::State, g: TotalOf<S>, _: TotalOf<S>) -> Visit {
        self.reached = g;
        match (self.end, self.margin) {
            (Some(end), _) if g > end => return Visit::Finish,
            (None, Some(margin)) if space.is_goal(state) => {
                self.end = g.plus(margin).or(Some(Total::MOST))
            }
            _ => {}
        }
        Visit::Expand
    }

    fn restart(&mut self) {
        (self.end, self.reached) = (None, Packed::NONE);
    }
}
