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
    /// Whether a solution may come without its path.
    pub is_cost_enough: bool,
    pub may_use_array: bool,
    pub max_expanded: Option<u64>,
    /// Whether many such searches may be under way at once.
    pub is_one_of_many: bool,
    /// The weight of weighted A*.
    pub weight: f64,
    /// The width of a beam, unless it is to widen.
    pub width: Option<usize>,
}

impl<C: Cost> Settings<C> {
    /// Whether the weight makes the search anything other than A*.
    pub fn is_weighted(&self) -> bool {
        self.weight > 1.0 && C::ONE.magnitude().is_some()
    }

    pub fn are_valid(&self) -> bool {
        is_weight(self.weight) && self.width != Some(0)
    }
}

pub(crate) fn is_weight(weight: f64) -> bool {
    (1.0..f64::INFINITY).contains(&weight)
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
            weight: 1.0,
            width: None,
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
    Ok(
        #[inline(always)]
        move |state: &S::State| match &prepared {
            Some(heuristic) => heuristic(state),
            None => Some(Cost::ZERO),
        },
    )
}
