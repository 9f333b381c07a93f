//! Strategies timed side by side on the same cases.
//!
//! ```
//! use search_core::compare::{Comparison, Contender};
//! use search_core::{Solver, Strategy, from_fn};
//!
//! let cases = [20, 35].map(|goal| {
//!     from_fn([1_u32], |&n| [("+1", (n + 1) % 99), ("×2", n * 2 % 99)], move |&n| n == goal)
//! });
//! let mine = Contender::custom("bounded dfs", |case, limits| {
//!     Solver::new(Strategy::Dfs).bound(12).limits(limits.clone()).solve(case)
//! });
//! let results = Comparison::new(Contender::all().chain([mine])).run(&cases);
//!
//! assert!(results.disagreements.is_empty());
//! assert_eq!((results.rows[5].name.as_str(), results.rows[5].solved), ("bounded dfs", 2));
//! ```
//!
//! Every contender makes a first pass over all the cases, which warms it up and gives its answers
//! and counts. Then they take turns at timed passes, on the calling thread. A heuristic's tables
//! are built inside each search that uses them.

mod results;

pub use crate::Answer;
pub use results::{Results, Row};

use crate::Cost;
use crate::{
    Algorithm, Guarantee, Limits, OutcomeOf, Solver, StateSpace, Stats, Stop, Strategy, Summary,
};
use std::time::{Duration, Instant};

/// A contender makes at least this many timed passes if its budget allows.
const FEWEST_PASSES: usize = 5;
/// It makes more, up to this many, while they have taken less than `ENOUGH_TIME` in all.
const MOST_PASSES: usize = 25;
const ENOUGH_TIME: Duration = Duration::from_millis(200);

type CustomSolver<'a, S> = Box<dyn FnMut(&S, &Limits) -> OutcomeOf<S> + 'a>;

/// One row of a comparison.
pub struct Contender<'a, S: StateSpace> {
    name: String,
    kind: Kind<'a, S>,
}

enum Kind<'a, S: StateSpace> {
    BuiltIn { strategy: Strategy, heuristic: bool },
    Algorithm { algorithm: &'a dyn Algorithm<S>, heuristic: bool },
    Custom(CustomSolver<'a, S>),
}

impl<'a, S: StateSpace> Contender<'a, S> {
    /// The five strategies of [`Strategy::ALL`].
    pub fn all() -> impl Iterator<Item = Self> {
        Strategy::ALL.iter().map(|&strategy| Self::new(strategy, true))
    }

    /// A built-in strategy, with or without the space's heuristic.
    pub fn new(strategy: Strategy, heuristic: bool) -> Self {
        Self { name: strategy.label(heuristic), kind: Kind::BuiltIn { strategy, heuristic } }
    }

    /// A strategy of your own, with or without the space's heuristic.
    pub fn algorithm(algorithm: &'a dyn Algorithm<S>, heuristic: bool) -> Self {
        let name = format!("{}{}", algorithm.name(), if heuristic { "" } else { ":no-heuristic" });
        Self { name, kind: Kind::Algorithm { algorithm, heuristic } }
    }

    /// Your own solver, which is expected to find the least cost. It should honour the timeout in
    /// the limits that it is given: nothing else can interrupt it within a case.
    pub fn custom(name: &str, solve: impl FnMut(&S, &Limits) -> OutcomeOf<S> + 'a) -> Self {
        Self { name: name.to_owned(), kind: Kind::Custom(Box::new(solve)) }
    }

    fn guarantee(&self) -> Guarantee {
        match &self.kind {
            Kind::BuiltIn { strategy, .. } => strategy.guarantee(),
            Kind::Algorithm { algorithm, .. } => algorithm.guarantee(),
            Kind::Custom(_) => Guarantee::LeastCost,
        }
    }
}

/// Contenders, and the terms on which they run.
pub struct Comparison<'a, S: StateSpace> {
    contenders: Vec<Contender<'a, S>>,
    budget: Duration,
    limits: Limits,
}

impl<'a, S: StateSpace> Comparison<'a, S> {
    /// A comparison with a budget of 5 s for each contender, and no other limit.
    pub fn new(contenders: impl IntoIterator<Item = Contender<'a, S>>) -> Self {
        let contenders = contenders.into_iter().collect();
        Self { contenders, budget: Duration::from_secs(5), limits: Limits::default() }
    }

    /// The time that each contender gets for all its passes. Cases that its first pass does not
    /// finish by then count as stopped. Unless the limits have a timeout, `anytime` gives each case an equal
    /// share of what is left.
    #[must_use]
    pub fn budget(self, budget: Duration) -> Self {
        Self { budget, ..self }
    }

    /// Limits on each search.
    #[must_use]
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Runs every contender on every case.
    pub fn run(self, cases: &[S]) -> Results<S::Cost> {
        // One solver serves all, so that the memory kept between searches is not multiplied.
        let mut track = Track { cases, solver: Solver::new(Strategy::AStar), limits: self.limits };
        let mut runners: Vec<_> =
            self.contenders.into_iter().map(|entry| track.warm_up(entry, self.budget)).collect();
        for round in 0..MOST_PASSES {
            let count = runners.len();
            for turn in 0..count {
                track.repeat(&mut runners[(round + turn) % count]);
            }
        }
        Results::judge(runners.into_iter().map(|runner| runner.into_row()).collect())
    }
}

