//! How an arrangement is packed, and what all instances of one size share.

use search_grid::{Direction, Pos, Size};
use std::hash::{Hash, Hasher};
use std::sync::OnceLock;

/// For each size, the tiles in groups that lie close together at home.
const GROUPS: [&[&[usize]]; 3] = [
    &[&[1, 2, 4, 5], &[3, 6, 7, 8]],
    &[&[3, 6, 7, 10, 11, 15], &[1, 2, 4, 5, 8, 9], &[12, 13, 14]],
    &[
        &[1, 2, 5, 6, 7],
        &[3, 4, 8, 9, 14],
        &[10, 11, 15, 16, 20],
        &[18, 19, 22, 23, 24],
        &[12, 13, 17, 21],
    ],
];

/// Where every tile is.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Arrangement {
    /// A field of bits for each tile holds its cell, group after group, so that a group's fields are
    /// the index into its table. Up to 4×4 they fit in the first word, and the second holds the same
    /// for the board flipped over its diagonal, which is just as far from the goal.
    words: (u64, u64),
    /// 256 times the sum of distances, plus the blank's cell. It follows from the rest.
    summary: u32,
}

impl PartialEq for Arrangement {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.fields() == other.fields()
    }
}

impl Hash for Arrangement {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u128(self.fields());
    }
}

impl Arrangement {
    /// The words are kept apart, as a `u128` would be aligned to 16 bytes.
    #[inline]
    pub(super) fn fields(self) -> u128 {
        u128::from(self.words.1) << 64 | u128::from(self.words.0)
    }

    #[inline]
    pub(super) fn blank(self) -> usize {
        self.summary as usize % 32
    }

    /// The sum of the tiles' distances from home.
    #[inline]
    pub(super) fn distance(self) -> u32 {
        self.summary >> 8
    }
}

/// A way out of a cell for the blank.
#[derive(Debug)]
pub(super) struct Exit {
    pub way: Direction,
    /// The cell that it leads to, in every field.
    probe: u128,
    /// For each tile that could be there, in the order of the fields, what to flip in the words and
    /// what to add to the summary.
    changes: [Arrangement; 24],
}

#[derive(Debug)]
pub(super) struct Geometry {
    pub size: Size,
    pub groups: &'static [&'static [usize]],
    /// The width of a field.
    pub bits: usize,
    /// Where each tile's field begins.
    shifts: Vec<usize>,
    /// The lowest and the highest bit of every field.
    edges: (u128, u128),
    /// The ways out of each cell.
    exits: [Vec<Exit>; 32],
}

impl Geometry {
    /// The geometry of a board with so many cells, if there is one.
    pub fn of(cells: usize) -> Option<&'static Self> {
        static ALL: [OnceLock<Geometry>; 3] = [const { OnceLock::new() }; 3];
        let place = [9, 16, 25].iter().position(|&known| known == cells)?;
        Some(ALL[place].get_or_init(|| Self::new(place + 3, GROUPS[place])))
    }

    fn new(side: usize, groups: &'static [&'static [usize]]) -> Self {
        let (size, bits, tiles) = (Size { rows: side, cols: side }, side.max(4), groups.concat());
        let shift = |tile| tiles.iter().position(|&other| other == tile).map_or(0, |at| at * bits);
        let (shifts, ones) = (
            (0..size.area()).map(shift).collect(),
            tiles.iter().map(|&tile| 1 << shift(tile)).sum(),
        );
        let mut geometry = Self {
            size,
            groups,
            bits,
            shifts,
            edges: (ones, ones << (bits - 1)),
            exits: Default::default(),
        };
        let ways = [Direction::Left, Direction::Down, Direction::Right, Direction::Up];
        for (hole, way) in (0..size.area()).flat_map(|hole| ways.map(|way| (hole, way))) {
            let Some(cell) = size.offset(size.pos(hole), way.delta()).map(|pos| size.index(pos))
            else {
                continue;
            };
            let change = |&tile: &usize| {
                let [before, after] = [(cell, hole), (hole, cell)]
                    .map(|(at, blank)| geometry.pack([(tile, at), (0, blank)]));
                let words = (before.words.0 ^ after.words.0, before.words.1 ^ after.words.1);
                Arrangement { words, summary: after.summary.wrapping_sub(before.summary) }
            };
            let changes = std::array::from_fn(|field| change(&tiles[field % tiles.len()]));
            geometry.exits[hole].push(Exit { way, probe: ones * cell as u128, changes });
        }
        geometry
    }

    /// The arrangement that has each of these tiles in its cell. The blank is tile 0.
    pub fn pack(&self, places: impl IntoIterator<Item = (usize, usize)>) -> Arrangement {
        let flip = |cell: usize| cell % self.size.cols * self.size.cols + cell / self.size.cols;
        let (mut fields, mut summary) = (0, 0);
        for (tile, cell) in places {
            if tile == 0 {
                summary += cell as u32;
                continue;
            }
            fields |= (cell as u128) << self.shifts[tile];
            if self.has_mirror() {
                fields |= (flip(cell) as u128) << (64 + self.shifts[flip(tile)]);
            }
            summary += self.apart(tile, cell) << 8;
        }
        Arrangement { words: (fields as u64, (fields >> 64) as u64), summary }
    }

    #[inline]
    pub fn has_mirror(&self) -> bool {
        self.bits == 4
    }

    /// The steps between two cells. A tile's home is the cell of its own number.
    pub fn apart(&self, a: usize, b: usize) -> u32 {
        self.size.pos(a).manhattan(self.size.pos(b))
    }

    /// The cell of each tile but the blank, from tile 1 on.
    #[inline]
    pub fn cells(&self, state: Arrangement) -> impl Iterator<Item = usize> {
        let mask = (1 << self.bits) - 1;
        self.shifts[1..].iter().map(move |shift| (state.fields() >> shift) as usize & mask)
    }

    /// The tile at a place, or 0 for the blank.
    pub fn tile(&self, state: Arrangement, pos: Pos) -> usize {
        self.cells(state).position(|cell| cell == self.size.index(pos)).map_or(0, |at| at + 1)
    }

    #[inline]
    pub fn exits(&self, state: Arrangement) -> &[Exit] {
        &self.exits[state.blank()]
    }

    /// The arrangement after the blank takes an exit.
    #[inline(always)]
    pub fn slide(&self, state: Arrangement, exit: &Exit) -> Arrangement {
        // The field of the tile that slides is the one that this zeroes, and so the first to borrow.
        let (rest, (lowest, highest)) = (state.fields() ^ exit.probe, self.edges);
        let field = if self.has_mirror() {
            let rest = rest as u64;
            (rest.wrapping_sub(lowest as u64) & !rest & highest as u64).trailing_zeros() / 4
        } else {
            (rest.wrapping_sub(lowest) & !rest & highest).trailing_zeros() / 5
        };
        let change = exit.changes[field as usize];
        let words = (state.words.0 ^ change.words.0, state.words.1 ^ change.words.1);
        Arrangement { words, summary: state.summary.wrapping_add(change.summary) }
    }
}
