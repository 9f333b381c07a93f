//! Curling 2.0 (POJ 3009, AOJ 1144): throw a stone across the ice to the goal.
//!
//! A throw goes up, down, left or right, but not toward a block that the stone touches. The stone
//! slides until it reaches the goal and wins, leaves the board and loses, or hits a block: then it
//! stops just short, and the block vanishes.
//!
//! ```
//! use curling::{Curling, Direction::Right};
//!
//! let puzzle: Curling = "4 1\n2 0 1 3".parse()?;
//! let outcome = search_core::astar(&puzzle);
//! assert_eq!(outcome.solution().unwrap().actions, [Right, Right]);
//! # Ok::<(), search_grid::ReadError>(())
//! ```
//!
//! # The model
//!
//! A state is where the stone rests and the set of blocks that it has broken. Every throw but the
//! winning one breaks exactly one block, so that set also counts the throws, and no state can recur.
//! A throw costs 1, and `n` throws reach at most 4ⁿ states.
//!
//! Within the judge's ten throws, two routes seldom break the same blocks, so the engines do not
//! look for duplicates. In a longer game, hundreds of routes can lead to one state, so they do.
//!
//! The heuristic is the greater of two lower bounds: the throws needed if each block may stand or
//! be gone as suits the thrower, and the blocks that any route to the goal has yet to break.

mod barriers;
mod counts;
mod game;
mod lanes;
mod stone;
mod throws;

pub use game::Curling;
pub use search_grid::Direction;
pub use stone::{MAX_THROWS, Stone};

use barriers::Barriers;
use search_core::{Budget, Duplicates, StateSpace, Stop};
use search_grid::{Format, Header, Pos, ReadError};

/// The judge's format: `width height`, then rows of 0 ice, 1 block, 2 start and 3 goal.
pub const FORMAT: Format =
    Format::new(Header::WidthHeight, "0123", '2', '3').unlike("unicycle", ".#ST");

/// On a board this small, the search is over before the heuristic's tables would pay.
const FEW_CELLS: usize = 25;

/// The first board in the text, under the judge's limit.
impl std::str::FromStr for Curling {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(Self::new(&FORMAT.parse(text)?, MAX_THROWS))
    }
}

impl StateSpace for Curling {
    type State = Stone;
    type Action = Direction;
    type Cost = u32;

    fn starts(&self) -> impl IntoIterator<Item = Stone> {
        [Stone::new(self.start)]
    }

    #[inline(always)]
    fn successors(&self, stone: &Stone, mut emit: impl FnMut(Direction, Stone)) {
        let (at, throws_left) = (stone.at(), self.max_throws - stone.blocks_broken());
        if throws_left == 0 || at == self.goal {
            return;
        }
        // Seen as a lane and a place along it, a column is just like a row.
        let flip = |pos: Pos| Pos { row: pos.col, col: pos.row };
        let [left, right] = self.rows.nearest_stops(stone, self.goal, |pos| pos);
        let [up, down] = self.cols.nearest_stops(stone, self.goal, flip);
        let met = [
            Pos { row: up, ..at },
            Pos { col: right, ..at },
            Pos { row: down, ..at },
            Pos { col: left, ..at },
        ];
        // Which throws are legal is as good as random, so they are found without branching. The
        // last throw is worth making only if it wins.
        let is_legal =
            |met: Pos| (met == self.goal) | ((met.manhattan(at) > 1) & (throws_left > 1));
        let mut legal =
            met.iter().rev().fold(0_u32, |legal, &met| legal << 1 | u32::from(is_legal(met)));
        while legal != 0 {
            let direction = Direction::from_turns(legal.trailing_zeros() as usize);
            let met = met[direction as usize];
            emit(
                direction,
                if met == self.goal { stone.won(met) } else { stone.stopped_by(met, direction) },
            );
            legal &= legal - 1;
        }
    }

    #[inline]
    fn is_goal(&self, stone: &Stone) -> bool {
        stone.at() == self.goal
    }

    fn prepare(&self, budget: &Budget) -> Result<impl Fn(&Stone) -> Option<u32>, Stop> {
        let tables = (self.size.area() > FEW_CELLS).then(|| {
            let throws = throws::to_goal(self, budget)?;
            let is_in_reach = throws.get(self.start) <= self.max_throws;
            Ok((throws, Barriers::new(self, is_in_reach, budget)?))
        });
        let tables = tables.transpose()?;
        Ok(
            #[inline(always)]
            move |stone: &Stone| {
                if stone.at() == self.goal {
                    return Some(0);
                }
                let Some((throws, barriers)) = &tables else { return Some(1) };
                let needed = throws.get(stone.at()).max(barriers.ahead_of(stone) + 1);
                (needed <= (self.max_throws - stone.blocks_broken()).min(counts::NEVER - 1))
                    .then_some(needed)
            },
        )
    }

    fn duplicates(&self) -> Duplicates {
        if self.max_throws <= MAX_THROWS { Duplicates::Ignore } else { Duplicates::Table }
    }

    #[inline]
    fn heap_bytes(&self, stone: &Stone) -> usize {
        stone.heap_bytes()
    }
}
