//! Makes, writes and shrinks instances.

use super::{Arrangement, Tiles};
use puzzle_cli::{Recipe, Shape};
use search_core::StateSpace;

/// The moves in a shuffle of density 1, for each cell.
const MOVES_PER_CELL: f64 = 12.0;

impl Tiles {
    /// The tiles of an instance, row by row, after a random walk from the goal that never doubles back.
    /// One in eight has two tiles swapped, which makes it unsolvable, unless the recipe says otherwise.
    pub fn shuffle(recipe: &mut Recipe) -> Result<Vec<usize>, String> {
        let size = recipe.size();
        if size.rows != size.cols || !(3..=5).contains(&size.rows) {
            return Err("the size must be 3x3, 4x4 or 5x5".to_owned());
        }
        if recipe.shape != Shape::Scattered {
            return Err("tiles have no walls to give a shape to".to_owned());
        }
        let mut tiles = search_grid::Grid::new(size, (0..size.area()).collect());
        let (mut blank, mut last) = (size.pos(0), None);
        let moves = (recipe.density() * MOVES_PER_CELL * size.area() as f64).round() as usize;
        // The blank changes the colour of its square with each move, so half the walks need one more.
        for _ in 0..moves + recipe.below(2).min(moves) {
            let ways = tiles.neighbors(blank).map(|(_, to)| to).filter(|&to| Some(to) != last);
            let to = recipe.pick(&ways.collect::<Vec<_>>());
            (tiles[blank], tiles[to]) = (tiles[to], 0);
            last = Some(std::mem::replace(&mut blank, to));
        }
        let is_spoilt = !recipe.solvable && recipe.below(8) == 0;
        let swapped =
            |&tile: &usize| if is_spoilt && matches!(tile, 1 | 2) { 3 - tile } else { tile };
        Ok(tiles.cells().iter().map(swapped).collect())
    }

    pub(super) fn text(&self, state: Arrangement) -> String {
        line(self.geometry.size.positions().map(|pos| self.tile(state, pos)))
    }

    /// The instances in which a move, or the swap of a tile to its home, leaves the tiles nearer home.
    pub(super) fn simpler(&self) -> Vec<String> {
        let (geometry, size) = (self.geometry, self.geometry.size);
        let tiles: Vec<usize> =
            size.positions().map(|pos| geometry.tile(self.start, pos)).collect();
        let sent_home = (0..tiles.len()).map(|cell| {
            let mut tiles = tiles.clone();
            let home = tiles[cell];
            tiles.swap(cell, home);
            geometry.pack(tiles.into_iter().zip(0..))
        });
        let mut states: Vec<Arrangement> = sent_home.collect();
        self.successors(&self.start, |_, state| states.push(state));
        states.retain(|state| state.distance() < self.start.distance());
        states.into_iter().map(|state| self.text(state)).collect()
    }
}

pub(super) fn line(tiles: impl IntoIterator<Item = usize>) -> String {
    tiles.into_iter().map(|tile| tile.to_string()).collect::<Vec<_>>().join(" ") + "\n"
}
