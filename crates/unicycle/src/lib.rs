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
mod course;
mod divisor;
mod floor;
mod relaxed;
mod rider;

pub use course::{Rules, Unicycle};
pub use rider::{Move, Rider};

use search_core::{Backward, Budget, Dense, StateSpace, Stop};
use search_grid::{Direction, Format, Header, ReadError};

/// The judge's format: `rows columns`, then rows of `.` free, `#` blocked, `S` start and `T` target.
pub const FORMAT: Format =
    Format::new(Header::RowsColumns, ".#ST", 'S', 'T').unlike("curling", "0123");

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
