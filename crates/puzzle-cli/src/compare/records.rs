//! The records that every format is made from: one for a strategy, one for a strategy on a case.

use super::round::Round;
use crate::Puzzle;
use crate::record::{split, time};
use bytesize::ByteSize;
use indicatif::HumanCount;
use search_core::compare::Row;
use search_core::{Cost, StateSpace};
use serde::Serialize;

/// The heading of `cost_ratio` in a table.
pub(super) const COST: &str = "cost ratio";

/// JSON and CSV take a record's fields; tables for people take its cells.
pub(super) trait Record: Serialize {
    fn cells(&self) -> Vec<(&'static str, String)>;
}

#[derive(Serialize)]
pub(super) struct StrategyRecord<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    size: Option<String>,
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
    cost_ratio: Option<f64>,
    unproven: usize,
    tied: bool,
}

impl<'a> StrategyRecord<'a> {
    pub fn all<P: Puzzle>(round: &'a Round<P>) -> impl Iterator<Item = Self> {
        round.results.rows.iter().map(|row| Self {
            size: round.size(),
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
            cost_ratio: row.cost_ratio,
            unproven: row.stopped_with_solution(),
            tied: row.is_tied,
        })
    }
}

impl Record for StrategyRecord<'_> {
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
        let relative = match self.relative {
            _ if self.tied => "tie".to_owned(),
            Some(ratio) => format!("{ratio:.2}×"),
            None => "stopped".to_owned(),
        };
        let cells = [
            ("strategy", self.strategy.to_owned()),
            ("solved", count(self.solved as u64)),
            ("unsolvable", count(self.unsolvable as u64)),
            ("stopped", count(self.stopped as u64)),
            ("time", time(self.seconds)),
            ("spread", spread),
            ("relative", relative),
            (COST, self.cost_ratio.map_or("-".into(), |ratio| format!("{ratio:.3}"))),
            ("expanded", count(self.expanded)),
            ("generated", count(self.generated)),
            ("memory", ByteSize(self.peak_bytes as u64).to_string()),
            ("agrees", agrees.to_owned()),
        ];
        after_size(&self.size, cells)
    }
}

#[derive(Serialize)]
pub(super) struct CaseRecord<'a, C> {
    #[serde(skip_serializing_if = "Option::is_none")]
    size: Option<String>,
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
    /// `quote` makes a user's text safe.
    pub fn new<P: Puzzle<Space: StateSpace<Cost = C>>>(
        round: &Round<P>,
        row: &'a Row<C>,
        place: usize,
        quote: impl Fn(&str) -> String,
    ) -> Self {
        let (outcome, cost, reason) = split(row.cases[place].answer);
        let search_core::Stats { time, expanded, generated, peak_bytes, .. } =
            row.cases[place].stats;
        let (strategy, seconds) = (&row.name, time.as_secs_f64());
        Self {
            size: round.size(),
            case: round.cases.number(place),
            file: quote(round.cases.file(place)),
            title: P::title(&round.cases.spaces[place]).map(quote),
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
    fn cells(&self) -> Vec<(&'static str, String)> {
        let answer = match (self.cost, &self.reason) {
            (Some(cost), _) => crate::Answer::Solved(cost).to_string(),
            (_, Some(reason)) => format!("{}: {reason}", self.outcome),
            _ => self.outcome.to_owned(),
        };
        let cells = [
            ("case", self.case.to_string()),
            ("file", self.file.clone()),
            ("title", self.title.clone().unwrap_or_default()),
            ("strategy", self.strategy.to_owned()),
            ("answer", answer),
            ("time", time(self.seconds)),
            ("expanded", count(self.expanded)),
            ("generated", count(self.generated)),
            ("memory", ByteSize(self.peak_bytes as u64).to_string()),
        ];
        after_size(&self.size, cells)
    }
}

fn after_size<const N: usize>(
    size: &Option<String>,
    cells: [(&'static str, String); N],
) -> Vec<(&'static str, String)> {
    size.iter().map(|size| ("size", size.clone())).chain(cells).collect()
}

fn count(number: u64) -> String {
    HumanCount(number).to_string()
}
