//! Part of a board as coloured characters.

use crate::Tile;
use anstyle::{AnsiColor::*, Style};
use search_grid::{Grid, Pos, Size};
use std::fmt::Write;

pub(super) struct Picture {
    corner: Pos,
    tiles: Grid<Tile>,
    trail: Grid<Option<char>>,
    /// Whether the trail marks pieces that have just moved, and not a route.
    shows_changes: bool,
    /// Characters to a cell, the space after it included.
    pitch: usize,
}

impl Picture {
    /// `tiles` are those whose top left is at `corner` of the board.
    pub fn new(corner: Pos, tiles: Grid<Tile>) -> Self {
        let pitch =
            2 + usize::from(tiles.cells().iter().any(|tile| matches!(tile, Tile::Number(10..))));
        Self {
            corner,
            trail: Grid::new(tiles.size(), vec![None; tiles.size().area()]),
            tiles,
            shows_changes: false,
            pitch,
        }
    }

    /// Its rows, each with its width.
    pub fn lines(&self, is_colored: bool) -> impl Iterator<Item = (String, usize)> {
        let Size { rows, cols } = self.tiles.size();
        (0..rows).map(move |row| (self.row(row, is_colored), (cols * self.pitch).saturating_sub(1)))
    }

    /// Marks the cells that were something else `before`.
    pub fn mark_changes(&mut self, before: impl Fn(Pos) -> Tile) {
        let (tiles, size) = (&self.tiles, self.tiles.size());
        self.trail = Grid::from_fn(size, |pos| (tiles[pos] != before(pos)).then_some('-'));
        self.shows_changes = true;
    }

    /// Draws a route, with a line across each move that is straight or diagonal. Without a
    /// `pen`, the marks show the way that each move went.
    pub fn trace(&mut self, route: impl Iterator<Item = Pos>, pen: Option<char>) {
        let corner = self.corner;
        let offset = |at: u16, corner: u16| i32::from(at) - i32::from(corner);
        route.map(|pos| (offset(pos.row, corner.row), offset(pos.col, corner.col))).reduce(
            |from, to| {
                let (rows, cols) = (to.0 - from.0, to.1 - from.1);
                let (mark, steps) = match (rows, cols) {
                    (0, _) => ('-', cols.abs()),
                    (_, 0) => ('|', rows.abs()),
                    _ if rows == cols => ('\\', rows.abs()),
                    _ if rows == -cols => ('/', rows.abs()),
                    _ => ('+', 1),
                };
                for step in 0..steps {
                    self.mark(
                        from.0 + step * rows.signum(),
                        from.1 + step * cols.signum(),
                        pen.unwrap_or(mark),
                    );
                }
                to
            },
        );
    }

    fn mark(&mut self, row: i32, col: i32, mark: char) {
        if let (Ok(row), Ok(col)) = (row.try_into(), col.try_into())
            && self.trail.size().contains(Pos { row, col })
        {
            let place = &mut self.trail[Pos { row, col }];
            *place = Some(if place.is_some_and(|other| other != mark) { '+' } else { mark });
        }
    }

    fn row(&self, row: usize, colored: bool) -> String {
        let (mut text, mut current) = (String::new(), Style::new());
        for col in 0..self.tiles.size().cols {
            let (tile, trail) = (self.tiles[Pos::new(row, col)], self.trail[Pos::new(row, col)]);
            let (symbol, style) = look(tile, trail);
            let style = if self.shows_changes && trail.is_some() {
                Cyan.on_default().bold()
            } else {
                style
            };
            if col > 0 {
                text.push(' ');
            }
            if colored && style != current {
                let _ = write!(text, "{current:#}{style}");
                current = style;
            }
            if self.pitch == 3 {
                text.push(match tile {
                    Tile::Number(number @ 10..) => digit(number / 10),
                    _ => ' ',
                });
            }
            text.push(if symbol.is_control() { char::REPLACEMENT_CHARACTER } else { symbol });
        }
        let _ = write!(text, "{current:#}");
        text
    }
}

fn digit(number: u8) -> char {
    char::from(b'0' + number % 10)
}

fn look(tile: Tile, trail: Option<char>) -> (char, Style) {
    let palette = [Green, Magenta, Red, Blue, Yellow, Cyan];
    match (tile, trail) {
        // A wall is under the trail only on a scaled map, where it is partly floor.
        (Tile::Floor | Tile::Terrain(_) | Tile::Wall, Some(mark)) => {
            (mark, Cyan.on_default().bold())
        }
        (Tile::Outside, _) => (' ', Style::new()),
        (Tile::Floor, _) => ('.', Style::new().dimmed()),
        (Tile::Terrain(symbol), _) => (symbol, Magenta.on_default()),
        (Tile::Wall, _) => ('#', Style::new()),
        (Tile::Goal, _) => ('G', Green.on_default().bold()),
        (Tile::Mover(symbol), _) => (symbol, Red.on_default().bold()),
        (Tile::TintedMover(symbol, color), _) => {
            (symbol, palette[color as usize % palette.len()].on_default().bold().invert())
        }
        (Tile::Piece(symbol), _) => (symbol, Yellow.on_default().bold()),
        (Tile::Placed(symbol), _) => (symbol, Green.on_default().bold()),
        (Tile::Number(number), None) => (digit(number), Style::new()),
        (Tile::Number(number), Some(_)) => (digit(number), Cyan.on_default().bold()),
    }
}
