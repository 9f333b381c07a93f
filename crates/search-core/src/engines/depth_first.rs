//! The loop of depth-first branch and bound and of IDA*.

use super::filter::{Filter, NoTable, Novelty, Table};
use super::{Blind, Heuristic};
use crate::cost::{Total, total};
use crate::memory::Memory;
use crate::push::Push;
use crate::replay::{refund, replay};
use crate::search::{Observer, Search};
use crate::space::TotalOf;
use crate::store::{Hashed, Id};
use crate::{Cost, Duplicates, StateSpace, Stop};
use std::cmp::Reverse;
use std::hint::select_unpredictable;

pub(crate) struct Dive<S, C> {
    pub stack: Vec<Frame<S, C>>,
    /// The states from the start down to the parent of the one in hand.
    pub path: Vec<S>,
}

/// A state waiting on the stack.
pub(crate) struct Frame<S, C> {
    state: S,
    g: C,
    f: C,
    depth: u32,
    id: Id,
}

/// With `DEEPENING`, the cutoff starts at zero and rises until a solution is found. Without, it
/// starts at the bound and falls below each solution found.
pub(crate) fn solve<S: StateSpace, const DEEPENING: bool>(
    search: &mut Search<S, impl Observer<S>>,
    memory: &mut Memory<S::State, S::Cost>,
) -> Result<(), Stop> {
    if search.use_heuristic {
        let heuristic = search.space.prepare(search.budget)?;
        with_heuristic::<S, DEEPENING>(search, memory, heuristic)
    } else {
        with_heuristic::<S, DEEPENING>(search, memory, Blind)
    }
}

fn with_heuristic<S: StateSpace, const DEEPENING: bool>(
    search: &mut Search<S, impl Observer<S>>,
    Memory { costs, dive, .. }: &mut Memory<S::State, S::Cost>,
    heuristic: impl Heuristic<S::State, S::Cost>,
) -> Result<(), Stop> {
    let (space, budget, h) = (search.space, search.budget, &heuristic);
    match search.duplicates {
        Duplicates::Ignore => run::<S, _, DEEPENING>(search, dive, NoTable::<false>, h),
        Duplicates::LastMove => run::<S, _, DEEPENING>(search, dive, NoTable::<true>, h),
        Duplicates::Table => match costs.array(space.dense(), search.plan, budget)? {
            Some(store) => run::<S, _, DEEPENING>(search, dive, Table::new(store), h),
            None => {
                let store = Hashed::new(&mut costs.hashed, space, budget);
                run::<S, _, DEEPENING>(search, dive, Table::new(store), h)
            }
        },
    }
}

fn run<S: StateSpace, F: Filter<S::State, TotalOf<S>>, const DEEPENING: bool>(
    search: &mut Search<S, impl Observer<S>>,
    dive: &mut Dive<S::State, TotalOf<S>>,
    mut filter: F,
    heuristic: &impl Heuristic<S::State, S::Cost>,
) -> Result<(), Stop> {
    let ceiling = search.space.ceiling().map_or(u64::MAX, |cost| total(cost).highest_tie().rank());
    let last_cutoff = search.bound_rank.min(ceiling);
    let mut cutoff = if DEEPENING { 0 } else { last_cutoff };
    // Ranks of floats are their bits, so a tolerance is about this many of them.
    let slack = total(S::Cost::ONE).highest_tie().rank() - total(S::Cost::ONE).rank();
    loop {
        let ended =
            pass::<S, F, DEEPENING>(search, search.space, dive, &mut filter, heuristic, cutoff);
        search.meter_at_end(
            filter.bytes() + search.stats.peak_frontier * size_of::<Frame<S::State, TotalOf<S>>>(),
        );
        match search.budget.fault().and(ended)?.filter(|_| search.solution.is_none()) {
            Some(least_cut) if least_cut <= last_cutoff => {
                cutoff = (least_cut + slack).min(last_cutoff)
            }
            least_cut => {
                search.beyond_bound = least_cut.is_some() && last_cutoff < ceiling;
                return Ok(());
            }
        }
        filter.next_pass();
    }
}

