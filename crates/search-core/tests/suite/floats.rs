//! Rounding neither changes a verdict nor wastes work.

use crate::graph::*;
use search_core::{
    Cost, Count, Solver, StateSpace, Strategy, all_optimal, astar, check, distances, from_fn,
};

/// A grid with eight neighbours, to be crossed from its top left.
fn octile<C: Cost>(
    side: i32,
    goal: (i32, i32),
    is_wall: fn(i32, i32) -> bool,
    diagonal: f64,
    round: fn(f64) -> C,
) -> impl StateSpace<State = (i32, i32), Cost = C> {
    let moves = move |&(x, y): &(i32, i32)| {
        let around = (-1..=1).flat_map(|dx| (-1..=1).map(move |dy| (dx, dy)));
        around
            .filter(|&step| step != (0, 0))
            .map(move |(dx, dy)| (dx * dy != 0, (x + dx, y + dy)))
            .filter(move |&(_, (x, y))| x.min(y) >= 0 && x.max(y) < side && !is_wall(x, y))
    };
    from_fn([(0, 0)], moves, move |&at| at == goal)
        .with_cost(move |_, &slants, _| round(if slants { diagonal } else { 1.0 }))
        .with_heuristic(move |&(x, y)| {
            let (dx, dy) = (f64::from((x - goal.0).abs()), f64::from((y - goal.1).abs()));
            Some(round(dx.max(dy) + (diagonal - 1.0) * dx.min(dy)))
        })
}

#[test]
fn rounding_costs_at_most_twice_the_expansions() {
    let walls: [fn(i32, i32) -> bool; 3] =
        [|_, _| false, |x, y| x == 40 && y < 50, |x, y| (x * x * 7 + y * 13 + x * y) % 23 == 1];
    // Sums of this are exact.
    let short_root = (2f64.sqrt() * 4294967296.0).round() / 4294967296.0;
    for is_wall in walls {
        for goal in [(255, 255), (255, 100), (77, 254), (200, 3)] {
            let exact = astar(&octile(256, goal, is_wall, short_root, |cost| cost)).stats;
            let double = astar(&octile(256, goal, is_wall, 2f64.sqrt(), |cost| cost)).stats;
            let single = astar(&octile(256, goal, is_wall, 2f64.sqrt(), |cost| cost as f32)).stats;
            for stats in [double, single] {
                assert!(stats.expanded <= 2 * exact.expanded, "{goal:?}: {stats:?}, {exact:?}");
                assert_eq!(stats.reopened, 0);
            }
        }
    }
    for strategy in [Strategy::IdaStar, Strategy::Dfs] {
        let open = octile(256, (255, 100), walls[0], 2f64.sqrt(), |cost| cost);
        assert!(Solver::new(strategy).solve(&open).stats.expanded <= 510, "{strategy}");
    }
}

#[test]
fn a_bound_admits_its_own_cost() {
    let chain = graph::<f64>("S>A 0.3, A>B 0.2, B>G 0.1")
        .with_estimate('S', 0.1 + 0.2 + 0.3)
        .with_estimate('A', 0.1 + 0.2)
        .with_estimate('B', 0.1);
    for (strategy, outcome) in chain.solve_every_way(Some(0.6)) {
        assert_eq!(outcome.cost(), Some(0.6), "{strategy}");
    }
    let all = Solver::new(Strategy::AStar).bound(0.6).all_optimal(&chain).unwrap();
    assert_eq!(all.count(), Count::Exactly(1));

    let grid = octile(9, (3, 2), |_, _| false, 2f64.sqrt(), |cost| cost);
    let cost = astar(&grid).cost().unwrap();
    for (strategy, solver) in solvers() {
        assert!(solver.bound(cost).solve(&grid).solution().is_some(), "{strategy}");
    }
}

#[test]
fn a_real_difference_is_no_tie() {
    for edges in
        ["S>G 200000, S>A 100000, A>G 100001", "S>A 200000, A>B 1, B>A 1, B>G 1"].map(graph::<f32>)
    {
        for graph in edges.hashed_and_dense() {
            assert_eq!(all_optimal(&graph).unwrap().count(), Count::Exactly(1));
        }
    }
}

#[test]
fn rounding_splits_no_tie_however_long_the_routes() {
    // A state is a route and the moves made on it. Both routes share their ends.
    let next = |&(route, made): &(u8, u32)| match made {
        0 => vec![(0, (0, 1)), (1, (1, 1))],
        2999 => vec![(route, (0, 3000))],
        _ => vec![(route, (route, made + 1))],
    };
    let routes = from_fn([(0, 0)], next, |at| at.1 == 3000)
        .with_cost(|at, &route, _| if (at.1 < 1500) == (route == 0) { 0.1_f32 } else { 0.7 });
    let best = all_optimal(&routes).unwrap();
    assert_eq!((best.count(), best.cost()), (Count::Exactly(2), Some(1200.0)));
}

#[test]
fn the_checker_does_not_blame_rounding() {
    let line = from_fn([0_u16], |&n| (n < 10_000).then_some(((), n + 1)), |&n| n == 10_000)
        .with_cost(|_, _, _| 0.1_f32)
        .with_heuristic(|&n| Some(f32::from(10_000 - n) * 0.1));
    assert_eq!(check(&line).faults, []);
}

#[test]
fn infinity_closes_a_move() {
    let graph = graph::<f64>("S>G inf, S>A 1, A>G 1, S>B inf");
    for (strategy, outcome) in graph.solve_every_way(None) {
        assert_eq!(outcome.cost(), Some(2.0), "{strategy}");
    }
    let all = distances(&graph);
    assert_eq!((all.len(), all.stopped(), all.lower_bound(&node('B'))), (3, None, None));
    assert_eq!(check(&graph).faults, []);
    for (strategy, outcome) in crate::graph::graph::<f32>("S>G inf").solve_every_way(None) {
        assert_eq!(outcome.verdict, search_core::Verdict::Unsolvable, "{strategy}");
    }
}
