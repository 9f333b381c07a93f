//! One of the two halves of a bidirectional search.

use crate::engines::table::Table;
use crate::limits::Stop;
use crate::model::total::{Packed, Total};
use crate::stores::{Bytes, Frontier, Handle, Id, Keys, Layout, Store, Ties};

pub(super) struct Side<S, T: Packed, St: Store<S, T>> {
    pub table: Table<S, T, St>,
    /// An entry's `f` is its priority.
    pub frontier: Frontier<Handle<St::Kept>, T>,
}

impl<S, T: Packed, St: Store<S, T>> Default for Side<S, T, St> {
    fn default() -> Self {
        Self { table: Table::default(), frontier: Frontier::default() }
    }
}

impl<S, T: Total, St: Store<S, T>> Side<S, T, St> {
    pub fn open(&mut self, count: usize, is_guided: bool) -> Result<(), Stop> {
        self.frontier.clear();
        self.frontier.ties = if is_guided { Ties::Newest } else { Ties::Any };
        self.table.open(Layout { count, indexed: true })
    }

    /// The least priority that waits.
    #[inline]
    pub fn least(&mut self) -> Result<Option<T>, Stop> {
        self.frontier.settle()?;
        Ok(self.frontier.top().map(|top| top.f))
    }

    /// The id and the cost of a state that this side has reached.
    #[inline]
    pub fn find(&self, state: &S, keys: &impl Keys<S>) -> Option<(Id, T)> {
        let id = self.table.store.find(state, keys)?;
        let record = self.table.store.record(id);
        (!record.is_new()).then_some((id, record.cost))
    }

    pub fn bytes(&self) -> Bytes {
        let Bytes { tables, owned } = self.table.store.bytes(self.frontier.peak());
        Bytes { tables: tables + self.frontier.bytes(), owned }
    }
}
