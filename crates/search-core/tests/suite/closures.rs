//! Spaces made of closures, as people first write them.

use search_core::{astar, dijkstra, from_edges, from_fn};

#[test]
fn the_builders_come_in_any_order() {
    let line =
        || from_fn([0], |&n: &i32| [(1.5, (n + 1).min(9)), (2.5, (n + 2).min(9))], |&n| n == 6);
    let left = |&n: &i32| f64::from((6 - n).max(0));
    let costs = [
        astar(&line().with_cost(|_, &cost, _| cost).with_heuristic(left).with_ranges(10)).cost(),
        astar(&line().with_heuristic(left).with_ranges(10).with_cost(|_, &cost, _| cost)).cost(),
        astar(&line().with_ranges(10).with_cost(|_, &cost, _| cost).with_heuristic(left)).cost(),
    ];
    assert_eq!(costs, [Some(7.5); 3]);
}

#[test]
fn a_heuristic_takes_its_type_from_the_costs() {
    let line = || from_fn([0_u8], |&n| [((), n + 1)], |&n| n == 4);
    let summed = line().with_heuristic(|&n| Some((n..4).map(|_| 1_u32).sum()));
    assert_eq!(astar(&summed).cost(), Some(4_u32));
    assert_eq!(astar(&line().with_heuristic(|_| 0)).cost(), Some(4_u32));
    assert_eq!(astar(&line().with_heuristic(|_| None)).cost(), None);
}

#[test]
fn edges_carry_their_costs_and_a_solution_outlives_its_outcome() {
    let best = dijkstra(&from_edges([1], |&n| vec![(n + 1, 1), (n * 2, 2)], |&n| n == 12))
        .into_solution()
        .unwrap();
    assert_eq!((best.cost, best.states, best.actions), (6, vec![1, 2, 3, 6, 12], vec![1, 1, 2, 2]));
}
