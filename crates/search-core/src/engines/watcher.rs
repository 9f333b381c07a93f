//! The hooks through which a caller follows a search.

use super::outcome::SolutionOf;
use super::tally::Tally;
use crate::limits::Stop;
use crate::model::space::{StateSpace, TotalOf};
use crate::stores::Id;

/// Follows a search. Through the hooks of the best-first engine it can turn one into a query.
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

    /// Hears of every move, and whether it reaches `to` as cheaply as any before it.
    fn edge(
        &mut self,
        _from: Id,
        _to: Id,
        _g: TotalOf<S>,
        _is_best: bool,
        _tally: &mut Tally<TotalOf<S>>,
    ) {
    }

    /// Hears that the ids which it has been shown are about to be given to other states.
    fn store_ends(&mut self, _path_to: impl FnOnce(Id) -> Result<SolutionOf<S>, Stop>) {}

    /// Hears that the search starts over on another store.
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
