//! Makes the inputs that are likeliest to show a fault. They depend on the seed alone.
//!
//! Small cases come first, since they are quick to run and to shrink. Random boards seldom have a high
//! cost, so some are changed a cell at a time, keeping each change that does not lower it.

use super::judge::{Case, EFFORT, Judge};
use crate::boards::{Draft, Mark};
use crate::failure::Failure;
use crate::{Puzzle, Recipe, Shape, Sizes};
use search_grid::{Pos, Size};

/// How large a board is, among the sizes allowed.
#[derive(Clone, Copy)]
enum Extent {
    Tiny,
    Small,
    /// Each size in turn.
    Any,
    Wide,
    Tall,
    Largest,
}

/// What is done to a board once its walls stand.
#[derive(Clone, Copy)]
enum Twist {
    Nothing,
    OnEdges,
    FarApart,
    GoalWalledIn,
    Costly,
}

/// A shape, and the least and the greatest density.
type Style = (Shape, f64, f64);

const OPEN: Style = (Shape::Scattered, 0.0, 0.0);
const MIDDLING: Style = (Shape::Scattered, 0.15, 0.45);
const SERPENTINE: Style = (Shape::Serpentine, 0.0, 0.0);
const STYLES: [Style; 10] = [
    OPEN,
    (Shape::Scattered, 0.0, 0.15),
    MIDDLING,
    MIDDLING,
    MIDDLING,
    (Shape::Scattered, 0.45, 1.0),
    (Shape::Maze, 0.0, 0.0),
    (Shape::Rooms, 0.0, 0.1),
    SERPENTINE,
    (Shape::Serpentine, 0.0, 0.05),
];

/// The boards that strain a program most: its longest answer, its fullest queue, its longest move.
const EXTREMES: [(Extent, Style, Twist); 9] = [
    (Extent::Largest, SERPENTINE, Twist::Costly),
    (Extent::Largest, OPEN, Twist::GoalWalledIn),
    (Extent::Largest, OPEN, Twist::FarApart),
    (Extent::Largest, MIDDLING, Twist::Costly),
    (Extent::Largest, MIDDLING, Twist::OnEdges),
    (Extent::Wide, OPEN, Twist::FarApart),
    (Extent::Tall, OPEN, Twist::FarApart),
    (Extent::Wide, MIDDLING, Twist::Costly),
    (Extent::Tall, MIDDLING, Twist::Costly),
];

pub(super) struct Hunt {
    recipe: Recipe,
    sizes: Sizes,
    round: usize,
    /// Counts the boards of [`Extent::Any`].
    turn: usize,
}

impl Hunt {
    pub fn new(seed: u64, sizes: Sizes) -> Self {
        let recipe = Recipe::new(seed, sizes, Shape::Scattered, 0.0..=0.0);
        Self { recipe, sizes, round: 0, turn: 0 }
    }

    pub fn next_input<P: Puzzle>(&mut self, judge: &mut Judge<P>) -> Result<Vec<Case<P>>, Failure> {
        use Extent::*;
        let (count, extents, mut extremes): (_, &[_], &[_]) = match (self.round, self.round % 16) {
            (0, _) => (1, &[Tiny], &[]),
            (1, _) => (30, &[Tiny], &[]),
            (_, 2 | 10) => (100, &[Tiny, Small], &[]),
            (_, 3 | 11) => (40, &[Tiny, Small], &EXTREMES),
            (_, 4 | 12) => (P::MOST_CASES, &[Tiny], &[]),
            (_, 15) => (200, &[Largest], &[]),
            _ => (100, &[Tiny, Small, Small, Small, Any, Any, Wide, Tall, Largest], &[]),
        };
        self.round += 1;
        let (count, mut cases) = (count.min(P::MOST_CASES).max(1), Vec::new());
        for attempt in 0..count * 20 + 200 {
            if cases.len() >= count || judge.is_cancelled() {
                break;
            }
            // A small board follows each extreme one, to meet whatever that has left behind.
            let extreme = (attempt % 2 == 0).then(|| extremes.split_off_first()).flatten();
            let (extent, style, twist) = match extreme {
                Some(&extreme) => extreme,
                // A program may mark visited cells with the case's number in one byte. At case 256 that
                // wraps to 0, so a large board's unused cells all look visited.
                None if cases.len() == 255 => (Largest, OPEN, Twist::FarApart),
                None => self.any_of(extents),
            };
            let texts = self.texts(extent, style, twist, judge);
            cases.extend(texts.into_iter().filter_map(|text| judge.case(text, EFFORT)));
        }
        cases.truncate(count);
        if cases.is_empty() && !judge.is_cancelled() {
            let reason = judge.puzzle.generate(&mut self.recipe).err();
            let reason = reason.unwrap_or_else(|| "they are too hard to answer".to_owned());
            return Err(Failure::Other(format!(
                "cannot generate cases of {}: {reason}",
                self.sizes
            )));
        }
        Ok(cases)
    }

