//! The `sokoban` command.

fn main() -> std::process::ExitCode {
    puzzle_cli::run::<gallery::sokoban::Command>()
}
