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
}

impl Team {
    /// A team of `size` solvers.
    pub fn new(size: usize) -> Arc<Self> {
        Arc::new(Self {
            size: size.max(1),
            bytes: AtomicUsize::new(0),
            expanded: AtomicU64::new(0),
        })
    }

    /// Roughly how many states the team has expanded. Searches report every few thousand.
    pub fn expanded(&self) -> u64 {
        self.expanded.load(Relaxed)
    }
}
