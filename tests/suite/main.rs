//! The commands, run as their users run them: from a shell, in the root of the repository.

mod bad_input;
mod check;
mod compare;
mod completions;
mod contestants;
mod docs;
mod drafts;
mod gallery;
mod generate;
mod hard_cases;
mod limits;
mod long_games;
mod manual;
mod messy_input;
mod pipeline;
mod public;
mod published;
mod readers;
mod shell;
mod solving;
mod spreadsheets;
mod strategies;
mod streaming;
mod verify;
