//! A board in a [`Format`], and the changes that leave it a valid one.

use search_core::{distances, from_fn};
use search_grid::{Board, Format, Grid, Pos, Size};
use std::ops::Range;

#[derive(Clone, Copy)]
pub(crate) enum Mark {
    Start,
    Goal,
}

#[derive(Clone)]
pub(crate) struct Draft<'a> {
    pub format: &'a Format,
    pub board: Board,
}

impl<'a> Draft<'a> {
    pub fn parse(format: &'a Format, text: &str) -> Option<Self> {
        Some(Self { format, board: format.parse(text).ok()? })
    }

    pub fn text(&self) -> String {
        let mut text = Vec::new();
        self.format.write(&self.board, &mut text).expect("a vector takes all");
        String::from_utf8(text).expect("symbols are ASCII")
    }

    pub fn size(&self) -> Size {
        self.board.cells.size()
    }

    pub fn is_blocked(&self, pos: Pos) -> bool {
        !self.is_mark(pos) && self.board.cells[pos] != self.format.ground(false)
    }

    /// Blocks or clears a cell, unless the start or the goal is there.
    pub fn set_blocked(&mut self, pos: Pos, is_blocked: bool) {
        if !self.is_mark(pos) {
            self.board.cells[pos] = self.format.ground(is_blocked);
        }
    }

    /// Moves the start or the goal, unless the other is in the way.
    pub fn move_mark(&mut self, mark: Mark, to: Pos) {
        if !self.is_mark(to) {
            let Board { cells, start, goal } = &mut self.board;
            let from = std::mem::replace(if let Mark::Start = mark { start } else { goal }, to);
            (cells[to], cells[from]) = (cells[from], self.format.ground(false));
        }
    }

    /// Moves the goal as long a walk from the start as it can go, and then the start from the goal.
    pub fn stretch(&mut self) {
        self.move_mark(Mark::Goal, self.farthest_from(self.board.start));
        self.move_mark(Mark::Start, self.farthest_from(self.board.goal));
    }

    /// The boards that lack some rows, some columns or some obstacles, in that order.
    pub fn smaller(self) -> impl Iterator<Item = Self> {
        let size = self.size();
        let obstacles: Vec<Pos> = size.positions().filter(|&pos| self.is_blocked(pos)).collect();
        let cuts = spans(size.rows).map(|rows| (rows, 0..0));
        let cuts = cuts.chain(spans(size.cols).map(|cols| (0..0, cols)));
        let whole = self.clone();
        let cleared = spans(obstacles.len()).map(move |span| {
            let mut draft = whole.clone();
            obstacles[span].iter().for_each(|&pos| draft.set_blocked(pos, false));
            draft
        });
        cuts.filter_map(move |(rows, cols)| self.without(rows, cols)).chain(cleared)
    }

    /// The board without these rows and columns. A start or a goal in them moves to the nearest cell.
    fn without(&self, rows: Range<usize>, cols: Range<usize>) -> Option<Self> {
        let (Board { cells, start, goal }, old) = (&self.board, self.size());
        let size = Size { rows: old.rows - rows.len(), cols: old.cols - cols.len() };
        let (last_row, last_col) = (size.rows.checked_sub(1)?, size.cols.checked_sub(1)?);
        let new = |at: u16, cut: &Range<usize>| {
            usize::from(at) - usize::from(at).saturating_sub(cut.start).min(cut.len())
        };
        let old = |at: u16, cut: &Range<usize>| {
            usize::from(at) + if usize::from(at) < cut.start { 0 } else { cut.len() }
        };
        let mut kept =
            Grid::from_fn(size, |pos| cells[Pos::new(old(pos.row, &rows), old(pos.col, &cols))]);
        let [start, goal] = [start, goal].map(|&from| {
            let (row, col) = (new(from.row, &rows), new(from.col, &cols));
            let to = Pos::new(row.min(last_row), col.min(last_col));
            kept[to] = cells[from];
            to
        });
        (start != goal).then_some(Self { board: Board { cells: kept, start, goal }, ..*self })
    }

    fn is_mark(&self, pos: Pos) -> bool {
        pos == self.board.start || pos == self.board.goal
    }

    fn farthest_from(&self, from: Pos) -> Pos {
        let Size { rows, cols } = self.size();
        let steps =
            |&pos: &Pos| self.board.cells.neighbors(pos).filter(|&(_, to)| !self.is_blocked(to));
        let walk =
            from_fn([from], steps, |_| false).with_parts((rows, cols), |at| (at.row, at.col));
        distances(walk).farthest().map_or(from, |(pos, _)| pos)
    }
}

/// The parts of a list of `len` items to try leaving out: all of it, its halves, its quarters and so on,
/// down to each single item.
pub(crate) fn spans(len: usize) -> impl Iterator<Item = Range<usize>> {
    let halved = |&part: &usize| (part > 1).then(|| part.div_ceil(2));
    std::iter::successors(Some(len.max(1)), halved)
        .flat_map(move |part| (0..len).step_by(part).map(move |first| first..len.min(first + part)))
}
