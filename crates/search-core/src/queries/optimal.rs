//! Finds every solution of least cost.
//!
//! A best-first search notes each move that matches or betters the cost of the state it reaches.
//! The moves that still match at the end, followed backward from the goals, mark the states on
//! optimal paths. A forward walk over the marked states then recovers them and their actions.

use super::solutions::{Network, OptimalSolutions};
use crate::cost::{Total, total};
use crate::engines::Blind;
use crate::engines::best_first::{Quest, Visit, explore};
use crate::memory::Memory;
use crate::push::Push;
use crate::search::{Observer, Search};
use crate::solver::unobserved;
use crate::space::TotalOf;
use crate::store::{Id, Tables};
use crate::{Budget, Cost, Solver, StateSpace, Stop, Strategy};
use std::hash::Hash;

/// Every solution of least cost, found by A*. [`Solver::all_optimal`] adds a bound and limits.
///
/// The result keeps the space, or the reference to it, to play each solution that it lists.
///
/// ```
/// use search_core::{Count, all_optimal, from_fn};
///
/// let moves = |&(x, y): &(u8, u8)| [("east", (x + 1, y)), ("south", (x, y + 1))];
/// let best = all_optimal(from_fn([(0, 0)], moves, |&at| at == (2, 2)))?;
/// assert_eq!((best.cost(), best.count(), best.states().len()), (Some(4), Count::Exactly(6), 9));
/// assert_eq!(best.iter().next().unwrap().actions, ["east", "east", "south", "south"]);
/// # Ok::<(), search_core::Stop>(())
/// ```
pub fn all_optimal<S: StateSpace>(space: S) -> Result<OptimalSolutions<S>, Stop> {
    Solver::new(Strategy::AStar).all_optimal(space)
}

type Found<S> = Network<<S as StateSpace>::State, TotalOf<S>>;

impl<State: Clone + Eq + Hash, C: Cost> Solver<State, C> {
    /// As [`all_optimal`], under this solver's bound and limits. It consults the heuristic if
    /// this solver's strategy does.
    pub fn all_optimal<S: StateSpace<State = State, Cost = C>>(
        &mut self,
        space: S,
    ) -> Result<OptimalSolutions<S>, Stop> {
        let (bound, informed) = (self.bound, self.use_heuristic && self.strategy.uses_heuristic());
        let network = self.query(|budget, memory| {
            Search::new(&space, budget, bound, unobserved)
                .on_some_store(memory, |search, memory| find(search, memory, informed))
        })?;
        Ok(OptimalSolutions { space, network })
    }
}

fn find<S: StateSpace>(
    search: &mut Search<S, impl Observer<S>>,
    memory: &mut Memory<S::State, S::Cost>,
    informed: bool,
) -> Result<Found<S>, Stop> {
    let (space, budget) = (search.space, search.budget);
    let mut ties = Ties { budget, best: None, goals: Vec::new(), edges: Vec::new() };
    let ended = if informed {
        explore(search, memory, space.prepare(budget)?, &mut ties)
    } else {
        explore(search, memory, Blind, &mut ties)
    };
    search.stop(ended, ties.best.is_some()).map_or(Ok(()), Err)?;
    let cost = ties.best;
    let marks = ties.mark_backward(&memory.costs)?;
    let mut found = walk_forward(space, &memory.costs, marks, budget)?;
    (found.cost, found.stats) = (cost, search.final_stats());
    Ok(found)
}

struct Edge<C> {
    from: Id,
    to: Id,
    g: C,
}

struct Ties<'a, C> {
    budget: &'a Budget<'a>,
    best: Option<C>,
    goals: Vec<Id>,
    edges: Vec<Edge<C>>,
}

