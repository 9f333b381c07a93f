//! Runs the Rust examples in the README and the docs. The guides' are in `examples/`.

#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
#[doc = include_str!("../../docs/library.md")]
#[doc = include_str!("../../docs/strategies.md")]
#[doc = include_str!("../../docs/from-pathfinding.md")]
struct Docs;
