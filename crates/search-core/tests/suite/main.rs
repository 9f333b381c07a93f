//! Every engine, over every store, on hand-made cases and against naive oracles.

mod checker;
mod comparison;
mod conformance;
mod floats;
mod graph;
mod limits;
mod oracle;
mod queries;
mod stores;
mod symmetry;
