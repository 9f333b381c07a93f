//! The `octile` command.

use super::atlas::Atlas;
use super::{Query, scenario};
use puzzle_cli::{Answer, Puzzle, Tile, clap};
use search_grid::{Lines, Pos, ReadError, Size};
use std::io::{self, Write};

const HELP: &str = "\
FILE is a .scen file of version 1, with a query on each line: bucket, map name, width, height,
start x, start y, goal x, goal y, length. The answer is the length of the shortest route.

On the map, . and G are ground, S is swamp, W is water, and @, O and T are obstacles. A step goes to
any of eight neighbours for 1 or √2, and may not cut a corner or enter water from land.

Example:
  $ echo 0 tiny 2 2 0 0 1 1 0 | octile --map <(printf 'height 2\\nwidth 2\\nmap\\n..\\n..\\n')
  1.41421";

/// Find shortest routes on Moving AI maps
#[derive(clap::Parser, Default)]
#[command(name = "octile", version, after_help = HELP)]
pub struct Command {
    #[command(flatten)]
    atlas: Atlas,
}

impl Puzzle for Command {
    type Space = Query;

    fn read(&mut self, lines: &mut Lines) -> Result<Option<Query>, ReadError> {
        scenario::read(lines, &mut self.atlas)
    }

    fn answer(out: &mut impl Write, _: u64, answer: Answer<f64>) -> io::Result<()> {
        writeln!(out, "{answer:.5}")
    }

    fn has_unequal_costs(&self) -> bool {
        true
    }

    fn size(query: &Query) -> Size {
        query.map.terrain.size()
    }

    fn position(_: &Query, &pos: &Pos) -> Pos {
        pos
    }

    fn tile(query: &Query, &at: &Pos, pos: Pos) -> Tile {
        match query.map.terrain[pos] {
            _ if pos == at => Tile::Mover('@'),
            _ if pos == query.goal => Tile::Goal,
            b'.' | b'G' => Tile::Floor,
            b'S' => Tile::Terrain(','),
            b'W' => Tile::Terrain('~'),
            _ => Tile::Wall,
        }
    }

    fn caption(_: &Query, _: &Pos, length: f64) -> String {
        format!("length {length:.2}")
    }
}
