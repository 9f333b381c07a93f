//! What the scoreboard measures against, and on: `pathfinding`, hand-written solvers, seeded inputs.

pub mod by_hand;
pub mod inputs;
pub mod peer;
