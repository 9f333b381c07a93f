//! Turns the end of a search into an outcome that claims no more than was proved.

use crate::engines::outcome::{Outcome, Solution, Stats, Verdict};
use crate::engines::tally::Tally;
use crate::limits::{Budget, Stop};
use crate::model::cost::{Cost, total};
use crate::model::total::Total;

/// Why a search that has `ended` is incomplete, if it is.
#[inline]
pub(crate) fn stop<C: Cost>(
    ended: Result<(), Stop>,
    is_solved: bool,
    tally: &Tally<C::Total>,
    bound: Option<C>,
) -> Option<Stop> {
    // Whatever overflowed costs more than any solution or bound.
    let overflow = tally.overflowed && !is_solved && bound.is_none();
    ended.err().or(overflow.then_some(Stop::Overflow))
}

/// The lower bound on all solutions. What an engine has `proved` covers neither the best solution
/// that it found nor those beyond the bound, so it is capped by their cost.
#[inline]
pub(crate) fn capped<C: Cost>(proved: C::Total, best: Option<C>, bound: Option<C>) -> C {
    match best.or(bound) {
        Some(cap) if !total(cap).exceeds(proved) => cap,
        _ => proved.cost(),
    }
}

#[inline]
pub(crate) fn outcome<State, Action, C: Cost>(
    ended: Result<(), Stop>,
    found: Option<Solution<State, Action, C>>,
    tally: &Tally<C::Total>,
    bound: Option<C>,
    stats: Stats,
) -> Outcome<State, Action, C> {
    let proved = Some(capped(tally.proved, found.as_ref().map(|found| found.cost), bound));
    let (verdict, lower_bound) = match (stop(ended, found.is_some(), tally, bound), found) {
        (Some(reason @ Stop::InvalidCost), _) => {
            (Verdict::Stopped { reason, unproven: None }, Some(C::ZERO))
        }
        (Some(reason), unproven) => (Verdict::Stopped { reason, unproven }, proved),
        (None, Some(solution)) => (Verdict::Solved(solution), proved),
        (None, None) if tally.is_cut_short() => (Verdict::BeyondBound, bound.or(proved)),
        (None, None) => (Verdict::Unsolvable, None),
    };
    Outcome { verdict, lower_bound, stats }
}

/// The outcome of a search whose heuristic could not be prepared.
pub(crate) fn unprepared<State, Action, C: Cost>(
    reason: Stop,
    budget: &Budget,
) -> Outcome<State, Action, C> {
    Outcome::new(Verdict::Stopped { reason, unproven: None }, spent(Stats::default(), budget))
}

/// The counts, with the time and memory spent until now.
#[inline]
pub(crate) fn spent(counts: Stats, budget: &Budget) -> Stats {
    Stats { peak_bytes: budget.peak_bytes(), time: budget.elapsed(), ..counts }
}
