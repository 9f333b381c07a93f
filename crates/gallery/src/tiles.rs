//! The sliding-tile puzzle, 3×3, 4×4 or 5×5.
//!
//! A state is the arrangement, five bits a cell, of which half can be reached. A move slides the
//! blank one cell and costs 1. That is too many states for a table, so IDA* only avoids undoing its
//! last move. The heuristic sums each tile's distance from home, and a move brings just one tile one
//! cell nearer. A state carries that sum, so that a move can update it.

use puzzle_cli::{Puzzle, Tile, clap};
use search_core::{Backward, Duplicates, StateSpace, Strategy, undoing};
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
    /// The halves of a `u128`, which would be aligned to 16 bytes.
    cells: (u64, u64),
    /// 256 times the sum of distances, plus the blank's cell.
    summary: u32,
}

impl PartialEq for Arrangement {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.cells() == other.cells()
    }
}

impl Hash for Arrangement {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u128(self.cells());
    }
}

impl Arrangement {
    #[inline]
    fn new(cells: u128, blank: usize, distance: u32) -> Self {
        Self { cells: (cells as u64, (cells >> 64) as u64), summary: distance << 8 | blank as u32 }
    }

    #[inline]
    fn cells(self) -> u128 {
        u128::from(self.cells.1) << 64 | u128::from(self.cells.0)
    }

    #[inline]
    fn blank(self) -> usize {
        self.summary as usize % 32
    }

    #[inline]
    fn distance(self) -> u32 {
        self.summary >> 8
    }

    #[inline]
    fn tile(self, cell: usize) -> usize {
        (self.cells() >> (5 * cell)) as usize % 32
    }
}

/// A way out of a cell.
#[derive(Clone, Copy, Debug)]
struct Exit {
    way: Direction,
    to: u8,
    /// The lowest bits of the two cells.
    both: u128,
}

/// What all instances of one size share.
#[derive(Debug)]
struct Geometry {
    size: Size,
    /// The ways out of each cell: inline, as every move reads them.
    exits: [SmallVec<[Exit; 4]>; 32],
    /// The steps between any two cells. A tile's home is the cell of its own number.
    apart: [[u8; 32]; 32],
}

static GEOMETRIES: std::sync::LazyLock<[Geometry; 3]> = std::sync::LazyLock::new(|| {
    [3, 4, 5].map(|side| {
        let size = Size { rows: side, cols: side };
        let exit = |cell: usize, way: Direction| {
            let to = size
                .index(size.offset(size.pos(cell), way.delta()).filter(|_| cell < size.area())?);
            Some(Exit { way, to: to as u8, both: 1 << (5 * cell) | 1 << (5 * to) })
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

impl Geometry {
    /// The arrangement with these tiles, row by row.
    fn arrange(&self, tiles: &[usize]) -> Arrangement {
        let cells = tiles.iter().rev().fold(0, |cells, &tile| cells << 5 | tile as u128);
        let placed = || tiles.iter().copied().enumerate();
        let distances =
            placed().filter(|&(_, tile)| tile != 0).map(|(cell, tile)| self.apart[tile][cell]);
        let blank = placed().find(|&(_, tile)| tile == 0).map_or(0, |(cell, _)| cell);
        Arrangement::new(cells, blank, distances.map(u32::from).sum())
    }
}

impl Tiles {
    /// The instance with these tiles, row by row, if they are 0 to 8, 15 or 24 in some order.
    pub fn new(tiles: &[usize]) -> Option<Self> {
        let geometry = GEOMETRIES.iter().find(|geometry| geometry.size.area() == tiles.len())?;
        let start =
            (0..tiles.len()).all(|tile| tiles.contains(&tile)).then(|| geometry.arrange(tiles))?;
        // A move swaps two cells and shifts the blank, so the two parities change together.
        let inversions: usize =
            (0..tiles.len()).map(|at| tiles[..at].iter().filter(|&&t| t > tiles[at]).count()).sum();
        let solvable = inversions % 2 == usize::from(geometry.apart[0][start.blank()]) % 2;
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
        for &Exit { way, to, both } in if self.solvable { &exits[hole][..] } else { &[] } {
            let cell = usize::from(to) % 32;
            let tile = from.tile(cell);
            let cells = from.cells() ^ (both * tile as u128);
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

    fn cheapest_move(&self) -> u32 {
        1
    }

    /// Going backward, the heuristic is each tile's distance from where it started.
    fn backward(&self) -> Option<impl Backward<Arrangement, u32>> {
        let (Geometry { size, apart, .. }, mut from_start) = (self.geometry, [[0; 32]; 32]);
        let cells = 0..size.area();
        for cell in cells.clone().filter(|&cell| cell != self.start.blank()) {
            from_start[self.start.tile(cell)] = apart[cell];
        }
        let goal = self.geometry.arrange(&cells.clone().collect::<Vec<_>>());
        let from_start = move |state: &Arrangement| {
            cells.clone().map(|cell| u32::from(from_start[state.tile(cell)][cell % 32])).sum()
        };
        Some(undoing(self, [goal]).with_consistent_heuristics(|state| state.distance(), from_start))
    }

    fn duplicates(&self) -> Duplicates {
        Duplicates::LastMove
    }

    /// The hardest instances are known to take 31 moves, 80, and no more than 208.
    fn ceiling(&self) -> Option<u32> {
        Some([31, 80, 208][self.geometry.size.rows - 3])
    }
}

const HELP: &str = "\
A line is one instance: 9, 16 or 25 tiles, row by row, with 0 for the blank. The goal is 0 1 2 and
so on. The answer is the fewest moves. Actions name the way that the blank moves.

A shuffled 5×5 is out of reach of the exact strategies: try --strategy anytime --timeout 1s.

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

    fn read(&mut self, lines: &mut Lines) -> Result<Option<Tiles>, ReadError> {
        let first = lines.at_start();
        let Some(mut line) = lines.next_filled()? else { return Ok(None) };
        // An instance with a slip in its first number must not pass for a title.
        while first && line.starts_with_letter() && line.fields().count() < 9 {
            let Some(next) = lines.next_filled()? else { return Ok(None) };
            line = next;
        }
        let count = line.fields().count();
        if ![9, 16, 25].contains(&count) {
            return Err(line.error(
                line.trimmed(),
                format!("this line has {count} tiles"),
                "9, 16 or 25 on one line",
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
