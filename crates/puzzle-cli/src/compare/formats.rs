//! Prints records as a table, Markdown, JSON or CSV.

use super::args::{CompareArgs, OutputFormat};
use super::findings;
use super::records::{COST, CaseRecord, Record, StrategyRecord};
use super::round::Round;
use crate::Puzzle;
use crate::failure::say;
use comfy_table::{CellAlignment, Table, presets};
use search_grid::printable;
use serde::Serializer;
use std::io::{self, Write};

pub(super) fn write<P: Puzzle>(
    out: &mut impl Write,
    args: &CompareArgs,
    rounds: &[Round<P>],
) -> io::Result<()> {
    let format = args.format;
    let rows = || rounds.iter().flat_map(|round| &round.results.rows);
    let mut notes = if args.sizes().is_empty() { Vec::new() } else { findings::winners(rounds) };
    if args.per_case {
        let places = rounds
            .iter()
            .flat_map(|round| (0..round.cases.spaces.len()).map(move |place| (round, place)));
        let records = places.flat_map(|(round, place)| {
            let record = move |row| CaseRecord::new(round, row, place, |text| format.quote(text));
            round.results.rows.iter().map(record)
        });
        format.write(out, records, &[])?;
    } else {
        format.write(
            out,
            rounds.iter().flat_map(StrategyRecord::all),
            if rounds.iter().any(Round::can_costs_differ) { &[] } else { &[COST] },
        )?;
        if format.is_for_people() && rows().any(|row| row.stopped > 0) {
            let budget = humantime::format_duration(args.budget);
            notes.push(format!(
                "A stopped row has partial totals. Each strategy had a --budget of {budget}."
            ));
        }
    }
    if !format.is_for_people() {
        notes.iter().for_each(say);
    } else if !notes.is_empty() {
        writeln!(out, "\n{}", notes.join("\n"))?;
    }
    Ok(())
}

impl OutputFormat {
    /// Makes a user's text stay text where this format is read.
    fn quote(self, text: &str) -> String {
        let safe = printable(text);
        match self {
            Self::Json => text.to_owned(),
            Self::Csv => without_formulas(&safe),
            Self::Table => safe,
            Self::Markdown => {
                let escape = |c: char| ["\\`*_[]<>|&~$!:".contains(c).then_some('\\'), Some(c)];
                safe.chars().flat_map(escape).flatten().collect()
            }
        }
    }

    /// A table leaves out the columns that are named in `idle`.
    fn write<R: Record>(
        self,
        out: &mut impl Write,
        mut records: impl Iterator<Item = R>,
        idle: &[&str],
    ) -> io::Result<()> {
        let style = match self {
            Self::Json => {
                serde_json::Serializer::pretty(&mut *out).collect_seq(records)?;
                return writeln!(out);
            }
            Self::Csv => {
                let mut csv = csv::Writer::from_writer(out);
                let written = records.try_for_each(|record| csv.serialize(record));
                // A failed write fails again here, with its kind intact.
                return csv.flush().and(written.map_err(io::Error::from));
            }
            Self::Table => presets::NOTHING,
            Self::Markdown => presets::ASCII_MARKDOWN,
        };
        let (mut table, mut first_figure) = (Table::new(), 0);
        table.load_style(style);
        for record in records {
            let (header, cells): (Vec<_>, Vec<_>) =
                record.cells().into_iter().filter(|(name, _)| !idle.contains(name)).unzip();
            if table.header().is_none() {
                first_figure = 1 + header.iter().position(|&name| name == "strategy").unwrap_or(0);
                table.set_header(header);
            }
            table.add_row(cells);
        }
        for column in table.column_iter_mut() {
            if column.index >= first_figure {
                column.set_cell_alignment(CellAlignment::Right);
            }
            if self == Self::Table {
                column.set_padding((0, 2));
            }
        }
        writeln!(out, "{}", table.trim_fmt())
    }
}

/// Puts a `'` before each sign that a spreadsheet could take for the start of a formula.
///
/// One that splits lines at another separator than ours ignores our quotation marks, so a cell can
/// begin in the middle of the text. Tabs and line breaks are spaces by now.
fn without_formulas(text: &str) -> String {
    const SIGNS: &str = "=+-@＝＋－＠﹦﹢﹣﹫−";
    const SEPARATORS: &str = ",;|，；｜、،؛";
    /// What a spreadsheet may drop from the start of a cell.
    const PADDING: &str = " \"\u{200b}\u{200c}\u{200d}\u{200e}\u{200f}\u{2060}\u{feff}";

    let (mut safe, mut starts_cell) = (String::new(), true);
    for c in text.chars() {
        if starts_cell && SIGNS.contains(c) {
            safe.push('\'');
        }
        safe.push(c);
        starts_cell = SEPARATORS.contains(c) || (starts_cell && PADDING.contains(c));
    }
    safe
}
