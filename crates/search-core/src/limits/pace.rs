//! How far an engine may go between two checks of the limits.
//!
//! A *stride* is the number of expansions between two checks. The clock and the memory each have
//! their own. A stride doubles while it is quick and takes little memory, and else is cut to an
//! eighth.

use super::{Budget, Stop};
use std::time::Duration;

/// The most expansions between two looks at the clock, or at memory.
const LONGEST_STRIDE: u64 = 256;
/// A stride that takes longer, or more memory, than this is too long.
const SLOW: Duration = Duration::from_millis(1);
const HEAVY: usize = 256 << 10;
/// Expansions between two reports to the team.
const REPORT_EVERY: u64 = 4096;

/// Memory is read at counts of expansions that do not depend on the clock, so a search meets its
/// memory limit at the same point on every run.
pub(crate) struct Pace {
    clock_stride: u64,
    clocked_at: Duration,
    memory_stride: u64,
    memory_due: u64,
    reported: u64,
}

impl Pace {
    /// The first strides are short, as an expansion may reach very many states, or huge ones.
    #[inline]
    pub fn new(states_own_memory: bool) -> Self {
        let memory_stride = if states_own_memory { 4 } else { 16 };
        let clocked_at = Duration::ZERO;
        Self { clock_stride: 1, clocked_at, memory_stride, memory_due: memory_stride, reported: 0 }
    }

    /// The count of expansions at which to look next.
    #[inline]
    pub fn next_look(&self, expanded: u64, is_timed: bool) -> u64 {
        self.memory_due.min(if is_timed { expanded + self.clock_stride } else { u64::MAX })
    }

    /// Fails if time is up or the search was cancelled, and reports progress to the team.
    pub fn look(&mut self, expanded: u64, is_timed: bool, budget: &Budget) -> Result<(), Stop> {
        if is_timed {
            let now = budget.elapsed();
            self.clock_stride =
                next_stride(self.clock_stride, now.saturating_sub(self.clocked_at) > SLOW);
            self.clocked_at = now;
        }
        if expanded - self.reported >= REPORT_EVERY {
            budget.report(expanded - std::mem::replace(&mut self.reported, expanded));
        }
        budget.check()
    }

    /// Whether the last look at the clock was after a deadline.
    #[inline]
    pub fn is_past(&self, deadline: Option<Duration>) -> bool {
        deadline.is_some_and(|deadline| self.clocked_at >= deadline)
    }

    #[inline]
    pub fn is_memory_due(&self, expanded: u64) -> bool {
        expanded >= self.memory_due
    }

    /// Notes that memory was read, and had grown by so much.
    #[inline]
    pub fn memory_grew(&mut self, bytes: usize, expanded: u64) {
        self.memory_stride = next_stride(self.memory_stride, bytes > HEAVY);
        self.memory_due = expanded + self.memory_stride;
    }
}

#[inline]
fn next_stride(stride: u64, was_too_long: bool) -> u64 {
    if was_too_long { stride.div_ceil(8) } else { LONGEST_STRIDE.min(stride * 2) }
}
