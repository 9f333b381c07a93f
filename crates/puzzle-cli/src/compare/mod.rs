//! `compare`: gets the cases, measures each [`Round`], and publishes the results.

mod args;
mod cases;
mod findings;
mod formats;
mod page;
mod records;
mod round;

pub(crate) use args::{CompareArgs, SWEEP};

use crate::failure::{Failure, Status, say};
use crate::{Puzzle, progress};
use cases::Cases;
use round::Round;
use search_grid::printable;
use std::io::{self, BufWriter, Write};

pub(crate) fn run<P: Puzzle>(mut puzzle: P, args: &CompareArgs) -> Result<Status, Failure> {
    let mut choices = args.choices();
    let sets = Cases::gather(&mut puzzle, args, choices.len())?;
    let page = args.html.as_deref().map(page::create).transpose()?;
    let (limits, mut rounds) = (args.limits.interruptible(1)?, Vec::new());
    for cases in sets {
        let round = Round::<P>::measure(cases, choices, args, &limits);
        choices = round.survivors();
        rounds.push(round);
        if choices.is_empty() || limits.is_cancelled() {
            break;
        }
    }

    if let Some(file) = page {
        progress::during("recording", &limits, None, || page::write(&rounds, args, file))?;
    }
    let mut out = BufWriter::new(io::stdout().lock());
    let printed = formats::write(&mut out, args, &rounds).and_then(|()| out.flush());
    rounds.iter().flat_map(|round| &round.set_up).for_each(say);
    if !limits.is_cancelled() {
        findings::stops(&rounds, args).iter().for_each(say);
    }
    let disagreements = findings::disagreements(&rounds);
    disagreements.iter().for_each(|sentence| say(printable(sentence)));
    if disagreements.is_empty() {
        printed?;
        return Ok(Status::Answered);
    }
    say("The heuristic or the dense numbering may be wrong; the `check` subcommand tests both.");
    Ok(Status::Disagreement)
}
