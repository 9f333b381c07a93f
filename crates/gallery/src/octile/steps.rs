//! The eight steps, and the ground that they cross.

use search_grid::Pos;
use std::f64::consts::SQRT_2;
use std::fmt;

static COSTS: [f64; 2] = [1.0, SQRT_2];

/// Clockwise from north, so the odd ones are diagonal.
pub(super) static STEPS: [(i16, i16); 8] =
    [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];

/// A step toward one of the eight points of the compass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step(pub(super) u8);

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
