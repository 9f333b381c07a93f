//! `--show`: a solution as a strip of frames.
//!
//! A short solution gets a frame for each move, a longer one for each run of like moves, and the
//! longest an equal share of the moves in each frame. On a big board the frames are windows around
//! the mover, under a map of the whole route.

mod picture;
pub(crate) mod sketch;

use crate::Puzzle;
use crate::puzzle::StateOf;
use anstream::{AutoStream, ColorChoice};
use picture::Picture;
use search_core::{Cost, SolutionOf, StateSpace};
use search_grid::{Pos, Size, printable};
use sketch::Sketch;
use std::fmt::Display;
use std::io::{stderr, stdout};
use std::sync::LazyLock;
use terminal_size::{Height, Width, terminal_size_of};

/// The most frames of a solution, unless more or fewer are asked for.
pub(crate) const FRAMES: usize = 48;
/// A board that fits in this is drawn whole; a bigger one is mapped at this size.
const WHOLE: usize = 40;
const WINDOW: usize = 15;
const GAP: usize = 3;

/// Where drawings go.
#[derive(Clone, Copy)]
pub(crate) struct Screen {
    width: usize,
    pub is_colored: bool,
}

struct Frame {
    captions: Vec<String>,
    picture: Picture,
}

impl Frame {
    fn of<P: Puzzle>(space: &P::Space, state: &StateOf<P>, mut captions: Vec<String>) -> Self {
        let (size, at) = (P::size(space), P::position(space, state));
        let (corner, view) = if is_big(size) { window(size, at) } else { (Pos::new(0, 0), size) };
        if is_big(size) {
            captions.push(format!("row {}, column {}", at.row + 1, at.col + 1));
        }
        Self { captions, picture: Picture::of(corner, view, |pos| P::tile(space, state, pos)) }
    }
}

fn is_big(size: Size) -> bool {
    size.rows.max(size.cols) > WHOLE
}

impl Screen {
    pub fn stdout() -> Self {
        static SCREEN: LazyLock<Screen> = LazyLock::new(|| {
            Screen::new(terminal_size_of(stdout()), AutoStream::choice(&stdout()))
        });
        *SCREEN
    }

    pub fn stderr() -> Self {
        Self::new(terminal_size_of(stderr()), AutoStream::choice(&stderr()))
    }

    fn new(size: Option<(Width, Height)>, color: ColorChoice) -> Self {
        Self {
            width: size.map_or(100, |(width, _)| width.0.into()),
            is_colored: color != ColorChoice::Never,
        }
    }

    /// A drawing of one state.
    pub fn state<P: Puzzle>(self, space: &P::Space, state: &StateOf<P>, name: &str) -> String {
        self.lay_out(&[Frame::of::<P>(space, state, vec![name.to_owned()])])
    }

    pub fn solution<P: Puzzle>(
        self,
        space: &P::Space,
        solution: &SolutionOf<P::Space>,
        most_frames: usize,
    ) -> String {
        let (states, actions, size) = (&solution.states, &solution.actions, P::size(space));
        let route = |from: usize, to: usize| {
            states[from..=to].iter().map(|state| P::position(space, state))
        };
        let mut text = P::title(space).map_or(String::new(), |title| printable(title) + "\n");
        if is_big(size) {
            let Sketch { tiles, scale } = Sketch::new::<P>(space, &states[0], WHOLE);
            let mut picture = Picture::new(Pos::new(0, 0), tiles);
            picture.trace(route(0, actions.len()).map(|pos| sketch::shrink(pos, scale)), Some('o'));
            let caption =
                format!("the whole route, as o; a character stands for {scale}×{scale} cells");
            text += &self.lay_out(&[Frame { captions: vec![caption], picture }]);
        }
        let (mut from, mut cost, mut frames) = (0, Cost::ZERO, Vec::new());
        for (to, name) in
            std::iter::once((0, "start".to_owned())).chain(chapters(actions, most_frames))
        {
            for at in from..to {
                let step = space.cost(&states[at], &actions[at], &states[at + 1]);
                cost = step.checked_sum(cost).unwrap_or(Cost::MAX);
            }
            let captions = vec![name, P::caption(space, &states[to], cost)];
            let mut frame = Frame::of::<P>(space, &states[to], captions);
            frame.picture.trace(route(from, to), None);
            frames.push(frame);
            from = to;
        }
        text + &self.lay_out(&frames)
    }

    /// Sets frames of one size side by side, as many to a row as the terminal holds.
    fn lay_out(self, frames: &[Frame]) -> String {
        let mut text = String::new();
        let captions = frames.iter().flat_map(|frame| &frame.captions);
        let widest = captions.map(|caption| caption.chars().count()).max().unwrap_or(0);
        let width = widest.max(frames[0].picture.width()) + GAP;
        for row in frames.chunks(((self.width + GAP) / width).max(1)) {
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
                            None => {
                                frame.picture.write_row(line - captions, self.is_colored, &mut text)
                            }
                        };
                }
                text.truncate(text.trim_end_matches(' ').len());
                text.push('\n');
            }
        }
        text
    }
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
