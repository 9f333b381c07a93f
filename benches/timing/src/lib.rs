//! What both scoreboards share: the timing and its table, and `pathfinding` on our models.

mod board;
pub mod peer;
mod unnumbered;

pub use board::{Row, Scoreboard, peak_memory};
pub use unnumbered::Unnumbered;
