//! The patterns that walls are laid in.

use search_grid::{Direction, Grid, Pos, Size};
use std::ops::Range;

/// A pattern of walls. Each leaves all its open cells connected.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
#[non_exhaustive]
pub enum Shape {
    /// No walls but those that are scattered at random
    Scattered,
    /// Corridors with one way between any two places
    Maze,
    /// Rooms with doors between them
    Rooms,
    /// One long corridor that winds to and fro
    Serpentine,
}

/// Gives a random number below its argument.
type Below<'a> = &'a mut dyn FnMut(usize) -> usize;

impl Shape {
    /// Which cells are walls.
    pub(super) fn walls(self, size: Size, below: Below) -> Grid<bool> {
        match self {
            Self::Scattered => Grid::from_fn(size, |_| false),
            Self::Maze => maze(size, below),
            Self::Rooms => rooms(size, below),
            Self::Serpentine => serpentine(size, below),
        }
    }
}

/// Digs two cells at a time, and backs up at each dead end.
fn maze(size: Size, below: Below) -> Grid<bool> {
    let mut walls = Grid::from_fn(size, |pos| pos != Pos::new(0, 0));
    let mut trail = vec![Pos::new(0, 0)];
    while let Some(&at) = trail.last() {
        let beyond = |(way, gap): (Direction, Pos)| {
            Some((gap, walls.step(gap, way).filter(|&room| walls[room])?))
        };
        let ways: Vec<(Pos, Pos)> = walls.neighbors(at).filter_map(beyond).collect();
        if ways.is_empty() {
            trail.pop();
            continue;
        }
        let (gap, room) = ways[below(ways.len())];
        (walls[gap], walls[room]) = (false, false);
        trail.push(room);
    }
    walls
}

/// Halves each space by a wall with a door in it, until the spaces are small. Walls stand on odd rows
/// and columns, and doors on even ones, so no later wall can block a door.
fn rooms(size: Size, below: Below) -> Grid<bool> {
    let widest = (size.rows.max(size.cols) / 3).clamp(3, 24);
    let mut walls = Grid::from_fn(size, |_| false);
    let mut spaces: Vec<[Range<usize>; 2]> = vec![[0..size.rows, 0..size.cols]];
    while let Some(space) = spaces.pop() {
        let axis = usize::from(space[1].len() > space[0].len());
        let (long, short) = (space[axis].clone(), space[1 - axis].clone());
        if long.len() <= widest {
            continue;
        }
        let wall = long.start + (long.len() / 4 + below(long.len() / 2)) / 2 * 2 + 1;
        let door = short.start + below(short.len()) / 2 * 2;
        for at in short.filter(|&at| at != door) {
            walls[if axis == 0 { Pos::new(wall, at) } else { Pos::new(at, wall) }] = true;
        }
        for part in [long.start..wall, wall + 1..long.end] {
            let mut half = space.clone();
            half[axis] = part;
            spaces.extend((!half[axis].is_empty()).then_some(half));
        }
    }
    walls
}

/// Parallel walls, each with a gap at the other end from the last. They run along the rows, along the
/// columns, or diagonally, which makes a staircase with a turn at every step.
fn serpentine(size: Size, below: Below) -> Grid<bool> {
    let slant = below(3);
    Grid::from_fn(size, |pos| {
        let (row, col) = (usize::from(pos.row), usize::from(pos.col));
        let (top, bottom, left, right) =
            (row == 0, row == size.rows - 1, col == 0, col == size.cols - 1);
        let (line, period, ends) = match slant {
            0 => (row, 2, [right, left]),
            1 => (col, 2, [bottom, top]),
            _ => (row + col, 3, [top || right, bottom || left]),
        };
        line % period == period - 1 && !ends[line / period % 2]
    })
}
