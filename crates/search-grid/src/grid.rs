//! A rectangle of cells in one vector.

use crate::{Direction, Pos, Size};
use std::ops::{Index, IndexMut};

/// A rectangle of cells, indexed by [`Pos`]. Indexing outside it panics; it never wraps a row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid of `cells` in reading order.
    ///
    /// # Panics
    /// If they do not fill `size` exactly.
    pub fn new(size: Size, cells: Vec<T>) -> Self {
        assert_eq!(cells.len(), size.area(), "the cells do not fill the grid");
        Self { size, cells }
    }

    /// A grid with `cell(pos)` at each position.
    pub fn from_fn(size: Size, cell: impl FnMut(Pos) -> T) -> Self {
        let mut cells = Vec::with_capacity(size.area());
        cells.extend(size.positions().map(cell));
        Self { size, cells }
    }

    /// The grid of `change` applied to each cell.
    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { size: self.size, cells: self.cells.iter().map(change).collect() }
    }

    /// The first position, in reading order, that holds `cell`.
    pub fn find(&self, cell: &T) -> Option<Pos>
    where
        T: PartialEq,
    {
        self.cells.iter().position(|other| other == cell).map(|index| self.size.pos(index))
    }

    /// Its rows and columns.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The cells in reading order.
    #[inline]
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(self.size.cols.max(1))
    }

    /// The neighbour of `pos` in a direction, unless that is over an edge.
    #[inline]
    pub fn step(&self, pos: Pos, direction: Direction) -> Option<Pos> {
        self.size.offset(pos, direction.delta())
    }

    /// The neighbours of `pos` that are on the grid, clockwise from up.
    #[inline]
    pub fn neighbors(&self, pos: Pos) -> impl Iterator<Item = (Direction, Pos)> {
        Direction::ALL.into_iter().filter_map(move |way| Some((way, self.step(pos, way)?)))
    }

    #[inline]
    fn place(&self, pos: Pos) -> usize {
        assert!(usize::from(pos.col) < self.size.cols, "a position is outside the grid");
        self.size.index(pos)
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, pos: Pos) -> &T {
        &self.cells[self.place(pos)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        let place = self.place(pos);
        &mut self.cells[place]
    }
}
