//! The settings of one search.

use crate::limits::{Budget, Stop};
use crate::model::cost::Cost;
use crate::model::space::{Duplicates, StateSpace};

/// What a caller may set for a search, apart from its limits.
#[derive(Clone, Copy)]
pub(crate) struct Settings<C> {
    pub bound: Option<C>,
    pub use_heuristic: bool,
    pub duplicates: Option<Duplicates>,
    pub least_cost_only: bool,
    pub is_cost_enough: bool,
    pub may_use_array: bool,
    pub max_expanded: Option<u64>,
    /// Whether many such searches may be under way at once.
    pub is_one_of_many: bool,
}

impl<C> Default for Settings<C> {
    fn default() -> Self {
        Self {
            bound: None,
            use_heuristic: true,
            duplicates: None,
            least_cost_only: false,
            is_cost_enough: false,
            may_use_array: true,
            max_expanded: None,
            is_one_of_many: false,
        }
    }
}

/// The space's heuristic if it is `wanted`, and otherwise zero.
pub(crate) fn prepare<S: StateSpace>(
    space: &S,
    budget: &Budget,
    wanted: bool,
) -> Result<impl Fn(&S::State) -> Option<S::Cost>, Stop> {
    let prepared = wanted.then(|| space.prepare(budget)).transpose()?;
    Ok(move |state: &S::State| match &prepared {
        Some(heuristic) => heuristic(state),
        None => Some(Cost::ZERO),
    })
}
