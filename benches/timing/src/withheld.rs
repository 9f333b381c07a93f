//! A model as it is before its author adds some of the speed-ups.

use search_core::{Budget, Dense, StateSpace, Stop};

/// A space with its leaps and its numbering withheld.
pub struct Unnumbered<'a, S>(pub &'a S);

/// A space with its leaps withheld.
pub struct Stepping<'a, S>(pub &'a S);

macro_rules! rules_and_heuristic {
    () => {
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
    };
}

impl<S: StateSpace> StateSpace for Unnumbered<'_, S> {
    rules_and_heuristic!();
}

impl<S: StateSpace> StateSpace for Stepping<'_, S> {
    rules_and_heuristic!();

    fn dense(&self) -> Option<Dense<impl Fn(&S::State) -> usize>> {
        self.0.dense()
    }
}
