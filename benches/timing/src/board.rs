//! Times solvers in turn, and prints the table.

use comfy_table::{CellAlignment, Table, presets};
use std::fmt::Debug;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use wait4::Wait4;

/// A row's name, what we are set against, and the least ratio that we aim for.
pub type Row<'a> = (&'a str, &'a str, Option<f64>);

/// The rows measured so far.
pub struct Scoreboard {
    /// Only the rows whose names hold this are measured.
    word: String,
    /// A row takes at least so many rounds, and so much time.
    effort: (usize, Duration),
    table: Table,
    ratios: Vec<(String, f64)>,
}

impl Scoreboard {
    /// Under `cargo bench` it measures well, or roughly if `QUICK` is set, and then only the rows
    /// that hold the word in `QUICK`. Under `cargo test` each row runs once.
    pub fn from_env() -> Self {
        let quick = std::env::var("QUICK").ok();
        let effort = match quick {
            Some(_) => (1, Duration::from_millis(400)),
            None if std::env::args().any(|arg| arg == "--bench") => (3, Duration::from_secs(1)),
            None => (1, Duration::ZERO),
        };
        let mut table = Table::new();
        table.load_style(presets::ASCII_MARKDOWN);
        table.set_header(["Row", "Against", "Ours", "Theirs", "Ratio", "Target"]);
        Self { word: quick.unwrap_or_default(), effort, table, ratios: Vec::new() }
    }

    /// Whether a row of this name is to be measured.
    pub fn wants(&self, name: &str) -> bool {
        name.contains(&self.word)
    }

    /// Whether it is measuring in earnest, and not just seeing that every row runs.
    pub fn is_thorough(&self) -> bool {
        !self.effort.1.is_zero()
    }

    /// The median time of each way to one answer. They take turns, so that noise falls on all alike.
    pub fn time<T: PartialEq + Debug>(
        &self,
        name: &str,
        ways: &mut [&mut dyn FnMut() -> T],
    ) -> Vec<Duration> {
        let (begun, mut expected, mut samples) =
            (Instant::now(), None, vec![Vec::new(); ways.len()]);
        while samples[0].len() < self.effort.0 || begun.elapsed() < self.effort.1 {
            for (way, times) in ways.iter_mut().zip(&mut samples) {
                let started = Instant::now();
                let answer = way();
                times.push(started.elapsed());
                match &expected {
                    Some(expected) => assert!(answer == *expected, "{name}: the answers differ"),
                    None => expected = Some(answer),
                }
            }
        }
        samples.iter_mut().for_each(|times| times.sort());
        samples.iter().map(|times| times[(times.len() - 1) / 2]).collect()
    }

    /// Times two ways to one answer.
    pub fn row<T: PartialEq + Debug>(
        &mut self,
        row: Row,
        ours: &mut dyn FnMut() -> T,
        theirs: &mut dyn FnMut() -> T,
    ) {
        if self.wants(row.0) {
            let times = self.time(row.0, &mut [ours, theirs]);
            self.record_times(row, times[0], times[1]);
        }
    }

    /// Adds a row of two times.
    pub fn record_times(&mut self, row: Row, ours: Duration, theirs: Duration) {
        self.record(
            row,
            [ours, theirs].map(|time| format!("{time:.1?}")),
            theirs.div_duration_f64(ours),
        );
    }

    /// Adds a row of two sizes.
    pub fn record_bytes(&mut self, row: Row, ours: u64, theirs: u64) {
        let cells =
            [ours, theirs].map(|bytes| format!("{:.1} MiB", bytes as f64 / f64::from(1 << 20)));
        self.record(row, cells, theirs as f64 / ours as f64);
    }

    /// Adds a row of two counts or costs, of which less is better.
    pub fn record_amounts(&mut self, row: Row, ours: u64, theirs: u64) {
        self.record(
            row,
            [ours, theirs].map(|amount| amount.to_string()),
            theirs as f64 / ours as f64,
        );
    }

    /// Adds the geometric mean of the rows whose names start with `prefix`.
    pub fn mean(&mut self, prefix: &str, against: &str, target: f64) {
        let rows = self.ratios.iter().filter(|(name, _)| name.starts_with(prefix));
        let logs: Vec<f64> = rows.map(|(_, ratio)| ratio.ln()).collect();
        if !logs.is_empty() {
            let mean = (logs.iter().sum::<f64>() / logs.len() as f64).exp();
            self.record(
                (&format!("{prefix} geometric mean"), against, Some(target)),
                Default::default(),
                mean,
            );
        }
    }

    /// Prints the table, in Markdown.
    pub fn print(mut self) {
        let figures = self.table.column_iter_mut().skip(2).take(3);
        figures.for_each(|column| column.set_cell_alignment(CellAlignment::Right));
        println!("\n{}", self.table);
    }

    fn record(&mut self, (name, against, target): Row, [ours, theirs]: [String; 2], ratio: f64) {
        let verdict = |target| format!("{target}×{}", if ratio < target { ", missed" } else { "" });
        let target = target.map_or(String::new(), verdict);
        self.table.add_row([name, against, &ours, &theirs, &format!("{ratio:.2}×"), &target]);
        self.ratios.push((name.to_owned(), ratio));
    }
}

/// The most memory that a command holds. A child starts at its parent's peak, so ask this first.
pub fn peak_memory(command: &mut Command) -> u64 {
    let usage = command.stdout(Stdio::null()).spawn().and_then(|mut child| child.wait4());
    let usage = usage.expect("run `cargo build --release` first");
    assert!(usage.status.success(), "{command:?} failed");
    usage.rusage.maxrss
}
