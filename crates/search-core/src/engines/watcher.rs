//! The hooks through which a caller follows a search.

use super::outcome::SolutionOf;
use super::tally::Tally;
use crate::limits::Stop;
use crate::model::space::{StateSpace, TotalOf};
use crate::stores::Id;

/// Follows a search. The best-first engine also calls `visit` and `edge`, through which a watcher
/// can steer it to answer a query, such as the distance to every state.
pub(crate) trait Watcher<S: StateSpace> {
    /// Is shown each state as it is expanded, and how to get back to it.
    fn expanding(&mut self, _state: &S::State, _trail: Trail<S::State>) {}

    /// The trail of the state to which a partial path should lead.
    fn most_promising(&self) -> Option<Trail<'_, S::State>> {
        None
    }

    /// Decides what becomes of a state that has left the frontier. If the answer is to expand it and
    /// the search then pauses, the question is asked again.
    #[inline]
    fn visit(
        &mut self,
        space: &S,
        _id: Id,
        state: &S::State,
        _g: TotalOf<S>,
        _f: TotalOf<S>,
    ) -> Visit {
        if space.is_goal(state) { Visit::Finish } else { Visit::Expand }
    }

    /// Is called for every move, with whether it reaches `to` as cheaply as any before it.
    fn edge(
        &mut self,
        _from: Id,
        _to: Id,
        _g: TotalOf<S>,
        _is_best: bool,
        _tally: &mut Tally<TotalOf<S>>,
    ) {
    }

    /// Is called before the store is emptied and its ids are given to other states. This is the
    /// last chance to turn an id into a path.
    fn store_ends(&mut self, _path_to: impl FnOnce(Id) -> Result<SolutionOf<S>, Stop>) {}

    /// Is called when the search starts over on another store.
    fn restart(&mut self) {}

    fn bytes(&self) -> usize {
        0
    }
}

/// The way from a start to a state.
pub(crate) enum Trail<'a, State> {
    /// [`Engine::path_to`](super::Engine::path_to) gives it for this id.
    Stored(Id),
    /// The states before it, and the state itself.
    Path(&'a [State], &'a State),
    /// It was reached backward, from a goal.
    Unknown,
}

#[derive(PartialEq)]
pub(crate) enum Visit {
    Expand,
    Skip,
    Finish,
}

/// Watches nothing.
impl<S: StateSpace> Watcher<S> for () {}
