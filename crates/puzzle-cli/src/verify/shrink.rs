//! Makes a failing input smaller, until no single step leaves it failing in the same way.

use super::judge::{Case, EFFORT, Judge, input};
use super::tester::{Finding, Tester, Wait};
use crate::boards::spans;
use crate::failure::Failure;
use crate::{Puzzle, Sizes};
use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::{Duration, Instant};

/// Shrinking stops after this long.
pub(super) const PATIENCE: Duration = Duration::from_secs(60);

pub(super) struct Shrunk<P: Puzzle> {
    pub finding: Finding<P>,
    /// Whether no single step makes it smaller.
    pub is_finished: bool,
    /// Whether it failed in the same way when it was run once more.
    pub is_steady: bool,
    /// Whether it has several cases, and the last shows no fault without the others.
    pub last_passes_alone: bool,
}

pub(super) fn shrink<P: Puzzle>(
    found: Finding<P>,
    judge: &mut Judge<P>,
    tester: &mut Tester,
    sizes: Option<Sizes>,
) -> Result<Shrunk<P>, Failure> {
    tester.deadline = Some(Instant::now() + PATIENCE);
    let wait = if found.fault.is_late() { Wait::Briefly } else { Wait::InFull };
    let original = found.cases.clone();
    let mut shrinker = Shrinker { best: found, judge, tester, sizes, wait, seen: HashSet::new() };
    let mut is_steady = shrinker.finish()?;
    if !is_steady && wait == Wait::Briefly {
        // The program is slow, not stuck, and brief waits have led to an input that it does finish.
        (shrinker.wait, shrinker.best.cases) = (Wait::InFull, original);
        shrinker.seen.clear();
        is_steady = shrinker.finish()?;
    }
    let Shrinker { best: finding, tester, .. } = shrinker;
    let last_passes_alone = match &finding.cases[..] {
        [_, .., last] => tester.run(std::slice::from_ref(last), Wait::InFull)?.is_none(),
        _ => false,
    };
    let is_finished = !tester.is_over();
    Ok(Shrunk {
        finding,
        is_finished,
        is_steady,
        last_passes_alone: last_passes_alone && is_finished,
    })
}

struct Shrinker<'a, 'b, P: Puzzle> {
    best: Finding<P>,
    judge: &'a mut Judge<P>,
    tester: &'a mut Tester<'b>,
    sizes: Option<Sizes>,
    wait: Wait,
    /// The hashes of the inputs that have been tried.
    seen: HashSet<u64>,
}

impl<P: Puzzle> Shrinker<'_, '_, P> {
    /// Shrinks all that it can, and tells whether the result fails again.
    fn finish(&mut self) -> Result<bool, Failure> {
        let mut has_shrunk = true;
        while has_shrunk {
            has_shrunk = self.drop_cases()?;
            for place in (0..self.best.cases.len()).rev() {
                has_shrunk |= self.shrink_case(place)?;
            }
        }
        let (kind, again) =
            (self.best.fault.kind, self.tester.run(&self.best.cases, Wait::InFull)?);
        let Some(fault) = again.filter(|fault| fault.kind == kind) else {
            return Ok(self.judge.is_cancelled());
        };
        self.best.fault = fault;
        Ok(true)
    }

    fn drop_cases(&mut self) -> Result<bool, Failure> {
        let (before, last) = (self.best.cases.clone(), self.best.fault.place);
        // Most faults are in the first case that went wrong, or need only the one before it too.
        for first in [last, last.saturating_sub(1), 0] {
            if last - first + 1 < before.len() && self.accepts(before[first..=last].to_vec())? {
                break;
            }
        }
        self.steps(|shrinker, skipped| {
            let cases = shrinker.best.cases.clone();
            for (step, span) in spans(cases.len()).enumerate().skip(skipped) {
                let rest = [&cases[..span.start], &cases[span.end..]].concat();
                if !rest.is_empty() && shrinker.accepts(rest)? {
                    return Ok(Some(step));
                }
            }
            Ok(None)
        })?;
        Ok(self.best.cases.len() < before.len())
    }

    fn shrink_case(&mut self, place: usize) -> Result<bool, Failure> {
        self.steps(|shrinker, skipped| {
            let case = shrinker.best.cases[place].clone();
            for (step, text) in P::shrink(&case.space, &case.text).into_iter().enumerate() {
                if shrinker.tester.is_over() {
                    break;
                }
                if step >= skipped
                    && let Some(smaller) = shrinker.judge.case(text, EFFORT + 2 * case.expanded)
                    && shrinker.is_allowed(&smaller, &case)
                {
                    let mut cases = shrinker.best.cases.clone();
                    cases[place] = smaller;
                    if shrinker.accepts(cases)? {
                        return Ok(Some(step));
                    }
                }
            }
            Ok(None)
        })
    }

    /// Takes steps for as long as `take` finds one, and tells whether it found any. `take` skips so many
    /// of the steps that it could try, and returns the number of the one that it took. Each try goes on from
    /// there, since the steps before it have just failed.
    fn steps(
        &mut self,
        take: impl Fn(&mut Self, usize) -> Result<Option<usize>, Failure>,
    ) -> Result<bool, Failure> {
        let mut last = None;
        while let Some(step) = take(self, last.unwrap_or(0))? {
            last = Some(step);
        }
        Ok(last.is_some())
    }

    /// A case may not shrink below the smallest size that the program must accept.
    fn is_allowed(&self, smaller: &Case<P>, case: &Case<P>) -> bool {
        let (new, old) = (P::size(&smaller.space), P::size(&case.space));
        self.sizes.is_none_or(|Sizes { smallest, .. }| {
            new.rows >= smallest.rows.min(old.rows) && new.cols >= smallest.cols.min(old.cols)
        })
    }

    /// Makes these cases the best, if they fail in the same way.
    fn accepts(&mut self, cases: Vec<Case<P>>) -> Result<bool, Failure> {
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(input(&cases));
        if self.tester.is_over() || !self.seen.insert(hash) {
            return Ok(false);
        }
        let fault = self.tester.run(&cases, self.wait)?;
        let same = fault.filter(|fault| fault.kind == self.best.fault.kind);
        Ok(same.map(|fault| self.best = Finding { cases, fault }).is_some())
    }
}
