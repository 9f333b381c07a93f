//! The records that every format is made from: one for a strategy, one for a strategy on a case.

use super::cases::Cases;
use crate::record::{split, standing, time};
use bytesize::ByteSize;
use indicatif::HumanCount;
use search_core::compare::{Results, Row};
use search_core::{Cost, Summary};
use serde::Serialize;

/// The most disagreements that are spelled out.
const LISTED: usize = 20;

/// JSON and CSV take a record's fields; tables for people take its cells.
pub(super) trait Record: Serialize {
    /// The columns from this one on hold figures.
    const FIRST_FIGURE: usize;

    fn cells(&self) -> Vec<(&'static str, String)>;
}

#[derive(Serialize)]
pub(super) struct StrategyRecord<'a> {
    strategy: &'a str,
    solved: usize,
    unsolvable: usize,
    stopped: usize,
    seconds: f64,
    min_seconds: f64,
    max_seconds: f64,
    runs: usize,
    relative: Option<f64>,
    expanded: u64,
    generated: u64,
    peak_bytes: usize,
    agrees: Option<bool>,
    fewest_moves: bool,
}

impl<'a, C: Cost> From<&'a Row<C>> for StrategyRecord<'a> {
    fn from(row: &'a Row<C>) -> Self {
        Self {
            strategy: &row.name,
            solved: row.solved,
            unsolvable: row.unsolvable,
            stopped: row.stopped,
            seconds: row.median().as_secs_f64(),
            min_seconds: row.passes[0].as_secs_f64(),
            max_seconds: row.passes[row.passes.len() - 1].as_secs_f64(),
            runs: row.passes.len(),
            relative: row.relative,
            expanded: row.stats.expanded,
            generated: row.stats.generated,
            peak_bytes: row.stats.peak_bytes,
            agrees: row.agrees,
            fewest_moves: row.fewest_moves,
        }
    }
}

impl Record for StrategyRecord<'_> {
    const FIRST_FIGURE: usize = 1;

    fn cells(&self) -> Vec<(&'static str, String)> {
        let half_range = (self.max_seconds - self.min_seconds) / 2.0 / self.seconds.max(1e-9);
        let spread =
            if self.runs > 1 { format!("±{:.0}%", 100.0 * half_range) } else { "1 run".into() };
        let agrees = match self.agrees {
            _ if self.fewest_moves => "fewest moves",
            Some(true) => "yes",
            Some(false) => "NO",
            None => "-",
        };
        vec![
            ("strategy", self.strategy.to_owned()),
            ("solved", count(self.solved as u64)),
            ("unsolvable", count(self.unsolvable as u64)),
            ("stopped", count(self.stopped as u64)),
            ("time", time(self.seconds)),
            ("spread", spread),
            ("relative", self.relative.map_or("stopped".into(), |ratio| format!("{ratio:.2}×"))),
            ("expanded", count(self.expanded)),
            ("generated", count(self.generated)),
            ("memory", ByteSize(self.peak_bytes as u64).to_string()),
            ("agrees", agrees.to_owned()),
        ]
    }
}

#[derive(Serialize)]
pub(super) struct CaseRecord<'a, C> {
    case: u64,
    file: String,
    title: Option<String>,
    strategy: &'a str,
    outcome: &'static str,
    cost: Option<C>,
    reason: Option<String>,
    seconds: f64,
    expanded: u64,
    generated: u64,
    peak_bytes: usize,
}

impl<'a, C: Cost> CaseRecord<'a, C> {
    pub fn new(
        row: &'a Row<C>,
        place: usize,
        case: u64,
        file: String,
        title: Option<String>,
    ) -> Self {
        let (outcome, cost, reason) = split(row.cases[place].answer);
        let search_core::Stats { time, expanded, generated, peak_bytes, .. } =
            row.cases[place].stats;
        let (strategy, seconds) = (&row.name, time.as_secs_f64());
        Self {
            case,
            file,
            title,
            strategy,
            outcome,
            cost,
            reason,
            seconds,
            expanded,
            generated,
            peak_bytes,
        }
    }
}

impl<C: Cost + Serialize> Record for CaseRecord<'_, C> {
    const FIRST_FIGURE: usize = 4;

    fn cells(&self) -> Vec<(&'static str, String)> {
        let answer = match (self.cost, &self.reason) {
            (Some(cost), _) => crate::Answer::Solved(cost).to_string(),
            (_, Some(reason)) => format!("{}: {reason}", self.outcome),
            _ => self.outcome.to_owned(),
        };
        vec![
            ("case", self.case.to_string()),
            ("file", self.file.clone()),
            ("title", self.title.clone().unwrap_or_default()),
            ("strategy", self.strategy.to_owned()),
            ("answer", answer),
            ("time", time(self.seconds)),
            ("expanded", count(self.expanded)),
            ("generated", count(self.generated)),
            ("memory", ByteSize(self.peak_bytes as u64).to_string()),
        ]
    }
}

fn count(number: u64) -> String {
    HumanCount(number).to_string()
}

/// An answer, with what else is claimed if it is not proved.
fn claims<C: Cost>(summary: &Summary<C>) -> String {
    let unproven =
        summary.best_cost.filter(|_| matches!(summary.answer, crate::Answer::Stopped(_)));
    match standing(unproven, summary.lower_bound).filter(|_| !summary.is_optimal()) {
        Some(standing) => format!("{} ({standing})", summary.answer),
        None => summary.answer.to_string(),
    }
}

/// A sentence for each case on which some strategy did not keep its guarantee.
pub(super) fn disagreements<C: Cost, S>(results: &Results<C>, cases: &Cases<S>) -> Vec<String> {
    let sentence = |&place: &usize| {
        let rows = results.rows.iter().filter(|row| !row.fewest_moves);
        let answers: Vec<_> =
            rows.map(|row| format!("{} {}", row.name, claims(&row.cases[place]))).collect();
        format!("Strategies disagree on case {}: {}.", cases.number(place), answers.join(", "))
    };
    let more = results.disagreements.len().checked_sub(LISTED).filter(|&more| more > 0);
    let more = more.map(|more| format!("They disagree on {more} more."));
    results.disagreements.iter().take(LISTED).map(sentence).chain(more).collect()
}