impl<S: StateSpace> Quest<S> for Ties<'_, TotalOf<S>> {
    #[inline(always)]
    fn visit(
        &mut self,
        space: &S,
        id: Id,
        state: &S::State,
        g: TotalOf<S>,
        f: TotalOf<S>,
    ) -> Visit {
        if self.best.is_some_and(|best| f.exceeds(best)) {
            return Visit::Finish;
        }
        if !space.is_goal(state) {
            return Visit::Expand;
        }
        self.best.get_or_insert(g);
        self.goals.push_or_fail(id, self.budget);
        Visit::Skip
    }

    #[inline(always)]
    fn edge(&mut self, from: Id, to: Id, g: TotalOf<S>, known: TotalOf<S>) {
        self.edges.push_if(!g.exceeds(known), Edge { from, to, g }, self.budget);
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.edges[..]) + size_of_val(&self.goals[..])
    }
}

/// In the table of marks, a state on an optimal path that has no number yet.
const MARKED: u32 = u32::MAX;

impl<C: Total> Ties<'_, C> {
    fn mark_backward<State: Clone + Eq + Hash>(
        self,
        tables: &Tables<State, C>,
    ) -> Result<Vec<u32>, Stop> {
        let Self { budget, goals: mut stack, mut edges, .. } = self;
        if edges.len() >= MARKED as usize / 2 {
            return Err(Stop::Memory);
        }
        // Thread the edges into a list for each state: `marks` holds the place of its last edge
        // plus one, and an edge's `to` that of the one before.
        let mut marks = budget.table::<u32>(tables.ids())?;
        for (place, edge) in (1..).zip(edges.iter_mut()) {
            poll(place, budget)?;
            if tables.get(edge.to).is_some_and(|record| !edge.g.exceeds(record.cost)) {
                edge.to = std::mem::replace(&mut marks[edge.to as usize], place);
            }
        }
        for step in 0.. {
            let Some(id) = stack.pop() else { break };
            poll(step, budget)?;
            let mut place = std::mem::replace(&mut marks[id as usize], MARKED);
            while place != 0 && place != MARKED {
                let edge = &edges[place as usize - 1];
                stack.push_or_fail(edge.from, budget);
                place = edge.to;
            }
        }
        budget.fault().map(|()| marks)
    }
}

fn walk_forward<S: StateSpace>(
    space: &S,
    tables: &Tables<S::State, TotalOf<S>>,
    mut marks: Vec<u32>,
    budget: &Budget,
) -> Result<Found<S>, Stop> {
    // A state that has been met is marked `MARKED - 1 - number`, above any place of an edge.
    let mut found = Network::new();
    let mut number = |states: &mut Vec<S::State>, costs: &mut Vec<_>, state, g: TotalOf<S>| {
        let id = tables.find(space, &state)?;
        let cost = tables.get(id).map(|record| record.cost).filter(|cost| !g.exceeds(*cost))?;
        let mark = &mut marks[id as usize];
        if *mark == MARKED {
            let bytes = size_of::<(S::State, S::Cost, usize)>() + space.heap_bytes(&state);
            budget.or_fail(budget.charge(bytes))?;
            costs.push_or_fail(cost, budget);
            states.push_or_fail(state, budget);
            *mark -= states.len() as u32;
        }
        Some((MARKED - 1 - *mark) as usize).filter(|&number| number < states.len())
    };
    for start in space.starts() {
        number(&mut found.states, &mut found.costs, start, Total::NONE);
    }
    found.starts = found.states.len();
    while let Some(state) = found.states.get(found.ends.len()).cloned() {
        poll(found.ends.len() as u32, budget)?;
        let g = found.costs[found.ends.len()];
        if !space.is_goal(&state) {
            space.successors(&state, |action, next| {
                let g = g.plus(total(space.cost(&state, &action, &next)));
                if let Some(to) =
                    g.and_then(|g| number(&mut found.states, &mut found.costs, next, g))
                {
                    budget.or_fail(budget.charge(size_of::<usize>()));
                    found.moves.push_or_fail(to, budget);
                }
            });
        }
        found.ends.push_or_fail(found.moves.len(), budget);
        budget.fault()?;
    }
    budget.fault().map(|()| found)
}

#[inline]
fn poll(step: u32, budget: &Budget) -> Result<(), Stop> {
    if step.is_multiple_of(1024) { budget.check() } else { Ok(()) }
}
