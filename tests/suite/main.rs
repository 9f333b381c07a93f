//! The commands, run as their users run them: from a shell, in the root of the repository.

mod bad_input;
mod compare;
mod docs;
mod gallery;
mod limits;
mod messy_input;
mod public;
mod readers;
mod shell;
mod solving;
mod streaming;
