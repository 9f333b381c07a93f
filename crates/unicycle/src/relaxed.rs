//! The heuristic: the greater of the times in two simpler puzzles, one with no colours and one with
//! no walls.

use crate::divisor::Divisor;
use crate::{Rider, Rules, Unicycle};
use search_core::{Budget, Dense, StateSpace, Stop};
use search_grid::{Direction, Pos};

/// With no more rows plus columns than this, and few colours, the search is over before a table would pay.
const SMALL_BOARD: usize = 10;

pub(crate) fn heuristic(
    puzzle: &Unicycle,
    budget: &Budget,
) -> Result<impl Fn(&Rider) -> Option<u32>, Stop> {
    let Rules { colors, move_cost, turn_cost } = puzzle.rules;
    // A ride strays from the quickest route only to get the colour right, so the table need be exact
    // only up to this margin beyond the time from the start.
    let margin = move_cost.saturating_mul(colors / 2).saturating_add(turn_cost);
    let size = puzzle.size();
    let is_worth_it = size.rows + size.cols > SMALL_BOARD || colors > Rules::default().colors;
    let times =
        is_worth_it.then(|| budget.distances(Colorless(puzzle), Some(margin))).transpose()?;
    let (target, by_colors) = (puzzle.target(), Divisor::new(colors));
    Ok(
        #[inline(always)]
        move |&rider: &Rider| {
            let state = rider.cell() * 2 + rider.wheel() % 2;
            let colorless = match &times {
                Some(times) => times.lower_bound(&state)?,
                None => 0,
            };
            Some(colorless.max(without_walls(
                puzzle.rules,
                by_colors,
                rider,
                puzzle.position(rider),
                target,
            )?))
        },
    )
}

/// A lower bound on the time that the ride would take on an endless board with no walls.
#[inline(always)]
fn without_walls(
    rules: Rules,
    by_colors: Divisor,
    rider: Rider,
    at: Pos,
    target: Pos,
) -> Option<u32> {
    let (colors, direct) = (rules.colors, at.manhattan(target));
    // A detour adds an even number of cells, and the whole ride must bring the first colour down.
    let short = colors - 1 - by_colors.divide(rider.color() + direct + colors - 1).1;
    let extra = short + short % 2 * colors;
    if colors % 2 == 0 && extra % 2 == 1 {
        return None;
    }
    let (down, across) =
        (i32::from(target.row) - i32::from(at.row), i32::from(target.col) - i32::from(at.col));
    let ahead = [-down, across, down, -across][rider.wheel() as usize % 4];
    // It takes two turns to come back the other way, and one to reach a target off to the side.
    let turns = (2 * u64::from((extra > 0) | (ahead < 0))).max(u64::from(ahead != direct as i32));
    let time =
        u64::from(direct + extra) * u64::from(rules.move_cost) + turns * u64::from(rules.turn_cost);
    Some(time.min(u32::MAX.into()) as u32)
}

/// The puzzle with no colours, for a rider who may also go backward. That rider has an axis in
/// place of a heading, which halves the table; and every move can be undone, so a search outward
/// from the target gives the times toward it.
///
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
        let heading = Direction::from_turns(axis as usize);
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
