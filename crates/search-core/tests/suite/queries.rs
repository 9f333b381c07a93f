//! Distances, and all optimal solutions.

use crate::graph::*;
use search_core::{Count, Limits, Solver, Strategy, all_optimal, distances};

fn listed<C: search_core::Cost>(graph: &Graph<C>) -> (Vec<String>, Count) {
    let [hashed, dense] = graph.hashed_and_dense().map(|graph| {
        let best = all_optimal(&graph).unwrap();
        (best.iter().map(|solution| names(&solution.states)).collect(), best.count())
    });
    assert_eq!(hashed, dense);
    hashed
}

#[test]
fn only_final_distances_are_reported() {
    for graph in graph::<u32>("S>A 1, S>B 9, A>B 1").hashed_and_dense() {
        let limits = Limits { max_expanded: Some(2), ..Limits::default() };
        for mut solver in [
            Solver::new(Strategy::Dijkstra).bound(1),
            Solver::new(Strategy::Dijkstra).limits(limits),
        ] {
            let near = solver.distances(&graph);
            assert_eq!(near.iter().collect::<Vec<_>>(), [(node('S'), 0), (node('A'), 1)]);
            assert_eq!((near.get(&node('B')), near.path_to(&node('B'))), (None, None));
            assert!(near.lower_bound(&node('B')).is_some_and(|least| least <= 2));
        }
        let all = distances(&graph);
        assert_eq!(
            (all.get(&node('B')), all.lower_bound(&node('Z')), all.get(&99)),
            (Some(2), None, None)
        );
    }
}

#[test]
fn a_zero_cost_cycle_is_reported_and_listed_once() {
    assert_eq!(
        listed(&graph::<u32>("S>A 0, A>S 0, A>A 0, A>G 3")),
        (vec!["SAG".into()], Count::ZeroCostCycle)
    );
    assert_eq!(
        listed(&graph::<u32>("S>A 0, A>A 0, S>G 3")),
        (vec!["SG".into()], Count::Exactly(1))
    );
}

#[test]
fn optimal_paths_may_end_in_free_edges() {
    assert_eq!(
        listed(&graph::<u32>("S>G 2, S>A 2, A>B 0, B>G 0")),
        (vec!["SG".into(), "SABG".into()], Count::Exactly(2))
    );
}

#[test]
fn float_paths_tie_despite_rounding() {
    assert_eq!(listed(&graph::<f64>("S>A 0.1, A>G 0.2, S>G 0.3")).1, Count::Exactly(2));
}

#[test]
fn the_count_does_not_wrap() {
    let counts = [
        (3, Count::Exactly(6)),
        (10, Count::Exactly(48_620)),
        (35, Count::Exactly(28_453_041_475_240_576_740)),
        (67, Count::TooMany),
    ];
    for (side, count) in counts {
        for grid in Open::corner_to_corner(side) {
            let best = all_optimal(&grid).unwrap();
            assert_eq!((best.count(), best.states().len() as u32), (count, side * side));
            assert_eq!(best.iter().take(6).count(), 6);
        }
    }
}
