//! The calls that mirror the `pathfinding` crate.

use search_core::simple::*;

#[test]
fn successors_is_called_once_for_each_expansion() {
    let mut asked = Vec::new();
    let mut next = |&n: &i32| {
        asked.push(n);
        [(n + 1, 1)]
    };
    assert_eq!(dijkstra(&0, &mut next, |&n| n == 2), Some((vec![0, 1, 2], 2)));
    assert_eq!(astar(&10, &mut next, |&n| 12 - n, |&n| n == 12), Some((vec![10, 11, 12], 2)));
    assert_eq!(idastar(&20, &mut next, |&n| 22 - n, |&n| n == 22), Some((vec![20, 21, 22], 2)));
    assert_eq!(bfs(&30, |n| next(n).map(|(n, _)| n), |&n| n == 32), Some(vec![30, 31, 32]));
    assert_eq!(asked, [0, 1, 10, 11, 20, 21, 30, 31]);
}

#[test]
fn the_reaches_are_lazy() {
    let mut calls = 0;
    let endless = bfs_reach(1_u64, |&n| {
        calls += 1;
        [n * 2, n * 3]
    });
    assert_eq!(endless.take(7).collect::<Vec<_>>(), [1, 2, 3, 4, 6, 9, 8]);
    assert_eq!(calls, 7);
    let items = dijkstra_reach(&1_u64, |&n| [(n * 2, 2.0), (n * 3, 3.5)]).take(4);
    let items: Vec<_> = items.map(|item| (item.node, item.parent, item.total_cost)).collect();
    assert_eq!(items, [(1, None, 0.0), (2, Some(1), 2.0), (3, Some(1), 3.5), (4, Some(2), 4.0)]);
}

#[test]
#[should_panic = "overflows its type"]
fn an_overflow_is_not_read_as_no_path() {
    dijkstra(&0, |&n| [(n + 1, 200_u8)], |&n| n == 2);
}

#[test]
#[should_panic = "overflows its type"]
fn an_overflow_does_not_pass_for_the_end_of_a_reach() {
    dijkstra_reach(&0, |&n| [(n + 1, 200_u8)]).count();
}

#[test]
#[should_panic = "negative or NaN cost"]
fn a_negative_cost_is_refused() {
    astar(&0, |&n| [(n + 1, -1)], |_| 0, |&n| n == 2);
}
