//! A model as it is before its author adds a numbering.

use search_core::{Budget, StateSpace, Stop};

/// A space with its numbering withheld.
pub struct Unnumbered<'a, S>(pub &'a S);

impl<S: StateSpace> StateSpace for Unnumbered<'_, S> {
    type State = S::State;
    type Action = S::Action;
    type Cost = S::Cost;

    fn starts(&self) -> impl IntoIterator<Item = S::State> {
        self.0.starts()
    }
    #[inline]
    fn successors(&self, state: &S::State, emit: impl FnMut(S::Action, S::State)) {
        self.0.successors(state, emit);
    }
    fn is_goal(&self, state: &S::State) -> bool {
        self.0.is_goal(state)
    }
    fn cost(&self, from: &S::State, action: &S::Action, to: &S::State) -> S::Cost {
        self.0.cost(from, action, to)
    }
    fn prepare(&self, budget: &Budget) -> Result<impl Fn(&S::State) -> Option<S::Cost>, Stop> {
        self.0.prepare(budget)
    }
}
