//! Several threads on one depth-first search, with the result and the counts of one.
//!
//! One engine, the *trunk*, stays in charge. In each round the threads search *branches*: what lies
//! below the states that wait near the top of its stack. The trunk then takes those results in its own
//! order, up to the first that is unfinished. Work further down is kept for its turn, and counts only
//! if that turn comes.

mod crew;
mod shared;

use super::plan::Twins;
use super::progress::{Progress, finish_reporting};
use super::run::open;
use super::settings::{Settings, prepare};
use super::solver::Solver;
use super::strategy::Strategy;
use super::verdict::unprepared;
use crate::engines::outcome::OutcomeOf;
use crate::limits::Budget;
use crate::model::cost::Cost;
use crate::model::space::{Duplicates, StateSpace};
use crew::Crew;
use shared::Shared;
use std::hash::Hash;

impl<State: Clone + Eq + Hash + Send, C: Cost> Solver<State, C> {
    /// As [`solve`](Self::solve), on up to so many threads. The solution and the counts are those of
    /// one thread.
    ///
    /// Only `idastar` and `dfs` use more than one, and only if they keep no table
    /// (see [`Duplicates`]) and take no leaps. Each thread prepares the heuristic for itself.
    pub fn solve_on_threads<S>(&mut self, space: &S, threads: usize) -> OutcomeOf<S>
    where
        S: StateSpace<State = State, Cost = C> + Sync,
    {
        self.solve_with_helpers(space, &|| threads.saturating_sub(1), &mut |_| {})
    }

    /// As [`solve_on_threads`](Self::solve_on_threads), for a number of threads that varies: every few
    /// milliseconds it asks how many `helpers` it may have. It reports as
    /// [`solve_reporting`](Self::solve_reporting) does.
    pub fn solve_with_helpers<S>(
        &mut self,
        space: &S,
        helpers: &dyn Fn() -> usize,
        report: &mut dyn FnMut(&Progress<S>),
    ) -> OutcomeOf<S>
    where
        S: StateSpace<State = State, Cost = C> + Sync,
    {
        match self.strategy {
            _ if !self.can_use_threads(space) => self.solve_reporting(space, report),
            Strategy::IdaStar => self.lend(|budget, settings, _| {
                solve::<S, true>(space, budget, settings, helpers, report)
            }),
            _ => self.lend(|budget, settings, _| {
                solve::<S, false>(space, budget, settings, helpers, report)
            }),
        }
    }
}

impl<State: Clone + Eq + Hash, C: Cost> Solver<State, C> {
    /// Whether [`solve_on_threads`](Self::solve_on_threads) would use more than one on this space.
    pub fn can_use_threads(&self, space: &impl StateSpace) -> bool {
        matches!(self.strategy, Strategy::IdaStar | Strategy::Dfs)
            && self.settings.duplicates.unwrap_or_else(|| space.duplicates()) != Duplicates::Table
            && !(self.settings.use_heuristic && space.leaps().is_some())
    }
}

fn solve<S: StateSpace<State: Send> + Sync, const DEEPENING: bool>(
    space: &S,
    budget: &Budget,
    settings: Settings<S::Cost>,
    helpers: &dyn Fn() -> usize,
    report: &mut dyn FnMut(&Progress<S>),
) -> OutcomeOf<S> {
    let heuristic = match prepare(space, budget, settings.use_heuristic) {
        Ok(heuristic) => heuristic,
        Err(reason) => return unprepared(reason, budget),
    };
    let limits = budget.limits;
    std::thread::scope(|scope| {
        let crew = Crew::<S, DEEPENING>::new(scope, space, limits, settings);
        let hashed = Shared::new(crew, helpers, settings.max_expanded);
        let mut engines = Twins { hashed, numbered: Shared::<S, DEEPENING>::default() };
        finish_reporting(&mut open(space, budget, settings, &mut engines, heuristic, ()), report)
    })
}
