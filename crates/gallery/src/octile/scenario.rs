//! Reads the queries of a `.scen` file.

use super::atlas::Atlas;
use super::map::Query;
use search_grid::{Line, Lines, Pos, ReadError, Size};

const FIELDS: &str = "bucket, map, width, height, start x, start y, goal x, goal y, length";

/// The number on a line such as `version 1`.
fn version(line: Line<'_>) -> Option<&str> {
    let mut fields = line.fields();
    let (word, number) = (fields.next()?, fields.next()?);
    (word.eq_ignore_ascii_case("version") && number.starts_with(|c: char| c.is_ascii_digit()))
        .then_some(number)
}

fn is_map(line: Line) -> bool {
    line.trimmed().eq_ignore_ascii_case("type octile")
}

pub(super) fn read(lines: &mut Lines, atlas: &mut Atlas) -> Result<Option<Query>, ReadError> {
    if lines.at_start() {
        atlas.begin(lines.path());
    }
    lines.skip_title(|line| version(line).is_some() || is_map(line))?;
    while let Some(line) = lines.next_filled()? {
        match version(line) {
            Some(number) if number.parse() == Ok(1.0) => {}
            Some(number) => {
                return Err(line.error(
                    number,
                    format!("this scenario is of version {number}"),
                    "version 1",
                ));
            }
            None if is_map(line) => {
                let expected = "a .scen file of queries; a map goes after --map";
                return Err(line.error(line.trimmed(), "this is a map, not a scenario", expected));
            }
            None => {
                let query = query(line, atlas)?;
                atlas.report(lines);
                return Ok(Some(query));
            }
        }
    }
    Ok(None)
}

fn query(line: Line, atlas: &mut Atlas) -> Result<Query, ReadError> {
    // Counted from the end, since the name of a map may have spaces in it.
    let fields: Vec<&str> = line.fields().collect();
    let (name, [width, height, x, y, goal_x, goal_y]) = match fields[..] {
        [_, ref name @ .., a, b, c, d, e, f, _] if !name.is_empty() => (name, [a, b, c, d, e, f]),
        _ => return Err(line.error(line.end(), "the line has too few fields", FIELDS)),
    };
    let offset = |field: &str| field.as_ptr().addr() - line.text.as_ptr().addr();
    let last = name[name.len() - 1];
    let size = (line.parse(width, FIELDS)?, line.parse(height, FIELDS)?);
    let map = atlas.map(line, &line.text[offset(name[0])..offset(last) + last.len()])?;
    let Size { rows, cols } = map.terrain.size();
    if size != (cols, rows) {
        let found = format!("this query is for a map of {width}×{height}");
        return Err(line.error(width, found, format!("the size of its map, {cols}×{rows}")));
    }
    let below = |field, side| match line.parse::<usize>(field, FIELDS)? {
        at if at < side => Ok(at),
        _ => Err(line.error(field, "this is off the map", format!("less than {side}"))),
    };
    let pos = |x, y| Ok::<_, ReadError>(Pos::new(below(y, rows)?, below(x, cols)?));
    Ok(Query { map, start: pos(x, y)?, goal: pos(goal_x, goal_y)? })
}
