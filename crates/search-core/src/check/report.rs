//! What the checker found, and how it reads.

use crate::Stop;
use std::fmt::{self, Debug, Display};

/// The result of [`check`](crate::check).
#[derive(Clone, Debug, PartialEq)]
#[must_use = "look at `faults`, or call `assert_sound`"]
pub struct Report<State, Action, Cost> {
    /// For each kind of fault found, the instance fewest moves from a start.
    pub faults: Vec<Fault<State, Action, Cost>>,
    /// The number of states whose moves were examined.
    pub states: usize,
    /// Whether those were all the reachable states.
    pub complete: bool,
}

/// A mistake in a model.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault<State, Action, Cost> {
    /// What is wrong.
    pub kind: FaultKind<State, Action, Cost>,
    /// Where.
    pub state: State,
    /// The moves that lead there from a start, unless the state was reached backward from a goal.
    pub actions: Vec<Action>,
}

/// The mistakes that the checker finds.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum FaultKind<State, Action, Cost> {
    /// The heuristic exceeds the cost of a path to a goal, so solutions may not be optimal.
    Overestimate {
        /// What the heuristic says.
        estimate: Cost,
        /// What the path costs.
        actual: Cost,
    },
    /// The heuristic says `None`, but a goal can be reached.
    FalseDeadEnd {
        /// The cost of reaching it.
        actual: Cost,
    },
    /// The heuristic drops by more than a move costs. Answers stay right, so
    /// [`Report::assert_sound`] allows it, but work is repeated.
    Inconsistent {
        /// The move.
        action: Action,
        /// The estimate before it.
        before: Cost,
        /// Its cost.
        cost: Cost,
        /// The estimate after it.
        after: Cost,
    },
    /// Two states have one dense number.
    NumberCollides {
        /// The number.
        number: usize,
        /// The other state.
        other: State,
    },
    /// A dense number is not below the count.
    NumberOverruns {
        /// The number.
        number: usize,
        /// The count.
        count: usize,
    },
    /// Two equal states have different hashes. Only the first 4,000 states are compared.
    HashDisagreesWithEq {
        /// The other state.
        other: State,
    },
    /// The successors, their order or their costs differ between calls.
    UnstableSuccessors,
    /// Two equal states differ in where their moves lead, in what those cost, or in being a goal.
    EqualStatesDiffer {
        /// The other state.
        other: State,
    },
    /// The state lies on a cycle, but the space asks for [`Duplicates::Ignore`](crate::Duplicates).
    IgnoredCycle,
    /// The best solution costs more than the space's [`ceiling`](crate::StateSpace::ceiling).
    CeilingTooLow {
        /// The ceiling.
        ceiling: Cost,
        /// What the best solution costs.
        actual: Cost,
    },
    /// A move costs less than the space's [`cheapest_move`](crate::StateSpace::cheapest_move).
    CheaperMove {
        /// The move.
        action: Action,
        /// What it costs.
        cost: Cost,
    },
    /// A cost is negative or NaN.
    InvalidCost {
        /// The move that costs it, or `None` if it is the heuristic's estimate.
        action: Option<Action>,
        /// The cost.
        cost: Cost,
    },
    /// The state is a goal, but [`Backward::goals`](crate::Backward::goals) does not list it.
    UnlistedGoal,
    /// The state is listed as a goal, but is none.
    FalseGoal,
    /// A move is not among the backward moves, or costs more there.
    NoBackwardMove {
        /// The move.
        action: Action,
        /// What it costs.
        cost: Cost,
    },
    /// A backward move from the state stands for no real move of that cost.
    NoForwardMove {
        /// The state that the real move would leave.
        from: State,
        /// What the backward move costs.
        cost: Cost,
    },
    /// A state from which a goal can be reached, though no start reaches it, has a dense number that
    /// collides or overruns.
    PredecessorMisnumbered,
    /// One of the two [heuristics of bidirectional search](crate::Backward::with_consistent_heuristics)
    /// is not consistent.
    GuideInconsistent {
        /// Whether it is the one to a goal, or else the one from a start.
        is_to_goal: bool,
        /// What it says.
        estimate: Cost,
        /// The most that it may say. That is zero at the end that it measures to, and elsewhere the
        /// cost of a move toward that end plus the estimate there.
        most: Cost,
    },
    /// The steps of a leap are not legal, do not cost what it says, or end somewhere else.
    IllegalLeap {
        /// Where it lands.
        to: State,
        /// What it says that it costs.
        cost: Cost,
    },
    /// The best solution by leaps is dearer than the best by steps.
    LeapsLoseTheBest {
        /// What it costs, if there is one.
        by_leaps: Option<Cost>,
        /// What the best by steps costs.
        by_steps: Cost,
    },
    /// The heuristic could not be prepared, though no limit was set.
    Unprepared(Stop),
    /// Not every state was checked. Use a smaller instance, or [`check_up_to`](crate::check_up_to).
    TooBig,
}

impl<State: Debug, Action: Debug, Cost: Debug> Report<State, Action, Cost> {
    /// Panics, listing the faults, if there are any but an inconsistent heuristic.
    #[track_caller]
    pub fn assert_sound(&self) {
        assert!(self.faults.iter().all(|fault| fault.kind.is_harmless()), "{self}");
    }
}

