//! The sliding-tile puzzle, 3×3 or 4×4.
//!
//! A state is the arrangement, four bits a cell, of which 9!/2 or 16!/2 can be reached. A move
//! slides the blank one cell and costs 1. That is too many states for a table, so IDA* only avoids
//! undoing its last move. The heuristic sums each tile's distance from home, and a move brings just
//! one tile one cell nearer. A state carries that sum, so that a move can update it.

use puzzle_cli::{Puzzle, Tile, clap};
use search_core::{Duplicates, StateSpace, Strategy};
use search_grid::{Direction, Lines, Pos, ReadError, Size};
use smallvec::SmallVec;
use std::hash::{Hash, Hasher};

/// One instance.
#[derive(Clone, Debug)]
pub struct Tiles {
    geometry: &'static Geometry,
    start: Arrangement,
    solvable: bool,
}

/// Where every tile is. The summary follows from `cells`.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Arrangement {
    cells: u64,
    /// 256 times the sum of distances, plus the blank's cell. Two fields stay in registers.
    summary: u32,
}

impl PartialEq for Arrangement {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.cells == other.cells
    }
}

impl Hash for Arrangement {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.cells.hash(hasher);
    }
}

impl Arrangement {
    #[inline]
    fn new(cells: u64, blank: usize, distance: u32) -> Self {
        Self { cells, summary: distance << 8 | blank as u32 }
    }

    #[inline]
    fn blank(self) -> usize {
        self.summary as usize % 16
    }

    #[inline]
    fn distance(self) -> u32 {
        self.summary >> 8
    }

    #[inline]
    fn tile(self, cell: usize) -> usize {
        (self.cells >> (4 * cell)) as usize % 16
    }
}

/// What all instances of one size share.
#[derive(Debug)]
struct Geometry {
    size: Size,
    /// The ways out of each cell, and the cells that they lead to: inline, as every move reads them.
    exits: [SmallVec<[(Direction, u8); 4]>; 16],
    /// The steps between any two cells. A tile's home is the cell of its own number.
    apart: [[u8; 16]; 16],
}

static GEOMETRIES: std::sync::LazyLock<[Geometry; 2]> = std::sync::LazyLock::new(|| {
    [3, 4].map(|side| {
        let size = Size { rows: side, cols: side };
        let exit = |cell, way: Direction| {
            Some((way, size.index(size.offset(size.pos(cell), way.delta())?) as u8))
        };
        let exits = std::array::from_fn(|cell| {
            Direction::ALL.iter().filter_map(|&way| exit(cell, way)).collect()
        });
        let apart = std::array::from_fn(|a| {
            std::array::from_fn(|b| size.pos(a).manhattan(size.pos(b)) as u8)
        });
        Geometry { size, exits, apart }
    })
});

impl Tiles {
    /// The instance with these tiles, row by row, if they are 0 to 8 or 0 to 15 in some order.
    pub fn new(tiles: &[usize]) -> Option<Self> {
        let geometry = GEOMETRIES.iter().find(|geometry| geometry.size.area() == tiles.len())?;
        let cell_of = |tile| tiles.iter().position(|&other| other == tile);
        let places: Vec<usize> = (0..tiles.len()).map(cell_of).collect::<Option<_>>()?;
        let cells = tiles.iter().rev().fold(0, |cells, &tile| cells << 4 | tile as u64);
        let distance = (1..tiles.len()).map(|tile| u32::from(geometry.apart[tile][places[tile]]));
        let start = Arrangement::new(cells, places[0], distance.sum());
        // A move swaps two cells and shifts the blank, so the two parities change together.
        let inversions: usize =
            (0..tiles.len()).map(|at| tiles[..at].iter().filter(|&&t| t > tiles[at]).count()).sum();
        let solvable = inversions % 2 == usize::from(geometry.apart[0][places[0]]) % 2;
        Some(Self { geometry, start, solvable })
    }
}

impl StateSpace for Tiles {
    type State = Arrangement;
    /// The way that the blank moves.
    type Action = Direction;
    type Cost = u32;

    fn starts(&self) -> impl IntoIterator<Item = Arrangement> {
        [self.start]
    }

    #[inline(always)]
    fn successors(&self, &from: &Arrangement, mut emit: impl FnMut(Direction, Arrangement)) {
        let (Geometry { exits, apart, .. }, hole) = (self.geometry, from.blank());
        // With the wrong parity no move leads anywhere, which every strategy then sees at once.
        for &(way, cell) in if self.solvable { &exits[hole][..] } else { &[] } {
            let cell = usize::from(cell) % 16;
            let tile = from.tile(cell);
            let cells = from.cells ^ (tile as u64) << (4 * cell) ^ (tile as u64) << (4 * hole);
            let distance =
                from.distance() + u32::from(apart[tile][hole]) - u32::from(apart[tile][cell]);
            emit(way, Arrangement::new(cells, cell, distance));
        }
    }

    #[inline]
    fn is_goal(&self, state: &Arrangement) -> bool {
        state.distance() == 0
    }

    #[inline]
    fn heuristic(&self, state: &Arrangement) -> Option<u32> {
        Some(state.distance())
    }

    fn duplicates(&self) -> Duplicates {
        Duplicates::LastMove
    }

    /// The hardest instances are known to take 31 and 80 moves.
    fn ceiling(&self) -> Option<u32> {
        Some(if self.geometry.size.rows == 3 { 31 } else { 80 })
    }
}

const HELP: &str = "\
A line is one instance: 9 or 16 tiles, row by row, with 0 for the blank. The goal is 0 1 2 and so
on. The answer is the fewest moves. Actions name the way that the blank moves.

Example:
  $ printf '1 4 2 3 0 5 6 7 8\\n' | tiles
  2";

/// Solve 3×3 and 4×4 sliding-tile puzzles in the fewest moves
#[derive(clap::Parser, Default)]
#[command(name = "tiles", version, after_help = HELP)]
pub struct Command {}

impl Puzzle for Command {
    type Space = Tiles;
    const STRATEGY: Strategy = Strategy::IdaStar;

    fn read(&mut self, lines: &mut Lines) -> Result<Option<Tiles>, ReadError> {
        let first = lines.at_start();
        let Some(mut line) = lines.next_filled()? else { return Ok(None) };
        // An instance with a slip in its first number must not pass for a title.
        while first && line.starts_with_letter() && line.fields().count() < 9 {
            let Some(next) = lines.next_filled()? else { return Ok(None) };
            line = next;
        }
        let count = line.fields().count();
        if count != 9 && count != 16 {
            return Err(line.error(
                line.trimmed(),
                format!("this line has {count} tiles"),
                "9 or 16 on one line",
            ));
        }
        let (expected, mut tiles) =
            (format!("each number from 0 to {} once", count - 1), Vec::new());
        for field in line.fields() {
            match line.parse(field, &expected)? {
                tile if tile >= count => return Err(line.unexpected(field, expected)),
                tile if tiles.contains(&tile) => {
                    return Err(line.error(field, format!("a second {tile}"), expected));
                }
                tile => tiles.push(tile),
            }
        }
        Ok(Tiles::new(&tiles))
    }

    fn size(tiles: &Tiles) -> Size {
        tiles.geometry.size
    }

    fn position(tiles: &Tiles, state: &Arrangement) -> Pos {
        tiles.geometry.size.pos(state.blank())
    }

    fn tile(tiles: &Tiles, state: &Arrangement, pos: Pos) -> Tile {
        match state.tile(tiles.geometry.size.index(pos)) {
            0 => Tile::Mover('_'),
            tile => Tile::Number(tile as u8),
        }
    }
}
