//! Every engine, over every store, on hand-made cases and against naive oracles.

mod checker;
mod closures;
mod comparison;
mod conformance;
mod costs;
mod custom;
mod floats;
mod graph;
mod guarantees;
mod inexact;
mod limits;
mod numbering;
mod oracle;
mod pausing;
mod queries;
mod shortcuts;
mod simple;
mod stores;
mod symmetry;
