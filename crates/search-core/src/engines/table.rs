//! A store in which the cheapest way to each state wins, with the successors on their way into it.

use super::tally::Tally;
use crate::limits::Stop;
use crate::model::total::{Packed, Total};
use crate::stores::{Arrival, Door, Entry, Handle, Keys, Layout, Push, Record, Store};

pub(crate) struct Table<S, T: Packed, St: Store<S, T>> {
    pub store: St,
    /// Successors that wait to be looked up.
    pub arrivals: Vec<Arrival<S, T>>,
    /// Those that were new, or cheaper than before.
    pub accepted: Vec<Entry<Handle<St::Kept>, T>>,
}

impl<S, T: Packed, St: Store<S, T>> Default for Table<S, T, St> {
    fn default() -> Self {
        Self { store: St::default(), arrivals: Vec::new(), accepted: Vec::new() }
    }
}

impl<S, T: Total, St: Store<S, T>> Table<S, T, St> {
    pub fn open(&mut self, layout: Layout) -> Result<(), Stop> {
        self.arrivals.clear();
        self.accepted.clear();
        self.store.open(layout)
    }

    /// Looks up the arrivals, in order. `note` is shown the record that each found, and whether it
    /// was accepted. A state that has been marked as expanded stays so.
    #[inline]
    pub fn admit(
        &mut self,
        keys: &impl Keys<S>,
        tally: &mut Tally<T>,
        mut note: impl FnMut(&Record<T>, bool),
    ) -> Result<(), Stop> {
        let offered = self.arrivals.len() + self.accepted.len();
        let mut judge = |record: &mut Record<T>, g: T, parent| {
            let is_better = record.is_new() | record.cost.exceeds(g);
            note(record, is_better);
            record.reroute_if(is_better, g, parent);
            is_better
        };
        if St::NUMBERED && self.store.has_door() {
            self.accepted.make_room(self.arrivals.len())?;
            let (_, door) = self.store.parts();
            for Arrival { state, cost, parent } in self.arrivals.drain(..) {
                let (handle, is_better) =
                    door.admit(state, keys, |record, _| judge(record, cost, parent));
                self.accepted.push_if(is_better, Entry::new(handle, cost));
            }
        } else {
            self.store.admit(
                &mut self.arrivals,
                keys,
                &mut self.accepted,
                |record, _, g, parent| judge(record, g, parent),
            )?;
        }
        tally.stats.duplicates += (offered - self.accepted.len()) as u64;
        Ok(())
    }
}
