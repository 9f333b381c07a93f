//! What is known of a map before any query: where its jump points are, and the jumps from each.

use super::steps::{STEPS, is_land};
use super::stops::Stops;
use search_grid::{Grid, Pos};
use smallvec::SmallVec;
use std::sync::OnceLock;
use std::sync::atomic::AtomicUsize;

/// A bit for each of the eight steps, as in a map's exits.
pub(super) type Ways = u8;
pub(super) const DIAGONALS: Ways = 0xaa;
/// No memory limit sees the fans, so a map keeps only so many, with so many ends in all: 32 MiB.
const MOST_FANS: usize = 1 << 18;
pub(super) const MOST_ENDS: usize = 1 << 21;

/// What all queries on a map share.
#[derive(Debug)]
pub(super) struct JumpPoints {
    /// For north, east, south and west: the obstacles, and the jump points of a run that way.
    pub stops: [Stops; 4],
    pub has_water: bool,
    /// For each 64 cells, a bit for each that is a jump point, and how many come before them.
    places: Vec<(u64, usize)>,
    /// The fan of each jump point, once a query has needed it. One fills a line of the cache.
    fans: Vec<OnceLock<Fan>>,
    pub ends: AtomicUsize,
}

/// The jumps from a cell, but for one to the goal.
#[derive(Debug, Default)]
pub(super) struct Fan {
    pub ends: SmallVec<[Pos; 10]>,
    /// How many steps are free along each diagonal.
    pub free: [u16; 4],
}

/// The diagonal steps that are blocked although the straight ones on both sides are open.
#[inline]
pub(super) fn corners(exits: Ways) -> Ways {
    DIAGONALS & !exits & exits.rotate_left(1) & exits.rotate_right(1)
}

impl JumpPoints {
    pub fn new(terrain: &Grid<u8>, exits: &Grid<Ways>) -> Self {
        let mut stops = [0, 2, 4, 6].map(|step| Stops::new(terrain.size(), STEPS[step]));
        let (size, mut count) = (terrain.size(), 0);
        let mut places = vec![(0_u64, 0); size.area().div_ceil(64)];
        for pos in terrain.size().positions().filter(|&pos| is_land(terrain[pos])) {
            // A run has passed a corner that lies three eighths of a turn behind it.
            let corners = corners(exits[pos]);
            places[size.index(pos) / 64].0 |= u64::from(corners != 0) << (size.index(pos) % 64);
            let passed = corners.rotate_left(3) | corners.rotate_right(3);
            (0..4).for_each(|way| stops[way].open(pos, passed >> (2 * way) & 1 == 0));
        }
        for (points, before) in &mut places {
            (*before, count) = (count, count + points.count_ones() as usize);
        }
        let fans = std::iter::repeat_with(OnceLock::new).take(count.min(MOST_FANS)).collect();
        Self { stops, has_water: terrain.cells().contains(&b'W'), places, fans, ends: 0.into() }
    }

    #[inline]
    pub fn kept_fan(&self, cell: usize) -> Option<&OnceLock<Fan>> {
        let ((points, before), bit) = (self.places[cell / 64], 1 << (cell % 64));
        self.fans
            .get(before + (points & (bit - 1)).count_ones() as usize)
            .filter(|_| points & bit != 0)
    }
}
