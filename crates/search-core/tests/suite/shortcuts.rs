//! Pattern databases, leaps and threads change the work, and never the answer.

use crate::graph::*;
use crate::oracle::graphs;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use search_core::{
    Budget, Dense, Duplicates, Estimator, FaultKind, Limits, Pattern, PatternTable, Solver,
    StateSpace, Stop, Strategy as Engine, astar, check, from_edges, from_fn, from_leaps,
};
use std::time::Duration;

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_table_holds_the_least_cost_of_each_key(graph in graphs(), merged in 1..3_usize) {
        let (graph, limits) = (Graph { dense: true, ..graph }, Limits::default());
        let key = Dense { count: graph.size.div_ceil(merged), number: |&state: &usize| state / merged };
        let budget = Budget::new(&limits);
        let (table, truth) = (PatternTable::build(&graph, key, &budget, 2).unwrap(), graph.distances(&graph.goals, true));
        let least: Vec<_> = truth.chunks(merged).map(|costs| costs.iter().flatten().min().copied()).collect();
        prop_assert_eq!((0..least.len()).map(|key| table.get(key)).collect::<Vec<_>>(), least);
        let width = if truth.iter().max() > Some(&Some(254)) { 4 } else { 1 };
        prop_assert_eq!((table.bytes(), budget.bytes()), (key.count * width, key.count * width));
    }

    #[test]
    fn leaps_over_two_steps_give_the_answer_of_single_steps(graph in graphs(), bound in prop::option::of(0..8_u32)) {
        let steps = |&at: &usize| graph.edges.iter().filter(move |edge| edge.0 == at).map(|edge| (edge.1, edge.2));
        let routes = |at: &usize| -> Vec<(Vec<usize>, u32)> {
            let onward = |(middle, first): (usize, u32)| match graph.goals.contains(&middle) {
                true => vec![(vec![middle], first)],
                false => steps(&middle).map(|(to, second)| (vec![middle, to], first + second)).collect(),
            };
            steps(at).flat_map(onward).collect()
        };
        let leaps = from_leaps(
            |at| routes(at).into_iter().map(|(route, cost)| (route[route.len() - 1], cost)),
            |from, to| routes(from).into_iter().filter(|route| route.0.last() == Some(to)).min_by_key(|route| route.1).unwrap().0,
        );
        let space = from_edges(graph.starts.clone(), steps, |at| graph.goals.contains(at)).with_heuristic(|&at| graph.estimates[at]).with_leaps(leaps);
        check(&space).assert_sound();
        prop_assert_eq!(astar(&space).cost(), astar(&graph).cost());
        for engine in [Engine::AStar, Engine::Dijkstra, Engine::IdaStar, Engine::Dfs] {
            let solver = || bound.into_iter().fold(Solver::new(engine), Solver::bound);
            let outcome = solver().solve(&space);
            prop_assert_eq!([outcome.cost(), solver().answer(&space).best_cost], [solver().solve(&graph).cost(); 2]);
            if let Some(best) = outcome.solution() {
                let is_step = |(pair, &cost): (&[usize], &u32)| graph.edges.contains(&(pair[0], pair[1], cost));
                prop_assert!(best.states.windows(2).zip(&best.actions).all(is_step) && best.actions.iter().sum::<u32>() == best.cost);
            }
        }
    }
}

fn cube_of_bits(bits: u32) -> impl StateSpace<State = u32, Cost = u32> + Sync {
    let flips = move |&state: &u32| (0..bits).map(move |bit| ((), state ^ 1 << bit));
    from_fn([], flips, |&state| state == 0).with_ranges(1_u32 << bits).with_undoing([0])
}

#[test]
fn threads_build_the_same_table() {
    let limits = Limits::default();
    let pattern =
        Pattern::within(cube_of_bits(19), |&state: &u32| state, &Budget::new(&limits), 3).unwrap();
    assert!((0..1 << 19).all(|state: u32| pattern.estimate(&state) == Some(state.count_ones())));
}

#[test]
fn building_a_table_meets_each_limit() {
    let cancel = Some(std::sync::Arc::new(true.into()));
    for (limits, reason) in [
        (Limits { max_memory: Some(1 << 20), ..Limits::default() }, Stop::Memory),
        (Limits { timeout: Some(Duration::from_micros(1)), ..Limits::default() }, Stop::Timeout),
        (Limits { cancel, ..Limits::default() }, Stop::Cancelled),
    ] {
        assert_eq!(
            Pattern::within(cube_of_bits(19), |&state: &u32| state, &Budget::new(&limits), 1).err(),
            Some(reason)
        );
    }
}

