//! Breadth-first search.

use crate::buffer::Buffer;
use crate::cost::Arithmetic;
use crate::memory::Memory;
use crate::replay::{path_to, replay};
use crate::search::{Observer, Search};
use crate::store::{Id, Record, Store, with_store};
use crate::{Cost, OutcomeOf, Solver, StateSpace, Stop, Strategy};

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
    if search.bound.is_some() {
        return with_store!(search, memory.costs, memory.queues, |store, _| bounded(search, store));
    }
    let goal = with_store!(search, memory.parents, memory.queues, |store, queue| {
        layer_by_layer(search, store, &mut queue.layers)
    })?;
    if let Some(goal) = goal {
        search.solution = Some(path_to(search.space, &memory.parents, goal, search.budget)?);
    }
    Ok(())
}

#[inline(never)]
fn layer_by_layer<S: StateSpace, T: Store<S::State, ()>>(
    search: &mut Search<S, impl Observer<S>>,
    mut store: T,
    [layer, next_layer]: &mut [Buffer<T::Handle>; 2],
) -> Result<Option<Id>, Stop> {
    let (space, budget) = (search.space, search.budget);
    let mut goal = None;
    for start in space.starts() {
        reach(space, &mut store, next_layer, start, None, &mut goal, budget);
    }
    while goal.is_none() && !next_layer.is_empty() {
        std::mem::swap(layer, next_layer);
        let mut handles = layer.drain();
        while let (None, Some(handle)) = (goal, handles.next()) {
            let (id, waiting) = (store.id(&handle), handles.len() + next_layer.len());
            let state = store.state(handle);
            search.expand(&state, waiting)?;
            if !T::KEEPS_STATES {
                search.hold(&state, waiting)?;
            }
            space.successors(
                &state,
                #[inline(always)]
                |action, next| {
                    if !space.cost(&state, &action, &next).is_valid() {
                        budget.fail(Stop::InvalidCost);
                    }
                    let new =
                        reach(space, &mut store, next_layer, next, Some(id), &mut goal, budget);
                    search.stats.generated += 1;
                    search.stats.duplicates += u64::from(!new);
                },
            );
        }
    }
    budget.fault().map(|()| goal)
}

/// Queues `state` if it is new, and says whether it was. Testing for the goal here, not when a
/// state is expanded, saves a whole layer.
#[inline(always)]
fn reach<S: StateSpace, T: Store<S::State, ()>>(
    space: &S,
    store: &mut T,
    layer: &mut Buffer<T::Handle>,
    state: S::State,
    parent: Option<Id>,
    goal: &mut Option<Id>,
    budget: &crate::Budget,
) -> bool {
    let is_goal = space.is_goal(&state);
    let Some((id, handle)) = store.intern(state) else { return true };
    let new = store.claim(id, parent.unwrap_or(id));
    layer.push_if(new, handle, budget);
    if is_goal {
        std::hint::cold_path();
        goal.get_or_insert(id);
    }
    new
}

/// Under a bound, a longer but cheaper route to a state may be the only one that goes on to fit.
/// So a state is queued again whenever it gets cheaper, and each visit keeps its own parent.
fn bounded<S: StateSpace>(
    search: &mut Search<S, impl Observer<S>>,
    mut store: impl Store<S::State, S::Cost>,
) -> Result<(), Stop> {
    let (space, budget, bound) = (search.space, search.budget, search.bound_rank());
    let mut visits = Buffer::<(S::State, S::Cost, Option<usize>)>::default();
    let mut queue = |visits: &mut Buffer<_>, state: S::State, cost: S::Cost, parent| {
        let (id, _) = store.intern(state.clone())?;
        store.get(id).is_none_or(|known| cost < known.cost).then_some(())?;
        store.set(id, Record { cost, parent: id, flag: false });
        visits.push((state, cost, parent), budget)
    };
    for start in space.starts() {
        queue(&mut visits, start, Cost::ZERO, None);
    }
    let mut at = 0;
    while let Some((state, g, _)) = visits.get(at).cloned() {
        if space.is_goal(&state) {
            let chain: Vec<usize> = std::iter::successors(Some(at), |&at| visits[at].2).collect();
            let is_at = |i: usize, state: &S::State| visits[chain[chain.len() - 1 - i]].0 == *state;
            search.solution = Some(replay(space, chain.len(), is_at, budget)?);
            break;
        }
        search.expand(&state, visits.len() - at - 1)?;
        search.hold(&state, visits.len())?;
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
