//! Breadth-first search.

use crate::cost::{Total, total};
use crate::memory::Memory;
use crate::push::Push;
use crate::replay::{path_to_goal, replay};
use crate::search::{Observer, Search};
use crate::space::TotalOf;
use crate::store::{Id, Store, with_store};
use crate::{Budget, OutcomeOf, Solver, StateSpace, Stop, Strategy};

/// Breadth-first search: finds the fewest moves, reports their true cost, and ignores the
/// heuristic. Under a [`Solver::bound`] it finds the fewest moves that cost no more than that.
///
/// - **Optimal** in cost too if all moves cost the same.
/// - **Ends** on any finite space, and on an infinite one that has a solution.
/// - **Memory** grows with the states generated, or is 4 bytes for each dense number.
/// - **Ties** go to the successor emitted first.
///
/// ```
/// let numbers = search_core::from_fn([1], |&n| [("+1", n + 1), ("×3", n * 3)], |&n| n == 10);
/// assert_eq!(search_core::bfs(&numbers).solution().unwrap().actions, ["×3", "×3", "+1"]);
/// ```
pub fn bfs<S: StateSpace>(space: &S) -> OutcomeOf<S> {
    Solver::new(Strategy::Bfs).solve(space)
}

pub(crate) fn run<S: StateSpace>(
    search: &mut Search<S, impl Observer<S>>,
    memory: &mut Memory<S::State, S::Cost>,
) -> Result<(), Stop> {
    if search.bound.is_some() && !search.least_cost_only {
        return with_store!(search, memory.costs, memory.queues, |store, _| bounded(search, store));
    }
    let goal = with_store!(search, memory.parents, memory.queues, |store, queue| {
        layer_by_layer(search, store, &mut queue.layers)
    })?;
    if let Some(goal) = goal {
        let solution = path_to_goal(search.space, &memory.parents, goal, search.budget)?;
        search.beyond_bound = total(solution.cost).rank() > search.bound_rank;
        search.solution = Some(solution).filter(|_| !search.beyond_bound);
    }
    Ok(())
}

#[inline(never)]
fn layer_by_layer<S: StateSpace, T: Store<S::State, ()>>(
    search: &mut Search<S, impl Observer<S>>,
    mut store: T,
    [layer, next_layer]: &mut [Vec<T::Handle>; 2],
) -> Result<Option<Id>, Stop> {
    let (space, budget) = (search.space, search.budget);
    let mut goal = None;
    for start in space.starts() {
        let is_goal = space.is_goal(&start);
        let Some((id, handle)) = store.intern(start) else { break };
        next_layer.push_if(store.improve(id, (), id, false), handle, budget);
        goal = goal.or(is_goal.then_some(id));
    }
    let (mut ended, mut costs) = (Ok(goal), CostsSeen::default());
    while ended == Ok(None) && !next_layer.is_empty() {
        std::mem::swap(layer, next_layer);
        search.waiting(layer.len());
        let before = search.stats.generated;
        ended = expand_layer(search, space, &mut store, layer, next_layer, &mut costs);
        search.stats.duplicates += search.stats.generated - before - next_layer.len() as u64;
    }
    search.meter_at_end(store.bytes() + 2 * search.stats.peak_frontier * size_of::<T::Handle>());
    match budget.fault().and(ended)? {
        Some(_) if search.least_cost_only && costs.differ => Err(Stop::UnequalCosts),
        goal => Ok(goal),
    }
}

/// Whether the moves so far have all cost the same.
struct CostsSeen<T> {
    first: Option<T>,
    differ: bool,
}

impl<T> Default for CostsSeen<T> {
    fn default() -> Self {
        Self { first: None, differ: false }
    }
}

impl<T: Total> CostsSeen<T> {
    /// Notes a move's cost, and says whether the move is open.
    #[inline(always)]
    fn note(&mut self, cost: T, budget: &Budget) -> bool {
        if !cost.is_valid() {
            budget.fail(Stop::InvalidCost);
        }
        if !cost.is_infinite() {
            self.differ |= !cost.ties(*self.first.get_or_insert(cost));
        }
        !cost.is_infinite()
    }
}

