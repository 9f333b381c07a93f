//! A maze in which a step costs 1 and a quarter turn 1,000. What is the least cost from `S`, facing
//! east, to `E`, and how many cells lie on any route of that cost?
//!
//! A state is a cell and a heading.

use search_core::{Dense, StateSpace};
use std::collections::HashSet;

const MAZE: &str = "\
#######
#.....#
#.###.#
#S###E#
#.###.#
#.....#
#######";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Walker {
    row: usize,
    col: usize,
    heading: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Step,
    Left,
    Right,
}

/// It must have a wall all round it.
pub struct Maze(Vec<Vec<char>>);

impl Maze {
    pub fn new(text: &str) -> Self {
        Self(text.lines().map(|line| line.chars().collect()).collect())
    }
}

impl StateSpace for Maze {
    type State = Walker;
    type Action = Move;
    type Cost = u32;

    fn starts(&self) -> impl IntoIterator<Item = Walker> {
        self.0.iter().enumerate().find_map(|(row, cells)| {
            Some(Walker { row, col: cells.iter().position(|&cell| cell == 'S')?, heading: 1 })
        })
    }

    fn successors(&self, &walker: &Walker, mut emit: impl FnMut(Move, Walker)) {
        let Walker { row, col, heading } = walker;
        let (row, col) = [(row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)][heading];
        if self.0[row][col] != '#' {
            emit(Move::Step, Walker { row, col, heading });
        }
        emit(Move::Left, Walker { heading: (heading + 3) % 4, ..walker });
        emit(Move::Right, Walker { heading: (heading + 1) % 4, ..walker });
    }

    fn is_goal(&self, walker: &Walker) -> bool {
        self.0[walker.row][walker.col] == 'E'
    }

    fn cost(&self, _: &Walker, action: &Move, _: &Walker) -> u32 {
        if *action == Move::Step { 1 } else { 1000 }
    }

    // Optional: with this, the search uses an array in place of a hash table.
    fn dense(&self) -> Option<Dense<impl Fn(&Walker) -> usize>> {
        let ranges = (self.0.len(), self.0[0].len(), 0..4);
        Some(Dense::by_parts(ranges, |walker: &Walker| (walker.row, walker.col, walker.heading)))
    }
}

/// The least cost, and the number of cells on routes of that cost.
fn best_routes(maze: &Maze) -> (Option<u32>, usize) {
    let best = search_core::all_optimal(maze).unwrap();
    let cells: HashSet<_> = best.states().iter().map(|walker| (walker.row, walker.col)).collect();
    (best.cost(), cells.len())
}

fn main() {
    let (cost, cells) = best_routes(&Maze::new(MAZE));
    println!("the least cost is {}, by way of {cells} cells", cost.unwrap());
}

#[test]
fn both_ways_round_are_best() {
    search_core::check(&Maze::new(MAZE)).assert_sound();
    assert_eq!(best_routes(&Maze::new(MAZE)), (Some(3008), 16));
}
