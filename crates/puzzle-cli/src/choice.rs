//! A strategy as the command line names it: one that is built in, or one of the puzzle's own.

use crate::Puzzle;
use crate::failure::Failure;
use clap::builder::{PossibleValue, PossibleValuesParser, StringValueParser, TypedValueParser};
use clap::{Arg, Command};
use search_core::compare::Contender;
use search_core::{Algorithm, Cost, Guarantee, Solver, StateSpace, Strategy, StrategyError};
use std::ffi::OsStr;

const BLIND: &str = ":no-heuristic";

#[derive(clap::Args)]
pub(crate) struct HeuristicArgs {
    /// Search as the textbook does, without the puzzle's heuristic
    #[arg(long)]
    pub no_heuristic: bool,

    /// Build no tables for hard cases, and keep to the plain heuristic
    #[arg(long)]
    pub no_tables: bool,
}

/// The puzzle's own strategies, as [`Puzzle::algorithms`] gives them.
pub(crate) type Algorithms<S> = [Box<dyn Algorithm<S>>];

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Choice {
    kind: Kind,
    /// Whether it may use the heuristic, and leaps.
    heuristic: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    BuiltIn(Strategy),
    /// Its place among the puzzle's own.
    Own(usize),
}

impl From<Strategy> for Choice {
    fn from(strategy: Strategy) -> Self {
        Self { kind: Kind::BuiltIn(strategy), heuristic: true }
    }
}

impl Choice {
    /// The same, but denied the heuristic if `blind`.
    pub fn blinded(self, blind: bool) -> Self {
        Self { heuristic: self.heuristic && !blind, ..self }
    }

    pub fn is(self, strategy: Strategy) -> bool {
        self.kind == Kind::BuiltIn(strategy)
    }

    /// Whether it consults the space's own heuristic.
    pub fn can_use_tables(self) -> bool {
        self.heuristic
            && !matches!(self.kind, Kind::BuiltIn(strategy) if !strategy.prepares_heuristic())
    }

    /// Whether its answer is the same whatever the heuristic.
    pub fn is_exact(self) -> bool {
        matches!(self.kind, Kind::BuiltIn(strategy) if strategy.guarantee() == Guarantee::LeastCost)
    }

    pub fn solver<State, C>(self) -> Solver<State, C>
    where
        State: Clone + Eq + std::hash::Hash,
        C: Cost,
    {
        let strategy = match self.kind {
            Kind::BuiltIn(strategy) => strategy,
            Kind::Own(_) => Strategy::AStar,
        };
        Solver::new(strategy).heuristic(self.heuristic)
    }

    /// The algorithm to run in place of the [`solver`](Self::solver)'s strategy.
    pub fn own<S: StateSpace>(self, algorithms: &Algorithms<S>) -> Option<&dyn Algorithm<S>> {
        match self.kind {
            Kind::BuiltIn(_) => None,
            Kind::Own(place) => Some(&*algorithms[place]),
        }
    }

    pub fn contender<S: StateSpace>(self, algorithms: &Algorithms<S>) -> Contender<'_, S> {
        match self.kind {
            Kind::BuiltIn(strategy) => Contender::new(strategy, self.heuristic),
            Kind::Own(place) => Contender::algorithm(&*algorithms[place], self.heuristic),
        }
    }
}

/// Parses a [`Choice`], and lists the names for help and completion.
#[derive(Clone)]
pub(crate) struct ChoiceParser {
    own: Vec<&'static str>,
    goes_backward: bool,
    /// Whether a name may end in [`BLIND`].
    takes_suffix: bool,
}

impl ChoiceParser {
    /// What an option has until the puzzle is known.
    pub const UNSET: Self = Self { own: Vec::new(), goes_backward: false, takes_suffix: false };

    pub fn new<P: Puzzle>(takes_suffix: bool) -> Self {
        let own = P::algorithms().iter().map(|algorithm| algorithm.name()).collect();
        Self { own, goes_backward: Strategy::Bidirectional.suits::<P::Space>(), takes_suffix }
    }

    fn names(&self) -> Vec<PossibleValue> {
        let built_in = Strategy::ALL.iter().chain(Strategy::OTHERS);
        let suited =
            built_in.filter(|&&strategy| self.goes_backward || strategy != Strategy::Bidirectional);
        let names =
            suited.map(ToString::to_string).chain(self.own.iter().map(|&name| name.to_owned()));
        let informed =
            Strategy::ALL.iter().filter(|strategy| self.takes_suffix && strategy.uses_heuristic());
        names
            .chain(informed.map(|strategy| strategy.label(false)))
            .map(PossibleValue::new)
            .collect()
    }

    /// `None` if nothing has that name.
    fn choose(&self, text: &str) -> Option<Result<Choice, String>> {
        let name = text.strip_suffix(BLIND).filter(|_| self.takes_suffix).unwrap_or(text);
        let kind = match (self.own.iter().position(|&own| own == name), name.parse()) {
            (Some(place), _) => Kind::Own(place),
            (_, Err(StrategyError::Unknown)) => return None,
            (_, Err(error)) => return Some(Err(error.to_string())),
            (_, Ok(Strategy::Bidirectional)) if !self.goes_backward => {
                return Some(Err(Failure::NoWayBack.to_string()));
            }
            (_, Ok(strategy)) if name != text && !strategy.uses_heuristic() => return None,
            (_, Ok(strategy)) => Kind::BuiltIn(strategy),
        };
        Some(Ok(Choice { kind, heuristic: true }.blinded(name != text)))
    }
}

impl TypedValueParser for ChoiceParser {
    type Value = Choice;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<Choice, clap::Error> {
        match self.choose(&value.to_string_lossy()) {
            Some(chosen) => StringValueParser::new()
                .try_map(move |_| chosen.clone())
                .parse_ref(command, arg, value),
            // This refuses it with the list of names, and the nearest of them.
            None => Err(PossibleValuesParser::new(self.names())
                .parse_ref(command, arg, value)
                .expect_err("every listed name is known")),
        }
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.names().into_iter()))
    }
}
