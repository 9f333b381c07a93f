//! What kind of random cases to make.

use super::{Draft, Shape, Sizes};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use search_grid::{Board, Format, Grid, Size};
use std::ops::RangeInclusive;

/// What is asked of a random case, and the random numbers to make it with.
///
/// It uses its generator's raw output only, so a seed gives the same cases on every machine.
///
/// ```
/// use puzzle_cli::{Recipe, Shape, Sizes};
/// use search_grid::{Format, Header};
///
/// let mut recipe = Recipe::new(7, Sizes::new((5, 5), (9, 9)), Shape::Maze, 0.0..=0.0);
/// let board = recipe.board(&Format::new(Header::RowsColumns, ".#SG", 'S', 'G')).unwrap();
/// assert!(recipe.sizes.contains(board.cells.size()));
/// ```
pub struct Recipe {
    /// The sizes to choose from.
    pub sizes: Sizes,
    /// The pattern of walls.
    pub shape: Shape,
    /// The densities to choose from, within 0 to 1.
    pub densities: RangeInclusive<f64>,
    /// Whether cases with no solution will be thrown away, and so are not worth making on purpose.
    pub solvable: bool,
    rng: Pcg64Mcg,
}

impl Recipe {
    /// A recipe for cases that need not be solvable.
    pub fn new(seed: u64, sizes: Sizes, shape: Shape, densities: RangeInclusive<f64>) -> Self {
        Self { sizes, shape, densities, solvable: false, rng: Pcg64Mcg::seed_from_u64(seed) }
    }

    /// A random number below `count`.
    ///
    /// # Panics
    /// If `count` is zero.
    pub fn below(&mut self, count: usize) -> usize {
        (self.rng.next_u64() % count as u64) as usize
    }

    /// One of `items`, at random.
    ///
    /// # Panics
    /// If there are none.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// One of the [`sizes`](Self::sizes), at random.
    pub fn size(&mut self) -> Size {
        let Sizes { smallest, largest } = self.sizes;
        let mut side =
            |least, most| if least == most { least } else { least + self.below(most - least + 1) };
        Size { rows: side(smallest.rows, largest.rows), cols: side(smallest.cols, largest.cols) }
    }

    /// One of the [`densities`](Self::densities), at random.
    pub fn density(&mut self) -> f64 {
        let (least, most) = self.densities.clone().into_inner();
        if least == most { least } else { least + (most - least) * self.fraction() }
    }

    /// Which cells are blocked: the walls of the [`shape`](Self::shape), and more scattered at a
    /// [`density`](Self::density).
    pub fn walls(&mut self, size: Size) -> Grid<bool> {
        let shape = self.shape;
        let (walls, density) = (shape.walls(size, &mut |count| self.below(count)), self.density());
        walls.map(|&wall| (self.fraction() < density) | wall)
    }

    /// A board of [`walls`](Self::walls), unless the size that was chosen has only one cell. The start
    /// and the goal are at random, or at the two ends of a serpentine.
    pub fn board(&mut self, format: &Format) -> Option<Board> {
        let size = Some(self.size()).filter(|size| size.area() >= 2)?;
        let start = self.below(size.area());
        let goal = (start + 1 + self.below(size.area() - 1)) % size.area();
        let walls = self.walls(size);
        let mut ends = [start, goal].map(|cell| size.pos(cell));
        if self.shape != Shape::Scattered {
            // An end inside a wall could be cut off, or open a short cut.
            let mut open: Vec<_> = size.positions().filter(|&pos| !walls[pos]).collect();
            if open.len() >= 2 {
                ends = ends.map(|_| open.swap_remove(self.below(open.len())));
            } else {
                ends = [size.pos(0), size.pos(1)];
            }
        }
        let board = format.board(size, ends[0], ends[1], |pos| walls[pos]);
        let mut draft = Draft { format, board };
        if self.shape == Shape::Serpentine {
            draft.stretch();
        }
        Some(draft.board)
    }

    /// A random number from 0 up to 1.
    fn fraction(&mut self) -> f64 {
        (self.rng.next_u64() >> 11) as f64 / (1_u64 << 53) as f64
    }
}
