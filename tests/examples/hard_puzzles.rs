//! The program in `docs/hard-puzzles.md`, which is all tests.

#[cfg(test)]
include!(concat!(env!("OUT_DIR"), "/hard_puzzles.rs"));

fn main() {}
