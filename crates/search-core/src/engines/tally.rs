//! What a search has counted, proved and left out.

use super::outcome::Stats;
use crate::limits::Stop;
use crate::model::cost::{Cost, total};
use crate::model::space::StateSpace;
use crate::model::total::{Packed, Total};
use crate::stores::{Arrival, Id, NO_PARENT, Push};

/// The running record of a search: its counters, its lower bound, the paths that it has had to
/// drop, and when it must pause. The *driver* is the code that advances the engine, and reads this
/// in between.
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
    /// No solution that has yet to be found costs less than this.
    pub proved: T,
    /// The cost of the best solution so far, for an engine that goes on after finding one.
    pub best: Option<T>,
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
        let (beyond_bound, overflowed, proved, best) = (false, false, T::NONE, None);
        Self { stats, until: u64::MAX, bound, beyond_bound, overflowed, proved, best, fault, room }
    }

    /// A tally with the same bound and memory limit that has counted nothing, for a part of the
    /// search.
    pub fn fresh(&self) -> Self {
        Self { bound: self.bound, ..Self::new(None, self.room) }
    }

    /// Adds what a part of the search has counted and found.
    pub fn absorb(&mut self, part: &Self) {
        self.stats += part.stats;
        self.overflowed |= part.overflowed;
        part.best.into_iter().for_each(|cost| self.found(cost));
        part.fault.into_iter().for_each(|reason| self.fail(reason));
    }

    /// Raises the lower bound. After a fault some paths are missing, and nothing can be proved.
    #[inline]
    pub fn prove(&mut self, lower_bound: T) {
        if self.fault.is_none() {
            self.proved = self.proved.greater(lower_bound);
        }
    }

    /// Records a better solution, and pauses the engine so that its driver can report it.
    pub fn found(&mut self, cost: T) {
        (self.best, self.until) = (Some(cost), 0);
    }

    /// Whether a path was dropped for exceeding the bound or the cost type.
    #[inline]
    pub fn is_cut_short(&self) -> bool {
        self.beyond_bound || self.overflowed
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
        self.add_totals(g, total(more))
    }

    #[inline]
    fn add_totals(&mut self, g: T, more: T) -> Option<T> {
        let sum = g.plus(more).filter(|_| more.is_valid());
        if sum.is_none() {
            self.refuse(more);
        }
        sum
    }

    /// As [`add`](Self::add), and drops a path that is beyond the bound.
    #[inline]
    pub fn add_within_bound(&mut self, g: T, more: T::Cost) -> Option<T> {
        self.add_totals_within_bound(g, total(more))
    }

    #[inline]
    pub fn add_totals_within_bound(&mut self, g: T, more: T) -> Option<T> {
        let sum = self.add_totals(g, more)?;
        self.beyond_bound |= sum > self.bound;
        (sum <= self.bound).then_some(sum)
    }

    /// Whether a solution of this cost would be the best so far.
    #[inline]
    pub fn could_improve(&self, cost: T) -> bool {
        self.best.is_none_or(|best| best.exceeds(cost))
    }

    /// Records why `more` could not be added to a path. An invalid cost stops the search. So does
    /// an overflow in a type such as a tuple, where the dropped path might have been the cheapest.
    /// Any other overflow is only noted, and an infinite cost is just a closed move.
    #[cold]
    pub fn refuse(&mut self, more: T) {
        if !more.is_valid() {
            self.fail(Stop::InvalidCost);
        } else if !T::IS_SCALAR {
            self.fail(Stop::Overflow);
        }
        self.overflowed |= !more.is_infinite();
    }

    /// Pushes `item` if `keep`, from within a successor callback. If memory runs out, it records a
    /// fault.
    #[inline]
    pub fn push_if<I>(&mut self, items: &mut Vec<I>, keep: bool, item: I) {
        // Passing a reference to the cold function would keep the vector out of registers, so the
        // vector is moved in and out instead.
        if items.len() >= items.capacity() {
            *items = self.grown(std::mem::take(items));
            if items.len() >= items.capacity() {
                return;
            }
        }
        items.push_if(keep, item);
    }

    /// Grows the vector, or records a fault if it is over the memory limit already. The driver
    /// checks memory only between expansions, and a single one may have a vast number of
    /// successors.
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
