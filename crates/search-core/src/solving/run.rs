//! Advances an engine in *strides*, which are short runs of expansions. Between strides it checks
//! the limits and charges the engine's memory to the budget.

use super::plan::{Plan, Twins};
use super::settings::Settings;
use super::verdict::{self, spent};
use crate::engines::outcome::{OutcomeOf, SolutionOf, Stats};
use crate::engines::replay::along;
use crate::engines::tally::Tally;
use crate::engines::task::{Heuristic, Kit, Task};
use crate::engines::watcher::{Trail, Watcher};
use crate::engines::{Engine, Step};
use crate::limits::{Budget, Meter, Pace, Stop};
use crate::model::backward::Backward;
use crate::model::numbering::Absent;
use crate::model::space::{StateSpace, TotalOf};
use crate::model::total::{Packed, Total};
use std::time::Duration;

/// When to hand control back to the caller.
#[derive(Clone, Copy)]
pub(crate) struct Pause {
    pub expansions: u64,
    pub time: Option<Duration>,
    /// Whether to pause at each better solution too.
    pub at_solution: bool,
}

impl Pause {
    pub const NEVER: Self = Self { expansions: u64::MAX, time: None, at_solution: false };
}

/// A search under way, whatever its engine.
pub(crate) trait Steps<S: StateSpace> {
    fn advance(&mut self, pause: Pause) -> Step;
    fn stats(&self) -> Stats;

    /// No solution costs less than this.
    fn lower_bound(&self) -> S::Cost;
    /// The cost of the best solution so far, for an engine that goes on after finding one.
    fn best_cost(&self) -> Option<S::Cost>;
    fn best(&self) -> Option<SolutionOf<S>>;
    /// The way to the state that the watcher finds most promising.
    fn partial(&self) -> Option<SolutionOf<S>>;

    /// Searches to the end.
    fn finish(&mut self) -> OutcomeOf<S>;
}

/// One search on a pair of engines: `H` hashes its states, and `N` keeps numbered ones in an array.
pub(crate) struct Run<'a, S: StateSpace, K: Kit<S>, H, N> {
    space: &'a S,
    budget: &'a Budget<'a>,
    engines: &'a mut Twins<H, N>,
    pub task: Task<S, K>,
    settings: Settings<S::Cost>,
    pub plan: Plan,
    is_started: bool,
    /// Whether the engine finished its last step, and so has lost none of the states that wait.
    is_intact: bool,
    pace: Pace,
    meter: Meter,
    ended: Option<Result<(), Stop>>,
}

/// Calls a method of the engine in use. For a space with no numbering only the hashed one is
/// compiled.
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
) -> Run<'a, S, (E, impl Fn(&S::State) -> usize, impl Backward<S::State, S::Cost>, W), H, N> {
    let duplicates = settings.duplicates.unwrap_or_else(|| space.duplicates());
    let is_wanted = settings.may_use_array && N::can_use_array(duplicates);
    let dense = is_wanted
        .then(|| space.dense())
        .flatten()
        .filter(|dense| !Absent::is_type_of(&dense.number));
    let (count, number) = dense.map(|dense| (dense.count, dense.number)).unzip();
    let backward = H::GOES_BACKWARD.then(|| space.backward()).flatten();
    let mut task = Task::new(heuristic, number, backward, watcher, duplicates);
    (task.weight, task.width, task.has_heuristic) =
        (settings.weight, settings.width, settings.use_heuristic);
    (task.count, task.is_cost_enough) = (count.unwrap_or(0), settings.is_cost_enough);
    let pace = Pace::new(std::mem::needs_drop::<S::State>());
    let (plan, meter) =
        (Plan::first(count, settings.is_one_of_many || H::GOES_BACKWARD), Meter::default());
    Run {
        space,
        budget,
        engines,
        task,
        settings,
        plan,
        is_started: false,
        is_intact: false,
        pace,
        meter,
        ended: None,
    }
}

