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

use crate::engines::bidirectional::{BACKWARD, FORWARD};
use crate::engines::task::{Blind, Heuristic, Kit, Task};
use crate::engines::watcher::{Trail, Watcher};
use crate::engines::{BestFirst, Bidirectional, BreadthFirst, DepthFirst, Engine, Step};
use crate::limits::Stop;
use crate::model::backward::{OneWay, from_predecessors};
use crate::model::cost::Cost;
use crate::model::space::{Duplicates, StateSpace};
use crate::model::total::Total;
use crate::stores::{Hashed, Id, Store};
use std::cell::RefCell;
use std::hash::Hash;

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
    Some(engine.store.states_to(engine.goal?))
}

/// A path with the fewest moves from `start` to `end`, found by searching from both. If every move
/// can be undone, `predecessors` is the same as `successors`.
pub fn bfs_bidirectional<N, FNS, FNP, IN, IP>(
    start: &N,
    end: &N,
    mut successors: FNS,
    mut predecessors: FNP,
) -> Option<Vec<N>>
where
    N: Eq + Hash + Clone,
    FNS: FnMut(&N) -> IN,
    FNP: FnMut(&N) -> IP,
    IN: IntoIterator<Item = N>,
    IP: IntoIterator<Item = N>,
{
    let unit = |state| (state, 1_u32);
    let ahead = |state: &N| successors(state).into_iter().map(unit);
    let behind = |state: &N| predecessors(state).into_iter().map(unit);
    both_ends(start, end, ahead, behind, 1).map(|(path, _)| path)
}

/// A cheapest path from `start` to `end`, and its cost, found by searching from both.
pub fn dijkstra_bidirectional<N, C, FS, IS, FP, IP>(
    start: &N,
    end: &N,
    successors: FS,
    predecessors: FP,
) -> Option<(Vec<N>, C)>
where
    N: Eq + Hash + Clone,
    C: Cost,
    FS: FnMut(&N) -> IS,
    IS: IntoIterator<Item = (N, C)>,
    FP: FnMut(&N) -> IP,
    IP: IntoIterator<Item = (N, C)>,
{
    both_ends(start, end, successors, predecessors, C::ZERO)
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
    let mut task = task(Blind, Latest { state: None, id: 0 }, Duplicates::Table);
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
    let mut task = task(Blind, Latest { state: None, id: 0 }, Duplicates::Table);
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
    Some((engine.store.states_to(goal), engine.store.record(goal).cost.cost()))
}

fn both_ends<N: Eq + Hash + Clone, C: Cost, IS, IP>(
    start: &N,
    end: &N,
    successors: impl FnMut(&N) -> IS,
    predecessors: impl FnMut(&N) -> IP,
    cheapest_move: C,
) -> Option<(Vec<N>, C)>
where
    IS: IntoIterator<Item = (N, C)>,
    IP: IntoIterator<Item = (N, C)>,
{
    let space =
        Closures { cheapest_move, ..Closures::new(start.clone(), successors, |_: &N| false) };
    let predecessors = RefCell::new(predecessors);
    let backward = from_predecessors([end.clone()], |state| predecessors.borrow_mut()(state));
    let mut task = Task::new(Blind, None::<fn(&N) -> usize>, Some(backward), (), Duplicates::Table);
    let mut engine: Bidirectional<_, _, Hashed<_, _>> = start_engine(&space, &mut task);
    while advance(&mut engine, &space, &mut task, u64::MAX) == Step::Paused {}
    let meeting = engine.meeting.or_else(|| none_unless(task.tally.overflowed))?;
    let [mut path, rest] = [FORWARD, BACKWARD].map(|way| engine.store(way).states_to(meeting[way]));
    path.extend(rest.into_iter().rev().skip(1));
    Some((path, task.tally.best?.cost()))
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
) -> Task<S, (H, Unnumbered<S>, OneWay, W)> {
    Task::new(heuristic, None, None, watcher, duplicates)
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
) -> Step {
    task.tally.until = task.tally.stats.expanded.saturating_add(expansions);
    let step = engine.advance(space, task);
    task.tally.fault().and(step).unwrap_or_else(|reason| give_up(reason))
}

/// Gives `None`, or panics if a path was dropped because its cost overflowed: "no path" might then
/// be wrong.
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

/// Gives each successor a cost of zero, for the searches that ignore costs.
fn free<N>(states: impl IntoIterator<Item = N>) -> impl Iterator<Item = (N, u8)> {
    states.into_iter().map(|state| (state, 0))
}

/// Turns an `FnMut` heuristic into the `Fn` that the engines take.
fn shared<N, C>(heuristic: impl FnMut(&N) -> C) -> impl Fn(&N) -> Option<C> {
    let heuristic = RefCell::new(heuristic);
    move |state| Some(heuristic.borrow_mut()(state))
}

/// Closures that may change what they capture, as a space.
struct Closures<N, C, FN, FS> {
    start: N,
    successors: RefCell<FN>,
    success: RefCell<FS>,
    cheapest_move: C,
}

impl<N, C: Cost, FN: FnMut(&N) -> IN, IN: IntoIterator<Item = (N, C)>, FS> Closures<N, C, FN, FS> {
    fn new(start: N, successors: FN, success: FS) -> Self {
        Self {
            start,
            successors: successors.into(),
            success: success.into(),
            cheapest_move: C::ZERO,
        }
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
    fn cheapest_move(&self) -> C {
        self.cheapest_move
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
}

impl<S: StateSpace> Watcher<S> for Latest<S::State> {
    fn expanding(&mut self, state: &S::State, trail: Trail<S::State>) {
        if let Trail::Stored(id) = trail {
            (self.state, self.id) = (Some(state.clone()), id);
        }
    }
}
