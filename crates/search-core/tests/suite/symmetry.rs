//! States that `Eq` merges with their mirror images.

use crate::graph::solvers;
use search_core::{Count, Solution, StateSpace, all_optimal, check, from_fn};
use std::hash::{Hash, Hasher};

/// A cell of a field whose left and right halves are alike.
#[derive(Clone, Copy, Debug, Eq)]
struct Mirrored(i32, i32);

impl PartialEq for Mirrored {
    fn eq(&self, other: &Self) -> bool {
        (self.0.abs(), self.1) == (other.0.abs(), other.1)
    }
}

impl Hash for Mirrored {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.0.abs(), self.1).hash(hasher);
    }
}

fn field() -> impl StateSpace<State = Mirrored, Action = i32, Cost = u32> {
    let moves = |&Mirrored(x, y): &Mirrored| {
        [-1, 1].map(|dx| (dx, Mirrored(x + dx, y + 1))).into_iter().filter(|(_, to)| to.1 <= 6)
    };
    from_fn([Mirrored(0, 0)], moves, |at| (at.0.abs(), at.1) == (2, 6))
}

fn assert_playable(solution: &Solution<Mirrored, i32, u32>) {
    for (pair, dx) in solution.states.windows(2).zip(&solution.actions) {
        assert_eq!(pair[0].0 + dx, pair[1].0, "{solution:?}");
    }
}

#[test]
fn every_solution_can_be_played() {
    check(&field()).assert_sound();
    for (_, mut solver) in solvers() {
        assert_playable(solver.solve(&field()).solution().unwrap());
    }
    let best = all_optimal(field()).unwrap();
    let listed: Vec<_> = best.iter().inspect(assert_playable).map(|found| found.actions).collect();
    assert_eq!(best.count(), Count::Exactly(30));
    assert_eq!(listed.iter().collect::<std::collections::HashSet<_>>().len(), 30);
}
