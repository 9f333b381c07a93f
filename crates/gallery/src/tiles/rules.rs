//! An instance, and its moves.

use super::geometry::{Arrangement, Geometry};
use super::goal::Goal;
use super::tables::Tables;
use search_core::{Backward, Budget, Duplicates, StateSpace, Stop, undoing};
use search_grid::{Direction, Pos};
use std::sync::Arc;

/// One instance.
#[derive(Clone, Debug)]
pub struct Tiles {
    pub(super) geometry: &'static Geometry,
    /// Like every state, it is as [`Goal::convert`] gives it.
    pub(super) start: Arrangement,
    goal: Goal,
    pub(super) solvable: bool,
    tables: Option<Arc<Tables>>,
}

impl Tiles {
    /// The instance with these tiles, row by row, if they are 0 to 8, 15 or 24 in some order.
    /// Its goal has the blank first.
    pub fn new(tiles: &[usize]) -> Option<Self> {
        Self::with_goal(tiles, Goal::BlankFirst)
    }

    /// As [`new`](Self::new), with a choice of goal.
    pub fn with_goal(tiles: &[usize], goal: Goal) -> Option<Self> {
        let geometry = Geometry::of(tiles.len())?;
        let is_shuffle = (0..tiles.len()).all(|tile| tiles.contains(&tile));
        let tiles = is_shuffle.then(|| goal.convert(tiles))?;
        let start = geometry.pack(tiles.iter().copied().zip(0..));
        // A move swaps two cells and shifts the blank, so the two parities change together.
        let inversions: usize =
            (0..tiles.len()).map(|at| tiles[..at].iter().filter(|&&t| t > tiles[at]).count()).sum();
        let solvable = inversions % 2 == geometry.apart(0, start.blank()) as usize % 2;
        Some(Self { geometry, start, goal, solvable, tables: None })
    }

    /// The tile at `pos`, as the user sees the board.
    pub(super) fn tile(&self, state: Arrangement, pos: Pos) -> usize {
        let size = self.geometry.size;
        let tile =
            self.geometry.tile(state, size.pos(self.goal.cell(size.index(pos), size.area())));
        self.goal.tile(tile, size.area())
    }

    /// Where the user sees the blank.
    pub(super) fn blank(&self, state: Arrangement) -> Pos {
        self.geometry.size.pos(self.goal.cell(state.blank(), self.geometry.size.area()))
    }

    /// Builds the tables for instances of this size. They take 32 MiB for 4×4, and 129 MiB for 5×5.
    pub fn build_tables(&self, budget: &Budget, threads: usize) -> Result<Tables, Stop> {
        Tables::new(self.geometry, budget, threads)
    }

    /// The same instance, with tables for its heuristic.
    ///
    /// # Panics
    /// If they are for another size.
    #[must_use]
    pub fn with_tables(&self, tables: Arc<Tables>) -> Self {
        assert_eq!(tables.geometry.size, self.geometry.size, "the tables are for another size");
        Self { tables: Some(tables), ..*self }
    }
}

impl StateSpace for Tiles {
    type State = Arrangement;
    /// The way that the blank moves.
    type Action = Direction;
    type Cost = u32;

    fn starts(&self) -> impl IntoIterator<Item = Arrangement> {
        [self.start]
    }

    #[inline(always)]
    fn successors(&self, &from: &Arrangement, mut emit: impl FnMut(Direction, Arrangement)) {
        // With the wrong parity no move leads anywhere, which every strategy then sees at once.
        for exit in if self.solvable { self.geometry.exits(from) } else { &[] } {
            emit(self.goal.way(exit.way), self.geometry.slide(from, exit));
        }
    }

    #[inline]
    fn is_goal(&self, state: &Arrangement) -> bool {
        state.distance() == 0
    }

    fn cheapest_move(&self) -> u32 {
        1
    }

    #[inline]
    fn heuristic(&self, state: &Arrangement) -> Option<u32> {
        Some(state.distance())
    }

    fn prepare(&self, _: &Budget) -> Result<impl Fn(&Arrangement) -> Option<u32>, Stop> {
        let tables = self.tables.as_deref().map(Tables::heuristic);
        Ok(
            #[inline(always)]
            move |&state: &Arrangement| match &tables {
                Some(tables) => Some(tables(state)),
                None => self.heuristic(&state),
            },
        )
    }

    /// The tables leave out the blank, which makes them inconsistent, so both ends go by distances.
    fn backward(&self) -> Option<impl Backward<Arrangement, u32>> {
        let (geometry, cells) = (self.geometry, 0..self.geometry.size.area());
        let steps_from = |start| cells.clone().map(|cell| geometry.apart(start, cell)).collect();
        let steps: Vec<Vec<u32>> = geometry.cells(self.start).map(steps_from).collect();
        let from_start = move |&state: &Arrangement| {
            geometry.cells(state).zip(&steps).map(|(cell, steps)| steps[cell]).sum()
        };
        let goal = geometry.pack(cells.zip(0..));
        Some(undoing(self, [goal]).with_consistent_heuristics(|state| state.distance(), from_start))
    }

    fn duplicates(&self) -> Duplicates {
        Duplicates::LastMove
    }

    /// The hardest instances are known to take 31 moves, 80, and no more than 208.
    fn ceiling(&self) -> Option<u32> {
        Some([31, 80, 208][self.geometry.size.rows - 3])
    }
}
