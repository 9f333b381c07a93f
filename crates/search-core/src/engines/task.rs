//! What an engine is handed beside the space: its settings, its aids and its counters.

use super::outcome::Stats;
use crate::limits::Stop;
use crate::model::cost::{Cost, total};
use crate::model::space::{Duplicates, StateSpace, TotalOf};
use crate::model::total::{Packed, Total};
use crate::stores::{Arrival, Id, Keys, Layout, NO_PARENT, Push};

/// One search.
pub(crate) struct Task<S: StateSpace, K: Kit<S>> {
    pub heuristic: K::Heuristic,
    pub number: Option<K::Number>,
    pub watcher: K::Watcher,
    /// The count of the dense numbering.
    pub count: usize,
    pub duplicates: Duplicates,
    /// Whether a solution may come without its path.
    pub is_cost_enough: bool,
    pub tally: Tally<TotalOf<S>>,
}

/// The types of a task's aids, named together to keep signatures short.
pub(crate) trait Kit<S: StateSpace> {
    type Heuristic: Heuristic<S>;
    type Number: Fn(&S::State) -> usize;
    type Watcher: Watcher<S>;
}

impl<S: StateSpace, H: Heuristic<S>, N: Fn(&S::State) -> usize, W: Watcher<S>> Kit<S>
    for (H, N, W)
{
    type Heuristic = H;
    type Number = N;
    type Watcher = W;
}

impl<S, H, N, W> Task<S, (H, N, W)>
where
    S: StateSpace,
    H: Heuristic<S>,
    N: Fn(&S::State) -> usize,
    W: Watcher<S>,
{
    /// A task with no bound and no pause.
    pub fn new(heuristic: H, number: Option<N>, watcher: W, duplicates: Duplicates) -> Self {
        let tally = Tally::new(None, usize::MAX);
        Self { heuristic, number, watcher, count: 0, duplicates, is_cost_enough: false, tally }
    }
}

impl<S: StateSpace, K: Kit<S>> Task<S, K> {
    pub fn layout(&self) -> Layout {
        Layout { count: self.count, indexed: self.duplicates != Duplicates::Ignore }
    }
}

/// A prepared heuristic, or [`Blind`].
pub(crate) trait Heuristic<S: StateSpace> {
    const INFORMED: bool = true;

    fn estimate(&self, state: &S::State) -> Option<S::Cost>;
}

impl<S: StateSpace, F: Fn(&S::State) -> Option<S::Cost>> Heuristic<S> for F {
    #[inline]
    fn estimate(&self, state: &S::State) -> Option<S::Cost> {
        self(state)
    }
}

pub(crate) struct Blind;

impl<S: StateSpace> Heuristic<S> for Blind {
    const INFORMED: bool = false;

    #[inline]
    fn estimate(&self, _: &S::State) -> Option<S::Cost> {
        Some(Cost::ZERO)
    }
}

/// Follows a search. Through the hooks of the best-first engine it can turn one into a query.
pub(crate) trait Watcher<S: StateSpace> {
    /// Is shown each state as it is expanded.
    fn expanding(&mut self, _state: &S::State) {}

    /// Decides what becomes of a state that has left the frontier. If the answer is to expand it and
    /// the search then pauses, the question is asked again.
    #[inline]
    fn visit(
        &mut self,
        space: &S,
        _id: Id,
        state: &S::State,
        _g: TotalOf<S>,
        _f: TotalOf<S>,
    ) -> Visit {
        if space.is_goal(state) { Visit::Finish } else { Visit::Expand }
    }

    /// Hears of every move, and whether it reaches `to` as cheaply as any before it.
    fn edge(
        &mut self,
        _from: Id,
        _to: Id,
        _g: TotalOf<S>,
        _is_best: bool,
        _tally: &mut Tally<TotalOf<S>>,
    ) {
    }

    /// Hears that the search starts over on another store.
    fn restart(&mut self) {}

    fn bytes(&self) -> usize {
        0
    }
}

#[derive(PartialEq)]
pub(crate) enum Visit {
    Expand,
    Skip,
    Finish,
}

/// Watches nothing.
impl<S: StateSpace> Watcher<S> for () {}

/// A space and its numbering, as a store needs them.
pub(crate) struct KeysOf<'a, S, N>(pub &'a S, pub Option<&'a N>);

impl<S: StateSpace, N: Fn(&S::State) -> usize> Keys<S::State> for KeysOf<'_, S, N> {
    #[inline]
    fn number(&self, state: &S::State) -> usize {
        self.1.map_or(usize::MAX, |number| number(state))
    }
    #[inline]
    fn heap_bytes(&self, state: &S::State) -> usize {
        self.0.heap_bytes(state)
    }
}

