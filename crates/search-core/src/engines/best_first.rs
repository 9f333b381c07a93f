//! The loop of Dijkstra and A*, which also answers the queries for distances and all solutions.

use super::Heuristic;
use crate::cost::Total;
use crate::frontier::{Entry, Frontier};
use crate::memory::Memory;
use crate::replay::path_to_goal;
use crate::search::{Observer, Search};
use crate::space::TotalOf;
use crate::store::{Id, Store, with_store};
use crate::{StateSpace, Stop};

/// What a best-first search is after.
pub(crate) trait Quest<S: StateSpace> {
    /// Decides what becomes of the state that has just left the frontier.
    fn visit(&mut self, space: &S, id: Id, state: &S::State, g: TotalOf<S>, f: TotalOf<S>)
    -> Visit;

    /// Hears of every move generated. It reaches `to` at cost `g`, where the best was `known`,
    /// or the greatest cost if there was none.
    fn edge(&mut self, _from: Id, _to: Id, _g: TotalOf<S>, _known: TotalOf<S>) {}

    /// The memory that it has taken.
    fn bytes(&self) -> usize {
        0
    }
}

pub(crate) enum Visit {
    Expand,
    Skip,
    Finish,
}

struct FirstGoal(Option<Id>);

impl<S: StateSpace> Quest<S> for FirstGoal {
    #[inline(always)]
    fn visit(
        &mut self,
        space: &S,
        id: Id,
        state: &S::State,
        _: TotalOf<S>,
        _: TotalOf<S>,
    ) -> Visit {
        if !space.is_goal(state) {
            return Visit::Expand;
        }
        self.0 = Some(id);
        Visit::Finish
    }
}

/// Finds one solution of least cost.
pub(crate) fn solve<S: StateSpace>(
    search: &mut Search<S, impl Observer<S>>,
    memory: &mut Memory<S::State, S::Cost>,
    heuristic: impl Heuristic<S::State, S::Cost>,
) -> Result<(), Stop> {
    let mut goal = FirstGoal(None);
    explore(search, memory, heuristic, &mut goal)?;
    if let FirstGoal(Some(goal)) = goal {
        search.solution = Some(path_to_goal(search.space, &memory.costs, goal, search.budget)?);
    }
    Ok(())
}

/// Fills `memory.costs`, where a record's flag says that its state was expanded at that cost.
pub(crate) fn explore<S: StateSpace>(
    search: &mut Search<S, impl Observer<S>>,
    memory: &mut Memory<S::State, S::Cost>,
    heuristic: impl Heuristic<S::State, S::Cost>,
    quest: &mut impl Quest<S>,
) -> Result<(), Stop> {
    with_store!(search, memory.costs, memory.queues, |mut store, queue| {
        let (space, frontier) = (search.space, &mut queue.frontier);
        let ended = run(search, space, &mut store, frontier, &heuristic, quest);
        search.waiting(frontier.peak());
        search.meter_at_end(store.bytes() + quest.bytes() + frontier.bytes(frontier.peak()));
        search.budget.fault().and(ended)
    })
}

/// The parts come as separate references, which lets the compiler keep their fields in registers.
#[inline(never)]
fn run<S: StateSpace, T: Store<S::State, TotalOf<S>>, H: Heuristic<S::State, S::Cost>>(
    search: &mut Search<S, impl Observer<S>>,
    space: &S,
    store: &mut T,
    frontier: &mut Frontier<T::Handle, TotalOf<S>>,
    heuristic: &H,
    quest: &mut impl Quest<S>,
) -> Result<(), Stop> {
    let budget = search.budget;
    for start in space.starts() {
        if let Some((id, handle)) = store.intern(start) {
            reach(search, store, frontier, heuristic, (id, handle), Total::NONE, Total::NONE, id);
        }
    }
    let pop = if defers::<S, T, H>() { Frontier::pop_deferred } else { Frontier::pop };
    while let Some(Entry { f, g, handle }) = pop(frontier, budget) {
        let id = store.id(&handle);
        if store.cost(id) != g {
            continue; // A cheaper entry for this state has overtaken this one.
        }
        let state = store.state(handle);
        match quest.visit(space, id, &state, g, f) {
            Visit::Expand => {}
            Visit::Skip => continue,
            Visit::Finish => break,
        }
        search.expand(&state, || {
            let owned = if T::KEEPS_STATES { 0 } else { frontier.len() * space.heap_bytes(&state) };
            store.bytes() + quest.bytes() + frontier.bytes(frontier.len()) + owned
        })?;
        store.raise_flag(id);
        let (mut generated, mut duplicates) = (0, 0);
        space.successors(
            &state,
            #[inline(always)]
            |action, next| {
                generated += 1;
                let Some(g) = search.add(g, space.cost(&state, &action, &next)) else { return };
                let Some((to, handle)) = store.intern(next) else { return };
                quest.edge(id, to, g, store.cost_or(to, Total::MOST));
                duplicates +=
                    u64::from(!reach(search, store, frontier, heuristic, (to, handle), g, f, id));
            },
        );
        search.stats.generated += generated;
        search.stats.duplicates += duplicates;
    }
    Ok(())
}

/// Queues a state if `g` is the best cost yet seen for it, and says whether it was.
#[inline(always)]
#[expect(clippy::too_many_arguments, reason = "gathered in a struct, they fall out of registers")]
fn reach<S: StateSpace, T: Store<S::State, TotalOf<S>>, H: Heuristic<S::State, S::Cost>>(
    search: &mut Search<S, impl Observer<S>>,
    store: &mut T,
    frontier: &mut Frontier<T::Handle, TotalOf<S>>,
    heuristic: &H,
    (id, handle): (Id, T::Handle),
    g: TotalOf<S>,
    parent_f: TotalOf<S>,
    parent: Id,
) -> bool {
    let (was_expanded, defers) = (store.flag(id), defers::<S, T, H>());
    let better = store.improve(id, g, parent, defers);
    if better || defers {
        search.stats.reopened += u64::from(H::INFORMED && was_expanded);
        match heuristic.estimate(store.peek(&handle)).and_then(|h| search.add(g, h)) {
            Some(f) if f.rank() > search.bound_rank => search.beyond_bound |= better,
            Some(f) if defers => frontier.defer_if(better, Entry { f, g, handle }, search.budget),
            // Rounding must not reorder states that tie, or the deepest would not go first.
            Some(f) if H::INFORMED && f.ties(parent_f) => {
                frontier.push(Entry { f: parent_f, g, handle }, search.budget);
            }
            Some(f) => frontier.push(Entry { f, g, handle }, search.budget),
            None => {}
        }
    }
    better
}

/// With an array, whole numbers and no heuristic, a successor costs so little that it pays to
/// handle every one alike, and never to branch on whether it is a duplicate.
const fn defers<S: StateSpace, T: Store<S::State, TotalOf<S>>, H: Heuristic<S::State, S::Cost>>()
-> bool {
    !T::KEEPS_STATES && TotalOf::<S>::EXACT && !H::INFORMED
}
