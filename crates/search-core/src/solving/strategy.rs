//! The list of strategies, with their names and their guarantees.

use super::settings::is_weight;
use crate::model::backward::Backward;
use crate::model::space::StateSpace;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

/// A way to search. It is written, and parsed, as in `astar`, `weighted=1.5` or `beam=1000`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Strategy {
    /// See [`dfs`](crate::dfs).
    Dfs,
    /// See [`bfs`](crate::bfs).
    Bfs,
    /// See [`dijkstra`](crate::dijkstra).
    Dijkstra,
    /// See [`astar`](crate::astar).
    AStar,
    /// See [`idastar`](crate::idastar).
    IdaStar,
    /// See [`bidirectional`](crate::bidirectional).
    Bidirectional,
    /// See [`weighted`](crate::weighted). The weight is at least 1.
    Weighted(f64),
    /// See [`greedy`](crate::greedy).
    Greedy,
    /// See [`beam`](crate::beam). The width is at least 1.
    Beam(usize),
    /// See [`anytime`](crate::anytime).
    Anytime,
}

/// What a strategy promises of the solution in a [`Verdict::Solved`](crate::Verdict::Solved), if the
/// heuristic never overestimates.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Guarantee {
    /// None costs less.
    LeastCost,
    /// None has fewer moves.
    FewestMoves,
    /// It costs at most this many times the least.
    WithinFactor(f64),
    /// It is a solution, at the cost stated.
    AnySolution,
}

impl Strategy {
    /// The strategies that are exact, and that suit every space.
    pub const ALL: &[Strategy] =
        &[Self::Dfs, Self::Bfs, Self::Dijkstra, Self::AStar, Self::IdaStar];

    /// Each of the others, with a usual weight or width.
    pub const OTHERS: &[Strategy] =
        &[Self::Bidirectional, Self::Weighted(2.0), Self::Greedy, Self::Beam(1000), Self::Anytime];

    /// Its name, in lower case, without its weight or width.
    pub fn name(self) -> &'static str {
        match self {
            Self::Dfs => "dfs",
            Self::Bfs => "bfs",
            Self::Dijkstra => "dijkstra",
            Self::AStar => "astar",
            Self::IdaStar => "idastar",
            Self::Bidirectional => "bidirectional",
            Self::Weighted(_) => "weighted",
            Self::Greedy => "greedy",
            Self::Beam(_) => "beam",
            Self::Anytime => "anytime",
        }
    }

    /// What it promises of a solution.
    #[inline]
    pub fn guarantee(self) -> Guarantee {
        match self {
            Self::Bfs => Guarantee::FewestMoves,
            Self::Weighted(weight) if weight != 1.0 => Guarantee::WithinFactor(weight),
            Self::Greedy | Self::Beam(_) => Guarantee::AnySolution,
            _ => Guarantee::LeastCost,
        }
    }

    /// Whether it can search spaces of this type. Only bidirectional search asks anything of them.
    pub fn suits<S: StateSpace>(self) -> bool {
        self != Self::Bidirectional || can_go_backward::<S>()
    }

    /// Whether it may consult a heuristic.
    #[inline]
    pub fn uses_heuristic(self) -> bool {
        !matches!(self, Self::Bfs | Self::Dijkstra)
    }

    /// Whether it uses the space's own heuristic. Bidirectional search has a pair of its own.
    #[inline]
    pub fn prepares_heuristic(self) -> bool {
        self.uses_heuristic() && !matches!(self, Self::Bidirectional)
    }

    /// Its name in a comparison: as in `astar:no-heuristic` if it is denied a heuristic it would use.
    pub fn label(self, heuristic: bool) -> String {
        format!("{self}{}", if self.uses_heuristic() && !heuristic { ":no-heuristic" } else { "" })
    }

    /// What tells it from every other.
    fn identity(self) -> (&'static str, u64) {
        match self {
            Self::Weighted(weight) => (self.name(), weight.to_bits()),
            Self::Beam(width) => (self.name(), width as u64),
            _ => (self.name(), 0),
        }
    }
}

/// Whether spaces of this type can have backward moves.
fn can_go_backward<S: StateSpace>() -> bool {
    fn of<'a, S: StateSpace + 'a, B: Backward<S::State, S::Cost>>(
        _: impl Fn(&'a S) -> Option<B>,
    ) -> bool {
        B::EXISTS
    }
    of(|space: &S| space.backward())
}

impl PartialEq for Strategy {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Strategy {}

impl Hash for Strategy {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.identity().hash(hasher);
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Weighted(weight) => out.pad(&format!("weighted={weight}")),
            Self::Beam(width) => out.pad(&format!("beam={width}")),
            _ => out.pad(self.name()),
        }
    }
}

/// Why a text is not a [`Strategy`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StrategyError {
    /// No strategy has that name.
    Unknown,
    /// `weighted` came without a number from 1 up.
    Weight,
    /// `beam` came without a whole number from 1 up.
    Width,
}

impl fmt::Display for StrategyError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Unknown => "there is no such strategy",
            Self::Weight => "expected a weight of at least 1, as in weighted=1.5",
            Self::Width => "expected a width that is a whole number of at least 1, as in beam=1000",
        })
    }
}

impl std::error::Error for StrategyError {}

impl FromStr for Strategy {
    type Err = StrategyError;

    fn from_str(text: &str) -> Result<Self, StrategyError> {
        match text.split_once('=').unwrap_or((text, "")) {
            ("weighted", weight) => {
                let weight = weight.parse().ok().filter(|&weight| is_weight(weight));
                weight.map(Self::Weighted).ok_or(StrategyError::Weight)
            }
            ("beam", width) => {
                let width = width.parse().ok().filter(|&width| width > 0);
                width.map(Self::Beam).ok_or(StrategyError::Width)
            }
            _ => {
                let mut known = Self::ALL.iter().chain(Self::OTHERS).copied();
                known.find(|known| known.name() == text).ok_or(StrategyError::Unknown)
            }
        }
    }
}
