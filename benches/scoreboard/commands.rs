//! The commands as whole processes, against the programs in `rival`.

use benches::inputs::{self, square};
use puzzle_cli::{Shape, Sizes};
use search_grid::{Board, Format};
use std::path::Path;
use std::process::Command;
use tempfile::NamedTempFile;
use timing::{Row, Scoreboard, peak_memory};

const RIVAL: &str = env!("CARGO_BIN_EXE_rival");

struct Input {
    puzzle: &'static str,
    file: NamedTempFile,
}

impl Input {
    fn new(puzzle: &'static str, format: &Format, boards: &[Board]) -> Self {
        let (file, mut text) = (NamedTempFile::new().expect("a file can be made"), Vec::new());
        boards
            .iter()
            .try_for_each(|board| format.write(board, &mut text))
            .expect("a vector takes all");
        std::fs::write(&file, text).expect("the file can be written");
        Self { puzzle, file }
    }

    fn big() -> Self {
        Self::new("unicycle", &unicycle::FORMAT, &[inputs::big_unicycle()])
    }

    fn ours(&self, strategy: &str, threads: &str) -> Command {
        let mut command = Command::new(Path::new(RIVAL).with_file_name(self.puzzle));
        command.args(["--strategy", strategy, "--threads", threads]).arg(self.file.path());
        command
    }

    fn rival(&self, solver: &str) -> Command {
        let mut command = Command::new(RIVAL);
        command.args([self.puzzle, solver]).arg(self.file.path());
        command
    }
}

fn race(board: &mut Scoreboard, row: Row, mut ours: Command, mut theirs: Command) {
    let output = |command: &mut Command| {
        let output = command.output().expect("run `cargo build --release` first");
        assert!(output.status.success() && !output.stdout.is_empty(), "{command:?} failed");
        output.stdout
    };
    board.row(row, &mut || output(&mut ours), &mut || output(&mut theirs));
}

/// A child's peak memory starts at its parent's, so this row has to come first.
pub fn memory(board: &mut Scoreboard) {
    let name = "memory: unicycle 1000×1000, bfs";
    if board.wants(name) {
        let input = Input::big();
        let [ours, theirs] = [input.ours("bfs", "1"), input.rival("bfs")]
            .map(|mut command| peak_memory(&mut command));
        board.record_bytes((name, "pathfinding", Some(6.0)), ours, theirs);
    }
}

pub fn rows(board: &mut Scoreboard) {
    judge_sized(board, "curling", &curling::FORMAT, 20, [0.1, 0.6], [0.6, 0.9], [0.0, 0.08], 2.0);
    judge_sized(
        board,
        "unicycle",
        &unicycle::FORMAT,
        25,
        [0.0, 0.35],
        [0.35, 0.45],
        [0.45, 0.7],
        5.0,
    );
    let (input, name) = (Input::big(), "command: unicycle 1000×1000");
    let mut row = |name: &str, against, target, strategy, solver| {
        race(board, (name, against, target), input.ours(strategy, "1"), input.rival(solver));
    };
    row(name, "by hand", None, "astar", "by-hand");
    row(name, "pathfinding astar", Some(50.0), "astar", "manhattan");
    row(name, "pathfinding bfs", Some(50.0), "astar", "bfs");
    for strategy in ["bfs", "dijkstra"] {
        row(&format!("{name}, {strategy}"), "pathfinding", Some(15.0), strategy, strategy);
    }
}

#[expect(clippy::too_many_arguments, reason = "they are the columns of a small table")]
fn judge_sized(
    board: &mut Scoreboard,
    puzzle: &'static str,
    format: &Format,
    side: usize,
    usual: [f64; 2],
    crowded: [f64; 2],
    unsolvable: [f64; 2],
    blind_target: f64,
) {
    let input = |count, sides, fill| {
        Input::new(puzzle, format, &inputs::boards(format, count, sides, fill))
    };
    let (full, random) = (square(side), |densities| (Shape::Scattered, densities));
    let shapes = [
        ("2,000 boards", input(2000, full, random(usual))),
        ("tiny", input(10_000, Sizes::new((2, 2), (5, 5)), random(usual))),
        ("thin", input(10_000, Sizes::new((1, side), (3, side)), random(usual))),
        ("crowded", input(2000, full, random(crowded))),
        ("mazes", input(2000, full, (Shape::Maze, [0.0; 2]))),
        ("mostly unsolvable", input(5000, full, random(unsolvable))),
        ("two boards", input(2, full, random(usual))),
    ];
    let name = |shape: &str| format!("command: {puzzle}, {shape}");
    for (shape, input) in &shapes {
        race(
            board,
            (&name(shape), "by hand", Some(1.0)),
            input.ours("astar", "1"),
            input.rival("by-hand"),
        );
    }
    let (shape, usual_boards) = &shapes[0];
    for strategy in ["bfs", "dijkstra"] {
        let row = (&name(&format!("{shape}, {strategy}"))[..], "pathfinding", Some(blind_target));
        race(board, row, usual_boards.ours(strategy, "1"), usual_boards.rival(strategy));
    }
    let many = input(20_000, full, random(usual));
    let row = (&name("20,000 boards, 2 threads")[..], "1 thread", Some(1.7));
    race(board, row, many.ours("astar", "2"), many.ours("astar", "1"));
}
