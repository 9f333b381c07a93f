//! Random graphs, with zero costs, cycles, inconsistent heuristics and bounds, against brute force.

use crate::graph::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use search_core::{Count, Duplicates, Solver, Strategy as Engine, Verdict, check, simple};
use std::collections::BTreeSet;

/// A path's cost, its start and its edges.
type Path = (u32, usize, Vec<usize>);

/// Every path from `starts` that repeats no state, and goes on from no state in `ends`.
fn simple_paths(graph: &Graph<u32>, starts: &[usize], ends: &[usize]) -> Vec<(usize, Path)> {
    let mut open: Vec<_> = BTreeSet::from_iter(starts)
        .into_iter()
        .map(|&start| (vec![start], (0, start, vec![])))
        .collect();
    let mut paths = Vec::new();
    while let Some((states, (cost, start, edges))) = open.pop() {
        let last = *states.last().unwrap();
        for (place, &(from, to, step)) in graph.edges.iter().enumerate() {
            if from == last && !states.contains(&to) && !ends.contains(&last) {
                open.push((
                    [&states[..], &[to]].concat(),
                    (cost + step, start, [&edges[..], &[place]].concat()),
                ));
            }
        }
        paths.push((last, (cost, start, edges)));
    }
    paths
}

pub fn solutions(graph: &Graph<u32>, starts: &[usize]) -> Vec<Path> {
    let paths = simple_paths(graph, starts, &graph.goals).into_iter();
    paths.filter(|(end, _)| graph.goals.contains(end)).map(|(_, path)| path).collect()
}

/// Its heuristic is a random share of the truth: admissible, and seldom consistent.
pub fn graphs() -> impl Strategy<Value = Graph<u32>> {
    let parts = (1..9_usize).prop_flat_map(|size| {
        let list = |most| prop::collection::vec(0..size, 0..most);
        let edges = prop::collection::vec(
            (0..size, 0..size, prop_oneof![0..4_u32, 0..4_u32, 0..5000_u32]),
            0..20,
        );
        (Just(size), list(4), list(3), edges, prop::collection::vec(0..=4_u32, size))
    });
    parts.prop_map(|(size, starts, goals, edges, shares)| {
        let mut graph = Graph { size, starts, goals, edges, estimates: vec![], ..graph("S>G") };
        let estimate =
            |state: usize| match solutions(&graph, &[state]).iter().map(|path| path.0).min() {
                Some(truth) => Some(truth * shares[state] / 4),
                None => shares[state].checked_sub(2),
            };
        graph.estimates = (0..size).map(estimate).collect();
        graph
    })
}

/// In tenths, sums are inexact and their ties must be recognised.
pub const TENTHS: fn(u32) -> f64 = |cost| f64::from(cost) * 0.1;
pub const ROUGH_TENTHS: fn(u32) -> f32 = |cost| cost as f32 * 0.1;

