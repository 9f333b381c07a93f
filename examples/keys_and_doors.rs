//! Collect every key in a maze, in the fewest steps. Key `a` opens door `A`, and so on.
//!
//! A state is a cell and the keys in hand, which are the bits of an integer.

use search_core::{Dense, StateSpace, Subsets};

const MAZE: &str = "\
###########
#c.B.@..Ab#
#####.#####
#a........#
###########";

pub struct Vault {
    cells: Vec<Vec<u8>>,
    start: (usize, usize),
    keys: usize,
}

impl Vault {
    /// The maze must have a wall all round it, and its keys must begin at `a`.
    pub fn new(text: &str) -> Self {
        let cells: Vec<Vec<u8>> = text.lines().map(|line| line.bytes().collect()).collect();
        let row = cells.iter().position(|row| row.contains(&b'@')).unwrap();
        let col = cells[row].iter().position(|&cell| cell == b'@').unwrap();
        Self { cells, start: (row, col), keys: text.bytes().filter(u8::is_ascii_lowercase).count() }
    }
}

impl StateSpace for Vault {
    /// The row, the column and the keys.
    type State = (usize, usize, u32);
    type Action = ();
    type Cost = u32;

    fn starts(&self) -> impl IntoIterator<Item = Self::State> {
        [(self.start.0, self.start.1, 0)]
    }

    fn successors(&self, &(row, col, keys): &Self::State, mut emit: impl FnMut((), Self::State)) {
        for (row, col) in [(row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)] {
            match self.cells[row][col] {
                b'#' => {}
                door @ b'A'..=b'Z' if keys & 1 << (door - b'A') == 0 => {}
                key @ b'a'..=b'z' => emit((), (row, col, keys | 1 << (key - b'a'))),
                _ => emit((), (row, col, keys)),
            }
        }
    }

    fn is_goal(&self, &(_, _, keys): &Self::State) -> bool {
        keys == (1 << self.keys) - 1
    }

    // Optional: with this, the search uses an array in place of a hash table. States that are
    // reached together hold the same keys, so the keys come first, to keep them near each other.
    fn dense(&self) -> Option<Dense<impl Fn(&Self::State) -> usize>> {
        let ranges = (Subsets(self.keys), self.cells.len(), self.cells[0].len());
        Some(Dense::by_parts(ranges, |&(row, col, keys): &Self::State| (keys, row, col)))
    }
}

fn main() {
    println!("{} steps", search_core::bfs(&Vault::new(MAZE)).cost().unwrap());
}

#[test]
fn the_keys_come_in_the_order_of_the_doors() {
    let vault = Vault::new(MAZE);
    search_core::check(&vault).assert_sound();
    // Six steps to `a`, ten on to `b`, and eight on to `c`.
    assert_eq!(search_core::bfs(&vault).cost(), Some(6 + 10 + 8));
}
