//! Kinds of fault that search code is known for, each ruled out for every engine and store.

use crate::graph::*;
use search_core::{Cost, Duplicates, Solver, Stop, Strategy, Verdict, astar, from_fn};

/// Asserts the path and the cost that the least-cost strategies find, and that the rest find one.
#[track_caller]
fn best<C: Cost>(graph: &Graph<C>, bound: Option<C>, path: &str, cost: C) {
    for (strategy, outcome) in graph.solve_every_way(bound) {
        let solution = outcome.solution().unwrap_or_else(|| panic!("{strategy}: {outcome:?}"));
        if strategy.guarantee() == search_core::Guarantee::LeastCost {
            assert_eq!(
                (names(&solution.states).as_str(), solution.cost),
                (path, cost),
                "{strategy}"
            );
        }
    }
}

#[track_caller]
fn ends<C: Cost>(graph: &Graph<C>, bound: Option<C>, verdict: &Verdict<usize, usize, C>) {
    for (strategy, outcome) in graph.solve_every_way(bound) {
        assert_eq!(&outcome.verdict, verdict, "{strategy}");
    }
}

fn stopped<C>(reason: Stop) -> Verdict<usize, usize, C> {
    Verdict::Stopped { reason, unproven: None }
}

#[test]
fn a_visited_state_hides_no_shallower_route() {
    best(&graph::<u32>("S>A, S>B, A>B, B>G"), Some(2), "SBG", 2);
    best(&graph::<u32>("S>B, S>A, A>B, B>G"), Some(2), "SBG", 2);
}

#[test]
fn an_inconsistent_heuristic_reopens_a_state() {
    let graph = graph::<u32>("S>A 4, S>B 1, B>A 1, A>G 5").with_estimate('B', 5);
    best(&graph, None, "SBAG", 7);
    let stats = astar(&graph).stats;
    assert_eq!((stats.expanded, stats.generated, stats.duplicates, stats.reopened), (4, 5, 0, 1));
}

#[test]
fn costs_do_not_wrap() {
    best(&graph::<u8>("S>A 200, A>G 100, S>G 250"), None, "SG", 250);
    best(&graph::<u64>("S>G 18446744073709551615"), None, "SG", u64::MAX);
}

#[test]
fn an_overflow_is_not_read_as_unsolvable() {
    ends(&graph::<u8>("S>A 200, A>G 100"), None, &stopped(Stop::Overflow));
    ends(&graph::<f32>("S>A 3e38, A>G 3e38"), None, &stopped(Stop::Overflow));
    ends(&graph::<u8>("S>A 200, A>G 100"), Some(255), &Verdict::BeyondBound);
}

#[test]
fn a_huge_heuristic_does_not_overflow() {
    let graph = graph::<u32>("S>A 1, A>D 1, S>G 5")
        .with_estimate('A', u32::MAX)
        .with_estimate('D', u32::MAX);
    best(&graph, None, "SG", 5);
}

#[test]
fn a_huge_step_takes_little_memory() {
    let graph = graph::<u64>("S>A 1, A>G 1000000000000000, S>G 2000000000000000");
    best(&graph, None, "SAG", 1_000_000_000_000_001);
    assert!(
        graph.solve_every_way(None).iter().all(|(_, outcome)| outcome.stats.peak_bytes < 10_000)
    );
}

#[test]
fn a_bound_is_inclusive_and_may_be_zero() {
    let step = graph::<u32>("S>G");
    ends(&step, Some(0), &Verdict::BeyondBound);
    best(&step, Some(1), "SG", 1);
    best(&Graph { goals: vec![node('S')], ..step }, Some(0), "S", 0);
}

#[test]
fn the_start_may_be_the_goal() {
    best(&Graph { goals: vec![node('S')], ..graph::<u32>("S>A, A>S") }, None, "S", 0);
}

