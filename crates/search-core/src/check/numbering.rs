//! Tests that a dense numbering gives each state a number of its own, below the count.

use super::graph::Finding;
use super::report::FaultKind;
use crate::StateSpace;
use std::collections::HashMap;

/// The first collision and the first overrun, each with its place among `states`.
pub(super) fn faults<'a, S: StateSpace<State: 'a>>(
    space: &S,
    states: impl Iterator<Item = &'a S::State> + Clone,
) -> [Finding<S>; 2] {
    // The largest count stands for too many to number.
    let Some(dense) = space.dense().filter(|dense| dense.count < usize::MAX) else {
        return [None, None];
    };
    let numbered = || states.clone().enumerate().map(|(at, s)| (at, s, (dense.number)(s)));
    let mut owners = HashMap::new();
    let collision = numbered().find_map(|(at, state, number)| {
        let other = owners.insert(number, state).filter(|&other| other != state)?;
        Some((at, FaultKind::NumberCollides { number, other: other.clone() }))
    });
    let overrun = numbered()
        .find(|&(.., number)| number >= dense.count)
        .map(|(at, _, number)| (at, FaultKind::NumberOverruns { number, count: dense.count }));
    [collision, overrun]
}
