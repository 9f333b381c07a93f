//! The program in `docs/new-puzzle.md`.

include!(concat!(env!("OUT_DIR"), "/maze.rs"));
