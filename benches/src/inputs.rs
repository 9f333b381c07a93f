//! Seeded inputs.

use gallery::octile::{Map, Query};
use gallery::sokoban::{self, Sokoban};
use puzzle_cli::Puzzle;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use search_core::{distances, from_fn};
use search_grid::{Board, Direction, Format, Grid, Lines, Pos, Size};
use std::ops::RangeInclusive;

fn square(side: usize) -> Size {
    Size { rows: side, cols: side }
}

/// Where a board's obstacles go.
#[derive(Clone)]
pub enum Fill {
    /// Anywhere, with a chance drawn for each board from this range.
    Random(RangeInclusive<f64>),
    /// Between the corridors of a maze with no loops.
    Maze,
}

/// Boards with the start and the goal at random.
pub fn boards(
    format: &Format,
    count: usize,
    (rows, cols): (RangeInclusive<usize>, RangeInclusive<usize>),
    fill: &Fill,
) -> Vec<Board> {
    let mut rng = Pcg64Mcg::seed_from_u64(count as u64);
    let board = |_| {
        let size =
            Size { rows: rng.random_range(rows.clone()), cols: rng.random_range(cols.clone()) };
        let start = rng.random_range(0..size.area());
        let goal = (start + rng.random_range(1..size.area())) % size.area();
        let blocked = match fill {
            Fill::Maze => maze(size, &mut rng),
            Fill::Random(range) => {
                let density = rng.random_range(range.clone());
                Grid::from_fn(size, |_| rng.random_bool(density))
            }
        };
        format.board(size, size.pos(start), size.pos(goal), |pos| blocked[pos])
    };
    (0..count).map(board).collect()
}

fn maze(size: Size, rng: &mut Pcg64Mcg) -> Grid<bool> {
    let mut walls = Grid::from_fn(size, |pos| pos != Pos::new(0, 0));
    let mut trail = vec![Pos::new(0, 0)];
    while let Some(&at) = trail.last() {
        let beyond = |(way, gap)| Some((gap, walls.step(gap, way).filter(|&room| walls[room])?));
        let ways: Vec<(Pos, Pos)> = walls.neighbors(at).filter_map(beyond).collect();
        if ways.is_empty() {
            trail.pop();
            continue;
        }
        let (gap, room) = ways[rng.random_range(0..ways.len())];
        (walls[gap], walls[room]) = (false, false);
        trail.push(room);
    }
    walls
}

/// A unicycle board of 1000×1000 with 20% walls, to be crossed from corner to corner.
pub fn big_unicycle() -> Board {
    let (mut rng, start, goal) = (Pcg64Mcg::seed_from_u64(1), Pos::new(0, 0), Pos::new(999, 999));
    let blocked =
        |pos: Pos| rng.random_bool(0.2) && pos.manhattan(start).min(pos.manhattan(goal)) > 3;
    unicycle::FORMAT.board(square(1000), start, goal, blocked)
}

/// Sliding-tile instances, each a random walk of `steps` from the goal that never doubles back.
pub fn scrambles(count: usize, side: usize, steps: usize) -> Vec<Vec<usize>> {
    let mut rng = Pcg64Mcg::seed_from_u64(2);
    let scramble = |_| {
        let mut tiles = Grid::new(square(side), (0..side * side).collect());
        let (mut blank, mut last) = (Pos::new(0, 0), None);
        for _ in 0..steps {
            let ways: Vec<Pos> =
                tiles.neighbors(blank).map(|(_, to)| to).filter(|&to| Some(to) != last).collect();
            let to = ways[rng.random_range(0..ways.len())];
            (tiles[blank], tiles[to]) = (tiles[to], 0);
            last = Some(std::mem::replace(&mut blank, to));
        }
        tiles.cells().to_vec()
    };
    (0..count).map(scramble).collect()
}

/// Queries between connected cells of a map with buildings on it, and scattered obstacles.
pub fn queries(count: usize, side: usize) -> Vec<Query> {
    let (mut rng, size) = (Pcg64Mcg::seed_from_u64(3), square(side));
    let mut terrain = Grid::from_fn(size, |_| if rng.random_bool(0.08) { b'T' } else { b'.' });
    for _ in 0..size.area() / 700 {
        let corner = size.pos(rng.random_range(0..size.area()));
        let building = Size { rows: rng.random_range(3..24), cols: rng.random_range(3..24) };
        let cells = building
            .positions()
            .filter_map(|at| size.offset(corner, (at.row as i16, at.col as i16)));
        cells.for_each(|pos| terrain[pos] = b'@');
    }
    let map = Map::new(terrain);
    let region = |start| distances(Query { map: map.clone(), start, goal: start });
    let mainland = size.positions().map(region).find(|region| region.len() > size.area() / 3);
    let cells: Vec<Pos> =
        mainland.expect("most of the map is open").iter().map(|(pos, _)| pos).collect();
    let mut cell = || cells[rng.random_range(0..cells.len())];
    (0..count).map(|_| Query { map: map.clone(), start: cell(), goal: cell() }).collect()
}

/// Solvable Sokoban levels of three boxes in a 7×7 room, made by pulling boxes off their goals.
pub fn levels(count: usize) -> Vec<Sokoban> {
    let (mut rng, size) = (Pcg64Mcg::seed_from_u64(4), square(9));
    let level = || {
        let edge = |at: u16| at.is_multiple_of(8);
        let walls =
            Grid::from_fn(size, |pos| edge(pos.row) || edge(pos.col) || rng.random_bool(0.2));
        let open = |&pos: &Pos| walls.neighbors(pos).filter(|&(_, to)| !walls[to]);
        let mut player = size.positions().skip(40).find(|&pos| !walls[pos])?;
        let room = distances(from_fn([player], open, |_| false));
        let goals: Vec<Pos> = room.iter().map(|(pos, _)| pos).skip(5).step_by(9).take(3).collect();
        let mut boxes = goals.clone();
        for _ in 0..300 {
            let way = Direction::ALL[rng.random_range(0..4)];
            let (to, behind) = (walls.step(player, way)?, walls.step(player, way.opposite())?);
            if !walls[to] && !boxes.contains(&to) {
                boxes.iter_mut().filter(|at| **at == behind).for_each(|at| *at = player);
                player = to;
            }
        }
        let symbol = |pos: Pos| match (walls[pos], usize::from(goals.contains(&pos))) {
            (true, _) => b'#',
            (_, goal) if pos == player => b"@+"[goal],
            (_, goal) if boxes.contains(&pos) => b"$*"[goal],
            (_, goal) => b" ."[goal],
        };
        let text = Grid::from_fn(size, symbol).rows().collect::<Vec<_>>().join(&b'\n');
        sokoban::Command::default()
            .read(&mut Lines::new(&text[..]))
            .expect("the level is well formed")
    };
    std::iter::repeat_with(level).flatten().take(count).collect()
}
