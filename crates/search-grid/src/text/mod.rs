//! Bytes to lines, lines to boards, and what to say when that fails.

mod diagnose;
pub(crate) mod error;
pub(crate) mod format;
pub(crate) mod line;
pub(crate) mod lines;
mod read;
pub(crate) mod symbols;