pub fn whole(tenths: impl Into<f64>) -> u32 {
    (tenths.into() * 10.0).round() as u32
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_engine_finds_the_best_path(graph in graphs(), bound in prop::option::of(0..8_u32)) {
        let all = solutions(&graph, &graph.starts);
        let within = || all.iter().filter(|path| bound.is_none_or(|bound| path.0 <= bound));
        let doubles = graph.scaled(TENTHS).solve_every_way(bound.map(TENTHS));
        let singles = graph.scaled(ROUGH_TENTHS).solve_every_way(bound.map(ROUGH_TENTHS));
        for ((engine, outcome), ((_, double), (_, single))) in graph.solve_every_way(bound).into_iter().zip(doubles.into_iter().zip(singles)) {
            prop_assert_eq!((outcome.cost(), outcome.cost()), (double.cost().map(whole), single.cost().map(whole)), "{}", engine);
            match outcome.verdict {
                Verdict::Solved(best) if engine.guarantee() == search_core::Guarantee::LeastCost => prop_assert_eq!(Some(best.cost), within().map(|path| path.0).min()),
                Verdict::Solved(best) => {
                    prop_assert_eq!(Some(best.actions.len()), within().map(|path| path.2.len()).min());
                    prop_assert!(bound.is_none_or(|bound| best.cost <= bound));
                }
                Verdict::Unsolvable => prop_assert!(all.is_empty(), "{engine}"),
                Verdict::BeyondBound => prop_assert!(bound.is_some() && within().count() == 0, "{engine}"),
                Verdict::Stopped { reason, .. } => prop_assert!(false, "{engine}: {reason}"),
            }
        }
    }

    #[test]
    fn an_acyclic_graph_needs_no_table(mut graph in graphs()) {
        graph.edges.retain(|(from, to, _)| from < to);
        let least = solutions(&graph, &graph.starts).iter().map(|path| path.0).min();
        for duplicates in [Duplicates::Ignore, Duplicates::LastMove, Duplicates::Path] {
            for (engine, solver) in solvers() {
                let outcome = solver.duplicates(duplicates).solve(&graph);
                outcome.solution().inspect(|solution| graph.replay(solution));
                prop_assert!(outcome.cost() == least || engine.guarantee() != search_core::Guarantee::LeastCost && outcome.cost() > least);
            }
        }
    }

    #[test]
    fn the_simple_calls_find_the_best_path(graph in graphs()) {
        let moves = |&at: &usize| graph.edges.iter().filter(move |edge| edge.0 == at).map(|edge| (edge.1, edge.2));
        let bare = |at: &usize| moves(at).map(|(to, _)| to).collect::<Vec<_>>();
        let priced = |at: &usize| moves(at).collect::<Vec<_>>();
        let (estimate, is_goal) = (|&at: &usize| graph.estimates[at].unwrap_or(0), |at: &usize| graph.goals.contains(at));
        let all = solutions(&graph, &[0]);
        prop_assert_eq!(simple::bfs(&0, bare, is_goal).map(|path| path.len() - 1), all.iter().map(|path| path.2.len()).min());
        for found in [simple::dijkstra(&0, priced, is_goal), simple::astar(&0, priced, estimate, is_goal), simple::idastar(&0, priced, estimate, is_goal)] {
            prop_assert_eq!(found.as_ref().map(|found| found.1), all.iter().map(|path| path.0).min());
            if let Some((path, cost)) = found {
                let step = |pair: &[usize]| moves(&pair[0]).filter(|step| step.0 == pair[1]).map(|step| step.1).min();
                prop_assert_eq!((path[0], is_goal(path.last().unwrap()), path.windows(2).map(step).sum()), (0, true, Some(cost)));
            }
        }
        let mut expected = search_core::distances(Graph { starts: vec![0], ..graph.clone() }).nearest_first();
        let mut reached: Vec<_> = simple::dijkstra_reach(&0, priced).map(|item| (item.node, item.total_cost)).collect();
        prop_assert!(reached.is_sorted_by_key(|item| item.1) && expected.is_sorted_by_key(|item| item.1));
        reached.sort_unstable();
        expected.sort_unstable();
        prop_assert_eq!((simple::bfs_reach(0, bare).count(), reached), (expected.len(), expected));
    }

    #[test]
    fn distances_are_those_of_the_cheapest_paths(graph in graphs(), radius in prop_oneof![0..8_u32, Just(u32::MAX)]) {
        let paths = simple_paths(&graph, &graph.starts, &[]);
        let least = |state| Some((state, paths.iter().filter(|(end, _)| *end == state).map(|(_, path)| path.0).min()?));
        let expected: Vec<_> = (0..graph.size).filter_map(least).filter(|&(_, cost)| cost <= radius).collect();
        for graph in graph.hashed_and_dense() {
            let distances = Solver::new(Engine::Dijkstra).bound(radius).distances(&graph);
            let mut found: Vec<_> = distances.iter().collect();
            found.sort_unstable();
            prop_assert_eq!((&found, distances.len()), (&expected, expected.len()));
            for (state, cost) in found {
                let path = distances.path_to(&state).unwrap();
                graph.replay(&path);
                prop_assert_eq!((path.cost, path.states.last()), (cost, Some(&state)));
            }
        }
    }

    #[test]
    fn all_optimal_solutions_are_listed_once(graph in graphs()) {
        let mut expected = solutions(&graph, &graph.starts);
        let least = expected.iter().map(|path| path.0).min();
        expected.retain(|path| Some(path.0) == least);
        expected.sort();
        for (graph, engine) in graph.hashed_and_dense().iter().flat_map(|graph| [(graph, Engine::AStar), (graph, Engine::Dijkstra)]) {
            let best = Solver::new(engine).all_optimal(graph).unwrap();
            let mut listed: Vec<Path> = best.iter().map(|path| (path.cost, path.states[0], path.actions)).collect();
            listed.sort();
            prop_assert_eq!((&listed, best.cost()), (&expected, least));
            let (double, single) = (graph.scaled(TENTHS), graph.scaled(ROUGH_TENTHS));
            prop_assert_eq!(Solver::new(engine).all_optimal(double).unwrap().count(), best.count());
            prop_assert_eq!(Solver::new(engine).all_optimal(single).unwrap().iter().count(), listed.len());
            if best.count() == Count::ZeroCostCycle {
                prop_assert!(graph.edges.iter().any(|edge| edge.2 == 0));
            } else {
                prop_assert_eq!(best.count(), Count::Exactly(expected.len() as u128));
                let states = BTreeSet::from_iter(best.iter().flat_map(|path| path.states));
                prop_assert_eq!(BTreeSet::from_iter(best.states().iter().copied()), states);
            }
        }
    }

    #[test]
    fn the_checker_accuses_no_admissible_heuristic_of_more_than_inconsistency(graph in graphs()) {
        let report = check(&graph);
        report.assert_sound();
        prop_assert_eq!(check(&graph.scaled(TENTHS)).faults.len(), report.faults.len());
        prop_assert_eq!(check(&graph.scaled(ROUGH_TENTHS)).faults.len(), report.faults.len());
    }
}
