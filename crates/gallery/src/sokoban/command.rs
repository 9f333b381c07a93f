//! The `sokoban` command.

use super::reader::Reader;
use super::squares::WALL;
use super::{Layout, Sokoban, cases};
use puzzle_cli::{Puzzle, Recipe, Sizes, Tile, clap};
use search_grid::{Lines, Pos, ReadError, Size};

const HELP: &str = "\
FILE is a collection in the .sok or .xsb format: # wall, @ player, $ box, . goal, * box on a goal,
+ player on a goal, and space, - or _ for floor. Rows may be run-length encoded, as in
6#|#@$-.#|6#. Notes, titles and comments may stand between the levels. The answer is the fewest
steps of the player, pushes included.

Example:
  $ printf '######\\n#@$ .#\\n######\\n' | sokoban
  2";

/// Solve Sokoban levels in the fewest steps
#[derive(clap::Parser, Default)]
#[command(name = "sokoban", version, after_help = HELP)]
pub struct Command {
    #[arg(skip)]
    reader: Reader,
}

impl Puzzle for Command {
    type Space = Sokoban;
    const SIZES: Option<Sizes> = Some(Sizes::new((3, 3), (9, 9)));

    fn read(&mut self, lines: &mut Lines) -> Result<Option<Sokoban>, ReadError> {
        self.reader.read(lines)
    }

    fn generate(&self, recipe: &mut Recipe) -> Result<String, String> {
        cases::generate(recipe)
    }

    fn write(level: &Sokoban, _: &str) -> String {
        cases::text(&level.symbols)
    }

    fn shrink(level: &Sokoban, _: &str) -> impl IntoIterator<Item = String> {
        cases::smaller(&level.symbols)
    }

    fn title(level: &Sokoban) -> Option<&str> {
        level.title.as_deref()
    }

    fn size(level: &Sokoban) -> Size {
        level.symbols.size()
    }

    fn position(level: &Sokoban, layout: &Layout) -> Pos {
        level.positions[usize::from(layout.player)]
    }

    fn tile(level: &Sokoban, layout: &Layout, pos: Pos) -> Tile {
        let square = level.squares[pos];
        match (layout.boxes.has(square), level.goals.has(square)) {
            _ if level.symbols[pos] == b'#' => Tile::Wall,
            _ if square == WALL => Tile::Outside,
            _ if square == layout.player => Tile::Mover('@'),
            (true, true) => Tile::Placed('*'),
            (true, false) => Tile::Piece('$'),
            (false, true) => Tile::Goal,
            (false, false) => Tile::Floor,
        }
    }
}
