//! Drives the engines under limits: the one-line calls, the solver, and searches that can pause.

pub(crate) mod calls;
pub(crate) mod engines;
pub(crate) mod paused;
pub(crate) mod plan;
pub(crate) mod progress;
pub(crate) mod run;
pub(crate) mod settings;
pub(crate) mod solver;
pub(crate) mod strategy;
mod threads;
mod unfolding;
pub(crate) mod verdict;
mod watchers;
