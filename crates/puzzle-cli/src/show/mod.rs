//! Drawings for a terminal: a solution as a strip of frames, under a map of its route if the board is big.

pub(crate) mod frames;
mod picture;
pub(crate) mod sketch;

use crate::Puzzle;
use crate::puzzle::{StateOf, walker};
use anstream::{AutoStream, ColorChoice};
use frames::{Scene, WHOLE, is_big};
use picture::Picture;
use search_core::SolutionOf;
use search_grid::{Pos, printable};
use sketch::Sketch;
use std::io::{stderr, stdout};
use std::ops::RangeInclusive;
use std::sync::LazyLock;
use terminal_size::{Height, Width, terminal_size_of};

/// The most frames of a solution, unless more or fewer are asked for.
pub(crate) const FRAMES: usize = 48;
/// Frames are laid out this many at a time. Every number up to ten divides it, so no row is cut short.
const SHEET: usize = 2520;
const GAP: usize = 3;

/// Where drawings go.
#[derive(Clone, Copy)]
pub(crate) struct Screen {
    width: usize,
    pub is_colored: bool,
}

/// A line of a drawing, and the columns that it takes.
type Line = (String, usize);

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
        self.lay_out(&[self.block::<P>(space, &[name], Scene::of::<P>(space, state), |_| {})])
    }

    /// A drawing of a solution: its start, and at most `most_frames` more frames.
    pub fn solution<P: Puzzle>(
        self,
        space: &P::Space,
        solution: &SolutionOf<P::Space>,
        most_frames: usize,
    ) -> String {
        let (states, size) = (&solution.states, P::size(space));
        let mut text = P::title(space).map_or(String::new(), |title| printable(title) + "\n");
        let route = |places: RangeInclusive<usize>| {
            states[places].iter().filter_map(|state| walker::<P>(space, state))
        };
        if is_big(size) && walker::<P>(space, &states[0]).is_some() {
            let scale = size.rows.max(size.cols).div_ceil(WHOLE);
            let mut picture =
                Picture::new(Pos::new(0, 0), Sketch::new::<P>(space, &states[0], scale).plain());
            picture.trace(
                route(0..=states.len() - 1).map(|pos| sketch::shrink(pos, scale)),
                Some('o'),
            );
            let caption =
                format!("the whole route, as o; a character stands for {scale}×{scale} cells");
            text += &self.lay_out(&[[plain(&caption)]
                .into_iter()
                .chain(picture.lines(self.is_colored))
                .collect()]);
        }
        let mut blocks = frames::frames::<P>(space, solution, most_frames).map(|frame| {
            let (before, has_walker) =
                (&states[*frame.states.start()], frame.scene.walker.is_some());
            self.block::<P>(space, &[&frame.name, &frame.caption], frame.scene, |picture| {
                if has_walker {
                    picture.trace(route(frame.states), None);
                } else {
                    picture.mark_changes(|pos| P::tile(space, before, pos));
                }
            })
        });
        while let sheet @ [_, ..] = &blocks.by_ref().take(SHEET).collect::<Vec<_>>()[..] {
            text += &self.lay_out(sheet);
        }
        text
    }

    /// The lines of one frame. `mark` draws on its picture how it was reached.
    fn block<P: Puzzle>(
        self,
        space: &P::Space,
        captions: &[&str],
        Scene { corner, tiles, walker, text }: Scene,
        mark: impl FnOnce(&mut Picture),
    ) -> Vec<Line> {
        let place = walker.filter(|_| is_big(P::size(space)));
        let place = place.map(|at| format!("row {}, column {}", at.row + 1, at.col + 1));
        let words = captions
            .iter()
            .copied()
            .chain(place.as_deref())
            .chain(text.iter().flat_map(|text| text.lines()));
        let mut picture = Picture::new(corner, tiles);
        mark(&mut picture);
        words.map(plain).chain(picture.lines(self.is_colored)).collect()
    }

    /// Sets blocks side by side, as many to a row as the terminal holds.
    fn lay_out(self, blocks: &[Vec<Line>]) -> String {
        let pitch = GAP + blocks.iter().flatten().map(|&(_, width)| width).max().unwrap_or(0);
        let (mut text, empty) = (String::new(), Line::default());
        for row in blocks.chunks(((self.width + GAP) / pitch).max(1)) {
            text.push('\n');
            for line in 0..row.iter().map(Vec::len).max().unwrap_or(0) {
                for (words, width) in row.iter().map(|block| block.get(line).unwrap_or(&empty)) {
                    text.push_str(words);
                    text.extend(std::iter::repeat_n(' ', pitch - width));
                }
                text.truncate(text.trim_end_matches(' ').len());
                text.push('\n');
            }
        }
        text
    }
}

fn plain(text: &str) -> Line {
    (printable(text), text.chars().count())
}
