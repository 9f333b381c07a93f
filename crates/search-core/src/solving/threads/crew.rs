//! The helper threads of one search, which are its *crew*. They work in *rounds*: for a few
//! milliseconds all threads claim branches and search them, and then they hand them back.

use crate::engines::Branch;
use crate::engines::task::{Kit, Task};
use crate::limits::{Budget, Limits};
use crate::model::backward::OneWay;
use crate::model::space::{StateSpace, TotalOf};
use crate::solving::settings::{Settings, prepare};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Mutex};
use std::thread::{Builder, Scope};
use std::time::{Duration, Instant};

/// How long a round lasts, unless the threads run out of branches or find a solution.
const ROUND: Duration = Duration::from_millis(4);
/// The expansions between two looks at whether the round is over.
const STRIDE: u64 = 128;

pub(super) type BranchOf<S, const DEEPENING: bool> =
    Branch<<S as StateSpace>::State, TotalOf<S>, DEEPENING>;

struct Round<S: StateSpace, const DEEPENING: bool> {
    /// In the order of the search.
    branches: Vec<Mutex<BranchOf<S, DEEPENING>>>,
    claimed: AtomicUsize,
    ends_at: Instant,
    is_over: AtomicBool,
}

impl<S: StateSpace, const DEEPENING: bool> Round<S, DEEPENING> {
    /// Searches one branch after another. The first thread with nothing to do ends the round for
    /// all. A thread makes up to [`STRIDE`] expansions before it checks for that, so there is
    /// always progress.
    fn work(&self, space: &S, task: &mut Task<S, impl Kit<S>>) {
        'round: while let Some(branch) = self.branches.get(self.claimed.fetch_add(1, Relaxed)) {
            let mut branch = branch.lock().expect("only one thread claims it");
            while branch.advance(space, task, STRIDE) {
                if self.is_over.load(Relaxed) || Instant::now() >= self.ends_at {
                    break 'round;
                }
            }
            if branch.has_news() {
                break;
            }
        }
        self.is_over.store(true, Relaxed);
    }
}

/// A round, and a sender for the helper to drop when it has finished.
type Call<S, const DEEPENING: bool> = (Arc<Round<S, DEEPENING>>, Sender<()>);

pub(super) struct Crew<'scope, 'env, S: StateSpace, const DEEPENING: bool> {
    scope: &'scope Scope<'scope, 'env>,
    space: &'env S,
    limits: &'env Limits,
    settings: Settings<S::Cost>,
    helpers: Vec<Sender<Call<S, DEEPENING>>>,
}

impl<'scope, 'env, S: StateSpace<State: Send> + Sync, const DEEPENING: bool>
    Crew<'scope, 'env, S, DEEPENING>
{
    pub fn new(
        scope: &'scope Scope<'scope, 'env>,
        space: &'env S,
        limits: &'env Limits,
        settings: Settings<S::Cost>,
    ) -> Self {
        Self { scope, space, limits, settings, helpers: Vec::new() }
    }

    /// Works on the branches for a round, on this thread and so many helpers, and gives them back.
    pub fn round(
        &mut self,
        branches: Vec<BranchOf<S, DEEPENING>>,
        helpers: usize,
        task: &mut Task<S, impl Kit<S>>,
    ) -> Vec<BranchOf<S, DEEPENING>> {
        while self.helpers.len() < helpers {
            self.hire(helpers, task);
        }
        let branches = branches.into_iter().map(Mutex::new).collect();
        let round = Arc::new(Round {
            branches,
            claimed: 0.into(),
            ends_at: Instant::now() + ROUND,
            is_over: false.into(),
        });
        let (working, all_done) = channel();
        // A helper that could not start, or could not prepare the heuristic, has hung up.
        self.helpers[..helpers]
            .iter()
            .for_each(|helper| drop(helper.send((Arc::clone(&round), working.clone()))));
        drop(working);
        round.work(self.space, task);
        let _ = all_done.recv();
        let branches = Arc::into_inner(round).expect("the helpers have let go of it").branches;
        branches
            .into_iter()
            .map(|branch| branch.into_inner().expect("the space panicked on a helper thread"))
            .collect()
    }

    /// Starts a helper thread, which prepares its own heuristic. Together, the helpers' heuristics
    /// may take as much memory as one solver may keep between searches.
    fn hire(&mut self, helpers: usize, task: &Task<S, impl Kit<S>>) {
        let (space, duplicates, is_informed) =
            (self.space, task.duplicates, self.settings.use_heuristic);
        let max_memory = Some(self.limits.spare_memory() / helpers);
        let limits = Limits { max_memory, team: None, ..self.limits.clone() };
        let (helper, calls) = channel::<Call<S, DEEPENING>>();
        self.helpers.push(helper);
        let _ = Builder::new().spawn_scoped(self.scope, move || {
            let budget = Budget::new(&limits);
            let Ok(heuristic) = prepare(space, &budget, is_informed) else { return };
            let mut task = Task::new(
                heuristic,
                None::<fn(&S::State) -> usize>,
                None::<OneWay>,
                (),
                duplicates,
            );
            // The tuple is dropped in order, so the helper lets go of the round before dropping the
            // sender tells the main thread that it has finished.
            for call in calls {
                call.0.work(space, &mut task);
            }
        });
    }
}
