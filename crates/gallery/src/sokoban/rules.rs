//! A level, and the player's steps.

use super::bound;
use super::pushes::Pushes;
use super::squares::{Square, Squares, WALL};
use search_core::{Budget, Leaps, StateSpace, Stop, distances, from_fn};
use search_grid::{Direction, Grid, Pos};

/// Where the player and the boxes are.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    pub(super) player: Square,
    pub(super) boxes: Squares,
}

/// One level.
#[derive(Clone, Debug)]
pub struct Sokoban {
    pub(super) title: Option<String>,
    pub(super) symbols: Grid<u8>,
    pub(super) squares: Grid<Square>,
    pub(super) positions: Vec<Pos>,
    pub(super) neighbors: Vec<[Square; 4]>,
    pub(super) goals: Squares,
    pub(super) start: Layout,
    alive: Vec<bool>,
    /// A box or a goal that the player can never reach is without its partner.
    pub(super) stranded: bool,
}

impl Sokoban {
    pub(super) fn new(symbols: Grid<u8>, player: Pos) -> Self {
        let open = |&pos: &Pos| symbols.neighbors(pos).filter(|&(_, to)| symbols[to] != b'#');
        let inside = distances(from_fn([player], open, |_| false));
        let positions: Vec<Pos> =
            std::iter::once(player).chain(inside.iter().map(|(pos, _)| pos)).collect();
        let mut squares = Grid::from_fn(symbols.size(), |_| WALL);
        let empty = Squares::empty(positions.len());
        let (mut boxes, mut goals) = (empty.clone(), empty);
        for (square, &pos) in (0..).zip(&positions).skip(1) {
            squares[pos] = square;
            for (set, marks) in [(&mut boxes, &b"$*"[..]), (&mut goals, b".*+")] {
                if marks.contains(&symbols[pos]) {
                    set.toggle(square);
                }
            }
        }
        let around =
            |&pos| Direction::ALL.map(|way| squares.step(pos, way).map_or(WALL, |to| squares[to]));
        let mut neighbors: Vec<_> = positions.iter().map(around).collect();
        neighbors[usize::from(WALL)] = [WALL; 4];
        let stranded = symbols
            .size()
            .positions()
            .any(|pos| squares[pos] == WALL && b"$.".contains(&symbols[pos]));
        let start = Layout { player: squares[player], boxes };
        drop(inside);
        let level = Self {
            title: None,
            symbols,
            squares,
            positions,
            neighbors,
            goals,
            start,
            alive: Vec::new(),
            stranded,
        };
        let alive = {
            let pulled = distances(bound::lone_box(&level, level.goals.iter()));
            (0..level.positions.len())
                .map(|square| pulled.get(&(square as Square)).is_some())
                .collect()
        };
        Self { alive, ..level }
    }

    #[inline]
    pub(super) fn step(&self, from: Square, way: Direction) -> Square {
        self.neighbors[usize::from(from)][way as usize]
    }

    /// Whether a box alone on the level could be pushed from this square to a goal.
    #[inline]
    pub(super) fn is_alive(&self, square: Square) -> bool {
        self.alive[usize::from(square)]
    }

    /// The layout after the player steps this `way` onto a square, pushing any box that is there.
    #[inline(always)]
    pub(super) fn moved(&self, layout: &Layout, player: Square, way: Direction) -> Layout {
        let mut boxes = layout.boxes.clone();
        if boxes.has(player) {
            boxes.toggle(player);
            boxes.toggle(self.step(player, way));
        }
        Layout { player, boxes }
    }
}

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
