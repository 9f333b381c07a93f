//! The scoreboard: each row times us beside a rival on the same input, checks that the answers
//! match, and gives the ratio. It needs `cargo build --release` first, for the commands.

mod commands;
mod hard_puzzles;
mod library;
mod out_of_reach;

fn main() {
    let mut board = timing::Scoreboard::from_env();
    commands::memory(&mut board);
    library::rows(&mut board);
    out_of_reach::rows(&mut board);
    hard_puzzles::rows(&mut board);
    commands::rows(&mut board);
    board.print();
}
