//! The `octile` command.

use super::{Map, Query};
use puzzle_cli::{Answer, Puzzle, Tile, clap};
use search_grid::{Lines, Pos, ReadError, Size};
use std::io::{self, Write};
use std::{fs::File, path::PathBuf, sync::Arc};

const HELP: &str = "\
FILE is a .scen file of queries on the map, one a line: bucket, map name, width, height, start x,
start y, goal x, goal y, length. The answer is the length of the shortest route.

On the map, . and G are ground, S is swamp, W is water, and @, O and T are obstacles. A step goes to
any of eight neighbours for 1 or √2, and may not cut a corner or enter water from land.

Example:
  $ echo 0 tiny 2 2 0 0 1 1 0 | octile --map <(printf 'height 2\\nwidth 2\\nmap\\n..\\n..\\n')
  1.41421";

/// Find shortest routes on a Moving AI map
#[derive(clap::Parser)]
#[command(name = "octile", version, after_help = HELP)]
pub struct Command {
    /// The .map file
    #[arg(long, value_name = "FILE")]
    map: PathBuf,

    #[arg(skip)]
    loaded: Option<Arc<Map>>,
}

impl Puzzle for Command {
    type Space = Query;

    fn read(&mut self, lines: &mut Lines) -> Result<Option<Query>, ReadError> {
        let load = || Map::read(&mut Lines::new(File::open(&self.map)?));
        let map = match self.loaded.take() {
            Some(map) => map,
            None => load().map_err(|error| error.in_file(&self.map.to_string_lossy()))?,
        };
        self.loaded.insert(map).read_query(lines)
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
