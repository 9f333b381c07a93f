//! The reusable solver behind the one-line calls.

use crate::memory::Memory;
use crate::search::Search;
use crate::{Budget, Cost, Duplicates, Limits, Outcome, OutcomeOf, StateSpace, Strategy};
use std::hash::Hash;

/// A strategy, its settings, and memory that is kept from one search to the next.
///
/// It depends on the state and cost types only, so one solver serves many boards. Nothing of one
/// search reaches the next: results and counters are those of a fresh solver. Under a memory
/// limit, it frees its memory after any search that took more than a sixteenth of the limit.
///
/// ```
/// use search_core::{Limits, Solver, Stop, Strategy, from_fn};
///
/// let limits = Limits { max_expanded: Some(1000), ..Limits::default() };
/// let mut solver = Solver::new(Strategy::Dijkstra).limits(limits);
/// let count_to = |goal| from_fn([0_u64], |&n| [((), n + 1)], move |&n| n == goal);
///
/// assert_eq!(solver.solve(&count_to(10)).cost(), Some(10));
/// assert_eq!(solver.solve(&count_to(5000)).stopped(), Some(Stop::Expansions));
/// ```
pub struct Solver<State, C: Cost> {
    pub(crate) strategy: Strategy,
    pub(crate) bound: Option<C>,
    pub(crate) limits: Limits,
    pub(crate) use_heuristic: bool,
    pub(crate) least_cost_only: bool,
    duplicates: Option<Duplicates>,
    /// Taken out during a search, so that a panic in the space leaves nothing behind.
    memory: Option<Box<Memory<State, C>>>,
}

impl<State: Clone + Eq + Hash, C: Cost> Solver<State, C> {
    /// A solver with no bound and no limits.
    pub fn new(strategy: Strategy) -> Self {
        let limits = Limits::default();
        Self {
            strategy,
            bound: None,
            limits,
            use_heuristic: true,
            least_cost_only: false,
            duplicates: None,
            memory: None,
        }
    }

    /// Considers only paths that cost at most `bound`.
    #[must_use]
    pub fn bound(self, bound: C) -> Self {
        Self { bound: Some(bound), ..self }
    }

    /// Applies `limits` to each search.
    #[must_use]
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// With `false`, takes the heuristic to be zero everywhere, and does not prepare it.
    #[must_use]
    pub fn heuristic(self, use_heuristic: bool) -> Self {
        Self { use_heuristic, ..self }
    }

    /// Overrides [`StateSpace::duplicates`].
    #[must_use]
    pub fn duplicates(self, duplicates: Duplicates) -> Self {
        Self { duplicates: Some(duplicates), ..self }
    }

    /// With `true`, [`bfs`](crate::bfs) gives a solution only if it is also the cheapest. It looks
    /// at every move that is as near the start as the solution's, and is stopped with
    /// [`Stop::UnequalCosts`](crate::Stop::UnequalCosts) if two of them differ in cost.
    #[must_use]
    pub fn least_cost_only(self, least_cost_only: bool) -> Self {
        Self { least_cost_only, ..self }
    }

    /// Searches for one best solution.
    pub fn solve<S: StateSpace<State = State, Cost = C>>(&mut self, space: &S) -> OutcomeOf<S> {
        self.solve_observed(space, unobserved)
    }

    /// As [`solve`](Self::solve), and shows `observer` each state as it is expanded.
    pub fn solve_observed<S: StateSpace<State = State, Cost = C>>(
        &mut self,
        space: &S,
        observer: impl FnMut(&State),
    ) -> OutcomeOf<S> {
        let budget = Budget::new(&self.limits);
        let mut search = Search::new(space, &budget, self.bound, observer);
        search.duplicates = self.duplicates.unwrap_or(space.duplicates());
        search.use_heuristic = self.use_heuristic;
        search.least_cost_only = self.least_cost_only;
        let run = |search: &mut _, memory: &mut _| self.strategy.run(search, memory);
        let ended = borrow(&mut self.memory, &budget, |lent| search.on_some_store(lent, run));
        Outcome { verdict: search.verdict(ended), stats: search.final_stats() }
    }

    /// Runs a query with a new budget and this solver's memory.
    pub(crate) fn query<T>(&mut self, run: impl FnOnce(&Budget, &mut Memory<State, C>) -> T) -> T {
        let budget = Budget::new(&self.limits);
        borrow(&mut self.memory, &budget, |lent| run(&budget, lent))
    }
}

pub(crate) fn unobserved<State>(_: &State) {}

fn borrow<State: Clone + Eq + Hash, C: Cost, T>(
    kept: &mut Option<Box<Memory<State, C>>>,
    budget: &Budget,
    run: impl FnOnce(&mut Memory<State, C>) -> T,
) -> T {
    let mut memory = kept.take().unwrap_or_else(|| Box::new(Memory::new()));
    let result = run(&mut memory);
    if budget.peak_bytes() <= budget.limits.spare_memory() {
        memory.reset();
        *kept = Some(memory);
    }
    result
}
