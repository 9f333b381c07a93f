//! Charges an engine's memory to a budget.

use super::{Budget, Stop};

/// Charges a budget for memory that is measured from time to time. It keeps the highest readings so
/// far, and charges only for growth beyond them.
#[derive(Default)]
pub(crate) struct Meter {
    tables: usize,
    owned: usize,
}

impl Meter {
    /// Takes a reading of the engine's own memory and of what its states own, and returns the growth.
    #[inline]
    pub fn read(&mut self, tables: usize, owned: usize, budget: &Budget) -> Result<usize, Stop> {
        let (tables, owned) =
            (tables.saturating_sub(self.tables), owned.saturating_sub(self.owned));
        budget.charge(tables)?;
        self.tables += tables;
        if owned > 0 {
            budget.charge(owned)?;
            self.owned += owned;
            budget.vet_owned(self.owned, owned)?;
        }
        Ok(tables + owned)
    }

    /// Gives back all that it has charged.
    pub fn refund(&mut self, budget: &Budget) {
        let Self { tables, owned } = std::mem::take(self);
        budget.refund(tables + owned);
    }
}
