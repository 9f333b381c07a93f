//! How the depth-first engines drop duplicates: one filter for each kind of
//! [`Duplicates`](crate::Duplicates).

use crate::cost::Total;
use crate::store::{Id, Store};

#[derive(PartialEq)]
pub(super) enum Novelty {
    New,
    /// Expanded earlier in this pass, at a higher cost.
    Reopened,
    Duplicate,
}

pub(super) trait Filter<S, C> {
    const HAS_TABLE: bool;

    /// Judges a state just reached at cost `g`, and gives the id by which to ask about it later.
    fn admit(&mut self, state: &S, g: C, grandparent: Option<&S>) -> (Id, Novelty);
    /// Whether the state has been reached for less than `g` since it was admitted.
    fn is_overtaken(&mut self, _id: Id, _g: C) -> bool {
        false
    }
    /// Notes that the state is being expanded.
    fn close(&mut self, _id: Id) {}
    fn next_pass(&mut self) {}
    /// As [`Store::bytes`].
    fn bytes(&self) -> usize {
        0
    }
}

pub(super) struct NoTable<const LAST_MOVE: bool>;

impl<S: Eq, C, const LAST_MOVE: bool> Filter<S, C> for NoTable<LAST_MOVE> {
    const HAS_TABLE: bool = false;

    #[inline(always)]
    fn admit(&mut self, state: &S, _: C, grandparent: Option<&S>) -> (Id, Novelty) {
        let undoes = LAST_MOVE && grandparent == Some(state);
        (0, if undoes { Novelty::Duplicate } else { Novelty::New })
    }
}

/// The best cost of each state, kept across passes so that a later pass skips worse routes.
///
/// A state may be entered once a pass at that cost. Each pass reaches every state that the last
/// one did, so the parity of the pass is enough to tell. The stack holds the path, which leaves a
/// record's parent free to hold that parity; its flag says that the state was expanded.
pub(super) struct Table<T> {
    store: T,
    parity: Id,
}

impl<T> Table<T> {
    pub fn new(store: T) -> Self {
        Self { store, parity: 0 }
    }
}

impl<S: Clone, C: Total, T: Store<S, C>> Filter<S, C> for Table<T> {
    const HAS_TABLE: bool = true;

    #[inline(always)]
    fn admit(&mut self, state: &S, g: C, _: Option<&S>) -> (Id, Novelty) {
        let Some((id, _)) = self.store.intern(state.clone()) else {
            return (0, Novelty::Duplicate);
        };
        let novelty = match self.store.get(id) {
            Some(known) if g.exceeds(known.cost) => return (id, Novelty::Duplicate),
            Some(known) if known.parent != self.parity => Novelty::New,
            Some(known) if !known.cost.exceeds(g) => return (id, Novelty::Duplicate),
            Some(known) if known.flag => Novelty::Reopened,
            _ => Novelty::New,
        };
        self.store.set(id, g, self.parity);
        (id, novelty)
    }

    #[inline(always)]
    fn is_overtaken(&mut self, id: Id, g: C) -> bool {
        g.exceeds(self.store.cost(id))
    }

    #[inline(always)]
    fn close(&mut self, id: Id) {
        self.store.raise_flag(id);
    }

    fn next_pass(&mut self) {
        self.parity ^= 1;
    }

    fn bytes(&self) -> usize {
        self.store.bytes()
    }
}
