//! Curling 2.0 (POJ 3009, AOJ 1144): throw a stone across the ice to the goal.
//!
//! A throw goes up, down, left or right, but not toward a block that the stone touches. The stone
//! slides until it reaches the goal and wins, leaves the board and loses, or hits a block: then it
//! stops just short, and the block vanishes.
//!
//! ```
//! use curling::{Curling, Direction::Right};
//!
//! let puzzle: Curling = "4 1\n2 0 1 3".parse()?;
//! let outcome = search_core::astar(&puzzle);
//! assert_eq!(outcome.solution().unwrap().actions, [Right, Right]);
//! # Ok::<(), search_grid::ReadError>(())
//! ```
//!
//! # The model
//!
//! A state is where the stone rests and which blocks it has broken. Every throw but the winning one
//! breaks exactly one block, so that list also counts the throws, and no state can recur. Two routes
//! seldom break the same blocks, so the engines do not look for duplicates. A throw costs 1, and
//! `n` throws reach at most 4ⁿ states.
//!
//! The heuristic is the exact number of throws on a relaxed board, where each block may stand or be
//! gone as suits the thrower. Every real throw is legal there, so it never overestimates.

mod lanes;
mod relaxed;

pub use search_grid::Direction;

use lanes::Lanes;
use relaxed::Throws;
use search_core::{Budget, Duplicates, StateSpace, Stop};
use search_grid::{Board, Format, Header, Pos, ReadError, Size};
use smallvec::SmallVec;

/// The judge's format: `width height`, then rows of 0 ice, 1 block, 2 start and 3 goal.
pub const FORMAT: Format =
    Format::new(Header::WidthHeight, "0123", '2', '3').unlike("unicycle", ".#ST");

/// The judge's limit on throws.
pub const MAX_THROWS: u32 = 10;

/// A game under the judge's limit allocates nothing for its states.
const INLINE: usize = MAX_THROWS as usize;

/// A board and its limit on throws.
#[derive(Clone, Debug)]
pub struct Curling {
    size: Size,
    rows: Lanes,
    cols: Lanes,
    start: Pos,
    goal: Pos,
    max_throws: u32,
}

/// The stone at rest, and what it has done to the board.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Stone {
    at: Pos,
    broken: SmallVec<[Pos; INLINE]>,
}

impl Stone {
    /// Where it rests.
    pub fn at(&self) -> Pos {
        self.at
    }

    /// The blocks that it has broken, in order.
    pub fn broken(&self) -> &[Pos] {
        &self.broken
    }
}

impl Clone for Stone {
    /// The derived clone would copy the list an item at a time.
    #[inline]
    fn clone(&self) -> Self {
        Self { at: self.at, broken: SmallVec::from_slice(&self.broken) }
    }
}

impl Curling {
    /// The puzzle on a board read by [`FORMAT`]. If it needs more than `max_throws` throws, it is
    /// unsolvable.
    pub fn new(board: &Board, max_throws: u32) -> Self {
        let (rows, cols) = Lanes::rows_and_columns(&board.cells, b'1');
        Self {
            size: board.cells.size(),
            rows,
            cols,
            start: board.start,
            goal: board.goal,
            max_throws,
        }
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The goal.
    pub fn goal(&self) -> Pos {
        self.goal
    }

    /// Whether a block stands at `pos` before the first throw.
    pub fn has_block(&self, pos: Pos) -> bool {
        self.rows.get(pos.row, pos.col)
    }

    /// What a throw would meet, the goal or a block, with the cell just before it.
    #[inline(always)]
    fn throw(&self, stone: &Stone, direction: Direction) -> Option<(Pos, Pos)> {
        let vertical = matches!(direction, Direction::Up | Direction::Down);
        let forward = matches!(direction, Direction::Right | Direction::Down);
        // Seen as a lane and a place along it, a column is just like a row.
        let turn = |pos: Pos| if vertical { Pos { row: pos.col, col: pos.row } } else { pos };
        let lanes = if vertical { &self.cols } else { &self.rows };
        let from = turn(stone.at);
        let gone = stone.broken.iter().map(|&block| turn(block));
        let col = lanes.next_stop(from, forward, gone, turn(self.goal))?;
        let before = if forward { col - 1 } else { col + 1 };
        Some((turn(Pos { col, ..from }), turn(Pos { col: before, ..from })))
    }
}

/// The first board in the text, under the judge's limit.
impl std::str::FromStr for Curling {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(Self::new(&FORMAT.parse(text)?, MAX_THROWS))
    }
}

impl StateSpace for Curling {
    type State = Stone;
    type Action = Direction;
    type Cost = u32;

    fn starts(&self) -> impl IntoIterator<Item = Stone> {
        [Stone { at: self.start, broken: SmallVec::new() }]
    }

    #[inline(always)]
    fn successors(&self, stone: &Stone, mut emit: impl FnMut(Direction, Stone)) {
        let throws_left = self.max_throws as usize - stone.broken.len();
        if throws_left == 0 || stone.at == self.goal {
            return;
        }
        for direction in Direction::ALL {
            let Some((met, before)) = self.throw(stone, direction) else { continue };
            let wins = met == self.goal;
            // The last throw is worth making only if it wins.
            if wins || (before != stone.at && throws_left > 1) {
                let mut next = stone.clone();
                next.at = if wins { met } else { before };
                if !wins {
                    next.broken.push(met);
                }
                emit(direction, next);
            }
        }
    }

    #[inline]
    fn is_goal(&self, stone: &Stone) -> bool {
        stone.at == self.goal
    }

    fn prepare(&self, budget: &Budget) -> Result<impl Fn(&Stone) -> Option<u32>, Stop> {
        let throws = Throws::to_goal(self, budget)?;
        Ok(move |stone: &Stone| {
            let needed = if stone.at == self.goal { 0 } else { throws.from(stone.at)? };
            (needed <= self.max_throws - stone.broken.len() as u32).then_some(needed)
        })
    }

    fn duplicates(&self) -> Duplicates {
        Duplicates::Ignore
    }

    #[inline]
    fn heap_bytes(&self, stone: &Stone) -> usize {
        if stone.broken.spilled() { stone.broken.capacity() * size_of::<Pos>() } else { 0 }
    }
}
