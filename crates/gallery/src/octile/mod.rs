//! Pathfinding on Moving AI maps: eight neighbours, and no cutting of corners.
//!
//! A state is a cell, numbered densely, so one array serves every query on a map. A step costs 1
//! or √2. The heuristic is the distance on an empty map, which obstacles can only lengthen. A shortest
//! route turns only at the corners of obstacles, so the search leaps from one of those to the next.

mod atlas;
mod command;
mod jump_points;
mod jumps;
mod map;
mod map_file;
mod rules;
mod scenario;
mod steps;
mod stops;

pub use command::Command;
pub use map::{Map, Query};
pub use steps::Step;
