//! Finds every solution of least cost.
//!
//! A best-first search notes each move that matches or betters the cost of the state it reaches.
//! The moves that still match at the end, followed backward from the goals, mark the states on
//! optimal paths. A forward walk over the marked states then recovers them and their actions.

use super::explored::Explored;
use super::solutions::{Network, OptimalSolutions};
use crate::engines::tally::Tally;
use crate::engines::watcher::{Visit, Watcher};
use crate::limits::{Budget, Limits, Stop};
use crate::model::cost::{Cost, total};
use crate::model::space::{Duplicates, StateSpace, TotalOf};
use crate::model::total::{Packed, Total};
use crate::solving::plan::{BestFirsts, Plan};
use crate::solving::run::{Pause, Steps, open};
use crate::solving::settings::{Settings, prepare};
use crate::solving::solver::Solver;
use crate::solving::verdict::spent;
use crate::stores::{Id, NO_PARENT, Push};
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
    let (limits, mut engines) = (Limits::default(), BestFirsts::default());
    let network = find(&space, &Budget::new(&limits), Settings::default(), &mut engines)?;
    Ok(OptimalSolutions { space, network })
}

type Found<S> = Network<<S as StateSpace>::State, TotalOf<S>>;

impl<State: Clone + Eq + Hash, C: Cost> Solver<State, C> {
    /// As [`all_optimal`], under this solver's bound and limits. It consults the heuristic if
    /// this solver's strategy does.
    pub fn all_optimal<S: StateSpace<State = State, Cost = C>>(
        &mut self,
        space: S,
    ) -> Result<OptimalSolutions<S>, Stop> {
        let is_informed = self.strategy.uses_heuristic();
        let network = self.lend(|budget, mut settings, engines| {
            settings.use_heuristic &= is_informed;
            find(&space, budget, settings, &mut engines.best_first)
        })?;
        Ok(OptimalSolutions { space, network })
    }
}

fn find<S: StateSpace>(
    space: &S,
    budget: &Budget,
    settings: Settings<S::Cost>,
    engines: &mut BestFirsts<S::State, TotalOf<S>>,
) -> Result<Found<S>, Stop> {
    let settings = Settings { duplicates: Some(Duplicates::Table), ..settings };
    let heuristic = prepare(space, budget, settings.use_heuristic)?;
    let mut run = open(space, budget, settings, engines, heuristic, Ties::default());
    run.advance(Pause::NEVER);
    let ties = std::mem::take(&mut run.task.watcher);
    run.stop(ties.best.is_some()).map_or(Ok(()), Err)?;
    let (cost, counts, plan) = (ties.best, run.stats(), run.plan);
    drop(run);
    let explored = Explored::take(engines, plan);
    let marks = ties.mark_backward(&explored, budget);
    let found = match marks.and_then(|marks| walk_forward(space, &explored, marks, budget)) {
        // The array has left too little for the marks, of which there is one for each number.
        Err(Stop::Memory) if plan == Plan::Array => {
            drop(explored);
            budget.refund_all();
            return find(space, budget, Settings { may_use_array: false, ..settings }, engines);
        }
        found => found?,
    };
    explored.give_back(engines);
    Ok(Network { cost, stats: spent(counts, budget), ..found })
}

struct Edge<T> {
    from: Id,
    to: Id,
    g: T,
}

/// A watcher that records the cheapest goals, and each move that reached a state as cheaply as any
/// before it.
struct Ties<T> {
    best: Option<T>,
    goals: Vec<Id>,
    edges: Vec<Edge<T>>,
}

impl<T> Default for Ties<T> {
    fn default() -> Self {
        Self { best: None, goals: Vec::new(), edges: Vec::new() }
    }
}

