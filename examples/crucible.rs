//! Push a crucible across a city and lose the least heat. Each block loses its digit. The crucible
//! cannot turn back, and can go at most three blocks in a line.
//!
//! A state is a block, a heading, and how many blocks the crucible has come in that line. Every
//! block loses at least 1, so the Manhattan distance to the far corner never overestimates.

use search_core::{StateSpace, from_edges};

const CITY: &str = "\
111111
999991
999991";

const STEPS: [(i32, i32); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

/// The row, the column, the heading and the run.
pub type State = (i32, i32, u8, u8);

pub fn crucible(text: &str) -> impl StateSpace<State = State, Action = u32, Cost = u32> + use<> {
    let loss: Vec<Vec<u32>> =
        text.lines().map(|line| line.chars().map(|c| c.to_digit(10).unwrap()).collect()).collect();
    let (rows, cols) = (loss.len() as i32, loss[0].len() as i32);
    let moves = move |&(row, col, heading, run): &State| {
        let go = |way: u8| {
            let (row, col) = (row + STEPS[usize::from(way)].0, col + STEPS[usize::from(way)].1);
            let run = if way == heading { run + 1 } else { 1 };
            let is_legal = run <= 3 && (0..rows).contains(&row) && (0..cols).contains(&col);
            is_legal.then(|| ((row, col, way, run), loss[row as usize][col as usize]))
        };
        [go(heading), go((heading + 1) % 4), go((heading + 3) % 4)].into_iter().flatten()
    };
    let left = move |&(row, col, ..): &State| (rows - 1 - row + cols - 1 - col) as u32;
    from_edges([(0, 0, 1, 0)], moves, move |state| left(state) == 0)
        .with_heuristic(left)
        .with_ranges((rows, cols, 0..4, 0..=3))
}

fn main() {
    println!("{} heat lost", search_core::astar(&crucible(CITY)).cost().unwrap());
}

#[test]
fn the_cheap_street_is_too_long_to_follow() {
    search_core::check(&crucible(CITY)).assert_sound();
    // Three blocks of the street, down into a 9, on through another, and two more of the street.
    assert_eq!(search_core::astar(&crucible(CITY)).cost(), Some(3 + 9 + 9 + 2));
}
