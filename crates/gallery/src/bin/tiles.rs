//! The `tiles` command.

fn main() -> std::process::ExitCode {
    puzzle_cli::run::<gallery::tiles::Command>()
}
