//! Holds the batches that are under way, and prints their replies in the order of the input.

use super::batch::Batch;
use super::run::Run;
use crate::failure::{Failure, Status, advice, say};
use crate::puzzle::CostOf;
use crate::record::{StatsRecord, standing};
use crate::show::Screen;
use crate::{Answer, Puzzle};
use search_core::{Cost, Stats, Stop, Summary};
use std::collections::VecDeque;
use std::io::{self, BufWriter, Write};
use std::sync::{Arc, atomic::Ordering::Relaxed};

pub(super) struct Printer<P: Puzzle> {
    pub batches: VecDeque<Arc<Batch<P::Space>>>,
    /// The place in the first batch of the next case to print.
    pub place: usize,
    out: BufWriter<Box<dyn Write>>,
    total: Stats,
    cases: u64,
    stopped: u64,
}

impl<P: Puzzle> Printer<P> {
    pub fn new(run: &Run) -> Self {
        // Some terminals need colour codes translated.
        let colored = run.args.show && Screen::stdout().is_colored;
        let out: Box<dyn Write> =
            if colored { Box::new(anstream::stdout()) } else { Box::new(io::stdout()) };
        let (out, total) = (BufWriter::with_capacity(1 << 16, out), Stats::default());
        Self { batches: VecDeque::new(), place: 0, out, total, cases: 0, stopped: 0 }
    }

    /// Prints every reply up to the first that is missing.
    pub fn print(&mut self, run: &Run) -> Result<(), Failure> {
        let mut notes = Vec::new();
        let written = self.write(run, &mut notes);
        self.out.flush()?;
        // The answers go on even if nobody reads standard error any more.
        let _ = io::stderr().write_all(&notes);
        written
    }

    fn write(&mut self, run: &Run, notes: &mut Vec<u8>) -> Result<(), Failure> {
        let args = &run.args;
        while let Some(batch) = self.batches.front() {
            for case in &batch.cases[self.place..] {
                let Some(reply) = case.reply.get() else { return Ok(()) };
                let reply = reply.as_ref().map_err(|panic| Failure::Panic(panic.clone()))?;
                let summary = &reply.summary;
                match summary.answer {
                    Answer::Stopped(Stop::UnequalCosts) => return Err(Failure::UnequalCosts),
                    Answer::Stopped(Stop::NoWayBack) => return Err(Failure::NoWayBack),
                    _ => {}
                }
                if !args.json {
                    let separator = if args.show { "\n" } else { P::SEPARATOR };
                    self.out.write_all(if self.cases > 0 { separator } else { "" }.as_bytes())?;
                    write_answer::<P>(&mut self.out, case.number, summary)?;
                }
                if args.json || args.show {
                    let detail = std::mem::take(&mut *reply.detail.lock().expect("it is ours"));
                    self.out.write_all(&detail)?;
                    run.unprinted.fetch_sub(detail.len(), Relaxed);
                }
                write_notes(notes, case.number, summary, args.stats)?;
                self.stopped += u64::from(matches!(summary.answer, Answer::Stopped(_)));
                self.total += summary.stats;
                self.cases += 1;
                self.place += 1;
            }
            batch.warning.iter().try_for_each(|warning| writeln!(notes, "{warning}"))?;
            self.batches.pop_front();
            self.place = 0;
        }
        Ok(())
    }

    pub fn finish(self, run: &Run) -> Status {
        let (cases, stopped, total) = (self.cases, self.stopped, StatsRecord::from(self.total));
        run.shelf.notes(run.args.stats).iter().for_each(say);
        if run.args.stats {
            say(format_args!("total: cases {cases}, stopped {stopped}, {total}"));
        }
        if stopped > 0 { Status::Stopped } else { Status::Answered }
    }
}

/// The puzzle's own wording. If a search was stopped with a solution in hand, the last line goes on
/// to say how good that is.
fn write_answer<P: Puzzle>(
    out: &mut impl Write,
    case: u64,
    summary: &Summary<CostOf<P>>,
) -> io::Result<()> {
    let (Answer::Stopped(_), Some(_)) = (summary.answer, summary.best_cost) else {
        return P::answer(out, case, summary.answer);
    };
    let mut text = Vec::new();
    P::answer(&mut text, case, summary.answer)?;
    out.write_all(text.trim_ascii_end())?;
    writeln!(out, "; {}", standing(summary.best_cost, summary.lower_bound).unwrap_or_default())
}

fn write_notes<C: Cost>(
    notes: &mut Vec<u8>,
    case: u64,
    summary: &Summary<C>,
    with_stats: bool,
) -> io::Result<()> {
    let bound = |before: &str| {
        let unproven = summary.lower_bound.filter(|_| !summary.is_optimal());
        standing(None, unproven).map_or(String::new(), |bound| format!("{before} {bound}"))
    };
    if with_stats {
        writeln!(notes, "case {case}: {}{}", StatsRecord::from(summary.stats), bound(","))?;
    }
    if let Answer::Stopped(reason) = summary.answer {
        writeln!(notes, "case {case} stopped: {reason}; {}{}", advice(reason), bound(";"))?;
    }
    Ok(())
}
