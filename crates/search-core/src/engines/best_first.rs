//! The loop of Dijkstra and A*, which also answers the queries for distances and all solutions.

use crate::cost::Arithmetic;
use crate::frontier::{Entry, Frontier};
use crate::memory::Memory;
use crate::replay::path_to;
use crate::search::{Observer, Search};
use crate::store::{Id, Record, Store, with_store};
use crate::{Cost, StateSpace, Stop};

/// What a best-first search is after.
pub(crate) trait Quest<S: StateSpace> {
    /// Decides what becomes of the state that has just left the frontier.
    fn visit(&mut self, space: &S, id: Id, state: &S::State, g: S::Cost, f: S::Cost) -> Visit;

    /// Hears of every move generated. It reaches `to` at cost `g`, where the best was `known`.
    fn edge(&mut self, _from: Id, _to: Id, _g: S::Cost, _known: Option<S::Cost>) {}
}

pub(crate) enum Visit {
    Expand,
    Skip,
    Finish,
}

struct FirstGoal(Option<Id>);

impl<S: StateSpace> Quest<S> for FirstGoal {
    #[inline(always)]
    fn visit(&mut self, space: &S, id: Id, state: &S::State, _: S::Cost, _: S::Cost) -> Visit {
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
    heuristic: impl Fn(&S::State) -> Option<S::Cost>,
) -> Result<(), Stop> {
    let mut goal = FirstGoal(None);
    explore(search, memory, heuristic, &mut goal)?;
    if let FirstGoal(Some(goal)) = goal {
        search.solution = Some(path_to(search.space, &memory.costs, goal, search.budget)?);
    }
    Ok(())
}

/// Fills `memory.costs`, where a record's flag says that its state was expanded at that cost.
pub(crate) fn explore<S: StateSpace>(
    search: &mut Search<S, impl Observer<S>>,
    memory: &mut Memory<S::State, S::Cost>,
    heuristic: impl Fn(&S::State) -> Option<S::Cost>,
    quest: &mut impl Quest<S>,
) -> Result<(), Stop> {
    let bound = search.bound_rank();
    with_store!(search, memory.costs, memory.queues, |store, queue| {
        BestFirst { search, store, frontier: &mut queue.frontier, heuristic, quest, bound }.run()
    })
}

struct BestFirst<'a, 's, S: StateSpace, O, T: Store<S::State, S::Cost>, H, Q> {
    search: &'a mut Search<'s, S, O>,
    store: T,
    frontier: &'a mut Frontier<T::Handle, S::Cost>,
    heuristic: H,
    quest: &'a mut Q,
    bound: u64,
}

impl<S, O, T, H, Q> BestFirst<'_, '_, S, O, T, H, Q>
where
    S: StateSpace,
    O: Observer<S>,
    T: Store<S::State, S::Cost>,
    H: Fn(&S::State) -> Option<S::Cost>,
    Q: Quest<S>,
{
    #[inline(never)]
    fn run(mut self) -> Result<(), Stop> {
        let (space, budget) = (self.search.space, self.search.budget);
        for start in space.starts() {
            self.reach(start, Cost::ZERO, None);
        }
        while let Some(Entry { f, g, handle }) = self.frontier.pop(budget) {
            let id = self.store.id(&handle);
            let Some(record) = self.store.get(id).filter(|record| record.cost == g) else {
                continue; // A cheaper entry for this state has overtaken this one.
            };
            let state = self.store.state(handle);
            match self.quest.visit(space, id, &state, g, f) {
                Visit::Expand => self.search.expand(&state, self.frontier.len())?,
                Visit::Skip => continue,
                Visit::Finish => break,
            }
            if !T::KEEPS_STATES {
                self.search.hold(&state, self.frontier.len())?;
            }
            self.store.set(id, Record { flag: true, ..record });
            space.successors(
                &state,
                #[inline(always)]
                |action, next| {
                    self.search.stats.generated += 1;
                    if let Some(g) = self.search.add(g, space.cost(&state, &action, &next)) {
                        self.reach(next, g, Some(id));
                    }
                },
            );
        }
        budget.fault()
    }

    /// Queues `state` if `g` is the best cost yet seen for it.
    #[inline(always)]
    fn reach(&mut self, state: S::State, g: S::Cost, parent: Option<Id>) {
        let Some((id, handle)) = self.store.intern(state) else { return };
        let known = self.store.get(id);
        if let Some(parent) = parent {
            self.quest.edge(parent, id, g, known.map(|known| known.cost));
        }
        if let Some(known) = known {
            if known.cost <= g {
                self.search.stats.duplicates += u64::from(parent.is_some());
                return;
            }
            self.search.stats.reopened += u64::from(known.flag);
        }
        self.store.set(id, Record { cost: g, parent: parent.unwrap_or(id), flag: false });
        match (self.heuristic)(self.store.peek(&handle)).and_then(|h| self.search.add(g, h)) {
            Some(f) if f.rank() <= self.bound => {
                self.frontier.push(Entry { f, g, handle }, self.search.budget);
            }
            f => {
                self.search.beyond_bound |= f.is_some();
                self.store.discard();
            }
        }
    }
}
