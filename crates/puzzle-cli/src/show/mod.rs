//! `--show`: a solution as a strip of frames.
//!
//! A short solution gets a frame for each move, a longer one for each run of like moves, and the
//! longest an equal share of the moves in each frame. On a big board the frames are windows around
//! the mover, under a map of the whole route.

mod picture;
pub(crate) mod sketch;

use crate::Puzzle;
use anstream::{AutoStream, ColorChoice};
use picture::Picture;
use search_core::{Cost, SolutionOf, StateSpace};
use search_grid::{Pos, Size, printable};
use sketch::Sketch;
use std::fmt::Display;
use std::sync::LazyLock;

const MOST_FRAMES: usize = 48;
/// A board that fits in this is drawn whole; a bigger one is mapped at this size.
const WHOLE: usize = 40;
const WINDOW: usize = 15;
const GAP: usize = 3;

static WIDTH: LazyLock<usize> = LazyLock::new(|| {
    terminal_size::terminal_size_of(std::io::stdout()).map_or(100, |(width, _)| width.0.into())
});

/// Whether standard output takes colour.
pub(crate) static COLORED: LazyLock<bool> =
    LazyLock::new(|| AutoStream::choice(&std::io::stdout()) != ColorChoice::Never);

struct Frame {
    captions: Vec<String>,
    picture: Picture,
}

/// The drawing, for standard output.
pub(crate) fn solution<P: Puzzle>(space: &P::Space, solution: &SolutionOf<P::Space>) -> String {
    let (states, actions, size) = (&solution.states, &solution.actions, P::size(space));
    let route =
        |from: usize, to: usize| states[from..=to].iter().map(|state| P::position(space, state));
    let mut text = P::title(space).map_or(String::new(), |title| printable(title) + "\n");
    let is_big = size.rows.max(size.cols) > WHOLE;
    if is_big {
        let Sketch { tiles, scale } = Sketch::new::<P>(space, &states[0], WHOLE);
        let mut picture = Picture::new(Pos::new(0, 0), tiles);
        picture.trace(route(0, actions.len()).map(|pos| sketch::shrink(pos, scale)), Some('o'));
        let caption =
            format!("the whole route, as o; a character stands for {scale}×{scale} cells");
        lay_out(&[Frame { captions: vec![caption], picture }], &mut text);
    }
    let (mut from, mut cost, mut frames) = (0, Cost::ZERO, Vec::new());
    for (to, name) in std::iter::once((0, "start".to_owned())).chain(chapters(actions)) {
        for at in from..to {
            let step = space.cost(&states[at], &actions[at], &states[at + 1]);
            cost = step.checked_sum(cost).unwrap_or(Cost::MAX);
        }
        let mut captions = vec![name, P::caption(space, &states[to], cost)];
        let at = P::position(space, &states[to]);
        let (corner, view) = if is_big { window(size, at) } else { (Pos::new(0, 0), size) };
        if is_big {
            captions.push(format!("row {}, column {}", at.row + 1, at.col + 1));
        }
        let mut picture = Picture::of(corner, view, |pos| P::tile(space, &states[to], pos));
        picture.trace(route(from, to), None);
        frames.push(Frame { captions, picture });
        from = to;
    }
    lay_out(&frames, &mut text);
    text
}

/// Where each frame after the first ends in the list of moves, and its name.
fn chapters(actions: &[impl Display]) -> Vec<(usize, String)> {
    let mut runs: Vec<(usize, usize, String)> = Vec::new();
    for (at, action) in actions.iter().enumerate() {
        match (runs.last_mut(), action.to_string()) {
            (Some(run), name) if actions.len() > MOST_FRAMES && run.2 == name => run.1 = at + 1,
            (_, name) => runs.push((at, at + 1, name)),
        }
        if runs.len() > MOST_FRAMES {
            let share = actions.len().div_ceil(MOST_FRAMES / 2);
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

/// Sets frames of one size side by side, as many to a row as the terminal holds.
fn lay_out(frames: &[Frame], text: &mut String) {
    let captions = frames.iter().flat_map(|frame| &frame.captions);
    let widest = captions.map(|caption| caption.chars().count()).max().unwrap_or(0);
    let width = widest.max(frames[0].picture.width()) + GAP;
    for row in frames.chunks(((*WIDTH + GAP) / width).max(1)) {
        text.push('\n');
        let captions = row[0].captions.len();
        for line in 0..captions + row[0].picture.height() {
            let mut padding = 0;
            for frame in row {
                text.extend(std::iter::repeat_n(' ', padding));
                padding = width
                    - match frame.captions.get(line) {
                        Some(caption) => {
                            text.push_str(&printable(caption));
                            caption.chars().count()
                        }
                        None => frame.picture.write_row(line - captions, text),
                    };
            }
            text.truncate(text.trim_end_matches(' ').len());
            text.push('\n');
        }
    }
}
