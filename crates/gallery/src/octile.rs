//! Pathfinding on Moving AI maps: eight neighbours, and no cutting of corners.
//!
//! A state is a cell, numbered densely, so one array serves every query on a map. A step costs 1
//! or √2. The heuristic is the distance on an empty map, which obstacles can only lengthen.

use puzzle_cli::{Answer, Puzzle, Tile, clap};
use search_core::{Dense, StateSpace};
use search_grid::{Grid, Line, Lines, Pos, ReadError, Size, Symbols};
use std::f64::consts::SQRT_2;
use std::io::{self, Write};
use std::{fmt, fs::File, path::PathBuf, sync::Arc};

const TERRAIN: Symbols = Symbols::new(".GSW@OT");

static COSTS: [f64; 2] = [1.0, SQRT_2];

/// Clockwise from north, so the odd ones are diagonal.
static STEPS: [(i16, i16); 8] =
    [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];

/// A step toward one of the eight points of the compass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step(u8);

impl fmt::Display for Step {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(["N", "NE", "E", "SE", "S", "SW", "W", "NW"][usize::from(self.0)])
    }
}

/// A map, shared by its queries.
#[derive(Debug)]
pub struct Map {
    terrain: Grid<u8>,
    /// A bit for each step that may be taken from a cell.
    exits: Grid<u8>,
}

impl Map {
    /// A map of `.` and `G` ground, `S` swamp, `W` water, and anything else as an obstacle. Water
    /// can be entered only from water.
    pub fn new(terrain: Grid<u8>) -> Arc<Self> {
        let exits = Grid::from_fn(terrain.size(), |from| {
            let passable = |cell| is_land(cell) | ((cell == b'W') & (terrain[from] == b'W'));
            let open =
                |step| terrain.size().offset(from, step).is_some_and(|to| passable(terrain[to]));
            let around =
                STEPS.iter().rev().fold(0_u8, |bits, &step| bits << 1 | u8::from(open(step)));
            // A diagonal needs both of the straight steps beside it.
            let allowed = around & (0x55 | around.rotate_left(1) & around.rotate_right(1));
            if passable(terrain[from]) { allowed } else { 0 }
        });
        Arc::new(Self { terrain, exits })
    }

    /// Reads a `.map` file.
    pub fn read(lines: &mut Lines) -> Result<Arc<Self>, ReadError> {
        const HEADER: &str = "`type octile`, `height N`, `width N` and `map`, each on a line";
        let mut size = Size { rows: 0, cols: 0 };
        loop {
            let Some(line) = lines.next_filled()? else {
                return Err(lines.error_at_end("the header is cut off", HEADER));
            };
            let fields: Vec<&str> = line.fields().collect();
            let side = || match line.parse(fields[1], "a whole number")? {
                side @ 1..=Size::MAX_SIDE => Ok(side),
                _ => {
                    Err(line.unexpected(fields[1], format!("a side from 1 to {}", Size::MAX_SIDE)))
                }
            };
            match (fields[0].to_lowercase().as_str(), fields.len()) {
                ("type", _) => {}
                ("height", 2) => size.rows = side()?,
                ("width", 2) => size.cols = side()?,
                ("map", 1) if size.area() > 0 => break,
                _ if size.rows + size.cols == 0 && line.starts_with_letter() => {}
                _ => return Err(line.unexpected(line.trimmed(), HEADER)),
            }
        }
        let (mut cells, rows) = (Vec::new(), format!("{} rows", size.rows));
        for _ in 0..size.rows {
            let Some(line) = lines.next_filled()? else {
                return Err(lines.error_at_end("the map is cut off", rows));
            };
            TERRAIN.push_row(line, size.cols, &mut cells)?;
        }
        match lines.next_filled()? {
            Some(line) => Err(line.error(line.trimmed(), "the map has a row too many", rows)),
            None => Ok(Self::new(Grid::new(size, cells))),
        }
    }

    /// Reads the next query of a `.scen` file.
    pub fn read_query(self: &Arc<Self>, lines: &mut Lines) -> Result<Option<Query>, ReadError> {
        let first = lines.at_start();
        while let Some(line) = lines.next_filled()? {
            if !(first && line.starts_with_letter() || line.trimmed().starts_with("version")) {
                return self.parse_query(line).map(Some);
            }
        }
        Ok(None)
    }

    fn parse_query(self: &Arc<Self>, line: Line) -> Result<Query, ReadError> {
        const FIELDS: &str = "bucket, map, width, height, start x, start y, goal x, goal y, length";
        // Counted from the end, since the name of a map may have spaces in it.
        let [_, _, .., width, height, x, y, goal_x, goal_y, _] =
            line.fields().collect::<Vec<_>>()[..]
        else {
            return Err(line.error(line.end(), "the line has too few fields", FIELDS));
        };
        let Size { rows, cols } = self.terrain.size();
        if (line.parse(width, FIELDS)?, line.parse(height, FIELDS)?) != (cols, rows) {
            let found = format!("this query is for a map of {width}×{height}");
            return Err(line.error(
                width,
                found,
                format!("the size of the map given, {cols}×{rows}"),
            ));
        }
        let below = |field, side| match line.parse::<usize>(field, FIELDS)? {
            at if at < side => Ok(at),
            _ => Err(line.error(field, "this is off the map", format!("less than {side}"))),
        };
        let pos = |x, y| Ok::<_, ReadError>(Pos::new(below(y, rows)?, below(x, cols)?));
        Ok(Query { map: Arc::clone(self), start: pos(x, y)?, goal: pos(goal_x, goal_y)? })
    }
}

fn is_land(terrain: u8) -> bool {
    matches!(terrain, b'.' | b'G' | b'S')
}

/// A route to find.
#[derive(Clone, Debug)]
pub struct Query {
    /// The map.
    pub map: Arc<Map>,
    /// A cell of it.
    pub start: Pos,
    /// Another, or the same.
    pub goal: Pos,
}

impl StateSpace for Query {
    type State = Pos;
    type Action = Step;
    type Cost = f64;

    fn starts(&self) -> impl IntoIterator<Item = Pos> {
        [self.start]
    }

    #[inline(always)]
    fn successors(&self, &from: &Pos, mut emit: impl FnMut(Step, Pos)) {
        let mut exits = self.map.exits[from];
        while exits != 0 {
            let step = exits.trailing_zeros() as u8;
            let (rows, cols) = STEPS[usize::from(step)];
            let (row, col) =
                (from.row.wrapping_add_signed(rows), from.col.wrapping_add_signed(cols));
            emit(Step(step), Pos { row, col });
            exits &= exits - 1;
        }
    }

    #[inline]
    fn is_goal(&self, &pos: &Pos) -> bool {
        pos == self.goal
    }

    #[inline]
    fn cost(&self, _: &Pos, step: &Step, _: &Pos) -> f64 {
        COSTS[usize::from(step.0 % 2)]
    }

    #[inline]
    fn heuristic(&self, pos: &Pos) -> Option<f64> {
        let (rows, cols) = (pos.row.abs_diff(self.goal.row), pos.col.abs_diff(self.goal.col));
        Some(f64::from(rows.max(cols)) + (SQRT_2 - 1.0) * f64::from(rows.min(cols)))
    }

    #[inline]
    fn dense(&self) -> Option<Dense<impl Fn(&Pos) -> usize>> {
        let size = self.map.exits.size();
        Some(Dense { count: size.area(), number: move |&pos: &Pos| size.index(pos) })
    }
}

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
