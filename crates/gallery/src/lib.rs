//! Three example puzzles. Each is a folder, with its rules, its speed-ups, its reader and its command,
//! on the public API.

pub mod octile;
pub mod sokoban;
pub mod tiles;
