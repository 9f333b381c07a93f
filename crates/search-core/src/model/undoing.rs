//! The backward moves of a space whose moves can be undone.

use super::backward::Backward;
use super::space::StateSpace;

/// The way back through a space in which every move can be undone by another *of the same cost*.
/// If a step costs what the cell that it enters does, that is not so: use
/// [`from_predecessors`](crate::from_predecessors).
///
/// In an `impl StateSpace`, [`backward`](StateSpace::backward) is then `Some(undoing(self, [goal]))`.
pub fn undoing<S: StateSpace>(
    space: S,
    goals: impl IntoIterator<Item = S::State>,
) -> impl Backward<S::State, S::Cost> {
    Undoing { space, goals: goals.into_iter().collect() }
}

struct Undoing<S: StateSpace> {
    space: S,
    goals: Vec<S::State>,
}

impl<S: StateSpace> Backward<S::State, S::Cost> for Undoing<S> {
    fn goals(&self) -> impl IntoIterator<Item = S::State> {
        self.goals.iter().cloned()
    }

    #[inline]
    fn predecessors(&self, state: &S::State, mut emit: impl FnMut(S::State, S::Cost)) {
        self.space.successors(state, move |action, other| {
            let cost = self.space.cost(state, &action, &other);
            emit(other, cost);
        });
    }
}
