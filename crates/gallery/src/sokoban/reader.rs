//! Reads the levels of an `.xsb` collection.

use super::rules::Sokoban;
use search_grid::{Grid, Line, Lines, Pos, ReadError, Size};

/// The most rows or columns in a level.
pub(super) const MAX_SIDE: usize = 255;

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

pub(super) fn read(lines: &mut Lines) -> Result<Option<Sokoban>, ReadError> {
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
