//! Prints the replies in the order of the input, each soon after it is ready.

use super::Run;
use super::batch::{Batch, Message};
use crate::failure::{Failure, Status, say};
use crate::progress::{Progress, TICK};
use crate::record::StatsRecord;
use crate::{Answer, Puzzle};
use crossbeam_channel::{Receiver, RecvTimeoutError::*};
use search_core::Stats;
use std::io::{self, BufWriter, Write};
use std::sync::atomic::Ordering::Relaxed;

/// Prints until the reader is done, or Ctrl-C has stopped the searches under way.
pub(super) fn print<P: Puzzle>(
    run: &Run,
    messages: &Receiver<Message<P::Space>>,
) -> Result<Status, Failure> {
    // Some terminals need colour codes translated.
    let colored = run.args.show && *crate::show::COLORED;
    let out: Box<dyn Write> =
        if colored { Box::new(anstream::stdout()) } else { Box::new(io::stdout()) };
    let out = BufWriter::with_capacity(1 << 16, out);
    let mut printer = Printer { run, out, total: Stats::default(), cases: 0, stopped: 0 };
    let mut progress = Progress::new(&run.limits);
    loop {
        match messages.recv_timeout(TICK) {
            Ok(Message::Batch(batch)) if printer.follow::<P>(&batch, &mut progress)? => {}
            Ok(Message::Warning(warning)) => progress.hide(|| say(warning)),
            Err(Timeout) if !run.limits.is_cancelled() => progress.rest(),
            _ => break,
        }
    }
    progress.rest();
    let Printer { total, cases, stopped, .. } = printer;
    if run.args.stats {
        say(format_args!("total: cases {cases}, stopped {stopped}, {}", StatsRecord::from(total)));
    }
    if run.limits.is_cancelled() {
        say("interrupted");
    }
    Ok(if stopped > 0 || run.limits.is_cancelled() { Status::Stopped } else { Status::Answered })
}

struct Printer<'a> {
    run: &'a Run,
    out: BufWriter<Box<dyn Write>>,
    total: Stats,
    cases: u64,
    stopped: u64,
}

impl Printer<'_> {
    /// Prints a batch as it is answered. Says whether all of it was.
    fn follow<P: Puzzle>(
        &mut self,
        batch: &Batch<P::Space>,
        progress: &mut Progress,
    ) -> Result<bool, Failure> {
        let mut printed = 0;
        loop {
            let finished = batch.finished.recv_timeout(TICK) == Err(Disconnected);
            printed = progress.hide(|| self.print_ready::<P>(batch, printed))?;
            if let Some(case) = batch.cases.get(printed).or(batch.cases.last()) {
                progress.tick(|| format!("case {}", case.number));
            }
            if finished {
                return Ok(printed == batch.cases.len());
            }
        }
    }

    /// Prints the replies that are ready from place `from` on, and returns the next place.
    fn print_ready<P: Puzzle>(
        &mut self,
        batch: &Batch<P::Space>,
        from: usize,
    ) -> Result<usize, Failure> {
        let (args, before, mut stats) = (&self.run.args, self.cases, Vec::new());
        for (case, reply) in
            batch.cases[from..].iter().map_while(|case| Some((case, case.reply.get()?)))
        {
            if reply.is_misleading {
                return Err(Failure::UnequalCosts(args.strategy));
            }
            if !args.json {
                if self.cases > 0 {
                    self.out.write_all(if args.show { "\n" } else { P::SEPARATOR }.as_bytes())?;
                }
                P::answer(&mut self.out, case.number, reply.answer)?;
            }
            if args.json || args.show {
                let detail =
                    std::mem::take(&mut *reply.detail.lock().expect("only the printer locks it"));
                self.out.write_all(&detail)?;
                self.run.unprinted.fetch_sub(detail.len(), Relaxed);
            }
            if args.stats {
                writeln!(stats, "case {}: {}", case.number, StatsRecord::from(reply.stats))?;
            }
            self.total += reply.stats;
            self.cases += 1;
            self.stopped += u64::from(matches!(reply.answer, Answer::Stopped(_)));
        }
        self.out.flush()?;
        // The answers go on even if nobody reads the statistics any more.
        let _ = io::stderr().write_all(&stats);
        Ok(from + (self.cases - before) as usize)
    }
}
