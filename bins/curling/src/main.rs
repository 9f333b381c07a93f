//! The `curling` command.

use curling::{Curling, FORMAT, MAX_THROWS, Stone};
use puzzle_cli::{Answer, Puzzle, Sizes, Threads, Tile, clap};
use search_grid::{Format, Lines, Pos, ReadError, Size};
use std::io::{self, Write};

const HELP: &str = "\
The stone is thrown up, down, left or right, but not toward a block that it touches. It slides
until it reaches the goal and wins, leaves the board and loses, or hits a block: then it stops just
short, and the block vanishes.

A case is `width height`, then the rows: 0 ice, 1 block, 2 start, 3 goal. `0 0` ends the input.
The answer is the fewest throws, or -1.

Example:
  $ printf '4 1\\n2 0 1 3\\n0 0\\n' | curling
  2";

/// Solve Curling 2.0 (POJ 3009, AOJ 1144): the fewest throws that take a stone to the goal
#[derive(clap::Parser)]
#[command(name = "curling", version, after_help = HELP)]
struct Command {
    /// A board that needs more throws than this is unsolvable
    #[arg(long, value_name = "N", default_value_t = MAX_THROWS)]
    max_throws: u32,
}

impl Puzzle for Command {
    type Space = Curling;
    const THREADS: Option<Threads<Curling>> = Some(Threads::new());
    const FORMAT: Option<&Format> = Some(&FORMAT);
    const SIZES: Option<Sizes> = Some(Sizes::new((1, 2), (20, 20)));

    fn read(&mut self, lines: &mut Lines) -> Result<Option<Curling>, ReadError> {
        Ok(FORMAT.read(lines)?.map(|board| Curling::new(&board, self.max_throws)))
    }

    fn answer(out: &mut impl Write, _: u64, answer: Answer<u32>) -> io::Result<()> {
        match answer {
            Answer::Unsolvable => out.write_all(b"-1\n"),
            answer => writeln!(out, "{answer}"),
        }
    }

    fn loosened(&self) -> Option<Self> {
        Some(Self { max_throws: self.max_throws.checked_add(1)? })
    }

    fn size(puzzle: &Curling) -> Size {
        puzzle.size()
    }

    fn position(_: &Curling, stone: &Stone) -> Pos {
        stone.at()
    }

    fn tile(puzzle: &Curling, stone: &Stone, pos: Pos) -> Tile {
        match pos {
            _ if pos == stone.at() => Tile::Mover('O'),
            _ if pos == puzzle.goal() => Tile::Goal,
            _ if !puzzle.has_block(pos) => Tile::Floor,
            _ if stone.broken().next() == Some(pos) && stone.at() != puzzle.goal() => {
                Tile::Piece('X')
            }
            _ if stone.broken().any(|block| block == pos) => Tile::Terrain('x'),
            _ => Tile::Wall,
        }
    }

    fn caption(puzzle: &Curling, stone: &Stone, _: u32) -> String {
        if stone.at() == puzzle.goal() {
            "goal".to_owned()
        } else {
            format!("{} broken", stone.blocks_broken())
        }
    }
}

fn main() -> std::process::ExitCode {
    puzzle_cli::run::<Command>()
}