#[test]
fn zero_cost_cycles_end() {
    best(&graph::<u32>("S>A 0, A>S 0, A>A 0, A>G 3"), None, "SAG", 3);
    best(&graph::<f64>("S>A 0, A>S -0, A>A 0, A>G 3"), None, "SAG", 3.0);
    ends(&graph::<u32>("S>A 0, A>S 0"), None, &Verdict::Unsolvable);
}

#[test]
fn the_cheaper_of_parallel_edges_is_taken() {
    for (strategy, outcome) in graph::<u32>("S>G 5, S>G 2").solve_every_way(None) {
        assert_eq!(outcome.solution().unwrap().actions, [1], "{strategy}");
    }
}

#[test]
fn floats_are_summed_as_they_come() {
    best(&graph::<f64>("S>A 0.1, A>G 0.2, S>G 0.3"), None, "SG", 0.3);
}

#[test]
fn a_negative_or_nan_cost_stops_the_search() {
    for bad in ["NaN", "-1"] {
        for edges in [format!("S>A {bad}, A>G 0.2, S>G 0.3"), format!("S>A 0.1, A>G {bad}")] {
            ends(&graph::<f64>(&edges), None, &stopped(Stop::InvalidCost));
        }
        ends(&graph::<f64>("S>G"), bad.parse().ok(), &stopped(Stop::InvalidCost));
    }
    assert_eq!(
        astar(&graph::<f64>("S>A, A>G").with_estimate('A', f64::NAN)).stopped(),
        Some(Stop::InvalidCost)
    );
}

#[test]
fn there_may_be_several_starts_or_none() {
    // The row `S...G.S`, as A to F with the goal in fifth place.
    let row = graph::<u32>("A>B, B>C, C>D, D>G, F>E, E>G, B>A, C>B, D>C, G>D, E>F, G>E");
    let from = |starts: &str| Graph { starts: starts.chars().map(node).collect(), ..row.clone() };
    best(&from("AF"), None, "FEG", 2);
    ends(&from(""), None, &Verdict::Unsolvable);
    for ((_, twice), (_, once)) in
        from("AA").solve_every_way(None).into_iter().zip(from("A").solve_every_way(None))
    {
        assert_eq!((twice.verdict, twice.stats.expanded), (once.verdict, once.stats.expanded));
    }
}

#[test]
fn no_engine_recurses() {
    const END: usize = 200_000;
    let run = || {
        let chain = || {
            from_fn([0], |&n| [((), n + 1)], |&n| n == END)
                .with_heuristic(|n| Some((END - n) as u32))
        };
        for (strategy, mut solver) in solvers() {
            assert_eq!(solver.solve(&chain()).cost(), Some(END as u32), "{strategy}");
            assert_eq!(
                solver.solve(&chain().with_dense(END + 1, |&n| n)).cost(),
                Some(END as u32),
                "{strategy}"
            );
        }
    };
    std::thread::Builder::new().stack_size(256 << 10).spawn(run).unwrap().join().unwrap();
}

#[test]
fn every_engine_ends_on_a_grid_with_no_goal() {
    for dense in [false, true] {
        for (strategy, mut solver) in solvers() {
            let outcome = solver.solve(&Open { side: 30, goal: None, dense });
            assert_eq!(outcome.verdict, Verdict::Unsolvable, "{strategy}");
            assert!(outcome.stats.expanded < 500_000, "{strategy}: {:?}", outcome.stats);
        }
    }
}

#[test]
fn ties_go_to_the_deeper_state() {
    for grid in Open::corner_to_corner(100) {
        for (strategy, mut solver) in solvers().filter(|(strategy, _)| strategy.uses_heuristic()) {
            let outcome = solver.solve(&grid);
            assert_eq!((outcome.cost(), outcome.stats.expanded), (Some(198), 198), "{strategy}");
        }
    }
    // B and A tie, and A is the deeper, in whichever order they are generated.
    for edges in ["S>A 4, S>B 1, A>G 1, B>G 4", "S>B 1, S>A 4, A>G 1, B>G 4"] {
        let graph = graph::<u32>(edges).with_estimate('A', 1).with_estimate('B', 4);
        assert_eq!(names(&astar(&graph).solution().unwrap().states), "SAG");
    }
}

