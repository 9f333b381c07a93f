//! The Monocycle (UVa 10047): ride to the target, and arrive with the wheel as it started.
//!
//! The rider starts facing north with the first of the wheel's colours on the ground. A cell
//! forward brings the next colour down; a quarter turn on the spot does not. The ride ends on the
//! target with the first colour down, facing any way.
//!
//! ```
//! use unicycle::{Move, Unicycle};
//!
//! let puzzle: Unicycle = "1 6\nS....T".parse()?;
//! let outcome = search_core::astar(&puzzle);
//! assert_eq!(outcome.cost(), Some(6));
//! assert_eq!(outcome.solution().unwrap().actions[..2], [Move::Right, Move::Forward]);
//! # Ok::<(), search_grid::ReadError>(())
//! ```
//!
//! # The model
//!
//! A state is a cell, a heading and a colour: the rest of the ride depends on nothing else. That
//! makes cells × 4 × colours states, and each has a number, so a search can keep them in an
//! array. Moves cost what the [`Rules`] say.
//!
//! The heuristic is the greater of the times in two simpler puzzles: one with no colours, from a
//! table, and one with no walls, from a formula. Every real ride is legal in both, so it never
//! overestimates. The table also shows at once that a target is walled off.

mod backward;
mod divisor;
mod floor;
mod relaxed;

use floor::Floor;
use search_core::{Backward, Budget, Dense, StateSpace, Stop};
use search_grid::{Board, Direction, Format, Header, Pos, ReadError, Size};
use std::fmt;

/// The judge's format: `rows columns`, then rows of `.` free, `#` blocked, `S` start and `T` target.
pub const FORMAT: Format =
    Format::new(Header::RowsColumns, ".#ST", 'S', 'T').unlike("curling", "0123");

/// The wheel and the clock. The default is the judge's: five colours, and a second for any move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// The colours on the wheel, from 1 to [`Rules::MAX_COLORS`].
    pub colors: u32,
    /// The seconds that a cell forward takes.
    pub move_cost: u32,
    /// The seconds that a quarter turn takes.
    pub turn_cost: u32,
}

impl Rules {
    /// The most colours that a state has room for.
    pub const MAX_COLORS: u32 = 1_000_000_000;
}

impl Default for Rules {
    fn default() -> Self {
        Self { colors: 5, move_cost: 1, turn_cost: 1 }
    }
}

/// What the rider can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Ride one cell.
    Forward,
    /// Turn anticlockwise on the spot.
    Left,
    /// Turn clockwise on the spot.
    Right,
}

/// `forward`, `left` or `right`.
impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(["forward", "left", "right"][*self as usize])
    }
}

/// The rider on a cell, which [`Unicycle::position`] gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rider(u64);

impl Rider {
    /// `wheel` is four times the colour, plus the heading.
    #[inline(always)]
    fn new(cell: u32, wheel: u32) -> Self {
        Self(u64::from(cell) << 32 | u64::from(wheel))
    }

    #[inline(always)]
    fn cell(self) -> u32 {
        (self.0 >> 32) as u32
    }

    #[inline(always)]
    fn wheel(self) -> u32 {
        self.0 as u32
    }

    #[inline(always)]
    fn facing(self, heading: Direction) -> Self {
        Self(self.0 & !3 | heading as u64)
    }

    /// The way that the rider faces; north is up.
    #[inline(always)]
    pub fn heading(self) -> Direction {
        Direction::from_turns(self.0 as usize)
    }

    /// The colour on the ground, from 0.
    #[inline(always)]
    pub fn color(self) -> u32 {
        self.wheel() / 4
    }
}

/// A board and its rules.
#[derive(Clone, Debug)]
pub struct Unicycle {
    floor: Floor,
    start: u32,
    target: u32,
    rules: Rules,
}

impl Unicycle {
    /// The puzzle on a board read by [`FORMAT`].
    ///
    /// # Panics
    /// If the number of colours is out of range.
    pub fn new(board: &Board, rules: Rules) -> Self {
        assert!((1..=Rules::MAX_COLORS).contains(&rules.colors), "the colours are out of range");
        let floor = Floor::new(&board.cells, b'#');
        Self { start: floor.cell(board.start), target: floor.cell(board.goal), floor, rules }
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.floor.size
    }

    /// The target.
    pub fn target(&self) -> Pos {
        self.floor.pos(self.target)
    }

    /// Whether the cell at `pos` is blocked.
    pub fn is_blocked(&self, pos: Pos) -> bool {
        !self.floor.is_open(self.floor.cell(pos))
    }

    /// Where a rider stands.
    pub fn position(&self, rider: Rider) -> Pos {
        self.floor.pos(rider.cell())
    }
}

/// The first board in the text, under the judge's rules.
impl std::str::FromStr for Unicycle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(Self::new(&FORMAT.parse(text)?, Rules::default()))
    }
}

impl StateSpace for Unicycle {
    type State = Rider;
    type Action = Move;
    type Cost = u32;

    fn starts(&self) -> impl IntoIterator<Item = Rider> {
        [Rider::new(self.start, 0).facing(Direction::Up)]
    }

    #[inline(always)]
    fn successors(&self, &rider: &Rider, mut emit: impl FnMut(Move, Rider)) {
        let heading = rider.heading();
        emit(Move::Left, rider.facing(heading.left()));
        emit(Move::Right, rider.facing(heading.right()));
        let ahead = self.floor.neighbor(rider.cell(), heading);
        if self.floor.is_open(ahead) {
            let wheel = rider.wheel() + 4;
            let wheel = wheel.min(wheel.wrapping_sub(4 * self.rules.colors));
            emit(Move::Forward, Rider::new(ahead, wheel));
        }
    }

    #[inline(always)]
    fn is_goal(&self, rider: &Rider) -> bool {
        rider.facing(Direction::Up) == Rider::new(self.target, 0)
    }

    #[inline(always)]
    fn cost(&self, _: &Rider, &action: &Move, _: &Rider) -> u32 {
        if action == Move::Forward { self.rules.move_cost } else { self.rules.turn_cost }
    }

    fn cheapest_move(&self) -> u32 {
        self.rules.move_cost.min(self.rules.turn_cost)
    }

    fn backward(&self) -> Option<impl Backward<Rider, u32>> {
        Some(backward::Rewind(self))
    }

    fn prepare(&self, budget: &Budget) -> Result<impl Fn(&Rider) -> Option<u32>, Stop> {
        relaxed::heuristic(self, budget)
    }

    #[inline(always)]
    fn dense(&self) -> Option<Dense<impl Fn(&Rider) -> usize>> {
        let per_cell = 4 * self.rules.colors as usize;
        let number = move |rider: &Rider| rider.cell() as usize * per_cell + rider.wheel() as usize;
        Some(Dense { count: self.floor.cells().checked_mul(per_cell)?, number })
    }
}
