//! The comparison as a library call.

use crate::graph::*;
use search_core::compare::{Answer, Comparison, Contender};
use search_core::{Stop, Strategy, Verdict, astar, from_fn};
use std::cell::RefCell;
use std::time::Duration;

#[test]
fn an_overestimate_shows_as_a_disagreement() {
    let sound = graph::<u32>("S>A 1, A>G 1, S>G 3");
    let results =
        Comparison::new(Contender::all()).run(&[sound.clone(), sound.with_estimate('A', 9)]);
    assert_eq!(results.disagreements, [1]);
    let verdicts: Vec<_> =
        results.rows.iter().map(|row| (row.name.as_str(), row.agrees, row.fewest_moves)).collect();
    assert_eq!(
        verdicts[1..4],
        [("bfs", None, true), ("dijkstra", Some(true), false), ("astar", Some(false), false)]
    );
}

#[test]
fn a_custom_solver_that_claims_too_little_is_the_one_that_disagrees() {
    let boastful = Contender::custom("boastful", |case: &Graph<u32>, _| {
        let mut outcome = astar(case);
        if let Verdict::Solved(solution) = &mut outcome.verdict {
            solution.cost -= 1;
        }
        outcome
    });
    let rows = Comparison::new([boastful, Contender::new(Strategy::Bfs, true)])
        .run(&[graph("S>A, A>G")])
        .rows;
    assert_eq!((rows[0].agrees, rows[1].agrees), (Some(false), Some(true)));
}

#[test]
fn contenders_warm_up_and_then_take_turns() {
    let order = RefCell::new(String::new());
    let logged = |name: &'static str| {
        let order = &order;
        Contender::custom(name, move |case: &Graph<u32>, _| {
            order.borrow_mut().push_str(name);
            astar(case)
        })
    };
    let rows = Comparison::new([logged("a"), logged("b")]).run(&[graph("S>G")]).rows;
    assert!(order.borrow().starts_with(concat!("ab", "ab", "ba", "ab")));
    assert_eq!(order.borrow().matches('a').count(), rows[0].passes.len() + 1);
}

#[test]
fn a_contender_that_runs_out_is_stopped_and_unranked() {
    // Without its heuristic, the search takes the whole plane.
    let plane = |&(x, y): &(i32, i32)| {
        [(1, 0), (0, 1), (-1, 0), (0, -1)].map(|(dx, dy)| ((), (x + dx, y + dy)))
    };
    let case = || {
        from_fn([(0, 0)], plane, |&at| at == (9000, 0))
            .with_heuristic(|&(x, y)| Some(x.abs_diff(9000) + y.unsigned_abs()))
    };
    let contenders = [true, false].map(|heuristic| Contender::new(Strategy::AStar, heuristic));
    let rows =
        Comparison::new(contenders).budget(Duration::from_secs(1)).run(&[case(), case()]).rows;
    assert_eq!((rows[0].solved, rows[0].relative, rows[0].agrees), (2, Some(1.0), None));
    assert_eq!(
        (rows[1].stopped, rows[1].relative, rows[1].cases[1].answer),
        (2, None, Answer::Stopped(Stop::Timeout))
    );
}

#[test]
fn bfs_is_not_blamed_for_a_cheap_move_off_its_path() {
    let case = graph::<u32>("S>A 10, A>G 10, S>B 10, B>C 1, C>G 1");
    let contenders = [Strategy::Bfs, Strategy::Dijkstra].map(|way| Contender::new(way, true));
    let results = Comparison::new(contenders).run(&[case]);
    assert!(results.rows[0].fewest_moves && results.disagreements.is_empty());
}

#[test]
fn rows_are_level_only_where_noise_could_explain_the_gap() {
    let case = [search_core::from_fn([0], |_| None::<((), u8)>, |_| true)];
    let row = Comparison::new(Contender::all().take(1)).run(&case).rows.remove(0);
    let timed = |micros: &[u64]| {
        let mut row = row.clone();
        row.passes = micros.iter().map(|&time| std::time::Duration::from_micros(time)).collect();
        row
    };
    for (faster, slower, is_level) in [
        (&[90, 100, 200][..], &[105, 110, 310][..], true),
        (&[99, 100, 101], &[109, 110, 111], false),
        (&[99, 100, 9000], &[290, 300, 310], false),
        (&[100], &[119, 120, 121], true),
        (&[100], &[140], false),
    ] {
        assert_eq!(timed(faster).is_level_with(&timed(slower)), is_level, "{faster:?} {slower:?}");
        assert_eq!(timed(slower).is_level_with(&timed(faster)), is_level);
    }
}
