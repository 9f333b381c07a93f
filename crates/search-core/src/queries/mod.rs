//! Questions beyond one path. They run on the best-first loop, and always keep a table.

pub(crate) mod distances;
mod explored;
pub(crate) mod optimal;
pub(crate) mod solutions;
