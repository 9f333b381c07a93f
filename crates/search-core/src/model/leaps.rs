//! Moves that each stand for several steps.

/// Moves that each stand for several steps, such as a run along a corridor. [`from_leaps`] makes them
/// from closures.
///
/// They must lose no optimal solution: from the starts, the cheapest way to a goal by leaps must cost
/// what the cheapest by steps does. [`check`](crate::check) tests that, and that they are made of
/// legal steps.
pub trait Leaps<State, C> {
    /// Calls `emit` with where each leap from `state` lands, and what all its steps cost.
    fn leaps(&self, state: &State, emit: impl FnMut(State, C));

    /// The state after each step of the cheapest leap between two states. The last is `to`.
    fn steps(&self, from: &State, to: &State) -> Vec<State>;

    #[doc(hidden)]
    const EXISTS: bool = true;
}

/// [`Leaps`] from two closures, which return what its two methods give.
pub fn from_leaps<State, C, I: IntoIterator<Item = (State, C)>>(
    leaps: impl Fn(&State) -> I,
    steps: impl Fn(&State, &State) -> Vec<State>,
) -> impl Leaps<State, C> {
    Closures(leaps, steps)
}

struct Closures<L, S>(L, S);

impl<State, C, I, L, S> Leaps<State, C> for Closures<L, S>
where
    I: IntoIterator<Item = (State, C)>,
    L: Fn(&State) -> I,
    S: Fn(&State, &State) -> Vec<State>,
{
    #[inline]
    fn leaps(&self, state: &State, mut emit: impl FnMut(State, C)) {
        self.0(state).into_iter().for_each(|(to, cost)| emit(to, cost));
    }
    fn steps(&self, from: &State, to: &State) -> Vec<State> {
        self.1(from, to)
    }
}

impl<State, C, L: Leaps<State, C>> Leaps<State, C> for &L {
    #[inline]
    fn leaps(&self, state: &State, emit: impl FnMut(State, C)) {
        L::leaps(self, state, emit);
    }
    fn steps(&self, from: &State, to: &State) -> Vec<State> {
        L::steps(self, from, to)
    }
}

/// Stands for the leaps of a space that has none, so that no engine is compiled for them.
pub(crate) enum NoLeaps {}

impl<State, C> Leaps<State, C> for NoLeaps {
    const EXISTS: bool = false;

    fn leaps(&self, _: &State, _: impl FnMut(State, C)) {}
    fn steps(&self, _: &State, _: &State) -> Vec<State> {
        match *self {}
    }
}
