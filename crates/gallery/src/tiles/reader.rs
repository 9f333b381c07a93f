//! Reads instances, one on each line.

use super::rules::Tiles;
use search_grid::{Lines, ReadError};

pub(super) fn read(lines: &mut Lines) -> Result<Option<Tiles>, ReadError> {
    let first = lines.at_start();
    let Some(mut line) = lines.next_filled()? else { return Ok(None) };
    // An instance with a slip in its first number must not pass for a title.
    while first && line.starts_with_letter() && line.fields().count() < 9 {
        let Some(next) = lines.next_filled()? else { return Ok(None) };
        line = next;
    }
    let count = line.fields().count();
    if ![9, 16, 25].contains(&count) {
        return Err(line.error(
            line.trimmed(),
            format!("this line has {count} tiles"),
            "9, 16 or 25 on one line",
        ));
    }
    let (expected, mut tiles) = (format!("each number from 0 to {} once", count - 1), Vec::new());
    for field in line.fields() {
        match line.parse(field, &expected)? {
            tile if tile >= count => return Err(line.unexpected(field, expected)),
            tile if tiles.contains(&tile) => {
                return Err(line.error(field, format!("a second {tile}"), expected));
            }
            tile => tiles.push(tile),
        }
    }
    Ok(Tiles::new(&tiles))
}
