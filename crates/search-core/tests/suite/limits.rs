//! Stopping, and what a reused solver does next.

use crate::graph::*;
use search_core::{
    Budget, Limits, Solver, StateSpace, Stats, Stop, Strategy, Team, Verdict, from_fn,
};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// Counts upward for ever.
struct Endless {
    dense: bool,
}

impl StateSpace for Endless {
    type State = usize;
    type Action = ();
    type Cost = u32;

    fn starts(&self) -> impl IntoIterator<Item = usize> {
        [0]
    }
    fn successors(&self, &n: &usize, mut emit: impl FnMut((), usize)) {
        emit((), n + 1);
    }
    fn is_goal(&self, _: &usize) -> bool {
        false
    }
    fn dense(&self) -> Option<search_core::Dense<impl Fn(&usize) -> usize>> {
        self.dense.then_some(search_core::Dense { count: 1 << 26, number: |&n: &usize| n })
    }
}

fn each_limit() -> [(Limits, Stop); 3] {
    [
        (Limits { timeout: Some(Duration::from_millis(10)), ..Limits::default() }, Stop::Timeout),
        (Limits { max_expanded: Some(1000), ..Limits::default() }, Stop::Expansions),
        (Limits { max_memory: Some(50_000), ..Limits::default() }, Stop::Memory),
    ]
}

#[test]
fn each_limit_stops_an_endless_search() {
    for (limits, reason) in each_limit() {
        for dense in [false, true] {
            for (strategy, solver) in solvers() {
                let outcome = solver.limits(limits.clone()).solve(&Endless { dense });
                assert_eq!(outcome.stopped(), Some(reason), "{strategy}");
                assert!(outcome.stats.peak_bytes <= limits.max_memory.unwrap_or(usize::MAX));
                assert!(outcome.stats.time >= limits.timeout.unwrap_or_default());
                assert!(limits.max_expanded.is_none_or(|most| outcome.stats.expanded == most));
            }
        }
        let mut solver = Solver::new(Strategy::AStar).limits(limits);
        assert_eq!(solver.all_optimal(&Endless { dense: false }).err(), Some(reason));
        assert_eq!(solver.distances(Endless { dense: false }).stopped(), Some(reason));
    }
}

#[test]
fn a_cancel_flag_stops_a_search_under_way() {
    for (strategy, solver) in solvers() {
        let flag = Arc::new(AtomicBool::new(false));
        let mut solver = solver.limits(Limits { cancel: Some(flag.clone()), ..Limits::default() });
        let outcome = solver.solve_observed(&Endless { dense: false }, |&n| {
            flag.fetch_or(n == 50, Ordering::Relaxed);
        });
        assert!(
            outcome.stopped() == Some(Stop::Cancelled) && outcome.stats.expanded > 50,
            "{strategy}"
        );
    }
}

#[test]
fn slow_moves_do_not_outlast_a_timeout() {
    let slow = |&n: &u32| {
        [((), n + 1)].into_iter().inspect(|_| std::thread::sleep(Duration::from_millis(5)))
    };
    let limits = Limits { timeout: Some(Duration::from_millis(30)), ..Limits::default() };
    for (strategy, solver) in solvers() {
        assert!(
            solver.limits(limits.clone()).solve(&from_fn([0], slow, |_| false)).stats.expanded <= 6,
            "{strategy}"
        );
    }
}

#[test]
fn a_stopped_dfs_returns_its_best_so_far() {
    let graph = graph::<u32>("S>A 1, A>G 9, S>B 2, B>C 1, C>G 1");
    let outcome = Solver::new(Strategy::Dfs)
        .limits(Limits { max_expanded: Some(3), ..Limits::default() })
        .solve(&graph);
    let Verdict::Stopped { reason: Stop::Expansions, unproven: Some(best) } = &outcome.verdict
    else {
        panic!("{outcome:?}")
    };
    assert_eq!((best.cost, outcome.cost()), (10, None));
}

