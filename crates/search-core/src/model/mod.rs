//! What the author of a puzzle writes, and the helpers for writing it.

pub(crate) mod arrangements;
pub(crate) mod backward;
pub(crate) mod closures;
pub(crate) mod cost;
mod floats;
mod heap;
pub(crate) mod leaping;
pub(crate) mod leaps;
pub(crate) mod numbering;
mod pieces;
pub(crate) mod ranges;
pub(crate) mod space;
pub(crate) mod total;
pub(crate) mod undoing;
