//! A map, a query on it, and single steps.

use super::jumps::{JumpPoints, Jumps};
use search_core::{Dense, Leaps, StateSpace};
use search_grid::{Grid, Pos};
use std::f64::consts::SQRT_2;
use std::{fmt, sync::Arc};

static COSTS: [f64; 2] = [1.0, SQRT_2];

/// Clockwise from north, so the odd ones are diagonal.
pub(super) static STEPS: [(i16, i16); 8] =
    [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];

/// A step toward one of the eight points of the compass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step(u8);

impl Step {
    #[inline]
    pub(super) fn length(self) -> f64 {
        COSTS[usize::from(self.0 % 2)]
    }
}

impl fmt::Display for Step {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(["N", "NE", "E", "SE", "S", "SW", "W", "NW"][usize::from(self.0)])
    }
}

/// A map, shared by its queries.
#[derive(Debug)]
pub struct Map {
    pub(super) terrain: Grid<u8>,
    /// A bit for each step that may be taken from a cell.
    pub(super) exits: Grid<u8>,
    jump_points: JumpPoints,
}

impl Map {
    /// A map of `.` and `G` ground, `S` swamp, `W` water, and anything else as an obstacle. Water
    /// can be entered only from water.
    pub fn new(terrain: Grid<u8>) -> Arc<Self> {
        let exits = Grid::from_fn(terrain.size(), |from| {
            let passable = |cell| is_land(cell) | ((cell == b'W') & (terrain[from] == b'W'));
            let open =
                |step| terrain.size().offset(from, step).is_some_and(|to| passable(terrain[to]));
            let around =
                STEPS.iter().rev().fold(0_u8, |bits, &step| bits << 1 | u8::from(open(step)));
            // A diagonal needs both of the straight steps beside it.
            let allowed = around & (0x55 | around.rotate_left(1) & around.rotate_right(1));
            if passable(terrain[from]) { allowed } else { 0 }
        });
        Arc::new(Self { jump_points: JumpPoints::new(&terrain, &exits), terrain, exits })
    }
}

#[inline]
pub(super) fn is_land(terrain: u8) -> bool {
    matches!(terrain, b'.' | b'G' | b'S')
}

/// The length of the shortest route on an empty map.
#[inline]
pub(super) fn distance(from: Pos, to: Pos) -> f64 {
    let (rows, cols) = (from.row.abs_diff(to.row), from.col.abs_diff(to.col));
    f64::from(rows.max(cols)) + (SQRT_2 - 1.0) * f64::from(rows.min(cols))
}

/// A route to find.
#[derive(Clone, Debug)]
pub struct Query {
    /// The map.
    pub map: Arc<Map>,
    /// A cell of it.
    pub start: Pos,
    /// Another, or the same.
    pub goal: Pos,
}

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