#[test]
fn every_run_takes_the_same_path() {
    for grid in Open::corner_to_corner(12) {
        for (strategy, mut solver) in solvers() {
            assert_eq!(solver.solve(&grid).verdict, Solver::new(strategy).solve(&grid).verdict);
        }
    }
}

#[test]
fn the_table_can_be_declined() {
    let [grid, _] = Open::corner_to_corner(4);
    let expanded = |duplicates| {
        let outcome =
            Solver::new(Strategy::IdaStar).heuristic(false).duplicates(duplicates).solve(&grid);
        assert_eq!(outcome.cost(), Some(6));
        outcome.stats.expanded
    };
    assert!(expanded(Duplicates::Table) < expanded(Duplicates::LastMove));
    assert!(expanded(Duplicates::LastMove) < expanded(Duplicates::Ignore));
}

#[test]
fn an_observer_sees_each_expansion() {
    let [grid, _] = Open::corner_to_corner(5);
    for (strategy, mut solver) in solvers() {
        let mut seen = Vec::new();
        let outcome = solver.solve_observed(&grid, |&cell| seen.push(cell));
        assert_eq!(
            (seen[0], seen.len() as u64),
            (Cell(0, 0), outcome.stats.expanded),
            "{strategy}"
        );
    }
}

#[test]
fn bfs_can_be_held_to_the_least_cost() {
    let strict = |edges| {
        let outcomes = graph::<u32>(edges)
            .hashed_and_dense()
            .map(|graph| Solver::new(Strategy::Bfs).least_cost_only(true).solve(&graph));
        assert_eq!(outcomes[0].verdict, outcomes[1].verdict);
        (outcomes[0].cost(), outcomes[0].stopped())
    };
    let refused = (None, Some(Stop::UnequalCosts));
    assert_eq!(strict("S>A 10, A>G 10, S>B 10, B>C 1, C>G 1"), refused);
    assert_eq!(strict("S>B 10, B>C 1, C>G 1, S>A 10, A>G 10"), refused);
    assert_eq!(strict("S>A 10, A>G 10, S>B 10, B>C 10, C>G 1"), (Some(20), None));
    assert_eq!(strict("S>A 1, S>B 2"), (None, None));
}

#[test]
fn a_colliding_numbering_never_passes_a_wrong_end_for_a_goal() {
    // The goal, 2, has the number of 1, which is generated first.
    let fork =
        || from_fn([0], |&n| [(9, 1), (1, 2)].into_iter().filter(move |_| n == 0), |&n| n == 2);
    for (strategy, mut solver) in solvers() {
        let colliding = fork().with_dense(2, |&n: &usize| n.min(1));
        let solve = std::panic::AssertUnwindSafe(|| solver.solve(&colliding));
        match std::panic::catch_unwind(solve) {
            Ok(outcome) => assert!(outcome.solution().is_none_or(|path| path.states == [0, 2])),
            Err(panic) => {
                let message = panic.downcast::<String>().unwrap();
                assert!(message.contains("search_core::check"), "{strategy}");
            }
        }
    }
}

#[test]
fn depth_first_engines_try_successors_in_the_order_given() {
    for duplicates in [Duplicates::Table, Duplicates::LastMove, Duplicates::Ignore] {
        for graph in graph::<u32>("S>A, S>B, S>C, S>D, A>G, B>G, C>G, D>G").hashed_and_dense() {
            for strategy in [Strategy::IdaStar, Strategy::Dfs] {
                let outcome = Solver::new(strategy).duplicates(duplicates).solve(&graph);
                assert_eq!(names(&outcome.solution().unwrap().states), "SAG", "{strategy}");
            }
        }
    }
}