impl<S: StateSpace> Watcher<S> for Ties<TotalOf<S>> {
    #[inline]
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
        self.goals.push(id);
        Visit::Skip
    }

    #[inline]
    fn edge(
        &mut self,
        from: Id,
        to: Id,
        g: TotalOf<S>,
        is_best: bool,
        tally: &mut Tally<TotalOf<S>>,
    ) {
        tally.push_if(&mut self.edges, is_best & (from != NO_PARENT), Edge { from, to, g });
    }

    fn restart(&mut self) {
        *self = Self::default();
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.edges[..]) + size_of_val(&self.goals[..])
    }
}

/// In the table of marks, a state that is on an optimal path, but has no place in the [`Network`]
/// yet.
const MARKED: u32 = u32::MAX;

impl<T: Total> Ties<T> {
    fn mark_backward<State: Eq + Hash>(
        self,
        explored: &Explored<State, T>,
        budget: &Budget,
    ) -> Result<Vec<u32>, Stop> {
        let Self { goals: mut stack, mut edges, .. } = self;
        if edges.len() >= MARKED as usize / 2 {
            return Err(Stop::Memory);
        }
        // Thread the edges into a list for each state: `marks` holds the place of its last edge
        // plus one, and an edge's `to` that of the one before.
        let mut marks = budget.table::<u32>(explored.ids())?;
        for (place, edge) in (1..).zip(edges.iter_mut()) {
            poll(place, budget)?;
            if !edge.g.exceeds(explored.record(edge.to).cost) {
                edge.to = std::mem::replace(&mut marks[edge.to as usize], place);
            }
        }
        for step in 0.. {
            let Some(id) = stack.pop() else { break };
            poll(step, budget)?;
            let mut place = std::mem::replace(&mut marks[id as usize], MARKED);
            while place != 0 && place != MARKED {
                let edge = &edges[place as usize - 1];
                stack.try_push(edge.from)?;
                place = edge.to;
            }
        }
        Ok(marks)
    }
}

fn walk_forward<S: StateSpace>(
    space: &S,
    explored: &Explored<S::State, TotalOf<S>>,
    mut marks: Vec<u32>,
    budget: &Budget,
) -> Result<Found<S>, Stop> {
    // The place of a state that is reached at `g` among those on optimal paths, if it is one.
    // A state that has been met is marked `MARKED - 1 - place`, above any place of an edge.
    let mut place = |found: &mut Found<S>, state, g: TotalOf<S>| {
        let known = explored.find(space, &state).filter(|(_, record)| !g.exceeds(record.cost));
        let Some((id, record)) = known else { return Ok(None) };
        let mark = &mut marks[id as usize];
        if *mark == MARKED {
            budget.charge(size_of::<(S::State, TotalOf<S>, usize)>() + space.heap_bytes(&state))?;
            found.costs.try_push(record.cost)?;
            found.states.try_push(state)?;
            *mark -= found.states.len() as u32;
        }
        Ok::<_, Stop>(
            Some((MARKED - 1 - *mark) as usize).filter(|&place| place < found.states.len()),
        )
    };
    let (mut found, mut successors) = (Network::new(), Vec::new());
    for start in space.starts() {
        place(&mut found, start, Packed::NONE)?;
    }
    found.starts = found.states.len();
    while let Some(state) = found.states.get(found.ends.len()) {
        poll(found.ends.len() as u32, budget)?;
        let g = found.costs[found.ends.len()];
        if !space.is_goal(state) {
            space.successors(state, |action, next| {
                let g = g.plus(total(space.cost(state, &action, &next)));
                successors.extend(g.map(|g| (next, g)));
            });
        }
        for (next, g) in successors.drain(..) {
            if let Some(to) = place(&mut found, next, g)? {
                budget.charge(size_of::<usize>())?;
                found.moves.try_push(to)?;
            }
        }
        found.ends.try_push(found.moves.len())?;
    }
    Ok(found)
}

#[inline]
fn poll(step: u32, budget: &Budget) -> Result<(), Stop> {
    if step.is_multiple_of(1024) { budget.check() } else { Ok(()) }
}
