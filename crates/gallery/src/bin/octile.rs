//! The `octile` command.

fn main() -> std::process::ExitCode {
    puzzle_cli::run::<gallery::octile::Command>()
}
