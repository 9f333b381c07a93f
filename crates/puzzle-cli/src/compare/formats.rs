//! Prints records as a table, Markdown, JSON or CSV.

use super::CompareArgs;
use super::cases::Cases;
use super::records::{CaseRecord, Record, StrategyRecord};
use crate::Puzzle;
use crate::puzzle::CostOf;
use comfy_table::{CellAlignment, Table, presets};
use search_core::compare::Results;
use search_grid::printable;
use serde::Serializer;
use std::io::{self, Write};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub(super) enum OutputFormat {
    Table,
    Json,
    Csv,
    Markdown,
}

pub(super) fn write<P: Puzzle>(
    out: &mut impl Write,
    args: &CompareArgs,
    results: &Results<CostOf<P>>,
    cases: &Cases<P::Space>,
) -> io::Result<()> {
    let format = args.format;
    if args.per_case {
        let records = cases.spaces.iter().enumerate().flat_map(|(place, space)| {
            results.rows.iter().map(move |row| {
                let (file, title) =
                    (format.quote(cases.file(place)), P::title(space).map(|t| format.quote(t)));
                CaseRecord::new(row, place, cases.number(place), file, title)
            })
        });
        return format.write(out, records);
    }
    format.write(out, results.rows.iter().map(StrategyRecord::from))?;
    if format.is_for_people() && results.rows.iter().any(|row| row.stopped > 0) {
        let budget = humantime::format_duration(args.budget);
        writeln!(
            out,
            "\nA stopped row has partial totals. Each strategy had a --budget of {budget}."
        )?;
    }
    Ok(())
}

impl OutputFormat {
    pub fn is_for_people(self) -> bool {
        matches!(self, Self::Table | Self::Markdown)
    }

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

    fn write<R: Record>(
        self,
        out: &mut impl Write,
        mut records: impl Iterator<Item = R>,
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
        let mut table = Table::new();
        table.load_style(style);
        for record in records {
            let (header, cells): (Vec<_>, Vec<_>) = record.cells().into_iter().unzip();
            if table.header().is_none() {
                table.set_header(header);
            }
            table.add_row(cells);
        }
        for column in table.column_iter_mut() {
            if column.index >= R::FIRST_FIGURE {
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
