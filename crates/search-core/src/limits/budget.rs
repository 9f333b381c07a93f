//! The time and memory that one search has spent.

use super::{Limits, Stop};
use bytemuck::Zeroable;
use std::cell::Cell;
use std::sync::LazyLock;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

/// A search adds its memory to its team's total only after growing by this much, so that small
/// searches never touch shared state.
const LUMP: usize = 256 << 10;
/// An allocator may take address space in steps this big, however little it is asked for.
const HEADROOM: usize = 64 << 20;

/// The time and memory that one search has spent, measured against its [`Limits`].
/// [`prepare`](crate::StateSpace::prepare) is given one, so that the tables of a heuristic count
/// toward the search.
#[derive(Debug)]
pub struct Budget<'a> {
    pub(crate) limits: &'a Limits,
    started: Cell<Instant>,
    bytes: Cell<usize>,
    peak_bytes: Cell<usize>,
    team_bytes: Cell<usize>,
    was_refused: Cell<bool>,
}

impl<'a> Budget<'a> {
    /// Starts the clock, with no memory charged. Use it to prepare a heuristic outside any search.
    #[inline]
    pub fn new(limits: &'a Limits) -> Self {
        let (bytes, peak_bytes, team_bytes, was_refused) = Default::default();
        Self {
            limits,
            started: Cell::new(Instant::now()),
            bytes,
            peak_bytes,
            team_bytes,
            was_refused,
        }
    }

    /// A budget with no limits, for work such as rebuilding a path that must not be lost.
    pub(crate) fn unlimited() -> Budget<'static> {
        static NONE: LazyLock<Limits> = LazyLock::new(Limits::default);
        Budget::new(&NONE)
    }

    /// Fails if time is up or the search was cancelled. Call it every millisecond or so.
    #[inline]
    pub fn check(&self) -> Result<(), Stop> {
        if self.limits.is_cancelled() {
            Err(Stop::Cancelled)
        } else if self.limits.timeout.is_some_and(|timeout| self.elapsed() >= timeout) {
            Err(Stop::Timeout)
        } else {
            Ok(())
        }
    }

    /// A table of `len` zeros, charged to the search. Pages that stay untouched cost no time.
    pub fn table<T: Zeroable>(&self, len: usize) -> Result<Vec<T>, Stop> {
        self.charge(len.saturating_mul(size_of::<T>()))?;
        bytemuck::try_zeroed_vec(len).map_err(|()| Stop::Memory)
    }

    /// An empty vector with room for `len` items, charged to the search.
    pub(crate) fn vec<T>(&self, len: usize) -> Result<Vec<T>, Stop> {
        self.charge(len.saturating_mul(size_of::<T>()))?;
        let mut items = Vec::new();
        items.try_reserve_exact(len).map_err(|_| Stop::Memory)?;
        Ok(items)
    }

    /// Counts `bytes` more as in use, or fails if that would exceed the memory limit.
    #[inline]
    pub(crate) fn charge(&self, bytes: usize) -> Result<(), Stop> {
        if bytes > self.bytes_left() {
            self.was_refused.set(true);
            return Err(Stop::Memory);
        }
        let total = self.bytes.get() + bytes;
        if total > self.team_bytes.get() + LUMP {
            self.draw_from_team(total).inspect_err(|_| self.was_refused.set(true))?;
        }
        self.bytes.set(total);
        self.peak_bytes.set(self.peak_bytes.get().max(total));
        Ok(())
    }

    /// Checks that the heap memory which states own may go on growing, now that it has grown by
    /// `more`, to `owned`.
    ///
    /// The space allocates that memory itself, and the process would abort if the system refused
    /// it. So once in every [`LUMP`] this makes a trial allocation, to see that plenty is left.
    pub(super) fn vet_owned(&self, owned: usize, more: usize) -> Result<(), Stop> {
        if owned % LUMP < more {
            if !self.limits.may_own(owned) {
                return Err(Stop::Crowded);
            }
            let mut probe = Vec::<u8>::new();
            probe.try_reserve_exact(HEADROOM).map_err(|_| Stop::Memory)?;
            std::hint::black_box(probe);
        }
        Ok(())
    }

    /// Raises this search's share of the team's memory to `total`, if the others leave room for it.
    fn draw_from_team(&self, total: usize) -> Result<(), Stop> {
        let (Some(team), Some(limit)) = (&self.limits.team, self.limits.max_memory) else {
            return Ok(());
        };
        let more = total - self.team_bytes.get();
        let fits = |held: usize| held.checked_add(more).filter(|&held| held <= limit);
        team.bytes.fetch_update(Relaxed, Relaxed, fits).map_err(|_| Stop::Crowded)?;
        self.team_bytes.set(total);
        Ok(())
    }

    #[inline]
    pub(crate) fn refund(&self, bytes: usize) {
        self.bytes.set(self.bytes.get() - bytes);
    }

    /// Tells the team of so many more expansions.
    pub(crate) fn report(&self, expanded: u64) {
        if let Some(team) = &self.limits.team {
            team.expanded.fetch_add(expanded, Relaxed);
        }
    }

    /// The memory that is charged now.
    pub fn bytes(&self) -> usize {
        self.bytes.get()
    }

    /// Gives back all that was charged.
    pub(crate) fn refund_all(&self) {
        self.bytes.set(0);
    }

    /// Whether the search took so little memory that a solver may keep it for the next.
    #[inline]
    pub(crate) fn was_modest(&self) -> bool {
        !self.was_refused.get() && self.peak_bytes() <= self.limits.spare_memory()
    }

    #[inline]
    fn bytes_left(&self) -> usize {
        self.limits.max_memory.unwrap_or(usize::MAX) - self.bytes.get()
    }

    /// The most memory that has been charged at once.
    #[inline]
    pub fn peak_bytes(&self) -> usize {
        self.peak_bytes.get()
    }

    #[inline]
    pub(crate) fn elapsed(&self) -> Duration {
        self.started.get().elapsed()
    }

    /// Sets the clock back to when the search was paused.
    pub(crate) fn resume_at(&self, elapsed: Duration) {
        self.started.set(Instant::now() - elapsed);
    }
}

impl Drop for Budget<'_> {
    #[inline]
    fn drop(&mut self) {
        if let (Some(team), held @ 1..) = (&self.limits.team, self.team_bytes.get()) {
            team.bytes.fetch_sub(held, Relaxed);
        }
    }
}
