//! The store that a best-first search has filled, whichever that was.

use crate::engines::outcome::SolutionOf;
use crate::engines::replay::path_to;
use crate::engines::task::KeysOf;
use crate::limits::{Budget, Stop};
use crate::model::space::StateSpace;
use crate::model::total::Packed;
use crate::solving::plan::{BestFirsts, Plan};
use crate::stores::{Array, Hashed, Id, Record, Store};
use std::hash::Hash;

pub(super) enum Explored<S, T> {
    Hashed(Hashed<S, T>),
    Array(Array<T>),
}

/// Evaluates `$body` with the store, and the keys that go with it.
macro_rules! on_store {
    ($explored:expr, $space:expr, |$store:ident, $keys:ident| $body:expr) => {
        match $explored {
            Explored::Hashed($store) => {
                let $keys = &KeysOf($space, None::<&fn(&S) -> usize>);
                $body
            }
            Explored::Array($store) => {
                let dense = $space.dense();
                let $keys = &KeysOf($space, dense.as_ref().map(|dense| &dense.number));
                $body
            }
        }
    };
}

impl<S: Eq + Hash, T: Packed> Explored<S, T> {
    pub fn take(engines: &mut BestFirsts<S, T>, plan: Plan) -> Self {
        match plan {
            Plan::Array => Self::Array(std::mem::take(&mut engines.numbered.store)),
            _ => Self::Hashed(std::mem::take(&mut engines.hashed.store)),
        }
    }

    /// Undoes [`take`](Self::take), for the next search to reuse the memory.
    pub fn give_back(self, engines: &mut BestFirsts<S, T>) {
        match self {
            Self::Array(store) => engines.numbered.store = store,
            Self::Hashed(store) => engines.hashed.store = store,
        }
    }

    /// The id and the record of a state that was reached.
    #[inline]
    pub fn find(&self, space: &impl StateSpace<State = S>, state: &S) -> Option<(Id, Record<T>)> {
        let id = on_store!(self, space, |store, keys| store.find(state, keys))?;
        Some((id, self.record(id))).filter(|(_, record)| !record.is_new())
    }

    #[inline]
    pub fn record(&self, id: Id) -> Record<T> {
        match self {
            Self::Hashed(store) => store.record(id),
            Self::Array(store) => Store::<S, T>::record(store, id),
        }
    }

    /// One more than the largest id.
    pub fn ids(&self) -> usize {
        match self {
            Self::Hashed(store) => store.ids(),
            Self::Array(store) => Store::<S, T>::ids(store),
        }
    }

    pub fn path_to<P>(&self, space: &P, end: Id, budget: &Budget) -> Result<SolutionOf<P>, Stop>
    where
        P: StateSpace<State = S>,
    {
        on_store!(self, space, |store, keys| path_to(space, store, keys, end, budget))
    }
}