/// Expands a layer until a goal is generated. Not waiting for the goal's own turn saves a layer.
#[inline(never)]
fn expand_layer<S: StateSpace, T: Store<S::State, ()>>(
    search: &mut Search<S, impl Observer<S>>,
    space: &S,
    store: &mut T,
    layer: &mut Vec<T::Handle>,
    next_layer: &mut Vec<T::Handle>,
    costs: &mut CostsSeen<TotalOf<S>>,
) -> Result<Option<Id>, Stop> {
    let (budget, width, mut goal) = (search.budget, layer.len(), None);
    for handle in layer.drain(..) {
        let (id, state) = (store.id(&handle), store.state(handle));
        if goal.is_some() {
            // A cheaper route could only begin with a cheaper move from the rest of this layer.
            space.successors(&state, |action, next| {
                costs.note(total(space.cost(&state, &action, &next)), budget);
            });
            continue;
        }
        search.expand(&state, || {
            let each =
                size_of::<T::Handle>() + if T::KEEPS_STATES { 0 } else { space.heap_bytes(&state) };
            store.bytes() + (width + next_layer.len().max(width)) * each
        })?;
        let mut generated = 0;
        space.successors(
            &state,
            #[inline(always)]
            |action, next| {
                generated += 1;
                if !costs.note(total(space.cost(&state, &action, &next)), budget) {
                    return;
                }
                let is_goal = space.is_goal(&next);
                let Some((to, handle)) = store.intern(next) else { return };
                // A hash lookup has already branched on whether the state is new; an array need not.
                let new = store.improve(to, (), id, !T::KEEPS_STATES);
                if T::KEEPS_STATES && !new {
                    return;
                }
                next_layer.push_if(new, handle, budget);
                if is_goal {
                    std::hint::cold_path();
                    goal.get_or_insert(to);
                }
            },
        );
        search.stats.generated += generated;
        if goal.is_some() && !search.least_cost_only {
            break;
        }
    }
    Ok(goal)
}

/// Under a bound, a longer but cheaper route to a state may be the only one that goes on to fit.
/// So a state is queued again whenever it gets cheaper, and each visit keeps its own parent.
fn bounded<S: StateSpace>(
    search: &mut Search<S, impl Observer<S>>,
    mut store: impl Store<S::State, TotalOf<S>>,
) -> Result<(), Stop> {
    let (space, budget, bound) = (search.space, search.budget, search.bound_rank);
    let mut visits = Vec::<(S::State, TotalOf<S>, Option<usize>)>::new();
    let mut queue = |visits: &mut Vec<_>, state: S::State, cost: TotalOf<S>, parent| {
        let (id, _) = store.intern(state.clone())?;
        store
            .improve(id, cost, id, false)
            .then(|| visits.push_or_fail((state, cost, parent), budget))
    };
    for start in space.starts() {
        queue(&mut visits, start, Total::NONE, None);
    }
    let mut at = 0;
    while let Some((state, g, _)) = visits.get(at).cloned() {
        if space.is_goal(&state) {
            let chain: Vec<usize> = std::iter::successors(Some(at), |&at| visits[at].2).collect();
            let is_at = |i: usize, state: &S::State| visits[chain[chain.len() - 1 - i]].0 == *state;
            search.solution = Some(replay(space, chain.len(), is_at, budget)?);
            break;
        }
        search.waiting(visits.len() - at);
        // The store holds each state once more at most.
        search.expand(&state, || {
            2 * size_of_val(&visits[..]) + visits.len() * space.heap_bytes(&state)
        })?;
        space.successors(&state, |action, next| {
            search.stats.generated += 1;
            let Some(g) = search.add(g, space.cost(&state, &action, &next)) else { return };
            if g.rank() > bound {
                search.beyond_bound = true;
            } else if queue(&mut visits, next, g, Some(at)).is_none() {
                search.stats.duplicates += 1;
            }
        });
        at += 1;
    }
    Ok(())
}
