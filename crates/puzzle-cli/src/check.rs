//! `check`: runs the model checker on each case.

use crate::failure::{Failure, Status, say};
use crate::input::{InputArgs, Origin, Sink};
use crate::limits::default_limits;
use crate::puzzle::{StateOf, has_board, walker};
use crate::set_up::Shelf;
use crate::show::Screen;
use crate::{Puzzle, progress};
use clap::Args;
use indicatif::HumanCount;
use search_core::{Limits, check_up_to};
use search_grid::printable;
use std::io::Write;
use std::marker::PhantomData;

/// Test the puzzle's own model on small cases: its heuristic, its numbering and its other promises
#[derive(Args)]
pub(crate) struct CheckArgs {
    #[command(flatten)]
    input: InputArgs,

    /// Look at no more than this many states of a case, those nearest to its start
    #[arg(long, value_name = "N", default_value_t = 200_000)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    max_states: u32,
}

pub(crate) fn run<P: Puzzle>(mut puzzle: P, args: &CheckArgs) -> Result<Status, Failure> {
    let limits = default_limits();
    let (shelf, max_states) = (Shelf::new(&limits, 1), args.max_states as usize);
    let mut checker =
        Checker::<P> { max_states, limits, shelf, status: Status::Answered, puzzle: PhantomData };
    args.input.read(&mut puzzle, &mut checker)?;
    checker.shelf.notes(false).iter().for_each(say);
    Ok(checker.status)
}

struct Checker<P> {
    max_states: usize,
    limits: Limits,
    shelf: Shelf,
    status: Status,
    puzzle: PhantomData<P>,
}

impl<P: Puzzle> Sink<P::Space> for Checker<P> {
    fn case(&mut self, origin: Origin, space: P::Space) -> Result<(), Failure> {
        let name = format!("case {}", origin.number);
        self.check(&name, &space)?;
        let equip = || self.shelf.lend(true, |set_up| P::with_tables(&space, set_up));
        match progress::during("checking", &self.limits, Some(&self.shelf), equip) {
            Some((equipped, _)) => self.check(&format!("{name}, with tables"), &equipped),
            None => Ok(()),
        }
    }
}

impl<P: Puzzle> Checker<P> {
    fn check(&mut self, name: &str, space: &P::Space) -> Result<(), Failure> {
        let report = progress::during("checking", &self.limits, None, || {
            check_up_to(space, self.max_states)
        });
        let (faults, states) = (report.faults.len(), HumanCount(report.states as u64));
        let extent = if report.complete { "all" } else { "only the first" };
        let mut out = anstream::stdout();
        writeln!(out, "{name}: checked {extent} {states} states; faults: {faults}")?;
        let place = |state: &StateOf<P>| match walker::<P>(space, state) {
            Some(at) => format!("a state in row {}, column {}", at.row + 1, at.col + 1),
            None if has_board::<P>(space) => "a state".to_owned(),
            None => format!("the state `{}`", printable(&P::text(space, state))),
        };
        for fault in &report.faults {
            let words = fault.describe(place, ToString::to_string);
            let lines: Vec<String> = words.lines().map(printable).collect();
            let picture = Screen::stdout().state::<P>(space, &fault.state, "that state");
            writeln!(out, "- {}\n{picture}", lines.join("\n"))?;
            if !fault.kind.is_harmless() {
                self.status = Status::FaultFound;
            }
        }
        Ok(())
    }
}
