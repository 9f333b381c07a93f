//! The table of the depth-first engines: the best cost of each state, kept from pass to pass so
//! that a later pass skips the worse routes at once.
//!
//! A state may be entered once a pass at that cost, so its record must say whether this pass has
//! entered it. Each pass reaches every state that the last one did, so it is enough to store the
//! *parity* of the pass: whether it is odd or even. That goes in the record's parent field, which
//! is free because the engine keeps the path itself.

use crate::engines::outcome::Stats;
use crate::engines::tally::Tally;
use crate::limits::Stop;
use crate::model::cost::Cost;
use crate::model::space::StateSpace;
use crate::model::total::{Packed, Total};
use crate::stores::{Arrival, Bytes, Door, Entry, Handle, Id, Keys, Layout, Marks, Record, Store};

pub(super) struct PassTable<S, T: Packed, St: Store<S, T>> {
    store: St,
    arrivals: Vec<Arrival<S, T>>,
    accepted: Vec<Entry<Handle<St::Kept>, T>>,
    parity: Id,
    /// Whether the search keeps a table. If not, only the starts come here, and none is looked up.
    in_use: bool,
}

impl<S, T: Packed, St: Store<S, T>> Default for PassTable<S, T, St> {
    fn default() -> Self {
        let (store, arrivals, accepted) = Default::default();
        Self { store, arrivals, accepted, parity: 0, in_use: false }
    }
}

impl<State, T: Total<Cost: Cost<Total = T>>, St: Store<State, T>> PassTable<State, T, St> {
    pub fn open(&mut self, count: usize, in_use: bool) -> Result<(), Stop> {
        self.accepted.clear();
        self.in_use = in_use;
        self.store.open(Layout { count, indexed: in_use })
    }

    /// Flips the parity, and makes the starts the arrivals.
    pub fn begin_pass(&mut self, space: &impl StateSpace<State = State>, tally: &mut Tally<T>) {
        self.parity ^= 1;
        tally.starts(space, &mut self.arrivals);
    }

    /// Marks a state as expanded, and generates its successors for [`admit`](Self::admit) to hand
    /// on.
    #[inline]
    pub fn expand<S>(
        &mut self,
        space: &S,
        keys: &impl Keys<State>,
        tally: &mut Tally<T>,
        (state, g, id): (&State, T, Id),
    ) where
        S: StateSpace<State = State, Cost = T::Cost>,
    {
        let has_door = St::NUMBERED && self.store.has_door();
        let (mut marks, door) = self.store.parts();
        marks.mark(id, g, true);
        if !has_door {
            return tally.generate(space, (state, g, id), &mut self.arrivals, drop);
        }
        tally.stats.expanded += 1;
        space.successors(
            state,
            #[inline(always)]
            |action, next| {
                tally.stats.generated += 1;
                let Some(g) = tally.add(g, space.cost(state, &action, &next)) else { return };
                let (handle, enters) = door
                    .admit(next, keys, |record, _| judge(record, g, self.parity, &mut tally.stats));
                tally.push_if(&mut self.accepted, enters, Entry::new(handle, g));
            },
        );
    }

    /// Shows `enter` each arrival that this pass should enter, with its cost and its id.
    #[inline]
    pub fn admit(
        &mut self,
        keys: &impl Keys<State>,
        tally: &mut Tally<T>,
        mut enter: impl FnMut(&mut Tally<T>, &State, T, Id),
    ) -> Result<(), Stop> {
        if !self.in_use {
            self.arrivals.drain(..).for_each(|start| enter(tally, &start.state, start.cost, 0));
        } else if !self.arrivals.is_empty() {
            self.store.admit(&mut self.arrivals, keys, &mut self.accepted, |record, _, g, _| {
                judge(record, g, self.parity, &mut tally.stats)
            })?;
        }
        for Entry { g, handle, .. } in &self.accepted {
            enter(tally, self.store.state(handle), *g, handle.id);
        }
        self.accepted.clear();
        Ok(())
    }

    /// Whether the state has been reached for less than `g` since it was admitted.
    #[inline]
    pub fn is_overtaken(&self, id: Id, g: T) -> bool {
        g.exceeds(self.store.record(id).cost)
    }

    pub fn is_in_use(&self) -> bool {
        self.in_use
    }

    pub fn bytes(&self) -> Bytes {
        self.store.bytes(0)
    }
}

/// Records that a pass of this `parity` enters a state at `g`, if it should, and says whether it does.
#[inline]
fn judge<T: Total>(record: &mut Record<T>, g: T, parity: Id, stats: &mut Stats) -> bool {
    let (is_better, is_met) = (record.cost.exceeds(g), record.parent() == parity);
    let enters = record.is_new() | is_better | (!is_met & !g.exceeds(record.cost));
    stats.reopened += u64::from(is_better & is_met & record.is_expanded());
    stats.duplicates += u64::from(!enters);
    record.set_if(enters, g, parity);
    enters
}
