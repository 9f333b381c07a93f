//! What every engine is handed: the space, the settings, the counters and the limits.

use crate::cost::{Total, total};
use crate::memory::Memory;
use crate::space::TotalOf;
use crate::store::Plan;
use crate::{Budget, Duplicates, SolutionOf, StateSpace, Stats, Stop, Verdict};
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

/// Expansions between two readings of memory, and the most between two of the clock.
const LONGEST_STRIDE: u64 = 128;
/// Expansions between two reports to the team.
const REPORT_EVERY: u64 = 4096;

pub(crate) struct Search<'a, S: StateSpace, O> {
    pub space: &'a S,
    pub budget: &'a Budget<'a>,
    pub bound: Option<S::Cost>,
    /// The rank of the greatest cost within the bound.
    pub bound_rank: u64,
    pub duplicates: Duplicates,
    pub use_heuristic: bool,
    pub least_cost_only: bool,
    pub plan: Plan,
    pub max_expanded: u64,
    pub stats: Stats,
    /// The best solution so far.
    pub solution: Option<SolutionOf<S>>,
    /// Whether a path was dropped for exceeding the bound.
    pub beyond_bound: bool,
    /// Whether a path was dropped for exceeding the cost type.
    pub overflowed: bool,
    observer: O,
    /// The expansions that the observer saw before the search started over.
    observed: u64,
    stride: u64,
    polled_at: Duration,
    reported: u64,
    metered: usize,
}

/// Is shown each state as it is expanded.
pub(crate) trait Observer<S: StateSpace>: FnMut(&S::State) {}
impl<S: StateSpace, F: FnMut(&S::State)> Observer<S> for F {}

impl<'a, S: StateSpace, O: Observer<S>> Search<'a, S, O> {
    pub fn new(space: &'a S, budget: &'a Budget<'a>, bound: Option<S::Cost>, observer: O) -> Self {
        if bound.is_some_and(|bound| !total(bound).is_valid()) {
            budget.fail(Stop::InvalidCost);
        }
        Self {
            space,
            budget,
            bound,
            bound_rank: bound.map_or(u64::MAX, |cost| total(cost).highest_tie().rank()),
            duplicates: Duplicates::Table,
            use_heuristic: true,
            least_cost_only: false,
            plan: Plan::Hashed,
            observed: 0,
            max_expanded: budget.limits.max_expanded.unwrap_or(u64::MAX),
            stats: Stats::default(),
            solution: None,
            beyond_bound: false,
            overflowed: false,
            observer,
            stride: if budget.limits.timeout.is_some() { 1 } else { LONGEST_STRIDE },
            polled_at: Duration::ZERO,
            reported: 0,
            metered: 0,
        }
    }

    /// Runs `attempt` under each [`Plan`] in turn, until one does not run out of memory.
    pub fn on_some_store<T>(
        &mut self,
        memory: &mut Memory<S::State, S::Cost>,
        mut attempt: impl FnMut(&mut Self, &mut Memory<S::State, S::Cost>) -> Result<T, Stop>,
    ) -> Result<T, Stop> {
        let count = self.space.dense().filter(|_| self.duplicates != Duplicates::Ignore);
        self.plan = Plan::first(count.map(|dense| dense.count));
        let bytes_left = self.budget.bytes_left();
        loop {
            match (attempt(self, memory), self.plan.next()) {
                (Err(Stop::Memory), Some(plan)) => self.plan = plan,
                (ended, _) => return ended,
            }
            *memory = Memory::new();
            self.budget.rewind(bytes_left);
            self.observed = self.observed.max(self.stats.expanded);
            (self.stats, self.solution, self.metered, self.reported) =
                (Stats::default(), None, 0, 0);
        }
    }

    /// Asks leave to expand `state`, and counts it. `bytes` measures the engine's vectors.
    #[inline(always)]
    pub fn expand(&mut self, state: &S::State, bytes: impl FnOnce() -> usize) -> Result<(), Stop> {
        if self.stats.expanded >= self.budget.next_poll.get() {
            self.poll(bytes())?;
        }
        self.stats.expanded += 1;
        if self.stats.expanded > self.observed {
            (self.observer)(state);
        }
        Ok(())
    }

    /// Notes the length of the frontier.
    #[inline(always)]
    pub fn waiting(&mut self, len: usize) {
        self.stats.peak_frontier = self.stats.peak_frontier.max(len);
    }

    /// Takes a last reading for the statistics. It is too late for that to stop anything.
    pub fn meter_at_end(&mut self, bytes: usize) {
        let _ = self.meter(bytes);
    }

    /// Charges what `bytes` adds to the highest reading so far.
    fn meter(&mut self, bytes: usize) -> Result<(), Stop> {
        self.budget.charge(bytes.saturating_sub(self.metered))?;
        self.metered = self.metered.max(bytes);
        Ok(())
    }

    #[cold]
    #[inline(never)]
    fn poll(&mut self, bytes: usize) -> Result<(), Stop> {
        self.budget.fault()?;
        let (limits, expanded) = (self.budget.limits, self.stats.expanded);
        if expanded >= self.max_expanded {
            return Err(Stop::Expansions);
        }
        self.budget.check()?;
        if expanded.is_multiple_of(LONGEST_STRIDE) {
            self.meter(bytes)?;
        }
        if limits.timeout.is_some() {
            // A space with slow moves must be looked at more often.
            let now = self.budget.elapsed();
            let slow = now - self.polled_at > Duration::from_millis(1);
            self.stride = if slow { 1 } else { LONGEST_STRIDE.min(self.stride * 2) };
            self.polled_at = now;
        }
        if let Some(team) = &limits.team
            && expanded - self.reported >= REPORT_EVERY
        {
            team.expanded.fetch_add(expanded - self.reported, Relaxed);
            self.reported = expanded;
        }
        self.budget.next_poll.set(self.max_expanded.min((expanded | (self.stride - 1)) + 1));
        Ok(())
    }

    /// Adds a move's cost, or an estimate, to `g`. `None` means that the path must be dropped.
    #[inline(always)]
    pub fn add(&mut self, g: TotalOf<S>, more: S::Cost) -> Option<TotalOf<S>> {
        let more = total(more);
        if !more.is_valid() {
            self.budget.fail(Stop::InvalidCost);
            return None;
        }
        let sum = g.plus(more);
        if sum.is_none() {
            std::hint::cold_path();
            self.overflowed |= !more.is_infinite();
        }
        sum
    }

    /// Why the search is incomplete, given what its engine returned.
    pub fn stop(&self, ended: Result<(), Stop>, solved: bool) -> Option<Stop> {
        // Whatever overflowed costs more than any solution or bound.
        let overflow = self.overflowed && !solved && self.bound.is_none();
        self.budget.fault().and(ended).err().or(overflow.then_some(Stop::Overflow))
    }

    pub fn verdict(&mut self, ended: Result<(), Stop>) -> Verdict<S::State, S::Action, S::Cost> {
        match (self.stop(ended, self.solution.is_some()), self.solution.take()) {
            (Some(reason), unproven) => Verdict::Stopped { reason, unproven },
            (None, Some(solution)) => Verdict::Solved(solution),
            (None, None) if self.beyond_bound || self.overflowed => Verdict::BeyondBound,
            (None, None) => Verdict::Unsolvable,
        }
    }

    /// The counters, with the time and memory spent until now.
    pub fn final_stats(&self) -> Stats {
        Stats { peak_bytes: self.budget.peak_bytes(), time: self.budget.elapsed(), ..self.stats }
    }
}
