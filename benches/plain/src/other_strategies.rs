//! Blind bidirectional search and weighted A*, beside what `pathfinding` offers for each.

use crate::{cube, fifteen, game_map, inputs};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use search_core::{Backward, Solver, StateSpace, Strategy, bidirectional, simple, weighted};
use timing::{Scoreboard, peer};

const PEER: &str = "pathfinding";

pub fn rows(board: &mut Scoreboard) {
    let scrambles = [
        "R U2 F' R2 U F2 R' U' F R U2 R' F2 U R2",
        "F U' R2 F' U2 R F2 U R' U2 F R' U",
        "U F2 R U' F R2 U2 F' R' U F' R",
    ];
    unit_costs::<_, 9>(board, "cube", &scrambles.map(cube::cube));
    unit_costs::<_, 4>(
        board,
        "15-puzzle",
        &[30, 34, 38].map(|steps| fifteen::InWord(inputs::scramble(steps))),
    );

    unit_costs::<_, 4>(board, "hard 15-puzzle", &[fifteen::InWord(inputs::scramble(56))]);

    let (speckled, country) = (trips(&inputs::terrain(512)), trips(&inputs::country(512)));
    any_costs(board, &speckled[..20]);
    let queries = if board.is_thorough() { 1000 } else { 50 };
    doubled_heuristic(board, "speckled map", &speckled[..queries]);
    doubled_heuristic(board, "open country", &country[..queries]);
}

/// A thousand, between cells that can be reached from the top left.
fn trips(map: &str) -> Vec<game_map::Trip> {
    let (map, mut rng) = (game_map::Map::new(map), Pcg64Mcg::seed_from_u64(7));
    let corner = game_map::Trip { map: map.clone(), from: (0, 0), to: (0, 0) };
    let mainland = search_core::distances(&corner).nearest_first();
    let mut cell = || mainland[rng.random_range(0..mainland.len())].0;
    (0..1000).map(|_| game_map::Trip { map: map.clone(), from: cell(), to: cell() }).collect()
}

fn ends<S: StateSpace>(space: &S) -> (S::State, S::State) {
    let goal = space.backward().and_then(|backward| backward.goals().into_iter().next());
    space.starts().into_iter().next().zip(goal).expect("it has a start and a goal")
}

fn race(board: &mut Scoreboard, name: &str, ways: &mut [&mut dyn FnMut() -> Vec<Option<u32>>; 3]) {
    if board.wants(&format!("bidirectional: {name}")) {
        let times = board.time(name, ways);
        for (interface, time) in [("trait", times[1]), ("simple", times[2])] {
            board.record_times(
                (&format!("bidirectional: {name}, {interface}"), PEER, Some(2.0)),
                time,
                times[0],
            );
        }
    }
}

fn unit_costs<S: StateSpace<Cost = u32>, const N: usize>(
    board: &mut Scoreboard,
    name: &str,
    cases: &[S],
) {
    let moves = |path: Vec<S::State>| path.len() as u32 - 1;
    let through_simple = |case: &S| {
        let ((start, goal), around) =
            (ends(case), |state: &S::State| peer::bare::<S, N>(case, state));
        simple::bfs_bidirectional(&start, &goal, around, around).map(moves)
    };
    let through_peer = |case: &S| peer::bfs_bidirectional::<S, N>(case, &ends(case)).map(moves);
    race(
        board,
        name,
        &mut [
            &mut || cases.iter().map(through_peer).collect(),
            &mut || cases.iter().map(|case| bidirectional(case).cost()).collect(),
            &mut || cases.iter().map(through_simple).collect(),
        ],
    );
}

fn any_costs<S: StateSpace<Cost = u32>>(board: &mut Scoreboard, cases: &[S]) {
    let through_simple = |case: &S| {
        let ((start, goal), backward) = (ends(case), case.backward()?);
        let (ahead, behind) = (
            |state: &_| peer::moves::<S, 4>(case, state),
            |state: &_| peer::back::<S, 4>(&backward, state),
        );
        simple::dijkstra_bidirectional(&start, &goal, ahead, behind).map(|(_, cost)| cost)
    };
    race(
        board,
        "game map",
        &mut [
            &mut || {
                cases
                    .iter()
                    .map(|case| peer::dijkstra_bidirectional::<S, 4>(case, &ends(case)))
                    .collect()
            },
            &mut || cases.iter().map(|case| bidirectional(case).cost()).collect(),
            &mut || cases.iter().map(through_simple).collect(),
        ],
    );
}

/// The routes differ, so each side's total is held to twice the least.
fn doubled_heuristic<S: StateSpace<Cost = u32>>(board: &mut Scoreboard, map: &str, cases: &[S]) {
    let name = &format!("weighted=2: {map}");
    if board.wants(name) {
        let mut solver = Solver::new(Strategy::AStar);
        let least: u32 = cases.iter().filter_map(|case| solver.solve(case).cost()).sum();
        let (mut ours, mut theirs) = (0, 0);
        let total = |total: &mut u32, solve: &dyn Fn(&S) -> Option<u32>| {
            *total = cases.iter().map(solve).sum::<Option<u32>>().expect("each has a route");
            assert!((least..=2 * least).contains(total));
        };
        board.row(
            (name, "pathfinding, heuristic doubled", Some(5.0)),
            &mut || total(&mut ours, &|case| weighted(case, 2.0).cost()),
            &mut || total(&mut theirs, &peer::doubled::<S, 4>),
        );
        board.record_amounts(
            (&format!("{name}, total cost"), "pathfinding, heuristic doubled", None),
            ours.into(),
            theirs.into(),
        );
    }
}
