//! Sokoban, in the fewest steps of the player, pushes included.
//!
//! A state is the player's square and a bit for each square that holds a box; only squares inside
//! the walls are numbered. A step costs 1. Between two pushes a best solution takes a shortest walk,
//! so the search leaps from push to push.
//!
//! The heuristic is a lower bound on the pushes that would take each box, alone on the level, to a
//! goal of its own, plus the steps to reach the nearest box. A step pushes one box one square at most,
//! so that never overestimates. It also finds dead ends: a box that can get to no goal, a goal to which
//! no box can get, and a box off its goal that can never move again.

mod bound;
mod cases;
mod command;
mod level;
mod pushes;
mod reader;
mod rules;
mod squares;

pub use command::Command;
pub use level::{Layout, Sokoban};
