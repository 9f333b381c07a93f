//! A strategy with settings, and memory that is kept from one search to the next.

use super::engines::Engines;
use super::paused::Search;
use super::progress::{Progress, finish_reporting};
use super::run::Steps;
use super::settings::{Settings, prepare};
use super::strategy::Strategy;
use super::verdict::unprepared;
use super::watchers::{Nearest, Observed};
use crate::engines::outcome::{OutcomeOf, SolutionOf, Summary};
use crate::engines::watcher::Watcher;
use crate::limits::{Budget, Limits};
use crate::model::cost::Cost;
use crate::model::leaping::{Leaping, leaping};
use crate::model::leaps::{Leaps, NoLeaps};
use crate::model::space::{Duplicates, StateSpace};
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
pub struct Solver<State: Eq + Hash, C: Cost> {
    pub(crate) strategy: Strategy,
    pub(crate) settings: Settings<C>,
    pub(crate) limits: Limits,
    /// Taken out during a search, so that a panic in the space leaves nothing behind.
    engines: Option<Box<Engines<State, C>>>,
}

impl<State: Clone + Eq + Hash, C: Cost> Solver<State, C> {
    /// A solver with no bound and no limits.
    pub fn new(strategy: Strategy) -> Self {
        Self { strategy, settings: Settings::default(), limits: Limits::default(), engines: None }
    }

    /// Considers only paths that cost at most `bound`.
    #[must_use]
    pub fn bound(mut self, bound: C) -> Self {
        self.settings.bound = Some(bound);
        self
    }

    /// Applies `limits` to each search.
    #[must_use]
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// The limits, to change between searches.
    pub fn limits_mut(&mut self) -> &mut Limits {
        &mut self.limits
    }

    /// With `false`, takes the heuristic to be zero everywhere, and does not prepare it. It then
    /// takes no [leaps](StateSpace::leaps) either.
    #[must_use]
    pub fn heuristic(mut self, use_heuristic: bool) -> Self {
        self.settings.use_heuristic = use_heuristic;
        self
    }

    /// Overrides [`StateSpace::duplicates`].
    #[must_use]
    pub fn duplicates(mut self, duplicates: Duplicates) -> Self {
        self.settings.duplicates = Some(duplicates);
        self
    }

    /// With `true`, [`bfs`](crate::bfs) gives a solution only if it is also the cheapest. It looks
    /// at every move that is as near the start as the solution's, and is stopped with
    /// [`Stop::UnequalCosts`](crate::Stop::UnequalCosts) if two of them differ in cost.
    #[must_use]
    pub fn least_cost_only(mut self, least_cost_only: bool) -> Self {
        self.settings.least_cost_only = least_cost_only;
        self
    }

    /// Searches for a solution that keeps the strategy's [`Guarantee`](crate::Guarantee).
    pub fn solve<S: StateSpace<State = State, Cost = C>>(&mut self, space: &S) -> OutcomeOf<S> {
        self.solve_watched(space, self.leaping(space), (), false, |run| run.finish())
    }

    /// As [`solve`](Self::solve), for when the cost is all that you need. Dijkstra and A* then skip
    /// rebuilding the path, which is much of a short search.
    pub fn answer<S: StateSpace<State = State, Cost = C>>(&mut self, space: &S) -> Summary<C> {
        self.solve_watched(space, self.leaping(space), (), true, |run| run.finish()).summary()
    }

    /// As [`solve`](Self::solve), and shows `report` the [`Progress`] every few thousand expansions,
    /// and at each better solution of a strategy that goes on after finding one.
    pub fn solve_reporting<S: StateSpace<State = State, Cost = C>>(
        &mut self,
        space: &S,
        report: impl FnMut(&Progress<S>),
    ) -> OutcomeOf<S> {
        self.solve_watched(space, self.leaping(space), (), false, |run| {
            finish_reporting(run, report)
        })
    }

    /// As [`answer`](Self::answer), with the reports of [`solve_reporting`](Self::solve_reporting).
    pub fn answer_reporting<S: StateSpace<State = State, Cost = C>>(
        &mut self,
        space: &S,
        report: impl FnMut(&Progress<S>),
    ) -> Summary<C> {
        self.solve_watched(space, self.leaping(space), (), true, |run| {
            finish_reporting(run, report)
        })
        .summary()
    }

