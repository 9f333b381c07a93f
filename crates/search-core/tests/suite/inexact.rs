//! Hand-made cases for the strategies beyond the first five.

use crate::graph::*;
use search_core::compare::{Comparison, Contender};
use search_core::{
    Backward, FaultKind, Limits, Solver, Stop, Strategy, StrategyError, anytime, beam, bfs,
    bidirectional, check, from_edges, from_fn, from_predecessors, greedy, weighted,
};
use std::time::Duration;

#[test]
fn the_first_meeting_is_not_the_answer() {
    assert_eq!(bidirectional(&graph::<u32>("S>A 3, A>G 3, S>G 5")).cost(), Some(5));
    assert_eq!(bidirectional(&graph::<u32>("S>G 7, S>A 2, A>B 2, B>G 2")).cost(), Some(6));
}

#[test]
fn a_space_with_no_way_back_says_so() {
    let line = from_fn([0], |&n| [((), n + 1)], |&n| n == 3);
    assert_eq!(bidirectional(&line).stopped(), Some(Stop::NoWayBack));
    assert!(
        Strategy::Bidirectional.suits::<Graph<u32>>() && !Strategy::Bidirectional.suits::<Open>()
    );
}

#[test]
#[should_panic(expected = "do not mirror")]
fn a_move_that_costs_something_else_in_reverse_gives_no_answer() {
    let hill =
        from_edges([0, 50, 90], |&n: &u32| [(n + 1, 5), (n.saturating_sub(1), 1)], |&n| n == 4);
    bidirectional(&hill.with_undoing([4]));
}

#[test]
fn a_heuristic_that_is_seen_to_be_inconsistent_is_set_aside() {
    let mut graph = graph::<u32>("S>A 4, S>B 1, B>A 1, A>G 5").guided(0, 0);
    graph.guides.as_mut().unwrap()[node('S')] = [7, 0];
    assert_eq!(bidirectional(&graph).cost(), Some(7));
    assert_eq!(
        check(&graph).faults[0].kind,
        FaultKind::GuideInconsistent { is_to_goal: true, estimate: 7, most: 4 }
    );
}

#[test]
fn the_checker_finds_each_way_in_which_backward_moves_differ() {
    fn faults(backward: impl Backward<u32, u32>) -> Vec<FaultKind<u32, u32, u32>> {
        let line = from_edges([0], |&n: &u32| (n < 3).then_some((n + 1, 2)), |&n| n == 3);
        check(&line.with_backward(backward)).faults.into_iter().map(|fault| fault.kind).collect()
    }
    let back = |goals: &[u32], cost| {
        from_predecessors(goals.to_vec(), move |&n: &u32| n.checked_sub(1).map(|n| (n, cost)))
    };
    assert_eq!(faults(back(&[3], 2).with_consistent_heuristics(|&n| 3 - n, |&n| 2 * n)), []);
    assert_eq!(faults(back(&[2], 2)), [FaultKind::UnlistedGoal, FaultKind::FalseGoal]);
    assert_eq!(faults(back(&[3], 1)), [FaultKind::NoForwardMove { from: 2, cost: 1 }]);
    assert_eq!(
        faults(from_predecessors([3], |_| None)),
        [FaultKind::NoBackwardMove { action: 2, cost: 2 }]
    );
    assert_eq!(
        faults(back(&[3], 2).with_consistent_heuristics(|_| 0, |&n| 3 * n)),
        [FaultKind::GuideInconsistent { is_to_goal: false, estimate: 3, most: 2 }]
    );
}

#[test]
fn weighted_reopens_what_its_guarantee_needs() {
    // Without reopening C, the answer would be 109.
    let graph = graph::<u32>("S>C 9, S>A 1, A>C 1, C>G 100").with_estimate('A', 50);
    assert_eq!(weighted(&graph, 1.05).cost(), Some(102));
}

#[test]
fn costs_that_are_no_numbers_are_searched_exactly() {
    let graph = graph::<u32>("S>A 1, A>G 1, S>G 3").with_estimate('A', 1);
    assert_eq!(weighted(&graph, 9.0).cost(), Some(3));
    assert_eq!(weighted(&graph.scaled(|cost| (cost, 0_u8)), 9.0).cost(), Some((2, 0)));
    assert_eq!(greedy(&graph.scaled(|cost| (0_u8, cost))).cost(), Some((0, 3)));
}

#[test]
fn a_beam_that_runs_dry_is_stopped() {
    let graph = graph::<u32>("S>A 1, S>B 2, B>G 1");
    assert_eq!((beam(&graph, 1).stopped(), beam(&graph, 2).cost()), (Some(Stop::RanDry), Some(3)));
}

#[test]
fn a_beam_holds_its_width_for_each_layer() {
    let tree = from_fn([1_u64], |&n| [0, 1, 2].map(|k| ((), 3 * n + k)), |&n| n > 1 << 60);
    let stats = beam(&tree, 100).stats;
    assert!(
        stats.expanded < 100 * 39 && stats.peak_frontier <= 300 && stats.peak_bytes < 200_000,
        "{stats:?}"
    );
}

