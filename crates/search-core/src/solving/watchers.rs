//! The watchers behind a solver's observer and its partial paths.

use crate::engines::outcome::SolutionOf;
use crate::engines::watcher::{Trail, Watcher};
use crate::limits::Stop;
use crate::model::space::StateSpace;
use crate::stores::Id;

/// Shows each expansion once, though a search that changes its store makes some again.
pub(super) struct Observed<F> {
    observer: F,
    shown: u64,
    expanded: u64,
}

impl<F> Observed<F> {
    pub fn new(observer: F) -> Self {
        Self { observer, shown: 0, expanded: 0 }
    }
}

impl<S: StateSpace, F: FnMut(&S::State)> Watcher<S> for Observed<F> {
    #[inline]
    fn expanding(&mut self, state: &S::State, _: Trail<S::State>) {
        self.expanded += 1;
        if self.expanded > self.shown {
            self.shown = self.expanded;
            (self.observer)(state);
        }
    }

    fn restart(&mut self) {
        self.expanded = 0;
    }
}

/// Keeps the trail of the first state to have the least heuristic.
pub(super) struct Nearest<State, C, H> {
    heuristic: H,
    least: Option<C>,
    /// The state's id, or else it is at the end of `path`.
    id: Option<Id>,
    path: Vec<State>,
    /// How much of `path` the engine's own path still begins with. Only the rest is copied again.
    shared: usize,
}

impl<State, C, H> Nearest<State, C, H> {
    pub fn new(heuristic: H) -> Self {
        Self { heuristic, least: None, id: None, path: Vec::new(), shared: 0 }
    }
}

impl<S: StateSpace, H: Fn(&S::State) -> Option<S::Cost>> Watcher<S>
    for Nearest<S::State, S::Cost, H>
{
    fn expanding(&mut self, state: &S::State, trail: Trail<S::State>) {
        if let Trail::Path(before, _) = trail {
            self.shared = self.shared.min(before.len());
        }
        let estimate =
            (self.heuristic)(state).filter(|&h| self.least.is_none_or(|least| h < least));
        match trail {
            _ if estimate.is_none() => return,
            Trail::Unknown => return,
            Trail::Stored(id) => self.id = Some(id),
            Trail::Path(before, end) => {
                self.path.truncate(self.shared);
                self.path.extend(before[self.shared..].iter().chain([end]).cloned());
                self.shared = self.path.len();
            }
        }
        self.least = estimate;
    }

    fn most_promising(&self) -> Option<Trail<'_, S::State>> {
        let path = || self.path.split_last().map(|(end, before)| Trail::Path(before, end));
        self.id.map(Trail::Stored).or_else(path)
    }

    fn store_ends(&mut self, path_to: impl FnOnce(Id) -> Result<SolutionOf<S>, Stop>) {
        if let Some(Ok(path)) = self.id.take().map(path_to) {
            self.path = path.states;
        }
    }

    fn restart(&mut self) {
        (self.least, self.id, self.shared) = (None, None, 0);
        self.path.clear();
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.path[..])
    }
}
