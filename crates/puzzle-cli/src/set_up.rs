//! Tables that are built once, and shared between cases.

use bytesize::ByteSize;
use search_core::{Budget, Limits, Stop, Team};
use std::any::Any;
use std::cell::Cell;
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};

/// The store of a run's tables, as [`Puzzle::with_tables`](crate::Puzzle::with_tables) sees it.
pub struct SetUp<'a> {
    shelf: &'a Shelf,
    may_build: bool,
    /// The memory of the tables that have been handed out.
    bytes: Cell<usize>,
}

impl SetUp<'_> {
    /// The tables of this name. The first case to ask has them built, with a budget and a number of
    /// threads, and any others wait. `None` means that building them was stopped, as by the memory
    /// limit, or that they are not built yet and this case is not known to need them.
    ///
    /// # Panics
    /// If the name has been used for tables of another type.
    pub fn once<T: Any + Send + Sync>(
        &self,
        name: &str,
        build: impl FnOnce(&Budget, usize) -> Result<T, Stop>,
    ) -> Option<Arc<T>> {
        let slot = self.shelf.slot(name, self.may_build)?;
        let built =
            if self.may_build { slot.get_or_init(|| self.shelf.build(build)) } else { slot.get()? };
        let tables = Arc::clone(built.tables.as_ref().ok()?);
        self.bytes.update(|bytes| bytes + built.bytes);
        Some(tables.downcast().expect("tables of one name are of one type"))
    }
}

/// Whether a first try that ended in this way calls for tables.
pub(crate) fn is_hard(stopped: Option<Stop>) -> bool {
    matches!(stopped, Some(Stop::Expansions | Stop::Memory))
}

struct Built {
    tables: Result<Arc<dyn Any + Send + Sync>, Stop>,
    bytes: usize,
    time: Duration,
}

/// Holds the tables that the cases of a run share, each under its name.
pub(crate) struct Shelf {
    /// The limits on building tables: no time limit, and a quarter of the memory, whatever the searches
    /// hold. So whether tables fit does not depend on when they are asked for.
    limits: Limits,
    threads: usize,
    slots: Mutex<Vec<(String, Arc<OnceLock<Built>>)>>,
}

impl Shelf {
    pub fn new(limits: &Limits, threads: usize) -> Self {
        let (max_memory, cancel) =
            (limits.max_memory.map(|bytes| bytes / 4), limits.cancel.clone());
        let limits = Limits { max_memory, cancel, team: Some(Team::new(1)), ..Limits::default() };
        Self { limits, threads, slots: Mutex::default() }
    }

    /// What `equip` makes with the tables, and the memory that they take. Unless `may_build`, it gets
    /// only tables that are built already.
    pub fn lend<T>(
        &self,
        may_build: bool,
        equip: impl FnOnce(&SetUp) -> Option<T>,
    ) -> Option<(T, usize)> {
        let set_up = SetUp { shelf: self, may_build, bytes: Cell::new(0) };
        equip(&set_up).map(|equipped| (equipped, set_up.bytes.get()))
    }

    /// The name of the tables that are being built, if any are, and the states expanded for all tables.
    pub fn busy_with(&self) -> Option<(String, u64)> {
        let slots = self.slots.lock().expect("no holder panics");
        let (name, _) = slots.iter().find(|(_, slot)| slot.get().is_none())?;
        Some((format!("building the {name}"), self.limits.team.as_ref()?.expanded()))
    }

    /// A line for each of the tables that did not fit, and if `with_costs`, one for each that did.
    pub fn notes(&self, with_costs: bool) -> Vec<String> {
        let note = |(name, slot): &(String, Arc<OnceLock<Built>>)| match slot.get()? {
            Built { tables: Ok(_), bytes, time } => with_costs.then(|| {
                format!("set-up: {name}, memory {}, time {time:.1?}", ByteSize(*bytes as u64))
            }),
            Built { tables: Err(Stop::Cancelled), .. } => None,
            Built { tables: Err(reason), .. } => Some(format!(
                "note: a weaker heuristic was used, as building the {name} stopped: {reason}; {}",
                crate::failure::advice(*reason)
            )),
        };
        self.slots.lock().expect("no holder panics").iter().filter_map(note).collect()
    }

    fn slot(&self, name: &str, may_add: bool) -> Option<Arc<OnceLock<Built>>> {
        let mut slots = self.slots.lock().expect("no holder panics");
        if may_add && slots.iter().all(|(known, _)| known != name) {
            slots.push((name.to_owned(), Arc::default()));
        }
        slots.iter().find(|(known, _)| known == name).map(|(_, slot)| Arc::clone(slot))
    }

    fn build<T: Any + Send + Sync>(
        &self,
        build: impl FnOnce(&Budget, usize) -> Result<T, Stop>,
    ) -> Built {
        static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
        let _turn = ONE_AT_A_TIME.lock();
        let (budget, started) = (Budget::new(&self.limits), Instant::now());
        let tables = build(&budget, self.threads).map(|tables| Arc::new(tables) as _);
        Built { tables, bytes: budget.bytes(), time: started.elapsed() }
    }
}
