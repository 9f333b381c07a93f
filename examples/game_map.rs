//! Units find their way over a game's map, a few expansions in each frame.
//!
//! A state is a cell. A step costs what the ground that it enters does, and a road, at 1, is the
//! cheapest, so the Manhattan distance never overestimates.

use search_core::{Backward, Dense, Search, Solver, StateSpace, Strategy};
use std::rc::Rc;

/// `=` is road, `.` grass, `f` forest, `s` swamp and `~` water.
const MAP: &str = "\
=======.
.ff~~f=.
.fs~~s=.
..s...=.";

pub type Cell = (i32, i32);

pub struct Map(Vec<Vec<u8>>);

impl Map {
    pub fn new(text: &str) -> Rc<Self> {
        let cost = |ground| match ground {
            '=' => 1,
            '.' => 2,
            'f' => 4,
            's' => 7,
            _ => 0,
        };
        Rc::new(Self(text.lines().map(|line| line.chars().map(cost).collect()).collect()))
    }

    /// What it costs to enter a cell, unless that is water or off the map.
    fn cost(&self, (row, col): Cell) -> Option<u32> {
        let cost = *self.0.get(row as usize)?.get(col as usize)?;
        (cost > 0).then_some(cost.into())
    }
}

pub struct Trip {
    pub map: Rc<Map>,
    pub from: Cell,
    pub to: Cell,
}

impl StateSpace for Trip {
    type State = Cell;
    /// What the step costs.
    type Action = u32;
    type Cost = u32;

    fn starts(&self) -> impl IntoIterator<Item = Cell> {
        [self.from]
    }

    fn successors(&self, &(row, col): &Cell, mut emit: impl FnMut(u32, Cell)) {
        for next in [(row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)] {
            if let Some(cost) = self.map.cost(next) {
                emit(cost, next);
            }
        }
    }

    fn is_goal(&self, &cell: &Cell) -> bool {
        cell == self.to
    }

    fn cost(&self, _: &Cell, &cost: &u32, _: &Cell) -> u32 {
        cost
    }

    fn heuristic(&self, &(row, col): &Cell) -> Option<u32> {
        Some(row.abs_diff(self.to.0) + col.abs_diff(self.to.1))
    }

    // Optional: with this, the search uses an array in place of a hash table.
    fn dense(&self) -> Option<Dense<impl Fn(&Cell) -> usize>> {
        Some(Dense::over((self.map.0.len(), self.map.0[0].len())))
    }

    // Optional: with this, the search can be bidirectional.
    fn backward(&self) -> Option<impl Backward<Cell, u32>> {
        Some(WayBack(self))
    }
}

struct WayBack<'a>(&'a Trip);

impl Backward<Cell, u32> for WayBack<'_> {
    fn goals(&self) -> impl IntoIterator<Item = Cell> {
        [self.0.to]
    }

    /// Every step into a cell costs the same, whichever neighbour it leaves.
    fn predecessors(&self, cell: &Cell, mut emit: impl FnMut(Cell, u32)) {
        if let Some(cost) = self.0.map.cost(*cell) {
            self.0.successors(cell, |_, neighbor| emit(neighbor, cost));
        }
    }
}

struct Unit {
    route: Search<'static, Cell, u32, u32>,
}

/// Runs frames until every unit has its route, and returns the costs.
fn march(map: &Rc<Map>, starts: &[Cell], to: Cell) -> Vec<Option<u32>> {
    let solver = Solver::new(Strategy::AStar);
    let unit = |&from| Unit { route: solver.start(Trip { map: Rc::clone(map), from, to }) };
    let mut units: Vec<Unit> = starts.iter().map(unit).collect();
    while units.iter().any(|unit| unit.route.outcome().is_none()) {
        for unit in &mut units {
            unit.route.advance(5);
        }
    }
    units.into_iter().map(|unit| unit.route.finish().cost()).collect()
}

fn main() {
    println!("{:?}", march(&Map::new(MAP), &[(0, 0), (3, 0)], (3, 6)));
}

#[test]
fn the_road_beats_the_swamp() {
    // From the bottom left, the long way by the road costs 14, and the short way 16.
    assert_eq!(march(&Map::new(MAP), &[(0, 0), (3, 0)], (3, 6)), [Some(9), Some(14)]);
}
