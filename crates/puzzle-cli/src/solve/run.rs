//! The state that all threads of a run share.

use super::args::SolveArgs;
use crate::set_up::Shelf;
use search_core::Limits;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// What the threads of a run share.
pub(super) struct Run {
    pub args: SolveArgs,
    pub limits: Limits,
    pub threads: usize,
    pub shelf: Shelf,
    /// The idle threads that each busy one may call on.
    pub helpers: AtomicUsize,
    /// The cases that were *crowded out*, which is to be refused memory because of the other
    /// searches, and have yet to be run again alone.
    pub crowded: AtomicUsize,
    /// The bytes of JSON or drawings that wait to be printed.
    pub unprinted: AtomicUsize,
}

impl Run {
    /// The most bytes that waiting boards may take, and likewise unprinted replies. They are charged
    /// to no search, so it is a small share of the memory limit.
    pub fn allowance(&self) -> usize {
        self.args.limits.memory() / 32
    }

    pub fn may_start(&self) -> bool {
        self.unprinted.load(Relaxed) <= self.allowance()
            && self.crowded.load(Relaxed) == 0
            && !self.limits.is_cancelled()
    }
}
