//! A solution as a list of frames, for a terminal or for the page.
//!
//! If the limit on frames allows, each move gets one. Otherwise each run of repeats of one move does,
//! and failing that each frame takes an equal share of the moves.

use crate::puzzle::{StateOf, has_board, walker};
use crate::{Puzzle, Tile};
use search_core::{Cost, SolutionOf, StateSpace};
use search_grid::{Grid, Pos, Size};
use std::fmt::Display;
use std::ops::RangeInclusive;

/// A board with no side longer than this is drawn whole.
pub(super) const WHOLE: usize = 40;
const WINDOW: usize = 15;

pub(crate) struct Frame {
    /// The places in the solution of the states that it covers. It shows the last.
    pub states: RangeInclusive<usize>,
    pub name: String,
    pub caption: String,
    pub scene: Scene,
}

/// One state, as far as it is shown.
pub(crate) struct Scene {
    /// The cell of the board that is at the top left of `tiles`.
    pub corner: Pos,
    /// The whole board, or a window around the walker if the board is big.
    pub tiles: Grid<Tile>,
    pub walker: Option<Pos>,
    /// What stands in for a board, where there is none.
    pub text: Option<String>,
}

impl Scene {
    pub fn of<P: Puzzle>(space: &P::Space, state: &StateOf<P>) -> Self {
        let (size, walker) = (P::size(space), walker::<P>(space, state));
        let (corner, view) = match walker {
            Some(center) if is_big(size) => window(size, center),
            _ => (Pos::new(0, 0), size),
        };
        let on_board = |pos: Pos| Pos { row: pos.row + corner.row, col: pos.col + corner.col };
        let tiles = Grid::from_fn(view, |pos| P::tile(space, state, on_board(pos)));
        let text = (!has_board::<P>(space)).then(|| P::text(space, state));
        Self { corner, tiles, walker, text }
    }
}

pub(super) fn is_big(size: Size) -> bool {
    size.rows.max(size.cols) > WHOLE
}

/// The start, and then at most `most` frames.
pub(crate) fn frames<P: Puzzle>(
    space: &P::Space,
    solution: &SolutionOf<P::Space>,
    most: usize,
) -> impl Iterator<Item = Frame> {
    let (states, actions) = (&solution.states, &solution.actions);
    let (mut from, mut cost) = (0, Cost::ZERO);
    std::iter::once((0, "start".to_owned())).chain(chapters(actions, most)).map(
        move |(to, name)| {
            for at in from..to {
                let step = space.cost(&states[at], &actions[at], &states[at + 1]);
                cost = step.checked_sum(cost).unwrap_or(Cost::MAX);
            }
            let (caption, scene) =
                (P::caption(space, &states[to], cost), Scene::of::<P>(space, &states[to]));
            Frame { states: std::mem::replace(&mut from, to)..=to, name, caption, scene }
        },
    )
}

/// Where each frame after the first ends in the list of moves, and its name.
fn chapters(actions: &[impl Display], most: usize) -> Vec<(usize, String)> {
    let mut runs: Vec<(usize, usize, String)> = Vec::new();
    for (at, action) in actions.iter().enumerate() {
        match (runs.last_mut(), action.to_string()) {
            (Some(run), name) if actions.len() > most && run.2 == name => run.1 = at + 1,
            (_, name) => runs.push((at, at + 1, name)),
        }
        if runs.len() > most {
            let share = actions.len().div_ceil(most.div_ceil(2));
            let chapter = |from: usize| {
                let to = actions.len().min(from + share);
                (to, format!("moves {}-{to}", from + 1))
            };
            return (0..actions.len()).step_by(share).map(chapter).collect();
        }
    }
    let chapter = |(from, to, name): (usize, usize, String)| match to - from {
        1 => (to, format!("{to}. {name}")),
        moves => (to, format!("{}-{to}. {name} ×{moves}", from + 1)),
    };
    runs.into_iter().map(chapter).collect()
}

/// The top left corner and the size of a view around `center`.
fn window(board: Size, center: Pos) -> (Pos, Size) {
    let view = Size { rows: board.rows.min(WINDOW), cols: board.cols.min(WINDOW) };
    let first = |at: u16, last: usize| usize::from(at).saturating_sub(WINDOW / 2).min(last);
    (
        Pos::new(
            first(center.row, board.rows - view.rows),
            first(center.col, board.cols - view.cols),
        ),
        view,
    )
}
