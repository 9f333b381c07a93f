//! The library against `pathfinding`'s same algorithm, on one thread.

use benches::by_hand;
use benches::inputs::{self, square};
use curling::{Curling, MAX_THROWS};
use gallery::tiles::Tiles;
use puzzle_cli::Shape::Scattered;
use search_core::Strategy::{self, AStar, Bfs, Dijkstra, IdaStar};
use search_core::{Solver, StateSpace};
use timing::peer::{self, PeerCost};
use timing::{Scoreboard, Stepping, Unnumbered};
use unicycle::{Rules, Unicycle};

const PEER: &str = "pathfinding";

pub fn rows(board: &mut Scoreboard) {
    let curling = inputs::boards(&curling::FORMAT, 300, square(20), (Scattered, [0.1, 0.6]));
    let curling: Vec<_> = curling.iter().map(|board| Curling::new(board, MAX_THROWS)).collect();
    let unicycle = inputs::boards(&unicycle::FORMAT, 300, square(25), (Scattered, [0.0, 0.35]));
    let unicycle: Vec<_> =
        unicycle.iter().map(|board| Unicycle::new(board, Rules::default())).collect();
    let big = [Unicycle::new(&inputs::big_unicycle(), Rules::default())];
    let tiles = |scrambles: &[Vec<usize>]| {
        scrambles.iter().filter_map(|tiles| Tiles::new(tiles)).collect::<Vec<_>>()
    };
    let (eight, fifteen) = (tiles(&inputs::scrambles(10, 3, 0.9)), inputs::scrambles(12, 4, 0.25));
    let (octile, large_octile) = (inputs::queries(40, 256), inputs::queries(40, 512));
    let sokoban = inputs::levels(12);

    for strategy in [Bfs, Dijkstra, AStar] {
        let name = |puzzle| format!("hashed: {puzzle}, {strategy}");
        pair::<_, 4>(board, &name("curling"), Some(2.0), strategy, &curling);
        pair::<_, 3>(board, &name("unicycle"), Some(2.0), strategy, &unnumbered(&unicycle));
        let instances = if strategy == AStar { tiles(&fifteen) } else { eight.clone() };
        pair::<_, 4>(board, &name("tiles"), Some(2.0), strategy, &instances);
        pair::<_, 8>(board, &name("octile"), Some(2.0), strategy, &unnumbered(&octile));
        pair::<_, 4>(board, &name("sokoban"), Some(2.0), strategy, &unnumbered(&sokoban));
    }
    board.mean("hashed:", PEER, 2.5);
    for strategy in [Bfs, Dijkstra] {
        pair::<_, 3>(
            board,
            &format!("dense: unicycle 25×25, {strategy}"),
            Some(5.0),
            strategy,
            &unicycle,
        );
        pair::<_, 3>(
            board,
            &format!("dense: unicycle 1000×1000, {strategy}"),
            Some(15.0),
            strategy,
            &big,
        );
    }
    pair::<_, 8>(board, "dense: octile 256×256, astar", Some(4.0), AStar, &stepping(&octile));
    pair::<_, 8>(board, "dense: octile 512×512, astar", Some(4.0), AStar, &stepping(&large_octile));
    idastar(board, &fifteen, &tiles(&fifteen));
    queries(board, "hashed", 2.0, &unnumbered(&unicycle[..100]));
    queries(board, "dense", 5.0, &unicycle[..100]);
    fresh(board, "unicycle hashed", &unnumbered(&unicycle));
    fresh(board, "unicycle dense", &unicycle);
}

fn answers<S: StateSpace<Cost: PeerCost>>(
    solver: &mut Solver<S::State, S::Cost>,
    by_moves: bool,
    cases: &[S],
) -> Vec<Option<f64>> {
    let answer = |case: &S| {
        let outcome = solver.solve(case);
        outcome.solution().map(|best| {
            if by_moves { best.actions.len() as f64 } else { S::Cost::plain(best.cost.ordered()) }
        })
    };
    cases.iter().map(answer).collect()
}

/// One solver serves all the cases, as it does in the commands.
fn pair<S: StateSpace<Cost: PeerCost>, const N: usize>(
    board: &mut Scoreboard,
    name: &str,
    target: Option<f64>,
    strategy: Strategy,
    cases: &[S],
) {
    if !board.wants(name) {
        return;
    }
    let mut solver = Solver::new(strategy);
    let mut ours = || answers(&mut solver, strategy == Bfs, cases);
    let known = ours();
    let theirs =
        |(case, known): (&S, &Option<f64>)| peer::solve::<S, N>(strategy, case, known.is_some());
    board.row((name, PEER, target), &mut ours, &mut || {
        cases.iter().zip(&known).map(theirs).collect()
    });
}

/// The one-line calls, which allocate anew for each case.
fn fresh<S: StateSpace<Cost = u32>>(board: &mut Scoreboard, kind: &str, cases: &[S]) {
    for strategy in [Bfs, Dijkstra] {
        let ours = |case| Solver::new(strategy).solve(case).cost().map(f64::from);
        let theirs = |case| peer::solve::<S, 3>(strategy, case, true);
        board.row(
            (&format!("fresh memory: {kind}, {strategy}"), PEER, None),
            &mut || cases.iter().map(ours).collect::<Vec<_>>(),
            &mut || cases.iter().map(theirs).collect(),
        );
    }
}

fn idastar(board: &mut Scoreboard, scrambles: &[Vec<usize>], cases: &[Tiles]) {
    let (name, mut solver) = ("15-puzzle, idastar", Solver::new(IdaStar));
    pair::<_, 4>(board, name, Some(10.0), IdaStar, cases);
    board.row(
        (name, "by hand", Some(0.77)),
        &mut || answers(&mut solver, false, cases),
        &mut || scrambles.iter().map(|tiles| Some(by_hand::fifteen(tiles).into())).collect(),
    );
}

fn queries<S: StateSpace<Cost = u32>>(
    board: &mut Scoreboard,
    kind: &str,
    target: f64,
    cases: &[S],
) {
    let mut solver = Solver::new(Dijkstra);
    board.row(
        (&format!("distances: unicycle {kind}"), PEER, Some(target)),
        &mut || cases.iter().map(|case| solver.distances(case).len()).collect::<Vec<_>>(),
        &mut || cases.iter().map(peer::distances::<S, 3>).collect(),
    );
    let mut cost =
        |case| solver.all_optimal(case).expect("there are no limits").cost().map(f64::from);
    board.row(
        (&format!("all optimal paths: unicycle {kind}"), PEER, Some(target)),
        &mut || cases.iter().map(&mut cost).collect::<Vec<_>>(),
        &mut || cases.iter().map(peer::all_optimal::<S, 3>).collect(),
    );
}

fn unnumbered<S>(cases: &[S]) -> Vec<Unnumbered<'_, S>> {
    cases.iter().map(Unnumbered).collect()
}

fn stepping<S>(cases: &[S]) -> Vec<Stepping<'_, S>> {
    cases.iter().map(Stepping).collect()
}
