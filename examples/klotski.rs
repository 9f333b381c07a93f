//! Klotski: slide blocks, a cell at a time, until the big one stands at the bottom in the middle.
//!
//! A state says what covers each cell, so blocks of one shape are alike. A board and its mirror
//! image are equally far from the goal, so `Eq` and `Hash` count them as one, which halves the
//! search. The solution is still made of moves on the real board.

use search_core::StateSpace;
use std::hash::{Hash, Hasher};

/// `B` is the big block, `T` a tall one, `W` a wide one and `s` a small one.
pub const CLASSIC: [[u8; 4]; 5] = [*b"TBBT", *b"TBBT", *b"TWWT", *b"TssT", *b"s..s"];

#[derive(Clone, Copy, Debug, Eq)]
pub struct Board([[u8; 4]; 5]);

impl Board {
    /// The same for a board and its mirror image.
    fn key(&self) -> [u32; 5] {
        self.0.map(u32::from_le_bytes).min(self.0.map(u32::from_be_bytes))
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Hash for Board {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.key().hash(hasher);
    }
}

pub struct Klotski(pub [[u8; 4]; 5]);

impl StateSpace for Klotski {
    type State = Board;
    /// The row and the column of a block's top left, and the way that it goes.
    type Action = (usize, usize, &'static str);
    type Cost = u32;

    fn starts(&self) -> impl IntoIterator<Item = Board> {
        [Board(self.0)]
    }

    fn successors(&self, board: &Board, mut emit: impl FnMut(Self::Action, Board)) {
        // Blocks are struck out of this as they are met, so each is met at its top left.
        let mut unmet = board.0;
        for (row, col) in (0..20).map(|cell| (cell / 4, cell % 4)) {
            let block = unmet[row][col];
            let (height, width) = match block {
                b'B' => (2, 2),
                b'T' => (2, 1),
                b'W' => (1, 2),
                b's' => (1, 1),
                _ => continue,
            };
            let mut lifted = board.0;
            for row in row..row + height {
                unmet[row][col..col + width].fill(b'.');
                lifted[row][col..col + width].fill(b'.');
            }
            for (way, down, right) in
                [("up", -1, 0), ("right", 0, 1), ("down", 1, 0), ("left", 0, -1)]
            {
                let (top, left) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
                let is_free =
                    |cells: &[u8; 4]| cells[left..left + width].iter().all(|&c| c == b'.');
                if top <= 5 - height
                    && left <= 4 - width
                    && lifted[top..top + height].iter().all(is_free)
                {
                    let mut next = lifted;
                    next[top..top + height]
                        .iter_mut()
                        .for_each(|cells| cells[left..left + width].fill(block));
                    emit((row, col, way), Board(next));
                }
            }
        }
    }

    fn is_goal(&self, board: &Board) -> bool {
        board.0[4][1..3] == *b"BB"
    }
}

fn main() {
    let outcome = search_core::bfs(&Klotski(CLASSIC));
    let best = outcome.solution().unwrap();
    println!("{} steps, after expanding {} boards", best.cost, outcome.stats.expanded);
    for (row, col, way) in &best.actions {
        println!("row {row}, column {col}: {way}");
    }
}

#[test]
fn the_classic_start_takes_116_steps_and_every_listed_solution_can_be_played() {
    let puzzle = Klotski(CLASSIC);
    search_core::check(&puzzle).assert_sound();
    assert_eq!(search_core::bfs(&puzzle).cost(), Some(116));
    for solution in search_core::all_optimal(&puzzle).unwrap().iter().take(200) {
        let mut board = Board(CLASSIC);
        for action in solution.actions {
            let mut played = None;
            puzzle.successors(&board, |offered, next| {
                played = played.or((offered == action).then_some(next))
            });
            board = played.unwrap();
        }
        assert!(puzzle.is_goal(&board));
    }
}
