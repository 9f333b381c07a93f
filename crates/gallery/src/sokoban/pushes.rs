//! The leaps: a shortest walk to a box, and one push.

use super::level::{Layout, Sokoban};
use super::squares::{Square, WALL};
use search_core::Leaps;
use search_grid::Direction;
use smallvec::{SmallVec, smallvec};

/// Something for each square. Most levels have few enough to need no allocation.
type PerSquare<T> = SmallVec<[T; 128]>;

/// What a walk says of a square that it does not reach, and of one that is in its way.
const UNREACHED: u16 = u16::MAX;
const BLOCKED: u16 = u16::MAX - 1;

pub(super) struct Pushes<'a>(pub &'a Sokoban);

impl Pushes<'_> {
    /// The steps that it takes the player to walk to each square.
    #[inline]
    fn walk(&self, layout: &Layout) -> PerSquare<u16> {
        let neighbors = &self.0.neighbors[..];
        let count = neighbors.len();
        let mut lists: (PerSquare<u16>, PerSquare<bool>, PerSquare<(Square, u16)>) = (
            smallvec![UNREACHED; count],
            smallvec![true; count],
            smallvec![(layout.player, 0); count],
        );
        let (steps, is_new, queue) =
            (&mut lists.0[..count], &mut lists.1[..count], &mut lists.2[..count]);
        for square in layout.boxes.iter().chain([WALL]).map(usize::from) {
            (steps[square], is_new[square]) = (BLOCKED, false);
        }
        is_new[usize::from(layout.player)] = false;
        let (mut done, mut queued) = (0, 1);
        while done < queued {
            let (from, so_far) = queue[done];
            steps[usize::from(from)] = so_far;
            for to in neighbors[usize::from(from)] {
                // Whether a square is new cannot be predicted, so this takes no branch on it.
                queue[queued] = (to, so_far + 1);
                queued += usize::from(std::mem::take(&mut is_new[usize::from(to)]));
            }
            done += 1;
        }
        lists.0
    }
}

impl Leaps<Layout, u32> for Pushes<'_> {
    #[inline]
    fn leaps(&self, layout: &Layout, mut emit: impl FnMut(Layout, u32)) {
        let (level, walk) = (self.0, self.walk(layout));
        let steps = |square: Square| walk[usize::from(square)];
        for square in layout.boxes.iter().filter(|_| !level.stranded) {
            let is_possible = |way: Direction| {
                let (behind, ahead) = (level.step(square, way.opposite()), level.step(square, way));
                (steps(behind) < BLOCKED) & (steps(ahead) != BLOCKED) & level.is_alive(ahead)
            };
            let mut ways = Direction::ALL
                .iter()
                .fold(0, |all, &way| all | u8::from(is_possible(way)) << way as u8);
            while ways != 0 {
                let way = Direction::from_turns(ways.trailing_zeros() as usize);
                emit(
                    level.moved(layout, square, way),
                    u32::from(steps(level.step(square, way.opposite()))) + 1,
                );
                ways &= ways - 1;
            }
        }
    }

    fn steps(&self, from: &Layout, to: &Layout) -> Vec<Layout> {
        let (level, walk) = (self.0, self.walk(from));
        let is_pushed = |&way: &Direction| {
            let ahead = level.step(to.player, way);
            to.boxes.has(ahead) && !from.boxes.has(ahead)
        };
        let behind = Direction::ALL
            .into_iter()
            .find(is_pushed)
            .map(|way| level.step(to.player, way.opposite()));
        let nearer = |&at: &Square| {
            let steps = walk[usize::from(at)].checked_sub(1)?;
            level.neighbors[usize::from(at)]
                .into_iter()
                .find(|&other| walk[usize::from(other)] == steps)
        };
        let squares: Vec<Square> = std::iter::successors(behind, nearer).collect();
        let walked =
            squares.into_iter().rev().skip(1).map(|player| Layout { player, ..from.clone() });
        walked.chain([to.clone()]).collect()
    }
}
