//! The leaps: jump point search.
//!
//! Among the shortest routes over land there is always one that takes its diagonal steps as early as
//! it can. It is made of *jumps*, each some diagonal steps and then some straight ones, which end
//! at the goal or at a *jump point*: a cell that has just passed the corner of an obstacle.
//!
//! For whoever is on land, water is an obstacle like any other. In the water, moves are single steps,
//! and a route may come ashore anywhere, so a cell beside water is treated as a start is.

use super::rules::{Map, Query, STEPS, Step, distance, is_land};
use super::stops::Stops;
use search_core::{Leaps, StateSpace};
use search_grid::{Grid, Pos};
use smallvec::SmallVec;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// A bit for each of the eight steps, as in a map's exits.
type Ways = u8;
const DIAGONALS: Ways = 0xaa;
/// No memory limit sees the fans, so a map keeps only so many, with so many ends in all: 32 MiB.
const MOST_FANS: usize = 1 << 18;
const MOST_ENDS: usize = 1 << 21;

/// What all queries on a map share.
#[derive(Debug)]
pub(super) struct JumpPoints {
    /// For north, east, south and west: the obstacles, and the jump points of a run that way.
    stops: [Stops; 4],
    has_water: bool,
    /// For each 64 cells, a bit for each that is a jump point, and how many come before them.
    places: Vec<(u64, usize)>,
    /// The fan of each jump point, once a query has needed it. One fills a line of the cache.
    fans: Vec<OnceLock<Fan>>,
    ends: AtomicUsize,
}

/// The jumps from a cell, but for one to the goal.
#[derive(Debug, Default)]
struct Fan {
    ends: SmallVec<[Pos; 10]>,
    /// How many steps are free along each diagonal.
    free: [u16; 4],
}

/// The diagonal steps that are blocked although the straight ones on both sides are open.
#[inline]
fn corners(exits: Ways) -> Ways {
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
    fn kept_fan(&self, cell: usize) -> Option<&OnceLock<Fan>> {
        let ((points, before), bit) = (self.places[cell / 64], 1 << (cell % 64));
        self.fans
            .get(before + (points & (bit - 1)).count_ones() as usize)
            .filter(|_| points & bit != 0)
    }
}

pub(super) struct Jumps<'a> {
    pub query: &'a Query,
    pub points: &'a JumpPoints,
}

impl Jumps<'_> {
    /// The ways in which a route may go on from a cell: from a jump point, all but those toward its
    /// corner and straight away from it.
    #[inline]
    fn ways(&self, from: Pos) -> Ways {
        let Map { terrain, exits, .. } = &*self.query.map;
        let is_water =
            |step| terrain.size().offset(from, step).is_some_and(|to| terrain[to] == b'W');
        let corners = corners(exits[from]);
        let is_anywhere = corners.count_ones() != 1
            || from == self.query.start
            || self.points.has_water && STEPS.into_iter().any(is_water);
        exits[from] & if is_anywhere { Ways::MAX } else { !corners.rotate_left(4) }
    }

    #[inline(never)]
    fn fan(&self, from: Pos) -> Fan {
        let (Map { terrain, exits, .. }, ways, mut fan) =
            (&*self.query.map, self.ways(from), Fan::default());
        let mut run = |from: Pos, step: usize| {
            let end = advance(from, step, self.points.stops[step / 2 % 4].run(from));
            if terrain.size().contains(end) && is_land(terrain[end]) {
                fan.ends.push(end);
            }
        };
        for (straight, diagonal) in [(0, 1), (2, 3), (4, 5), (6, 7)] {
            if ways >> straight & 1 == 1 {
                run(from, straight);
            }
            let (mut at, mut open) = (from, ways);
            while open >> diagonal & 1 == 1 {
                at = advance(at, diagonal, 1);
                run(at, straight);
                run(at, (straight + 2) % 8);
                open = exits[at];
            }
            fan.free[diagonal / 2] = at.row.abs_diff(from.row);
        }
        fan
    }

    /// Whether the jump to the goal is free, given how many steps are free along each diagonal.
    #[inline]
    fn reaches_goal(&self, from: Pos, free: [u16; 4]) -> bool {
        let (goal, terrain) = (self.query.goal, &self.query.map.terrain);
        let diagonal = from.row.abs_diff(goal.row).min(from.col.abs_diff(goal.col));
        let first = toward(from, goal);
        let turn = advance(from, first, diagonal);
        let straight = turn.manhattan(goal);
        diagonal <= free[first / 2]
            && is_land(terrain[goal])
            && (straight == 0
                || u32::from(self.points.stops[toward(turn, goal) / 2].run(turn)) >= straight)
    }
}

impl Leaps<Pos, f64> for Jumps<'_> {
    #[inline]
    fn leaps(&self, &from: &Pos, mut emit: impl FnMut(Pos, f64)) {
        let (query, map) = (self.query, &*self.query.map);
        if !is_land(map.terrain[from]) {
            return query.successors(&from, |step: Step, to| emit(to, step.length()));
        }
        let points = self.points;
        let fan = match points.kept_fan(map.terrain.size().index(from)) {
            Some(kept)
                if from != query.start
                    && (kept.get().is_some() || points.ends.load(Relaxed) < MOST_ENDS) =>
            {
                kept.get_or_init(|| {
                    let fan = self.fan(from);
                    points.ends.fetch_add(fan.ends.len(), Relaxed);
                    fan
                })
            }
            _ => &self.fan(from),
        };
        fan.ends.iter().for_each(|&end| emit(end, distance(from, end)));
        if from != query.goal && self.reaches_goal(from, fan.free) {
            emit(query.goal, distance(from, query.goal));
        }
    }

    fn steps(&self, &from: &Pos, &to: &Pos) -> Vec<Pos> {
        let next = |&at: &Pos| (at != to).then(|| advance(at, toward(at, to), 1));
        std::iter::successors(next(&from), next).collect()
    }
}

#[inline]
fn advance(from: Pos, step: usize, times: u16) -> Pos {
    let ((rows, cols), times) = (STEPS[step], times as i16);
    Pos {
        row: from.row.wrapping_add_signed(rows * times),
        col: from.col.wrapping_add_signed(cols * times),
    }
}

/// The first step of the jump between two cells.
#[inline]
fn toward(from: Pos, to: Pos) -> usize {
    let side = |from: u16, to: u16| (to.cmp(&from) as isize + 1) as usize;
    [[7, 0, 1], [6, 0, 2], [5, 4, 3]][side(from.row, to.row)][side(from.col, to.col)]
}
