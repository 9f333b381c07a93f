//! The self-contained page: the files in `page/`, and the results as JSON (see `page/data.d.ts`).

mod film;
mod json;
mod looks;
mod replay;
mod run;
mod sampler;

use super::args::CompareArgs;
use super::findings;
use super::records::StrategyRecord;
use super::round::Round;
use crate::Puzzle;
use crate::failure::Failure;
use json::json;
use replay::RecordedCase;
use search_grid::printable;
use serde::Serialize;
use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

const BEFORE_DATA: &str = concat!(
    "<!doctype html><html lang=\"en\"><meta charset=\"utf-8\">",
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">",
    "<link rel=\"icon\" href=\"data:,\"><title>Strategies compared</title><style>",
    include_str!("../../../page/page.css"),
    include_str!("../../../page/replay.css"),
    "</style>",
    include_str!("../../../page/body.html"),
    "<script id=\"data\" type=\"application/json\">",
);

const AFTER_DATA: &str = concat!(
    "</script><script type=\"module\">",
    include_str!("../../../page/format.js"),
    include_str!("../../../page/plot.js"),
    include_str!("../../../page/charts.js"),
    include_str!("../../../page/trends.js"),
    include_str!("../../../page/table.js"),
    include_str!("../../../page/palette.js"),
    include_str!("../../../page/board.js"),
    include_str!("../../../page/heat.js"),
    include_str!("../../../page/film.js"),
    include_str!("../../../page/panel.js"),
    include_str!("../../../page/searches.js"),
    include_str!("../../../page/player.js"),
    include_str!("../../../page/transport.js"),
    include_str!("../../../page/replay.js"),
    include_str!("../../../page/main.js"),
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
struct Data<'a> {
    puzzle: &'a str,
    sources: Vec<String>,
    budget_seconds: f64,
    findings: Vec<String>,
    agreement: String,
    stops: Vec<String>,
    disagreements: Vec<String>,
    notes: Vec<String>,
    strategies: Vec<&'a str>,
    rounds: Vec<RoundRecord<'a>>,
    cases: Vec<RecordedCase>,
}

#[derive(Serialize)]
struct RoundRecord<'a> {
    size: Option<String>,
    cells: Option<usize>,
    case_count: usize,
    can_costs_differ: bool,
    rows: Vec<StrategyRecord<'a>>,
}

pub(super) fn write<P: Puzzle>(
    rounds: &[Round<P>],
    args: &CompareArgs,
    mut file: File,
) -> Result<(), Failure> {
    let (command, cases, files) = (P::command(), replay::record(rounds), &rounds[0].cases.files);
    let more = (files.len() > MOST_SOURCES).then(|| format!("{} more", files.len() - MOST_SOURCES));
    let all: usize = rounds.iter().map(|round| round.cases.spaces.len()).sum();
    let sample = (cases.len() < all)
        .then(|| format!("The replays are a sample: {} of the {all} cases.", cases.len()));
    let records = rounds.iter().map(|round| RoundRecord {
        size: round.size(),
        cells: round.cases.size.map(|size| size.area()),
        case_count: round.cases.spaces.len(),
        can_costs_differ: round.can_costs_differ(),
        rows: StrategyRecord::all(round).collect(),
    });
    let data = json(&Data {
        puzzle: command.get_name(),
        sources: files
            .iter()
            .take(MOST_SOURCES)
            .map(|(name, _)| name.clone())
            .chain(more)
            .collect(),
        budget_seconds: args.budget.as_secs_f64(),
        findings: findings::winners(rounds),
        agreement: findings::agreement(rounds),
        stops: findings::stops(rounds, args),
        disagreements: findings::disagreements(rounds),
        notes: sample
            .into_iter()
            .chain(rounds.iter().flat_map(|round| round.set_up.clone()))
            .collect(),
        strategies: rounds[0].results.rows.iter().map(|row| &row.name[..]).collect(),
        rounds: records.collect(),
        cases,
    });
    Ok(write!(file, "{BEFORE_DATA}{data}{AFTER_DATA}")?)
}
