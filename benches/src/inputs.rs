//! Seeded inputs, from the generators of the commands.

use gallery::octile::{Map, Query};
use gallery::sokoban::{self, Sokoban};
use gallery::tiles::Tiles;
use puzzle_cli::{Puzzle, Recipe, Shape, Sizes};
use search_grid::{Board, Format, Lines, Pos, Size};
use std::iter::repeat_with;

/// A shape of walls, and the least and the greatest density.
pub type Fill = (Shape, [f64; 2]);

/// Squares of one size.
pub fn square(side: usize) -> Sizes {
    Size { rows: side, cols: side }.into()
}

fn recipe(seed: usize, sizes: Sizes, (shape, [least, most]): Fill) -> Recipe {
    let mut recipe = Recipe::new(seed as u64, sizes, shape, least..=most);
    recipe.solvable = true;
    recipe
}

/// Boards with the start and the goal at random.
pub fn boards(format: &Format, count: usize, sizes: Sizes, fill: Fill) -> Vec<Board> {
    let mut recipe = recipe(count, sizes, fill);
    repeat_with(|| recipe.board(format)).flatten().take(count).collect()
}

/// A unicycle board of 1000×1000 with 20% walls, to be crossed from corner to corner.
pub fn big_unicycle() -> Board {
    let size = square(1000).largest;
    let walls = recipe(1, size.into(), (Shape::Scattered, [0.2; 2])).walls(size);
    let (start, goal) = (Pos::new(0, 0), size.last());
    let blocked = |pos: Pos| walls[pos] && pos.manhattan(start).min(pos.manhattan(goal)) > 3;
    unicycle::FORMAT.board(size, start, goal, blocked)
}

/// Solvable sliding-tile instances, as `tiles generate --density` shuffles them.
pub fn scrambles(count: usize, side: usize, density: f64) -> Vec<Vec<usize>> {
    let mut recipe = recipe(2, square(side), (Shape::Scattered, [density; 2]));
    (0..count).map(|_| Tiles::shuffle(&mut recipe).expect("the size is right")).collect()
}

/// Queries on a map of rooms, all of which are connected.
pub fn queries(count: usize, side: usize) -> Vec<Query> {
    let size = square(side).largest;
    let mut recipe = recipe(3, size.into(), (Shape::Rooms, [0.0; 2]));
    let walls = recipe.walls(size);
    let map = Map::new(walls.map(|&wall| if wall { b'@' } else { b'.' }));
    let cells: Vec<Pos> = size.positions().filter(|&pos| !walls[pos]).collect();
    let mut cell = || recipe.pick(&cells);
    (0..count).map(|_| Query { map: map.clone(), start: cell(), goal: cell() }).collect()
}

/// Solvable Sokoban levels of up to three boxes in a 7×7 room.
pub fn levels(count: usize) -> Vec<Sokoban> {
    let mut recipe = recipe(4, square(9), (Shape::Scattered, [0.2; 2]));
    let read = |text: String| {
        let level = sokoban::Command::default().read(&mut Lines::new(text.as_bytes()));
        level.expect("the level is well formed")
    };
    repeat_with(|| sokoban::Command::default().generate(&mut recipe))
        .flatten()
        .filter_map(read)
        .take(count)
        .collect()
}
