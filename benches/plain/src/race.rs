//! Runs one model through `pathfinding` and through each of our interfaces.
//!
//! The closures that `pathfinding`, `simple` and `from_edges` are given put the model's successors
//! in a fixed array of `N`, so that none of them pays for an allocation.

use search_core::{OutcomeOf, StateSpace, Strategy, from_edges, from_fn, simple};
use std::process::Command;
use std::time::Duration;
use timing::{Scoreboard, Unnumbered, peak_memory, peer};

const PEER: &str = "pathfinding";
const INTERFACES: [&str; 4] = ["trait", "closures", "simple", "ranges"];

/// An algorithm, as a type so that only it is compiled for a model.
pub trait Algorithm {
    const STRATEGY: Strategy;
}

pub struct Bfs;
pub struct Dijkstra;
pub struct AStar;

impl Algorithm for Bfs {
    const STRATEGY: Strategy = Strategy::Bfs;
}
impl Algorithm for Dijkstra {
    const STRATEGY: Strategy = Strategy::Dijkstra;
}
impl Algorithm for AStar {
    const STRATEGY: Strategy = Strategy::AStar;
}

pub struct Race {
    board: Scoreboard,
    pass: Pass,
    /// Each model's name, the states that it reached, and the times of the peer and each interface.
    times: Vec<(String, u64, Vec<Duration>)>,
}

enum Pass {
    /// Runs this program again, for each model and side.
    Memory,
    /// This is such a run.
    Once {
        name: String,
        side: usize,
    },
    Time,
}

impl Race {
    pub fn run(models: impl Fn(&mut Race)) {
        let mut race =
            Race { board: Scoreboard::from_env(), pass: Pass::Memory, times: Vec::new() };
        if let [_, flag, name, side] = &std::env::args().collect::<Vec<_>>()[..]
            && flag == "--once"
        {
            race.pass = Pass::Once { name: name.clone(), side: side.parse().expect("a number") };
            return models(&mut race);
        }
        models(&mut race);
        race.pass = Pass::Time;
        models(&mut race);
        for (side, interface) in (1..).zip(INTERFACES) {
            let is_hashed = interface != "ranges";
            for (name, states, times) in race.times.iter().filter(|(.., times)| side < times.len())
            {
                let target = is_hashed.then_some(if *states > 1_000_000 { 2.0 } else { 1.2 });
                let name = format!("{interface}: {name}, {states} states");
                race.board.record_times((&name, PEER, target), times[side], times[0]);
            }
            race.board.mean(&format!("{interface}:"), PEER, if is_hashed { 2.2 } else { 5.0 });
        }
        crate::other_strategies::rows(&mut race.board);
        race.board.print();
    }

    pub fn model<S: StateSpace<Cost = u32>, A: Algorithm, const N: usize>(
        &mut self,
        name: &str,
        _: A,
        make: impl Fn() -> S,
    ) {
        let name = format!("{name}, {}", A::STRATEGY);
        match &self.pass {
            _ if !self.board.wants(&name) => return,
            Pass::Once { name: wanted, .. } if *wanted != name => return,
            Pass::Memory => {
                let this = std::env::current_exe().expect("this program has a path");
                let peak = |side| peak_memory(Command::new(&this).args(["--once", &name, side]));
                return self.board.record_bytes(
                    (&format!("memory: {name}"), PEER, Some(1.0)),
                    peak("1"),
                    peak("0"),
                );
            }
            _ => {}
        }
        let (space, mut states) = (make(), 0);
        let mut ways: [&mut dyn FnMut() -> u32; 5] = [
            &mut || peer::solve::<S, N>(A::STRATEGY, &space, true).expect("it is solvable") as u32,
            &mut || {
                let outcome = call::<A, _>(&Unnumbered(&space));
                states = outcome.stats.generated - outcome.stats.duplicates;
                outcome.cost().unwrap_or(0)
            },
            &mut || through_closures::<S, A, N>(&space).unwrap_or(0),
            &mut || through_simple::<S, A, N>(&space).unwrap_or(0),
            &mut || call::<A, _>(&space).cost().unwrap_or(0),
        ];
        if let Pass::Once { side, .. } = self.pass {
            return println!("{}", ways[side]());
        }
        let times = self.board.time(&name, &mut ways[..4 + usize::from(space.dense().is_some())]);
        self.times.push((name, states, times));
    }
}

fn call<A: Algorithm, S: StateSpace>(space: &S) -> OutcomeOf<S> {
    match A::STRATEGY {
        Strategy::Bfs => search_core::bfs(space),
        Strategy::Dijkstra => search_core::dijkstra(space),
        _ => search_core::astar(space),
    }
}

fn through_closures<S: StateSpace<Cost = u32>, A: Algorithm, const N: usize>(
    space: &S,
) -> Option<u32> {
    let is_goal = |state: &S::State| space.is_goal(state);
    if matches!(A::STRATEGY, Strategy::Bfs) {
        let moves =
            |state: &S::State| peer::bare::<S, N>(space, state).into_iter().map(|next| ((), next));
        return search_core::bfs(&from_fn(space.starts(), moves, is_goal)).cost();
    }
    let edges = from_edges(space.starts(), |state| peer::moves::<S, N>(space, state), is_goal);
    call::<A, _>(&edges.with_heuristic(|state| space.heuristic(state))).cost()
}

fn through_simple<S: StateSpace<Cost = u32>, A: Algorithm, const N: usize>(
    space: &S,
) -> Option<u32> {
    let (start, is_goal) =
        (space.starts().into_iter().next()?, |state: &S::State| space.is_goal(state));
    let moves = |state: &S::State| peer::moves::<S, N>(space, state);
    let estimate = |state: &S::State| space.heuristic(state).unwrap_or(0);
    Some(match A::STRATEGY {
        Strategy::Bfs => {
            simple::bfs(&start, |state| peer::bare::<S, N>(space, state), is_goal)?.len() as u32 - 1
        }
        Strategy::Dijkstra => simple::dijkstra(&start, moves, is_goal)?.1,
        _ => simple::astar(&start, moves, estimate, is_goal)?.1,
    })
}
