//! Every guarantee and every lower bound, on random graphs and under each limit, against brute force.

use crate::graph::*;
use crate::oracle::{ROUGH_TENTHS, TENTHS, graphs, solutions, whole};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use search_core::{Cost, Guarantee, Limits, OutcomeOf, Solver, Stop, Strategy as Engine, Verdict};
use std::sync::{Arc, atomic::AtomicBool};
use std::time::Duration;

fn engines() -> impl Iterator<Item = Engine> {
    let more =
        [1.0, 1.1, 1.5, 7.0].map(Engine::Weighted).into_iter().chain([1, 2].map(Engine::Beam));
    every_strategy().chain(more)
}

fn least(graph: &Graph<u32>, starts: &[usize]) -> Option<u32> {
    solutions(graph, starts).iter().map(|path| path.0).min()
}

/// Larger graphs, in which beams overflow, with the truth from Bellman and Ford's method.
fn large_graphs() -> impl Strategy<Value = (Graph<u32>, Option<u32>)> {
    let parts = (20..200_usize).prop_flat_map(|size| {
        let edge = (0..size, prop_oneof![1..9_usize, 0..size], prop_oneof![0..3_u32, 1..30_u32]);
        let edges = prop::collection::vec(edge, size..4 * size);
        (Just(size), edges, prop::collection::vec(0..=4_u32, size), any::<bool>())
    });
    parts.prop_map(|(size, edges, shares, is_consistent)| {
        let edges =
            edges.into_iter().map(|(from, on, cost)| (from, (from + on) % size, cost)).collect();
        let mut graph =
            Graph { size, starts: vec![0], goals: vec![size - 1], edges, ..graph("S>G") };
        let truth = graph.distances(&graph.goals, true);
        graph.estimates =
            (0..size).map(|at| Some(truth[at].unwrap_or(9) * shares[at] / 4)).collect();
        (if is_consistent { graph.guided(shares[0], shares[1]) } else { graph }, truth[0])
    })
}

/// Holds an outcome to all that it claims, given the least cost in whole units.
#[track_caller]
fn judge<C: Cost>(
    engine: Engine,
    graph: &Graph<C>,
    outcome: &OutcomeOf<Graph<C>>,
    (least, bound): (Option<u32>, Option<u32>),
    whole: impl Fn(C) -> u32,
) {
    let context = format!("{engine}: {outcome:?}");
    let lower_bound = outcome.lower_bound.map(&whole);
    assert!(least.is_none_or(|least| lower_bound.is_some_and(|bound| bound <= least)), "{context}");
    if let Some(best) = outcome.best() {
        graph.replay(best);
        assert!(graph.goals.contains(best.states.last().unwrap()), "{context}");
        assert!(bound.is_none_or(|bound| whole(best.cost) <= bound), "{context}");
        assert!(!outcome.is_optimal() || Some(whole(best.cost)) == least, "{context}");
    }
    let is_beam = matches!(engine, Engine::Beam(_));
    let holds = match (&outcome.verdict, engine.guarantee()) {
        (Verdict::Solved(_), Guarantee::LeastCost) => outcome.is_optimal(),
        (Verdict::Solved(best), Guarantee::WithinFactor(factor)) => {
            f64::from(whole(best.cost)) <= factor * f64::from(least.unwrap()) + 1e-6
        }
        (Verdict::Unsolvable, _) => least.is_none() && lower_bound.is_none() && !is_beam,
        (Verdict::BeyondBound, _) => least.is_none_or(|least| least > bound.unwrap()) && !is_beam,
        _ => true,
    };
    assert!(holds, "{context}");
}

