//! The sliding-tile puzzle, 3×3, 4×4 or 5×5.
//!
//! A state is the arrangement of the tiles, of which half can be reached. A move slides the blank one
//! cell and costs 1. That is too many states for a table, so IDA* only avoids undoing its last move.
//!
//! The plain heuristic sums each tile's distance from home, and a move brings just one tile one cell
//! nearer. For hard instances, [`Tables`] splits the tiles into groups, and sums the moves that the
//! tiles of each group need if they are alone on the board. A move slides a tile of just one group.

mod cases;
mod command;
mod geometry;
mod goal;
mod group;
mod reader;
mod rules;
mod tables;

pub use command::Command;
pub use geometry::Arrangement;
pub use goal::Goal;
pub use rules::Tiles;
pub use tables::Tables;
