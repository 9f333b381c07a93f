//! Answers and statistics as they are published, to programs and to people.

use crate::Answer;
use bytesize::ByteSize;
use indicatif::HumanCount;
use search_core::{Cost, Stats};
use serde::Serialize;
use std::fmt;
use std::time::Duration;

/// An answer as the three fields `outcome`, `cost` and `reason`.
pub(crate) fn split<C>(answer: Answer<C>) -> (&'static str, Option<C>, Option<String>) {
    match answer {
        Answer::Solved(cost) => ("solved", Some(cost), None),
        Answer::Unsolvable => ("unsolvable", None, None),
        Answer::Stopped(reason) => ("stopped", None, Some(reason.to_string())),
    }
}

/// A case's *standing*: the best cost found and the lower bound, in words, if either says anything.
pub(crate) fn standing<C: Cost>(best: Option<C>, lower_bound: Option<C>) -> Option<String> {
    match (best.map(Answer::Solved), Answer::Solved(lower_bound?)) {
        (Some(best), bound) => Some(format!("best cost {best}, lower bound {bound}")),
        (None, bound) => (lower_bound > Some(C::ZERO)).then(|| format!("lower bound {bound}")),
    }
}

#[derive(Serialize)]
pub(crate) struct StatsRecord {
    expanded: u64,
    generated: u64,
    duplicates: u64,
    reopened: u64,
    peak_frontier: usize,
    peak_bytes: usize,
    seconds: f64,
}

impl From<Stats> for StatsRecord {
    fn from(stats: Stats) -> Self {
        let Stats { expanded, generated, duplicates, reopened, peak_frontier, peak_bytes, time } =
            stats;
        let seconds = time.as_secs_f64();
        Self { expanded, generated, duplicates, reopened, peak_frontier, peak_bytes, seconds }
    }
}

impl fmt::Display for StatsRecord {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            out,
            "expanded {}, generated {}, duplicates {}, reopened {}, peak frontier {}, \
             peak memory {}, time {}",
            HumanCount(self.expanded),
            HumanCount(self.generated),
            HumanCount(self.duplicates),
            HumanCount(self.reopened),
            HumanCount(self.peak_frontier as u64),
            ByteSize(self.peak_bytes as u64),
            time(self.seconds),
        )
    }
}

pub(crate) fn time(seconds: f64) -> String {
    format!("{:.1?}", Duration::from_secs_f64(seconds))
}
