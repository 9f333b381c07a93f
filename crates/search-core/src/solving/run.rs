//! Advances an engine in strides. Between them it looks at the limits and charges the memory.

use super::plan::{Plan, Twins};
use crate::engines::outcome::{Outcome, OutcomeOf, Stats, Verdict};
use crate::engines::task::{Heuristic, Kit, Tally, Task, Watcher};
use crate::engines::{Engine, Step};
use crate::limits::{Budget, Meter, Pace, Stop};
use crate::model::cost::Cost;
use crate::model::numbering::Absent;
use crate::model::space::{Duplicates, StateSpace};
use std::time::Duration;

/// What a caller may set for a search, apart from its limits.
#[derive(Clone, Copy)]
pub(crate) struct Settings<C> {
    pub bound: Option<C>,
    pub use_heuristic: bool,
    pub duplicates: Option<Duplicates>,
    pub least_cost_only: bool,
    pub is_cost_enough: bool,
    pub may_use_array: bool,
    pub max_expanded: Option<u64>,
    /// Whether many such searches may be under way at once.
    pub is_one_of_many: bool,
}

impl<C> Default for Settings<C> {
    fn default() -> Self {
        Self {
            bound: None,
            use_heuristic: true,
            duplicates: None,
            least_cost_only: false,
            is_cost_enough: false,
            may_use_array: true,
            max_expanded: None,
            is_one_of_many: false,
        }
    }
}

/// The space's heuristic if it is `wanted`, and otherwise zero.
pub(crate) fn prepare<S: StateSpace>(
    space: &S,
    budget: &Budget,
    wanted: bool,
) -> Result<impl Heuristic<S>, Stop> {
    let prepared = wanted.then(|| space.prepare(budget)).transpose()?;
    Ok(move |state: &S::State| match &prepared {
        Some(heuristic) => heuristic(state),
        None => Some(Cost::ZERO),
    })
}

/// When to hand control back to the caller.
#[derive(Clone, Copy)]
pub(crate) struct Pause {
    pub expansions: u64,
    pub time: Option<Duration>,
}

impl Pause {
    pub const NEVER: Self = Self { expansions: u64::MAX, time: None };
}

/// A search under way, whatever its engine.
pub(crate) trait Steps<S: StateSpace> {
    fn advance(&mut self, pause: Pause) -> Step;
    fn stats(&self) -> Stats;

    /// Searches to the end.
    fn finish(&mut self) -> OutcomeOf<S>;
}

pub(crate) struct Run<'a, S: StateSpace, K: Kit<S>, H, N> {
    space: &'a S,
    budget: &'a Budget<'a>,
    engines: &'a mut Twins<H, N>,
    pub task: Task<S, K>,
    settings: Settings<S::Cost>,
    pub plan: Plan,
    is_started: bool,
    pace: Pace,
    meter: Meter,
    ended: Option<Result<(), Stop>>,
}

/// Evaluates `$body` on the engine in use. For a space with no numbering only one is compiled.
macro_rules! on_engine {
    ($run:ident, $($call:tt)*) => {
        if const { !Absent::is::<K::Number>() } && $run.plan == Plan::Array {
            $run.engines.numbered.$($call)*
        } else {
            $run.engines.hashed.$($call)*
        }
    };
}

/// A search that has yet to begin.
#[expect(clippy::type_complexity, reason = "an alias cannot hold the type of a closure")]
pub(crate) fn open<
    'a,
    S: StateSpace,
    W: Watcher<S>,
    E: Heuristic<S>,
    H: Engine<S>,
    N: Engine<S>,
>(
    space: &'a S,
    budget: &'a Budget<'a>,
    settings: Settings<S::Cost>,
    engines: &'a mut Twins<H, N>,
    heuristic: E,
    watcher: W,
) -> Run<'a, S, (E, impl Fn(&S::State) -> usize, W), H, N> {
    let duplicates = settings.duplicates.unwrap_or_else(|| space.duplicates());
    let is_wanted = settings.may_use_array && N::can_use_array(duplicates);
    let dense = is_wanted
        .then(|| space.dense())
        .flatten()
        .filter(|dense| !Absent::is_type_of(&dense.number));
    let (count, number) = dense.map(|dense| (dense.count, dense.number)).unzip();
    let mut task = Task::new(heuristic, number, watcher, duplicates);
    (task.count, task.is_cost_enough) = (count.unwrap_or(0), settings.is_cost_enough);
    let pace = Pace::new(std::mem::needs_drop::<S::State>());
    let (plan, meter) = (Plan::first(count, settings.is_one_of_many), Meter::default());
    Run {
        space,
        budget,
        engines,
        task,
        settings,
        plan,
        is_started: false,
        pace,
        meter,
        ended: None,
    }
}