#[test]
fn anytime_gets_out_of_an_endless_false_trail() {
    // Forty free roads lead nowhere, and hide the one that costs something.
    let roads = |&(road, km): &(u32, u64)| match km {
        0 => (0..=40).map(|road| ((road, 1), u32::from(road == 40))).collect(),
        _ => vec![((road, km + 1), 0)],
    };
    let space = from_edges([(0, 0)], roads, |&at| at == (40, 5));
    let limits = Limits { max_expanded: Some(1_000_000), ..Limits::default() };
    assert_eq!(Solver::new(Strategy::Anytime).limits(limits).solve(&space).best().unwrap().cost, 1);
}

#[test]
fn a_stopped_anytime_search_keeps_its_best() {
    let space = from_edges(
        [1_u64],
        |&n| [(2 * n, 0), (2 * n + 1, 0), (0, 9)].map(|(n, cost)| (n % 1_000_000_007, cost)),
        |&n| n == 0,
    );
    assert_eq!(anytime(&space, Duration::from_millis(50), |_, _| {}).best().unwrap().cost, 9);
    for bytes in (100_000..110_000).step_by(100) {
        let limits = Limits { max_memory: Some(bytes), ..Limits::default() };
        let outcome = Solver::new(Strategy::Anytime).limits(limits).solve(&space);
        assert_eq!((outcome.stopped(), outcome.best().unwrap().cost), (Some(Stop::Memory), 9));
    }
}

#[test]
fn stopped_exact_searches_have_a_useful_bound() {
    let line = from_fn([0_i32], |&n| [((), n - 1), ((), n + 1)], |&n| n == 999).with_undoing([999]);
    for strategy in [Strategy::Bfs, Strategy::Dijkstra, Strategy::AStar, Strategy::Bidirectional] {
        let limits = Limits { max_expanded: Some(200), ..Limits::default() };
        let bound = Solver::new(strategy).limits(limits).solve(&line).lower_bound.unwrap();
        assert!((95..=105).contains(&bound), "{strategy}: {bound}");
    }
    assert!(bfs(&line).is_optimal());
}

#[test]
fn names_parse_and_bad_parameters_are_refused() {
    for strategy in every_strategy().chain([Strategy::Weighted(1.25)]) {
        assert_eq!(strategy.to_string().parse(), Ok(strategy));
    }
    for text in ["weighted", "weighted=0.99", "weighted=NaN", "weighted=inf", "weighted=x"] {
        assert_eq!(text.parse::<Strategy>(), Err(StrategyError::Weight));
    }
    for text in ["beam", "beam=0", "beam=-1", "beam=1.5"] {
        assert_eq!(text.parse::<Strategy>(), Err(StrategyError::Width));
    }
    assert_eq!("astar=2".parse::<Strategy>(), Err(StrategyError::Unknown));
    let graph = graph::<u32>("S>G");
    for outcome in [weighted(&graph, 0.5), weighted(&graph, f64::NAN), beam(&graph, 0)] {
        assert_eq!(outcome.stopped(), Some(Stop::InvalidStrategy));
    }
}

#[test]
fn a_comparison_holds_each_row_to_its_own_guarantee() {
    let agreement = |estimate| {
        let case = graph::<u32>("S>A 1, A>G 1, S>G 5").with_estimate('A', estimate);
        let rows = [Strategy::Dijkstra, Strategy::Weighted(2.0), Strategy::Greedy];
        let results = Comparison::new(rows.map(|row| Contender::new(row, true))).run(&[case]);
        results
            .rows
            .iter()
            .map(|row| (row.cases[0].best_cost.unwrap(), row.agrees.unwrap()))
            .collect::<Vec<_>>()
    };
    assert_eq!(agreement(1), [(2, true), (2, true), (5, true)]);
    assert_eq!(agreement(9), [(2, true), (5, false), (5, false)]);
}

#[test]
fn nothing_of_one_search_reaches_the_next() {
    let (long, short) = (
        graph::<u32>("S>A 4, S>B 1, B>A 1, A>C, C>D, D>G 5, S>G 30").with_estimate('B', 5),
        graph::<u32>("S>B, B>G"),
    );
    for (strategy, cut) in
        every_strategy().flat_map(|strategy| (0..6).map(move |cut| (strategy, cut)))
    {
        for (long, short) in long.hashed_and_dense().iter().zip(&short.hashed_and_dense()) {
            let solver = || {
                Solver::new(strategy)
                    .limits(Limits { max_expanded: Some(cut), ..Limits::default() })
            };
            let mut used = solver();
            used.solve(long);
            let [mut again, mut fresh] = [used.solve(short), solver().solve(short)];
            (again.stats.time, fresh.stats.time) = Default::default();
            assert_eq!(again, fresh, "{strategy}");
        }
    }
}

#[test]
fn a_solution_that_was_reported_is_never_lost_to_the_memory_limit() {
    let line = from_fn([0_u32], |&n| [((), n + 1)], |&n| n == 9999);
    for bytes in (100_000..600_000).step_by(20_000) {
        let (limits, mut told) = (Limits { max_memory: Some(bytes), ..Limits::default() }, None);
        let outcome = Solver::new(Strategy::Anytime)
            .limits(limits)
            .solve_reporting(&line, |now| told = now.best_cost());
        assert_eq!(outcome.best().map(|best| best.cost), told);
        assert!(told.is_some() || bytes < 500_000);
    }
}

#[test]
fn the_checker_numbers_the_states_behind_the_goals() {
    let mut graph = graph::<u32>("S>G, Z>G");
    (graph.dense, graph.size) = (true, node('Z'));
    assert_eq!(check(&graph).faults[0].kind, FaultKind::PredecessorMisnumbered);
}
