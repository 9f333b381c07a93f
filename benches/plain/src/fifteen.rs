//! The 15-puzzle in the two ways that people first write it.

use search_core::{Backward, StateSpace, undoing};

/// The cells beside a cell.
pub fn around(cell: usize) -> impl Iterator<Item = usize> {
    let (row, col) = (cell / 4, cell % 4);
    let steps = [(row > 0, -4), (col < 3, 1), (row < 3, 4), (col > 0, -1)];
    steps.into_iter().filter(|step| step.0).map(move |step| cell.wrapping_add_signed(step.1))
}

pub struct OnArray(pub [u8; 16]);

impl StateSpace for OnArray {
    type State = [u8; 16];
    type Action = ();
    type Cost = u32;

    fn starts(&self) -> impl IntoIterator<Item = [u8; 16]> {
        [self.0]
    }

    fn successors(&self, tiles: &[u8; 16], mut emit: impl FnMut((), [u8; 16])) {
        let blank = tiles.iter().position(|&tile| tile == 0).unwrap_or(0);
        for cell in around(blank) {
            let mut next = *tiles;
            next.swap(blank, cell);
            emit((), next);
        }
    }

    fn is_goal(&self, tiles: &[u8; 16]) -> bool {
        *tiles == [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]
    }

    fn heuristic(&self, tiles: &[u8; 16]) -> Option<u32> {
        let steps = |(cell, &tile): (u8, &u8)| {
            (cell / 4).abs_diff(tile / 4) + (cell % 4).abs_diff(tile % 4)
        };
        Some((0..).zip(tiles).filter(|&(_, &tile)| tile != 0).map(steps).map(u32::from).sum())
    }
}

const SOLVED: u64 = 0xfedc_ba98_7654_3210;

/// Four bits for each cell.
pub struct InWord(pub [u8; 16]);

impl StateSpace for InWord {
    type State = u64;
    type Action = ();
    type Cost = u32;

    fn starts(&self) -> impl IntoIterator<Item = u64> {
        [self.0.iter().rev().fold(0, |word, &tile| word << 4 | u64::from(tile))]
    }

    fn successors(&self, &tiles: &u64, mut emit: impl FnMut((), u64)) {
        let blank = (0..16).find(|cell| tiles >> (4 * cell) & 15 == 0).unwrap_or(0);
        for cell in around(blank) {
            let tile = tiles >> (4 * cell) & 15;
            emit((), tiles ^ tile << (4 * cell) ^ tile << (4 * blank));
        }
    }

    fn is_goal(&self, &tiles: &u64) -> bool {
        tiles == SOLVED
    }

    fn backward(&self) -> Option<impl Backward<u64, u32>> {
        Some(undoing(self, [SOLVED]))
    }
}