    /// As [`solve`](Self::solve), and shows `observer` each state as it is expanded.
    pub fn solve_observed<S: StateSpace<State = State, Cost = C>>(
        &mut self,
        space: &S,
        observer: impl FnMut(&State),
    ) -> OutcomeOf<S> {
        self.solve_watched(space, self.leaping(space), Observed::new(observer), false, |run| {
            run.finish()
        })
    }

    /// As [`solve`](Self::solve). If that finds no solution, this also gives the way to the most
    /// promising state: of those expanded, the first to have the least heuristic. A strategy that
    /// ignores the heuristic still uses it for this, and none takes leaps.
    ///
    /// ```
    /// use search_core::{Solver, Strategy, Verdict, from_fn};
    ///
    /// let road = from_fn([0_u32], |&km| (km < 6).then_some(("on", km + 1)), |&km| km == 9)
    ///     .with_heuristic(|&km| 9 - km);
    /// let (outcome, partial) = Solver::new(Strategy::AStar).solve_with_partial(&road);
    /// assert_eq!(outcome.verdict, Verdict::Unsolvable);
    /// assert_eq!(partial.unwrap().states.last(), Some(&6));
    /// ```
    pub fn solve_with_partial<S: StateSpace<State = State, Cost = C>>(
        &mut self,
        space: &S,
    ) -> (OutcomeOf<S>, Option<SolutionOf<S>>) {
        let strategy = self.strategy;
        self.lend(|budget, settings, engines| {
            match prepare(space, budget, settings.use_heuristic) {
                Ok(heuristic) => {
                    let nearest = Nearest::new(&heuristic);
                    let mut run = strategy.open(
                        (space, None::<&Leaping<S, NoLeaps>>),
                        budget,
                        settings,
                        engines,
                        &heuristic,
                        nearest,
                    );
                    let outcome = run.finish();
                    let partial = outcome.best().is_none().then(|| run.partial()).flatten();
                    (outcome, partial)
                }
                Err(reason) => (unprepared(reason, budget), None),
            }
        })
    }

    /// A search with these settings that runs only when it is advanced. It has memory of its own,
    /// and takes the space, or a reference to it.
    pub fn start<'a, S>(&self, space: S) -> Search<'a, State, S::Action, C>
    where
        S: StateSpace<State = State, Cost = C> + 'a,
    {
        let settings = Settings { is_one_of_many: true, ..self.settings() };
        Search::new(self.strategy, settings, self.limits.clone(), space)
    }

    fn leaping<'a, S: StateSpace>(
        &self,
        space: &'a S,
    ) -> Option<Leaping<'a, S, impl Leaps<S::State, S::Cost> + use<'a, S, State, C>>> {
        leaping(space, self.settings.use_heuristic)
    }

    fn solve_watched<S, L: Leaps<State, C>>(
        &mut self,
        space: &S,
        leaping: Option<Leaping<S, L>>,
        watcher: impl Watcher<S> + for<'a> Watcher<Leaping<'a, S, L>>,
        is_cost_enough: bool,
        finish: impl FnOnce(&mut dyn Steps<S>) -> OutcomeOf<S>,
    ) -> OutcomeOf<S>
    where
        S: StateSpace<State = State, Cost = C>,
    {
        let strategy = self.strategy;
        self.lend(|budget, settings, engines| {
            let is_informed = settings.use_heuristic && strategy.prepares_heuristic();
            let settings = Settings { is_cost_enough, ..settings };
            match prepare(space, budget, is_informed) {
                Ok(heuristic) => finish(&mut *strategy.open(
                    (space, leaping.as_ref()),
                    budget,
                    settings,
                    engines,
                    heuristic,
                    watcher,
                )),
                Err(reason) => unprepared(reason, budget),
            }
        })
    }

    fn settings(&self) -> Settings<C> {
        Settings { max_expanded: self.limits.max_expanded, ..self.settings }
    }

    /// Calls `run` with a new budget and this solver's engines. Afterwards the engines are kept for
    /// the next search if they took little memory, and are freed otherwise.
    pub(crate) fn lend<T>(
        &mut self,
        run: impl FnOnce(&Budget, Settings<C>, &mut Engines<State, C>) -> T,
    ) -> T {
        let (budget, mut engines) =
            (Budget::new(&self.limits), self.engines.take().unwrap_or_default());
        let result = run(&budget, self.settings(), &mut engines);
        if budget.was_modest() {
            self.engines = Some(engines);
        }
        result
    }
}
