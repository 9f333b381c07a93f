//! When a search must give up.

use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::thread::{self, ThreadId};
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

    /// Whether the states of a search on this thread may own `bytes` of heap memory. In a team,
    /// only the [keeper](Team::keeper) may go beyond [`spare_memory`](Self::spare_memory). The
    /// first thread that asks to do so becomes the keeper.
    pub(crate) fn may_own(&self, bytes: usize) -> bool {
        let Some(team) = self.team.as_ref().filter(|team| team.size > 1) else { return true };
        let this = thread::current().id();
        bytes <= self.spare_memory() || *team.keeper.get_or_init(|| this) == this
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
    pub(crate) expanded: AtomicU64,
    keeper: OnceLock<ThreadId>,
}

impl Team {
    /// A team of `size` solvers.
    pub fn new(size: usize) -> Arc<Self> {
        let (size, keeper) = (size.max(1), OnceLock::new());
        Arc::new(Self { size, bytes: AtomicUsize::new(0), expanded: AtomicU64::new(0), keeper })
    }

    /// The one thread on which states may own much heap memory, as states that hold a `Vec` do. It
    /// is the first thread on which they did, and `None` until then.
    ///
    /// An allocator keeps small freed blocks for the thread that freed them. If every thread had
    /// such states in turn, the process could hold the memory limit several times over.
    ///
    /// A search that stopped with [`Stop::Crowded`](crate::Stop::Crowded) has the whole limit if it
    /// runs again while the others wait. Run it on this thread, or on any if there is no keeper.
    pub fn keeper(&self) -> Option<ThreadId> {
        self.keeper.get().copied()
    }

    /// Roughly how many states the team has expanded. Searches report every few thousand.
    pub fn expanded(&self) -> u64 {
        self.expanded.load(Relaxed)
    }
}