/// A contender, with what has been measured of it so far.
struct Runner<'a, S: StateSpace> {
    contender: Contender<'a, S>,
    time_left: Duration,
    cases: Vec<Summary<S::Cost>>,
    warm_up: Duration,
    passes: Vec<Duration>,
    /// Whether it failed to answer some case, and so makes no more passes.
    retired: bool,
    unequal_costs: bool,
    is_out_of_budget: bool,
}

impl<S: StateSpace> Runner<'_, S> {
    fn into_row(mut self) -> (Row<S::Cost>, bool) {
        if self.passes.is_empty() {
            self.passes.push(self.warm_up);
        }
        let is_replayed = !matches!(self.contender.kind, Kind::Custom(_));
        let guarantee = self.contender.guarantee();
        (
            Row::new(
                self.contender.name,
                guarantee,
                self.unequal_costs,
                self.is_out_of_budget,
                self.cases,
                self.passes,
            ),
            is_replayed,
        )
    }
}

/// What all contenders share: the cases, one solver and the limits.
struct Track<'a, S: StateSpace> {
    cases: &'a [S],
    solver: Solver<S::State, S::Cost>,
    limits: Limits,
}

impl<S: StateSpace> Track<'_, S> {
    fn warm_up<'a>(&mut self, mut contender: Contender<'a, S>, budget: Duration) -> Runner<'a, S> {
        let (mut cases, mut unequal_costs) = (Vec::with_capacity(self.cases.len()), false);
        let counts_moves = contender.guarantee() == Guarantee::FewestMoves;
        let limits = self.limits.clone();
        let warm_up = self.pass(&mut contender, budget, |case, outcome, time| {
            let is_in_doubt = counts_moves && !unequal_costs && outcome.solution().is_some();
            unequal_costs |= is_in_doubt && may_not_be_cheapest(case, &limits);
            cases.push(Summary { stats: Stats { time, ..outcome.stats }, ..outcome.summary() });
        });
        let unreached = Summary {
            answer: Answer::Stopped(Stop::Timeout),
            best_cost: None,
            lower_bound: Some(Cost::ZERO),
            stats: Stats::default(),
        };
        cases.resize(self.cases.len(), unreached);
        let retired = cases.iter().any(|case| matches!(case.answer, Answer::Stopped(_)));
        let time_left = budget.saturating_sub(warm_up);
        let is_out_of_budget = time_left.is_zero()
            || self.shares_budget(&contender)
                && cases.iter().any(|case| case.answer == Answer::Stopped(Stop::Timeout));
        Runner {
            contender,
            time_left,
            cases,
            warm_up,
            passes: Vec::new(),
            retired,
            unequal_costs,
            is_out_of_budget,
        }
    }

    /// Makes one more timed pass, if it is wanted and will fit.
    fn repeat(&mut self, runner: &mut Runner<S>) {
        let timed: Duration = runner.passes.iter().sum();
        let enough = runner.passes.len() >= FEWEST_PASSES && timed >= ENOUGH_TIME;
        let expected = *runner.passes.last().unwrap_or(&runner.warm_up);
        if runner.retired || enough || expected > runner.time_left {
            return;
        }
        let mut answered = 0;
        let time = self.pass(&mut runner.contender, runner.time_left, |_, outcome, _| {
            answered += usize::from(outcome.stopped().is_none());
        });
        runner.time_left = runner.time_left.saturating_sub(time);
        runner.retired = answered < self.cases.len();
        runner.passes.extend((!runner.retired).then_some(time));
    }

    /// Whether each case gets an equal share of the budget, so that the first hard one cannot take
    /// it all.
    fn shares_budget(&self, contender: &Contender<S>) -> bool {
        matches!(contender.kind, Kind::BuiltIn { strategy: Strategy::Anytime, .. })
            && self.limits.timeout.is_none()
    }

    /// Solves cases until they or the time run out, and returns the time spent solving.
    fn pass(
        &mut self,
        contender: &mut Contender<S>,
        time_left: Duration,
        mut report: impl FnMut(&S, &OutcomeOf<S>, Duration),
    ) -> Duration {
        let mut spent = Duration::ZERO;
        self.solver.limits = self.limits.clone();
        for (done, case) in self.cases.iter().enumerate() {
            let Some(mut left) = time_left.checked_sub(spent) else { break };
            if self.shares_budget(contender) {
                left /= u32::try_from(self.cases.len() - done).unwrap_or(u32::MAX);
            }
            self.solver.limits.timeout = Some(left.min(self.limits.timeout.unwrap_or(left)));
            let started = Instant::now();
            let outcome = match &mut contender.kind {
                &mut Kind::BuiltIn { strategy, heuristic } => {
                    (self.solver.strategy, self.solver.settings.use_heuristic) =
                        (strategy, heuristic);
                    self.solver.solve(case)
                }
                &mut Kind::Algorithm { algorithm, heuristic } => {
                    self.solver.settings.use_heuristic = heuristic;
                    self.solver.solve_by(algorithm, case)
                }
                Kind::Custom(solve) => solve(case, &self.solver.limits),
            };
            let time = started.elapsed();
            spent += time;
            report(case, &outcome, time);
        }
        spent
    }
}

/// Whether the fewest moves are not proved to be the cheapest.
fn may_not_be_cheapest<S: StateSpace>(case: &S, limits: &Limits) -> bool {
    let mut bfs = Solver::new(Strategy::Bfs).least_cost_only(true).limits(limits.clone());
    bfs.solve(case).stopped().is_some()
}