impl<S: StateSpace, K: Kit<S>, H: Engine<S>, N: Engine<S>> Run<'_, S, K, H, N> {
    /// Why the search is incomplete, if it is, once it has ended.
    pub fn stop(&self, is_solved: bool) -> Option<Stop> {
        verdict::stop(self.ended?, is_solved, &self.task.tally, self.settings.bound)
    }

    fn proved(&self) -> TotalOf<S> {
        let waiting = if self.is_intact { on_engine!(self, lower_bound()) } else { Packed::NONE };
        self.task.tally.proved.greater(waiting)
    }

    fn start(&mut self) -> Result<(), Stop> {
        let room = self.budget.limits.max_memory.unwrap_or(usize::MAX);
        (self.is_started, self.task.tally) = (true, Tally::new(self.settings.bound, room));
        if self.plan == Plan::Array {
            // If the array is refused, the engine is reset, or its last search's results would be
            // taken for this one's.
            let charged = self.meter.read(N::array_bytes(self.task.count), 0, self.budget);
            charged.inspect_err(|_| self.engines.numbered = N::default())?;
        }
        on_engine!(self, start(self.space, &mut self.task))?;
        if !self.settings.are_valid() {
            return Err(Stop::InvalidStrategy);
        }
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
        *allowed = allowed.saturating_sub(expanded - before);
        let step = self.task.tally.fault().and(step);
        self.is_intact = step.is_ok();
        if step? == Step::Ended {
            return Ok(Step::Ended);
        }
        // An engine that paused to tell of a solution may need no more expansions.
        if Some(expanded) == most && self.task.tally.until == expanded {
            return Err(Stop::Expansions);
        }
        if self.pace.is_memory_due(expanded) {
            let growth = self.read_memory()?;
            self.pace.memory_grew(growth, expanded);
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
        (self.plan, self.is_started, self.is_intact) = (plan, false, false);
        self.pace = Pace::new(std::mem::needs_drop::<S::State>());
        true
    }
}

impl<S: StateSpace, K: Kit<S>, H: Engine<S>, N: Engine<S>> Steps<S> for Run<'_, S, K, H, N> {
    fn advance(&mut self, Pause { mut expansions, time, at_solution }: Pause) -> Step {
        let deadline = time.map(|time| self.budget.elapsed().saturating_add(time));
        let is_timed = deadline.or(self.budget.limits.timeout).is_some();
        while self.ended.is_none() {
            let best = self.task.tally.best;
            match self.stride(&mut expansions, is_timed) {
                Ok(Step::Paused) if expansions == 0 || self.pace.is_past(deadline) => {
                    return Step::Paused;
                }
                Ok(Step::Paused) if at_solution && self.task.tally.best != best => {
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

    fn lower_bound(&self) -> S::Cost {
        verdict::capped(self.proved(), self.best_cost(), self.settings.bound)
    }

    fn best_cost(&self) -> Option<S::Cost> {
        self.task.tally.best.map(Total::cost)
    }

    fn best(&self) -> Option<SolutionOf<S>> {
        on_engine!(self, solution(self.space, &self.task, &Budget::unlimited())).ok()?
    }

    fn partial(&self) -> Option<SolutionOf<S>> {
        match self.task.watcher.most_promising()? {
            Trail::Unknown => None,
            Trail::Stored(id) => on_engine!(self, path_to(self.space, &self.task, id)).ok(),
            Trail::Path(before, end) => {
                let states: Vec<_> = before.iter().chain([end]).cloned().collect();
                along(self.space, &states, &Budget::unlimited()).ok()?
            }
        }
    }

    fn finish(&mut self) -> OutcomeOf<S> {
        let (ended, solution) = loop {
            self.advance(Pause::NEVER);
            let ended = self.ended.expect("it was told never to pause");
            // A solution that may have been reported must not be lost to the memory limit.
            let spare = self.task.tally.best.map(|_| Budget::unlimited());
            let budget = spare.as_ref().unwrap_or(self.budget);
            match on_engine!(self, solution(self.space, &self.task, budget)) {
                Ok(solution) => {
                    self.task.tally.proved = self.proved();
                    break (ended, solution);
                }
                Err(Stop::Memory) if ended.is_ok() && self.change_plan() => self.ended = None,
                // The engine's lower bound does not cover the solution that it found, which is now
                // lost, so the bound no longer holds.
                Err(reason) => {
                    self.task.tally.proved = Packed::NONE;
                    break (ended.and(Err(reason)), None);
                }
            }
        };
        verdict::outcome(ended, solution, &self.task.tally, self.settings.bound, self.stats())
    }
}
