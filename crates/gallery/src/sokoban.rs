//! Sokoban, in the fewest steps of the player, pushes included.
//!
//! A state is the player's square and a bit for each square that holds a box; only squares inside
//! the walls are numbered. A step costs 1. The heuristic is the pushes that would take each box,
//! alone on the level, to its nearest goal, plus the steps to reach the nearest box. A step pushes
//! one box one square at most, so that never overestimates. It also finds dead ends: a box that no
//! pushes can take to a goal, and a box off its goal in a solid 2×2 of boxes and walls.

use puzzle_cli::{Puzzle, Tile, clap};
use search_core::{Budget, StateSpace, Stop, distances, from_fn};
use search_grid::{Direction, Grid, Line, Lines, Pos, ReadError, Size};
use std::hash::{Hash, Hasher};

/// The most rows or columns in a level.
const MAX_SIDE: usize = 255;

/// A square's number. Every wall shares the number 0, which never holds a box.
type Square = u16;
const WALL: Square = 0;

/// A set of squares. Those of most levels fit in `near`, which needs no allocation.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Squares {
    near: u128,
    far: Option<Box<[u128]>>,
}

impl Hash for Squares {
    #[inline(always)]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.near.hash(hasher);
        self.far.iter().for_each(|far| far.hash(hasher));
    }
}

impl Squares {
    fn empty(count: usize) -> Self {
        Self { near: 0, far: (count > 128).then(|| vec![0; count / 128].into()) }
    }

    #[inline(always)]
    fn has(&self, square: Square) -> bool {
        let word = match &self.far {
            Some(far) if square >= 128 => far[usize::from(square / 128 - 1)],
            _ => self.near,
        };
        word >> (square % 128) & 1 == 1
    }

    #[inline(always)]
    fn toggle(&mut self, square: Square) {
        match &mut self.far {
            Some(far) if square >= 128 => far[usize::from(square / 128 - 1)] ^= 1 << (square % 128),
            _ => self.near ^= 1 << (square % 128),
        }
    }

    #[inline(always)]
    fn iter(&self) -> impl Iterator<Item = Square> {
        let (mut words, mut first, mut bits) = (self.far.iter().flatten(), 0, self.near);
        std::iter::from_fn(move || {
            while bits == 0 {
                (bits, first) = (*words.next()?, first + 128);
            }
            let square = first + bits.trailing_zeros() as Square;
            bits &= bits - 1;
            Some(square)
        })
    }
}

/// Where the player and the boxes are.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    player: Square,
    boxes: Squares,
}

/// One level.
#[derive(Clone, Debug)]
pub struct Sokoban {
    title: Option<String>,
    symbols: Grid<u8>,
    squares: Grid<Square>,
    positions: Vec<Pos>,
    neighbors: Vec<[Square; 4]>,
    goals: Squares,
    start: Layout,
    /// A box or a goal that the player can never reach is without its partner.
    stranded: bool,
}

impl Sokoban {
    fn new(title: Option<String>, symbols: Grid<u8>, player: Pos) -> Self {
        let open = |&pos: &Pos| symbols.neighbors(pos).filter(|&(_, to)| symbols[to] != b'#');
        let inside = distances(from_fn([player], open, |_| false));
        let positions: Vec<Pos> =
            std::iter::once(player).chain(inside.iter().map(|(pos, _)| pos)).collect();
        let mut squares = Grid::from_fn(symbols.size(), |_| WALL);
        let empty = Squares::empty(positions.len());
        let (mut boxes, mut goals) = (empty.clone(), empty);
        for (square, &pos) in (0..).zip(&positions).skip(1) {
            squares[pos] = square;
            for (set, marks) in [(&mut boxes, &b"$*"[..]), (&mut goals, b".*+")] {
                if marks.contains(&symbols[pos]) {
                    set.toggle(square);
                }
            }
        }
        let around =
            |&pos| Direction::ALL.map(|way| squares.step(pos, way).map_or(WALL, |to| squares[to]));
        let mut neighbors: Vec<_> = positions.iter().map(around).collect();
        neighbors[usize::from(WALL)] = [WALL; 4];
        let stranded = symbols
            .size()
            .positions()
            .any(|pos| squares[pos] == WALL && b"$.".contains(&symbols[pos]));
        let start = Layout { player: squares[player], boxes };
        drop(inside);
        Self { title, symbols, squares, positions, neighbors, goals, start, stranded }
    }

