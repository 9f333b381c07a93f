//! What a search returns.

use crate::limits::Stop;
use crate::model::cost::Cost;
use crate::model::space::StateSpace;
use std::fmt;
use std::time::Duration;

/// How a search ended, and the work that it took.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome<State, Action, Cost> {
    /// How it ended.
    pub verdict: Verdict<State, Action, Cost>,
    /// No solution costs less than this, so long as the heuristic never overestimates. It is `None`
    /// only if the search proved that there is no solution at all.
    pub lower_bound: Option<Cost>,
    /// The work that it took.
    pub stats: Stats,
}

/// The [`Outcome`] of searching the space `S`.
pub type OutcomeOf<S> =
    Outcome<<S as StateSpace>::State, <S as StateSpace>::Action, <S as StateSpace>::Cost>;

impl<State, Action, C: Cost> Outcome<State, Action, C> {
    /// The outcome of an exact solver of your own: a solution is taken to be the cheapest.
    pub fn new(verdict: Verdict<State, Action, C>, stats: Stats) -> Self {
        let lower_bound = match &verdict {
            Verdict::Solved(solution) => Some(solution.cost),
            Verdict::Unsolvable => None,
            Verdict::BeyondBound | Verdict::Stopped { .. } => Some(C::ZERO),
        };
        Self { verdict, lower_bound, stats }
    }

    /// Whether the [`best`](Self::best) solution is proven to be the cheapest.
    pub fn is_optimal(&self) -> bool {
        self.summary().is_optimal()
    }

    /// The outcome without its path.
    #[inline]
    pub fn summary(&self) -> Summary<C> {
        let (best_cost, Self { lower_bound, stats, .. }) =
            (self.best().map(|best| best.cost), self);
        Summary { answer: self.into(), best_cost, lower_bound: *lower_bound, stats: *stats }
    }
}

impl<State, Action, Cost: Copy> Outcome<State, Action, Cost> {
    /// The solution, or the best that a stopped search had found.
    pub fn best(&self) -> Option<&Solution<State, Action, Cost>> {
        match &self.verdict {
            Verdict::Stopped { unproven, .. } => unproven.as_ref(),
            _ => self.solution(),
        }
    }

    /// The solution, if the verdict is [`Verdict::Solved`].
    pub fn solution(&self) -> Option<&Solution<State, Action, Cost>> {
        match &self.verdict {
            Verdict::Solved(solution) => Some(solution),
            _ => None,
        }
    }

    /// As [`solution`](Self::solution), to keep.
    pub fn into_solution(self) -> Option<Solution<State, Action, Cost>> {
        match self.verdict {
            Verdict::Solved(solution) => Some(solution),
            _ => None,
        }
    }

    /// The solution's cost, if the verdict is [`Verdict::Solved`].
    pub fn cost(&self) -> Option<Cost> {
        self.solution().map(|solution| solution.cost)
    }

    /// The reason, if the verdict is [`Verdict::Stopped`].
    pub fn stopped(&self) -> Option<Stop> {
        match self.verdict {
            Verdict::Stopped { reason, .. } => Some(reason),
            _ => None,
        }
    }
}

/// The four ways in which a search ends.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict<State, Action, Cost> {
    /// A solution that keeps the strategy's [`Guarantee`](crate::Guarantee).
    Solved(Solution<State, Action, Cost>),
    /// No solution exists.
    Unsolvable,
    /// No solution lies within the bound. There may be one beyond it.
    BeyondBound,
    /// The search gave up, and proves nothing but its [`Outcome::lower_bound`].
    Stopped {
        /// Why.
        reason: Stop,
        /// The best solution found by then. A better one may exist.
        unproven: Option<Solution<State, Action, Cost>>,
    },
}

/// A path from a start to a goal.
#[derive(Clone, Debug, PartialEq)]
pub struct Solution<State, Action, Cost> {
    /// The sum of the moves' costs.
    pub cost: Cost,
    /// The moves. `actions[i]` leads from `states[i]` to `states[i + 1]`.
    pub actions: Vec<Action>,
    /// The states, the start and the goal included.
    pub states: Vec<State>,
}

/// A [`Solution`] of the space `S`.
pub type SolutionOf<S> =
    Solution<<S as StateSpace>::State, <S as StateSpace>::Action, <S as StateSpace>::Cost>;

/// The work that a search did. Preparing a heuristic counts toward `peak_bytes` and `time` only.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    /// Calls to [`StateSpace::successors`], not counting those that rebuild the path.
    pub expanded: u64,
    /// Successors that those calls emitted.
    pub generated: u64,
    /// States that were dropped because they had been reached as cheaply before.
    pub duplicates: u64,
    /// States that were reached more cheaply after they had been expanded.
    pub reopened: u64,
    /// The most entries that waited to be expanded at once; for BFS, its largest layer.
    pub peak_frontier: usize,
    /// The most memory charged at once. It is what a fresh solver would take.
    pub peak_bytes: usize,
    /// Wall-clock time.
    pub time: Duration,
}

/// Totals several searches: counts and times add up, and peaks take the larger.
impl std::ops::AddAssign for Stats {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        self.expanded += other.expanded;
        self.generated += other.generated;
        self.duplicates += other.duplicates;
        self.reopened += other.reopened;
        self.peak_frontier = self.peak_frontier.max(other.peak_frontier);
        self.peak_bytes = self.peak_bytes.max(other.peak_bytes);
        self.time += other.time;
    }
}

/// An [`Outcome`] without its path.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Summary<C> {
    /// How the search ended.
    pub answer: Answer<C>,
    /// The cost of [`Outcome::best`].
    pub best_cost: Option<C>,
    /// See [`Outcome::lower_bound`].
    pub lower_bound: Option<C>,
    /// The work that it took.
    pub stats: Stats,
}

impl<C: Cost> Summary<C> {
    /// See [`Outcome::is_optimal`].
    pub fn is_optimal(&self) -> bool {
        self.best_cost.is_some() && self.best_cost == self.lower_bound
    }
}

/// A [`Verdict`] without its path.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer<C> {
    /// Solved at this cost.
    Solved(C),
    /// No solution, or none within the bound.
    Unsolvable,
    /// No answer.
    Stopped(Stop),
}

/// The cost, `unsolvable`, or `stopped: ` and the reason.
impl<C: Cost> fmt::Display for Answer<C> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Answer::Solved(cost) => cost.show(out),
            Answer::Unsolvable => out.write_str("unsolvable"),
            Answer::Stopped(reason) => write!(out, "stopped: {reason}"),
        }
    }
}

impl<State, Action, C: Copy> From<&Outcome<State, Action, C>> for Answer<C> {
    fn from(outcome: &Outcome<State, Action, C>) -> Self {
        match &outcome.verdict {
            Verdict::Solved(solution) => Answer::Solved(solution.cost),
            Verdict::Unsolvable | Verdict::BeyondBound => Answer::Unsolvable,
            Verdict::Stopped { reason, .. } => Answer::Stopped(*reason),
        }
    }
}