#[test]
fn the_checker_catches_a_sum_that_charges_a_move_twice() {
    let part =
        |shift: u32| Pattern::new(cube_of_bits(3), move |&state: &u32| state >> shift & 7).unwrap();
    let faults = |estimator: &dyn Fn(&u32) -> Option<u32>| {
        let flips = |&state: &u32| (0..6).map(move |bit| ((), state ^ 1 << bit));
        check(&from_fn([63], flips, |&state| state == 0).with_heuristic(estimator)).faults
    };
    let (apart, greater, twice) =
        (part(0).plus(part(3)), part(0).max(part(2)), part(0).plus(part(2)));
    assert!(
        faults(&|state| apart.estimate(state)).is_empty()
            && faults(&|state| greater.estimate(state)).is_empty()
    );
    assert!(matches!(
        faults(&|state| twice.estimate(state))[0].kind,
        FaultKind::Overestimate { .. }
    ));
}

#[test]
fn the_checker_catches_bad_leaps() {
    let fault = |length: u32, cost: u32, stride: usize| {
        let leaps = from_leaps(
            move |&n: &u32| (n < 9).then_some((n + length, cost)),
            move |&from, &to| (from + 1..=to).step_by(stride).collect(),
        );
        let line = from_fn([0], |&n: &u32| (n < 20).then_some(((), n + 1)), |&n| n == 6);
        check(&line.with_leaps(leaps)).faults.pop().map(|fault| fault.kind)
    };
    assert_eq!(fault(3, 3, 1), None);
    assert_eq!(fault(3, 2, 1), Some(FaultKind::IllegalLeap { to: 3, cost: 2 }));
    assert_eq!(fault(3, 2, 2), Some(FaultKind::IllegalLeap { to: 3, cost: 2 }));
    assert_eq!(fault(4, 4, 1), Some(FaultKind::LeapsLoseTheBest { by_leaps: None, by_steps: 6 }));
}

/// A ragged tree with uneven costs, in which about one state in `rarity` is a goal.
fn tree(seed: u64, rarity: u64) -> impl StateSpace<State = u64, Action = u32, Cost = u32> + Sync {
    let mix = |n: u64| (n ^ n >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let children = move |&n: &u64| {
        (1..=2 + (n >> 40) % 3)
            .map(move |k| (mix(n.wrapping_add(k)), 1 + (mix(n ^ k) >> 40) as u32 % 3))
    };
    from_edges([mix(seed), mix(seed + 99)], children, move |&n| (n >> 20) % rarity == 7)
}

#[test]
fn threads_make_the_search_of_one() {
    let mut longest = 0;
    for (seed, duplicates) in (1..13)
        .zip([Duplicates::Ignore, Duplicates::LastMove, Duplicates::Path].into_iter().cycle())
    {
        for (engine, max_expanded) in [Engine::IdaStar, Engine::Dfs]
            .into_iter()
            .flat_map(|engine| [(engine, None), (engine, Some(30_000 + 997 * seed))])
        {
            let space = tree(seed, if seed % 4 == 0 { u64::MAX } else { 100_000 });
            let mut solver = Solver::new(engine)
                .duplicates(duplicates)
                .bound(20)
                .limits(Limits { max_expanded, ..Limits::default() });
            let [mut one, mut two, mut five] = [
                solver.solve(&space),
                solver.solve_on_threads(&space, 2),
                solver.solve_on_threads(&space, 5),
            ];
            (one.stats.time, two.stats.time, five.stats.time) = Default::default();
            assert_eq!((&one, &one), (&two, &five), "{engine} on tree {seed}");
            longest = longest.max(one.stats.expanded);
        }
    }
    assert!(longest > 200_000, "{longest}");
}

#[test]
fn helpers_take_part_and_heed_the_clock() {
    let (this, helped) = (std::thread::current().id(), std::sync::atomic::AtomicBool::new(false));
    let children = |&n: &u64| {
        helped.fetch_or(std::thread::current().id() != this, std::sync::atomic::Ordering::Relaxed);
        [((), n + 1), ((), n + 2)]
    };
    let limits = Limits { timeout: Some(Duration::from_millis(500)), ..Limits::default() };
    let mut solver = Solver::new(Engine::IdaStar).duplicates(Duplicates::Ignore).limits(limits);
    assert_eq!(
        solver.solve_on_threads(&from_fn([0], children, |_| false), 2).stopped(),
        Some(Stop::Timeout)
    );
    assert!(helped.into_inner());
}
