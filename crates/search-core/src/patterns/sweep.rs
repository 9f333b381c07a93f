//! Searches a whole puzzle backward, in order of cost, with one bit for each state.

use crate::limits::{Budget, Meter, Stop};
use crate::model::backward::Backward;
use crate::model::cost::{Cost, total};
use crate::model::numbering::Dense;
use crate::model::space::StateSpace;
use crate::model::total::Total;
use crate::stores::Push;
use prefetch_index::prefetch_index;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;

/// The size of a *slab*: the states that one thread expands between two checks of the limits.
const SLAB: usize = 1 << 15;

/// The states that have been reached at one cost.
struct Layer<State> {
    /// Those for which no cheaper way can turn up. They are marked as seen.
    settled: Vec<State>,
    /// The rest, among which there may be repeats.
    offered: Vec<State>,
}

type Layers<State> = BTreeMap<u32, Layer<State>>;

fn layer<State>(layers: &mut Layers<State>, cost: u32) -> &mut Layer<State> {
    layers.entry(cost).or_insert_with(|| Layer { settled: Vec::new(), offered: Vec::new() })
}

/// The numbering of a pattern's smaller puzzle, which must have one.
#[inline]
pub(super) fn numbering<S: StateSpace>(small: &S) -> Dense<impl Fn(&S::State) -> usize> {
    small.dense().expect("the smaller puzzle of a pattern needs a numbering, as from `with_ranges`")
}

/// Shows `visit` every state from which a goal can be reached, with its cost, the cheapest first.
pub(super) fn sweep<S>(
    space: &S,
    budget: &Budget,
    threads: usize,
    mut visit: impl FnMut(u32, &[S::State]) -> Result<(), Stop>,
) -> Result<(), Stop>
where
    S: StateSpace<State: Send + Sync, Cost: TryInto<u32>> + Sync,
{
    let (dense, goals) = (numbering(space), space.backward().ok_or(Stop::NoWayBack)?);
    let (words, mut meter) = (dense.count.div_ceil(64), Meter::default());
    meter.read(words * 8, 0, budget)?;
    let seen = Seen(bytemuck::try_zeroed_vec(words).map_err(|()| Stop::Memory)?);
    let mut layers = Layers::new();
    layer(&mut layers, 0).offered.extend(goals.goals());
    while let Some((cost, Layer { mut settled, mut offered })) = layers.pop_first() {
        offered.retain(|state| seen.insert((dense.number)(state)));
        settled.extend(offered);
        for states in settled.chunks(SLAB * threads.max(1)) {
            let expand = |slab: &_| expand(space, &seen, slab, cost);
            for reached in on_threads(states, expand, || visit(cost, states))? {
                for (cost, mut more) in reached? {
                    let layer = layer(&mut layers, cost);
                    layer.settled.make_room(more.settled.len())?;
                    layer.offered.make_room(more.offered.len())?;
                    layer.settled.append(&mut more.settled);
                    layer.offered.append(&mut more.offered);
                }
            }
            let held = settled.len()
                + layers
                    .values()
                    .map(|layer| layer.settled.len() + layer.offered.len())
                    .sum::<usize>();
            meter.read(
                words * 8 + held * size_of::<S::State>(),
                held * space.heap_bytes(&states[0]),
                budget,
            )?;
            budget.report(states.len() as u64);
            budget.check()?;
        }
    }
    meter.refund(budget);
    Ok(())
}

/// Does `work` on each slab of `states`, each on a thread of its own if there are several, and
/// `meanwhile` on this one.
fn on_threads<State: Sync, T: Send>(
    states: &[State],
    work: impl Fn(&[State]) -> T + Sync,
    meanwhile: impl FnOnce() -> Result<(), Stop>,
) -> Result<Vec<T>, Stop> {
    thread::scope(|scope| {
        let work = &work;
        let spawn = |slab| {
            (states.len() > SLAB)
                .then(|| thread::Builder::new().spawn_scoped(scope, move || work(slab)).ok())?
        };
        let slabs: Vec<_> = states.chunks(SLAB).map(|slab| (slab, spawn(slab))).collect();
        meanwhile()?;
        let results = slabs.into_iter().map(|(slab, thread)| match thread {
            Some(thread) => thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            None => work(slab),
        });
        Ok(results.collect())
    })
}

/// The unseen predecessors of states that are `cost` from a goal.
fn expand<S: StateSpace<Cost: TryInto<u32>>>(
    space: &S,
    seen: &Seen,
    states: &[S::State],
    cost: u32,
) -> Result<Layers<S::State>, Stop> {
    let (dense, backward) = (numbering(space), space.backward().ok_or(Stop::NoWayBack)?);
    let (mut layers, mut settled, mut fault) = (Layers::new(), Vec::new(), None);
    let is_never_free = space.cheapest_move() > Cost::ZERO;
    let (mut reached, mut unseen) = (Vec::new(), Vec::new());
    for batch in states.chunks(32) {
        for state in batch {
            backward.predecessors(state, |before, step| {
                let number = (dense.number)(&before);
                prefetch_index(&seen.0, number / 64);
                reached.push((number, before, step));
            });
        }
        unseen.make_room(reached.len())?;
        reached.drain(..).for_each(|found| unseen.push_if(!seen.contains(found.0), found));
        for (number, before, step) in unseen.drain(..) {
            if step == Cost::ONE && is_never_free {
                settled.extend(seen.insert(number).then_some(before));
            } else if let Some(cost) = step.try_into().ok().and_then(|step| cost.checked_add(step))
            {
                layer(&mut layers, cost).offered.push(before);
            } else {
                fault =
                    Some(if total(step).is_valid() { Stop::Overflow } else { Stop::InvalidCost });
            }
        }
    }
    if !settled.is_empty() {
        layer(&mut layers, cost + 1).settled = settled;
    }
    fault.map_or(Ok(layers), Err)
}

struct Seen(Vec<AtomicU64>);

impl Seen {
    #[inline]
    fn contains(&self, number: usize) -> bool {
        self.0[number / 64].load(Relaxed) >> (number % 64) & 1 == 1
    }

    /// Marks a number, and says whether it is new.
    #[inline]
    fn insert(&self, number: usize) -> bool {
        let bit = 1 << (number % 64);
        self.0[number / 64].fetch_or(bit, Relaxed) & bit == 0
    }
}
