//! Part of a board as coloured characters.

use crate::Tile;
use anstyle::{AnsiColor::*, Style};
use search_grid::{Grid, Pos, Size};
use std::fmt::Write;

pub(super) struct Picture {
    corner: Pos,
    tiles: Grid<Tile>,
    trail: Grid<Option<char>>,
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
            pitch,
        }
    }

    pub fn of(corner: Pos, size: Size, tile: impl Fn(Pos) -> Tile) -> Self {
        let on_board = |pos: Pos| Pos { row: pos.row + corner.row, col: pos.col + corner.col };
        Self::new(corner, Grid::from_fn(size, |pos| tile(on_board(pos))))
    }

    pub fn width(&self) -> usize {
        self.tiles.size().cols * self.pitch - 1
    }

    pub fn height(&self) -> usize {
        self.tiles.size().rows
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

    /// Appends a row, and returns its width.
    pub fn write_row(&self, row: usize, colored: bool, text: &mut String) -> usize {
        let mut current = Style::new();
        for col in 0..self.tiles.size().cols {
            let (tile, trail) = (self.tiles[Pos::new(row, col)], self.trail[Pos::new(row, col)]);
            let (symbol, style) = look(tile, trail);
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
        self.width()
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