/// Explores every path whose `f` stays within the cutoff, and returns the least that did not.
/// Both are ranks.
#[inline(never)]
fn pass<S: StateSpace, F: Filter<S::State, TotalOf<S>>, const DEEPENING: bool>(
    search: &mut Search<S, impl Observer<S>>,
    space: &S,
    Dive { stack, path }: &mut Dive<S::State, TotalOf<S>>,
    filter: &mut F,
    heuristic: &impl Heuristic<S::State, S::Cost>,
    cutoff: u64,
) -> Result<Option<u64>, Stop> {
    let (budget, mut cut) = (search.budget, Cut { cutoff, least: NOTHING_CUT });
    for start in space.starts() {
        reach(search, filter, heuristic, &mut cut, stack, start, Total::NONE, 0, None);
    }
    while let Some(Frame { state, g, f, depth, id }) = stack.pop() {
        if (!DEEPENING && f.rank() > cut.cutoff) || filter.is_overtaken(id, g) {
            continue;
        }
        path.truncate(depth as usize);
        if space.is_goal(&state) {
            keep_solution(search, path, state)?;
            match g.rank().checked_sub(g.highest_tie().rank() - g.rank() + 1) {
                Some(cheaper) if !DEEPENING => cut.cutoff = cheaper,
                _ => break,
            }
            continue;
        }
        let (waiting, depth) = (stack.len(), depth.checked_add(1).ok_or(Stop::Memory)?);
        search.waiting(waiting + 1);
        search.expand(&state, || {
            let each = size_of::<Frame<S::State, TotalOf<S>>>() + space.heap_bytes(&state);
            filter.bytes() + (waiting + path.len()) * each
        })?;
        filter.close(id);
        let (mut generated, mut duplicates, parent) = (0, 0, path.last());
        space.successors(
            &state,
            #[inline(always)]
            |action, next| {
                generated += 1;
                let Some(g) = search.add(g, space.cost(&state, &action, &next)) else { return };
                duplicates += u64::from(!reach(
                    search, filter, heuristic, &mut cut, stack, next, g, depth, parent,
                ));
            },
        );
        search.stats.generated += generated;
        search.stats.duplicates += duplicates;
        path.push_or_fail(state, budget);
        if !DEEPENING {
            // The most promising child goes on top: an early good solution prunes the most.
            for frame in stack[waiting..].iter_mut().filter(|frame| frame.f.ties(f)) {
                frame.f = f;
            }
            stack[waiting..].reverse();
            stack[waiting..].sort_by_key(|frame| Reverse(frame.f.rank()));
        }
    }
    Ok(cut.least.checked_add(1))
}

struct Cut {
    cutoff: u64,
    /// One less than the least rank cut off, which leaves `NOTHING_CUT` free.
    least: u64,
}

const NOTHING_CUT: u64 = u64::MAX;

/// Stacks `state` if it is no duplicate and lies within the cutoff. Says whether it was new.
#[inline(always)]
#[expect(clippy::too_many_arguments, reason = "gathered in a struct, they fall out of registers")]
fn reach<S: StateSpace, F: Filter<S::State, TotalOf<S>>>(
    search: &mut Search<S, impl Observer<S>>,
    filter: &mut F,
    heuristic: &impl Heuristic<S::State, S::Cost>,
    cut: &mut Cut,
    stack: &mut Vec<Frame<S::State, TotalOf<S>>>,
    state: S::State,
    g: TotalOf<S>,
    depth: u32,
    grandparent: Option<&S::State>,
) -> bool {
    let (id, novelty) = filter.admit(&state, g, grandparent);
    let new = novelty != Novelty::Duplicate;
    search.stats.reopened += u64::from(novelty == Novelty::Reopened);
    // Without a table, it is cheaper to estimate a duplicate than to branch around it.
    if (new || !F::HAS_TABLE)
        && let Some(f) = heuristic.estimate(&state).and_then(|h| search.add(g, h))
    {
        let within = f.rank() <= cut.cutoff;
        cut.least = cut.least.min(select_unpredictable(
            new & !within,
            f.rank().wrapping_sub(1),
            NOTHING_CUT,
        ));
        stack.push_if(new & within, Frame { state, g, f, depth, id }, search.budget);
    }
    new
}

#[cold]
fn keep_solution<S: StateSpace>(
    search: &mut Search<S, impl Observer<S>>,
    path: &[S::State],
    goal: S::State,
) -> Result<(), Stop> {
    // A push that failed would have left a gap in the path.
    search.budget.fault()?;
    let is_at = |i, state: &S::State| state == path.get(i).unwrap_or(&goal);
    let solution = replay(search.space, path.len() + 1, is_at, search.budget)?;
    if let Some(worse) = search.solution.replace(solution) {
        refund(worse, search.budget);
    }
    Ok(())
}
