//! The self-contained page: the files in `page/`, and the results as JSON (see `page/data.d.ts`).

use super::CompareArgs;
use super::cases::Cases;
use super::records::StrategyRecord;
use super::replay::{self, CaseReplay};
use crate::Puzzle;
use crate::failure::Failure;
use crate::puzzle::CostOf;
use search_core::Limits;
use search_core::compare::Results;
use search_grid::printable;
use serde::Serialize;
use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

const BEFORE_DATA: &str = concat!(
    "<!doctype html><html lang=\"en\"><meta charset=\"utf-8\">",
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">",
    "<link rel=\"icon\" href=\"data:,\"><title>Strategies compared</title><style>",
    include_str!("../../page/page.css"),
    "</style>",
    include_str!("../../page/body.html"),
    "<script id=\"data\" type=\"application/json\">",
);

const AFTER_DATA: &str = concat!(
    "</script><script type=\"module\">",
    include_str!("../../page/format.js"),
    include_str!("../../page/charts.js"),
    include_str!("../../page/board.js"),
    include_str!("../../page/replay.js"),
    include_str!("../../page/main.js"),
    "</script></html>\n",
);

const MOST_SOURCES: usize = 12;

/// Opens the page's file before the long part of the run, so that a bad path is told at once.
/// It replaces only another page: a slip on the command line must not destroy an input.
pub(super) fn create(path: &Path) -> Result<File, Failure> {
    let refuse = |why: String| {
        Failure::Other(format!("cannot write {}: {why}", printable(&path.to_string_lossy())))
    };
    const PAGE: &[u8] = b"<!doctype html";
    let mut start = Vec::new();
    if path.is_file() {
        let read =
            File::open(path).and_then(|file| file.take(PAGE.len() as u64).read_to_end(&mut start));
        read.map_err(|error| refuse(error.to_string()))?;
    }
    if !start.is_empty() && !start.eq_ignore_ascii_case(PAGE) {
        return Err(refuse("it exists, and is not a web page".to_owned()));
    }
    File::create(path).map_err(|error| refuse(error.to_string()))
}

#[derive(Serialize)]
struct Data<'a, C> {
    puzzle: &'a str,
    sources: Vec<String>,
    case_count: usize,
    budget_seconds: f64,
    notes: Vec<String>,
    disagreements: &'a [String],
    strategies: Vec<StrategyRecord<'a>>,
    cases: Vec<CaseReplay<C>>,
}

/// A finished comparison.
pub(super) struct Report<'a, P: Puzzle> {
    pub args: &'a CompareArgs,
    pub cases: &'a Cases<P::Space>,
    pub results: &'a Results<CostOf<P>>,
    pub limits: &'a Limits,
    /// What there is to say of the shared tables.
    pub set_up: &'a [String],
}

impl<P: Puzzle> Report<'_, P> {
    pub fn write(&self, disagreements: &[String], mut file: File) -> Result<(), Failure> {
        let (replays, case_count) = (replay::record(self), self.cases.spaces.len());
        let files = &self.cases.files;
        let more =
            (files.len() > MOST_SOURCES).then(|| format!("{} more", files.len() - MOST_SOURCES));
        let note = (replays.len() < case_count).then(|| {
            format!("The replays are a sample: {} of the {case_count} cases.", replays.len())
        });
        let glimpsed = self.results.rows.iter().any(|row| row.stopped > 0).then(|| {
            let glimpse = replay::GLIMPSE;
            format!("Where a strategy was stopped, its replay is a new try of up to {glimpse:?}.")
        });
        let command = P::command();
        let data = Data {
            puzzle: command.get_name(),
            sources: files
                .iter()
                .take(MOST_SOURCES)
                .map(|(name, _)| name.clone())
                .chain(more)
                .collect(),
            case_count,
            budget_seconds: self.args.budget.as_secs_f64(),
            notes: note.into_iter().chain(glimpsed).chain(self.set_up.iter().cloned()).collect(),
            disagreements,
            strategies: self.results.rows.iter().map(StrategyRecord::from).collect(),
            cases: replays,
        };
        // With no `<` in the data, no title can end its script element.
        let data = serde_json::to_string(&data).expect("it is plain data").replace('<', "\\u003c");
        Ok(write!(file, "{BEFORE_DATA}{data}{AFTER_DATA}")?)
    }
}
