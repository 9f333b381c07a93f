//! Reads instances, each on one line or as a square block.

use search_grid::{Line, Lines, ReadError};

const SHAPES: &str = "9, 16 or 25 tiles on one line, or a square of 3, 4 or 5 a side";

/// A line without its `#` comment.
fn uncommented(line: Line<'_>) -> Line<'_> {
    Line { text: line.text.split('#').next().unwrap_or_default(), ..line }
}

fn next_line<'a>(lines: &'a mut Lines) -> Result<Option<Line<'a>>, ReadError> {
    loop {
        match lines.next_filled()? {
            None => return Ok(None),
            Some(line) if uncommented(line).is_blank() => {}
            Some(_) => break,
        }
    }
    lines.unread();
    Ok(lines.next_filled()?.map(uncommented))
}

/// The number of an instance, as in `7`, `7.` or `7:`.
fn ordinal(field: &str) -> Option<usize> {
    field.trim_end_matches(['.', ':', ')']).parse().ok()
}

/// The number on a line such as `4`, `4 4` or `4x4`.
fn lone_number(line: Line) -> Option<usize> {
    let parts = line.fields().flat_map(|field| field.split(['x', 'X', '×']));
    match parts.filter(|part| !part.is_empty()).take(3).collect::<Vec<_>>()[..] {
        [number] => ordinal(number),
        [rows, cols] if rows == cols => rows.parse().ok(),
        _ => None,
    }
}

/// The tiles of the next instance, row by row. `next_number` is the number that it should have, if it has one;
/// it is kept up to date.
pub(super) fn read(
    lines: &mut Lines,
    next_number: &mut usize,
) -> Result<Option<Vec<usize>>, ReadError> {
    if lines.at_start() {
        *next_number = 1;
    }
    // An instance with a slip in its first number must not pass for a title.
    lines.skip_title(|line| line.fields().filter_map(ordinal).count() >= 8)?;
    let Some(mut line) = next_line(lines)? else { return Ok(None) };
    let heading = lone_number(line);
    if heading.is_some() {
        let Some(under) = next_line(lines)? else {
            return Err(lines.error_at_end("there is no instance under this number", SHAPES));
        };
        line = under;
    }
    let (side, first_tile) = shape(line)?;
    match heading {
        Some(number) if number == *next_number || number <= 1 => {
            *next_number = number.saturating_add(1)
        }
        Some(number) if number != side => {
            let found = format!(
                "the {number} above this {side}×{side} instance could be a size or an instance's number, and fits neither"
            );
            let expected =
                format!("the size, {side}, or the number, {next_number}, or no such line");
            return Err(line.error(line.trimmed(), found, expected));
        }
        _ => {}
    }
    let mut tiles = Vec::new();
    push_tiles(line, first_tile, side * side, &mut tiles)?;
    if first_tile > 0 {
        let number = line.fields().next().and_then(ordinal).unwrap_or_default();
        // Only a list that has been counting up shows which end holds the instance's number.
        let is_counting =
            std::mem::replace(next_number, number.saturating_add(1)) == number && number > 1;
        if tiles.last() == Some(&number) && !is_counting {
            let warning = format!(
                "line {} has its tiles before the last number, or after the first; taking the first as the instance's number",
                line.number
            );
            lines.warn(lines.number(), warning);
        }
    }
    while tiles.len() < side * side {
        let Some(row) = next_line(lines)? else {
            return Err(lines.error_at_end("this square is cut off", format!("{side} rows")));
        };
        let count = row.fields().count();
        if count != side {
            let doubt = if count + 1 == side {
                ", of which the first could be a tile or an instance's number"
            } else {
                ""
            };
            let found =
                format!("this row has {count} numbers, but the first row has {side}{doubt}");
            return Err(row.error(
                row.trimmed(),
                found,
                "rows of one length, with any number on a line above them",
            ));
        }
        push_tiles(row, 0, side * side, &mut tiles)?;
    }
    Ok(Some(tiles))
}

/// The side of the instance that starts on a line, and the fields before its first tile.
fn shape(line: Line) -> Result<(usize, usize), ReadError> {
    let fields: Vec<&str> = line.fields().collect();
    match fields.len() {
        side @ 3..=5 => Ok((side, 0)),
        count @ (9 | 16 | 25) => Ok((count.isqrt(), 0)),
        count @ (10 | 17 | 26) => {
            if !is_shuffle(&fields[1..]) && is_shuffle(&fields[..count - 1]) {
                let found =
                    format!("this line has {count} numbers, and it is the last that is not a tile");
                return Err(line.error(
                    fields[count - 1],
                    found,
                    "an instance's number before its tiles, and nothing after them",
                ));
            }
            ordinal(fields[0]).ok_or_else(|| line.unexpected(fields[0], "an instance's number"))?;
            Ok((count.isqrt(), 1))
        }
        count => Err(line.error(line.trimmed(), format!("this line has {count} entries"), SHAPES)),
    }
}

/// Whether the fields are the numbers from 0 up, in some order.
fn is_shuffle(fields: &[&str]) -> bool {
    (0..fields.len()).all(|tile| fields.iter().any(|field| field.parse() == Ok(tile)))
}

fn push_tiles(
    line: Line,
    skipped: usize,
    count: usize,
    tiles: &mut Vec<usize>,
) -> Result<(), ReadError> {
    let doubt = if skipped > 0 { ", after the instance's number" } else { "" };
    let expected = format!("each number from 0 to {} once{doubt}", count - 1);
    for field in line.fields().skip(skipped) {
        match line.parse(field, &expected)? {
            tile if tile >= count => return Err(line.unexpected(field, expected)),
            tile if tiles.contains(&tile) => {
                return Err(line.error(field, format!("a second {tile}"), expected));
            }
            tile => tiles.push(tile),
        }
    }
    Ok(())
}
