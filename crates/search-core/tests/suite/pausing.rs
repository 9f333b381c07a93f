//! A search that is advanced a little at a time.

use crate::graph::*;
use search_core::{
    Limits, Solver, StateSpace, Stats, Stop, Strategy, from_edges, from_fn, from_predecessors,
};
use std::time::Duration;

/// A search that can pause is slower to take an array, so its memory differs.
fn counts(stats: Stats) -> Stats {
    Stats { time: Duration::ZERO, peak_bytes: 0, ..stats }
}

/// A field with free moves, ties and an inconsistent heuristic, numbered up to `count`.
fn field(side: usize, count: usize) -> impl StateSpace<State = usize, Action = u32, Cost = u32> {
    let moves = move |&at: &usize| {
        let onward =
            [(at % side + 1 < side).then_some(at + 1), (at / side + 1 < side).then_some(at + side)];
        onward.into_iter().flatten().map(move |to| (to, ((at * at + to * 7) % 11 % 3) as u32))
    };
    from_edges([0], moves, move |&at| at == side * side - 1)
        .with_heuristic(move |&at| {
            u32::from(at % 5 == 0 && at < side) + u32::from(at % 7 == 0 && at / side + 9 < side) * 2
        })
        .with_dense(count, |&at| at)
        .with_backward(from_predecessors([side * side - 1], move |&to| {
            let before = [to.checked_sub(1), to.checked_sub(side)].into_iter().flatten();
            before.flat_map(move |at| {
                moves(&at).filter(move |step| step.0 == to).map(move |step| (at, step.1))
            })
        }))
}

#[test]
fn pauses_change_nothing() {
    // These are an array, hashing that moves to an array, and hashing alone.
    for count in [3600, 20_000, usize::MAX] {
        for (strategy, solver) in every_strategy().map(|strategy| (strategy, Solver::new(strategy)))
        {
            for mut solver in [Solver::new(strategy).bound(70), solver] {
                let whole = solver.solve(&field(60, count));
                for stride in [1, 7, 1000] {
                    let mut search = solver.start(field(60, count));
                    while search.advance(stride).is_none() {}
                    let paused = search.finish();
                    assert_eq!(paused.verdict, whole.verdict, "{strategy}");
                    assert_eq!(paused.lower_bound, whole.lower_bound, "{strategy}");
                    assert_eq!(counts(paused.stats), counts(whole.stats), "{strategy}");
                }
            }
        }
    }
}

#[test]
fn an_advance_makes_just_so_many_expansions() {
    for (strategy, solver) in solvers() {
        let mut search = solver.start(from_fn([0_u64], |&n| [((), n + 1)], |_| false));
        for (more, total) in [(0, 0), (1, 1), (300, 301), (0, 301), (9, 310)] {
            assert!(search.advance(more).is_none());
            assert_eq!(search.stats().expanded, total, "{strategy}");
        }
        assert!(search.advance_for(Duration::ZERO).is_none() && search.stats().expanded > 310);
        assert!(search.advance_for(Duration::from_millis(5)).is_none());
        assert!(search.stats().time >= Duration::from_millis(5));
    }
}

#[test]
fn the_clock_stands_still_between_advances() {
    let limits = Limits { timeout: Some(Duration::from_millis(300)), ..Limits::default() };
    let endless = from_fn([0_u64], |&n| [((), n + 1)], |_| false);
    let mut search = Solver::new(Strategy::IdaStar).limits(limits).start(&endless);
    search.advance(1);
    std::thread::sleep(Duration::from_millis(400));
    assert!(search.advance(1).is_none());
    assert_eq!(search.finish().stopped(), Some(Stop::Timeout));
}

#[test]
fn a_thousand_can_be_under_way_at_once() {
    let solver = Solver::new(Strategy::AStar);
    let grid = |n: u32| Open { side: 2000, goal: Some(Cell(n, 9)), dense: n.is_multiple_of(2) };
    let mut searches: Vec<_> = (0..1000).map(|n| solver.start(grid(n))).collect();
    while searches.iter_mut().filter_map(|search| search.advance(20)).count() < 1000 {}
    assert!(searches.iter().map(|search| search.stats().peak_bytes).sum::<usize>() < 200 << 20);
    assert!(searches.into_iter().map(|search| search.finish().cost().unwrap()).eq(9..1009));
}
