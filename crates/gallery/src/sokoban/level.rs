//! A level, and a layout on it.

use super::squares::{Square, Squares, WALL};
use search_core::{StateSpace, distances, from_fn};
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
            let pulled = distances(lone_box(&level, level.goals.iter()));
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

/// A box alone on the level, going backward from some goals. A push is then a pull, which needs room
/// for the box and, beyond that, for the player.
pub(super) fn lone_box(
    level: &Sokoban,
    goals: impl IntoIterator<Item = Square>,
) -> impl StateSpace<State = Square, Cost = u32> {
    let pulls = |&from: &Square| {
        let moves = Direction::ALL.map(|way| (way, level.step(from, way)));
        moves.into_iter().filter(|&(way, to)| level.step(to, way) != WALL)
    };
    from_fn(goals, pulls, |_| false).with_dense(level.positions.len(), |&square| square.into())
}
