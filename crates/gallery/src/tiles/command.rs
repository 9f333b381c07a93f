//! The `tiles` command.

use super::{Arrangement, Goal, Tiles, cases, reader};
use puzzle_cli::{Puzzle, Recipe, SetUp, Sizes, Threads, Tile, clap};
use search_core::Strategy;
use search_grid::{Lines, Pos, ReadError, Size};

const HELP: &str = "\
An instance is 9, 16 or 25 tiles, row by row, with 0 for the blank: on one line, perhaps after its
number, or as a square block. A # starts a comment. The answer is the fewest moves. Actions name
the way that the blank moves.

A shuffled 5×5 is out of reach of the exact strategies: try --strategy anytime --timeout 1s.
The first hard case of a size takes a few seconds more to build tables, unless --no-tables is given.

Example:
  $ printf '1 4 2 3 0 5 6 7 8\\n' | tiles
  2";

/// Solve 3×3, 4×4 and 5×5 sliding-tile puzzles in the fewest moves
#[derive(clap::Parser, Default)]
#[command(name = "tiles", version, after_help = HELP)]
pub struct Command {
    /// Where the blank ends up
    #[arg(long, value_enum, default_value_t)]
    goal: Goal,

    #[arg(skip)]
    next_number: usize,
}

impl Puzzle for Command {
    type Space = Tiles;
    const STRATEGY: Strategy = Strategy::IdaStar;
    const THREADS: Option<Threads<Tiles>> = Some(Threads::new());
    const EASY: Option<u64> = Some(500_000);
    const SIZES: Option<Sizes> = Some(Sizes::new((3, 3), (4, 4)));

    fn read(&mut self, lines: &mut Lines) -> Result<Option<Tiles>, ReadError> {
        let Some(tiles) = reader::read(lines, &mut self.next_number)? else { return Ok(None) };
        let is_solvable = |goal| Tiles::with_goal(&tiles, goal).is_some_and(|tiles| tiles.solvable);
        let (instance, (other, name)) = (Tiles::with_goal(&tiles, self.goal), self.goal.other());
        if instance.as_ref().is_some_and(|instance| !instance.solvable) && is_solvable(other) {
            let warning =
                format!("this instance is unsolvable, but can be solved with --goal {name}");
            lines.warn(lines.number(), warning);
        }
        Ok(instance)
    }

    fn with_tables(tiles: &Tiles, set_up: &SetUp) -> Option<Tiles> {
        let name = format!("{0}×{0} tables", tiles.geometry.size.rows);
        let tables = set_up.once(&name, |budget, threads| tiles.build_tables(budget, threads))?;
        Some(tiles.with_tables(tables))
    }

    fn generate(&self, recipe: &mut Recipe) -> Result<String, String> {
        Tiles::shuffle(recipe).map(|tiles| cases::line(self.goal.convert(&tiles)))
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
        tiles.blank(*state)
    }

    fn tile(tiles: &Tiles, state: &Arrangement, pos: Pos) -> Tile {
        match tiles.tile(*state, pos) {
            0 => Tile::Mover('_'),
            tile => Tile::Number(tile as u8),
        }
    }
}
