//! When a search must give up.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

/// Limits on each search. There are none by default.
#[derive(Clone, Debug, Default)]
pub struct Limits {
    /// The wall-clock time that a search may take, its heuristic's preparation included.
    pub timeout: Option<Duration>,
    /// The states that a search may expand. Preparing its heuristic uses none of them.
    pub max_expanded: Option<u64>,
    /// The bytes that the engine's and the heuristic's tables may take.
    pub max_memory: Option<usize>,
    /// Set this flag, from any thread, to stop the search.
    pub cancel: Option<Arc<AtomicBool>>,
    /// The searches on other threads with which this one shares `max_memory`.
    pub team: Option<Arc<Team>>,
}

impl Limits {
    /// Whether the cancel flag has been set.
    #[inline]
    pub fn is_cancelled(&self) -> bool {
        self.cancel.as_ref().is_some_and(|flag| flag.load(Relaxed))
    }

    /// The most heap memory that a search's states may own. An allocator keeps small blocks for
    /// the thread that freed them, so in a team this is memory kept, and gets the same small part.
    pub(crate) fn owned_memory(&self) -> usize {
        let has_company = self.team.as_ref().is_some_and(|team| team.size > 1);
        if has_company { self.spare_memory() } else { usize::MAX }
    }

    /// The most memory that a solver keeps for its next search. Kept memory is charged to no
    /// search, so it has to be a small part of the limit.
    pub(crate) fn spare_memory(&self) -> usize {
        let solvers = self.team.as_ref().map_or(1, |team| team.size);
        self.max_memory.map_or(usize::MAX, |limit| limit / 16 / solvers)
    }
}

/// Searches that run at the same time, share one memory limit and report their progress together.
#[derive(Debug)]
pub struct Team {
    size: usize,
    pub(crate) bytes: AtomicUsize,
    pub(crate) expanded: Arc<AtomicU64>,
}

impl Team {
    /// A team of `size` solvers.
    pub fn new(size: usize) -> Arc<Self> {
        Arc::new(Self { size: size.max(1), bytes: AtomicUsize::new(0), expanded: Arc::default() })
    }

    /// A team of one that reports progress with this one, for a search that was
    /// [crowded out](crate::Stop::Crowded) to run in while the others wait.
    pub fn solo(&self) -> Arc<Self> {
        Arc::new(Self { size: 1, bytes: AtomicUsize::new(0), expanded: Arc::clone(&self.expanded) })
    }

    /// Roughly how many states the team has expanded. Searches report every few thousand.
    pub fn expanded(&self) -> u64 {
        self.expanded.load(Relaxed)
    }
}
