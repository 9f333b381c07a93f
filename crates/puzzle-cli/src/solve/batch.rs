//! A run of cases on its way from the reader, through the workers, to the printer.

use crate::Answer;
use crossbeam_channel::Receiver;
use search_core::{StateSpace, Stats};
use std::convert::Infallible;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock};

/// Workers share a batch and claim its cases one by one, so a hard case holds up no easy ones.
pub(super) struct Batch<S: StateSpace> {
    pub cases: Vec<Case<S>>,
    claimed: AtomicUsize,
    /// Disconnects when the last worker leaves the batch.
    pub finished: Receiver<Infallible>,
}

pub(super) struct Case<S: StateSpace> {
    pub number: u64,
    pub space: S,
    pub reply: OnceLock<Reply<S::Cost>>,
}

pub(super) struct Reply<C> {
    pub answer: Answer<C>,
    pub stats: Stats,
    /// The strategy counts moves, and this solution shows that to differ from the cost.
    pub is_misleading: bool,
    /// The JSON line or the drawing, if one was asked for. The printer takes it.
    pub detail: Mutex<Vec<u8>>,
}

/// What the printer is sent, in the order of the input.
pub(super) enum Message<S: StateSpace> {
    Batch(Arc<Batch<S>>),
    Warning(String),
}

impl<S: StateSpace> Batch<S> {
    pub fn new(cases: Vec<Case<S>>, finished: Receiver<Infallible>) -> Arc<Self> {
        Arc::new(Self { cases, claimed: AtomicUsize::new(0), finished })
    }

    pub fn claim(&self) -> Option<&Case<S>> {
        self.cases.get(self.claimed.fetch_add(1, Relaxed))
    }
}