    #[inline]
    fn step(&self, from: Square, way: Direction) -> Square {
        self.neighbors[usize::from(from)][way as usize]
    }

    /// Whether the box on `square` is part of a solid 2×2.
    #[inline]
    fn is_frozen(&self, boxes: &Squares, square: Square) -> bool {
        let solid = |square| (square == WALL) | boxes.has(square);
        Direction::ALL.into_iter().any(|way| {
            let (ahead, beside) = (self.step(square, way), self.step(square, way.right()));
            solid(ahead)
                && solid(beside)
                && solid(self.step(ahead, way.right()).max(self.step(beside, way)))
        })
    }
}

impl StateSpace for Sokoban {
    type State = Layout;
    type Action = Direction;
    type Cost = u32;

    fn starts(&self) -> impl IntoIterator<Item = Layout> {
        [self.start.clone()]
    }

    #[inline(always)]
    fn successors(&self, layout: &Layout, mut emit: impl FnMut(Direction, Layout)) {
        let (boxes, around) = (&layout.boxes, self.neighbors[usize::from(layout.player)]);
        // Which steps are legal is as good as random, so they are found without branching.
        let is_legal = |way: Direction| {
            let (to, beyond) = (around[way as usize], self.step(around[way as usize], way));
            (to != WALL) & !(boxes.has(to) & ((beyond == WALL) | boxes.has(beyond)))
        };
        let mut legal =
            Direction::ALL.iter().fold(0, |all, &way| all | u8::from(is_legal(way)) << way as u8);
        while legal != 0 && !self.stranded {
            let way = Direction::from_turns(legal.trailing_zeros() as usize);
            let (player, mut boxes) = (around[way as usize], boxes.clone());
            if boxes.has(player) {
                boxes.toggle(player);
                boxes.toggle(self.step(player, way));
            }
            emit(way, Layout { player, boxes });
            legal &= legal - 1;
        }
    }

    #[inline]
    fn is_goal(&self, layout: &Layout) -> bool {
        layout.boxes == self.goals && !self.stranded
    }

    fn prepare(&self, budget: &Budget) -> Result<impl Fn(&Layout) -> Option<u32>, Stop> {
        // Backward, a push is a pull: it needs room for the box and, beyond that, for the player.
        let pulls = |&from: &Square| {
            let moves = Direction::ALL.map(|way| (way, self.step(from, way)));
            moves.into_iter().filter(|&(way, to)| self.step(to, way) != WALL)
        };
        let lone_box = from_fn(self.goals.iter(), pulls, |_| false)
            .with_dense(self.positions.len(), |&square| square.into());
        let pushes = budget.distances(lone_box, None)?;
        Ok(move |layout: &Layout| {
            let (player, mut total, mut nearest) =
                (self.positions[usize::from(layout.player)], 0, u32::MAX);
            for square in layout.boxes.iter() {
                let needed = pushes.lower_bound(&square)?;
                let apart = player.manhattan(self.positions[usize::from(square)]);
                // Only a box beside the player can have just been pushed.
                if apart == 1 && needed > 0 && self.is_frozen(&layout.boxes, square) {
                    return None;
                }
                (total, nearest) = (total + needed, nearest.min(apart));
            }
            Some(if total == 0 { 0 } else { total + nearest - 1 })
        })
    }

    #[inline]
    fn heap_bytes(&self, layout: &Layout) -> usize {
        // The allocator keeps a little of its own beside each block.
        layout.boxes.far.as_deref().map_or(0, |far| size_of_val(far) + 16)
    }
}

const SYMBOLS: &str = "#@+$*. -_";
const ONE_PLAYER: &str = "exactly one `@` or `+`";

/// A row has a wall in it and does not start as words do. `# Level 1` is a title.
fn is_row(line: Line) -> bool {
    let walls = line.text.matches('#').count();
    let start = line.text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    start.starts_with(|c| SYMBOLS.contains(c))
        && walls > usize::from(start.contains(char::is_alphanumeric))
}

