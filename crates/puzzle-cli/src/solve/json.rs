//! The object that `--json` prints for a case.

use crate::Puzzle;
use crate::record::{StatsRecord, split};
use search_core::OutcomeOf;
use serde::{Serialize, Serializer};
use std::fmt::Display;

#[derive(Serialize)]
#[serde(bound = "C: Serialize, A: Display")]
struct Line<'a, A, C> {
    case: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<&'a str>,
    outcome: &'static str,
    cost: Option<C>,
    actions: Option<Names<'a, A>>,
    lower_bound: Option<C>,
    optimal: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unproven_cost: Option<C>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unproven_actions: Option<Names<'a, A>>,
    stats: StatsRecord,
}

struct Names<'a, A>(&'a [A]);
struct Name<'a, A>(&'a A);

impl<A: Display> Serialize for Names<'_, A> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(Name))
    }
}

impl<A: Display> Serialize for Name<'_, A> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self.0)
    }
}

pub(super) fn line<P: Puzzle>(
    case: u64,
    space: &P::Space,
    result: &OutcomeOf<P::Space>,
) -> Vec<u8> {
    let (outcome, cost, reason) = split(result.into());
    let unproven = result.stopped().and(result.best());
    let line = Line {
        case,
        title: P::title(space),
        outcome,
        cost,
        actions: result.solution().map(|solution| Names(&solution.actions)),
        lower_bound: result.lower_bound,
        optimal: result.is_optimal(),
        reason,
        unproven_cost: unproven.map(|best| best.cost),
        unproven_actions: unproven.map(|best| Names(&best.actions)),
        stats: result.stats.into(),
    };
    let mut text = serde_json::to_vec(&line).expect("a line is plain data");
    text.push(b'\n');
    text
}
