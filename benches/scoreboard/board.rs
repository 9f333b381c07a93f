//! Measures pairs, and prints the table.

use comfy_table::{CellAlignment, Table, presets};
use criterion::{Criterion, SamplingMode};
use std::fmt::Debug;
use std::time::{Duration, Instant};

pub struct Scoreboard {
    criterion: Criterion,
    quick: Option<String>,
    table: Table,
}

impl Scoreboard {
    pub fn new() -> Self {
        let criterion = Criterion::default()
            .sample_size(10)
            .warm_up_time(Duration::from_millis(200))
            .measurement_time(Duration::from_secs(1));
        let mut table = Table::new();
        table.load_style(presets::ASCII_MARKDOWN);
        table.set_header(["Row", "Against", "Ours", "Theirs", "Ratio", "Target"]);
        Self {
            criterion: criterion.configure_from_args(),
            quick: std::env::var("QUICK").ok(),
            table,
        }
    }

    pub fn wants(&self, name: &str) -> bool {
        self.quick.as_ref().is_none_or(|word| name.contains(word))
    }

    /// Times two ways to one answer. `target` is the least ratio of their time to ours.
    pub fn row<T: PartialEq + Debug>(
        &mut self,
        (name, against, target): (&str, &str, Option<f64>),
        ours: &mut dyn FnMut() -> T,
        theirs: &mut dyn FnMut() -> T,
    ) {
        if !self.wants(name) {
            return;
        }
        let (mut expected, mut samples) = (None, [Vec::new(), Vec::new()]);
        let mut time = |side: usize| {
            let started = Instant::now();
            let answer = if side == 0 { ours() } else { theirs() };
            let elapsed = started.elapsed();
            match &expected {
                Some(expected) => assert!(answer == *expected, "{name}: the answers differ"),
                None => expected = Some(answer),
            }
            samples[side].push(elapsed);
            elapsed
        };
        if self.quick.is_some() {
            let (started, mut rounds) = (Instant::now(), 0);
            while rounds == 0 || started.elapsed() < Duration::from_millis(500) {
                time(0);
                time(1);
                rounds += 1;
            }
        } else {
            let mut group = self.criterion.benchmark_group(format!("{name} against {against}"));
            group.sampling_mode(SamplingMode::Flat);
            for (side, label) in ["ours", "theirs"].into_iter().enumerate() {
                group.bench_function(label, |bench| {
                    bench.iter_custom(|runs| (0..runs).map(|_| time(side)).sum())
                });
            }
        }
        if let [Some(ours), Some(theirs)] = samples.map(median) {
            let cells = [ours, theirs].map(|time| format!("{time:.1?}"));
            self.record((name, against, target), cells, theirs.div_duration_f64(ours));
        }
    }

    pub fn record(
        &mut self,
        (name, against, target): (&str, &str, Option<f64>),
        [ours, theirs]: [String; 2],
        ratio: f64,
    ) {
        let verdict = |target| format!("{target}×{}", if ratio < target { ", missed" } else { "" });
        let target = target.map_or(String::new(), verdict);
        self.table.add_row([
            name.to_owned(),
            against.to_owned(),
            ours,
            theirs,
            format!("{ratio:.2}×"),
            target,
        ]);
    }

    /// Adds the geometric mean of the rows whose names start with `prefix`.
    pub fn mean(&mut self, prefix: &str, against: &str, target: f64) {
        let cells = |row: &comfy_table::Row| {
            row.cell_iter().map(comfy_table::Cell::content).collect::<Vec<_>>()
        };
        let rows = self.table.row_iter().map(cells).filter(|cells| cells[0].starts_with(prefix));
        let logs: Vec<f64> = rows
            .filter_map(|cells| cells[4].trim_end_matches('×').parse().ok().map(f64::ln))
            .collect();
        if !logs.is_empty() {
            let mean = (logs.iter().sum::<f64>() / logs.len() as f64).exp();
            self.record(
                (&format!("{prefix} geometric mean"), against, Some(target)),
                Default::default(),
                mean,
            );
        }
    }

    pub fn print(mut self) {
        self.table
            .column_iter_mut()
            .skip(2)
            .take(3)
            .for_each(|column| column.set_cell_alignment(CellAlignment::Right));
        println!("\n{}", self.table);
    }
}

fn median(mut samples: Vec<Duration>) -> Option<Duration> {
    samples.sort();
    samples.get(samples.len().saturating_sub(1) / 2).copied()
}
