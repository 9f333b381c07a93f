//! A search that is advanced a little at a time.
//!
//! A prepared heuristic borrows from its space and its budget, so a struct that owned all three
//! would refer to itself. An `async` block is the safe way to hold such a thing, and that is its
//! only use here: nothing waits, and there is no executor.

use super::engines::Engines;
use super::run::Pause;
use super::settings::{Settings, prepare};
use super::strategy::Strategy;
use super::verdict::unprepared;
use crate::engines::Step;
use crate::engines::outcome::{Outcome, Stats};
use crate::limits::{Budget, Limits};
use crate::model::cost::Cost;
use crate::model::leaping::leaping;
use crate::model::space::StateSpace;
use std::cell::Cell;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

/// A search under way, made by [`Solver::start`](crate::Solver::start). However it is advanced, it
/// ends with the solution and the counts of an uninterrupted one. Its clock stands still between
/// advances. It stays on the thread that started it.
///
/// `'a` is what its space borrows, which is `'static` for a space that owns its data.
///
/// ```
/// use search_core::{Search, Solver, Strategy, from_fn};
///
/// struct Unit {
///     route: Search<'static, i32, char, u32>,
/// }
///
/// let line = from_fn([0], |&n| [('-', n - 1), ('+', n + 1)], |&n| n == 100);
/// let mut unit = Unit { route: Solver::new(Strategy::Bfs).start(line) };
///
/// assert!(unit.route.advance(50).is_none());
/// assert_eq!(unit.route.stats().expanded, 50);
/// assert_eq!(unit.route.advance(500).unwrap().cost(), Some(100));
/// ```
pub struct Search<'a, State, Action, C> {
    phase: Phase<'a, Outcome<State, Action, C>>,
    desk: Rc<Desk>,
}

enum Phase<'a, T> {
    Running(Pin<Box<dyn Future<Output = T> + 'a>>),
    Ended(T),
}

/// Shared by the caller and the `async` block. The caller writes when to pause next, and the search
/// writes its statistics when it does.
struct Desk {
    pause: Cell<Pause>,
    stats: Cell<Stats>,
}

impl<'a, State: Clone + Eq + std::hash::Hash, Action, C: Cost> Search<'a, State, Action, C> {
    pub(super) fn new<S>(
        strategy: Strategy,
        settings: Settings<C>,
        limits: Limits,
        space: S,
    ) -> Self
    where
        S: StateSpace<State = State, Action = Action, Cost = C> + 'a,
    {
        let desk = Rc::new(Desk { pause: Cell::new(Pause::NEVER), stats: Cell::default() });
        let shared = Rc::clone(&desk);
        let search = async move {
            let leaping = leaping(&space, settings.use_heuristic);
            let (budget, mut engines) = (Budget::new(&limits), Engines::default());
            let is_informed = settings.use_heuristic && strategy.prepares_heuristic();
            let mut run = match prepare(&space, &budget, is_informed) {
                Ok(heuristic) => strategy.open(
                    (&space, leaping.as_ref()),
                    &budget,
                    settings,
                    &mut engines,
                    heuristic,
                    (),
                ),
                Err(reason) => return unprepared(reason, &budget),
            };
            let mut paused_at = budget.elapsed();
            std::future::poll_fn(|_| {
                budget.resume_at(paused_at);
                if run.advance(shared.pause.get()) == Step::Ended {
                    return Poll::Ready(run.finish());
                }
                shared.stats.set(run.stats());
                paused_at = shared.stats.get().time;
                Poll::Pending
            })
            .await
        };
        Self { phase: Phase::Running(Box::pin(search)), desk }
    }
}

impl<State, Action, C> Search<'_, State, Action, C> {
    /// Makes up to so many expansions, and gives the outcome if the search has ended. The first
    /// advance also prepares the heuristic, which cannot be paused.
    pub fn advance(&mut self, expansions: u64) -> Option<&Outcome<State, Action, C>> {
        self.resume(Pause { expansions, ..Pause::NEVER })
    }

    /// As [`advance`](Self::advance), for about so long, and for one expansion at least.
    pub fn advance_for(&mut self, time: Duration) -> Option<&Outcome<State, Action, C>> {
        self.resume(Pause { time: Some(time), ..Pause::NEVER })
    }

    /// Searches to the end, if it has not got there, and gives the outcome to keep.
    pub fn finish(mut self) -> Outcome<State, Action, C> {
        self.resume(Pause::NEVER);
        match self.phase {
            Phase::Ended(outcome) => outcome,
            Phase::Running(_) => unreachable!("it was told never to pause"),
        }
    }

    /// The outcome, if the search has ended.
    pub fn outcome(&self) -> Option<&Outcome<State, Action, C>> {
        match &self.phase {
            Phase::Ended(outcome) => Some(outcome),
            Phase::Running(_) => None,
        }
    }

    /// The work so far. The counts begin again if the search moves from hashing to an array.
    pub fn stats(&self) -> Stats {
        self.outcome().map_or(self.desk.stats.get(), |outcome| outcome.stats)
    }

    fn resume(&mut self, pause: Pause) -> Option<&Outcome<State, Action, C>> {
        self.desk.pause.set(pause);
        if let Phase::Running(search) = &mut self.phase
            && let Poll::Ready(outcome) =
                search.as_mut().poll(&mut Context::from_waker(Waker::noop()))
        {
            self.phase = Phase::Ended(outcome);
        }
        self.outcome()
    }
}
