//! Tries the program on inputs, and tells a program that hangs from one that is only slow.

use super::fault::Fault;
use super::judge::{Case, input, outputs};
use super::program::{End, Program};
use super::tried::Tried;
use crate::Puzzle;
use crate::failure::Failure;
use std::time::{Duration, Instant};

/// A program may print this many bytes more than twice the right output.
const SPARE_ROOM: usize = 1 << 20;

/// An input, and what is wrong with the program on it.
pub(super) struct Finding<P: Puzzle> {
    pub cases: Vec<Case<P>>,
    pub fault: Fault,
}

/// How long to wait for a run.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wait {
    /// Several times as long as earlier runs suggest. A run that takes longer is not yet a time-out.
    Briefly,
    /// The whole of `--timeout`.
    InFull,
}

pub(super) struct Tester<'a> {
    program: Program<'a>,
    timeout: Duration,
    /// No run begins after this.
    pub deadline: Option<Instant>,
    pub tried: Tried,
    /// The quickest run so far, which is about the time that the program takes to start.
    start_up: Duration,
    /// The most time that a run has taken beyond that, for each byte of its input.
    pace: Duration,
}

impl<'a> Tester<'a> {
    pub fn new(program: Program<'a>, timeout: Duration) -> Self {
        let (tried, start_up, pace) = (Tried::default(), timeout / 10, Duration::ZERO);
        Self { program, timeout, deadline: None, tried, start_up, pace }
    }

    pub fn is_over(&self) -> bool {
        self.program.is_cancelled() || self.deadline.is_some_and(|end| Instant::now() >= end)
    }

    /// Looks for a fault on these cases. If they take too long together, each half is tried by itself,
    /// so many slow cases never add up to a time-out.
    pub fn examine<P: Puzzle>(&mut self, cases: &[Case<P>]) -> Result<Option<Finding<P>>, Failure> {
        let (before, mut fault, mut found) = (self.tried.clone(), None, None);
        for wait in [Wait::Briefly, Wait::InFull] {
            if self.is_over() && (wait == Wait::Briefly || cases.len() > 1) {
                return Ok(found);
            }
            fault = self.run(cases, wait)?;
            if wait == Wait::InFull || !fault.as_ref().is_some_and(Fault::is_late) {
                break;
            }
            if cases.len() > 1 {
                let (started, (first, second)) = (Instant::now(), cases.split_at(cases.len() / 2));
                let in_first = self.examine(first).transpose();
                found = in_first.or_else(|| self.examine(second).transpose()).transpose()?;
                // Only if the halves are quick is there anything more to learn from the whole.
                if started.elapsed() > self.timeout / 4 || self.is_over() {
                    return Ok(found);
                }
            }
        }
        if fault.is_none() && found.is_none() && !self.program.is_cancelled() {
            self.tried = before.and(cases);
        }
        Ok(fault.map(|fault| Finding { cases: cases.to_vec(), fault }).or(found))
    }

    /// Runs the program once. A run that Ctrl-C cuts short shows no fault.
    pub fn run<P: Puzzle>(
        &mut self,
        cases: &[Case<P>],
        wait: Wait,
    ) -> Result<Option<Fault>, Failure> {
        let (input, expected) = (input(cases), outputs(cases, 1));
        // The added bytes keep the noise in a tiny run from passing for a slow pace.
        let bytes = u32::try_from(input.len() + 500).unwrap_or(u32::MAX);
        let usual = self.start_up.saturating_add(self.pace.saturating_mul(bytes));
        let time = match wait {
            Wait::Briefly => {
                usual.saturating_mul(3).max(Duration::from_millis(40)).min(self.timeout)
            }
            Wait::InFull => self.timeout,
        };
        let room = 2 * expected.iter().map(String::len).sum::<usize>() + SPARE_ROOM;
        let ran = self.program.run(input, time, room)?;
        if let End::Exited(_) = ran.end {
            self.start_up = self.start_up.min(ran.time);
            self.pace = self.pace.max((ran.time - self.start_up) / bytes);
        }
        Ok(Fault::of(cases, &expected, ran).filter(|_| !self.program.is_cancelled()))
    }
}