/// The counters of a search, and what it has had to leave out.
pub(crate) struct Tally<T> {
    pub stats: Stats,
    /// The count of expansions at which to pause.
    pub until: u64,
    /// The greatest total within the bound.
    pub bound: T,
    /// Whether a path was dropped for exceeding the bound.
    pub beyond_bound: bool,
    /// Whether a path was dropped for exceeding the cost type.
    pub overflowed: bool,
    /// A successor callback cannot return an error, so it leaves one here.
    fault: Option<Stop>,
    /// The most bytes that the successors in hand may take.
    room: usize,
}

impl<T: Total<Cost: Cost<Total = T>>> Tally<T> {
    pub fn new(bound: Option<T::Cost>, room: usize) -> Self {
        let bound = bound.map_or(T::MOST, total);
        let fault = (!bound.is_valid()).then_some(Stop::InvalidCost);
        let (stats, bound) = (Stats::default(), bound.highest_tie());
        Self { stats, until: u64::MAX, bound, beyond_bound: false, overflowed: false, fault, room }
    }

    #[inline]
    pub fn may_expand(&self) -> bool {
        self.stats.expanded < self.until
    }

    /// The expansions that may be made before the next pause.
    #[inline]
    pub fn allowed(&self) -> u64 {
        self.until.saturating_sub(self.stats.expanded)
    }

    /// Pauses the engine before its next expansion, for its driver to find the fault.
    #[cold]
    pub fn fail(&mut self, reason: Stop) {
        (self.fault, self.until) = (self.fault.or(Some(reason)), 0);
    }

    #[inline]
    pub fn fault(&self) -> Result<(), Stop> {
        self.fault.map_or(Ok(()), Err)
    }

    /// Adds a move's cost, or an estimate, to `g`. `None` means that the path must be dropped.
    #[inline]
    pub fn add(&mut self, g: T, more: T::Cost) -> Option<T> {
        let more = total(more);
        let sum = g.plus(more).filter(|_| more.is_valid());
        if sum.is_none() {
            self.refuse(more);
        }
        sum
    }

    #[cold]
    pub fn refuse(&mut self, more: T) {
        if !more.is_valid() {
            self.fail(Stop::InvalidCost);
        } else if !T::IS_SCALAR {
            self.fail(Stop::Overflow);
        }
        self.overflowed |= !more.is_infinite();
    }

    /// Pushes from within a successor callback.
    #[inline]
    pub fn push_if<I>(&mut self, items: &mut Vec<I>, keep: bool, item: I) {
        // Whatever the cold path is lent has to stay out of registers, so it takes the vector by value.
        if items.len() >= items.capacity() {
            *items = self.grown(std::mem::take(items));
            if items.len() >= items.capacity() {
                return;
            }
        }
        items.push_if(keep, item);
    }

    /// One expansion with a vast number of successors must not outrun the memory limit.
    #[cold]
    #[inline(never)]
    fn grown<I>(&mut self, mut items: Vec<I>) -> Vec<I> {
        if size_of_val(&items[..]) > self.room || items.make_room(1).is_err() {
            self.fail(Stop::Memory);
        }
        items
    }

    /// Makes `arrivals` the starts of the space.
    pub fn starts<S: StateSpace, P: Packed>(
        &mut self,
        space: &S,
        arrivals: &mut Vec<Arrival<S::State, P>>,
    ) {
        arrivals.clear();
        for state in space.starts() {
            self.push_if(arrivals, true, Arrival { state, cost: P::NONE, parent: NO_PARENT });
        }
    }

    /// Adds the successors of a state that costs `g` to `arrivals`, and shows `note` their costs.
    #[inline]
    pub fn generate<S: StateSpace<Cost = T::Cost>>(
        &mut self,
        space: &S,
        (state, g, parent): (&S::State, T, Id),
        arrivals: &mut Vec<Arrival<S::State, T>>,
        mut note: impl FnMut(T),
    ) {
        let (before, tally, batch) = (arrivals.len(), &mut *self, &mut *arrivals);
        // The space's own code is seldom inlined here, so this closure does as little as it can.
        space.successors(state, move |action, next| {
            match tally.add(g, space.cost(state, &action, &next)) {
                Some(cost) => {
                    note(cost);
                    tally.push_if(batch, true, Arrival { state: next, cost, parent });
                }
                None => tally.stats.generated += 1,
            }
        });
        self.stats.expanded += 1;
        self.stats.generated += (arrivals.len() - before) as u64;
    }
}
