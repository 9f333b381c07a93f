//! A *film* is a solution's frames, each stored as the cells that differ from the frames before.

use super::json::json;
use super::looks::Looks;
use crate::Puzzle;
use crate::show::frames::{Frame, Scene, frames};
use search_core::SolutionOf;
use search_grid::{Pos, Size};
use serde::Serialize;
use std::collections::HashMap;

/// No frame takes fewer bytes than this.
const SMALLEST_FRAME: usize = 40;
/// The most cells of all a solution's frames that are looked at.
const MOST_CELLS: usize = 20_000_000;

#[derive(Default, Serialize)]
pub(super) struct Film {
    moves: usize,
    height: usize,
    width: usize,
    frames: Vec<Shot>,
}

/// `PackedFrame` in `data.d.ts`.
type Shot = (usize, String, String, usize, Option<usize>, Vec<usize>, Option<String>);

impl Film {
    /// As many frames as fit in `room` bytes.
    pub fn new<P: Puzzle>(
        space: &P::Space,
        solution: &SolutionOf<P::Space>,
        looks: &mut Looks,
        room: usize,
    ) -> Self {
        let view = Scene::of::<P>(space, &solution.states[0]).tiles.size();
        let (moves, Size { rows: height, cols: width }) = (solution.actions.len(), view);
        let mut most = moves.max(1).min(room / SMALLEST_FRAME).min(MOST_CELLS / view.area().max(1));
        while most > 0 {
            let frames = shoot::<P>(space, solution, looks, most);
            if json(&frames).len() <= room {
                return Self { moves, height, width, frames };
            }
            most = most.min(frames.len()) / 2;
        }
        Self { moves, height, width, frames: Vec::new() }
    }
}

fn shoot<P: Puzzle>(
    space: &P::Space,
    solution: &SolutionOf<P::Space>,
    looks: &mut Looks,
    most: usize,
) -> Vec<Shot> {
    let (board, mut sent) = (P::size(space), HashMap::new());
    let shot = |Frame { states, name, caption, scene }| {
        let (Scene { corner, tiles, walker, text }, mut changes) = (scene, Vec::new());
        for pos in tiles.size().positions() {
            let cell = board.index(Pos { row: corner.row + pos.row, col: corner.col + pos.col });
            if sent.insert(cell, tiles[pos]) != Some(tiles[pos]) {
                changes.extend([cell, looks.place(tiles[pos], 0.0) as usize]);
            }
        }
        let walker = walker.map(|pos| board.index(pos));
        (*states.end(), name, caption, board.index(corner), walker, changes, text)
    };
    frames::<P>(space, solution, most).map(shot).collect()
}
