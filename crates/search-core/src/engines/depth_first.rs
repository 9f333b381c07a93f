//! The loop of depth-first branch and bound and of IDA*.

use super::blind;
use super::filter::{Filter, NoTable, Novelty, Table};
use crate::buffer::Buffer;
use crate::cost::Arithmetic;
use crate::memory::Memory;
use crate::replay::{refund, replay};
use crate::search::{Observer, Search};
use crate::store::{Hashed, Id};
use crate::{Cost, Duplicates, StateSpace, Stop};
use std::cmp::Reverse;
use std::hint::select_unpredictable;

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
        with_heuristic::<S, DEEPENING>(search, memory, blind)
    }
}

fn with_heuristic<S: StateSpace, const DEEPENING: bool>(
    search: &mut Search<S, impl Observer<S>>,
    Memory { costs, stack, path, .. }: &mut Memory<S::State, S::Cost>,
    heuristic: impl Fn(&S::State) -> Option<S::Cost>,
) -> Result<(), Stop> {
    let (space, budget) = (search.space, search.budget);
    macro_rules! run {
        ($filter:expr) => {
            DepthFirst::<_, _, _, _, DEEPENING> {
                search,
                stack,
                filter: $filter,
                heuristic,
                cutoff: 0,
                least_cut: NOTHING_CUT,
            }
            .run(path)
        };
    }
    match search.duplicates {
        Duplicates::Ignore => run!(NoTable::<false>),
        Duplicates::LastMove => run!(NoTable::<true>),
        Duplicates::Table => match costs.array(space.dense(), budget)? {
            Some(store) => run!(Table::new(store)),
            None => run!(Table::new(Hashed::new(&mut costs.hashed, space, budget))),
        },
    }
}

const NOTHING_CUT: u64 = u64::MAX;

struct DepthFirst<'a, 's, S: StateSpace, O, F, H, const DEEPENING: bool> {
    search: &'a mut Search<'s, S, O>,
    stack: &'a mut Buffer<Frame<S::State, S::Cost>>,
    filter: F,
    heuristic: H,
    /// The rank of the greatest `f` to explore.
    cutoff: u64,
    /// One less than the least rank that this pass has cut off, which leaves `NOTHING_CUT` free.
    least_cut: u64,
}

impl<S, O, F, H, const DEEPENING: bool> DepthFirst<'_, '_, S, O, F, H, DEEPENING>
where
    S: StateSpace,
    O: Observer<S>,
    F: Filter<S::State, S::Cost>,
    H: Fn(&S::State) -> Option<S::Cost>,
{
    #[inline(never)]
    fn run(mut self, path: &mut Buffer<S::State>) -> Result<(), Stop> {
        let ceiling = self.search.space.ceiling().map_or(u64::MAX, Arithmetic::rank);
        let last_cutoff = self.search.bound_rank().min(ceiling);
        self.cutoff = if DEEPENING { 0 } else { last_cutoff };
        loop {
            self.pass(path)?;
            if self.search.solution.is_some() || self.least_cut == NOTHING_CUT {
                return Ok(());
            }
            if self.least_cut >= last_cutoff {
                self.search.beyond_bound = last_cutoff < ceiling;
                return Ok(());
            }
            (self.cutoff, self.least_cut) = (self.least_cut + 1, NOTHING_CUT);
            self.filter.next_pass();
        }
    }

    /// Explores every path that stays within the cutoff.
    #[inline(always)]
    fn pass(&mut self, path: &mut Buffer<S::State>) -> Result<(), Stop> {
        let (space, budget) = (self.search.space, self.search.budget);
        for start in space.starts() {
            self.reach(start, Cost::ZERO, 0, None);
        }
        while let Some(Frame { state, g, f, depth, id }) = self.stack.pop() {
            if (!DEEPENING && f.rank() > self.cutoff) || self.filter.is_overtaken(id, g) {
                continue;
            }
            path.truncate(depth as usize);
            if path.push(state, budget).is_none() {
                break;
            }
            let (state, before) = path.split_last().expect("a state was just pushed");
            if space.is_goal(state) {
                self.keep_solution(path)?;
                match g.rank().checked_sub(1) {
                    Some(cheaper) if !DEEPENING => self.cutoff = cheaper,
                    _ => break,
                }
                continue;
            }
            let waiting = self.stack.len();
            self.search.expand(state, waiting)?;
            self.filter.close(id);
            self.search.hold(state, waiting + path.len())?;
            let depth = depth.checked_add(1).ok_or(Stop::Memory)?;
            space.successors(
                state,
                #[inline(always)]
                |action, next| {
                    self.search.stats.generated += 1;
                    if let Some(g) = self.search.add(g, space.cost(state, &action, &next)) {
                        self.reach(next, g, depth, before.last());
                    }
                },
            );
            if !DEEPENING {
                // The most promising child goes on top: an early good solution prunes the most.
                self.stack[waiting..].reverse();
                self.stack[waiting..].sort_by_key(|frame| Reverse(frame.f.rank()));
            }
        }
        budget.fault()
    }

    /// Stacks `state` if it is no duplicate and lies within the cutoff.
    #[inline(always)]
    fn reach(&mut self, state: S::State, g: S::Cost, depth: u32, grandparent: Option<&S::State>) {
        let (id, novelty) = self.filter.admit(&state, g, grandparent);
        let new = novelty != Novelty::Duplicate;
        self.search.stats.duplicates += u64::from(!new && depth > 0);
        self.search.stats.reopened += u64::from(novelty == Novelty::Reopened);
        // Without a table, it is cheaper to estimate a duplicate than to branch around it.
        if F::HAS_TABLE && !new {
            return;
        }
        let Some(f) = (self.heuristic)(&state).and_then(|h| self.search.add(g, h)) else { return };
        let within = f.rank() <= self.cutoff;
        let cut = select_unpredictable(new & !within, f.rank().wrapping_sub(1), NOTHING_CUT);
        self.least_cut = self.least_cut.min(cut);
        self.stack.push_if(new & within, Frame { state, g, f, depth, id }, self.search.budget);
    }

    fn keep_solution(&mut self, path: &[S::State]) -> Result<(), Stop> {
        let (space, budget) = (self.search.space, self.search.budget);
        let solution = replay(space, path.len(), |i, state| *state == path[i], budget)?;
        if let Some(worse) = self.search.solution.replace(solution) {
            refund(worse, budget);
        }
        Ok(())
    }
}
