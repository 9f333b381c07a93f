//! The heuristic: times to the target for a rider with no colours, who may also ride backward.
//!
//! Such a rider has an axis in place of a heading, which halves the table, and every move can be
//! undone, so a search outward from the target gives the times toward it.

use crate::{Rider, Rules, Unicycle};
use search_core::{Budget, Dense, StateSpace, Stop};
use search_grid::Direction;

pub(crate) fn heuristic(
    puzzle: &Unicycle,
    budget: &Budget,
) -> Result<impl Fn(&Rider) -> Option<u32>, Stop> {
    let Rules { colors, move_cost, turn_cost } = puzzle.rules;
    // A ride strays from the quickest route only to get the colour right.
    let margin = move_cost.saturating_mul(colors).saturating_add(turn_cost);
    let times = budget.distances(Colorless(puzzle), Some(margin))?;
    Ok(move |rider: &Rider| {
        // On a wheel with an even number of colours, colour and square change in step for good.
        if colors % 2 == 0 && (rider.cell() ^ puzzle.target ^ rider.color()) % 2 == 1 {
            return None;
        }
        times.lower_bound(&(rider.cell() * 2 + rider.heading() as u32 % 2))
    })
}

/// A state is twice the cell, plus 1 if the rider's axis is east–west.
struct Colorless<'a>(&'a Unicycle);

impl StateSpace for Colorless<'_> {
    type State = u32;
    /// Its cost.
    type Action = u32;
    type Cost = u32;

    fn starts(&self) -> impl IntoIterator<Item = u32> {
        [self.0.target * 2, self.0.target * 2 + 1]
    }

    #[inline(always)]
    fn successors(&self, &state: &u32, mut emit: impl FnMut(u32, u32)) {
        let (Unicycle { floor, rules, .. }, axis) = (self.0, state % 2);
        emit(rules.turn_cost, state ^ 1);
        let heading = Direction::ALL[axis as usize];
        for heading in [heading, heading.opposite()] {
            let cell = floor.neighbor(state / 2, heading);
            if floor.is_open(cell) {
                emit(rules.move_cost, cell * 2 + axis);
            }
        }
    }

    #[inline(always)]
    fn is_goal(&self, &state: &u32) -> bool {
        state == self.0.start * 2
    }

    #[inline(always)]
    fn cost(&self, _: &u32, &cost: &u32, _: &u32) -> u32 {
        cost
    }

    #[inline(always)]
    fn dense(&self) -> Option<Dense<impl Fn(&u32) -> usize>> {
        Some(Dense { count: self.0.floor.cells() * 2, number: |&state: &u32| state as usize })
    }
}
