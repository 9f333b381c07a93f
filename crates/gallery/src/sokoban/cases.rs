//! Makes, writes and shrinks levels.

use super::reader::MAX_SIDE;
use puzzle_cli::Recipe;
use search_core::{distances, from_fn};
use search_grid::{Direction, Grid, Pos, Size};

const MOST_BOXES: usize = 6;

/// A level whose boxes have been pulled off their goals, so that they can be pushed back. One in eight has
/// a box dropped anywhere, and so may be unsolvable, unless the recipe says otherwise.
pub(super) fn generate(recipe: &mut Recipe) -> Result<String, String> {
    let size = recipe.size();
    if size.rows.min(size.cols) < 3 || size.rows.max(size.cols) > MAX_SIDE {
        return Err(format!("with its outer wall, a level has 3 to {MAX_SIDE} rows and columns"));
    }
    let inside = Size { rows: size.rows - 2, cols: size.cols - 2 };
    let inner = recipe.walls(inside);
    let walls = Grid::from_fn(size, |pos| inside.offset(pos, (-1, -1)).is_none_or(|at| inner[at]));
    let mut player = size.pos(recipe.below(size.area()));
    let open = |&pos: &Pos| walls.neighbors(pos).filter(|&(_, to)| !walls[to]);
    let mut room: Vec<Pos> =
        distances(from_fn([player], open, |_| false)).iter().map(|(pos, _)| pos).collect();
    room.retain(|&pos| pos != player);
    if walls[player] || room.len() < 2 {
        return Err("the walls leave no room for a push".to_owned());
    }
    let (count, steps) = ((1 + room.len() / 16).min(MOST_BOXES), 10 * room.len());
    let goals: Vec<Pos> = (0..count).map(|_| room.swap_remove(recipe.below(room.len()))).collect();
    let mut boxes = goals.clone();
    for _ in 0..steps {
        let way = recipe.pick(&Direction::ALL);
        if let Some(to) = walls.step(player, way).filter(|&to| !walls[to] && !boxes.contains(&to)) {
            let behind = walls.step(player, way.opposite());
            boxes.iter_mut().filter(|at| Some(**at) == behind).for_each(|at| *at = player);
            player = to;
        }
    }
    let anywhere = recipe.pick(&room);
    if !recipe.solvable && recipe.below(8) == 0 && anywhere != player && !boxes.contains(&anywhere)
    {
        boxes[0] = anywhere;
    }
    if boxes.iter().all(|at| goals.contains(at)) {
        return Err("no box can be moved among these walls".to_owned());
    }
    Ok(text(&Grid::from_fn(size, |pos| match (walls[pos], usize::from(goals.contains(&pos))) {
        (true, _) => b'#',
        (_, goal) if pos == player => b"@+"[goal],
        (_, goal) if boxes.contains(&pos) => b"$*"[goal],
        (_, goal) => b" ."[goal],
    })))
}

/// The rows of a level, and a blank line to end it.
pub(super) fn text(symbols: &Grid<u8>) -> String {
    let row = |row: &[u8]| {
        String::from_utf8_lossy(row).replace(['-', '_'], " ").trim_end().to_owned() + "\n"
    };
    symbols.rows().map(row).collect::<String>() + "\n"
}

/// The levels that lack a row, a column, a box and a goal, or a wall. The reader refuses those that are
/// then open, or have no player.
pub(super) fn smaller(symbols: &Grid<u8>) -> impl Iterator<Item = String> {
    let Size { rows, cols } = symbols.size();
    let cut = move |size: Size, row: usize, col: usize| {
        let kept = symbols.size().positions();
        let kept = kept.filter(|pos| usize::from(pos.row) != row && usize::from(pos.col) != col);
        Grid::new(size, kept.map(|pos| symbols[pos]).collect())
    };
    let shorter = (0..rows).map(move |row| cut(Size { rows: rows - 1, cols }, row, cols));
    let narrower = (0..cols).map(move |col| cut(Size { rows, cols: cols - 1 }, rows, col));
    let places = move |marks: &'static [u8]| {
        symbols.size().positions().filter(move |&pos| marks.contains(&symbols[pos]))
    };
    let without = |removals: &[(Pos, u8)]| {
        let mut symbols = symbols.clone();
        for &(pos, part) in removals {
            symbols[pos] = match (symbols[pos], part) {
                (b'*', b'$') => b'.',
                (b'*', _) => b'$',
                (b'+', _) => b'@',
                _ => b' ',
            };
        }
        symbols
    };
    let pairs = places(b"$*")
        .flat_map(move |at| places(b".*+").map(move |goal| [(at, b'$'), (goal, b'.')]));
    let has_spare = places(b"$*").count() > 1;
    let emptier = pairs.filter(move |_| has_spare).map(move |pair| without(&pair));
    let opener = places(b"#")
        .filter(|&pos| symbols.neighbors(pos).count() == 4)
        .map(move |wall| without(&[(wall, b'#')]));
    shorter.chain(narrower).chain(emptier).chain(opener).map(|symbols| text(&symbols))
}