/// Appends a row to `rows`, and notes where the player is.
fn read_row(
    line: Line,
    rows: &mut Vec<Vec<u8>>,
    player: &mut Option<Pos>,
) -> Result<(), ReadError> {
    let mut row = Vec::new();
    for symbol in line.text.trim_end().matches(|c| c != '\u{feff}') {
        match symbol {
            "\t" => row.resize((row.len() + 1).next_multiple_of(8), b' '),
            "\u{a0}" | "\u{3000}" => row.push(b' '),
            "@" | "+" if player.replace(Pos::new(rows.len(), row.len())).is_some() => {
                return Err(line.error(symbol, "a second player", ONE_PLAYER));
            }
            _ if SYMBOLS.contains(symbol) => row.extend(symbol.bytes()),
            _ => {
                return Err(
                    line.unexpected(symbol, "one of `#` `@` `+` `$` `*` `.` `-` `_` or a space")
                );
            }
        }
        if row.len().max(rows.len() + 1) > MAX_SIDE {
            return Err(line.error(
                symbol,
                "the level is too large",
                format!("at most {MAX_SIDE}×{MAX_SIDE}"),
            ));
        }
    }
    rows.push(row);
    Ok(())
}

const HELP: &str = "\
FILE is a collection in the .xsb format: # wall, @ player, $ box, . goal, * box on a goal, + player
on a goal, and space, - or _ for floor. Any other line ends a level, whose title is the line above
it, or a `Title:` line just below it. The answer is the fewest steps of the player, pushes included.

Example:
  $ printf '######\\n#@$ .#\\n######\\n' | sokoban
  2";

/// Solve Sokoban levels in the fewest steps
#[derive(clap::Parser, Default)]
#[command(name = "sokoban", version, after_help = HELP)]
pub struct Command {}

impl Puzzle for Command {
    type Space = Sokoban;

    fn read(&mut self, lines: &mut Lines) -> Result<Option<Sokoban>, ReadError> {
        let (mut title, mut rows, mut player) = (None, Vec::<Vec<u8>>::new(), None);
        let mut last = (0, String::new());
        while let Some(line) = lines.next_any()? {
            if is_row(line) {
                read_row(line, &mut rows, &mut player)?;
                last = (line.number, line.text.to_owned());
            } else if !rows.is_empty() {
                match line.trimmed().strip_prefix("Title:") {
                    Some(below) => title = Some(below.trim().to_owned()),
                    None => lines.unread(),
                }
                break;
            } else if !line.is_blank() {
                title = Some(line.trimmed().to_owned());
            }
        }
        let Some(cols) = rows.iter().map(Vec::len).max() else { return Ok(None) };
        let size = Size { rows: rows.len(), cols };
        let symbols = Grid::from_fn(size, |pos| {
            *rows[usize::from(pos.row)].get(usize::from(pos.col)).unwrap_or(&b' ')
        });
        let last = Line { number: last.0, text: &last.1 };
        let fault = |found: &str, expected| {
            last.error(last.end(), format!("the level that ends here {found}"), expected)
        };
        let player = player.ok_or_else(|| fault("has no player", ONE_PLAYER))?;
        let count =
            |marks: &[u8]| symbols.cells().iter().filter(|symbol| marks.contains(symbol)).count();
        let (boxes, goals) = (count(b"$*"), count(b".*+"));
        if boxes != goals {
            return Err(fault(
                &format!("has boxes: {boxes}, goals: {goals}"),
                "as many boxes as goals",
            ));
        }
        let level = Sokoban::new(title, symbols, player);
        if level.positions.iter().any(|&pos| level.symbols.neighbors(pos).count() < 4) {
            return Err(fault(
                "is open, or cut off",
                "walls all around the player, and no blank line within a level",
            ));
        }
        Ok(Some(level))
    }

    fn title(level: &Sokoban) -> Option<&str> {
        level.title.as_deref()
    }

    fn size(level: &Sokoban) -> Size {
        level.symbols.size()
    }

    fn position(level: &Sokoban, layout: &Layout) -> Pos {
        level.positions[usize::from(layout.player)]
    }

    fn tile(level: &Sokoban, layout: &Layout, pos: Pos) -> Tile {
        let square = level.squares[pos];
        match (layout.boxes.has(square), level.goals.has(square)) {
            _ if level.symbols[pos] == b'#' => Tile::Wall,
            _ if square == WALL => Tile::Outside,
            _ if square == layout.player => Tile::Mover('@'),
            (true, true) => Tile::Placed('*'),
            (true, false) => Tile::Piece('$'),
            (false, true) => Tile::Goal,
            (false, false) => Tile::Floor,
        }
    }
}
