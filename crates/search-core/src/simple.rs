//! The searches of the `pathfinding` crate, with the same arguments and results.
//!
//! ```
//! use search_core::simple::dijkstra;
//!
//! let roads = |&km: &u32| [(km + 1, 2), (km + 5, 7)];
//! assert_eq!(dijkstra(&0, roads, |&km| km == 5), Some((vec![0, 5], 7)));
//! ```
//!
//! Each takes one start, and calls `successors` once for each state that it expands. Costs may be of
//! any [`Cost`] type, floats included. There are no limits, actions or statistics here: for those,
//! give the same closures to [`from_edges`](crate::from_edges).
//!
//! # Panics
//! On a negative or NaN cost, if the only paths left overflow the cost type, or if memory runs out.

use crate::engines::task::{Blind, Heuristic, Kit, Task};
use crate::engines::watcher::{Trail, Visit, Watcher};
use crate::engines::{BestFirst, BreadthFirst, DepthFirst, Engine};
use crate::limits::Stop;
use crate::model::cost::Cost;
use crate::model::space::{Duplicates, StateSpace, TotalOf};
use crate::model::total::{Packed, Total};
use crate::stores::{Hashed, Id, Store};
use std::cell::RefCell;
use std::hash::Hash;
use std::marker::PhantomData;

/// A path with the fewest moves from `start` to a state that is a `success`, both ends included.
pub fn bfs<N, FN, IN, FS>(start: &N, mut successors: FN, success: FS) -> Option<Vec<N>>
where
    N: Eq + Hash + Clone,
    FN: FnMut(&N) -> IN,
    IN: IntoIterator<Item = N>,
    FS: FnMut(&N) -> bool,
{
    let space = Closures::new(start.clone(), |state: &N| free(successors(state)), success);
    let engine: BreadthFirst<_, _, Hashed<_, _>, false> =
        search(&space, Blind, Duplicates::Table).0;
    Some(states_to(&engine.store, engine.goal?))
}

/// A cheapest path from `start` to a state that is a `success`, and its cost.
pub fn dijkstra<N, C, FN, IN, FS>(start: &N, successors: FN, success: FS) -> Option<(Vec<N>, C)>
where
    N: Eq + Hash + Clone,
    C: Cost,
    FN: FnMut(&N) -> IN,
    IN: IntoIterator<Item = (N, C)>,
    FS: FnMut(&N) -> bool,
{
    best_first(&Closures::new(start.clone(), successors, success), Blind)
}

/// As [`dijkstra`], guided by a `heuristic` that never overestimates the cost still to pay.
pub fn astar<N, C, FN, IN, FH, FS>(
    start: &N,
    successors: FN,
    heuristic: FH,
    success: FS,
) -> Option<(Vec<N>, C)>
where
    N: Eq + Hash + Clone,
    C: Cost,
    FN: FnMut(&N) -> IN,
    IN: IntoIterator<Item = (N, C)>,
    FH: FnMut(&N) -> C,
    FS: FnMut(&N) -> bool,
{
    best_first(&Closures::new(start.clone(), successors, success), shared(heuristic))
}

/// As [`astar`], by iterative deepening: it keeps only the current path and its siblings.
pub fn idastar<N, C, FN, IN, FH, FS>(
    start: &N,
    successors: FN,
    heuristic: FH,
    success: FS,
) -> Option<(Vec<N>, C)>
where
    N: Eq + Hash + Clone,
    C: Cost,
    FN: FnMut(&N) -> IN,
    IN: IntoIterator<Item = (N, C)>,
    FH: FnMut(&N) -> C,
    FS: FnMut(&N) -> bool,
{
    let space = Closures::new(start.clone(), successors, success);
    let (engine, overflowed): (DepthFirst<_, _, Hashed<_, _>, true>, _) =
        search(&space, shared(heuristic), Duplicates::Path);
    let cost = engine.best_cost().or_else(|| none_unless(overflowed))?;
    Some((engine.best, cost.cost()))
}

/// Every state that can be reached from `start`, those fewest moves away first. It is lazy.
pub fn bfs_reach<N, FN, IN>(start: N, mut successors: FN) -> impl Iterator<Item = N>
where
    N: Eq + Hash + Clone,
    FN: FnMut(&N) -> IN,
    IN: IntoIterator<Item = N>,
{
    let space = Closures::new(start, move |state: &N| free(successors(state)), |_: &N| false);
    let mut task = task(Blind, Latest { state: None, id: 0, visited: 0 }, Duplicates::Table);
    let mut engine: BreadthFirst<_, _, Hashed<_, _>, false> = start_engine(&space, &mut task);
    std::iter::from_fn(move || {
        advance(&mut engine, &space, &mut task, 1);
        task.watcher.state.take()
    })
}

/// What [`dijkstra_reach`] yields.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct DijkstraReachableItem<N, C> {
    /// A state.
    pub node: N,
    /// The state before it on a cheapest path, unless it is the start.
    pub parent: Option<N>,
    /// The cost of that path.
    pub total_cost: C,
}

/// Every state that can be reached from `start`, the cheapest first. It is lazy.
pub fn dijkstra_reach<N, C, FN, IN>(
    start: &N,
    successors: FN,
) -> impl Iterator<Item = DijkstraReachableItem<N, C>> + use<N, C, FN, IN>
where
    N: Eq + Hash + Clone,
    C: Cost,
    FN: FnMut(&N) -> IN,
    IN: IntoIterator<Item = (N, C)>,
{
    let space = Closures::new(start.clone(), successors, |_: &N| false);
    let mut task = task(Blind, Latest { state: None, id: 0, visited: 0 }, Duplicates::Table);
    let mut engine: BestFirst<_, _, Hashed<_, _>> = start_engine(&space, &mut task);
    std::iter::from_fn(move || {
        advance(&mut engine, &space, &mut task, 1);
        let node = task.watcher.state.take().or_else(|| none_unless(task.tally.overflowed))?;
        let (store, id) = (&engine.store, task.watcher.id);
        let parent = store.ancestry(id).nth(1).map(|parent| store.get(parent).clone());
        Some(DijkstraReachableItem { node, parent, total_cost: store.record(id).cost.cost() })
    })
}

