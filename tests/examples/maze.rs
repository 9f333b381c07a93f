//! The program in `docs/new-puzzle.md`, with the strategy in `docs/new-strategy.md`.

include!(concat!(env!("OUT_DIR"), "/maze.rs"));
