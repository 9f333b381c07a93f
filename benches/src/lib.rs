//! What the scoreboard measures against, and on: hand-written solvers and seeded inputs.

pub mod by_hand;
pub mod inputs;
