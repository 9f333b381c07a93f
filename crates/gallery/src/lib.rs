//! Three example puzzles. Each is one file, with its rules, reader and drawing, on the public API.

pub mod octile;
pub mod sokoban;
pub mod tiles;
