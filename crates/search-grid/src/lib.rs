//! Grids, and reading them from text. Positions are always row, then column, from the top left.
//!
//! ```
//! use search_grid::{Direction, Format, Header, Pos};
//!
//! const MAZE: Format = Format::new(Header::RowsColumns, ".#SG", 'S', 'G');
//!
//! let board = MAZE.parse("2 3\nS#G\n...")?;
//! assert_eq!(board.goal, Pos::new(0, 2));
//! assert_eq!(board.cells.step(board.start, Direction::Up), None);
//! assert_eq!(board.cells.step(board.start, Direction::Right).map(|to| board.cells[to]), Some(b'#'));
//! # Ok::<(), search_grid::ReadError>(())
//! ```
//!
//! [`Format`] reads boards that have a size header, a start and a goal, and [`Symbols`] bare grids.
//! For any other layout, [`Lines`] gives decoded lines, and errors that point into them.

mod geometry;
mod grid;
mod text;

pub use geometry::{Direction, Pos, Size};
pub use grid::Grid;
pub use text::error::{Malformed, ReadError, printable};
pub use text::format::{Board, Format, Header};
pub use text::line::Line;
pub use text::lines::Lines;
pub use text::symbols::Symbols;
