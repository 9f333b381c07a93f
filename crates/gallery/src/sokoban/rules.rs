//! The player's steps.

use super::bound;
use super::level::{Layout, Sokoban};
use super::pushes::Pushes;
use super::squares::WALL;
use search_core::{Budget, Leaps, StateSpace, Stop};
use search_grid::Direction;

impl StateSpace for Sokoban {
    type State = Layout;
    type Action = Direction;
    type Cost = u32;

    fn starts(&self) -> impl IntoIterator<Item = Layout> {
        [self.start.clone()]
    }

    #[inline(always)]
    fn successors(&self, layout: &Layout, mut emit: impl FnMut(Direction, Layout)) {
        let (boxes, around) = (&layout.boxes, self.neighbors[usize::from(layout.player)]);
        // Which steps are legal is as good as random, so they are found without branching.
        let is_legal = |way: Direction| {
            let (to, beyond) = (around[way as usize], self.step(around[way as usize], way));
            (to != WALL) & !(boxes.has(to) & ((beyond == WALL) | boxes.has(beyond)))
        };
        let mut legal =
            Direction::ALL.iter().fold(0, |all, &way| all | u8::from(is_legal(way)) << way as u8);
        while legal != 0 && !self.stranded {
            let way = Direction::from_turns(legal.trailing_zeros() as usize);
            emit(way, self.moved(layout, around[way as usize], way));
            legal &= legal - 1;
        }
    }

    #[inline]
    fn is_goal(&self, layout: &Layout) -> bool {
        layout.boxes == self.goals && !self.stranded
    }

    fn prepare(&self, budget: &Budget) -> Result<impl Fn(&Layout) -> Option<u32>, Stop> {
        bound::heuristic(self, budget)
    }

    fn leaps(&self) -> Option<impl Leaps<Layout, u32>> {
        // Limits are looked at only between expansions, and one with thousands of pushes takes seconds.
        (self.start.boxes.iter().count() <= 64).then_some(Pushes(self))
    }

    #[inline]
    fn heap_bytes(&self, layout: &Layout) -> usize {
        layout.boxes.heap_bytes()
    }
}
