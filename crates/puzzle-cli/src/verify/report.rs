//! The report of a fault, for standard error.

use super::fault::{Fault, Kind};
use super::judge::Judge;
use super::program::End;
use super::shrink::{PATIENCE, Shrunk};
use super::tester::Finding;
use crate::puzzle::has_board;
use crate::show::{FRAMES, Screen};
use crate::{Puzzle, Sizes};
use bytesize::ByteSize;
use comfy_table::{Table, presets};
use search_core::StateSpace;
use search_grid::printable;
use subprocess::ExitStatus;

/// The most lines that are shown of an output, and the most characters of a line.
const LINES: usize = 10;
const WIDTH: usize = 100;

pub(super) fn write<P: Puzzle>(
    shrunk: &Shrunk<P>,
    seed: &str,
    judge: &mut Judge<P>,
    sizes: Option<Sizes>,
) -> String {
    let Finding { cases, fault } = &shrunk.finding;
    // A program that does not end well may have lost what it had printed, so that shows nothing.
    let is_placed = matches!(fault.kind, Kind::WrongAnswer | Kind::Wording);
    let place = if is_placed { fault.place } else { cases.len() - 1 };
    let (case, number) = (&cases[place], place + 1);
    let mut lines = vec![format!("fault: {}{seed}", fault.kind)];
    lines.extend(ending(fault));
    lines.push(match cases.len() {
        1 => "The input that shows it has one case.".to_owned(),
        count if shrunk.last_passes_alone => format!(
            "The input that shows it has {count} cases. The last one passes by itself, so look at \
             what\nis kept, or printed, between cases."
        ),
        count => format!("The input that shows it has {count} cases."),
    });
    if !shrunk.is_finished {
        let cause =
            if judge.is_cancelled() { "interrupted".into() } else { format!("given {PATIENCE:?}") };
        lines.push(format!("A smaller one may fail too: shrinking was {cause}."));
    }
    if !shrunk.is_steady {
        lines.push(
            "It does not fail every time. Look for a value that is never set, or a race."
                .to_owned(),
        );
    }
    let sizes = sizes.filter(|_| has_board::<P>(&case.space));
    if let Some(sizes) =
        sizes.filter(|sizes| cases.iter().any(|case| !sizes.contains(P::size(&case.space))))
    {
        lines.push(format!(
            "It is from a file, and outside the sizes that your program must take, {sizes}."
        ));
    }
    lines.push(format!("\n{}", side_by_side(fault)));
    let said = String::from_utf8_lossy(&fault.ran.err);
    let said: Vec<String> =
        said.lines().rev().take(LINES).map(|line| clip(&printable(line))).collect();
    if !said.is_empty() {
        lines.push("\nThe end of its standard error:".to_owned());
        lines.extend(said.iter().rev().map(|line| format!("  {line}")));
    }
    let (space, screen) = (&case.space, Screen::stderr());
    // A long drawing would push the rest of the report off the screen.
    let frames = (1000 / P::size(space).area().max(1)).clamp(1, FRAMES / 2);
    lines.push(match judge.outcome(case).solution() {
        Some(ours) => {
            format!(
                "\nOur solution of case {number}:\n{}",
                screen.solution::<P>(space, ours, frames)
            )
        }
        None => {
            let board =
                space.starts().into_iter().take(1).map(|at| screen.state::<P>(space, &at, "start"));
            format!("\nCase {number} has no solution:\n{}", board.collect::<String>())
        }
    });
    lines.join("\n")
}

fn ending(fault: &Fault) -> Option<String> {
    match fault.ran.end {
        End::Exited(status) => {
            (!status.success()).then(|| format!("The program {}.", death(status)))
        }
        End::OutOfTime(time) => {
            Some(format!("The program was still running after {time:.0?}; see --timeout."))
        }
        End::OutOfRoom(room) => {
            Some(format!("The program printed over {}.", ByteSize(room as u64)))
        }
    }
}

fn death(status: ExitStatus) -> String {
    match (status.code(), status.signal().and_then(signal_hook::low_level::signal_name)) {
        (Some(code), _) => format!("ended with status {code}"),
        (_, Some(signal)) => format!("was killed by {signal}"),
        _ => format!("ended with {status}"),
    }
}

/// The two outputs around their first difference, with a mark on each line that differs.
fn side_by_side(fault: &Fault) -> String {
    let got = String::from_utf8_lossy(&fault.ran.out);
    let [expected, got] =
        [&fault.expected[..], &got].map(|text| text.split_inclusive('\n').collect::<Vec<_>>());
    let count = expected.len().max(got.len());
    let differs = |line: &usize| expected.get(*line) != got.get(*line);
    let first = (0..count).find(differs).unwrap_or(count).saturating_sub(LINES / 2);
    let show = |line: Option<&&str>| match line {
        None => "(nothing)".to_owned(),
        // Quoted, so that spaces and line ends can be seen.
        Some(line) if fault.kind == Kind::Wording => clip(&format!("{line:?}")),
        Some(line) => clip(&printable(line.trim_end_matches('\n'))),
    };
    let mut table = Table::new();
    table.load_style(presets::NOTHING).set_header(["", "line", "expected", "got"]);
    for line in (first..count).take(LINES) {
        let mark = if differs(&line) { ">" } else { "" }.to_owned();
        table.add_row([
            mark,
            (line + 1).to_string(),
            show(expected.get(line)),
            show(got.get(line)),
        ]);
    }
    if first + LINES < count {
        table.add_row(["", "…"]);
    }
    table.trim_fmt()
}

fn clip(line: &str) -> String {
    match line.char_indices().nth(WIDTH) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.to_owned(),
    }
}
