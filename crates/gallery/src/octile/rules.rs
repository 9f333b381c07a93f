//! A route in single steps.

use super::jumps::Jumps;
use super::map::Query;
use super::steps::{STEPS, Step, distance, is_land};
use search_core::{Dense, Leaps, StateSpace};
use search_grid::Pos;

impl StateSpace for Query {
    type State = Pos;
    type Action = Step;
    type Cost = f64;

    fn starts(&self) -> impl IntoIterator<Item = Pos> {
        [self.start]
    }

    #[inline(always)]
    fn successors(&self, &from: &Pos, mut emit: impl FnMut(Step, Pos)) {
        let mut exits = self.map.exits[from];
        while exits != 0 {
            let step = exits.trailing_zeros() as u8;
            let (rows, cols) = STEPS[usize::from(step)];
            let (row, col) =
                (from.row.wrapping_add_signed(rows), from.col.wrapping_add_signed(cols));
            emit(Step(step), Pos { row, col });
            exits &= exits - 1;
        }
    }

    #[inline]
    fn is_goal(&self, &pos: &Pos) -> bool {
        // An obstacle has no way out or in, but it could be both the start and the goal.
        pos == self.goal && (is_land(self.map.terrain[pos]) || self.map.terrain[pos] == b'W')
    }

    #[inline]
    fn cost(&self, _: &Pos, step: &Step, _: &Pos) -> f64 {
        step.length()
    }

    #[inline]
    fn heuristic(&self, pos: &Pos) -> Option<f64> {
        Some(distance(*pos, self.goal))
    }

    fn leaps(&self) -> Option<impl Leaps<Pos, f64>> {
        Some(Jumps { query: self, points: &self.map.jump_points })
    }

    #[inline]
    fn dense(&self) -> Option<Dense<impl Fn(&Pos) -> usize>> {
        let size = self.map.exits.size();
        Some(Dense { count: size.area(), number: move |&pos: &Pos| size.index(pos) })
    }
}
