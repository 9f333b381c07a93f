//! A map, and a query on it.

use super::jump_points::JumpPoints;
use super::steps::{STEPS, is_land};
use search_grid::{Grid, Pos};
use std::sync::Arc;

/// A map, shared by its queries.
#[derive(Debug)]
pub struct Map {
    pub(super) terrain: Grid<u8>,
    /// A bit for each step that may be taken from a cell.
    pub(super) exits: Grid<u8>,
    pub(super) jump_points: JumpPoints,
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
