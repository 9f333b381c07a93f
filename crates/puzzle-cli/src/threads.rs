//! How a puzzle declares that several threads may work on one of its cases.

use search_core::{OutcomeOf, Progress, Solver, StateSpace};

type Solve<S> = fn(
    &mut Solver<<S as StateSpace>::State, <S as StateSpace>::Cost>,
    &S,
    &dyn Fn() -> usize,
    &mut dyn FnMut(&Progress<S>),
) -> OutcomeOf<S>;

/// Proof that the states of a space can go from thread to thread, for
/// [`Puzzle::THREADS`](crate::Puzzle::THREADS).
pub struct Threads<S: StateSpace>(pub(crate) Solve<S>);

impl<S: StateSpace<State: Send> + Sync> Threads<S> {
    /// A call compiles only if the space is `Sync` and its states are `Send`.
    #[expect(clippy::new_without_default, reason = "it is only of use in a constant")]
    pub const fn new() -> Self {
        Self(Solver::solve_with_helpers)
    }
}