#[test]
fn nothing_of_one_search_reaches_the_next() {
    let timeless = |stats| Stats { time: Duration::ZERO, ..stats };
    let limits = Limits { max_expanded: Some(3000), ..Limits::default() };
    for (strategy, solver) in solvers() {
        let mut solver = solver.limits(limits.clone());
        for grid in [9, 90, 2, 40, 1, 90, 9].into_iter().flat_map(Open::corner_to_corner) {
            let (reused, fresh) =
                (solver.solve(&grid), Solver::new(strategy).limits(limits.clone()).solve(&grid));
            assert_eq!(
                (reused.verdict, timeless(reused.stats)),
                (fresh.verdict, timeless(fresh.stats)),
                "{strategy}"
            );
        }
    }
}

#[test]
fn a_reused_array_outlasts_its_links() {
    // Each search uses up a sixteenth of the links.
    let mut solver = Solver::new(Strategy::Bfs);
    for goal in 0..40 {
        let line =
            from_fn([0], |&n| [((), n + 1)], move |&n| n == goal).with_dense(1 << 27, |&n| n);
        assert_eq!(solver.solve(&line).cost(), Some(goal as u32));
    }
}

/// Its heuristic takes a table of a megabyte, and its states own a kilobyte each.
struct Greedy;

impl StateSpace for Greedy {
    type State = Vec<u32>;
    type Action = ();
    type Cost = u32;

    fn starts(&self) -> impl IntoIterator<Item = Vec<u32>> {
        [vec![0; 275]]
    }
    fn successors(&self, state: &Vec<u32>, mut emit: impl FnMut((), Vec<u32>)) {
        emit((), vec![state[0] + 1; 275]);
    }
    fn is_goal(&self, state: &Vec<u32>) -> bool {
        state[0] == 300
    }
    fn prepare(&self, budget: &Budget) -> Result<impl Fn(&Vec<u32>) -> Option<u32>, Stop> {
        let table = budget.table::<u8>(1_000_000)?;
        Ok(move |_: &Vec<u32>| Some(table[0].into()))
    }
    fn heap_bytes(&self, state: &Vec<u32>) -> usize {
        size_of_val(&state[..])
    }
}

#[test]
fn tables_and_owned_memory_are_charged_to_the_searches_that_use_them() {
    for (strategy, mut solver) in solvers() {
        let bytes = solver.solve(&Greedy).stats.peak_bytes;
        assert!(
            bytes > 300_000 && (bytes > 1_300_000) == strategy.uses_heuristic(),
            "{strategy}: {bytes}"
        );
        assert!(solver.heuristic(false).solve(&Greedy).stats.peak_bytes < 1_300_000);
    }
}

#[test]
fn a_team_shares_one_memory_limit() {
    let team = Team::new(2);
    let limits =
        Limits { max_memory: Some(1_800_000), team: Some(team.clone()), ..Limits::default() };
    let line = from_fn([0], |&n| [((), n + 1)], |&n| n == 300).with_dense(125_000, |&n| n);
    let solve = || Solver::new(Strategy::AStar).limits(limits.clone()).solve(&line);
    let mut meanwhile = None;
    let first = Solver::new(Strategy::AStar)
        .limits(limits.clone())
        .solve_observed(&line, |_| _ = meanwhile.get_or_insert_with(solve));
    assert_eq!(
        (first.cost(), meanwhile.unwrap().stopped(), solve().cost()),
        (Some(300), Some(Stop::Crowded), Some(300))
    );

    // States may own much memory on one thread only: the first on which they do.
    let greedy = || Solver::new(Strategy::Bfs).limits(limits.clone()).solve(&Greedy);
    assert_eq!((greedy().cost(), team.keeper()), (Some(300), Some(std::thread::current().id())));
    let elsewhere = std::thread::scope(|scope| scope.spawn(greedy).join().unwrap());
    assert_eq!((elsewhere.stopped(), greedy().cost()), (Some(Stop::Crowded), Some(300)));
}
