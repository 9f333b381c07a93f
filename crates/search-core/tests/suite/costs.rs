//! Every kind of cost, through every engine and store.

use crate::graph::*;
use search_core::{Cost, ExactCost, Stop, all_optimal, distances};
use std::time::Duration;

/// A graph whose cheapest route, S B A G, is neither the shortest nor the first to reach A.
fn detour<C: Cost>(cost: impl Fn(u8) -> C) {
    let graph =
        graph::<u8>("S>A 4, S>B 1, B>A 1, A>G 5, S>G 9").with_estimate('B', 5).scaled(&cost);
    for (strategy, outcome) in graph.solve_every_way(None) {
        let expected =
            cost(if strategy.guarantee() == search_core::Guarantee::LeastCost { 7 } else { 9 });
        assert_eq!(outcome.cost(), Some(expected), "{strategy}");
    }
    assert!(
        graph.solve_every_way(Some(cost(6))).iter().all(|(_, outcome)| outcome.cost().is_none())
    );
    for graph in graph.hashed_and_dense() {
        assert_eq!(distances(&graph).farthest(), Some((node('G'), cost(7))));
        assert_eq!(all_optimal(&graph).unwrap().iter().count(), 1);
        search_core::check(&graph).assert_sound();
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Unranked(u16);

impl ExactCost for Unranked {
    const ZERO: Self = Self(0);
    const ONE: Self = Self(1);
    const MAX: Self = Self(u16::MAX);

    fn checked_add(self, other: Self) -> Option<Self> {
        self.0.checked_add(other.0).map(Self)
    }
}

#[test]
fn costs_may_be_of_many_types() {
    detour(i32::from);
    detour(|cost| u128::from(cost) << 100);
    detour(|cost| Duration::from_millis(cost.into()));
    detour(|cost| (0_u8, u32::from(cost)));
    detour(|cost| Unranked(cost.into()));
}

#[test]
fn tuples_are_compared_in_order() {
    // Tens are pushes, and units are steps.
    let graph = graph::<u8>("S>G 20, S>A 19, A>G 9, S>B 19, B>G 8")
        .scaled(|cost| (cost / 10, u32::from(cost % 10)));
    for (strategy, outcome) in graph.solve_every_way(None) {
        assert!(
            outcome.cost() == Some((1, 17))
                || strategy.guarantee() != search_core::Guarantee::LeastCost,
            "{strategy}"
        );
    }
}

#[test]
fn a_signed_cost_may_not_be_negative_or_wrap() {
    for (edges, reason) in
        [("S>A -1, A>G 1", Stop::InvalidCost), ("S>A 100, A>G 100", Stop::Overflow)]
    {
        for (strategy, outcome) in graph::<i8>(edges).solve_every_way(None) {
            assert_eq!(outcome.stopped(), Some(reason), "{strategy}");
        }
    }
}

#[test]
fn an_overflow_in_a_later_part_is_not_taken_for_a_dear_path() {
    let graph =
        graph::<u16>("S>A 200, A>G 100, S>G 1280").scaled(|cost| ((cost >> 8) as u8, cost as u8));
    for (strategy, outcome) in graph.solve_every_way(None) {
        assert!(
            outcome.stopped() == Some(Stop::Overflow)
                || strategy.guarantee() != search_core::Guarantee::LeastCost,
            "{strategy}"
        );
    }
}