    fn any_of(&mut self, extents: &[Extent]) -> (Extent, Style, Twist) {
        use Twist::*;
        let twists = [Nothing, Nothing, Nothing, OnEdges, OnEdges, FarApart, GoalWalledIn, Costly];
        (self.recipe.pick(extents), self.recipe.pick(&STYLES), self.recipe.pick(&twists))
    }

    fn texts<P: Puzzle>(
        &mut self,
        extent: Extent,
        (shape, least, most): Style,
        twist: Twist,
        judge: &mut Judge<P>,
    ) -> Vec<String> {
        self.recipe.sizes = self.sizes_of(extent);
        (self.recipe.shape, self.recipe.densities) = (shape, least..=most);
        if let Twist::Costly = twist {
            return self.climb(judge);
        }
        let text = judge.puzzle.generate(&mut self.recipe).ok();
        text.map(|text| self.edit::<P>(&text, twist).unwrap_or(text)).into_iter().collect()
    }

    fn sizes_of(&mut self, extent: Extent) -> Sizes {
        let Sizes { smallest, largest } = self.sizes;
        let up_to = |more: usize| {
            self.sizes.clamp(Size { rows: smallest.rows + more, cols: smallest.cols + more })
        };
        let thin = up_to(self.recipe.pick(&[0, 0, 1, 2]));
        match extent {
            Extent::Tiny => Sizes { smallest, largest: up_to(3) },
            Extent::Small => Sizes { smallest, largest: up_to(8) },
            Extent::Wide => Size { rows: thin.rows, ..largest }.into(),
            Extent::Tall => Size { cols: thin.cols, ..largest }.into(),
            Extent::Largest => largest.into(),
            Extent::Any => {
                let (rows, cols) =
                    (largest.rows - smallest.rows + 1, largest.cols - smallest.cols + 1);
                // Steps of a large prime visit every size, with unlike ones in a row.
                self.turn = (self.turn + 1_000_003) % (rows * cols);
                let (row, col) = (self.turn / cols, self.turn % cols);
                Size { rows: smallest.rows + row, cols: smallest.cols + col }.into()
            }
        }
    }

    /// Looks for a case of high cost. Returns the last three that raised the cost, the costliest last.
    fn climb<P: Puzzle>(&mut self, judge: &mut Judge<P>) -> Vec<String> {
        const FRESH: usize = 10;
        let changes = if P::FORMAT.is_some() { 10 * self.recipe.sizes.largest.area() } else { 0 };
        let (mut texts, mut highest) = (Vec::<String>::new(), None);
        for step in 0..FRESH + changes.min(400) {
            let text = match texts.last() {
                Some(text) if step >= FRESH => self.edit::<P>(text, Twist::Costly),
                _ => judge.puzzle.generate(&mut self.recipe).ok(),
            };
            let cost = text.as_ref().and_then(|text| judge.cost(text));
            if cost.is_some() && cost >= highest {
                texts.pop_if(|_| cost == highest);
                texts.extend(text);
                highest = cost;
            }
        }
        texts.split_off(texts.len().saturating_sub(3))
    }

    /// The board with a twist, if it has a [`Format`](search_grid::Format). To be made costly, it gets one
    /// random change.
    fn edit<P: Puzzle>(&mut self, text: &str, twist: Twist) -> Option<String> {
        let (mut draft, recipe) = (Draft::parse(P::FORMAT?, text)?, &mut self.recipe);
        let size = draft.size();
        match twist {
            Twist::Nothing => {}
            Twist::FarApart => draft.stretch(),
            Twist::OnEdges => {
                for mark in [Mark::Start, Mark::Goal] {
                    let mut along = |len: usize| {
                        let anywhere = recipe.below(len);
                        recipe.pick(&[0, len - 1, anywhere])
                    };
                    draft.move_mark(mark, Pos::new(along(size.rows), along(size.cols)));
                }
            }
            Twist::GoalWalledIn => {
                let around: Vec<_> = draft.board.cells.neighbors(draft.board.goal).collect();
                around.into_iter().for_each(|(_, pos)| draft.set_blocked(pos, true));
            }
            Twist::Costly => match (recipe.below(8), size.pos(recipe.below(size.area()))) {
                (0, pos) => draft.move_mark(Mark::Start, pos),
                (1, pos) => draft.move_mark(Mark::Goal, pos),
                (_, pos) => draft.set_blocked(pos, !draft.is_blocked(pos)),
            },
        }
        Some(draft.text())
    }
}
