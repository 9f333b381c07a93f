//! A puzzle played in reverse, for bidirectional search.

use super::cost::Cost;

/// The goals of a space, and its moves in reverse. [`undoing`](crate::undoing) and [`from_predecessors`] make one,
/// and [`check`](crate::check) tests that it mirrors the space.
pub trait Backward<State, C: Cost> {
    /// Every goal.
    fn goals(&self) -> impl IntoIterator<Item = State>;

    /// Calls `emit` for each move that leads to `state`, with the state that it leaves and its cost.
    fn predecessors(&self, state: &State, emit: impl FnMut(State, C));

    /// Guides both ends, by lower bounds on the cost from a state to a goal, and from a start to it.
    ///
    /// Unlike the space's own heuristic, which goes unused here, both must be *consistent*: over any
    /// move, neither drops toward its end by more than the move costs. If one does, a solution may not
    /// be the cheapest.
    fn with_consistent_heuristics(
        self,
        to_goal: impl Fn(&State) -> C,
        from_start: impl Fn(&State) -> C,
    ) -> impl Backward<State, C>
    where
        Self: Sized,
    {
        Guided(self, move |state: &State| [to_goal(state), from_start(state)])
    }

    #[doc(hidden)]
    const EXISTS: bool = true;

    #[doc(hidden)]
    fn is_guided(&self) -> bool {
        false
    }

    /// The estimated costs from a state to a goal, and from a start to that state.
    #[doc(hidden)]
    fn estimates(&self, _state: &State) -> [C; 2] {
        [C::ZERO; 2]
    }
}

/// The way back from `goals`, by a closure that returns each move into a state as
/// `(state before, cost)`.
///
/// ```
/// use search_core::{bidirectional, from_edges, from_predecessors};
///
/// let back = from_predecessors([11], |&km| [(km - 1, 2), (km - 5, 7)]);
/// let trip = from_edges([0], |&km| [(km + 1, 2), (km + 5, 7)], |&km| km == 11).with_backward(back);
/// assert_eq!(bidirectional(&trip).cost(), Some(16));
/// ```
pub fn from_predecessors<State: Clone, C: Cost, I: IntoIterator<Item = (State, C)>>(
    goals: impl IntoIterator<Item = State>,
    predecessors: impl Fn(&State) -> I,
) -> impl Backward<State, C> {
    Listed { goals: goals.into_iter().collect(), predecessors }
}

struct Listed<State, F> {
    goals: Vec<State>,
    predecessors: F,
}

impl<State: Clone, C: Cost, I, F> Backward<State, C> for Listed<State, F>
where
    F: Fn(&State) -> I,
    I: IntoIterator<Item = (State, C)>,
{
    fn goals(&self) -> impl IntoIterator<Item = State> {
        self.goals.iter().cloned()
    }

    #[inline]
    fn predecessors(&self, state: &State, mut emit: impl FnMut(State, C)) {
        (self.predecessors)(state).into_iter().for_each(|(before, cost)| emit(before, cost));
    }
}

/// Backward moves, with a closure that gives both estimates.
struct Guided<B, H>(B, H);

impl<State, C: Cost, B: Backward<State, C>, H: Fn(&State) -> [C; 2]> Backward<State, C>
    for Guided<B, H>
{
    fn is_guided(&self) -> bool {
        true
    }
    fn goals(&self) -> impl IntoIterator<Item = State> {
        self.0.goals()
    }
    #[inline]
    fn predecessors(&self, state: &State, emit: impl FnMut(State, C)) {
        self.0.predecessors(state, emit);
    }
    #[inline]
    fn estimates(&self, state: &State) -> [C; 2] {
        (self.1)(state)
    }
}

/// A reference to backward moves, so that a [`FnSpace`](crate::FnSpace) can hand out those that it
/// owns.
pub(super) struct Lent<'a, B>(pub &'a B);

impl<State, C: Cost, B: Backward<State, C>> Backward<State, C> for Lent<'_, B> {
    fn is_guided(&self) -> bool {
        self.0.is_guided()
    }
    fn goals(&self) -> impl IntoIterator<Item = State> {
        self.0.goals()
    }
    #[inline]
    fn predecessors(&self, state: &State, emit: impl FnMut(State, C)) {
        self.0.predecessors(state, emit);
    }
    #[inline]
    fn estimates(&self, state: &State) -> [C; 2] {
        self.0.estimates(state)
    }
}

/// The type of the backward moves of a space that has none. No bidirectional engine is compiled for
/// it.
pub(crate) enum OneWay {}

impl<State, C: Cost> Backward<State, C> for OneWay {
    const EXISTS: bool = false;

    fn goals(&self) -> impl IntoIterator<Item = State> {
        None
    }
    fn predecessors(&self, _: &State, _: impl FnMut(State, C)) {}
}
