//! What both scoreboards share: the timing and its table, and `pathfinding` on our models.

mod board;
pub mod peer;
mod withheld;

pub use board::{Row, Scoreboard, peak_memory};
pub use withheld::{Stepping, Unnumbered};
