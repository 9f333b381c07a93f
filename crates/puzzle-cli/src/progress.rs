//! A line of progress on standard error, for a run that takes a while at a terminal.

use crate::set_up::Shelf;
use crossbeam_channel::{RecvTimeoutError, bounded};
use indicatif::{HumanCount, ProgressBar, ProgressFinish, ProgressStyle};
use search_core::Limits;
use std::time::{Duration, Instant};

/// How often a waiting thread should call [`Progress::tick`].
pub(crate) const TICK: Duration = Duration::from_millis(50);
const QUIET: Duration = Duration::from_secs(1);

pub(crate) struct Progress<'a> {
    limits: &'a Limits,
    shelf: Option<&'a Shelf>,
    busy_since: Instant,
    /// It draws nothing unless standard error is a terminal.
    bar: Option<ProgressBar>,
}

impl<'a> Progress<'a> {
    pub fn new(limits: &'a Limits, shelf: Option<&'a Shelf>) -> Self {
        Self { limits, shelf, busy_since: Instant::now(), bar: None }
    }

    /// `describe` says what is being done, and what has been found.
    pub fn tick(&mut self, describe: impl FnOnce() -> (String, Option<String>)) {
        let busy = self.busy_since.elapsed();
        if busy >= QUIET {
            let searched = self.limits.team.as_ref().map_or(0, |team| team.expanded());
            let ((doing, found), expanded) = match self.shelf.and_then(Shelf::busy_with) {
                Some((building, expanded)) => ((building, None), HumanCount(expanded)),
                None => (describe(), HumanCount(searched)),
            };
            let (found, seconds) =
                (found.map_or(String::new(), |found| format!(", {found}")), busy.as_secs());
            let bar = self.bar.get_or_insert_with(ProgressBar::new_spinner);
            bar.set_message(format!("{doing}: {seconds} s, {expanded} states expanded{found}"));
            bar.tick();
        }
    }

    /// Runs `print` with the line out of its way.
    pub fn hide<T>(&self, print: impl FnOnce() -> T) -> T {
        match &self.bar {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }

    /// Takes the line away until the run has been busy for another second.
    pub fn rest(&mut self) {
        self.busy_since = Instant::now();
        if let Some(bar) = self.bar.take() {
            bar.finish_and_clear();
        }
    }
}

impl Drop for Progress<'_> {
    fn drop(&mut self) {
        self.rest();
    }
}

/// Shows progress from another thread while this one does `work`, which must print nothing.
pub(crate) fn during<T>(
    doing: &str,
    limits: &Limits,
    shelf: Option<&Shelf>,
    work: impl FnOnce() -> T,
) -> T {
    std::thread::scope(|scope| {
        let (_working, finished) = bounded::<()>(0);
        scope.spawn(move || {
            let mut progress = Progress::new(limits, shelf);
            while finished.recv_timeout(4 * TICK) == Err(RecvTimeoutError::Timeout) {
                progress.tick(|| (doing.to_owned(), None));
            }
        });
        work()
    })
}

/// A line of progress whose words are the caller's own, and change as it goes.
pub(crate) fn spinner() -> ProgressBar {
    let style =
        ProgressStyle::with_template("{spinner} {elapsed}: {wide_msg}").expect("it is valid");
    let bar = ProgressBar::new_spinner().with_style(style).with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(2 * TICK);
    bar
}