fn best_first<S: StateSpace>(
    space: &S,
    heuristic: impl Heuristic<S>,
) -> Option<(Vec<S::State>, S::Cost)> {
    let (engine, overflowed): (BestFirst<_, _, Hashed<_, _>>, _) =
        search(space, heuristic, Duplicates::Table);
    let goal = engine.goal.or_else(|| none_unless(overflowed))?;
    Some((states_to(&engine.store, goal), engine.store.record(goal).cost.cost()))
}

/// An engine that has run to its end, and whether any path overflowed.
fn search<S: StateSpace, E: Engine<S>>(
    space: &S,
    heuristic: impl Heuristic<S>,
    duplicates: Duplicates,
) -> (E, bool) {
    let mut task = task(heuristic, (), duplicates);
    let mut engine = start_engine(space, &mut task);
    advance(&mut engine, space, &mut task, u64::MAX);
    (engine, task.tally.overflowed)
}

type Unnumbered<S> = fn(&<S as StateSpace>::State) -> usize;

fn task<S: StateSpace, H: Heuristic<S>, W: Watcher<S>>(
    heuristic: H,
    watcher: W,
    duplicates: Duplicates,
) -> Task<S, (H, Unnumbered<S>, W)> {
    Task::new(heuristic, None, watcher, duplicates)
}

fn start_engine<S: StateSpace, E: Engine<S>>(space: &S, task: &mut Task<S, impl Kit<S>>) -> E {
    let mut engine = E::default();
    engine.start(space, task).and(task.tally.fault()).unwrap_or_else(|reason| give_up(reason));
    engine
}

fn advance<S: StateSpace>(
    engine: &mut impl Engine<S>,
    space: &S,
    task: &mut Task<S, impl Kit<S>>,
    expansions: u64,
) {
    task.tally.until = task.tally.stats.expanded.saturating_add(expansions);
    engine.advance(space, task).and(task.tally.fault()).unwrap_or_else(|reason| give_up(reason));
}

/// "No path" would be a wrong answer if one was dropped for its size.
fn none_unless<T>(overflowed: bool) -> Option<T> {
    overflowed.then(|| give_up(Stop::Overflow))
}

#[cold]
fn give_up(reason: Stop) -> ! {
    match reason {
        Stop::Overflow => panic!("the cost of a path overflows its type; use a wider one"),
        Stop::InvalidCost => panic!("a move or the heuristic has a negative or NaN cost"),
        _ => panic!("the search ran out of memory"),
    }
}

fn states_to<N: Eq + Hash + Clone, T: Packed>(store: &Hashed<N, T>, end: Id) -> Vec<N> {
    let mut path: Vec<N> = store.ancestry(end).map(|id| store.get(id).clone()).collect();
    path.reverse();
    path
}

fn free<N>(states: impl IntoIterator<Item = N>) -> impl Iterator<Item = (N, u8)> {
    states.into_iter().map(|state| (state, 0))
}

fn shared<N, C>(heuristic: impl FnMut(&N) -> C) -> impl Fn(&N) -> Option<C> {
    let heuristic = RefCell::new(heuristic);
    move |state| Some(heuristic.borrow_mut()(state))
}

/// Closures that may change what they capture, as a space.
struct Closures<N, C, FN, FS> {
    start: N,
    successors: RefCell<FN>,
    success: RefCell<FS>,
    cost: PhantomData<C>,
}

impl<N, C, FN: FnMut(&N) -> IN, IN: IntoIterator<Item = (N, C)>, FS> Closures<N, C, FN, FS> {
    fn new(start: N, successors: FN, success: FS) -> Self {
        Self { start, successors: successors.into(), success: success.into(), cost: PhantomData }
    }
}

impl<N, C, FN, IN, FS> StateSpace for Closures<N, C, FN, FS>
where
    N: Eq + Hash + Clone,
    C: Cost,
    FN: FnMut(&N) -> IN,
    IN: IntoIterator<Item = (N, C)>,
    FS: FnMut(&N) -> bool,
{
    type State = N;
    type Action = C;
    type Cost = C;

    fn starts(&self) -> impl IntoIterator<Item = N> {
        [self.start.clone()]
    }
    #[inline]
    fn successors(&self, state: &N, mut emit: impl FnMut(C, N)) {
        let successors = self.successors.borrow_mut()(state);
        successors.into_iter().for_each(|(next, cost)| emit(cost, next));
    }
    fn is_goal(&self, state: &N) -> bool {
        self.success.borrow_mut()(state)
    }
    fn cost(&self, _: &N, &cost: &C, _: &N) -> C {
        cost
    }
    /// There is no memory limit to charge.
    fn heap_bytes(&self, _: &N) -> usize {
        0
    }
}

/// Keeps the state that was expanded last, and its id.
struct Latest<N> {
    state: Option<N>,
    id: Id,
    visited: Id,
}

impl<S: StateSpace> Watcher<S> for Latest<S::State> {
    fn visit(&mut self, _: &S, id: Id, _: &S::State, _: TotalOf<S>, _: TotalOf<S>) -> Visit {
        self.visited = id;
        Visit::Expand
    }

    fn expanding(&mut self, state: &S::State, _: Trail<S::State>) {
        (self.state, self.id) = (Some(state.clone()), self.visited);
    }
}
