//! Seeded inputs, as text where the example reads text.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

/// A square of symbols, each drawn from `bag`.
fn square(side: usize, bag: &[u8]) -> Vec<Vec<u8>> {
    let mut rng = Pcg64Mcg::seed_from_u64(side as u64);
    (0..side).map(|_| (0..side).map(|_| bag[rng.random_range(0..bag.len())]).collect()).collect()
}

/// A room with a wall round it, and one cell in four blocked.
fn room(side: usize) -> Vec<Vec<u8>> {
    let mut cells = square(side, b"#...");
    for (at, edge) in (0..side).flat_map(|at| [(at, 0), (at, side - 1)]) {
        (cells[at][edge], cells[edge][at]) = (b'#', b'#');
    }
    cells
}

/// Puts a symbol at the top left of a clearing.
fn place(cells: &mut [Vec<u8>], symbol: u8, row: usize, col: usize, open: u8) {
    cells[row..row + 4].iter_mut().for_each(|cells| cells[col..col + 4].fill(open));
    cells[row][col] = symbol;
}

fn text(cells: &[Vec<u8>]) -> String {
    String::from_utf8_lossy(&cells.join(&b'\n')).into_owned()
}

pub fn digits(side: usize) -> String {
    text(&square(side, b"123456789"))
}

pub fn terrain(side: usize) -> String {
    let mut cells = square(side, b"=....ffs~");
    for corner in [0, side - 4] {
        place(&mut cells, b'.', corner, corner, b'.');
    }
    text(&cells)
}

/// Open country, on which a step costs 1, with forests, swamps and lakes up to 40 cells a side.
pub fn country(side: usize) -> String {
    let (mut cells, mut rng) = (square(side, b"="), Pcg64Mcg::seed_from_u64(2));
    for &ground in b".fs~".iter().cycle().take(side * side / 500) {
        let [rows, cols] = [(); 2].map(|()| {
            let (first, len) = (rng.random_range(0..side), rng.random_range(3..=40));
            first..side.min(first + len)
        });
        cells[rows].iter_mut().for_each(|row| row[cols.clone()].fill(ground));
    }
    place(&mut cells, b'=', 0, 0, b'=');
    text(&cells)
}

pub fn maze(side: usize) -> String {
    let mut cells = room(side);
    place(&mut cells, b'S', 1, 1, b'.');
    place(&mut cells, b'E', side - 5, side - 5, b'.');
    text(&cells)
}

pub fn vault(side: usize, keys: u8) -> String {
    let (mut cells, mut rng) = (room(side), Pcg64Mcg::seed_from_u64(1));
    // Each symbol has a band of rows to itself.
    for (band, symbol) in (b'A'..b'A' + keys).chain(b'a'..b'a' + keys).chain([b'@']).enumerate() {
        let (row, col) = (1 + 4 * band, rng.random_range(1..side - 5));
        place(&mut cells, symbol, row, col, b'.');
    }
    text(&cells)
}

/// A 15-puzzle after a random walk from the goal that never doubles back.
pub fn scramble(steps: usize) -> [u8; 16] {
    let (mut tiles, mut rng) = (std::array::from_fn(|tile| tile as u8), Pcg64Mcg::seed_from_u64(3));
    let (mut blank, mut last) = (0, 0);
    for _ in 0..steps {
        let cells: Vec<usize> =
            crate::fifteen::around(blank).filter(|&cell| cell != last).collect();
        let cell = cells[rng.random_range(0..cells.len())];
        <[u8]>::swap(&mut tiles, blank, cell);
        (last, blank) = (blank, cell);
    }
    tiles
}
