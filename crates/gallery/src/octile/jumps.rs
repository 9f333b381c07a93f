//! The leaps: jump point search.
//!
//! Among the shortest routes over land there is always one that takes its diagonal steps as early as
//! it can. It is made of *jumps*, each some diagonal steps and then some straight ones, which end
//! at the goal or at a *jump point*: a cell that has just passed the corner of an obstacle.
//!
//! For whoever is on land, water is an obstacle like any other. In the water, moves are single steps,
//! and a route may come ashore anywhere, so a cell beside water is treated as a start is.

use super::jump_points::{Fan, JumpPoints, MOST_ENDS, Ways, corners};
use super::map::{Map, Query};
use super::steps::{STEPS, Step, distance, is_land};
use search_core::{Leaps, StateSpace};
use search_grid::Pos;
use std::sync::atomic::Ordering::Relaxed;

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
