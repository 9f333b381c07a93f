//! What happens to a batch of successors: it is generated, admitted to the store, and queued.

use super::BestFirst;
use crate::engines::Step;
use crate::engines::tally::Tally;
use crate::engines::task::{Heuristic, KeysOf, Kit, Task};
use crate::engines::watcher::{Trail, Visit, Watcher};
use crate::limits::Stop;
use crate::model::cost::Cost;
use crate::model::space::{StateSpace, TotalOf};
use crate::model::total::Total;
use crate::stores::{Door, Entry, Id, Marks, Record, Store};
use std::mem::take;

impl<State, T: Total<Cost: Cost<Total = T>>, St: Store<State, T>> BestFirst<State, T, St> {
    /// Expands states of the present `f` until the batch is full, or the search must return.
    /// With `DOOR` their successors are admitted at once, and otherwise they wait in `arrivals`.
    #[inline(always)]
    pub(super) fn expand_some<S, K: Kit<S>, const DOOR: bool>(
        &mut self,
        space: &S,
        task: &mut Task<S, K>,
        one_at_a_time: bool,
    ) -> Option<Step>
    where
        S: StateSpace<State = State, Cost = T::Cost>,
    {
        let Task { number, watcher, tally, .. } = task;
        let ((mut marks, door), keys) = (
            self.store.parts(),
            KeysOf(space, DOOR.then(|| number.as_ref().expect("an array has a numbering"))),
        );
        // As a local variable, the vector's pointer and length can stay in registers.
        let (mut waiting, mut admitted) = if DOOR {
            (Vec::new(), take(&mut self.accepted))
        } else {
            (take(&mut self.arrivals), Vec::new())
        };
        let (mut in_hand, mut nearest, mut step) = (self.in_hand, self.nearest, None);
        // Dijkstra may also go on to a dearer state, so long as no successor in hand comes before it.
        let looks_ahead = !K::Heuristic::INFORMED && self.frontier.is_in_order();
        let note = |nearest: &mut T, g: T| {
            *nearest = if !K::Heuristic::INFORMED && g < *nearest { g } else { *nearest }
        };
        while let Some(&Entry { f, g, ref handle }) = self.frontier.top()
            && (f == self.f || looks_ahead && f <= nearest)
            && in_hand < self.batch
            && (!one_at_a_time || waiting.is_empty())
        {
            self.frontier
                .upcoming()
                .filter(|_| !DOOR)
                .inspect(|entry| marks.prefetch(entry.handle.id));
            // A cheaper entry for this state may have overtaken this one.
            let (id, is_best) = (handle.id, marks.mark(handle.id, g, true));
            let state = marks.state(handle);
            match if is_best { watcher.visit(space, id, state, g, f) } else { Visit::Skip } {
                Visit::Skip => {}
                Visit::Expand if tally.may_expand() && !DOOR => {
                    watcher.expanding(state, Trail::Stored(id));
                    let before = waiting.len();
                    tally.generate(space, (state, g, id), &mut waiting, |g| note(&mut nearest, g));
                    in_hand += waiting.len() - before;
                }
                Visit::Expand if tally.may_expand() => {
                    watcher.expanding(state, Trail::Stored(id));
                    tally.stats.expanded += 1;
                    space.successors(
                        state,
                        #[inline(always)]
                        |action, next| {
                            let Some(g) = tally.add(g, space.cost(state, &action, &next)) else {
                                return tally.stats.generated += 1;
                            };
                            in_hand += 1;
                            note(&mut nearest, g);
                            let (handle, is_best) = door.admit(
                                next,
                                &keys,
                                #[inline(always)]
                                |record, to| judge::<S, K>(record, (id, to), g, watcher, tally),
                            );
                            tally.push_if(&mut admitted, is_best, Entry::new(handle, g));
                        },
                    );
                }
                last => {
                    marks.mark(id, g, false);
                    self.goal = (last == Visit::Finish).then_some(id);
                    step = Some(if self.goal.is_some() { Step::Ended } else { Step::Paused });
                    break;
                }
            }
            self.frontier.pop();
        }
        if DOOR {
            tally.stats.generated += (in_hand - self.in_hand) as u64;
            self.accepted = admitted;
        } else {
            self.arrivals = waiting;
        }
        (self.in_hand, self.nearest) = (in_hand, nearest);
        step
    }

    /// Accepts those of the arrivals that are the cheapest yet of their states.
    #[inline]
    pub(super) fn admit<S, K: Kit<S>>(
        &mut self,
        space: &S,
        task: &mut Task<S, K>,
    ) -> Result<(), Stop>
    where
        S: StateSpace<State = State, Cost = T::Cost>,
    {
        let Task { number, watcher, tally, .. } = task;
        self.store.admit(
            &mut self.arrivals,
            &KeysOf(space, number.as_ref()),
            &mut self.accepted,
            #[inline(always)]
            |record, to, g, from| judge::<S, K>(record, (from, to), g, watcher, tally),
        )
    }

    /// Moves the accepted states to the frontier.
    #[inline(always)]
    pub(super) fn queue<S, K: Kit<S>>(&mut self, task: &mut Task<S, K>) -> Result<(), Stop>
    where
        S: StateSpace<State = State, Cost = T::Cost>,
    {
        let Task { heuristic, tally, .. } = task;
        tally.stats.duplicates +=
            take(&mut self.in_hand).saturating_sub(self.accepted.len()) as u64;
        if !K::Heuristic::INFORMED {
            self.frontier.push_if_alike(&mut self.accepted, tally.bound)?;
        }
        // The first to arrive are the deepest, and go on top.
        for Entry { g, handle, .. } in self.accepted.drain(..).rev() {
            match heuristic.estimate(self.store.state(&handle)).and_then(|h| tally.add(g, h)) {
                Some(f) if f > tally.bound => tally.beyond_bound = true,
                Some(f) => {
                    let f = if K::Heuristic::INFORMED { f.snapped_to(self.f) } else { f };
                    self.frontier.push(Entry { f, g, handle })?;
                }
                None => {}
            }
        }
        Ok(())
    }
}

/// Records a way to a state if it is the first or the cheapest yet, and says whether it is.
#[inline(always)]
fn judge<S: StateSpace, K: Kit<S>>(
    record: &mut Record<TotalOf<S>>,
    (from, to): (Id, Id),
    g: TotalOf<S>,
    watcher: &mut K::Watcher,
    tally: &mut Tally<TotalOf<S>>,
) -> bool {
    watcher.edge(from, to, g, record.is_new() | !g.exceeds(record.cost), tally);
    let is_best = record.is_new() | record.cost.exceeds(g);
    tally.stats.reopened += u64::from(K::Heuristic::INFORMED & is_best & record.is_expanded());
    record.set_if(is_best, g, from);
    is_best
}
