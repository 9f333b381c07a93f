//! The smaller puzzle behind one table: a group of tiles, alone on the board with the blank.
//!
//! Only their slides are counted, so the blank roams for free, and all that matters of it is its
//! *region*: the free cells that it can reach. A state is a *shape*, which is the occupied cells and
//! that region, and the order in which the tiles fill those cells. Shapes and orders are few, so all
//! their moves are worked out beforehand, and a move of the state is two lookups.

use super::geometry::Geometry;
use search_core::{Backward, Dense, StateSpace, undoing};
use search_grid::{Direction, Size};
use smallvec::SmallVec;
use std::collections::HashMap;
use std::hash::Hash;

/// Cells, or places in a group.
type Few = SmallVec<[u8; 8]>;

/// A state is a shape's number, shifted left by `order_bits`, plus an order's number. It is 0 at the goal.
pub(super) struct Group {
    bits: usize,
    order_bits: u32,
    /// The occupied cells of each shape, in rising order.
    cells: Vec<Few>,
    /// Every slide of every shape: 64 times the next shape, plus how it changes the order. They are
    /// packed to stay in the cache.
    slides: Vec<u32>,
    /// Where each shape's slides begin.
    firsts: Vec<u32>,
    /// For each order, the place in the group of the tile on each of those cells.
    orders: Vec<Few>,
    /// The next order, for each change of one tile's rank among the cells, and each order.
    reorder: Vec<u16>,
}

impl Group {
    pub fn new(geometry: &Geometry, tiles: &[usize]) -> Self {
        let (count, around) = (tiles.len(), neighbors(geometry.size));
        let (orders, moves) = explore((0..count as u8).collect(), |order: &Few| {
            let moved = |change: usize| {
                let mut order = order.clone();
                let tile = order.remove(change / count);
                order.insert(change % count, tile);
                (order, ())
            };
            (0..count * count).map(moved).collect()
        });
        let order_bits = orders.len().next_power_of_two().ilog2();
        let reorder = (0..count * count)
            .flat_map(|change| moves.iter().map(move |moves| moves[change].0 as u16))
            .collect();

        let home = tiles.iter().map(|tile| 1 << tile).sum();
        let (shapes, slides) =
            explore((home, region(&around, home, 0)), |&(occupied, reach): &(u32, u32)| {
                let rank =
                    |cells: u32, cell: usize| (cells & ((1 << cell) - 1)).count_ones() as usize;
                let pairs = each(occupied)
                    .flat_map(|from| each(around[from] & reach).map(move |to| (from, to)));
                let slide = |(from, to): (usize, usize)| {
                    let after = occupied ^ 1 << from ^ 1 << to;
                    (
                        (after, region(&around, after, from)),
                        rank(occupied, from) * count + rank(after, to),
                    )
                };
                pairs.map(slide).collect()
            });
        let ends = slides.iter().scan(0, |end, slides| {
            *end += slides.len() as u32;
            Some(*end)
        });
        let firsts = [0].into_iter().chain(ends).collect();
        let slides =
            slides.concat().into_iter().map(|(shape, change)| 64 * shape + change as u32).collect();
        let cells = shapes
            .iter()
            .map(|&(occupied, _)| each(occupied).map(|cell| cell as u8).collect())
            .collect();
        Self { bits: geometry.bits, order_bits, cells, slides, firsts, orders, reorder }
    }

    /// Numbers a state as the group's fields in an arrangement do, which leaves out the blank.
    pub fn key(&self) -> Dense<impl Fn(&u32) -> usize> {
        let number = |&state: &u32| {
            let (shape, order) = self.split(state);
            let placed = self.cells[shape].iter().zip(&self.orders[order]);
            placed
                .map(|(&cell, &place)| usize::from(cell) << (self.bits * usize::from(place)))
                .sum()
        };
        Dense { count: 1 << (self.bits * self.orders[0].len()), number }
    }

    #[inline]
    fn split(&self, state: u32) -> (usize, usize) {
        ((state >> self.order_bits) as usize, (state & ((1 << self.order_bits) - 1)) as usize)
    }
}

impl StateSpace for Group {
    type State = u32;
    type Action = ();
    type Cost = u32;

    fn starts(&self) -> impl IntoIterator<Item = u32> {
        [0]
    }

    #[inline]
    fn successors(&self, &state: &u32, mut emit: impl FnMut((), u32)) {
        let (shape, order) = self.split(state);
        let (count, order_bits, reorder) =
            (self.orders.len(), self.order_bits, &self.reorder[order..]);
        for &slide in &self.slides[self.firsts[shape] as usize..self.firsts[shape + 1] as usize] {
            emit((), (slide / 64) << order_bits | u32::from(reorder[slide as usize % 64 * count]));
        }
    }

    fn is_goal(&self, &state: &u32) -> bool {
        state == 0
    }

    fn cheapest_move(&self) -> u32 {
        1
    }

    fn dense(&self) -> Option<Dense<impl Fn(&u32) -> usize>> {
        Some(Dense {
            count: self.cells.len() << self.order_bits,
            number: |&state: &u32| state as usize,
        })
    }

    fn backward(&self) -> Option<impl Backward<u32, u32>> {
        Some(undoing(self, [0]))
    }
}

/// Numbers all that can be reached from `first`, which gets 0, and lists the moves of each by number.
fn explore<T: Clone + Eq + Hash, M>(
    first: T,
    moves: impl Fn(&T) -> Vec<(T, M)>,
) -> (Vec<T>, Vec<Vec<(u32, M)>>) {
    let (mut all, mut numbers, mut listed) =
        (vec![first.clone()], HashMap::from([(first, 0)]), Vec::new());
    while let Some(found) = all.get(listed.len()).map(&moves) {
        let mut number = |next: T| {
            *numbers.entry(next).or_insert_with_key(|next| {
                all.push(next.clone());
                all.len() as u32 - 1
            })
        };
        listed.push(found.into_iter().map(|(next, what)| (number(next), what)).collect());
    }
    (all, listed)
}

/// The cells beside each cell, as bits.
fn neighbors(size: Size) -> Vec<u32> {
    let beside = |pos| {
        Direction::ALL
            .iter()
            .filter_map(|way| size.offset(pos, way.delta()))
            .map(|to| 1 << size.index(to))
            .sum()
    };
    size.positions().map(beside).collect()
}

/// The free cells that can be reached from one.
fn region(around: &[u32], occupied: u32, from: usize) -> u32 {
    let (mut reached, mut new) = (0, 1 << from);
    while new != 0 {
        reached |= new;
        new = each(new).fold(0, |all, cell| all | around[cell]) & !(occupied | reached);
    }
    reached
}

fn each(mut cells: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (cells != 0).then(|| cells.trailing_zeros() as usize)?;
        cells &= cells - 1;
        Some(cell)
    })
}
