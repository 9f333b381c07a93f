//! The store, the frontier and the budget, as a strategy of your own sees them.

use crate::engines::outcome::{OutcomeOf, Stats};
use crate::engines::replay::along;
use crate::engines::tally::Tally;
use crate::engines::task::KeysOf;
use crate::limits::{Budget, Meter, Pace, Stop};
use crate::model::cost::{Cost, total};
use crate::model::space::{StateSpace, TotalOf};
use crate::model::total::{Packed, Total};
use crate::solving::engines::Tools;
use crate::solving::settings::Settings;
use crate::solving::strategy::Guarantee;
use crate::solving::verdict;
use crate::stores::{Bytes, Entry, Id, Layout, Marks, Push, Store};

/// A state that has been reached, with the cost of one path to it. [`Workbench::state`] gives the
/// state.
#[derive(Clone, Copy)]
pub struct Node<C: Cost> {
    id: Id,
    g: C::Total,
    f: C::Total,
}

impl<C: Cost> Node<C> {
    /// The cost of the path.
    pub fn cost(self) -> C {
        self.g.cost()
    }

    /// That cost plus the heuristic: the least that a solution which goes this way can cost.
    pub fn promise(self) -> C {
        self.f.cost()
    }
}

/// What an [`Algorithm`](crate::Algorithm) works with. It keeps the cheapest way to each state in a hashed store,
/// counts the work, and fails when a limit is met.
pub struct Workbench<'a, S: StateSpace> {
    space: &'a S,
    budget: &'a Budget<'a>,
    settings: Settings<S::Cost>,
    tools: &'a mut Tools<S::State, TotalOf<S>>,
    heuristic: &'a dyn Fn(&S::State) -> Option<S::Cost>,
    observer: &'a mut dyn FnMut(&S::State),
    tally: Tally<TotalOf<S>>,
    pace: Pace,
    meter: Meter,
    /// The most nodes that the algorithm has held in lists of its own.
    held: usize,
    /// The best solution so far, or nothing.
    best: Vec<S::State>,
}

impl<'a, S: StateSpace> Workbench<'a, S> {
    /// The starts, except dead ends and those beyond the bound. It first empties the store and the
    /// frontier, so a second call begins the search again, and no earlier node may be used after
    /// it.
    pub fn starts(&mut self) -> Result<Vec<Node<S::Cost>>, Stop> {
        let mut starts = Vec::new();
        self.empty()?;
        self.tally.starts(self.space, &mut self.tools.table.arrivals);
        self.admit(&mut starts).map(|()| starts)
    }

    /// Adds to `reached` the successors of `node` that are new, or cheaper than before, except dead
    /// ends and those beyond the bound.
    pub fn expand(
        &mut self,
        node: Node<S::Cost>,
        reached: &mut Vec<Node<S::Cost>>,
    ) -> Result<(), Stop> {
        if !self.tally.may_expand() {
            // Even if the algorithm drops this error, the search must not end as if it were complete.
            self.look_at_limits().inspect_err(|&reason| self.tally.fail(reason))?;
        }
        let table = &mut self.tools.table;
        table.store.parts().0.mark(node.id, node.g, true);
        let state = table.store.get(node.id);
        (self.observer)(state);
        self.tally.generate(self.space, (state, node.g, node.id), &mut table.arrivals, drop);
        self.admit(reached)
    }

    /// The state that `node` leads to.
    pub fn state(&self, node: Node<S::Cost>) -> &S::State {
        self.tools.table.store.get(node.id)
    }

    /// Whether that is a goal.
    pub fn is_goal(&self, node: Node<S::Cost>) -> bool {
        self.space.is_goal(self.state(node))
    }

    /// Whether a cheaper way to its state has been found since.
    pub fn is_overtaken(&self, node: Node<S::Cost>) -> bool {
        self.tools.table.store.record(node.id).cost != node.g
    }

    /// Adds a node to the frontier. A `priority` may not be negative or NaN.
    pub fn push(
        &mut self,
        priority: S::Cost,
        Node { id, g, f }: Node<S::Cost>,
    ) -> Result<(), Stop> {
        let priority = Some(total(priority)).filter(|priority| priority.is_valid());
        self.tools.frontier.push(Entry {
            f: priority.ok_or(Stop::InvalidCost)?,
            g,
            handle: (id, f),
        })
    }

    /// Takes the node of least priority from the frontier. Among equals it takes the one whose path
    /// costs most. It skips nodes that have been [overtaken](Self::is_overtaken).
    pub fn pop(&mut self) -> Result<Option<Node<S::Cost>>, Stop> {
        loop {
            self.tools.frontier.settle()?;
            let node =
                self.tools.frontier.pop().map(|Entry { g, handle: (id, f), .. }| Node { id, g, f });
            if node.is_none_or(|node| !self.is_overtaken(node)) {
                return Ok(node);
            }
        }
    }

    /// Says how many nodes wait in lists of your own, for the memory limit and the statistics.
    pub fn hold(&mut self, nodes: usize) {
        self.held = self.held.max(nodes);
    }

