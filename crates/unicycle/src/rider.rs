//! A state, and the moves.

use search_grid::Direction;
use std::fmt;

/// What the rider can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Ride one cell.
    Forward,
    /// Turn anticlockwise on the spot.
    Left,
    /// Turn clockwise on the spot.
    Right,
}

/// `forward`, `left` or `right`.
impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(["forward", "left", "right"][*self as usize])
    }
}

/// The rider on a cell, which [`Unicycle::position`](crate::Unicycle::position) gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rider(u64);

impl Rider {
    /// `wheel` is four times the colour, plus the heading.
    #[inline(always)]
    pub(crate) fn new(cell: u32, wheel: u32) -> Self {
        Self(u64::from(cell) << 32 | u64::from(wheel))
    }

    #[inline(always)]
    pub(crate) fn cell(self) -> u32 {
        (self.0 >> 32) as u32
    }

    #[inline(always)]
    pub(crate) fn wheel(self) -> u32 {
        self.0 as u32
    }

    #[inline(always)]
    pub(crate) fn facing(self, heading: Direction) -> Self {
        Self(self.0 & !3 | heading as u64)
    }

    /// The way that the rider faces; north is up.
    #[inline(always)]
    pub fn heading(self) -> Direction {
        Direction::from_turns(self.0 as usize)
    }

    /// The colour on the ground, from 0.
    #[inline(always)]
    pub fn color(self) -> u32 {
        self.wheel() / 4
    }
}
