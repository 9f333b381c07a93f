//! The scoreboard: each row times us beside a rival on the same input, checks that the answers
//! match, and gives the ratio. It needs `cargo build --release` first, for the commands.
//!
//! Criterion does the measuring, and takes its usual arguments. With `QUICK` set to a word, or to
//! nothing, the rows that contain it are timed roughly and without criterion.

mod board;
mod commands;
mod library;

fn main() {
    let mut board = board::Scoreboard::new();
    commands::memory(&mut board);
    library::rows(&mut board);
    commands::rows(&mut board);
    board.print();
}
