//! The time and memory that one search has spent.

use crate::{Limits, Stop};
use bytemuck::Zeroable;
use std::cell::Cell;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

/// A team is told of memory in lumps this big, so that small searches never touch shared state.
const LUMP: usize = 256 << 10;
/// An allocator may take address space in steps this big, however little it is asked for.
const HEADROOM: usize = 64 << 20;

/// The running account of one search, which [`prepare`](crate::StateSpace::prepare) spends from.
#[derive(Debug)]
pub struct Budget<'a> {
    pub(crate) limits: &'a Limits,
    started: Instant,
    bytes: Cell<usize>,
    peak_bytes: Cell<usize>,
    team_bytes: Cell<usize>,
    owned_bytes: Cell<usize>,
    /// A successor callback cannot return an error, so it leaves one here for the engine's loop.
    fault: Cell<Option<Stop>>,
    /// The count of expansions at which that loop next looks here.
    pub(crate) next_poll: Cell<u64>,
}

impl<'a> Budget<'a> {
    /// Opens an account, to prepare a heuristic outside any search.
    #[inline]
    pub fn new(limits: &'a Limits) -> Self {
        let zero = || Cell::new(0);
        let (started, fault) = (Instant::now(), Cell::new(None));
        Self {
            limits,
            started,
            bytes: zero(),
            peak_bytes: zero(),
            team_bytes: zero(),
            owned_bytes: zero(),
            fault,
            next_poll: Cell::new(0),
        }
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
        zeroed(len)
    }

    /// An empty vector with room for `len` items, charged to the search.
    pub(crate) fn vec<T>(&self, len: usize) -> Result<Vec<T>, Stop> {
        self.charge(len.saturating_mul(size_of::<T>()))?;
        let mut items = Vec::new();
        items.try_reserve_exact(len).map_err(|_| Stop::Memory)?;
        Ok(items)
    }

    #[inline]
    pub(crate) fn charge(&self, bytes: usize) -> Result<(), Stop> {
        if bytes > self.bytes_left() {
            return Err(Stop::Memory);
        }
        let total = self.bytes.get() + bytes;
        if total > self.team_bytes.get() + LUMP {
            self.draw_from_team(total)?;
        }
        self.bytes.set(total);
        self.peak_bytes.set(self.peak_bytes.get().max(total));
        Ok(())
    }

    /// Charges heap memory that a state owns. The space allocates it, and would abort if it were
    /// refused, so every lump this makes sure that the system still has plenty.
    #[inline]
    pub(crate) fn charge_owned(&self, bytes: usize) -> Result<(), Stop> {
        self.charge(bytes)?;
        self.owned_bytes.update(|owned| owned + bytes);
        if self.owned_bytes.get() % LUMP < bytes {
            if !self.limits.may_own(self.owned_bytes.get()) {
                return Err(Stop::Crowded);
            }
            let mut probe = Vec::<u8>::new();
            probe.try_reserve_exact(HEADROOM).map_err(|_| Stop::Memory)?;
            std::hint::black_box(probe);
        }
        Ok(())
    }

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

    /// Takes back what a failed attempt charged since `bytes_left` was read, and its fault.
    pub(crate) fn rewind(&self, bytes_left: usize) {
        self.refund(bytes_left - self.bytes_left());
        self.fault.set(None);
        self.next_poll.set(0);
    }

    #[inline]
    pub(crate) fn bytes_left(&self) -> usize {
        self.limits.max_memory.unwrap_or(usize::MAX) - self.bytes.get()
    }

    #[inline]
    pub(crate) fn peak_bytes(&self) -> usize {
        self.peak_bytes.get()
    }

    #[inline]
    pub(crate) fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    /// Stops the search before its next expansion.
    #[cold]
    pub(crate) fn fail(&self, reason: Stop) {
        self.fault.set(self.fault.get().or(Some(reason)));
        self.next_poll.set(0);
    }

    /// The value, or `None` after passing the error to [`fail`](Self::fail).
    #[inline]
    pub(crate) fn or_fail<T>(&self, result: Result<T, Stop>) -> Option<T> {
        result.map_err(|reason| self.fail(reason)).ok()
    }

    #[inline]
    pub(crate) fn fault(&self) -> Result<(), Stop> {
        self.fault.get().map_or(Ok(()), Err)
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

/// Allocates zeros lazily, and without aborting if the system refuses.
pub(crate) fn zeroed<T: Zeroable>(len: usize) -> Result<Vec<T>, Stop> {
    bytemuck::try_zeroed_vec(len).map_err(|()| Stop::Memory)
}