impl<S: StateSpace, K: Kit<S>, H: Engine<S>, N: Engine<S>> Run<'_, S, K, H, N> {
    /// Why the search is incomplete, if it is, once it has ended.
    pub fn stop(&self, is_solved: bool) -> Option<Stop> {
        // Whatever overflowed costs more than any solution or bound.
        let overflow = self.task.tally.overflowed && !is_solved && self.settings.bound.is_none();
        self.ended?.err().or(overflow.then_some(Stop::Overflow))
    }

    fn start(&mut self) -> Result<(), Stop> {
        let room = self.budget.limits.max_memory.unwrap_or(usize::MAX);
        (self.is_started, self.task.tally) = (true, Tally::new(self.settings.bound, room));
        if self.plan == Plan::Array {
            // An engine that cannot start must not be found holding its last search.
            let charged = self.meter.read(N::array_bytes(self.task.count), 0, self.budget);
            charged.inspect_err(|_| self.engines.numbered = N::default())?;
        }
        on_engine!(self, start(self.space, &mut self.task))?;
        self.task.tally.fault()?;
        self.budget.check()
    }

    /// Makes some expansions, and takes them off `allowed`.
    fn stride(&mut self, allowed: &mut u64, is_timed: bool) -> Result<Step, Stop> {
        if !self.is_started {
            self.start()?;
        }
        let (before, most) = (self.task.tally.stats.expanded, self.settings.max_expanded);
        let until = self.pace.next_look(before, is_timed).min(before.saturating_add(*allowed));
        self.task.tally.until = until.min(most.unwrap_or(u64::MAX));
        let step = on_engine!(self, advance(self.space, &mut self.task));
        let Stats { expanded, generated, duplicates, .. } = self.task.tally.stats;
        *allowed -= expanded - before;
        if self.task.tally.fault().and(step)? == Step::Ended {
            return Ok(Step::Ended);
        }
        if Some(expanded) == most {
            return Err(Stop::Expansions);
        }
        if self.pace.is_memory_due(expanded) {
            let growth = self.read_memory()?;
            self.pace.memory_grew(growth);
            if matches!(self.plan, Plan::Trial(states) if generated >= duplicates + states) {
                return Err(Stop::Memory);
            }
        }
        self.pace.look(expanded, is_timed, self.budget).map(|()| Step::Paused)
    }

    fn read_memory(&mut self) -> Result<usize, Stop> {
        let bytes = on_engine!(self, bytes());
        self.meter.read(bytes.tables + self.task.watcher.bytes(), bytes.owned, self.budget)
    }

    /// Starts over on the next store, if there is one, and frees the memory of this one.
    #[cold]
    fn change_plan(&mut self) -> bool {
        let Some(plan) = self.plan.next() else { return false };
        self.engines.hashed = H::default();
        // After a trial, an array that is kept from the last search is about to be used again.
        if self.plan == Plan::Array {
            self.engines.numbered = N::default();
        }
        self.meter.refund(self.budget);
        self.task.watcher.restart();
        (self.plan, self.is_started) = (plan, false);
        self.pace = Pace::new(std::mem::needs_drop::<S::State>());
        true
    }
}

impl<S: StateSpace, K: Kit<S>, H: Engine<S>, N: Engine<S>> Steps<S> for Run<'_, S, K, H, N> {
    fn advance(&mut self, Pause { mut expansions, time }: Pause) -> Step {
        let deadline = time.map(|time| self.budget.elapsed().saturating_add(time));
        let is_timed = deadline.or(self.budget.limits.timeout).is_some();
        while self.ended.is_none() {
            match self.stride(&mut expansions, is_timed) {
                Ok(Step::Paused) if expansions == 0 || self.pace.is_past(deadline) => {
                    return Step::Paused;
                }
                Ok(Step::Paused) => {}
                Err(Stop::Memory) if self.change_plan() => {}
                ended => {
                    // This reading is for the statistics. It is too late for it to stop anything.
                    let _ = self.read_memory();
                    self.ended = Some(ended.map(drop));
                }
            }
        }
        Step::Ended
    }

    fn stats(&self) -> Stats {
        let peak_frontier = on_engine!(self, peak_frontier());
        Stats { peak_frontier, ..spent(self.task.tally.stats, self.budget) }
    }

    fn finish(&mut self) -> OutcomeOf<S> {
        let solution = loop {
            self.advance(Pause::NEVER);
            match on_engine!(self, solution(self.space, &self.task, self.budget)) {
                Err(Stop::Memory) if self.ended == Some(Ok(())) && self.change_plan() => {
                    self.ended = None
                }
                solution => break solution,
            }
        };
        let is_cut_short = self.task.tally.beyond_bound || self.task.tally.overflowed;
        let verdict = match (self.stop(solution.as_ref().is_ok_and(Option::is_some)), solution) {
            (Some(reason @ Stop::InvalidCost), _) => Verdict::Stopped { reason, unproven: None },
            (Some(reason), found) => Verdict::Stopped { reason, unproven: found.ok().flatten() },
            (None, Err(reason)) => Verdict::Stopped { reason, unproven: None },
            (None, Ok(Some(solution))) => Verdict::Solved(solution),
            (None, Ok(None)) if is_cut_short => Verdict::BeyondBound,
            (None, Ok(None)) => Verdict::Unsolvable,
        };
        Outcome { verdict, stats: self.stats() }
    }
}

/// The counts, with the time and memory spent until now.
#[inline]
pub(crate) fn spent(counts: Stats, budget: &Budget) -> Stats {
    Stats { peak_bytes: budget.peak_bytes(), time: budget.elapsed(), ..counts }
}

/// The outcome of a search whose heuristic could not be prepared.
pub(crate) fn unprepared<State, Action, C>(
    reason: Stop,
    budget: &Budget,
) -> Outcome<State, Action, C> {
    Outcome {
        verdict: Verdict::Stopped { reason, unproven: None },
        stats: spent(Stats::default(), budget),
    }
}
