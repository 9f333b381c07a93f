//! Which store a search gets, and how well states spread in the hashed one.

use crate::graph::*;
use search_core::{Limits, Solver, Stop, Strategy, bfs, from_fn};
use std::cell::Cell as Counter;
use std::hash::Hash;

fn with_memory(bytes: usize) -> Limits {
    Limits { max_memory: Some(bytes), ..Limits::default() }
}

#[test]
fn an_array_that_would_barely_be_touched_is_not_made() {
    let scattered = from_fn([0_usize], |&n| [((), n + 1)], |&n| n == 100_000)
        .with_heuristic(|&n| Some(100_000 - n as u32))
        .with_dense(1 << 30, |&n| n * 10_000);
    for (strategy, mut solver) in solvers() {
        let outcome = solver.solve(&scattered);
        assert_eq!(outcome.cost(), Some(100_000));
        assert!(outcome.stats.peak_bytes < 16 << 20, "{strategy}");
    }
}

#[test]
fn a_search_that_moves_to_an_array_reports_each_expansion_once() {
    let [hashed, dense] = Open::corner_to_corner(1500).map(|grid| {
        [Strategy::Bfs, Strategy::Dijkstra].map(|strategy| {
            let mut seen = 0;
            let outcome = Solver::new(strategy).solve_observed(&grid, |_| seen += 1);
            assert_eq!((outcome.cost(), seen), (Some(2998), outcome.stats.expanded));
            outcome.stats.peak_bytes
        })
    });
    assert!(2 * dense[0] < hashed[0] && 2 * dense[1] < hashed[1]);
}

#[test]
fn raising_the_memory_limit_never_loses_an_answer() {
    // The array takes 800 or 1,600 kB, and the frontier of this bushy tree a fair share more.
    let tree = from_fn([1_u32], |&n| [0, 1, 2, 3].map(|k| ((), (4 * n + k) % 16384)), |_| false)
        .with_dense(200_000, |&n| n as usize);
    for strategy in [Strategy::Bfs, Strategy::Dijkstra, Strategy::AStar] {
        let answered = |kilobytes: usize| {
            let mut solver = Solver::new(strategy).limits(with_memory(kilobytes * 1000));
            solver.solve(&tree).stopped().is_none()
        };
        let answers: Vec<bool> = (100..2900).step_by(20).map(answered).collect();
        assert!(answers.is_sorted() && !answers[0] && answers[139], "{strategy}: {answers:?}");
    }
}

#[test]
fn the_memory_limit_sees_what_states_own() {
    fn fits<T: Clone + Eq + Hash>(state: fn(u32) -> T, owned: u64) {
        let endless = from_fn([(0, state(0))], |&(n, _)| [((), (n + 1, state(n + 1)))], |_| false);
        for (strategy, solver) in solvers().filter(|(strategy, _)| *strategy != Strategy::IdaStar) {
            let outcome = solver.limits(with_memory(1 << 20)).solve(&endless);
            assert_eq!(outcome.stopped(), Some(Stop::Memory));
            let taken = outcome.stats.expanded * (owned + size_of::<T>() as u64);
            assert!((1 << 17..2 << 20).contains(&taken), "{strategy}: {taken} of {owned} each");
        }
    }
    fits(|n| format!("{n:200}"), 208);
    fits(|n| vec![n; 100], 416);
    fits(|n| vec![(n as u8, 0_u8); 100], 208);
    fits(|n| vec![vec![n as u8; 8]; 8], 208 + 8 * 32);
    fits(|n| (n..n + 20).map(|n| n.to_string()).collect::<Vec<_>>(), 496 + 20 * 32);
}

/// A key that counts how often it is compared.
#[derive(Clone)]
struct Counted<'a, T>(u32, T, &'a Counter<u64>);

impl<T: Hash> Hash for Counted<'_, T> {
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        self.1.hash(hasher);
    }
}

impl<T: Eq> PartialEq for Counted<'_, T> {
    fn eq(&self, other: &Self) -> bool {
        self.2.update(|count| count + 1);
        self.1 == other.1
    }
}

impl<T: Eq> Eq for Counted<'_, T> {}

#[test]
fn keys_of_every_shape_take_few_comparisons() {
    #[track_caller]
    fn spreads<T: Clone + Eq + Hash>(key: impl Fn(u32) -> T) {
        let comparisons = Counter::new(0);
        let state = |n| Counted(n, key(n), &comparisons);
        let moves = |at: &Counted<T>| [1, 2].map(|k| ((), state((2 * at.0 + k) % 65536)));
        let stats = bfs(&from_fn([state(0)], moves, |_| false)).stats;
        assert_eq!(stats.expanded, 65536);
        assert!(comparisons.get() < 2 * stats.generated, "{comparisons:?}");
    }
    let (low, high) = (|n: u32| u64::from(n % 256), |n: u32| u64::from(n / 256));
    for shift in (0..=48).step_by(4) {
        spreads(|n| u64::from(n) << shift);
        spreads(|n| u128::from(n) << (64 + shift));
        spreads(|n| (low(n) << (shift + 8), high(n) << (shift + 8)));
        spreads(|n| [low(n) << (shift + 8), 0, high(n) << 56]);
    }
    spreads(|n| (low(n) as u8, high(n) as u8));
    spreads(|n| (low(n) as i32 - 128, high(n) as i32 - 128));
    spreads(|n| (low(n) as usize, high(n) as usize, 0_u8));
    spreads(|n| (f64::from(n % 256).to_bits(), f64::from(n / 256).to_bits()));
    spreads(|n| std::array::from_fn::<_, 16, _>(|bit| n >> bit & 1 == 1));
    spreads(|n| (0..8).map(|digit| n >> (2 * digit) & 3).collect::<Vec<_>>());
    spreads(|n| format!("{n:040b}"));
}

#[test]
fn a_higher_limit_loses_no_optimal_solutions() {
    let line = from_fn([0], |&n| [((), n + 1)], |&n| n == 5).with_dense(200_000, |&n| n);
    for megabytes in 1..5 {
        let found =
            Solver::new(Strategy::AStar).limits(with_memory(megabytes << 20)).all_optimal(&line);
        assert_eq!(found.unwrap().cost(), Some(5));
    }
}

#[test]
fn very_many_successors_do_not_outrun_the_memory_limit() {
    let bush = from_fn([1_u64], |&n| (0..2000).map(move |k| ((), n * 2000 + k)), |_| false);
    let outcome = Solver::new(Strategy::Dijkstra).limits(with_memory(1 << 20)).solve(&bush);
    assert!(outcome.stopped() == Some(Stop::Memory) && outcome.stats.generated < 50_000);
}

#[test]
fn a_search_that_is_crowded_out_at_once_shows_nothing_of_the_last() {
    let limits = Limits { team: Some(search_core::Team::new(2)), ..with_memory(64 << 20) };
    let line = |start, count| {
        from_fn([start], |&n| [((), n + 1)], |&n| n == 9).with_dense(count, |&n: &usize| n)
    };
    let mut solver = Solver::new(Strategy::Dijkstra).limits(limits.clone());
    assert_eq!(solver.solve(&line(0, 11)).cost(), Some(9));
    let other = search_core::Budget::new(&limits);
    other.table::<u8>(63 << 20).unwrap();
    let verdict = solver.solve(&line(5, 200_000)).verdict;
    assert_eq!(verdict, search_core::Verdict::Stopped { reason: Stop::Crowded, unproven: None });
}
