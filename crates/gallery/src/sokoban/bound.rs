//! The heuristic, and its dead ends.

use super::level::{Layout, Sokoban, lone_box};
use super::squares::{Square, Squares, WALL};
use search_core::{Budget, Stop};
use search_grid::Direction;
use smallvec::SmallVec;

/// So many of the goals are matched to boxes.
const MATCHED: usize = 16;
/// Stands for the pushes to a goal that cannot be reached.
const NEVER: u8 = u8::MAX;
/// How many boxes in a row the test for a frozen box follows.
const LONGEST_CHAIN: usize = 6;

/// Every box must go at least to its nearest goal. Every goal also needs a box of its own, which adds
/// at least the smallest detour that any box would make for it. That is close to the cheapest matching
/// of boxes to goals, and takes a fraction of the time.
pub(super) fn heuristic(
    level: &Sokoban,
    budget: &Budget,
) -> Result<impl Fn(&Layout) -> Option<u32>, Stop> {
    let nearest = budget.distances(lone_box(level, level.goals.iter()), None)?;
    let mut pushes = budget.table::<u32>(level.positions.len())?;
    let mut detours = budget.table::<[u8; MATCHED]>(pushes.len())?;
    (0..).zip(&mut pushes).for_each(|(square, pushes)| *pushes = nearest.get(&square).unwrap_or(0));
    for (column, goal) in level.goals.iter().take(MATCHED).enumerate() {
        let to_goal = budget.distances(lone_box(level, [goal]), None)?;
        for (square, (row, least)) in (0..).zip(detours.iter_mut().zip(&pushes)) {
            row[column] = to_goal.get(&square).map_or(NEVER, |far| (far - least).min(254) as u8);
        }
    }
    Ok(move |layout: &Layout| {
        let player = level.positions[usize::from(layout.player)];
        let (mut total, mut walk, mut least) = (0, u32::MAX, [NEVER; MATCHED]);
        for square in layout.boxes.iter() {
            let (at, apart) =
                (usize::from(square), player.manhattan(level.positions[usize::from(square)]));
            // Only a box beside the player can have just been pushed.
            if !level.is_alive(square)
                || apart == 1 && frozen(level, &layout.boxes, square, &[]) == Some(Frozen::OffGoal)
            {
                return None;
            }
            least = std::array::from_fn(|goal| least[goal].min(detours[at][goal]));
            (total, walk) = (total + pushes[at], walk.min(apart));
        }
        if total == 0 {
            return Some(0);
        }
        let detours = least.iter().map(|&detour| u32::from(detour)).sum::<u32>();
        (!least.contains(&NEVER)).then_some(total + detours + walk - 1)
    })
}

/// Whether a box that can never move, and those that hold it, are all on goals.
#[derive(Clone, Copy, PartialEq, PartialOrd, Eq, Ord)]
enum Frozen {
    OnGoals,
    OffGoal,
}

/// Whether the box on `square` cannot move, or only to a square from which no goal can be reached,
/// until one of those in `chain` has.
fn frozen(level: &Sokoban, boxes: &Squares, square: Square, chain: &[Square]) -> Option<Frozen> {
    let held = |way: Direction| {
        let sides = [way, way.opposite()].map(|way| level.step(square, way));
        if sides.iter().any(|side| *side == WALL || chain.contains(side))
            || !sides.iter().any(|&side| level.is_alive(side))
        {
            return Some(Frozen::OnGoals);
        }
        let mut holders =
            sides.into_iter().filter(|&side| boxes.has(side) && chain.len() < LONGEST_CHAIN);
        holders.find_map(|side| {
            let chain: SmallVec<[Square; LONGEST_CHAIN]> =
                chain.iter().copied().chain([square]).collect();
            frozen(level, boxes, side, &chain)
        })
    };
    let own = if level.goals.has(square) { Frozen::OnGoals } else { Frozen::OffGoal };
    Some(held(Direction::Up)?.max(held(Direction::Right)?).max(own))
}
