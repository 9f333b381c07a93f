//! Why a search gave up.

use std::fmt;

/// Why a search gave up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stop {
    /// [`Limits::timeout`](crate::Limits::timeout) passed.
    Timeout,
    /// [`Limits::max_expanded`](crate::Limits::max_expanded) was reached.
    Expansions,
    /// [`Limits::max_memory`](crate::Limits::max_memory) was reached, or the system refused memory.
    Memory,
    /// The other searches of its [`Team`](crate::Team) hold memory that this one needs, or its
    /// states own much heap memory and it is not on the team's [keeper](crate::Team::keeper)
    /// thread. It may succeed if it is run again alone.
    Crowded,
    /// [`Limits::cancel`](crate::Limits::cancel) was set.
    Cancelled,
    /// The cost of a path does not fit the cost type, and that path may be the best.
    Overflow,
    /// A move, the heuristic or the bound was negative or NaN.
    InvalidCost,
    /// Moves differ in cost, so the fewest may not be the cheapest, and
    /// [`Solver::least_cost_only`](crate::Solver::least_cost_only) asked for the cheapest.
    UnequalCosts,
    /// A [`beam`](crate::beam) had no states left to go on from.
    RanDry,
    /// [`bidirectional`](crate::bidirectional) search was asked of a space that has no
    /// [`backward`](crate::StateSpace::backward) moves.
    NoWayBack,
    /// A weight was under 1 or not finite, or a beam's width was 0.
    InvalidStrategy,
}

impl fmt::Display for Stop {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Stop::Timeout => "time limit",
            Stop::Expansions => "expansion limit",
            Stop::Memory => "memory limit",
            Stop::Crowded => "memory held by other searches",
            Stop::Cancelled => "cancelled",
            Stop::Overflow => "cost overflow",
            Stop::InvalidCost => "invalid cost",
            Stop::UnequalCosts => "unequal costs",
            Stop::RanDry => "beam ran dry",
            Stop::NoWayBack => "no backward moves",
            Stop::InvalidStrategy => "invalid strategy",
        })
    }
}

impl std::error::Error for Stop {}