fn holds_everywhere(graph: &Graph<u32>, least: Option<u32>, bound: Option<u32>, cut: u64) {
    fn in_units<C: Cost>(
        graph: &Graph<u32>,
        (least, bound, cut): (Option<u32>, Option<u32>, u64),
        scale: fn(u32) -> C,
        whole: fn(C) -> u32,
    ) {
        for (graph, engine) in graph
            .scaled(scale)
            .hashed_and_dense()
            .iter()
            .flat_map(|graph| engines().map(move |engine| (graph, engine)))
        {
            let solver = |limits| {
                bound.map(scale).into_iter().fold(Solver::new(engine), Solver::bound).limits(limits)
            };
            let outcome = solver(Limits::default()).solve(graph);
            let stop = outcome.stopped();
            assert!(
                stop.is_none() || matches!((engine, stop), (Engine::Beam(_), Some(Stop::RanDry))),
                "{engine}: {stop:?}"
            );
            judge(engine, graph, &outcome, (least, bound), whole);

            for limits in [
                Limits { max_expanded: Some(cut), ..Limits::default() },
                Limits { max_memory: Some(cut as usize * 300), ..Limits::default() },
                Limits { timeout: Some(Duration::from_micros(cut)), ..Limits::default() },
                Limits { cancel: Some(Arc::new(AtomicBool::new(true))), ..Limits::default() },
            ] {
                judge(engine, graph, &solver(limits).solve(graph), (least, bound), whole);
            }
        }
    }
    let terms = (least, bound, cut);
    match cut % 3 {
        0 => in_units(graph, terms, TENTHS, whole),
        1 => in_units(graph, terms, ROUGH_TENTHS, whole),
        _ => {}
    }
    in_units(graph, terms, |cost| cost, |cost| cost);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Default::default() })]

    #[test]
    fn small_graphs(graph in graphs(), guide in prop::option::of((0..=4_u32, 0..=4_u32)), bound in prop::option::of(0..8_u32), cut in 0..7_u64) {
        let least = least(&graph, &graph.starts);
        let graph = guide.into_iter().fold(graph, |graph, (ahead, behind)| graph.guided(ahead, behind));
        search_core::check(&graph).assert_sound();
        holds_everywhere(&graph, least, bound, cut);
    }

    #[test]
    fn narrow_costs_never_wrap(graph in graphs(), guide in prop::option::of((0..=4_u32, 0..=4_u32))) {
        let mut graph = Graph { estimates: vec![Some(0); graph.size], ..graph };
        graph.edges.iter_mut().for_each(|edge| edge.2 = edge.2 * 47 % 200);
        let least = least(&graph, &graph.starts);
        let graph = guide.into_iter().fold(graph, |graph, (ahead, behind)| graph.guided(ahead, behind));
        let narrow = graph.scaled(|cost| cost.min(255) as u8);
        for engine in engines() {
            let outcome = Solver::new(engine).solve(&narrow);
            judge(engine, &narrow, &outcome, (least, None), u32::from);
            let must_solve = least.is_some_and(|least| least <= 255) && !matches!(engine, Engine::Bfs | Engine::Beam(_));
            prop_assert!(!must_solve || outcome.cost().is_some(), "{engine}: {outcome:?}");
        }
    }

    #[test]
    fn a_partial_path_leads_to_the_first_state_with_the_least_heuristic(graph in graphs(), cut in 0..9_u64) {
        for (graph, engine) in graph.hashed_and_dense().iter().flat_map(|graph| engines().map(move |engine| (graph, engine))) {
            let mut solver = Solver::new(engine).limits(Limits { max_expanded: Some(cut), ..Limits::default() });
            let mut expanded = Vec::new();
            let plain = solver.solve_observed(graph, |&state| expanded.push(state));
            let (outcome, partial) = solver.solve_with_partial(graph);
            prop_assert_eq!(&outcome.verdict, &plain.verdict);
            partial.iter().for_each(|partial| graph.replay(partial));
            let hopeful = expanded.into_iter().filter(|&state| graph.estimates[state].is_some());
            let nearest = hopeful.min_by_key(|&state| graph.estimates[state]).filter(|_| outcome.best().is_none());
            // The observer is also shown the states that were reached backward.
            if engine != Engine::Bidirectional {
                prop_assert_eq!(partial.map(|partial| *partial.states.last().unwrap()), nearest, "{}", engine);
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Default::default() })]

    #[test]
    fn larger_graphs((graph, least) in large_graphs(), slack in prop::option::of(0..6_u32), cut in 0..60_u64) {
        let bound = slack.map(|slack| (least.unwrap_or(9) + slack).saturating_sub(1));
        holds_everywhere(&graph, least, bound, cut);
    }

    #[test]
    fn a_consistent_heuristic_reopens_nothing((graph, _) in large_graphs(), share in 1..=4_u32, weight in 1.0..5.0) {
        prop_assert_eq!(search_core::weighted(&graph.guided(share, 0), weight).stats.reopened, 0);
    }

    #[test]
    fn anytime_tells_of_each_better_solution((graph, least) in large_graphs()) {
        let mut told = Vec::new();
        let outcome = search_core::anytime(&graph, Duration::MAX, |solution, lower_bound| {
            graph.replay(solution);
            told.push((solution.cost, lower_bound));
        });
        prop_assert_eq!((outcome.cost(), told.last().map(|last| last.0)), (least, least));
        prop_assert!(told.is_sorted_by(|a, b| a.0 > b.0 && a.1 <= b.1) && told.iter().all(|told| Some(told.1) <= least));
    }

    #[test]
    fn the_simple_bidirectional_calls_find_the_best_path((graph, least) in large_graphs()) {
        use search_core::simple;
        let ahead = |&at: &usize| graph.edges.iter().filter(move |edge| edge.0 == at).map(|edge| (edge.1, edge.2));
        let behind = |&at: &usize| graph.edges.iter().filter(move |edge| edge.1 == at).map(|edge| (edge.0, edge.2));
        let price = |path: &[usize]| path.windows(2).map(|pair| ahead(&pair[0]).filter(|step| step.0 == pair[1]).map(|step| step.1).min()).sum::<Option<u32>>();
        let (end, bare) = (graph.size - 1, |at: &usize| ahead(at).map(|step| step.0).collect::<Vec<_>>());
        let cheapest = simple::dijkstra_bidirectional(&0, &end, |at| ahead(at).collect::<Vec<_>>(), |at| behind(at).collect::<Vec<_>>());
        prop_assert_eq!(cheapest.map(|(path, cost)| (path[0], path[path.len() - 1], price(&path), cost)), least.map(|least| (0, end, Some(least), least)));
        let shortest = simple::bfs_bidirectional(&0, &end, bare, |at| behind(at).map(|step| step.0).collect::<Vec<_>>());
        prop_assert!(shortest.as_ref().is_none_or(|path| price(path).is_some() && path[0] == 0 && path.last() == Some(&end)));
        prop_assert_eq!(shortest.map(|path| path.len()), simple::bfs(&0, bare, |&at| at == end).map(|path| path.len()));
    }
}
