//! Tells the rows of boards from the notes around them.

use search_grid::Line;

/// The symbols of cells. The letters stand for the player and a box, on the floor and on a goal.
pub(super) const CELLS: &str = "#@+$*. -_pPbB";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Blank,
    /// A row of a board, perhaps with a mistake in it.
    Row,
    /// A line such as `-----`: an empty row if it touches a board, and otherwise a decoration.
    Rule,
    /// A line that starts with `Title:`.
    Title,
    /// Any other text.
    Note,
    /// A `Comment:` with all its lines, or a line that starts with `::` or `//`.
    Comment,
}

impl Kind {
    pub fn of(line: Line) -> Self {
        let text = bare(line);
        match key(line).map(|(key, _)| key).as_deref() {
            _ if line.is_blank() => Self::Blank,
            Some("title") => Self::Title,
            Some("comment" | "comments") => Self::Comment,
            _ if text.starts_with("::") || text.starts_with("//") => Self::Comment,
            _ if text.chars().all(|c| "-_*. ".contains(c)) => Self::Rule,
            None if is_row(text) => Self::Row,
            _ => Self::Note,
        }
    }
}

fn bare(line: Line<'_>) -> &str {
    line.text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
}

/// The text of a note, without the `;` that may mark it as one.
pub(super) fn words(line: Line<'_>) -> &str {
    bare(line).trim_start_matches(';').trim_start()
}

/// The key, in lower case, and the value of a line such as `Author: Nobody`.
pub(super) fn key(line: Line<'_>) -> Option<(String, &str)> {
    let (key, value) = words(line).split_once(':')?;
    let is_word = |c: char| c.is_alphabetic() || " -_".contains(c);
    (key.starts_with(char::is_alphabetic) && key.chars().all(is_word))
        .then(|| (key.trim_end().to_lowercase().replace('_', "-"), value.trim()))
}

/// A row with a slip in it must count as a row, so that the slip is reported. `# Level 1` and `like #3 and #4`
/// must not.
fn is_row(text: &str) -> bool {
    let is_known =
        |c: char| CELLS.contains(c) || c.is_whitespace() || c.is_ascii_digit() || "()|".contains(c);
    let (walls, slips) = (text.matches('#').count(), text.matches(|c| !is_known(c)).count());
    let has_pieces = text.contains(['@', '$']);
    let starts_as_row =
        text.trim_start_matches(|c: char| c.is_ascii_digit() || c == '(').starts_with('#');
    // A count with nothing after it is a number, as in `#3`.
    let ends_in_number = text.ends_with(|c: char| c.is_ascii_digit()) && !text.contains('|');
    match slips {
        _ if text.starts_with(';') => false,
        _ if starts_as_row && walls > 1 && has_pieces => true,
        _ if ends_in_number => false,
        0 => walls > 0 || has_pieces,
        1 | 2 => walls > slips,
        _ => false,
    }
}
