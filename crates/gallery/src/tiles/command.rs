//! The `tiles` command.

use super::{Arrangement, Tables, Tiles, cases, reader};
use puzzle_cli::{Puzzle, Recipe, SetUp, Sizes, Threads, Tile, clap};
use search_core::Strategy;
use search_grid::{Lines, Pos, ReadError, Size};

const HELP: &str = "\
A line is one instance: 9, 16 or 25 tiles, row by row, with 0 for the blank. The goal is 0 1 2 and
so on. The answer is the fewest moves. Actions name the way that the blank moves.

A shuffled 5×5 is out of reach of the exact strategies: try --strategy anytime --timeout 1s.
The first hard case of a size takes a few seconds more to build tables, unless --no-tables is given.

Example:
  $ printf '1 4 2 3 0 5 6 7 8\\n' | tiles
  2";

/// Solve 3×3, 4×4 and 5×5 sliding-tile puzzles in the fewest moves
#[derive(clap::Parser, Default)]
#[command(name = "tiles", version, after_help = HELP)]
pub struct Command {}

impl Puzzle for Command {
    type Space = Tiles;
    const STRATEGY: Strategy = Strategy::IdaStar;
    const THREADS: Option<Threads<Tiles>> = Some(Threads::new());
    const EASY: Option<u64> = Some(500_000);
    const SIZES: Option<Sizes> = Some(Sizes::new((3, 3), (4, 4)));

    fn read(&mut self, lines: &mut Lines) -> Result<Option<Tiles>, ReadError> {
        reader::read(lines)
    }

    fn with_tables(tiles: &Tiles, set_up: &SetUp) -> Option<Tiles> {
        let name = format!("{0}×{0} tables", tiles.geometry.size.rows);
        let tables = set_up.once(&name, |budget, threads| Tables::new(tiles, budget, threads))?;
        Some(tiles.with_tables(tables))
    }

    fn generate(recipe: &mut Recipe) -> Result<String, String> {
        Tiles::shuffle(recipe).map(cases::line)
    }

    fn write(tiles: &Tiles, _: &str) -> String {
        tiles.text(tiles.start)
    }

    fn shrink(tiles: &Tiles, _: &str) -> impl IntoIterator<Item = String> {
        tiles.simpler()
    }

    fn size(tiles: &Tiles) -> Size {
        tiles.geometry.size
    }

    fn position(tiles: &Tiles, state: &Arrangement) -> Pos {
        tiles.geometry.size.pos(state.blank())
    }

    fn tile(tiles: &Tiles, state: &Arrangement, pos: Pos) -> Tile {
        match tiles.geometry.tile(*state, pos) {
            0 => Tile::Mover('_'),
            tile => Tile::Number(tile as u8),
        }
    }
}
