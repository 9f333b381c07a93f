//! Solvers written by hand for one puzzle each, as a careful contestant would: in place, on flat
//! arrays, with nothing generic and no path kept.

use search_grid::Board;

/// The board's cells inside a border of `edge`, with its stride and the place of the start.
fn bordered(board: &Board, edge: u8) -> (Vec<u8>, isize, usize) {
    let stride = board.cells.size().cols + 1;
    let mut cells = vec![edge; stride];
    for row in board.cells.rows() {
        cells.extend(row);
        cells.push(edge);
    }
    cells.resize(cells.len() + stride, edge);
    (
        cells,
        stride as isize,
        (usize::from(board.start.row) + 1) * stride + usize::from(board.start.col),
    )
}

/// Curling by recursive branch and bound, breaking and mending blocks on one board.
pub fn curling(board: &Board) -> Option<u32> {
    fn throw(cells: &mut [u8], steps: [isize; 4], from: usize, number: u32, best: &mut u32) {
        for step in steps {
            if number >= *best {
                return;
            }
            let mut at = from;
            while cells[at.wrapping_add_signed(step)] == b'0' {
                at = at.wrapping_add_signed(step);
            }
            let met = at.wrapping_add_signed(step);
            if cells[met] == b'3' {
                *best = number;
            } else if cells[met] == b'1' && at != from {
                cells[met] = b'0';
                throw(cells, steps, at, number + 1, best);
                cells[met] = b'1';
            }
        }
    }
    let ((mut cells, stride, start), mut best) = (bordered(board, b' '), 11);
    cells[start] = b'0';
    throw(&mut cells, [-stride, 1, stride, -1], start, 1, &mut best);
    (best <= 10).then_some(best)
}

/// The unicycle by breadth-first search, with a bit for each heading and colour of a cell.
pub fn unicycle(board: &Board) -> Option<u32> {
    let (cells, stride, start) = bordered(board, b'#');
    let mut seen = vec![0_u32; cells.len()];
    let (mut layer, mut next) = (vec![(start as u32, 0_u8, 0_u8)], Vec::new());
    seen[start] = 1;
    for time in 0.. {
        for (cell, heading, color) in layer.drain(..) {
            if cells[cell as usize] == b'T' && color == 0 {
                return Some(time);
            }
            let ahead =
                cell.wrapping_add_signed([-stride, 1, stride, -1][usize::from(heading)] as i32);
            let moves = [
                (cell, (heading + 1) % 4, color),
                (cell, (heading + 3) % 4, color),
                (ahead, heading, (color + 1) % 5),
            ];
            for (cell, heading, color) in moves {
                let bit = 1 << (color * 4 + heading);
                if cells[cell as usize] != b'#' && seen[cell as usize] & bit == 0 {
                    seen[cell as usize] |= bit;
                    next.push((cell, heading, color));
                }
            }
        }
        if next.is_empty() {
            break;
        }
        std::mem::swap(&mut layer, &mut next);
    }
    None
}

/// A solvable 15-puzzle by recursive IDA* on one array, updating the Manhattan distance.
pub fn fifteen(tiles: &[usize]) -> u32 {
    struct Puzzle {
        tiles: [u8; 16],
        apart: [[u8; 16]; 16],
        exits: [Vec<u8>; 16],
    }
    fn dive(
        puzzle: &Puzzle,
        tiles: &mut [u8; 16],
        blank: usize,
        last: usize,
        distance: u8,
        left: u8,
    ) -> bool {
        for &cell in &puzzle.exits[blank] {
            let cell = usize::from(cell) % 16;
            if cell == last {
                continue;
            }
            let apart = &puzzle.apart[usize::from(tiles[cell]) % 16];
            let distance = distance + apart[blank] - apart[cell];
            if distance < left {
                tiles[blank] = tiles[cell];
                if distance == 0 || dive(puzzle, tiles, cell, blank, distance, left - 1) {
                    return true;
                }
                tiles[cell] = tiles[blank];
            }
        }
        false
    }
    let steps = |a: usize, b: usize| ((a / 4).abs_diff(b / 4) + (a % 4).abs_diff(b % 4)) as u8;
    let puzzle = Puzzle {
        tiles: std::array::from_fn(|cell| tiles[cell] as u8),
        apart: std::array::from_fn(|a| std::array::from_fn(|b| steps(a, b))),
        exits: std::array::from_fn(|a| (0..16).filter(|&b| steps(a, b.into()) == 1).collect()),
    };
    let blank = tiles.iter().position(|&tile| tile == 0).expect("there is a blank");
    let distance: u8 =
        (0..16).filter(|&cell| cell != blank).map(|cell| steps(tiles[cell], cell)).sum();
    let solves = |&bound: &u8| {
        distance == 0 || dive(&puzzle, &mut puzzle.tiles.clone(), blank, 16, distance, bound)
    };
    (distance..=80).step_by(2).find(solves).expect("it is solvable").into()
}