    /// Claims that no solution costs less than this, unless it has been given to [`keep`](Self::keep).
    pub fn prove(&mut self, lower_bound: S::Cost) {
        self.tally.prove(total(lower_bound));
    }

    /// Keeps a goal, if it is the cheapest yet, for the outcome in case the search is stopped.
    pub fn keep(&mut self, goal: Node<S::Cost>) {
        assert!(self.is_goal(goal), "a strategy gave a state that is no goal as its solution");
        if self.tally.could_improve(goal.g) {
            (self.tally.best, self.best) =
                (Some(goal.g), self.tools.table.store.states_to(goal.id));
        }
    }

    /// The space.
    pub fn space(&self) -> &'a S {
        self.space
    }

    /// The search's budget. Use it for tables of your own, and to check the clock in a loop that
    /// expands nothing.
    pub fn budget(&self) -> &'a Budget<'a> {
        self.budget
    }

    pub(super) fn new(
        space: &'a S,
        budget: &'a Budget<'a>,
        settings: Settings<S::Cost>,
        tools: &'a mut Tools<S::State, TotalOf<S>>,
        heuristic: &'a dyn Fn(&S::State) -> Option<S::Cost>,
        observer: &'a mut dyn FnMut(&S::State),
    ) -> Self {
        let mut tally = Tally::new(settings.bound, budget.limits.max_memory.unwrap_or(usize::MAX));
        tally.until = 0;
        let (pace, meter) = (Pace::new(std::mem::needs_drop::<S::State>()), Meter::default());
        Self {
            space,
            budget,
            settings,
            tools,
            heuristic,
            observer,
            tally,
            pace,
            meter,
            held: 0,
            best: Vec::new(),
        }
    }

    /// Runs an algorithm's `search`, and turns what it returns into an outcome.
    pub(super) fn run(
        mut self,
        guarantee: Guarantee,
        search: impl FnOnce(&mut Self) -> Result<Option<Node<S::Cost>>, Stop>,
    ) -> OutcomeOf<S> {
        // `starts` empties the tools too, but an algorithm that never calls it must not see what
        // the solver's last search left in them.
        let ended = self.empty().and_then(|()| search(&mut self));
        let ended = self
            .tally
            .fault()
            .and(ended)
            .map(|goal| goal.into_iter().for_each(|goal| self.keep(goal)));
        if ended.is_ok() && guarantee == Guarantee::LeastCost {
            self.tally.prove(Total::MOST);
        }
        // This reading is for the statistics. It is too late for it to stop anything.
        let _ = self.read_memory();
        let found = along(self.space, &self.best, &Budget::unlimited());
        if found.is_err() {
            self.tally.proved = Packed::NONE;
        }
        let peak_frontier = self.tools.frontier.peak() + self.held;
        let stats = Stats { peak_frontier, ..verdict::spent(self.tally.stats, self.budget) };
        let ended = ended.and(found.as_ref().map(drop).map_err(|&reason| reason));
        verdict::outcome(ended, found.ok().flatten(), &self.tally, self.settings.bound, stats)
    }

    fn empty(&mut self) -> Result<(), Stop> {
        self.tools.frontier.clear();
        self.tools.table.open(Layout { count: 0, indexed: true })
    }

    fn admit(&mut self, reached: &mut Vec<Node<S::Cost>>) -> Result<(), Stop> {
        let (table, tally, mut reopened) = (&mut self.tools.table, &mut self.tally, 0);
        table.admit(
            &KeysOf(self.space, None::<&fn(&S::State) -> usize>),
            tally,
            |record, is_accepted| {
                reopened += u64::from(is_accepted & record.is_expanded());
            },
        )?;
        tally.stats.reopened += reopened;
        for Entry { g, handle, .. } in table.accepted.drain(..) {
            let estimate = (self.heuristic)(table.store.get(handle.id));
            if let Some(f) = estimate.and_then(|h| tally.add_within_bound(g, h)) {
                reached.try_push(Node { id: handle.id, g, f })?;
            }
        }
        tally.fault()
    }

    fn look_at_limits(&mut self) -> Result<(), Stop> {
        self.tally.fault()?;
        let (expanded, most) = (self.tally.stats.expanded, self.settings.max_expanded);
        if Some(expanded) == most {
            return Err(Stop::Expansions);
        }
        if self.pace.is_memory_due(expanded) {
            let growth = self.read_memory()?;
            self.pace.memory_grew(growth, expanded);
        }
        let is_timed = self.budget.limits.timeout.is_some();
        self.pace.look(expanded, is_timed, self.budget)?;
        self.tally.until = self.pace.next_look(expanded, is_timed).min(most.unwrap_or(u64::MAX));
        Ok(())
    }

    fn read_memory(&mut self) -> Result<usize, Stop> {
        let Bytes { tables, owned } = self.tools.table.store.bytes(0);
        let waiting = self.tools.frontier.bytes() + self.held * size_of::<Node<S::Cost>>();
        self.meter.read(tables + waiting, owned, self.budget)
    }
}
