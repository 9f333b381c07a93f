//! A strategy of your own, under the same limits as those that are built in.

mod workbench;

pub use workbench::{Node, Workbench};

use crate::engines::outcome::OutcomeOf;
use crate::limits::Stop;
use crate::model::cost::Cost;
use crate::model::space::StateSpace;
use crate::solving::settings::prepare;
use crate::solving::solver::Solver;
use crate::solving::strategy::Guarantee;
use crate::solving::verdict::unprepared;
use std::hash::Hash;

/// A strategy of your own. [`Solver::solve_by`] runs it, and
/// [`Contender::algorithm`](crate::compare::Contender::algorithm) enters it in a comparison.
/// `docs/new-strategy.md` builds a whole one.
///
/// ```
/// use search_core::{Algorithm, Guarantee, Node, Solver, StateSpace, Stop, Strategy, Workbench};
///
/// struct Textbook;
///
/// impl<S: StateSpace> Algorithm<S> for Textbook {
///     fn name(&self) -> &'static str {
///         "textbook"
///     }
///     fn guarantee(&self) -> Guarantee {
///         Guarantee::LeastCost
///     }
///     fn search(&self, bench: &mut Workbench<S>) -> Result<Option<Node<S::Cost>>, Stop> {
///         let mut reached = bench.starts()?;
///         loop {
///             for node in reached.drain(..) {
///                 bench.push(node.promise(), node)?;
///             }
///             match bench.pop()? {
///                 Some(node) if !bench.is_goal(node) => bench.expand(node, &mut reached)?,
///                 goal_or_nothing => return Ok(goal_or_nothing),
///             }
///         }
///     }
/// }
///
/// let trip = search_core::from_edges([0], |&km| [(km + 1, 2), (km + 5, 7)], |&km| km == 11);
/// assert_eq!(Solver::new(Strategy::AStar).solve_by(&Textbook, &trip).cost(), Some(16));
/// ```
pub trait Algorithm<S: StateSpace> {
    /// Its name in a comparison, and after `--strategy`.
    fn name(&self) -> &'static str;

    /// What it promises of the goal that it returns.
    fn guarantee(&self) -> Guarantee;

    /// Searches, and returns a goal. `None` claims that there is none, so a search that merely
    /// gives up returns an error, such as [`Stop::RanDry`]. Pass on every error of the workbench.
    fn search(&self, bench: &mut Workbench<S>) -> Result<Option<Node<S::Cost>>, Stop>;
}

impl<State: Clone + Eq + Hash, C: Cost> Solver<State, C> {
    /// As [`solve`](Self::solve), with `algorithm` in place of this solver's strategy.
    pub fn solve_by<S: StateSpace<State = State, Cost = C>>(
        &mut self,
        algorithm: &dyn Algorithm<S>,
        space: &S,
    ) -> OutcomeOf<S> {
        self.solve_by_observed(algorithm, space, |_| {})
    }

    /// As [`solve_by`](Self::solve_by), and shows `observer` each state as it is expanded.
    pub fn solve_by_observed<S: StateSpace<State = State, Cost = C>>(
        &mut self,
        algorithm: &dyn Algorithm<S>,
        space: &S,
        mut observer: impl FnMut(&State),
    ) -> OutcomeOf<S> {
        self.lend(|budget, settings, engines| {
            match prepare(space, budget, settings.use_heuristic) {
                Ok(heuristic) => {
                    let tools = &mut engines.tools;
                    Workbench::new(space, budget, settings, tools, &heuristic, &mut observer)
                        .run(algorithm.guarantee(), |bench| algorithm.search(bench))
                }
                Err(reason) => unprepared(reason, budget),
            }
        })
    }
}