impl<State: Debug, Action: Debug, Cost: Debug> Display for Report<State, Action, Cost> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let extent = if self.complete { "all" } else { "the first" };
        write!(out, "checked {extent} {} states; faults: {}", self.states, self.faults.len())?;
        self.faults.iter().try_for_each(|fault| write!(out, "\n- {fault}"))
    }
}

impl<State: Debug, Action: Debug, Cost: Debug> Display for Fault<State, Action, Cost> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.describe(debug, debug))
    }
}

impl<State: Debug, Action: Debug, Cost: Debug> Display for FaultKind<State, Action, Cost> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.describe(debug, debug))
    }
}

fn debug(value: &impl Debug) -> String {
    format!("{value:?}")
}

impl<State, Action, Cost: Debug> Fault<State, Action, Cost> {
    /// What `Display` would write, with your own words for states and actions in place of `Debug`'s.
    pub fn describe(
        &self,
        state: impl Fn(&State) -> String,
        name: impl Fn(&Action) -> String,
    ) -> String {
        let moves: Vec<String> = self.actions.iter().map(&name).collect();
        let way = match self.kind {
            _ if !moves.is_empty() => format!("\n  after the moves [{}]", moves.join(", ")),
            FaultKind::FalseGoal
            | FaultKind::PredecessorMisnumbered
            | FaultKind::NoForwardMove { .. } => String::new(),
            _ => ", a start".to_owned(),
        };
        format!("{}\n  at {}{way}", self.kind.describe(&state, name), state(&self.state))
    }
}

impl<State, Action, Cost: Debug> FaultKind<State, Action, Cost> {
    /// Whether answers stay right in spite of it, as they do with an inconsistent heuristic.
    pub fn is_harmless(&self) -> bool {
        matches!(self, Self::Inconsistent { .. })
    }

    fn describe(
        &self,
        state: impl Fn(&State) -> String,
        name: impl Fn(&Action) -> String,
    ) -> String {
        match self {
            Self::Overestimate { estimate, actual } => {
                format!("the heuristic overestimates: it says {estimate:?}, but a goal is {actual:?} away"
                )
            }
            Self::FalseDeadEnd { actual } => {
                format!("the heuristic claims a dead end, but a goal is {actual:?} away")
            }
            Self::Inconsistent { action, before, cost, after } => format!("the heuristic is inconsistent: it drops from {before:?} to {after:?} \
                 over {}, which costs {cost:?}", name(action)
            ),
            Self::NumberCollides { number, other } => {
                format!("the dense number {number} also belongs to {}", state(other))
            }
            Self::NumberOverruns { number, count } => {
                format!("the dense number {number} is not below the count, {count}")
            }
            Self::HashDisagreesWithEq { other } => {
                format!("the state equals {}, but hashes differently", state(other))
            }
            Self::EqualStatesDiffer { other } => format!("the state equals {}, but their moves or goal tests differ; \
                 `Eq` and `Hash` must cover all that the rules depend on", state(other)
            ),
            Self::IgnoredCycle => "the state lies on a cycle, so under `Duplicates::Ignore` a search may never end".to_owned(),
            Self::CeilingTooLow { ceiling, actual } => {
                format!("the ceiling is {ceiling:?}, but the best solution costs {actual:?}")
            }
            Self::CheaperMove { action, cost } => {
                format!("the move {} costs {cost:?}, which is less than `cheapest_move`", name(action)
                )
            }
            Self::UnstableSuccessors => "the successors differ between calls".to_owned(),
            Self::InvalidCost { action: Some(action), cost } => {
                format!("the move {} costs {cost:?}", name(action))
            }
            Self::InvalidCost { action: None, cost } => format!("the heuristic gives {cost:?}"),
            Self::UnlistedGoal => {
                "the state is a goal, but `backward` does not list it".to_owned()
            }
            Self::FalseGoal => "`backward` lists the state as a goal, but it is none".to_owned(),
            Self::NoBackwardMove { action, cost } => format!("the move {} costs {cost:?}, but the backward moves lack it or charge more", name(action)
            ),
            Self::NoForwardMove { from, cost } => format!("a backward move leads to {} for {cost:?}, but no real move leads here from there for that", state(from)
            ),
            Self::PredecessorMisnumbered => "a search backward gets here, but the numbering has no number of its own for the state".to_owned(),
            Self::GuideInconsistent { is_to_goal, estimate, most } => format!("the bidirectional heuristic {} is inconsistent: it says {estimate:?}, where it may say at most {most:?}",
                if *is_to_goal { "to a goal" } else { "from a start" }
            ),
            Self::IllegalLeap { to, cost } => {
                format!("the steps of the leap to {} are not legal moves that get there for {cost:?}", state(to)
                )
            }
            Self::LeapsLoseTheBest { by_leaps: Some(by_leaps), by_steps } => {
                format!("the best solution costs {by_steps:?} by steps, but {by_leaps:?} by leaps"
                )
            }
            Self::LeapsLoseTheBest { by_leaps: None, by_steps } => {
                format!("a solution costs {by_steps:?} by steps, but the leaps reach no goal")
            }
            Self::TooBig => {
                "the instance is too big; use a smaller one, or `check_up_to`".to_owned()
            }
            Self::Unprepared(reason) => format!("preparing the heuristic stopped: {reason}"),
        }
    }
}
