//! Each kind of fault is caught, with its state and the moves that reach it.

use crate::graph::*;
use search_core::{Duplicates, Fault, FaultKind, check, check_up_to, from_fn};
use std::hash::{Hash, Hasher};

#[test]
fn an_overestimate_is_caught() {
    let report = check(&graph::<u32>("S>A 1, A>G 1, S>G 3").with_estimate('A', 9));
    let kind = FaultKind::Overestimate { estimate: 9, actual: 1 };
    assert_eq!(report.faults[0], Fault { kind, state: node('A'), actions: vec![0] });
    assert!(report.to_string().contains("it says 9, but a goal is 1 away"));
}

#[test]
#[should_panic = "claims a dead end, but a goal is 1 away"]
fn a_false_dead_end_is_caught() {
    let mut graph = graph::<u32>("S>A, A>G");
    graph.estimates[node('A')] = None;
    check(&graph).assert_sound();
}

#[test]
fn an_inconsistency_is_caught() {
    let report = check(&graph::<u32>("S>A 4, S>B 1, B>A 1, A>G 5").with_estimate('B', 5));
    let kind = FaultKind::Inconsistent { action: 2, before: 5, cost: 1, after: 0 };
    assert_eq!(report.faults, [Fault { kind, state: node('B'), actions: vec![1] }]);
}

#[test]
fn a_bad_numbering_is_caught() {
    let line = || from_fn([0], |&n| (n < 3).then_some(((), n + 1)), |_| false);
    let fault = |kind| [Fault { kind, state: 3, actions: vec![(); 3] }];
    assert_eq!(
        check(&line().with_dense(4, |n| n % 3)).faults,
        fault(FaultKind::NumberCollides { number: 0, other: 0 })
    );
    assert_eq!(
        check(&line().with_dense(3, |&n| n)).faults,
        fault(FaultKind::NumberOverruns { number: 3, count: 3 })
    );
}

#[test]
fn a_hash_that_disagrees_with_eq_is_caught() {
    #[derive(Clone, Debug, Eq)]
    struct Sloppy {
        at: u8,
        steps: u32,
    }
    impl PartialEq for Sloppy {
        fn eq(&self, other: &Self) -> bool {
            self.at == other.at
        }
    }
    impl Hash for Sloppy {
        fn hash<H: Hasher>(&self, hasher: &mut H) {
            (self.at, self.steps).hash(hasher);
        }
    }
    let ring = from_fn(
        [Sloppy { at: 0, steps: 0 }],
        |s| [((), Sloppy { at: (s.at + 1) % 3, steps: s.steps + 1 })],
        |_| false,
    );
    let fault = check_up_to(&ring, 9).faults.remove(0);
    assert!(matches!(
        fault.kind,
        FaultKind::HashDisagreesWithEq { other: Sloppy { steps: 0, .. } }
    ));
    assert_eq!(fault.state.steps, 3);
}

#[test]
fn successors_that_change_are_caught() {
    let calls = std::cell::Cell::new(0);
    let fickle = from_fn(
        [0],
        |&n| [((), if n == 1 { calls.replace(calls.get() + 1) % 2 } else { 1 })],
        |_| false,
    );
    assert_eq!(
        check(&fickle).faults,
        [Fault { kind: FaultKind::UnstableSuccessors, state: 1, actions: vec![()] }]
    );
}

#[test]
fn an_invalid_cost_is_caught() {
    for bad in ["-1", "NaN"] {
        let faults = check(&graph::<f64>(&format!("S>A, A>G {bad}"))).faults;
        assert!(matches!(
            faults[..],
            [Fault { kind: FaultKind::InvalidCost { action: Some(1), .. }, state: 0, .. }]
        ));
        let faults =
            check(&graph::<f64>("S>A, A>G").with_estimate('A', bad.parse().unwrap())).faults;
        assert!(matches!(
            faults[0],
            Fault { kind: FaultKind::InvalidCost { action: None, .. }, state: 0, .. }
        ));
    }
}

#[test]
fn a_partial_check_says_that_it_is() {
    let [grid, _] = Open::corner_to_corner(10);
    let (whole, part) = (check(&grid), check_up_to(&grid, 10));
    assert!(whole.complete && whole.states == 100 && whole.faults.is_empty());
    assert!(!part.complete && part.states == 10 && part.faults.is_empty());
    let endless = from_fn([0], |&n| [((), n + 1)], |_| false);
    assert_eq!(check(&endless).faults[0].kind, FaultKind::TooBig);
}

#[test]
fn an_inconsistent_heuristic_is_still_sound() {
    check(&graph::<u32>("S>A 4, S>B 1, B>A 1, A>G 5").with_estimate('B', 5)).assert_sound();
}

#[test]
fn a_ceiling_below_the_best_cost_is_caught() {
    let under = |ceiling| Graph { ceiling: Some(ceiling), ..graph::<u32>("S>A 2, A>G 3, S>G 9") };
    assert_eq!(check(&under(5)).faults, []);
    assert_eq!(check(&under(4)).faults[0].kind, FaultKind::CeilingTooLow { ceiling: 4, actual: 5 });
}

#[test]
fn a_cycle_is_caught_where_duplicates_are_ignored() {
    let ignoring = |edges| Graph { duplicates: Duplicates::Ignore, ..graph::<u32>(edges) };
    assert_eq!(check(&ignoring("S>A, S>B, A>B, B>G")).faults, []);
    let fault = check(&ignoring("S>A, A>B, B>C, C>B, C>D, D>G")).faults.remove(0);
    assert!(fault.kind == FaultKind::IgnoredCycle && "BC".contains(&names(&[fault.state])));
}

#[test]
fn equal_states_with_different_futures_are_caught() {
    /// `Eq` forgets the key.
    #[derive(Clone, Debug, Eq)]
    struct Walker(u8, bool);
    impl PartialEq for Walker {
        fn eq(&self, other: &Self) -> bool {
            self.0 == other.0
        }
    }
    impl Hash for Walker {
        fn hash<H: Hasher>(&self, hasher: &mut H) {
            self.0.hash(hasher);
        }
    }
    let moves = |walker: &Walker| match walker {
        Walker(0, false) => vec![("to the key", Walker(1, true))],
        Walker(0, true) => vec![("to the key", Walker(1, true)), ("out", Walker(2, true))],
        _ => vec![("back", Walker(0, true))],
    };
    let fault = check(&from_fn([Walker(0, false)], moves, |at| at.0 == 2)).faults.remove(0);
    assert!(matches!(fault.kind, FaultKind::EqualStatesDiffer { other: Walker(0, true) }));
}
