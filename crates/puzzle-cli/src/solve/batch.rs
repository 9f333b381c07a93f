//! A run of cases on its way from the reader, through the workers, to the printer.

use search_core::{StateSpace, Summary};
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};

/// Workers share a batch and claim its cases one by one, so a hard case holds up no easy ones.
pub(super) struct Batch<S: StateSpace> {
    pub cases: Vec<Case<S>>,
    /// The bytes of text that the cases came from.
    pub bytes: usize,
    /// What to say after their answers.
    pub warning: Option<String>,
    /// For each case that is taking long, its number and what is known of its cost.
    pub standings: Mutex<BTreeMap<u64, String>>,
    claimed: AtomicUsize,
}

pub(super) struct Case<S: StateSpace> {
    pub number: u64,
    pub space: S,
    /// The error is the message of a panic.
    pub reply: OnceLock<Result<Reply<S::Cost>, String>>,
}

pub(super) struct Reply<C> {
    pub summary: Summary<C>,
    /// The JSON line or the drawing, if one was asked for. The printer takes it.
    pub detail: Mutex<Vec<u8>>,
}

impl<S: StateSpace> Batch<S> {
    pub fn new(room: usize) -> Self {
        Self {
            cases: Vec::with_capacity(room),
            bytes: 0,
            warning: None,
            standings: Mutex::default(),
            claimed: 0.into(),
        }
    }

    /// The name of a case, and what is known of its cost, for the line of progress.
    pub fn describe(&self, place: usize) -> (String, Option<String>) {
        let number = self.cases[place].number;
        (
            format!("case {number}"),
            self.standings.lock().expect("no holder panics").get(&number).cloned(),
        )
    }

    /// The place of the next case that nobody has claimed.
    pub fn claim(&self) -> Option<usize> {
        Some(self.claimed.fetch_add(1, Relaxed)).filter(|&place| place < self.cases.len())
    }
}
